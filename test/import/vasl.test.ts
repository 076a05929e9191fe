import { join } from 'node:path';
import fc from 'fast-check';
import { gzipSync, strFromU8, strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { checkMap, hindranceOf } from '../../src/games/asl/map/index.js';
import { readVaslBoard } from '../../src/import/vasl/board.js';
import { readVaslMap } from '../../src/import/vasl/map.js';
import { expectComplaint, hexcounter, scratch } from '../cli/support.js';
import { right, settings } from '../support/play.js';
import { Canvas, CODE, javaStream, played, viewOf } from './vasl-support.js';

const faults = (read) => read.left.map(({ file, path, message }) => [file, path, message].filter(Boolean).join(': '));

describe('a board', () => {
  test('a hex has the terrain that is drawn in it, wherever its centre dot lies', () => {
    const canvas = new Canvas().line('B1', 30, CODE.woods).line('B1', 8, CODE.open);
    canvas.line('D1', 30, CODE.woods).line('D1', 12, CODE.wooden);
    const [x, y] = canvas.centre('F1');
    canvas.line([[x - 14, y]], 7, CODE.shellholes).line([[x + 14, y]], 7, CODE.shellholes);
    canvas.line('B3', 38, CODE.woods).line('H3', 30, CODE.open, 2).line('H3', 20, CODE.orchard);
    const { at, unmodelled } = played(canvas);
    expect(['7B1', '7D1', '7F1', '7B3', '7B2', '7H3'].map((hex) => at(hex).terrain.join('+'))).toEqual(
      'woods woods+wooden-building shellholes woods open orchard'.split(' '),
    );
    expect([at('7H3').level, at('7H2').level, unmodelled]).toEqual([2, 0, []]);
  });

  test('buildings join only where they cross a hexside, with their storeys, stairwells and rowhouse bars', () => {
    const canvas = new Canvas().line('B1 B2', 14, CODE.stone2).line('B3', 14, CODE.stone).line('H1', 14, CODE.stone);
    canvas.line('E1 E2 E3', 14, CODE.wooden).hexside('E2', 'E3', CODE.rowhouse, 0.6).stairs.add('B2');
    const inside =
      '<buildingTypes><buildingType hexName="h1" buildingTypeName="wooden building, 1 level"/></buildingTypes>';
    const { at, step } = played(canvas, { inside });
    expect(['7B1', '7B2', '7B3', '7E3'].map((hex) => at(hex).building)).toEqual(['7B1', '7B1', '7B3', '7E1']);
    expect(['7B1h2', '7B1h3', '7B3h1'].map((label) => at(label) !== undefined)).toEqual([true, false, false]);
    expect([step('7B2', '7B2h1') !== undefined, step('7B1', '7B1h1') !== undefined]).toEqual([true, false]);
    expect([step('7E1', '7E2').rowhouse, step('7E2', '7E3').rowhouse]).toEqual([false, true]);
    expect(at('7H1h1').terrain).toEqual(['wooden-building']);
  });

  test('walls and hedges lie on their own hexsides, and not on those that they end at', () => {
    const { board } = played(new Canvas().hexside('C2', 'C3', CODE.wall).hexside('C3', 'D2', CODE.hedge));
    expect([board.walls, board.hedges]).toEqual([['C2-C3'], ['C3-D2']]);
  });

  test('A2.6 a road leads off the board only where it is drawn to', () => {
    const canvas = new Canvas().line('C1 D1 E1 F1 G1', 6, CODE.road).line('A3 B3 C3', 6, CODE.road);
    canvas.line(['E1', [225, 0]], 6, CODE.road).line(['G4', [337.5, 258]], 6, CODE.road);
    const { map, step } = played(canvas);
    expect(map.places.filter((place) => place.roadOffMap).map(({ label }) => label)).toEqual(['7A3', '7E1', '7G4']);
    const pairs = ['C1 D1', 'D1 E1', 'E1 F1', 'F1 G1', 'B3 C3', 'C1 C2', 'C1 D0'].map((pair) => pair.split(' '));
    expect(pairs.map(([from, to]) => step(`7${from}`, `7${to}`).road)).toEqual([
      true,
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  test('A6.3 a gully is a level down, and runs only where it is drawn', () => {
    const { at, sight } = played(new Canvas().line('C1 C2 C3', 9, CODE.gully, -1).line('D2', 9, CODE.gully, -1));
    expect([at('7C2').level, sight('7C1', '7C3').blocked, sight('7C2', '7D2').blocked.rule]).toEqual([
      -1,
      null,
      'A6.8',
    ]);
  });

  test('A6.1 the corners of pixels do not block a thread that passes outside their centres', () => {
    const past = (overlap) => {
      const canvas = new Canvas();
      const [[ax, ay], [bx, by]] = [canvas.centre('B3'), canvas.centre('F1')];
      const isAbove = (x, y) => y < ay + ((x - ax) * (by - ay)) / (bx - ax) + overlap;
      return played(canvas.where((x, y) => x > 140 && x < 200 && isAbove(x, y), CODE.woods)).sight('7B3', '7F1')
        .blocked;
    };
    expect([past(-0.1), past(1.2)?.rule]).toEqual([null, 'A6.2']);
  });

  test('A6.7 a thread between two painted rows of grain is hindered', () => {
    const canvas = new Canvas();
    const [x, y] = canvas.centre('E2');
    canvas.where((px, py) => Math.hypot(px - x, py - y) < 25 && Math.abs(py - y) > 1.5, CODE.grain);
    expect(hindranceOf(played(canvas).sight('7C2', '7G2'))).toBe(1);
  });

  test('terrain that is not modelled is reported by name and hex', () => {
    const canvas = new Canvas().line('B1 B2', 15, CODE.water).line('H1', 15, 250).hexside('E1', 'E2', CODE.bocage);
    canvas.line('F3 G3 H2', 9, CODE.gully, -1).line('G3', 14, CODE.bridge, 0).line('G2 G3 G4', 6, CODE.road, 0);
    const { unmodelled, at, step } = played(canvas, { inside: '<slopes><slope hex="D3" hexsides="1"/></slopes>' });
    expect(unmodelled.map(({ terrain, hexes, readAs }) => `${terrain}: ${hexes.join(' ')}: ${readAs}`)).toEqual([
      'Water: 7B1 7B2: open',
      'Bocage: 7E1 7E2: hedge',
      'Single Hex Stone Bridge: 7G3: road',
      'Terrain code 250: 7H1: open',
      'Slope: 7D3: open',
    ]);
    expect([at('7G3').level, step('7G2', '7G3').road, step('7E1', '7E2').hexside]).toEqual([0, true, 'hedge']);
  });

  test.each([
    [5, 3, 3],
    [6, 9, 0.5],
  ])('%i by %i hexes at %d times the size', (columns, rows, scale) => {
    const { map, at } = played(new Canvas(columns, rows, scale).line('C2', 25 * scale, CODE.woods));
    expect(map.places.filter(({ terrain }) => terrain[0] === 'woods')).toEqual([at('7C2')]);
    expect(map.places).toHaveLength(columns * rows + (columns >> 1));
  });
});

const small = new Canvas(5, 2, 0.25).line('C1', 7, CODE.woods).line('B1', 4, CODE.stone);
const files = small.files();
const xml = strFromU8(files['BoardMetadata.xml']);
const withXml = (text) => ({ ...files, 'BoardMetadata.xml': text });
const withData = (payload) => ({ ...files, LOSData: gzipSync(javaStream(payload)) });

describe('files', () => {
  test.each([
    ['unpacked', files],
    ['zipped again inside a folder', zipSync({ bd07: files, '__MACOSX/bd07/._LOSData': strToU8('x') })],
    ['in small letters', { 'a\\boardmetadata.xml': xml, 'a\\losdata': files.LOSData }],
    ['with the gzip unpacked, in short blocks', { ...files, LOSData: javaStream(small.payload(), 200) }],
    ['with metadata in UTF-16', withXml(Buffer.from(`\uFEFF${xml.replace('\n', '\r\n')}`, 'utf16le'))],
    ['with stray spaces and full-width digits', withXml(xml.replace('"07"', '" ０７ "').replace('"5"', '"５ "'))],
  ])('%s, a board is the same', (_, contents) => {
    expect(right(readVaslBoard('b', contents))).toEqual(right(readVaslBoard('b', small.archive())));
  });

  const building = (hex, type) => xml.replace('</', `<buildingType hexName="${hex}" buildingTypeName="${type}"/></`);
  const patched = (at, ...bytes) => withData(small.payload().fill(Buffer.from(bytes), at, at + bytes.length));
  test.each([
    [strToU8('hello'), 'b: it is not a zip archive'],
    ['hello', 'b: expected the bytes'],
    [null, 'b: expected the bytes'],
    [{ LOSData: files.LOSData }, 'b: it has no BoardMetadata.xml'],
    [{ ...files, 'x/LOSData': files.LOSData }, 'b: it holds several boards'],
    [{ ...files, LOSData: files.LOSData.subarray(0, 40) }, 'b/LOSData: its gzip data is damaged'],
    [withData(small.payload().subarray(0, 900)), 'b/LOSData: its 900 bytes do not make 5 by 2 hexes'],
    [patched(0, 0, 1), 'b/LOSData: it has 65541 by 2 hexes'],
    [patched(8, 127), 'bytes do not make'],
    [patched(16, 99), 'b/LOSData: pixel 0, 0: its level is 99'],
    [withXml(xml.replace('"5"', '"33"')), 'b/BoardMetadata.xml: it gives 33 by 2 hexes, and LOSData has 5 by 2'],
    [withXml(xml.replace('"5"', '"five"')), 'b/BoardMetadata.xml: width: "five" is not a number'],
    [withXml(xml.replace('name=', 'altHexGrain="TRUE" name=')), 'alternate hex grain'],
    [withXml(xml.replace('name=', 'A1CenterX="-901" name=')), 'do not fit 56 by 32 pixels'],
    [withXml(building('B1', 'Stone Bilding')), 'did you mean "Stone Building"?'],
    [withXml(building('Z9', 'Stone Building')), 'there is no hex "Z9"'],
  ])('bad input %#', (contents, message) => {
    expect(faults(readVaslBoard('b', contents))).toEqual([expect.stringContaining(message)]);
  });

  test('the faults of both files are reported at once', () => {
    const read = readVaslBoard('b', { 'BoardMetadata.xml': '<map/>', LOSData: strToU8('x') });
    expect(read.left.map(({ file }) => file)).toEqual(['b/BoardMetadata.xml', 'b/LOSData']);
  });

  test('a mutated board gives problems or a sound board, and never throws', () => {
    const layers = [
      [small.archive(), (bytes) => bytes],
      [files['BoardMetadata.xml'], withXml],
      [javaStream(small.payload()), (bytes) => ({ ...files, LOSData: bytes })],
      [small.payload(), withData],
      [small.payload(), (bytes) => withData(bytes.map((byte, i) => (i >= 16 && i % 2 === 0 ? byte % 3 : byte)))],
    ];
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255), fc.nat(200)), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.constantFrom(...layers), edits, ([clean, wrap], changes) => {
      const bytes = Uint8Array.from(clean);
      for (const [at, byte, run] of changes)
        bytes.fill(byte, at % bytes.length, (at % bytes.length) + 1 + (run % 2) * run);
      const read = readVaslMap([{ file: 'b', contents: wrap(bytes) }]);
      if (read.left) expect(read.left[0].file).toMatch(/^b/);
      else expect(checkMap(read.right.map)).toEqual([]);
    });
    fc.assert(property, settings(150));
  });
});

const [north, south] = [
  new Canvas().line('B1', 20, CODE.water).line('H1', 20, CODE.water).line('F4', 20, CODE.woods).archive({ name: '08' }),
  new Canvas().line('B1', 20, CODE.stone).archive({ name: '09' }),
];

describe('a map', () => {
  test('A2.1 A2.3 boards are joined, turned and cropped, and only hexes in play are reported', () => {
    const { map, unmodelled } = right(
      readVaslMap([
        { file: 'n', contents: north, crop: { columns: ['C', 'I'] } },
        { file: 's', contents: south, turned: true },
      ]),
    );
    const { at, range } = viewOf(map);
    expect([at('9D4'), at('8B1'), at('9D4').terrain, range('8H1', '9B1')]).toEqual([
      at('8F4'),
      undefined,
      ['woods'],
      6,
    ]);
    expect(unmodelled).toEqual([{ file: 'n', terrain: 'Water', hexes: ['8H1'], readAs: 'open' }]);
  });

  test('a fault in the layout names its file, and one board may be used twice under two ids', () => {
    const twice = (more) =>
      readVaslMap([
        { file: 'n', contents: north },
        { file: 'again', contents: north, ...more },
      ]);
    expect(faults(twice({}))).toEqual(['again: id: "8" is given twice']);
    expect(faults(twice({ id: '8b', crop: { columns: ['A', 'Z'] } }))[0]).toContain(
      'again: crop.columns[1]: there is no',
    );
    expect(viewOf(right(twice({ id: '8b' })).map).range('8B1', '8bB1')).toBe(4);
    for (const bad of [undefined, [], [null]]) expect(faults(readVaslMap(bad))[0]).toContain('expected a list');
  });
});

describe('hexcounter import', () => {
  const { folder, file } = scratch();
  const [one, two] = [file('bd08', north), file('bd09', south)];

  test('prints a board, and notes what is not modelled', async () => {
    const { status, out, err } = await hexcounter('import', one);
    expect([status, JSON.parse(out)]).toEqual([0, right(readVaslBoard('', north)).board]);
    expect(err).toBe(`hexcounter: note: ${one}: Water is not modelled, and has no effect: 8B1 8H1`);
  });

  test('reads a folder', async () => {
    for (const [name, bytes] of Object.entries(files)) file(name, bytes);
    expect(JSON.parse((await hexcounter('import', folder, '--map')).out).boards[0].board.id).toBe('7');
  });

  test('prints a map of several', async () => {
    const options = '--turn bd09 --at bd09=1,0 --crop bd08=c-i --crop bd08=1-3 --id bd08=x'.split(' ');
    const { boards } = JSON.parse((await hexcounter('import', one, two, ...options)).out);
    expect(boards).toMatchObject([
      { board: { id: 'x' }, crop: { columns: ['C', 'I'], rows: [1, 3] } },
      { board: { id: '9' }, turned: true, across: 1, down: 0 },
    ]);
  });

  test.each([
    [['--turn', 'bd10'], '"bd10" is not one of the boards'],
    [['--crop', 'bd08'], '--crop is written like'],
    [['--at', 'bd08=east'], '--at is written like'],
    [['--legend', 'x'], '--legend is for a Tiled map'],
    [[join(folder, 'missing')], 'there is no such file'],
  ])('complains of %j', async (args, message) => {
    expectComplaint(await hexcounter('import', one, ...args), message);
  });
});
