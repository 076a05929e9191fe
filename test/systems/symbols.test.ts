import fc from 'fast-check';
import {
  addMarks,
  bySymbols,
  cancel,
  marksOf,
  mergeChances,
  NO_MARKS,
  opposedChances,
  poolChances,
} from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { check } from '../hex/boards.js';

const STRENGTH = 'CDS';
const written = ({ C, D, S }) => 'C'.repeat(C) + 'D'.repeat(D) + 'S'.repeat(S);
const strongestFirst = (marks) => [...marks].sort((a, b) => STRENGTH.indexOf(a) - STRENGTH.indexOf(b));

/** Cancels one mark at a time, as players do. */
function paired(attack, defence) {
  const left = strongestFirst(attack);
  for (const mark of strongestFirst(defence)) {
    const place = left.findIndex((each) => STRENGTH.indexOf(each) >= STRENGTH.indexOf(mark));
    if (place >= 0) left.splice(place, 1);
  }
  return left.join('');
}

const throwsOf = (dice, single) =>
  dice.reduce((all, die) => all.flatMap((shown) => die.map((face) => shown + face.slice(0, single ? 1 : 2))), ['']);

/** The chances are those of these equally likely results, each listed once. */
function expectCount(chances, results) {
  expect(chances.map(({ value }) => written(value)).sort()).toEqual([...new Set(results)].sort());
  for (const { value, probability } of chances) {
    expect(probability * results.length).toBeCloseTo(results.filter((each) => each === written(value)).length, 8);
  }
}

const faces = fc.constantFrom('', '', 'S', 'D', 'C', 'SS', 'DS', 'DD', 'CS', 'CD', 'CC');
const pools = (most) => fc.array(fc.array(faces, { minLength: 1, maxLength: 5 }), { maxLength: most });

describe('marks', () => {
  test('a double counts twice, or as its stronger mark', () => {
    expect(marksOf(['CD', '', 'DS', 'S'])).toEqual({ C: 1, D: 2, S: 2 });
    expect(marksOf(['CD', '', 'DS', 'S'], true)).toEqual({ C: 1, D: 1, S: 1 });
    expect(addMarks(marksOf(['CD']), marksOf(['DS']))).toEqual({ C: 1, D: 2, S: 1 });
  });

  test.each([
    ['DS', 'D', 'S'],
    ['CD', 'DD', 'C'],
    ['DS', 'C', 'S'],
    ['CD', 'SS', 'CD'],
    ['SS', 'CD', ''],
  ])('%s against %s leaves "%s"', (attack, defence, left) => {
    expect(written(cancel(marksOf([attack]), marksOf([defence])))).toBe(left);
  });

  test('cancel agrees with pairing the marks off', () => {
    check(
      fc.property(fc.array(faces), fc.array(faces), (attack, defence) => {
        expect(written(cancel(marksOf(attack), marksOf(defence)))).toBe(paired(attack.join(''), defence.join('')));
      }),
      500,
    );
  });
});

describe('chances', () => {
  test('no dice show nothing', () => {
    expect(poolChances([])).toEqual([{ value: NO_MARKS, probability: 1 }]);
  });

  test('a pool agrees with a count of every throw', () => {
    check(
      fc.property(pools(5), fc.boolean(), (dice, single) => {
        const totals = throwsOf(dice, single).map((shown) => strongestFirst(shown).join(''));
        expectCount(poolChances(dice, single), totals);
      }),
    );
  });

  test('opposed pools agree with a count of every throw', () => {
    check(
      fc.property(pools(3), pools(3), fc.boolean(), (attack, defence, single) => {
        const results = throwsOf(attack, single).flatMap((shot) => throwsOf(defence).map((save) => paired(shot, save)));
        expectCount(opposedChances(poolChances(attack, single), poolChances(defence)), results);
      }),
      150,
    );
  });

  test('8 dice against 14 add up to 1, and leave every critical as rarely as they should', () => {
    const pool = (count) => poolChances(Array(count).fill(['', 'S', 'D', 'DS', 'C', 'CD']));
    const chances = mergeChances(opposedChances(pool(8), pool(14)), ({ C }) => `${C}`);
    expect(chances.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1, 12);
    expect(chances.find(({ value }) => value.C === 8).probability / ((1 / 3) ** 8 * (2 / 3) ** 14)).toBeCloseTo(1, 10);
  });

  test('merging keeps the first value of each key, and changes nothing that it is given', () => {
    const chances = ['ant', 'bee', 'asp', 'ape'].map((value) => Object.freeze({ value, probability: 0.25 }));
    expect(mergeChances(chances, (word) => word[0])).toEqual([
      { value: 'ant', probability: 0.75 },
      { value: 'bee', probability: 0.25 },
    ]);
  });
});

describe('bySymbols', () => {
  const dice = { red: ['', 'D', 'CD'], blue: ['', 'DS'], free: ['S'] };
  const change = (of, value, op = 'add') => ({ rule: '6.3', reason: 'a reason', of, op, value });

  test('modifiers add and take away whole dice, down to none', () => {
    const modifiers = [change('attack.red', 0.5, 'multiply'), change('attack.free', 1), change('defence.red', -2)];
    expect(bySymbols({ dice, attack: { red: 3 }, defence: { red: 1, blue: 2 }, modifiers })).toMatchObject({
      modifiers,
      totals: { 'attack.red': 1, 'attack.free': 1, 'defence.blue': 2 },
      dice: [3, 1, 2, 2],
    });
  });

  test("only the attacker's doubles count singly", () => {
    const shot = { dice, attack: { red: 1, free: 1 }, defence: { blue: 1 } };
    expect(written(bySymbols(shot).read([3, 1, 1]))).toBe('CDS');
    expect(written(bySymbols({ ...shot, single: true }).read([3, 1, 1]))).toBe('CS');
    expect(written(bySymbols({ ...shot, single: true }).read([2, 1, 2]))).toBe('');
  });
});
