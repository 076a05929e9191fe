import { right } from 'fp-ts/lib/Either.js';
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import { drawView, painter } from 'hexcounter/svg';
import { describe, expect, test } from 'vitest';
import { EMBLEMS } from '../../src/core/display/picture.js';
import { TERRAINS } from '../../src/games/asl/map/chart.js';
import { HEXSIDES, NATIONS, ROUTES, TERRAIN } from '../../src/tools/svg/palette.js';
import { elementsOf, having, valuesOf, wordsOf } from '../support/svg.js';

const GAMES = Object.entries({ barbarossa, assault, asl, doomsday });

/** Three hexes in a column, whose centres are at x 50 and y 43.3, 129.9 and 216.5. */
const column = (first = {}, more = {}) => ({
  title: 'Column',
  layout: { hexes: 'flat', shifted: 'odd' } as const,
  hexes: ['A', 'B', 'C'].map((hex, row) => ({ hex, column: 0, row, terrain: ['clear'], ...(row === 0 && first) })),
  hexsides: [],
  routes: [],
  ...more,
});
const face = (more = {}) => ({
  id: 'IX',
  side: 'axis',
  name: 'IX Corps',
  designation: 'IX',
  emblem: 'infantry' as const,
  figures: '7-5',
  badges: [],
  hex: 'A',
  ...more,
});
const scene = (counters, markers = []) => ({ tracks: [], counters, markers, trays: [] });
const gameOf = (atlas, shown) => ({ ...barbarossa, atlas: () => right(atlas), scene: () => right(shown) });
const draw = (atlas, shown, options?) => drawView(gameOf(atlas, shown), null, null, options);

