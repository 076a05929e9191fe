import { expect, test } from 'vitest';
import { chainAmong, spread } from '../../src/hex/links.js';
import { bestFirstSteps } from '../../src/systems/movement/stances.js';

const firstSteps = (roads, goal) =>
  bestFirstSteps('a', {
    next: (from) => Object.entries(roads[from] ?? {}).map(([to, cost]) => [to, to, cost]),
    keyOf: (place) => place,
    isGoal: (place) => place === goal,
    estimate: () => 0,
  }).sort();

test('every way that ties for the cheapest gives its first step, even where they join', () => {
  const roads = { a: { b: 1, c: 2, d: 1, e: 9 }, b: { e: 2, a: 1 }, c: { e: 1 }, d: { e: 3 }, e: { f: 1 } };
  expect(firstSteps(roads, 'f')).toEqual(['b', 'c']);
  expect(firstSteps(roads, 'nowhere')).toEqual([]);
  expect(firstSteps(roads, 'a')).toEqual([]);
});

test('a chain ends at a gap, and a spread is lazy', () => {
  expect(chainAmong([2, 4, 3, 7, 1], (one, other) => Math.abs(one - other) === 1)).toEqual([2, 3, 1, 4]);
  const [first, second] = spread([0], (from) => [from + 1]);
  expect([first, second]).toEqual([0, 1]);
});
