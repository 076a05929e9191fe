import { inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import { barbarossa } from '../../src/games/barbarossa/index.js';
import { doomsday } from '../../src/games/doomsday/index.js';
import { parseBoard } from '../../src/hex/board.js';
import { DIRECTIONS } from '../../src/hex/layout.js';
import { readTiled } from '../../src/import/tiled/read.js';
import { writeTiled } from '../../src/import/tiled/write.js';

/** All that a game can learn from a board, in the order in which it learns it. */
function compiled(data) {
  const board = parseBoard(data).right;
  const marks = (lists, has) =>
    Object.keys(lists ?? {}).map((name) => [
      name,
      board.hexes.map((hex) => DIRECTIONS.filter((way) => has(name, hex, way)).join('')).join(),
    ]);
  return {
    origin: data.origin,
    layout: { firstColumn: 1, firstRow: 1, ...data.layout },
    legend: Object.entries(data.legend),
    hexes: board.hexes.map((hex) => `${hex} ${board.label(hex)} ${board.terrain(hex)} ${board.placeName(hex)}`).join(),
    adjacency: board.adjacency.join(),
    hexsides: marks(data.hexsides, board.hasHexside),
    routes: marks(data.routes, board.hasRoute),
    regions: [...board.regions].map(([name, hexes]) => [name, [...hexes].join()]),
    places: [...board.places],
  };
}

function expectRoundTrip(board) {
  const back = readTiled(writeTiled(board, 'maps/own').right, 'maps/own.tmx');
  expect(back.left).toBeUndefined();
  expect(compiled(back.right)).toEqual(compiled(board));
}

const bundled = new Map(
  [barbarossa, assault, doomsday].flatMap((game) =>
    Object.entries(game.scenarios).flatMap(([name, scenario]) =>
      (scenario.battles ?? [scenario]).map(({ board }, i) => [board, `${game.id} ${name} ${i + 1}`]),
    ),
  ),
);

test.each([...bundled].map(([board, name]) => [name, board]))('the board of %s comes back the same', (_, board) =>
  expectRoundTrip(board),
);

test('a board of any layout comes back the same', () => {
  const layouts = fc.record({
    hexes: fc.constantFrom('flat', 'pointy'),
    shifted: fc.constantFrom('odd', 'even'),
    labels: fc.constantFrom('CCRR', 'CC.RR'),
    firstColumn: fc.integer({ min: -3, max: 99 }),
    firstRow: fc.integer({ min: -3, max: 4 }),
  });
  const picks = fc.array(fc.nat(999), { maxLength: 40 });
  fc.assert(
    fc.property(layouts, picks, picks, (layout, some, others) => {
      const legend = { '.': 'clear', ',': 'clear', 森: 'woods & <"thorns">', x: 'unused' };
      const plain = { origin: 'rulebook', layout, legend, rows: ['_.,森.', '_.._.', '_森...', '_____'] };
      const grid = parseBoard(plain).right;
      const hexAt = (pick) => grid.hexes[pick % grid.hexes.length];
      const pair = (pick) => [
        hexAt(pick),
        grid.neighbours(hexAt(pick)).at((pick >> 4) % grid.neighbours(hexAt(pick)).length),
      ];
      expectRoundTrip({
        ...plain,
        hexsides: { wall: some.map((pick) => pair(pick).map(grid.label).join('|')) },
        routes: { 'track: old': others.map((pick) => pair(pick).map(grid.label).join(' ')) },
        regions: { Rivers: some.map((pick) => grid.label(hexAt(pick))), none: [] },
        places: Object.fromEntries(others.map((pick) => [`Łódź's ${pick}`, grid.label(hexAt(pick))])),
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});

const small = {
  origin: 'stand-in',
  layout: { hexes: 'flat', shifted: 'even', labels: 'letters', prefix: '1' },
  legend: { '.': 'clear', f: 'forest' },
  rows: ['..', 'f.'],
  regions: { north: ['1B1 1A1'] },
};

test('an edited map reads as edited, and a region keeps the order of the hexes that it had', () => {
  const map = writeTiled(small, 'map')
    .right['map.tmx'].replace('1,1,\n2,1', '2,1,\n2,0')
    .replace('3,3,\n0,0', '3,3,\n3,0');
  expect(readTiled({ map }, 'map').right).toEqual({
    ...small,
    rows: ['f.', 'f_'],
    regions: { north: ['1B1 1A1:1A2'] },
  });
});

test('the image has a hex of its own colour for each terrain, and clear corners', () => {
  const files = writeTiled(small, 'maps/own.tmx').right;
  expect(files['maps/own.tmx']).toContain('<image source="own.png" width="512" height="56"/>');
  const png = Buffer.from(files['maps/own.png']);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 512, 56]);
  const pixels = inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));
  const at = (x, y) => pixels.readUInt32BE(y * (1 + 4 * 512) + 1 + 4 * x);
  expect([at(0, 0), at(32, 28) & 0xff, at(96, 28) & 0xff]).toEqual([0, 0xff, 0xff]);
  expect(at(32, 28)).not.toBe(at(96, 28));
});

test('a bad board gives the problems that parseBoard finds, and a bad name its own', () => {
  const board = { ...small, rows: ['?'] };
  const expected = parseBoard(board).left.map((each) => ({ ...each, path: `board.${each.path}` }));
  expect(writeTiled(board, 'map').left).toEqual(expected);
  expect(writeTiled(null, undefined).left).toEqual([
    { code: 'malformed', path: 'board', message: 'expected an object, found null' },
    { code: 'malformed', path: 'name', message: 'expected a name for the map, such as "front", found nothing' },
  ]);
});

test.each(['', '.tmx', 'maps/', 'maps/.TMX', 7])('%j names no map', (name) => {
  expect(writeTiled(small, name).left.map(({ path }) => path)).toEqual(['name']);
});
