import { describe, expect, test } from 'vitest';
import { parseBoard } from '../../src/hex/board.js';
import { inspectTiled, readTiled } from '../../src/import/tiled/read.js';
import {
  attributes,
  base64,
  boardIn,
  CLEAR,
  layer,
  MAP,
  object,
  objects,
  polyline,
  problemsIn,
  properties,
  TILES,
  tiles,
  tmx,
} from './tiled-support.js';

const neighbours = (data, label) => {
  const board = parseBoard(data).right;
  return board.neighbours(board.hex(label)).map(board.label).sort().join(' ');
};

describe('one map, however it is saved', () => {
  const gids = [1, 2, 0x80000003, 0x40000002, 0, 0x20000001, 0x10000001, 0xf0000002, 1];
  const expected = JSON.stringify({
    origin: 'published',
    layout: { hexes: 'flat', shifted: 'even', labels: 'CCRR' },
    legend: { c: 'city', C: 'clear', f: 'forest' },
    rows: ['Cfc', 'f_C', 'CfC'],
  });
  const list = (tile) => Object.entries(tile).map(([name, value]) => ({ name, value }));
  const tileset = { name: 'land', tiles: TILES.map((tile, id) => ({ id, properties: list(tile) })) };
  const tmj = (cells, settings = {}) =>
    JSON.stringify({
      type: 'map',
      ...MAP,
      tilesets: [{ firstgid: 1, ...tileset }],
      layers: [{ type: 'tilelayer', ...cells }],
      ...settings,
    });
  const chunk = { x: 0, y: 0, width: 3, height: 3 };
  const inXml = [
    [{ encoding: 'csv' }, gids.join(',')],
    [{}, gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')],
    [{ encoding: 'base64' }, `\n  ${base64(gids)}\n  `],
    ...['zlib', 'gzip'].map((compression) => [{ encoding: 'base64', compression }, base64(gids, compression)]),
  ];
  const inJson = [
    [{}, gids],
    ...['', 'zlib', 'gzip'].map((compression) => [{ encoding: 'base64', compression }, base64(gids, compression)]),
  ];

  test.each(inXml)('XML with %j', (format, data) => {
    const holding = (inside) => `<layer><data${attributes(format)}>${inside}</data></layer>`;
    expect(JSON.stringify(boardIn(tmx(holding(data))))).toBe(expected);
    expect(JSON.stringify(boardIn(tmx(holding(`<chunk${attributes(chunk)}>${data}</chunk>`), { infinite: 1 })))).toBe(
      expected,
    );
  });

  test.each(inJson)('JSON with %j', (format, data) => {
    expect(JSON.stringify(boardIn(tmj({ ...format, data })))).toBe(expected);
    expect(JSON.stringify(boardIn(tmj({ ...format, chunks: [{ ...chunk, data }] }, { infinite: true })))).toBe(
      expected,
    );
  });

  test.each([
    ['../sets/land.tsx', 'sets/land.tsx', `<tileset name="land">${tiles}</tileset>`],
    ['C:\\Maps\\Land.TSJ', 'maps/land.tsj', JSON.stringify({ type: 'tileset', ...tileset })],
  ])('with its tileset at %s', (source, path, contents) => {
    const map = tmx(layer(gids), {}, `<tileset firstgid="1" source="${source}"/>`);
    expect(JSON.stringify(readTiled({ 'maps/a.tmx': map, [path]: contents }, 'maps/a.tmx').right)).toBe(expected);
  });

  test('in UTF-16 with CRLF, with loose property names and full-width digits', () => {
    const map = tmx(layer(gids))
      .replaceAll('\n', '\r\n')
      .replaceAll('"terrain" value="', '" Terrain" value=" ')
      .replace('1,2,', '１, ２,');
    expect(JSON.stringify(boardIn(Buffer.from(`\uFEFF${map}`, 'utf16le')))).toBe(expected);
    expect(JSON.stringify(boardIn(Buffer.from(tmj({ data: gids }), 'utf16le').swap16()))).toBe(expected);
  });
});

describe('the grid', () => {
  test.each([
    ['x', 'odd', '0102 0103 0201 0203 0302 0303'],
    ['x', 'even', '0101 0102 0201 0203 0301 0302'],
    ['y', 'odd', '0102 0201 0203 0301 0302 0303'],
    ['y', 'even', '0101 0102 0103 0201 0203 0302'],
  ])('staggered on %s, %s', (staggeraxis, staggerindex, around) =>
    expect(neighbours(boardIn(tmx(CLEAR, { staggeraxis, staggerindex })), '0202')).toBe(around),
  );

  test('the last column of a chunk at -16 is column -1, which is odd', () => {
    const data = `<chunk x="-16" y="0" width="16" height="1">${[...Array(15).fill(0), 2]}</chunk><chunk x="0" y="0" width="1" height="2">1,1</chunk>`;
    const map = tmx(`<layer><data encoding="csv">${data}</data></layer>`, { infinite: 1 });
    const board = boardIn(map, { firstColumn: 0, firstRow: 0 });
    expect(board).toMatchObject({ layout: { shifted: 'odd', firstColumn: -1, firstRow: 0 }, rows: ['fc', '_c'] });
    expect(neighbours(board, '-0100')).toBe('0000 0001');
  });

  test('the fourth flag bit is no part of a number', () => {
    const map = tmx(layer([268435492, 268435498]), { width: 2, height: 1 }, '<tileset firstgid="1" name="t"/>');
    expect(Object.values(boardIn(map).legend)).toEqual(['tile-36', 'tile-42']);
  });

  test('labels come from the properties of the map, unless an option says otherwise', () => {
    const map = tmx(
      properties({ 'First Column': 2, firstRow: 0, labels: 'Letters', prefix: 1, origin: 'stand-in' }) + CLEAR,
    );
    expect(boardIn(map).origin).toBe('stand-in');
    expect(neighbours(boardIn(map), '1C1')).toBe('1B1 1B2 1C0 1C2 1D1 1D2');
    expect(neighbours(boardIn(map, { labels: 'CC.RR', firstColumn: 1 }), '101.00')).toBe('101.01 102.00');
  });
});

describe('terrain', () => {
  const terrains = ({ legend, rows }) => [...rows.join('')].map((mark) => legend[mark]);
  const row = { width: 3, height: 1 };

  test('an upper layer covers a lower one, in groups too, unless it is ignored', () => {
    const upper = `<group><group visible="0">${layer([0, 2, 2])}</group>${layer([0, 0, 3])}</group>`;
    const ignored = `<group>${properties({ ignore: true })}${layer([6, 6, 6])}</group>`;
    expect(terrains(boardIn(tmx(layer([1, 1, 1]) + upper + ignored, row)))).toEqual(['clear', 'forest', 'city']);
  });

  test('a legend names the tiles that have no terrain of their own', () => {
    const legend = { 1: 'sea', 'land:5': 'swamp', 4: 'hills' };
    expect(terrains(boardIn(tmx(layer([1, 6, 4]), row), { legend }))).toEqual(['clear', 'swamp', 'hills']);
  });

  test('each tileset numbers its tiles from its own first', () => {
    const sets = `<tileset firstgid="11" name="b"><tile id="1">${properties({ terrain: 'sea' })}</tile></tileset><tileset firstgid="1">${tiles}</tileset>`;
    expect(terrains(boardIn(tmx(layer([2, 12, 1]), row, sets)))).toEqual(['forest', 'sea', 'clear']);
  });

  test('a layer called Rivers may hold terrain', () => {
    const board = boardIn(tmx(layer([1, 1, 1]) + layer([0, 2, 0], 'Rivers'), row));
    expect([terrains(board), board.hexsides]).toEqual([['clear', 'forest', 'clear'], undefined]);
  });
});

describe('features', () => {
  const drawn = (inside, settings = {}) => boardIn(tmx(CLEAR + inside, settings));

  test('a river follows the corners nearest to its points, and those between', () => {
    const river = { river: ['0101|0201 0201|0102 0102|0202'] };
    expect(drawn(objects('Rivers', polyline('40,20 30,40 40,60 30,80'))).hexsides).toEqual(river);
    expect(drawn(objects('hexside: river', polyline('-2,3 -9,57', { x: 40, y: 20 }))).hexsides).toEqual(river);
  });

  test('a route joins the hexes of its points, and those between', () => {
    expect(drawn(objects('Rails', polyline('22,18 78,63 80,300'))).routes).toEqual({
      railway: ['0101 0201 0302 0303'],
    });
  });

  test('routes are written the same whichever way they were drawn', () => {
    const whole = drawn(objects('Roads', polyline('20,100 20,20'), polyline('50,80 20,60')));
    const pieces = drawn(
      objects('Roads', polyline('20,20 20,60 50,80'), polyline('20,60 20,100'), polyline('20,60 20,20')),
    );
    expect([whole.routes, pieces.routes]).toEqual(Array(2).fill({ road: ['0101 0102', '0102 0202', '0102 0103'] }));
  });

  test('on pointy hexes too', () => {
    const board = drawn(objects('Rivers', polyline('20,40 40,30')) + objects('Roads', polyline('20,20 60,80')), {
      staggeraxis: 'y',
    });
    expect([board.hexsides, board.routes]).toEqual([{ river: ['0101|0102'] }, { road: ['0101 0102 0203'] }]);
  });

  test('a name may come from a group, a layer, an object or a property', () => {
    const line = (values = {}, inside = '') => object(values, `${inside}<polyline points="20,20 20,60"/>`);
    const layers = [
      `<group name="ROUTES">${objects('ferry', line())}</group>`,
      objects('Routes', line({ name: 'trail' })),
      objects('Anything', properties({ route: 'tram' }), line(), line({}, properties({ route: 'path' }))),
    ];
    expect(Object.keys(drawn(layers.join('')).routes)).toEqual(['ferry', 'trail', 'tram', 'path']);
  });

  test('a region has the hexes painted, or whose centres its shapes cover', () => {
    const shapes = [
      object({ name: 'box', x: 0, y: 0, width: 60, height: 70 }),
      object({ name: 'round', x: 15, y: 15, width: 70, height: 130 }, '<ellipse/>'),
      object({ name: 'turned', x: 90, y: 0, width: 70, height: 20, rotation: 90 }),
      object({ name: 'wedge' }, '<polygon points="0,0 110,0 0,70"/>'),
      object({ name: 'wedge', x: 80, y: 100 }, '<point/>'),
    ];
    expect(
      drawn(objects('Regions', ...shapes) + layer([6, 0, 0, 1, 0, 0, 0, 0, 6], 'region: painted')).regions,
    ).toEqual({
      box: ['0101:0102 0201'],
      round: ['0102:0103 0201:0203 0302:0303'],
      turned: ['0301:0302'],
      wedge: ['0101 0303'],
      painted: ['0101:0102 0303'],
    });
  });

  test('a place is the hex under the middle of its object, after the offsets of its layers', () => {
    const places = objects(
      'Names',
      object({ name: 'Köln', x: -10, y: 0 }, '<point/>'),
      object({ x: 0, y: 50, width: 40, height: 20 }, '<text>Bad\nEms</text>'),
      object({ name: '東京', gid: 3, x: 30, y: 100, width: 40, height: 40 }),
    );
    expect(drawn(`<group offsetx="30" offsety="20">${places}</group>`).places).toEqual({
      Köln: '0101',
      'Bad Ems': '0202',
      東京: '0303',
    });
  });

  test.each([
    [0, '0302'],
    [0x80000000, '0102'],
    [0x40000000, '0303'],
    [0x20000000, '0303'],
    [0x10000000, '0203'],
    [0x30000000, '0103'],
    [0xa0000000, '0201'],
  ])('a tile with a side to the north-east and the flags %i leads to %s', (flags, next) => {
    const { routes } = drawn(layer([0, 0, 0, 0, flags + 4, 0, 0, 0, 0], 'route: road'));
    expect(routes.road[0].split(' ').sort()).toEqual(['0202', next].sort());
  });

  test('tiles mark hexsides too', () => {
    expect(drawn(layer([5, 0, 0, 0, 5, 0, 0, 0, 0], 'Rivers')).hexsides).toEqual({
      river: ['0101|0102 0201|0202 0202|0203'],
    });
  });

  test('objects that stand for nothing get a note, or a problem on a strict map', () => {
    const map = tmx(CLEAR + objects('Canals', polyline('40,20 30,40')));
    expect(inspectTiled({ map }, 'map').right.notes).toMatchObject([{ code: 'passed-over', path: 'layer "Canals"' }]);
    expect(problemsIn(map, { strict: true })).toEqual([expect.stringContaining('"hexside: NAME"')]);
  });
});
