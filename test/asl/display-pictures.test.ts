import { asl, boards, terrainChart } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';
import { at, axis, dummy, german, russian, weapon } from './positions.js';

const atlasOf = (sketch) => right(asl.atlas(right(asl.sketch(sketch))));
const hexIn = (atlas, label) => atlas.hexes.find(({ hex }) => hex === label);
const sceneOf = (state, viewer) => right(asl.scene(state.scenario, asl.view(state, viewer)));
const marks = ({ badges }) => badges.map(({ text }) => text);

/** As a share of a whole hex. */
const areaOf = ({ outline }) =>
  outline.reduce((all, { x, y }, i) => all + outline.at(i - 1).x * y - x * outline.at(i - 1).y, 0) / Math.sqrt(27);

describe('the atlas', () => {
  const village = atlasOf({
    terrain: { 'stone-building': 'D4', woods: 'F4', grain: 'H4', gully: 'J4 J5' },
    storeys: { D4: 2 },
    levels: { F4: 2 },
    walls: ['D4-D5'],
    hedges: ['F4-G5'],
    roads: [['B1', 'B2', 'C3']],
  });

  test('it has the terrain, levels and upper storeys', () => {
    expect(hexIn(village, 'D4')).toMatchObject({ terrain: ['open', 'stone-building'], aliases: ['D4h1', 'D4h2'] });
    expect(hexIn(village, 'F4')).toMatchObject({ terrain: ['open', 'woods'], level: 2 });
    expect(hexIn(village, 'A1')).toEqual({ hex: 'A1', column: 0, row: 0, terrain: ['open'], level: 0 });
  });

  test('it has each wall, hedge, road and gully once', () => {
    const written = (links) => links.map(({ kind, from, to }) => `${kind} ${from}-${to}`);
    expect(written(village.hexsides)).toEqual(['wall D4-D5', 'hedge F4-G5']);
    expect(written(village.routes)).toEqual(['gully J4-J5', 'road B1-B2', 'road B2-C3']);
  });

  test('column A lies half a hex below column B, which begins with the half-hex B0', () => {
    expect(village.layout).toEqual({ hexes: 'flat', shifted: 'even' });
    expect(hexIn(village, 'B0')).toMatchObject({ column: 1, row: 0 });
  });

  test('A2.3 a joined half-hex is drawn once, and answers to both names', () => {
    const map = { boards: [{ board: boards.farmland }, { board: boards.town }], terrain: terrainChart };
    const [north, south] = [boards.farmland.id, boards.town.id];
    const atlas = atlasOf({ scenario: { map } });
    expect(hexIn(atlas, `${north}B10`).aliases).toEqual([`${south}B0`]);
    expect(hexIn(atlas, `${south}B0`)).toBeUndefined();
  });

  test('the pieces of a wood become one outline, and a road cuts it in two', () => {
    const { shapes } = hexIn(atlasOf({ terrain: { woods: 'D4 D5' } }), 'D4');
    expect(shapes).toHaveLength(1);
    // Eight tenths as wide as the hex, with an arm to one hexside.
    expect(areaOf(shapes[0])).toBeCloseTo(0.64 + (0.8 * 0.2) / 3, 2);
    expect(hexIn(atlasOf({ terrain: { woods: 'D4' }, roads: [['D3', 'D4', 'D5']] }), 'D4').shapes).toHaveLength(2);
  });

  test('grain that is out of season is not drawn', () => {
    expect(hexIn(village, 'H4').shapes).toHaveLength(1);
    expect(hexIn(atlasOf({ terrain: { grain: 'H4' }, month: 1 }), 'H4')).not.toHaveProperty('shapes');
  });

  describe('of a painted board', () => {
    // A pixel is a fiftieth of the way from the centre of B1 to a corner, and B1's centre is pixel 75, 100.
    const painted = (letterAt) => {
      const rows = Array.from({ length: 200 }, (_, y) =>
        Array.from({ length: 150 }, (_, x) => `1${letterAt(Math.hypot(x - 74.5, y - 99.5))}`).join(' '),
      );
      const board = { origin: 'stand-in', rows: ['.', '. .', 'w', '. .', '.'], artwork: { width: 150, rows } };
      return hexIn(atlasOf({ scenario: { map: { boards: [{ board }], terrain: terrainChart } } }), 'B1').shapes;
    };
    const disc = (radius) => (Math.PI * radius * radius) / 7500;

    test('a staircase of pixels is thinned to a few corners', () => {
      const [wood, ...more] = painted((distance) => (distance < 40 ? 'w' : '.'));
      expect([wood.terrain, more]).toEqual(['woods', []]);
      expect(wood.outline.length).toBeLessThan(25);
      expect(Math.abs(areaOf(wood) - disc(40))).toBeLessThan(0.03);
    });

    test('a wood is cut off at the hexsides, and keeps its clearing', () => {
      const [wood] = painted((distance) => (distance < 20 ? '.' : 'w'));
      expect(Math.abs(areaOf(wood) - (1 - disc(20)))).toBeLessThan(0.03);
    });

    test('a crest that is not at the level of its hex has a shape', () => {
      expect(painted((distance) => (distance < 30 ? '.1' : '.'))).toMatchObject([{ terrain: 'open', level: 1 }]);
    });
  });
});

