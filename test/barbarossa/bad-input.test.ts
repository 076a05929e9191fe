import fc from 'fast-check';
import {
  allowance,
  barbarossa,
  commandRange,
  control,
  infantry,
  reach,
  rifles,
  score,
  supply,
  untried,
  whyNot,
  zoc,
} from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axis } from './commands.js';
import { playFrom, positions, right, settings } from './positions.js';
import { mutate, randomFrom } from '../support/play.js';

const { teaching } = barbarossa.scenarios;
const small = barbarossa.sketch({
  units: [infantry('IX', '0304'), rifles('5th', '0704'), untried('HQ', '0804', 1, 2)],
}).right;
const state = right(barbarossa.setup(small, { seed: 'x' }));

function edited(value, edit) {
  const copy = structuredClone(value);
  edit(copy);
  return copy;
}

const problemsIn = (result) => (result.left ?? []).map(({ path, message }) => `${path}: ${message}`).join('\n');

describe('a malformed command is refused with its place and cause', () => {
  test.each([
    [null, 'expected an object, found null'],
    [{ type: 'mvoe', side: 'axis' }, /type: expected one of .*"move".*, found "mvoe"/],
    [
      { type: 'move', side: 'german', unit: 'IX', path: ['0305'] },
      'side: expected one of "axis", "soviet", found "german"',
    ],
    [{ type: 'move', side: 'axis', unit: 'IX', path: ['0305', 306] }, 'path[1]: expected some text, found 306'],
    [{ type: 'move', side: 'axis', unit: 'IX', path: [] }, 'path: expected a list of 1 to 1000, found a list of 0'],
    [
      { type: 'move', side: 'axis', unit: 'IX', path: ['0305'], mdoe: 'rail' },
      /mdoe: unknown field; the fields here are .*mode/,
    ],
    [{ type: 'roll', side: 'chance', dice: [NaN] }, 'dice[0]: expected a whole number'],
  ])('%j', (command, message) => {
    expect(barbarossa.apply(state, command).left).toMatchObject({ code: 'malformed' });
    expect(barbarossa.apply(state, command).left.message).toMatch(message);
  });
});

test('a path with one bad step is refused whole, and names the step', () => {
  const before = barbarossa.save(state);
  expect(barbarossa.apply(state, axis.move('IX', '0404 0504 0704')).left).toMatchObject({
    rule: '8.0',
    units: ['IX'],
    hexes: ['0504', '0704'],
  });
  expect(barbarossa.save(state)).toBe(before);
});

test('a decision id is good once', () => {
  const [{ id }] = barbarossa.pending(state);
  const next = right(barbarossa.apply(state, { ...axis.move('IX', '0404'), decision: id })).state;
  expect(barbarossa.apply(next, { ...axis.move('IX', '0504'), decision: id }).left.code).toBe('stale-decision');
  expect(barbarossa.apply(next, { ...axis.move('IX', '0504'), decision: barbarossa.pending(next)[0].id })._tag).toBe(
    'Right',
  );
});

