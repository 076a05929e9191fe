import fc from 'fast-check';
import { lineBetween, NOWHERE } from 'hexcounter';
import { describe, expect, test } from 'vitest';
import { boardOf, boards, check, clearRows, pick } from './boards.js';
import { centreOf, pairs, placings, walked, waysWithin } from './plane.js';

/** A flat hex's corners, clockwise from its centre. */
// prettier-ignore
const OUTLINE = [[2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1], [1, -1]];

const compare = ([a, b], [c, d]) => Number(a * d - c * b);

/** The fraction of a segment at which it enters a closed hexagon; nothing unless it has some length there. */
function clip([x0, y0], [x1, y1], [x, y]) {
  let [enters, leaves] = [
    [0n, 1n],
    [1n, 1n],
  ];
  for (const [i, [ax, ay]] of OUTLINE.entries()) {
    const [bx, by] = OUTLINE[(i + 1) % 6];
    const depth = (px, py) => BigInt((bx - ax) * (py - y - ay) - (by - ay) * (px - x - ax));
    const [start, end] = [depth(x0, y0), depth(x1, y1)];
    if (start < 0n && end < 0n) return undefined;
    if (start < 0n && compare([-start, end - start], enters) > 0) enters = [-start, end - start];
    if (end < 0n && compare([start, start - end], leaves) < 0) leaves = [start, start - end];
  }
  return compare(enters, leaves) < 0 ? enters : undefined;
}

/** Clips the segment by every hexagon of the board and its rim. Two that it enters together share a hexspine. */
function clipped(board, from, to) {
  const { layout } = board;
  // Pointy hexes are flat ones with the axes exchanged.
  const point = (offset) => (layout.hexes === 'flat' ? centreOf(layout, offset) : centreOf(layout, offset).reverse());
  const [start, end] = [from, to].map((hex) => point(board.offset(hex)));
  const met = [];
  for (let down = -1; down <= board.rows; down++) {
    for (let across = -1; across <= board.columns; across++) {
      const offset = { column: (layout.firstColumn ?? 1) + across, row: (layout.firstRow ?? 1) + down };
      const [hex, enters] = [board.at(offset), clip(start, end, point(offset))];
      if (enters && hex !== from && hex !== to) met.push({ hex, enters });
    }
  }
  met.sort((a, b) => compare(a.enters, b.enters));
  return met.reduce((entries, { hex, enters }, i) => {
    if (i > 0 && compare(met[i - 1].enters, enters) === 0) entries.at(-1).push(hex);
    else entries.push([hex]);
    return entries;
  }, []);
}

const ordered = (line) => line.map((entry) => entry.toSorted((a, b) => a - b));

function expectExact(board, from, to) {
  expect(ordered(lineBetween(board, from, to))).toEqual(ordered(clipped(board, from, to)));
}

describe('lineBetween', () => {
  const board = boardOf({ layout: { labels: 'letters' }, rows: clearRows(9, 9) });
  const line = (from, to) =>
    lineBetween(board, board.hex(from), board.hex(to)).map((entry) => entry.map(board.label).join('|'));

  test('leaves out its ends', () => {
    expect([line('C3', 'C3'), line('C3', 'C4'), line('C3', 'C6')]).toEqual([[], [], ['C4', 'C5']]);
  });

  test('has both hexes of a hexspine, and NOWHERE for one off the board', () => {
    expect(line('A3', 'E3')).toEqual(['B2|B3', 'C3', 'D2|D3']);
    expect(lineBetween(board, board.hex('A1'), board.hex('C1'))).toEqual([[NOWHERE, board.hex('B1')]]);
  });

  test('leaves out the hexes whose corners it only touches', () => {
    // It passes through a corner of B2 and a corner of A4.
    expect(line('A1', 'B5')).toEqual(['A2', 'A3', 'B3', 'B4']);
  });

  test('is empty from or to NOWHERE', () => {
    expect([line('Z9', 'C3'), line('C3', 'Z9')]).toEqual([[], []]);
  });

  test('agrees with exact clipping for every line out of two corners of a board', () => {
    const wide = boardOf({ rows: clearRows(14, 14) });
    for (const from of ['0101', '1401']) for (const to of wide.hexes) expectExact(wide, wide.hex(from), to);
  });

  test('agrees with exact clipping on any layout, and across holes', () => {
    const agrees = (any, one, other) => expectExact(any, pick(any.hexes, one), pick(any.hexes, other));
    check(fc.property(boards('...._', 1, 10), fc.nat(), fc.nat(), agrees), 300);
  });

  test('agrees with exact clipping on lines too long for the cache', () => {
    const long = boardOf({ rows: clearRows(99, 30) });
    for (const to of ['9901', '9930', '9817', '5102', '6425']) expectExact(long, long.hex('0101'), long.hex(to));
  });

  test('is the same in reverse from the other end', () => {
    check(
      fc.property(pairs(12), ({ board: any, from }) => {
        expect(any.hexes.map((hex) => lineBetween(any, hex, from))).toEqual(
          any.hexes.map((hex) => lineBetween(any, from, hex).toReversed()),
        );
      }),
      20,
    );
  });

  test('is the same moved, turned, and on another layout', () => {
    const ways = waysWithin(6);
    const linesOn = ({ board: any, centre, turn }, start) => {
      const hexes = ways.map((way) => walked(any, centre, way, turn));
      const placesOf = (entry) => entry.map((hex) => hexes.indexOf(hex));
      return hexes.map((to) => ordered(lineBetween(any, pick(hexes, start), to).map(placesOf)));
    };
    check(
      fc.property(placings, placings, fc.nat(), (one, other, start) => {
        expect(linesOn(one, start)).toEqual(linesOn(other, start));
      }),
      30,
    );
  });
});
