import { defineHex, Grid, Orientation } from 'honeycomb-grid';
import { parseBoard, pixelsOf } from 'hexcounter';
import { describe, expect, test } from 'vitest';

const boardOf = (hexes, shifted, first = -3) =>
  parseBoard({
    origin: 'stand-in',
    layout: { hexes, shifted, labels: 'CC.RR', firstColumn: first, firstRow: first },
    legend: { '.': 'clear' },
    rows: Array(9).fill('.'.repeat(9)),
  })['right'];

const atlasOf = (...hexes) => ({
  title: '',
  layout: { hexes: 'flat', shifted: 'odd' } as const,
  hexes: hexes.map((each) => ({ terrain: [], ...each })),
  hexsides: [],
  routes: [],
});

const near = ({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

describe.each([
  ['flat', 'odd'],
  ['flat', 'even'],
  ['pointy', 'odd'],
  ['pointy', 'even'],
])('%s hexes with %s lines shifted, from column -3', (hexes, shifted) => {
  const board = boardOf(hexes, shifted);

  describe.each([1, 0.5])('squashed to %d', (squash) => {
    const pixels = pixelsOf(board, { radius: 20, squash });
    const Tile = defineHex({
      dimensions: { xRadius: 20, yRadius: 20 * squash },
      orientation: hexes === 'flat' ? Orientation.FLAT : Orientation.POINTY,
      offset: shifted === 'odd' ? -1 : 1,
    });
    const tiles = board.hexes.map((hex) => new Tile({ col: board.offset(hex).column, row: board.offset(hex).row }));
    const theirs = new Grid(Tile, tiles);
    const all = tiles.flatMap((tile) => tile.corners);
    const [left, top] = [Math.min(...all.map(({ x }) => x)), Math.min(...all.map(({ y }) => y))];
    const moved = ({ x, y }) => near({ x: x - left, y: y - top });

    test('centres, corners and size are those of honeycomb-grid', () => {
      board.hexes.forEach((hex, i) => {
        expect(pixels.centre(board.label(hex))).toEqual(moved(tiles[i]));
        expect(pixels.corners(board.label(hex))).toEqual(expect.arrayContaining(tiles[i].corners.map(moved)));
      });
      expect(pixels.width).toBeCloseTo(Math.max(...all.map(({ x }) => x)) - left);
      expect(pixels.height).toBeCloseTo(Math.max(...all.map(({ y }) => y)) - top);
    });

    test('every point, on the map or off it, is in the hex that honeycomb-grid finds', () => {
      const wrong = [];
      for (let x = -30.013; x < pixels.width + 30; x += 3.1) {
        for (let y = -30.007; y < pixels.height + 30; y += 2.3) {
          const tile = theirs.pointToHex({ x: x + left, y: y + top }, { allowOutside: false });
          const label = tile && board.label(board.at({ column: tile.col, row: tile.row }));
          if (pixels.hexAt({ x, y }) !== label) wrong.push({ x, y });
        }
      }
      expect(wrong).toEqual([]);
    });

    test('points just inside the corners of one hex are at range 0, and one just past a hexside at range 1', () => {
      const [centre, corners] = [pixels.centre('01.01'), pixels.corners('01.01')];
      const rangeTo = ({ x, y }, share) => {
        const point = { x: centre.x + (x - centre.x) * share, y: centre.y + (y - centre.y) * share };
        return board.distance(board.hex('01.01'), board.hex(pixels.hexAt(point)));
      };
      const middles = corners.map(({ x, y }, i) => ({
        x: (x + corners.at(i - 1).x) / 2,
        y: (y + corners.at(i - 1).y) / 2,
      }));
      expect(corners.map((corner) => rangeTo(corner, 0.99))).toEqual([0, 0, 0, 0, 0, 0]);
      expect(middles.map((middle) => rangeTo(middle, 1.01))).toEqual([1, 1, 1, 1, 1, 1]);
    });
  });
});

test('with odd rows of pointy hexes shifted right, the hexes that touch 04.04 lie to its left', () => {
  const pixels = pixelsOf(boardOf('pointy', 'odd', 0));
  const { x, y } = pixels.centre('04.04');
  const around = [0, 1, 2, 3, 4, 5].map((i) =>
    pixels.hexAt({ x: x + 60 * Math.cos((i * Math.PI) / 3), y: y + 60 * Math.sin((i * Math.PI) / 3) }),
  );
  expect(around.sort()).toEqual(['03.03', '03.04', '03.05', '04.03', '04.05', '05.04']);
});

test('an alias has the centre of its hex, and never takes the place of a label', () => {
  const pixels = pixelsOf(
    atlasOf({ hex: 'A', column: 0, row: 0, aliases: ['A up', 'B'] }, { hex: 'B', column: 0, row: 1, aliases: ['A'] }),
  );
  expect(pixels.centre('A up')).toEqual(near({ x: 50, y: 25 * Math.sqrt(3) }));
  expect(['A up', 'A', 'B'].map((label) => pixels.hexAt(pixels.centre(label)))).toEqual(['A', 'A', 'B']);
});

test('what is not on the map has no place', () => {
  const pixels = pixelsOf(atlasOf({ hex: 'A', column: 0, row: 0 }));
  expect([pixels.centre('constructor'), pixels.corners('B')]).toEqual([undefined, []]);
  for (const point of [{ x: 1, y: 1 }, { x: NaN, y: 40 }, null]) expect(pixels.hexAt(point)).toBeUndefined();
});

test('bad arguments are named, and give way to the defaults', () => {
  expect(pixelsOf(atlasOf({ hex: 'A', column: 0, row: 0 }), { radius: 0 })).toMatchObject({
    width: 100,
    problems: [{ path: 'options.radius', message: 'expected a number from 1 to 1000, found 0' }],
  });
  expect(pixelsOf(atlasOf({ hex: 'A', column: 0.5, row: 0 })).problems).toMatchObject([
    { path: 'atlas.hexes[0].column' },
  ]);
  expect(pixelsOf(null)).toMatchObject({ width: 0, height: 0, problems: [{ path: 'atlas' }] });
});