describe('a bad scenario is refused with its place and cause', () => {
  test.each([
    [(s) => (s.counters.units[0].hex = '9999'), 'counters.units[0].hex: there is no hex "9999" on the map'],
    [(s) => (s.counters.units[1].id = 'IX'), 'counters.units[1].id: "IX" is given twice'],
    [(s) => (s.counters.units[1].hex = '0304'), 'are enemies, and both start in 0304'],
    [(s) => (s.counters.units[0].kind = 'rifles'), 'counters.units[0].kind: there is no kind of german unit "rifles"'],
    [
      (s) => (s.counters.units[0].strengths = [6.5]),
      'counters.units[0].strengths[0]: expected a whole number from 0 to 99, found 6.5',
    ],
    [(s) => (s.counters.units[0].steps = 3), 'counters.units[0].steps: the counter has only 2 steps'],
    [(s) => (s.counters.units[0].arrives = 4), 'counters.units[0]: a counter needs just one of'],
    [
      (s) => (s.counters.units[0].area = 'polnad'),
      'counters.units[0].area: there is no region "polnad"; there are poland',
    ],
    [(s) => (s.counters.leaders.roster = []), 'counters.leaders.posts: 1 posts are untried, and only 0'],
    [(s) => (s.board.legend.a = 'claer'), 'board.legend.a: there is no terrain "claer"; there are clear, forest'],
    [(s) => (s.board.routes.rail = ['0101 0102']), 'board.routes.rail: there is no route "rail"'],
    [(s) => (s.board.hexsides.river = ['0101|0303']), 'board.hexsides.river[0]: 0101 and 0303 are not neighbours'],
    [(s) => (s.charts.results.axis[2] = '1/0 0/1'), 'charts.results.axis[2]: this line has 2 cells, and needs 13'],
    [
      (s) => (s.charts.weather.turns[4] = 'rain:1 '.repeat(6)),
      /charts.weather.turns\[4\]: expected .*, found "rain:1"/,
    ],
    [(s) => s.charts.orders.turns.pop(), "charts.orders.turns: the game's length needs 9 lines, and there are 8"],
    [(s) => (s.start.turn = 11), 'start.turn: the game ends after turn 10'],
    [(s) => (s.start.control = ['0505']), 'start.control[0]: 0505 is not a town or city'],
    [(s) => (s.start.wether = 'mud'), 'start.wether: unknown field'],
    [
      (s) => (s.special = [{ type: 'cost', label: 'Mines', points: 1, when: { regions: ['east'] } }]),
      'special[0].when.regions[0]: there is no region "east"',
    ],
  ])('%#: %s', (edit, message) => {
    expect(problemsIn(barbarossa.setup(edited(small, edit), { seed: 'x' }))).toMatch(message);
  });

  test('every problem is reported at once', () => {
    const scenario = edited(teaching, (s) => s.counters.units.slice(0, 3).forEach((unit) => (unit.hex = '0101')));
    expect(barbarossa.setup(scenario, { seed: 'x' }).left.map(({ path }) => path)).toEqual(
      [0, 1, 2].map((i) => `counters.units[${i}].hex`),
    );
  });

  test.each([
    [{}, 'options: give either a seed or dice'],
    [{ seed: 'x', dice: 'manual' }, 'options: give either a seed or dice'],
    [{ seed: 7 }, 'options.seed: expected some text, found 7'],
    [{ seed: 'x', readings: { moscowFalls: 'never' } }, 'options.readings.moscowFalls: expected one of'],
  ])('the options %j', (options, message) => {
    expect(problemsIn(barbarossa.setup(small, options))).toMatch(message);
  });
});

test.each([
  [null, 'expected an object, found null'],
  [{ columns: 2.5 }, 'columns: expected a whole number from 1 to 99, found 2.5'],
  [{ units: [null] }, 'units[0]: expected a counter'],
  [{ pool: 3 }, 'pool: expected a list, found 3'],
  [{ result: 'DR' }, 'result: expected a result such as 1/0 or 0/2R, found "DR"'],
])('the sketch %j is refused with its place and cause', (position, message) => {
  expect(problemsIn(barbarossa.sketch(position))).toMatch(message);
});

test('an edit to a scenario reaches the next game, and none that has begun', () => {
  const scenario = structuredClone(small);
  const first = right(barbarossa.setup(scenario, { seed: 'x' }));
  scenario.charts.terrain.hexes.clear.costs[0] = 5;
  const second = right(barbarossa.setup(scenario, { seed: 'x' }));
  expect([first, second].map((each) => reach(each, 'IX')[0].cost)).toEqual([1, 5]);
});