describe('the scene', () => {
  const { state } = at({
    terrain: { 'stone-building': 'D4', woods: 'M4 Z4' },
    storeys: { D4: 1 },
    units: [
      german('grenadiers-12', '4-6-7', 'D4h1', { cx: true, weapons: [weapon('mg', 'german-lmg', { fired: 'prep' })] }),
      russian('shaken', '4-4-7', 'F4', { broken: true, dm: true }),
      russian('lurker', '6-2-8', 'M4', { concealed: true, weapons: [weapon('maxim', 'russian-mmg')] }),
      dummy('decoy', 'allied', 'M4', { concealed: true }),
      russian('ambusher', '4-5-8', 'Z4', { concealed: true, hidden: true }),
    ],
    weapons: [{ id: 'lost', type: 'russian-lmg', location: 'G4', malfunctioned: true }],
    smoke: [{ location: 'H4', drm: 3 }],
    foxholes: [{ location: 'Z4', squads: 1, hiddenBy: 'allied' }],
  });
  const counter = (viewer, id) => sceneOf(state, viewer).counters.find((each) => each.id === id);

  test('a counter shows its figures, its storey and its markers', () => {
    const squad = counter('axis', 'grenadiers-12');
    expect(squad).toMatchObject({ hex: 'D4h1', designation: 'Gren12', figures: '4-6-7', nation: 'german' });
    expect(marks(squad)).toEqual(['L1', 'CX']);
    expect(counter('axis', 'mg')).toMatchObject({ emblem: 'machine-gun', figures: '3-8', spent: true });
    expect(counter('axis', 'shaken').flipped).toBe(true);
    expect(marks(counter('axis', 'shaken'))).toEqual(['Brk', 'DM']);
    expect(counter('axis', 'lost')).toMatchObject({ side: null, flipped: true });
  });

  test("a leader's rank is shortened as soldiers shorten it", () => {
    const { state } = at({ units: [german('g-lieutenant', '9-1', 'D4'), german('g-sergeant', '8-0', 'D5')] });
    expect(
      sceneOf(state, 'axis')
        .counters.map(({ designation }) => designation)
        .sort(),
    ).toEqual(['Lt', 'Sgt']);
  });

  test('A12 the enemy sees only that there are counters under a "?", and nothing that is hidden', () => {
    const seen = sceneOf(state, 'axis');
    expect(seen.counters.filter(({ hex }) => hex === 'M4').map(({ figures }) => figures)).toEqual(['?', '?']);
    expect(JSON.stringify(seen)).not.toMatch(/lurker|maxim|decoy|Dummy|6-2-8|ambusher|Z4/);
    expect(seen.markers).toEqual([{ kind: 'smoke', hex: 'H4', text: '+3', name: 'Smoke +3' }]);
  });

  test('a side sees what it has concealed and hidden', () => {
    expect([counter('allied', 'lurker').figures, counter('allied', 'decoy').figures]).toEqual(['6-2-8', 'Dummy']);
    expect([marks(counter('allied', 'lurker')), marks(counter('allied', 'ambusher'))]).toEqual([['?'], ['HIP']]);
    expect(sceneOf(state, 'allied').markers).toContainEqual(expect.objectContaining({ kind: 'works', hex: 'Z4' }));
  });

  test('the tracks end with the result, and a building that counts shows who Controls it', () => {
    const count = [{ type: 'buildings', in: [{ hexes: ['D4', 'H4'] }] }];
    const ended = at({
      phase: 'close-combat',
      attacker: 'allied',
      turn: 8,
      terrain: { 'stone-building': 'D4 H4' },
      units: [german('a', '4-6-7', 'D4'), russian('r', '4-4-7', 'D6')],
      scenario: { victory: { conditions: [{ side: 'axis', all: [{ count, atLeast: 2 }] }] } },
    }).passUntil({ outcome: { winner: 'allied' } });
    const { tracks, markers } = sceneOf(ended.state, 'spectator');
    expect(Object.fromEntries(tracks.map(({ name, value }) => [name, value]))).toMatchObject({
      Turn: '8 of 8',
      'Axis goal': '1 of 2',
      Result: 'Allied win',
    });
    expect(markers).toMatchObject([
      { kind: 'control', hex: 'D4', side: 'axis' },
      { kind: 'objective', hex: 'H4' },
    ]);
  });

  test('A2.9 a counter leaves its tray when it is placed, but not in the eyes of the enemy', () => {
    const force = (id, side, type, more) => ({ id, side, units: [{ id: `${id}1`, type }], ...more });
    const forces = [
      force('g', 'axis', 'german-4-6-7', { setUp: [{ hexes: ['D4'] }] }),
      force('r', 'allied', 'russian-4-4-7', { name: 'Relief', entry: { turn: 2, edge: 'east' } }),
    ];
    const placed = at({ scenario: { forces, start: undefined } }).when(axis('place', { unit: 'g1', location: 'D4' }));
    const [own, enemy] = [sceneOf(placed.state, 'axis'), sceneOf(placed.state, 'allied')];
    expect(own.counters).toMatchObject([{ id: 'g1', hex: 'D4' }]);
    expect(own.trays).toMatchObject([{ name: 'Relief: turn 2, east edge', counters: [{ id: 'r1' }] }]);
    expect(enemy.counters).toEqual([]);
    expect(enemy.trays.flatMap(({ counters }) => counters.map(({ id }) => id))).toEqual(['g1', 'r1']);
  });
});

