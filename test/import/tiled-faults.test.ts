import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBoard } from '../../src/hex/board.js';
import { readTiled } from '../../src/import/tiled/read.js';
import { base64, CLEAR, layer, MAP, object, objects, polyline, problemsIn, properties, tmx } from './tiled-support.js';

const packed = (data, compression) =>
  `<layer name="G"><data encoding="base64" compression="${compression}">${data}</data></layer>`;
const nine = Array(9).fill(1);
const chunks = (...inside) => tmx(`<layer><data encoding="csv">${inside.join('')}</data></layer>`, { infinite: 1 });

test.each([
  ['Orientation to Hexagonal', tmx(CLEAR, { orientation: 'staggered' })],
  [
    '(zstd) compression cannot be read; in Tiled, set Map > Map Properties > Tile Layer Format',
    tmx(packed('AAAA', 'zstd').repeat(2)),
  ],
  ['Stagger Axis to y or x', tmx(CLEAR, { staggeraxis: 'z' })],
  ['layer "Ground": it has 8 cells, and 3 by 3 needs 9', tmx(layer(nine.slice(1)) + CLEAR)],
  ['cell 1, 1 should be the number of a tile, and is "1.5"', tmx(layer(nine.with(4, 1.5)) + CLEAR)],
  ['cell 1, 1 should be the number of a tile, and is ""', tmx(layer(nine.with(4, '')) + CLEAR)],
  ['cell 2, 0: no tileset has a tile numbered 7', tmx(layer(nine.with(2, 7).with(3, 7)))],
  ['cell 0, 1: tile 5 of "land" has no terrain', tmx(layer(nine.with(3, 6)))],
  ['the tileset "land.tsx" was not found', tmx(CLEAR, {}, '<tileset firstgid="1" source="../land.tsx"/>')],
  ['base64 data is damaged', tmx(packed('*', ''))],
  ['zlib data is damaged', tmx(packed(base64(nine, 'gzip'), 'zlib'))],
  ['unpacks to more than its 9 cells', tmx(packed(base64(Array(100_000).fill(0), 'zlib'), 'zlib'))],
  ['no hex of the map has terrain', tmx(layer(Array(9).fill(0)))],
  ['100000 by 100000 hexes, and the limit', tmx(CLEAR, { width: 100_000, height: 100_000 })],
  [
    '2000001 by 1 hexes, and the limit',
    chunks(...[-1e6, 1e6].map((x) => `<chunk x="${x}" y="0" width="1" height="1">1</chunk>`)),
  ],
  ['limit of 8000000 cells', chunks('<chunk x="0" y="0" width="99999" height="99999">1</chunk>')],
  ['limit of 8000000 cells', tmx(CLEAR + objects('Roads', polyline('20,20 20,1e9')))],
  ['nested more than 64 deep', tmx('<group>'.repeat(99) + '</group>'.repeat(99))],
  ['map property firstRow: expected a whole number', tmx(properties({ firstRow: 'top' }) + CLEAR)],
  ['lettered columns start at 1', tmx(properties({ labels: 'letters', firstColumn: 0 }) + CLEAR)],
  [
    'near hex 0101 (cell 0, 0): the line could go either of two ways',
    tmx(CLEAR + objects('Roads', polyline('20,20 80,20'))),
  ],
  ['the line could go either of two ways', tmx(CLEAR + objects('Rivers', polyline('30,80 70,80')))],
  ['it marks nothing', tmx(CLEAR + objects('Rivers', object({ x: 40, y: 20 })))],
  ['did you mean "rivers"?', tmx(CLEAR + objects('Rivres', polyline('40,20 30,40')))],
  ['needs a "sides" property', tmx(CLEAR + layer(nine, 'route: road'))],
  ['choose Detach', tmx(CLEAR + objects('Places', object({ template: 'city.tx' })))],
  ['this is not a Tiled map', '<tileset/>'],
  ['this is not a Tiled map', 'hex,terrain'],
  ['the file is empty', '\n'],
  ['not JSON, or cut short', '{"type":"map"'],
  ['not XML, or cut short', tmx(CLEAR).slice(0, -9)],
])('%s', (message, map) => expect(problemsIn(map)).toEqual([expect.stringContaining(message)]));

