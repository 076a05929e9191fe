import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mostMatched } from '../../src/core/matching.js';

/** Tries every choice, and none, for each seeker in turn. */
function bruteForce([own, ...others], room) {
  if (!own) return 0;
  const taking = own
    .filter((choice) => room[choice] > 0)
    .map((choice) => 1 + bruteForce(others, room.with(choice, room[choice] - 1)));
  return Math.max(bruteForce(others, room), ...taking);
}

test('an earlier seeker gives way along a chain', () => {
  expect(mostMatched([['a', 'b'], ['b', 'c'], ['a']])).toBe(3);
});

test('a choice takes one seeker unless it has more room', () => {
  const seekers = [['a'], ['a'], ['a'], []];
  expect(mostMatched(seekers)).toBe(1);
  expect([0, 2, 9].map((room) => mostMatched(seekers, () => room))).toEqual([0, 2, 3]);
});

test('it agrees with brute force', () => {
  const seekers = fc.array(fc.array(fc.nat(4), { maxLength: 3 }), { maxLength: 8 });
  const rooms = fc.array(fc.constantFrom(0, 1, 1, 2, 3), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(seekers, rooms, (choices, room) => {
      expect(mostMatched(choices, (choice) => room[choice])).toBe(bruteForce(choices, room));
    }),
    { seed: 1941, numRuns: 1500 },
  );
});