describe('overlays', () => {
  test('A4.11, A4.5 a squad reaches four hexes of Open Ground, and two more at Double Time', () => {
    const { state } = at({ phase: 'movement', units: [german('a', '4-6-7', 'D1')] });
    const { hexes } = right(asl.overlay(state, 'axis', { type: 'reach', units: ['a'] }));
    expect(['D5', 'D7', 'D8'].map((label) => hexes.find(({ hex }) => hex === label))).toEqual([
      { hex: 'D5', tone: 'good', text: '4' },
      { hex: 'D7', tone: 'warning', text: '6' },
      undefined,
    ]);
  });

  test('A10.51 a broken unit is shown the way to its cover, where alone it may stop', () => {
    const units = [german('a', '4-6-7', 'D4', { broken: true, dm: true }), russian('r', '4-4-7', 'D2')];
    const { state } = at({ phase: 'rout', terrain: { woods: 'D7' }, units });
    const { hexes } = right(asl.overlay(state, 'axis', { type: 'reach', units: ['a'] }));
    expect(hexes).toContainEqual({ hex: 'D7', tone: 'good', text: '4' });
    expect(hexes).toContainEqual({ hex: 'D6', tone: 'warning', text: '2' });
  });

  const field = { terrain: { woods: 'D4', grain: 'F4' }, units: [german('a', '4-6-7', 'D2')] };

  test('A6.11 no line may be checked', () => {
    for (const query of [{ from: 'D2', to: 'D6' }, { from: 'D2' }]) {
      expect(asl.overlay(at(field).state, 'axis', { type: 'sight', ...query })).toMatchObject({
        left: { rule: 'A6.11' },
      });
    }
  });

  test('with free sight a line shows what blocks or hinders it', () => {
    const { state } = at(field, { freeSight: true });
    const seen = (from, to?) => right(asl.overlay(state, 'axis', { type: 'sight', from, ...(to && { to }) }));
    expect(seen('D2', 'D6').lines).toEqual([{ hexes: ['D2', 'D6'], tone: 'bad' }]);
    expect(seen('D2', 'D6').hexes[0]).toEqual({ hex: 'D4', tone: 'bad' });
    expect(seen('F2', 'F6').hexes[0]).toEqual({ hex: 'F4', tone: 'warning', text: '+1' });
    const all = seen('D2').hexes.map(({ hex }) => hex);
    expect([all.includes('D4'), all.includes('D5')]).toEqual([true, false]);
  });
});

test('A12.11 a decision names a concealed unit by the alias of its owner’s face, and by the id of the enemy’s', () => {
  const units = [
    german('a', '4-6-7', 'D4', { concealed: true }),
    german('b', '4-6-7', 'B2'),
    russian('p', '4-4-7', 'H8', { broken: true }),
  ];
  const { state } = at({ phase: 'movement', terrain: { woods: 'D4' }, units }).when(axis('double-time', { unit: 'a' }));
  const [handle] = asl.pending(state)[0].units;
  const names = (viewer) => sceneOf(state, viewer).counters.map(({ id, alias }) => [id, alias]);
  expect(handle).toMatch(/^\?/);
  expect(new Map(names('axis'))).toEqual(
    new Map([
      ['a', handle],
      ['b', undefined],
      ['p', undefined],
    ]),
  );
  expect(new Map(names('allied'))).toEqual(
    new Map([
      [handle, undefined],
      ['b', undefined],
      ['p', undefined],
    ]),
  );
});
