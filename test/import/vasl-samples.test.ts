// The real boards 1, 2, 3 and 5, against the rulebook's examples that are set on them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { asl, componentsFor, terrainChart } from 'hexcounter/asl';
import { aslBot } from 'hexcounter/bots';
import { beforeAll, describe, expect, test } from 'vitest';
import { hindranceOf } from '../../src/games/asl/map/index.js';
import { readVaslBoard } from '../../src/import/vasl/board.js';
import { playMatch } from '../../src/tools/match.js';
import { randomFrom, right } from '../support/play.js';
import { viewOf } from './vasl-support.js';

const samples = process.env.HEXCOUNTER_SAMPLES;

const squads = (id, count, type) => Array.from({ length: count }, (_, i) => ({ id: `${id}${i}`, type }));
const scenarioOn = (map) => ({
  game: 'asl',
  format: 1,
  title: 'Down from the hill',
  origin: 'stand-in',
  components: componentsFor('german', 'russian'),
  map,
  turns: 4,
  movesFirst: 'allied',
  sides: { axis: { name: 'German', elr: 3 }, allied: { name: 'Russian', elr: 3 } },
  forces: [
    {
      id: 'garrison',
      side: 'axis',
      units: [{ id: 'gl', type: 'german-8-1' }, ...squads('g', 2, 'german-4-6-7')],
      weapons: [{ id: 'lmg', type: 'german-lmg' }],
      setUp: [{ boards: ['1'], columns: ['K', 'P'], rows: [6, 9] }],
    },
    {
      id: 'company',
      side: 'allied',
      units: [{ id: 'rl', type: 'russian-8-0' }, ...squads('r', 4, 'russian-4-4-7')],
      setUp: [{ boards: ['2'], columns: ['J', 'P'], rows: [2, 4] }],
    },
  ],
  victory: {
    conditions: [
      { side: 'allied', all: [{ count: [{ type: 'buildings', in: [{ hexes: ['1M9', '1L7'] }] }], atLeast: 1 }] },
    ],
  },
});

