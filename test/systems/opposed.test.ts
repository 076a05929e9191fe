import fc from 'fast-check';
import { mixedRollChances, opposedRollChances, resolveOpposedRoll } from 'hexcounter/systems';
import { expect, test } from 'vitest';

const ties = { winner: 'defender', spread: 1 } as const;
const roll = (attack = 0, defence = 0, more = {}) => ({
  attacker: { faces: 6, modifier: attack },
  defender: { faces: 6, modifier: defence },
  ties,
  ...more,
});
const inParts = (chances, parts) =>
  chances.map(({ value, probability }) => [value.winner, value.spread, Number((probability * parts).toFixed(6))]);

test('the higher total wins by the difference', () => {
  expect(resolveOpposedRoll(roll(3, 1), { attacker: 4, defender: 2 })).toEqual({ winner: 'attacker', spread: 4 });
  expect(resolveOpposedRoll(roll(-2, 1), { attacker: 4, defender: 4 })).toEqual({ winner: 'defender', spread: 3 });
});

test('a tie goes as the roll says', () => {
  const dice = { attacker: 3, defender: 4 };
  expect(resolveOpposedRoll(roll(1), dice)).toEqual(ties);
  const other = { winner: 'attacker', spread: 0 };
  expect(resolveOpposedRoll(roll(1, 0, { ties: other }), dice)).toEqual(other);
});

test('a cap limits the spread, and may depend on the winner and the dice', () => {
  const dice = { attacker: 6, defender: 2 };
  expect(resolveOpposedRoll(roll(9), dice).spread).toBe(13);
  expect(resolveOpposedRoll(roll(9, 0, { cap: 5 }), dice).spread).toBe(5);
  const cap = (winner, thrown) => thrown[winner] + 1;
  expect(resolveOpposedRoll(roll(9, 0, { cap }), dice).spread).toBe(7);
  expect(resolveOpposedRoll(roll(0, 20, { cap }), dice).spread).toBe(3);
});

test('the chances of two D6 are the counts of their 36 throws, best for the attacker first', () => {
  expect(inParts(opposedRollChances(roll(0, 0, { cap: 3 })), 36)).toEqual([
    ['attacker', 3, 6],
    ['attacker', 2, 4],
    ['attacker', 1, 5],
    ['defender', 1, 11],
    ['defender', 2, 4],
    ['defender', 3, 6],
  ]);
});

test('a die that is known is not thrown', () => {
  expect(inParts(opposedRollChances(roll(0, 0, { cap: 2 }), { defender: 5 }), 6)).toEqual([
    ['attacker', 1, 1],
    ['defender', 1, 2],
    ['defender', 2, 3],
  ]);
});

test('a mixture weighs each roll by its chance, and leaves out what cannot happen', () => {
  const rolls = [
    { value: roll(20, 0, { cap: 5 }), probability: 0.7 },
    { value: roll(0, 20, { cap: 4 }), probability: 0.3 },
    { value: roll(), probability: 0 },
  ];
  expect(inParts(mixedRollChances(rolls), 10)).toEqual([
    ['attacker', 5, 7],
    ['defender', 4, 3],
  ]);
});

test('the chances of any roll add up to 1', () => {
  const thrower = fc.record({ faces: fc.integer({ min: 1, max: 12 }), modifier: fc.integer({ min: -9, max: 9 }) });
  fc.assert(
    fc.property(thrower, thrower, fc.nat(9), (attacker, defender, cap) => {
      const chances = opposedRollChances({ attacker, defender, ties, cap });
      expect(chances.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1);
    }),
  );
});