describe('a bad save is refused with its place and cause', () => {
  test.each([
    [(s) => (s.format = 2), 'format: this save has format 2, and this version of hexcounter reads up to 1'],
    [(s) => (s.game = 'asl'), 'game: expected a save of barbarossa, found "asl"'],
    [(s) => (s.dice.s0 = 1.5), 'dice.s0: expected a part of the state of the dice'],
    [(s) => delete s.dice.c, 'dice.c: expected a whole number'],
    [(s) => (s.units.axis[0].hex = '1111'), 'units.axis[0].hex: there is no hex "1111"'],
    [(s) => (s.units.axis[0].id = 'X'), 'units.axis[0].id: the scenario has no german infantry counter X'],
    [(s) => s.eliminated.push('IX'), '"IX" is given twice'],
    ...['idle', 'cutOff', 'unsupplied', 'moved', 'replacementsSpent'].map((list) => [
      (s) => (s[list] = ['IX', 'X']),
      `${list}[1]: the scenario has no counter X`,
    ]),
    [(s) => (s.moved = ['leader-1']), 'moved[0]: the scenario has no counter leader-1'],
    [(s) => s.attacks.push({ units: ['X'], hexes: ['0704'] }), 'attacks[0].units[0]: the scenario has no counter X'],
    [(s) => (s.leaders.cups[0] = []), 'leaders.cups[0]: 1 counters came from this cup'],
    [(s) => (s.agenda.tasks[0].task = 'tea'), 'agenda.tasks[0].task: barbarossa has no task "tea"'],
    [(s) => (s.agenda.tasks = []), 'agenda: the game is not over, but nobody has a decision to make'],
    [(s) => s.agenda.tasks.shift(), 'agenda: nothing on it leads on to the rest of the game'],
    [(s) => (s.scenario.board.rows[0] = 'a'), 'scenario.board.rows[1]'],
  ])('%#: %s', (edit, message) => {
    expect(problemsIn(barbarossa.load(JSON.stringify(edited(state, edit))))).toMatch(message);
  });

  test('text that was cut short', () => {
    expect(problemsIn(barbarossa.load(barbarossa.save(state).slice(0, -9)))).toMatch('not JSON, or cut short');
  });
});

test('a save opens after an editor has reformatted it and added a byte-order mark', () => {
  const text = `\uFEFF${JSON.stringify(state, null, 2).replaceAll('\n', '\r\n')}`;
  expect(right(barbarossa.load(text))).toEqual(state);
});

test('no function throws on the wrong kind of thing', () => {
  const {
    setup,
    pending,
    legal,
    chances,
    apply,
    preview,
    outcome,
    view,
    redact,
    imagine,
    describe: tell,
    save,
    load,
    diagram,
    sketch,
  } = barbarossa;
  const circular = {};
  circular.self = circular;
  const junk = [
    undefined,
    null,
    7,
    7n,
    'IX',
    'axis',
    [],
    [null],
    {},
    { units: 7 },
    circular,
    Symbol(),
    () => 1,
    view(state, 'axis'),
    setup(small, { seed: 'x' }),
    state,
    small,
  ];
  const functions = [
    setup,
    pending,
    legal,
    chances,
    apply,
    preview,
    outcome,
    view,
    redact,
    imagine,
    tell,
    save,
    load,
    diagram,
    sketch,
  ];
  for (const call of [...functions, allowance, reach, whyNot, zoc, supply, commandRange, control, score]) {
    for (const first of junk)
      for (const second of junk) expect(() => call(first, second, second), `${call}`).not.toThrow();
  }
});

function expectRefusedOrPlayable(result, seed) {
  if (result._tag === 'Left') return expect(result.left.every(({ code, message }) => code && message)).toBe(true);
  for (const { result: next } of playFrom(result.right, seed, 60))
    expect(next.events.map(barbarossa.describe).join()).not.toMatch(/undefined|NaN|Not an event/);
}

test('a damaged save is either refused or plays on', () => {
  fc.assert(
    fc.property(positions(), fc.nat(), (position, seed) => {
      const start = right(
        barbarossa.setup(barbarossa.sketch(position).right, seed % 2 ? { dice: 'manual' } : { seed: 'x' }),
      );
      for (const { state: sound, random } of playFrom(start, seed, 60)) {
        const damaged = edited(sound, (copy) => mutate(copy, random));
        expectRefusedOrPlayable(barbarossa.load(JSON.stringify(damaged)), seed);
      }
    }),
    settings(20),
  );
});

test('a damaged scenario is either refused or plays', () => {
  fc.assert(
    fc.property(positions(), fc.nat(), (position, seed) => {
      const damaged = JSON.parse(JSON.stringify(seed % 4 ? barbarossa.sketch(position).right : teaching));
      mutate(damaged, randomFrom(seed));
      expectRefusedOrPlayable(barbarossa.setup(damaged, { seed: 'x', setUp: seed % 8 ? 'ready' : 'free' }), seed);
    }),
    settings(300),
  );
});