describe.skipIf(!samples)('real VASL boards, from HEXCOUNTER_SAMPLES', () => {
  const read = {};
  const mapWith = (...boards) => ({
    boards: boards.map(([id, lie]) => ({ board: read[id].board, ...lie })),
    terrain: terrainChart,
  });
  let four, at, sight, step, map;
  beforeAll(() => {
    for (const id of [1, 2, 3, 5]) {
      read[id] = right(readVaslBoard(`bd0${id}`, readFileSync(join(samples, 'vasl', `bd0${id}`))));
    }
    four = mapWith([1], [2], [3], [5]);
    ({ at, sight, step, map } = viewOf(four));
  }, 120_000);
  const rule = (from, to, aim = undefined) => sight(from, to, aim).blocked?.rule ?? 'clear';
  const isOpen = (from, to, aim = undefined) => rule(from, to, aim) === 'clear' && !sight(from, to, aim).screened;

  test.each([
    ['1B1', { terrain: ['open'], level: 0, road: false }],
    ['1C9', { terrain: ['woods'] }],
    ['1C7', { terrain: ['wooden-building'] }],
    ['1J2', { terrain: ['stone-building'] }],
    ['1Y10', { terrain: ['open'], road: true }],
    ['1Z8', { terrain: ['open'], road: true }],
    ['2E8', { terrain: ['open'], level: 1 }],
    ['2I9', { terrain: ['woods', 'wooden-building'] }],
    ['2U6', { terrain: ['shellholes'] }],
    ['2M4', { terrain: ['woods'], level: 2 }],
    ['3K9', { terrain: ['grain'] }],
    ['5Y3', { terrain: ['gully'], level: -1 }],
    ['5I4', { terrain: ['woods'], road: true }],
  ])('%s is %j', (hex, expected) => {
    expect(at(hex)).toMatchObject(expected);
  });

  test('cliffs and bridges are reported, and nothing else', () => {
    expect([1, 2, 3, 5].map((id) => read[id].unmodelled.map(({ terrain }) => terrain))).toEqual([
      [],
      ['Cliff'],
      ['Cliff'],
      ['Single Hex Stone Bridge'],
    ]);
    expect(read[5].unmodelled[0].hexes).toEqual(['5Y8', '5Z9', '5EE2']);
  });

  test('A2.2-1 A2.4-1 1E4 has an upper storey, and the woods and building of 2I9 both count', () => {
    expect([at('1E4h1').level, at('2I9').mf, at('2I9').tem]).toEqual([1, 4, 3]);
  });

  test('A2.6-1 A2.6-2 a road leaves by 2Y1 and not by W1, and X0 can be Bypassed along W1', () => {
    const alone = viewOf(mapWith([2]));
    expect([alone.at('2Y1').roadOffMap, alone.at('2W1').roadOffMap]).toEqual([true, false]);
    expect(alone.map.bypass(alone.at('2X0'), 4)).toBe('open');
  });

  test('A2.3 roads meet across the joins', () => {
    const joins = ['1I10 2I1', '1Q10 2Q1', '1Y10 2Y1', '2I10 3I1', '3Q10 5Q1'];
    expect(joins.filter((pair) => !step(...pair.split(' ')).road)).toEqual([]);
  });

  test('A4.132-1 A4.132-3 who sees the road in 5I4 without crossing its woods', () => {
    const firers = ['5G2', '5J3', '5K3', '5L2', '5I5', '5J4', '5H4', '5I3'];
    expect(firers.filter((hex) => isOpen(hex, '5I4'))).toEqual(['5G2', '5J3', '5K3', '5L2']);
    expect(firers.slice(4).filter((hex) => isOpen(hex, '5I4', { road: 5 }))).toEqual(['5H4', '5I3']);
  });

  test('A4.132-4 only I8 cannot see the road into the building in 5I9', () => {
    const neighbours = ['5I8', '5J8', '5J9', '5I10', '5H9', '5H8'];
    expect(step('5I10', '5I9').road).toBe(true);
    expect(neighbours.filter((hex) => !isOpen(hex, '5I9', { road: 3 }))).toEqual(['5I8']);
  });

  test('A4.133-1 3W4 is uphill from V3, W3 and X3 only', () => {
    const uphill = ['3V3', '3W3', '3X3', '3V4', '3W5', '3X4'].filter((hex) => step(hex, '3W4').climb === 1);
    expect([at('3W4').mf, uphill]).toEqual([2, ['3V3', '3W3', '3X3']]);
  });

  test('A4.31-1 A4.31-2 the hexsides along which 2D4 and 2I9 are Bypassed', () => {
    const sides = (hex) => [0, 1, 2, 3, 4, 5].map((side) => map.bypass(at(hex), side));
    expect([sides('2D4').slice(4), step('2D4', '2D5').hexside]).toEqual([['open', 'open'], 'wall']);
    expect(sides('2I9')).toEqual(['woods', 'open', 'open', 'woods', 'woods', 'woods']);
  });

  test('A4.34-1 A4.34-2 the vertices of 2D4, from C7 and C5', () => {
    expect(sight('2C7', '2D4', { corner: 4 })).toMatchObject({ blocked: null, hexside: null });
    expect(sight('2C7', '2D4', { corner: 0 }).blocked).toEqual({ rule: 'A6.1', hex: '2D4' });
    for (const corner of [1, 2, 3]) {
      expect(sight('2C7', '2D4', { corner })).toMatchObject({ blocked: null, hexside: 'wall' });
    }
    expect(sight('2C5', '2D4', { corner: 2 })).toMatchObject({ blocked: null, hexside: 'wall' });
  });

  test('A4.34-1 VASL draws the building in 2D4 across the line to D4-C4-D3, and `shapes` gives the book’s ruling', () => {
    expect(sight('2C7', '2D4', { corner: 5 }).blocked).toEqual({ rule: 'A6.1', hex: '2D4' });
    const points = [
      [-45, -35],
      [65, -35],
      [65, 65],
      [-45, 65],
    ];
    const board = { ...read[2].board, shapes: { D4: [{ terrain: 'wooden-building', points }] } };
    const redrawn = viewOf({ boards: [{ board }], terrain: terrainChart });
    expect([5, 0].map((corner) => redrawn.sight('2C7', '2D4', { corner }).blocked?.rule)).toEqual([undefined, 'A6.1']);
  });

  test('A6.3-1 GG7 sees along the gully into 5EE8, and FF6 does not', () => {
    expect([rule('5GG7', '5EE8'), rule('5FF6', '5EE8')]).toEqual(['clear', 'A6.3']);
  });

  test('A6.43-1 from 2J4, H2 and H1 are blind behind the woods in I3', () => {
    expect(['2J4', '2I3', '2H2', '2H1'].map((hex) => at(hex).level)).toEqual([3, 1, 1, 0]);
    for (const hex of ['2H2', '2H1']) expect(sight('2J4', hex).blocked).toEqual({ rule: 'A6.4', hex: '2I3' });
  });

  test.each([
    ['A6.7-1', '3T1', '3V2', { hindrance: 1, hexside: 'hedge', tem: 0 }],
    ['A7.34-1', '2D6', '2C5', { range: 2, tem: 0, hindrance: 0, hexside: null }],
    ['A7.34-1', '2D6', '2C4', { range: 3, tem: 1, hindrance: 0 }],
    ['A8.15-1', '1H5', '1H7', { range: 2, tem: 2 }],
    ['A8.15-1', '1H5', '1I7', { range: 2 }],
    ['A8.26-1', '3R6', '3T7', { hindrance: 0, tem: 1 }],
    ['A8.26-1', '3T9', '3T7', { hindrance: 1, tem: 1 }],
    ['A8.26-2', '3X1', '3Z2', { range: 2, hexside: 'hedge', tem: 0, hindrance: 0 }],
    ['A8.41-1', '1W2', '1X2', { range: 1, tem: 3 }],
    ['A8.41-1', '1X2', '1W2', { tem: 0 }],
    ['A9.2-2', '1J5', '1H6', { range: 2, tem: 0, hindrance: 0 }],
    ['A9.222-1', '3X3', '3AA5', { hindrance: 1, tem: 0 }],
    ['A9.222-3', '3X3', '3BB5', { hindrance: 2 }],
    ['A9.222-4', '3Y6', '3BB5', { tem: 1 }],
    ['A9.222-4', '3Y6', '3EE6', { hindrance: 0 }],
    ['A9.5-1', '1G4', '1H3', { range: 1, tem: 2 }],
    ['A9.5-1', '1G4', '1I4', { range: 2, tem: 0 }],
    ['A22.62-1', '3X8', '3W9', { range: 1, tem: 1 }],
  ])('%s %s sees %s with %j', (_, from, to, expected) => {
    const line = sight(from, to);
    const found = { ...line, hindrance: hindranceOf(line), range: map.range(at(from), at(to)), tem: at(to).tem };
    expect(found).toMatchObject({ blocked: null, ...expected });
  });

  test('A8.15-1 A8.15-2 Snap Shots on board 1, one at a hexside between two hidden hexes', () => {
    expect([rule('1H5', '1H7', { hexside: 1 }), rule('1K2', '1G7', { hexside: 2 })]).toEqual(['clear', 'clear']);
    expect([rule('1K2', '1H7'), rule('1K2', '1G7')]).toEqual(['A6.2', 'A6.2']);
  });

  test('A9.222-4 the woods in 3BB5 hide DD5 from Y6', () => {
    expect(sight('3Y6', '3DD5').blocked).toEqual({ rule: 'A6.2', hex: '3BB5' });
  });

  test('A10.5-1 from 5L2, M2 and K2 are seen and K4 is not', () => {
    expect(['5M2', '5K2', '5K4'].map((hex) => rule('5L2', hex))).toEqual(['clear', 'clear', 'A6.2']);
  });

  test('A10.51-1 3M2 is the stairwell of a building with two upper storeys', () => {
    const ways = ['3M2 3M2h1', '3M2h1 3M2h2', '3M2h2 3N1h2', '3N1 3N1h1'];
    expect(ways.map((pair) => step(...pair.split(' ')) !== undefined)).toEqual([true, true, true, false]);
  });

  test('cropping a board to start at column B changes no range', () => {
    const { range } = viewOf(mapWith([1, { crop: { columns: ['B', 'GG'] } }]));
    expect([range('1E1', '1J3'), range('1E1', '1I4')]).toEqual([5, 5]);
  });

  test('A6.5 a line is the same from either end, and wherever and whichever way its board lies', () => {
    const turned = viewOf(mapWith([1], [3, { turned: true }]));
    const inner = map.places.filter(({ label }) => /^3([C-Z]|AA|BB)[2-9](h\d)?$/.test(label));
    const random = randomFrom(7);
    const pick = () => inner[random(inner.length)].label;
    const ruling = (line) => (line.blocked ? 'blocked' : hindranceOf(line));
    const rulings = Array.from({ length: 400 }, () => {
      const [from, to] = [pick(), pick()];
      const [first, ...others] = [sight(from, to), sight(to, from), turned.sight(from, to)].map(ruling);
      expect(others, `${from} to ${to}`).toEqual([first, first]);
      return first;
    });
    expect(rulings).toEqual(expect.arrayContaining(['blocked', 0, 1]));
  });

  test('a save on four boards is under 2 MB, and loads', () => {
    const state = right(asl.setup(scenarioOn(four), { seed: 'four' }));
    const save = asl.save(state);
    expect(Buffer.byteLength(save)).toBeLessThan(2_000_000);
    expect(asl.save(right(asl.load(save)))).toBe(save);
  });

  test('a scenario plays to its end on boards 1 and 2', () => {
    let state = right(asl.setup(scenarioOn(mapWith([1], [2])), { seed: 'hill' }));
    const match = playMatch(asl, state, { axis: aslBot, allied: aslBot }, 'hill');
    const commands = new Set();
    let turn = match.next();
    for (; !turn.done; turn = match.next()) {
      state = turn.value.state;
      commands.add(turn.value.command.type);
    }
    expect(turn.value).toBeUndefined();
    expect(['axis', 'allied']).toContain(asl.outcome(state).winner);
    expect([...commands]).toEqual(expect.arrayContaining(['move', 'fire']));
  }, 120_000);
});