const drawsEveryPart = (_, game) => {
  const scenarios = Object.values(game.scenarios);

  test('its first scenario is a document with every hex, counter and track, and all that it refers to', () => {
    const [scenario] = scenarios;
    const view = game.view(game.setup(scenario, { seed: '1' }).right, 'spectator');
    const [atlas, { counters, trays, tracks }] = [game.atlas(scenario).right, game.scene(scenario, view).right];
    const svg = drawView(game, scenario, view)['right'];
    const words = new Set(wordsOf(svg));
    const printed = [atlas.title, ...atlas.hexes.map(({ hex }) => hex), ...tracks.map(({ name }) => name)];
    expect(printed.filter((each) => !words.has(each))).toEqual([]);
    const faces = [...counters, ...trays.flatMap((tray) => tray.counters)];
    expect(valuesOf(svg, 'data-unit').sort()).toEqual(faces.map(({ id }) => id).sort());
    const referred = [...svg.matchAll(/url\(#(.*?)\)/g)].map(([, id]) => id);
    expect(valuesOf(svg, 'id')).toEqual(expect.arrayContaining(referred));
    expect(svg).not.toMatch(/NaN|undefined|data-problem|<filter|style|class=/);
  });

  test('every terrain, hexside, route and side has a look of its own', () => {
    const atlases = scenarios.map((scenario) => game.atlas(scenario).right);
    for (const [palette, names] of [
      [
        TERRAIN,
        atlases.flatMap(({ hexes }) => hexes.flatMap(({ terrain }) => terrain)).concat(game === asl ? TERRAINS : []),
      ],
      [HEXSIDES, atlases.flatMap(({ hexsides }) => hexsides.map(({ kind }) => kind))],
      [ROUTES, atlases.flatMap(({ routes }) => routes.map(({ kind }) => kind))],
      [NATIONS, game.sides],
    ]) {
      const used = [...new Set<string>(names)];
      expect(used.filter((name) => !(name in palette))).toEqual([]);
      expect(new Set(used.map((name) => JSON.stringify(palette[name]))).size).toBe(used.length);
    }
  });
};
describe.each(GAMES)('%s', drawsEveryPart);

describe('the board', () => {
  test('the largest map has one path for each terrain, and few elements besides its words', () => {
    const board = painter(doomsday.atlas(doomsday.scenarios.campaign)['right']).board();
    const terrains = valuesOf(board, 'data-terrain');
    expect(terrains).toEqual([...new Set(terrains)]);
    expect(elementsOf(board).filter(({ name }) => name !== 'text').length).toBeLessThan(1000);
  });

  test('a wall lies on the hexside, and a road runs from centre to centre', () => {
    const links = { hexsides: [{ kind: 'wall', from: 'A', to: 'B' }], routes: [{ kind: 'road', from: 'B', to: 'C' }] };
    expect(valuesOf(painter(column({}, links)).board(), 'd')).toEqual(
      expect.arrayContaining(['M75 86.6 25 86.6', 'M50 129.9L50 173.2L50 216.5']),
    );
  });

  test('hexes of road are joined by a road, and a bridge has water under it', () => {
    const hexes = ['road', 'bridge', 'clear'].map((terrain, row) => ({
      hex: `${row}`,
      column: 0,
      row,
      terrain: [terrain],
    }));
    const board = painter(column({}, { hexes })).board();
    expect(valuesOf(board, 'd')).toContain('M50 43.3L50 86.6L50 129.9');
    expect(valuesOf(board, 'data-terrain')).toContain('river');
  });

  test('a terrain with an outline is drawn as that outline, and not over its hex', () => {
    const outline = [
      { x: 0, y: 0 },
      { x: 0.5, y: 0 },
      { x: 0, y: 0.5 },
    ];
    const board = painter(column({ terrain: ['open', 'woods'], shapes: [{ terrain: 'woods', outline }] })).board();
    const woods = having(board, 'data-terrain').filter(({ attributes }) => attributes['data-terrain'] === 'woods');
    expect(woods.flatMap(({ children }) => children.map((child) => child['attributes'].d))).toEqual(
      Array(3).fill('M50 43.3 75 43.3 50 68.3Z'),
    );
    expect(woods).toHaveLength(1);
  });

  test.each([
    ['all', ['A', 'B', 'C', 'Minsk']],
    ['hexes', ['A', 'B', 'C']],
    ['places', ['Minsk']],
    ['none', []],
  ] as const)('labels: %s', (labels, words) => {
    expect(wordsOf(painter(column({ name: 'Minsk' }), { labels }).board())).toEqual(words);
  });

  test('an unknown terrain has a steady look, which a theme can change', () => {
    const fillOf = (name, theme?) =>
      having(painter(column({ terrain: [name] }), { theme }).board(), 'data-terrain').at(-1).attributes.fill;
    expect(fillOf('constructor')).toMatch(/^hsl\(/);
    expect(fillOf('lava')).toBe(fillOf('lava', { terrain: { lava: { fill: undefined } } }));
    expect(fillOf('lava')).not.toBe(fillOf('tundra'));
    expect(fillOf('lava', { terrain: { lava: { fill: 'crimson' } } })).toBe('crimson');
    expect(fillOf('forest', { terrain: { forest: { fill: '#123' } } })).toBe('#123');
  });

  test('pictures on one page share the id of a pattern only if they share the pattern', () => {
    const idOf = (more, theme?) => valuesOf(painter(column({ terrain: ['forest'] }, more), { theme }).defs, 'id')[0];
    const pointy = { layout: { hexes: 'pointy', shifted: 'odd' } };
    expect(new Set([idOf({}), idOf({}), idOf(pointy), idOf({}, { terrain: { forest: { ink: 'red' } } })]).size).toBe(3);
  });

  test('the radius scales the layers and the pixels alike', () => {
    const { pixels, board } = painter(column(), { radius: 100 / 3 });
    expect(pixels.width).toBeCloseTo(200 / 3);
    expect(Number(/scale\((.*?)\)/.exec(board())[1])).toBeCloseTo(2 / 3, 9);
  });
});

describe('counters and overlays', () => {
  const paint = painter(column({ aliases: ['A up'] }));

  test('a stack, with those upstairs, is fanned about its centre from the bottom up, and counted', () => {
    const svg = paint.scene(
      scene([face({ id: 'a' }), face({ id: 'b', hex: 'A up' }), face({ id: 'c' }), face({ hex: 'Z' })]),
    );
    expect(having(svg, 'data-unit').map(({ attributes }) => [attributes['data-unit'], attributes.transform])).toEqual([
      ['a', 'translate(56 49.3)'],
      ['b', 'translate(50 43.3)'],
      ['c', 'translate(44 37.3)'],
    ]);
    expect(valuesOf(svg, 'data-depth')).toEqual(['3']);
  });

  test('every emblem has its own picture', () => {
    expect(new Set(EMBLEMS.map((emblem) => paint.face(face({ emblem })))).size).toBe(EMBLEMS.length);
  });

  test('a counter shows its state, and its title names every badge', () => {
    const badges = ['pinned', 'exhausted', 'desperate', 'berserk'].map((name) => ({ text: name[0], name }));
    const svg = paint.face(face({ size: 'XXX', flipped: true, spent: true, facing: 90, badges }));
    expect(wordsOf(svg)).toEqual(['XXX', 'IX', '7-5', 'p', 'e', '+2']);
    expect(wordsOf(svg, 'title')).toEqual(['IX Corps, 7-5, flipped, spent, pinned, exhausted, desperate, berserk']);
    for (const mark of ['data-flipped', 'data-spent', 'data-facing']) {
      expect([having(svg, mark).length, having(paint.face(face()), mark).length]).toEqual([1, 0]);
    }
  });

  test('picked and concerned counters are told apart, and picked comes first', () => {
    const shown = (emphasis) => paint.scene(scene([face()]), emphasis);
    expect(new Set([{}, { picked: ['IX'] }, { concerned: ['IX'] }].map(shown)).size).toBe(3);
    expect(shown({ picked: ['IX'], concerned: ['IX'] })).toBe(shown({ picked: ['IX'] }));
  });

  test('a counter that is concerned under its alias is ringed as under its id', () => {
    const shown = (emphasis) => paint.scene(scene([face({ alias: '?4' })]), emphasis);
    expect(shown({ concerned: ['?4'] })).toBe(shown({ concerned: ['IX'] }));
    expect(shown({ concerned: ['?4'] })).not.toBe(shown({}));
    expect(shown({ picked: ['IX'], concerned: ['?4'] })).toBe(shown({ picked: ['IX'] }));
  });

  test('an overlay shades a hex once, however often it is named, with its words and lines', () => {
    const svg = paint.overlay({
      type: 'reach',
      hexes: ['A', 'A up', 'nowhere'].map((hex) => ({ hex, tone: 'good', text: '2' })),
      lines: [{ hexes: ['A', 'C'], tone: 'bad' }],
    });
    expect(valuesOf(svg, 'd').slice(0, 2)).toEqual([
      'M25 0 75 0 100 43.3 75 86.6 25 86.6 0 43.3Z',
      'M50 43.3 50 216.5',
    ]);
    expect([valuesOf(svg, 'data-tone'), wordsOf(svg)]).toEqual([['good', 'bad'], ['2']]);
  });

  test('a highlight frames its hex, in a layer and in a whole picture', () => {
    const frame = 'M26.5 89.2 73.5 89.2 97 129.9 73.5 170.6 26.5 170.6 3 129.9Z';
    expect(valuesOf(paint.highlight(['B', 'nowhere']), 'd')).toEqual([frame, frame]);
    expect(valuesOf(draw(column(), scene([]), { highlight: ['B'] })['right'], 'd')).toContain(frame);
  });

  test("a scene's own atlas replaces the scenario's", () => {
    const svg = draw(column(), { ...scene([]), atlas: column({}, { title: 'Next battle' }) })['right'];
    expect(wordsOf(svg, 'title')).toEqual(['Next battle']);
  });
});

describe("users' names stay text", () => {
  const pictureOf = (name) => {
    const links = [{ kind: name, from: name, to: 'B' }];
    const badge = { text: name, name };
    const counter = face({
      id: name,
      hex: name,
      name,
      side: name,
      designation: name,
      size: name,
      figures: name,
      badges: [badge],
    });
    return draw(
      column({ hex: name, name, terrain: [name] }, { title: name, hexsides: links, routes: links }),
      {
        tracks: [{ name, value: name }],
        counters: [counter],
        markers: [{ ...badge, hex: name, kind: 'objective', side: name }],
        trays: [{ name, counters: [counter] }],
      },
      {
        theme: { font: name, terrain: { [name]: { motif: 'dots' } } },
        overlays: [{ type: 'reach', hexes: [{ hex: name, tone: 'good', text: name }], lines: [] }],
      },
    )['right'];
  };
  const outlineOf = (svg) => elementsOf(svg).map(({ name, attributes }) => `${name} ${Object.keys(attributes)}`);

  test.each(
    [
      ['</text><script>alert(1)</script>'],
      [`" onload="x' y='`],
      ['&amp; & ]]> <!-- <?x'],
      ['a) url(elsewhere'],
      ['__proto__'],
      ['tab\tand\r\nline'],
      ['東部 😀 Köln'],
      ['a\u0000\u0008\u001bb\uffff', 'a\ufffd\ufffd\ufffdb\ufffd'],
      ['\udc00 \ud83d', '\ufffd \ufffd'],
      ['😀'.repeat(500)],
    ].map(([name, read = name], i) => [i, name, read] as const),
  )('name %d', (_, name, read) => {
    const svg = pictureOf(name);
    expect(outlineOf(svg)).toEqual(outlineOf(pictureOf('plain')));
    expect(valuesOf(svg, 'data-unit')).toEqual([read, read]);
    expect(wordsOf(svg, 'title')[0]).toBe(read);
    expect(valuesOf(svg, 'id').join()).toMatch(/^[a-z\d-]+$/);
  });
});

describe('bad arguments', () => {
  test.each([
    [{ radius: NaN }, 'options.radius', 'expected a number from 1 to 1000, found NaN'],
    [{ label: 'all' }, 'options.label', 'did you mean "labels"?'],
    [{ theme: { paper: 'url(a.svg#b)' } }, 'options.theme.paper', 'expected a colour'],
    [
      { theme: { terrain: { forest: { motif: 'tres' } } } },
      'options.theme.terrain.forest.motif',
      'did you mean "trees"?',
    ],
    [null, 'options', 'expected an object'],
  ])('%j is a problem at %s', (options: object, path, message) => {
    const problems = [{ code: 'malformed', path, message: expect.stringContaining(message) }];
    expect(draw(column(), scene([]), options)['left']).toEqual(problems);
    expect(painter(column(), options).problems).toEqual(problems);
    expect(painter(column(), options).board()).toBe(painter(column()).board());
  });

  test('a bad game, scenario, view or overlay is a problem', () => {
    const { teaching } = barbarossa.scenarios;
    expect(drawView(null, teaching, null)['left']).toMatchObject([{ path: 'game' }]);
    expect(drawView(barbarossa, null, null)._tag).toBe('Left');
    expect(drawView(barbarossa, teaching, null)['left']).toMatchObject([{ path: 'view' }]);
    expect(draw(column(), scene([]), { overlays: [{ type: 'zoc', of: 'axis' }] })['left'][0].path).toBe(
      'options.overlays[0].hexes',
    );
  });

  test('a layer says what is wrong with its argument', () => {
    const paint = painter(null);
    expect(paint.problems).toMatchObject([{ path: 'atlas' }]);
    const layers = [
      paint.board(),
      paint.scene(scene([face({ id: 7 })])),
      paint.overlay(null),
      paint.highlight(null),
      paint.face(null),
    ];
    expect(valuesOf(layers.join(''), 'data-problem').map((words) => words.split(':')[0])).toEqual([
      'scene.counters[0].id',
      'overlay',
      'hexes',
      'face',
    ]);
  });
});
