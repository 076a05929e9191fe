import fc from 'fast-check';
import { NOWHERE } from 'hexcounter';
import { expect, test } from 'vitest';
import { boardOf, check, clearRows, layouts } from './boards.js';

test.each([
  ['3214', { labels: 'CCRR' }, 32, 14],
  ['0105', { labels: 'CCRR' }, 1, 5],
  ['23.37', { labels: 'CC.RR' }, 23, 37],
  ['03.07', { labels: 'CC.RR' }, 3, 7],
  ['1F5', { labels: 'letters', prefix: '1' }, 6, 5],
  ['Z10', { labels: 'letters' }, 26, 10],
  ['AAA1', { labels: 'letters', firstColumn: 30 }, 53, 1],
  ['B0', { labels: 'letters', firstRow: 0 }, 2, 0],
  ['W0203', { labels: 'CCRR', prefix: 'W' }, 2, 3],
  ['-01-02', { labels: 'CCRR', firstColumn: -5, firstRow: -5 }, -1, -2],
])('%s is the label under %j of column %i, row %i', (label, layout, column, row) => {
  const board = boardOf({ layout, rows: clearRows(33, 37) });
  expect(board.label(board.at({ column, row }))).toBe(label);
  expect(board.offset(board.hex(label))).toEqual({ column, row });
});

test('after Z come AA to GG', () => {
  const board = boardOf({ layout: { labels: 'letters' }, rows: clearRows(33, 1) });
  expect(board.hexes.slice(24).map(board.label).join(' ')).toBe('Y1 Z1 AA1 BB1 CC1 DD1 EE1 FF1 GG1');
  expect(board.hex('AB1')).toBe(NOWHERE);
});

test('a map that reaches 100 has three digits for both numbers, so 11, 101 and 111, 1 stay apart', () => {
  const board = boardOf({ rows: clearRows(111, 101) });
  expect(board.label(board.at({ column: 11, row: 101 }))).toBe('011101');
  expect(board.label(board.at({ column: 111, row: 1 }))).toBe('111001');
  expect(board.hex('0101')).toBe(NOWHERE);
  expect(boardOf({ rows: clearRows(99, 1) }).hex('9901')).not.toBe(NOWHERE);
});

test('labels are unique, and labels and offsets lead back to their hexes', () => {
  const first = fc.oneof(fc.integer({ min: -105, max: 105 }), fc.constantFrom(-101, -3, 0, 24, 96, 997));
  const schemes = fc.record({
    labels: fc.constantFrom('CCRR', 'CC.RR', 'letters'),
    prefix: fc.constantFrom(undefined, '1', 'A'),
    firstColumn: first,
    firstRow: first,
  });
  check(
    fc.property(layouts, schemes, (layout, scheme) => {
      const firstColumn = scheme.labels === 'letters' ? Math.abs(scheme.firstColumn) + 1 : scheme.firstColumn;
      const board = boardOf({ layout: { ...layout, ...scheme, firstColumn }, rows: clearRows(12, 12) });
      const labels = board.hexes.map(board.label);
      expect(new Set(labels).size).toBe(144);
      expect(labels.map(board.hex)).toEqual(board.hexes);
      expect(board.hexes.map(board.offset).map(board.at)).toEqual(board.hexes);
    }),
  );
});

test.each(['', '101', '0101 ', '0601', '0106', '0001', '01.01', 'constructor'])('"%s" names no hex', (label) => {
  expect(boardOf().hex(label)).toBe(NOWHERE);
});

test('a column past the edge does not wrap round to the next row', () => {
  const { at } = boardOf();
  expect([at({ column: 6, row: 1 }), at({ column: 0, row: 2 })]).toEqual([NOWHERE, NOWHERE]);
});
