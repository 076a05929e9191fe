import fc from 'fast-check';
import { NOWHERE } from 'hexcounter';
import { defineHex, distance, Orientation } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import { boardOf, boards, check, clearRows, DIRECTIONS, labelsOf, layouts, pick } from './boards.js';

/** The same board as honeycomb-grid sees it. */
function honeycomb(board, dimensions = 10) {
  const { hexes, shifted } = board.layout;
  const settings = {
    orientation: hexes === 'flat' ? Orientation.FLAT : Orientation.POINTY,
    offset: shifted === 'odd' ? -1 : 1,
  };
  const Tile = defineHex({ ...settings, dimensions });
  const tiles = new Map(
    board.hexes.map((hex) => [hex, new Tile({ col: board.offset(hex).column, row: board.offset(hex).row })]),
  );
  return { tile: (hex) => tiles.get(hex), range: (from, to) => distance(settings, tiles.get(from), tiles.get(to)) };
}

const pairsOf = (board) => board.hexes.flatMap((from) => board.hexes.map((to) => [from, to]));

const around = (board, column, row) =>
  board
    .neighbours(board.at({ column, row }))
    .map(board.offset)
    .map((each) => `${each.column},${each.row}`)
    .sort();

describe('against honeycomb-grid', () => {
  test('every distance agrees, across holes too', () => {
    check(
      fc.property(boards(), (board) => {
        const { range } = honeycomb(board);
        const pairs = pairsOf(board);
        expect(pairs.map(([from, to]) => board.distance(from, to))).toEqual(pairs.map(([from, to]) => range(from, to)));
      }),
    );
  });

  test('the neighbours are the hexes at distance 1', () => {
    check(
      fc.property(boards(), (board) => {
        const { range } = honeycomb(board);
        expect(board.hexes.map((hex) => labelsOf(board, board.neighbours(hex)))).toEqual(
          board.hexes.map((hex) =>
            labelsOf(
              board,
              board.hexes.filter((other) => range(hex, other) === 1),
            ),
          ),
        );
      }),
    );
  });

  test('within gives each hex in range once', () => {
    check(
      fc.property(boards('...._', 1, 9), fc.nat(), fc.nat(10), (board, number, radius) => {
        const { range } = honeycomb(board);
        const centre = pick(board.hexes, number);
        expect(labelsOf(board, board.within(centre, radius))).toEqual(
          labelsOf(
            board,
            board.hexes.filter((hex) => range(centre, hex) <= radius),
          ),
        );
      }),
    );
  });

  test('directions run clockwise, from north on flat hexes and from north-west on pointy ones', () => {
    check(
      fc.property(boards(), (board) => {
        const { tile, range } = honeycomb(board);
        const first = board.layout.hexes === 'flat' ? 0 : -30;
        const bearing = (from, to) => (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
        const way = (from, to) => Math.round((bearing(tile(from), tile(to)) - first + 360) / 60) % 6;
        const pairs = pairsOf(board);
        expect(pairs.map(([from, to]) => board.direction(from, to))).toEqual(
          pairs.map(([from, to]) => (range(from, to) === 1 ? way(from, to) : undefined)),
        );
      }),
      50,
    );
  });
});

test('neighbour undoes direction, and is NOWHERE at an edge or a hole', () => {
  check(
    fc.property(boards(), fc.nat(), (board, number) => {
      const from = pick(board.hexes, number);
      expect(DIRECTIONS.map((way) => board.neighbour(from, way))).toEqual(
        DIRECTIONS.map((way) => board.hexes.find((to) => board.direction(from, to) === way) ?? NOWHERE),
      );
      expect(board.direction(from, NOWHERE)).toBeUndefined();
      expect(board.neighbours(NOWHERE)).toEqual([]);
    }),
  );
});

test('a radius of n holds 1 + 3n(n + 1) hexes', () => {
  const board = boardOf({ rows: clearRows(11, 11) });
  expect([0, 1, 2, 5].map((radius) => board.within(board.hex('0606'), radius).length)).toEqual([1, 7, 19, 91]);
});

describe('cropping', () => {
  // On such a board B0 is the half hex above B1, so B1 lies lower than A1: the even columns are shifted.
  const lettered = (firstColumn) =>
    boardOf({ layout: { labels: 'letters', firstColumn, firstRow: 0 }, rows: clearRows(34 - firstColumn, 11) });

  test.each([
    ['A to GG', 1],
    ['B to GG', 2],
  ])('on columns %s, E1 is 5 from J3 and from I4', (_, firstColumn) => {
    const { distance: range, hex } = lettered(firstColumn);
    expect([range(hex('E1'), hex('J3')), range(hex('E1'), hex('I4'))]).toEqual([5, 5]);
  });

  test('no crop changes a distance or a direction', () => {
    check(
      fc.property(layouts, fc.nat(4), fc.nat(4), (layout, left, top) => {
        const whole = boardOf({ layout, rows: clearRows(8, 8) });
        const moved = { ...layout, firstColumn: layout.firstColumn + left, firstRow: layout.firstRow + top };
        const part = boardOf({ layout: moved, rows: clearRows(4, 4) });
        const measure = (board) =>
          pairsOf(part)
            .map((pair) => pair.map((hex) => board.hex(part.label(hex))))
            .map(([from, to]) => [board.distance(from, to), board.direction(from, to)]);
        expect(measure(part)).toEqual(measure(whole));
      }),
      40,
    );
  });
});

describe('parity', () => {
  test('with odd rows shifted right, the neighbours of an even row lean left and those of an odd row right', () => {
    const board = boardOf({ layout: { hexes: 'pointy', shifted: 'odd' }, rows: clearRows(8, 8) });
    expect(around(board, 4, 4)).toEqual(['3,3', '3,4', '3,5', '4,3', '4,5', '5,4']);
    expect(around(board, 4, 5)).toEqual(['3,5', '4,4', '4,6', '5,4', '5,5', '5,6']);
  });

  test('column -1 counts as odd', () => {
    const board = (shifted) => boardOf({ layout: { shifted, firstColumn: -16 }, rows: clearRows(20, 5) });
    expect(around(board('odd'), -1, 3)).toEqual(['-1,2', '-1,4', '-2,3', '-2,4', '0,3', '0,4']);
    expect(around(board('even'), -1, 3)).toEqual(['-1,2', '-1,4', '-2,2', '-2,3', '0,2', '0,3']);
  });

  test('row -1 counts as odd', () => {
    const board = boardOf({ layout: { hexes: 'pointy', shifted: 'odd', firstRow: -3 } });
    expect(around(board, 3, -1)).toEqual(['2,-1', '3,-2', '3,0', '4,-1', '4,-2', '4,0']);
  });
});

describe('range owes nothing to a drawing', () => {
  const board = boardOf({ rows: clearRows(7, 7) });

  test('a hex is 0 from itself', () => {
    expect(new Set(board.hexes.map((hex) => board.distance(hex, hex)))).toEqual(new Set([0]));
  });

  test('it is the same as on a map whose hexes are drawn half as high', () => {
    const { range } = honeycomb(board, { xRadius: 10, yRadius: 5 });
    expect(pairsOf(board).filter(([from, to]) => board.distance(from, to) !== range(from, to))).toEqual([]);
  });

  test('it counts hexes, though six across a row is a shorter line than six down a column', () => {
    expect(['0701', '0107'].map((to) => board.distance(board.hex('0101'), board.hex(to)))).toEqual([6, 6]);
  });
});
