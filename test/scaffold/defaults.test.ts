// What the example game leaves untried: an opening on a roll, symbol dice, long retreats and groups given by a player.
import { boardOf, defineGame, describeProblem, driveCombat, driveFire, endGame, enemiesOf, goOn } from 'hexcounter';
import { bar, integer, listOf, openRulebook, procedures, text, traceSight } from 'hexcounter';
import { bySymbols, parseResultsTable } from 'hexcounter/systems';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { keepsTheContract } from '../support/contract.js';
import { right } from '../support/play.js';

const terms = {
  id: 'dunes',
  sides: { north: 'the North', south: 'the South' },
  rules: { 1: 'Sequence', 2: 'Fire', 3: 'Combat' },
  terrain: ['sand', 'rock'],
  unit: { strengths: listOf(integer(1, 9), 3, 3), steps: integer(1, 3) },
  position: { wind: integer(0, 6) },
  commands: { fire: { units: listOf(text), target: text }, attack: { units: listOf(text), hex: text } },
  events: {},
  questions: ['action'],
};

const register = procedures();
const firing = driveFire(register, (state) => {
  const board = boardOf(state);
  const dice = { red: ['', '', 'D'], blue: ['', 'D'] };
  return {
    board,
    weapon: () => ({ bands: [{ upTo: 3 }] }),
    sight: (from, to) => traceSight({ board, eye: () => 0, obstacle: () => undefined, blockedAt: 1 }, from, to),
    resolve: () => bySymbols({ dice, attack: { red: 1 }, defence: { blue: 1 } }),
    affect: (target, { D }) => ({ effect: D ? 'killed' : 'safe', rule: '2', target: D ? null : target }),
    cite: { fire: '2', range: '2', sight: '2', roll: '2' },
  };
});
const attacking = driveCombat(register, {
  rule: '3',
  policy: (state) => ({
    board: boardOf(state),
    table: right(parseResultsTable(['1/1R', '0/0R'], 0, 0)),
    shifts: () => [],
    ground: ({ side }) => ({
      bars: (_from, _way, to) =>
        enemiesOf(state, side).some(({ hex }) => boardOf(state).hex(hex) === to)
          ? bar('enemy', '3', 'is blocked')
          : undefined,
      barsStop: () => undefined,
    }),
    mayHold: true,
    retreatLength: 2,
    advanceLength: { retreated: 1, eliminated: 2 },
    cite: { roll: '3', losses: '3', retreat: '3', advance: '3' },
  }),
});
const wind = register.step('wind', {}, (play) => play.set({ wind: play.roll('1', '1d6', 'wind').total }));
const action = register.ask(
  'action',
  {},
  {
    side: 'north',
    rule: '1',
    decline: 'pass',
    options: (state, _, side) => [
      ...firing.targets(state, ['A']).map((target) => ({ type: 'fire', side, units: ['A'], target })),
      ...attacking.targets(state, ['A']).map((hex) => ({ type: 'attack', side, units: ['A'], hex })),
    ],
    on: {
      pass: goOn,
      fire: {
        check: (state, { units, target }) => firing.check(state, units, target),
        answer: (play, { units, target }) => firing.begin(play, units, target),
      },
      attack: {
        check: (state, { units, hex }) => attacking.check(state, units, hex),
        answer: (play, { units, hex }) => attacking.begin(play, units, hex),
      },
    },
  },
);
const end = register.step('end', {}, (play) => endGame(play, play.state.units.south.length ? null : 'north', '1'));

const game = defineGame(
  openRulebook(terms, {
    tasks: register.definitions,
    scenarios: {},
    start: { wind: 0 },
    sequence: { rule: '1', tasks: [wind(), action(), end()], closing: [] },
    sentences: {},
  }),
);

const unit = (id, side, hex) => ({ id, side, hex, strengths: [3, 2, 1], steps: 3 });
const units = [unit('A', 'north', '0303'), unit('B', 'south', '0304')];
const pass = { type: 'pass', side: 'north' };
const attack = (ids, hex = '0304') => ({ type: 'attack', side: 'north', units: ids, hex });
const opened = () => given(game, { units }).dice(2).when(pass);
const faultsOf = (sketch) => game.setup(right(game.sketch(sketch)), { seed: 'x' }).left.map(describeProblem);

describe('the contract', () => keepsTheContract(game, { duel: right(game.sketch({ units })) }, 15));

test('a game that would open on a roll opens on a pass by its first side', () => {
  given(game, { units }).expectPending('north', 'opening').dice(5).when(pass).expectState({ wind: 5 });
});

test('dice of different sizes are rolled one at a time', () => {
  const { events } = opened()
    .dice(3, 1)
    .when({ type: 'fire', side: 'north', units: ['A'], target: 'B' });
  expect(events.map(game.describe)).toEqual([
    'Fire at B by A.',
    'The shot rolls 3 and 1.',
    'The result for B: killed.',
    'B is eliminated.',
    'The winner is the North.',
  ]);
});

test('each side pays its own losses, and the defender may hold for one more', () => {
  const lose = (side, id) => ({ type: 'lose', side, unit: id });
  opened()
    .dice(1)
    .when(attack(['A']), lose('north', 'A'), lose('south', 'B'), lose('south', 'B'))
    .expectUnit('B', { hex: '0304', steps: 1 })
    .expectEvents({ type: 'game-over', winner: null });
});

test.each([
  [attack([]), 'malformed'],
  [attack(['Z']), 'no-such-unit'],
  [attack(['A', 'A']), 'repeated-id'],
  [attack(['A', 'B']), 'mixed-sides'],
  [attack(['A'], '9999'), 'no-such-hex'],
])('an attack by a group that cannot be is refused (%#)', (command, code) => {
  expect(game.apply(opened().state, command).left.code).toBe(code);
});

test('a sketch has the first terrain of a game without clear, and set-up names its slips', () => {
  const { state } = given(game, { units, terrain: { rock: '0302' }, wind: 4 });
  expect(['0301', '0302'].map(boardOf(state).hex).map(boardOf(state).terrain)).toEqual(['sand', 'rock']);
  expect(game.diagram(state)).toMatch(/^wind 4\n.*rock.*\[A\].*0304 {2}B: side south/s);
  expect(faultsOf({ terrain: { swamp: '0101' } })).toEqual([expect.stringContaining('no terrain "swamp"')]);
  expect(faultsOf({ wnid: 4 })).toEqual([expect.stringContaining('wnid: unknown field')]);
  expect(faultsOf({ wind: 7 })).toEqual([expect.stringContaining('start.wind: expected a whole number')]);
});

test('a save with a unit in the wrong list is refused', () => {
  const { state } = opened();
  const swapped = { ...state, units: { north: state.units.south, south: state.units.north } };
  expect(game.load(game.save(swapped)).left[0]).toMatchObject({ code: 'wrong-side', path: 'units.north[0].side' });
});
