import fc from 'fast-check';
import { columnName, combatChances, parseResultsTable, reckonOdds } from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { check } from '../hex/boards.js';

// From 1-2 to 3-1.
const table = parseResultsTable(['2/- 1/0 1/1 0/1R', '2/0 1/0 -/-R 0/1R', ' 1/0  0/0 0/1r 0/2R '], -1, 2).right;
const result = (attacker, defender, retreat = false) => ({ attacker, defender, retreat });

describe('odds', () => {
  test.each([
    [4, 4, 0, '1-1', '1-1'],
    [7, 4, 0, '1-1', '1-1'],
    [8, 4, 0, '2-1', '2-1'],
    [3, 4, 0, '1-2', '1-2'],
    [2, 4, 0, '1-2', '1-2'],
    [4, 9, 0, '1-3', '1-3'],
    [4, 4, -1, '1-1', '1-2'],
    [3, 4, 2, '1-2', '2-1'],
    [24, 1, -2, '24-1', '3-1'],
    [1, 9, 2, '1-9', '1-3'],
    [1, 0, -9, '1-0', '3-1'],
    [0, 1, 9, '0-1', '1-3'],
  ])('%i against %i, shifted by %i, is %s and is read as %s', (attack, defence, shift, ratio, column) => {
    const odds = reckonOdds(table, attack, defence, shift);
    expect({ ...odds, column: columnName(odds.column) }).toEqual({ attack, defence, ratio, column });
  });

  test('the ratio is the best that the attacker has in full', () => {
    const strength = fc.integer({ min: 1, max: 60 });
    check(
      fc.property(strength, strength, (attack, defence) => {
        const [ours, theirs] = reckonOdds(table, attack, defence, 0).ratio.split('-').map(Number);
        const has = (one, other) => attack * other >= defence * one;
        expect(Math.min(ours, theirs)).toBe(1);
        expect(has(ours, theirs)).toBe(true);
        expect(theirs > 1 ? has(1, theirs - 1) : has(ours + 1, 1)).toBe(false);
      }),
      300,
    );
  });

  test('more attack, less defence or a better shift never lowers the column', () => {
    check(
      fc.property(fc.nat(12), fc.nat(12), fc.integer({ min: -4, max: 4 }), (attack, defence, shift) => {
        const column = (...args) => reckonOdds(table, ...args).column;
        const now = column(attack, defence, shift);
        expect(column(attack + 1, defence, shift)).toBeGreaterThanOrEqual(now);
        expect(column(attack, defence + 1, shift)).toBeLessThanOrEqual(now);
        expect(column(attack, defence, shift + 1)).toBeGreaterThanOrEqual(now);
        expect([-2, -1, 0, 1, 2]).toContain(now);
      }),
      300,
    );
  });
});

describe('chances', () => {
  test('equal results are merged', () => {
    expect(combatChances(table, reckonOdds(table, 9, 3, 0), 4)).toEqual([
      { result: result(0, 1, true), probability: 2 / 3 },
      { result: result(0, 2, true), probability: 1 / 3 },
    ]);
  });

  test('below the table the attackers are sure to lose every step', () => {
    expect(combatChances(table, reckonOdds(table, 1, 3, 0), 4)).toEqual([{ result: result(4, 0), probability: 1 }]);
  });

  test('each result has its share of the faces, and the shares sum to one', () => {
    const cells = fc.array(fc.constantFrom('0/0', '1/0', '0/1', '0/1R', '0/0R'), { minLength: 1, maxLength: 12 });
    check(
      fc.property(cells, (lines) => {
        const single = parseResultsTable(lines, 0, 0).right;
        const chances = combatChances(single, reckonOdds(single, 1, 1, 0), 1);
        expect(chances.reduce((total, { probability }) => total + probability, 0)).toBeCloseTo(1, 12);
        for (const { result, probability } of chances) {
          const cell = `${result.attacker}/${result.defender}${result.retreat ? 'R' : ''}`;
          expect(probability).toBe(lines.filter((line) => line === cell).length / lines.length);
        }
      }),
    );
  });
});

describe('a results table', () => {
  test('has a row a face, and reads - as no loss', () => {
    expect(table.rows.map((row) => row[2])).toEqual([result(1, 1), result(0, 0, true), result(0, 1, true)]);
    expect(table.rows[0][0]).toEqual(result(2, 0));
  });

  test.each([
    [[], 'hole-in-table', '', 'a line for each face'],
    [['0/0 0/0', '0/0'], 'hole-in-table', '[1]', 'needs 2, from 1-1 to 2-1'],
    [['0/0 DE'], 'malformed', '[0]', '"DE" under 2-1'],
  ])('of %j is refused with its place and cause', (lines, code, path, cause) => {
    expect(parseResultsTable(lines, 0, 1).left).toEqual([{ code, path, message: expect.stringContaining(cause) }]);
  });
});

test.each([
  [undefined, 0, 0, 'a line of text'],
  ['1/0', 0, 0, 'a line of text'],
  [[['1/0']], 0, 0, 'a line of text'],
  [['1/0'], 2, 0, 'in that order'],
  [['1/0'], 0.5, 0.5, 'whole numbers'],
])('a results table of %j from %d to %d is malformed', (lines, lowest, highest, cause) => {
  expect(parseResultsTable(lines, lowest, highest).left).toMatchObject([
    { code: 'malformed', message: expect.stringContaining(cause) },
  ]);
});