test('every problem is told at once, each with its file and place', () => {
  const places = [{ name: 'A', x: 20, y: 20 }, { name: 'A', x: 20, y: 60 }, { name: 'B', x: -99 }, {}];
  const map = tmx(
    layer(nine.with(8, 99)) + objects('Places', ...places.map((place, id) => object({ ...place, id }))),
    {},
    '<tileset firstgid="1" name="a" tilecount="1"/><tileset firstgid="200" source="b.tsx"/>',
  );
  expect(problemsIn(map, undefined, { 'b.tsx': '<map/>' })).toEqual([
    'b.tsx: : this is not a Tiled tileset, as a .tsx or .tsj file holds',
    'map: layer "Ground", cell 2, 2: no tileset has a tile numbered 99',
    'map: layer "Places", object 1 "A": "A" is the name of 0101 too',
    'map: layer "Places", object 2 "B": it is off the map',
    'map: layer "Places", object 3: a place needs a name',
  ]);
});

test('arguments of the wrong kind are problems too', () => {
  const calls = [
    [null, 'map'],
    [{}, 7],
    [{ map: 7 }, 'map'],
    [{}, 'constructor'],
    [{ map: tmx(CLEAR) }, 'map', { lables: 1 }],
    [{}, '', null],
  ];
  for (const call of calls) expect(readTiled(...call).left).toHaveLength(1);
});

function expectAnswer(map) {
  const { left, right } = readTiled({ map }, 'map');
  if (right) expect(parseBoard(right).left).toBeUndefined();
  else expect(left[0]).toMatchObject({ file: 'map', message: expect.stringMatching(/\w/) });
}

const RUNS = { seed: 8, numRuns: 500 };
const ODD = [
  '',
  '0',
  '-1',
  '2',
  '3',
  '0.5',
  '41',
  '1e9',
  '-2147483647',
  '4294967295',
  '1e999',
  'x',
  '__proto__',
  'Regions',
];

test('no change to the values or bytes of an XML map makes the reader throw', () => {
  const map = tmx(
    properties({ firstColumn: 1, labels: 'CCRR' }) +
      packed(base64(nine, 'zlib'), 'zlib') +
      '<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">2</chunk></data></layer>' +
      `<group name="Regions" offsetx="0">${layer(nine, 'all', properties({ order: '0201:0203' }))}</group>` +
      layer(
        nine.map(() => 5),
        'Roads',
      ) +
      objects('Rivers', polyline('40,20 30,80', { x: 0, y: 0, rotation: 0 })) +
      objects('Regions', object({ name: 'r', width: 70, height: 70 }, '<ellipse/>')) +
      objects('Places', object({ name: 'p', gid: 1, x: 0, y: 40, width: 40, height: 40 })),
    { infinite: 0 },
  );
  expect(problemsIn(map)).toEqual([]);
  const parts = map.split(/((?<==")[^"]*)/);
  const changes = (value) => fc.array(fc.tuple(fc.noBias(fc.nat(99_999)), value), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(changes(fc.constantFrom(...ODD)), changes(fc.nat(255)), (values, bytes) => {
      expectAnswer(
        values.reduce((all, [at, value]) => all.with((at % (parts.length >> 1)) * 2 + 1, value), parts).join(''),
      );
      expectAnswer(bytes.reduce((all, [at, byte]) => all.with(at % all.length, byte), new TextEncoder().encode(map)));
    }),
    RUNS,
  );
});

test('no change to the values of a JSON map makes the reader throw', () => {
  const shape = {
    id: 1,
    name: 'a',
    x: 20,
    y: 20,
    polyline: [
      { x: 0, y: 0 },
      { x: 0, y: 40 },
    ],
    properties: [],
    text: {},
  };
  const map = {
    type: 'map',
    ...MAP,
    properties: { prefix: '1' },
    tilesets: [{ firstgid: 1, tilecount: 1, tiles: [{ id: 0, properties: [{ name: 'terrain', value: 'clear' }] }] }],
    layers: [
      { type: 'tilelayer', data: nine },
      {
        type: 'tilelayer',
        encoding: 'base64',
        compression: 'gzip',
        chunks: [{ x: 0, y: 0, width: 3, height: 3, data: base64(nine, 'gzip') }],
      },
      { type: 'group', name: 'Routes', layers: [{ type: 'objectgroup', name: 'road', objects: [shape] }] },
    ],
  };
  let count = 0;
  expect(problemsIn(JSON.stringify(map, (_, value) => (count++, value)))).toEqual([]);
  const values = fc.oneof(
    fc.constantFrom(...ODD, undefined, { toString: 1, valueOf: 1 }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  fc.assert(
    fc.property(fc.noBias(fc.nat(count)), values, (at, other) => {
      let seen = 0;
      expectAnswer(JSON.stringify(map, (_, value) => (seen++ === at ? other : value)) ?? '');
    }),
    RUNS,
  );
});
