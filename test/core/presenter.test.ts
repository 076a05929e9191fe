// What the core does for every game's words and pictures.
import { defineGame, endGame, goOn, integer, openRulebook, procedures, refusal, text } from 'hexcounter';
import { asl } from 'hexcounter/asl';
import { assault } from 'hexcounter/assault';
import { barbarossa } from 'hexcounter/barbarossa';
import { doomsday } from 'hexcounter/doomsday';
import { describe, expect, test } from 'vitest';
import { game as millRace } from '../../examples/own-game/game.js';
import { right } from '../support/play.js';

const terms = {
  id: 'relay',
  sides: { red: 'Red', blue: 'Blue' },
  rules: { 1: 'Orders', 2: 'Steps', 3: 'Luck', 4: 'Replies' },
  terrain: ['clear'],
  unit: {},
  position: { steps: integer(0, 9) },
  commands: { step: { hex: text }, hail: {}, demand: {}, gamble: {}, trip: {}, pick: {}, resign: {}, yield: {} },
  events: {},
  questions: ['order', 'hailed', 'demanded'],
};

const ODDS = [
  { result: 'win', probability: 0.25 },
  { result: 'lose', probability: 0.75 },
];

/** Red may take two steps. Blue may decline a hail but must answer a demand, and chance answers a trip or a pick. */
function relay(display = {}) {
  const { ask, step, definitions } = procedures();
  const hailed = ask('hailed', {}, { side: 'blue', rule: '4', decline: 'pass', on: { pass: goOn } });
  const demanded = ask('demanded', {}, { side: 'blue', rule: '4', on: { yield: goOn } });
  const rolling = step('rolling', {}, (play) => void play.roll('3', '2d6', 'luck'));
  const lots = new Map([
    ['long', 1],
    ['short', 1],
  ]);
  const drawing = step('drawing', {}, (play) => void play.draw('3', lots, 'the straws'));
  const then = (task) => ({ answer: (play) => play.later(task(), order()) });
  const on = {
    step: {
      check: ({ steps }) => (steps < 2 ? undefined : refusal('tired', '2', 'Red has had its two steps')),
      answer(play, { hex }) {
        play.set({ steps: play.state.steps + 1 });
        play.emit({ type: 'stepped', rule: '2', unit: 'A', from: '0101', to: hex, cost: 1 });
        play.later(order());
      },
    },
    gamble: {
      answer(play) {
        const figures = { modifiers: [], totals: { stake: 3 }, outcomes: ODDS };
        play.emit({ type: 'declared', rule: '3', action: 'attack', units: ['A'], target: '0101', ...figures });
        play.later(order());
      },
    },
    hail: then(hailed),
    demand: then(demanded),
    trip: then(rolling),
    pick: then(drawing),
    resign: { answer: (play) => endGame(play, 'blue', '4') },
  };
  const order = ask('order', {}, { side: 'red', rule: '1', options: () => [red('resign')], on });
  const sequence = { rule: '1', tasks: [order()] };
  const book = openRulebook(terms, { tasks: definitions, scenarios: {}, start: { steps: 0 }, sequence, sentences: {} });
  const game = defineGame({ ...book, display });
  const start = right(game.setup(right(game.sketch({})), { dice: 'manual' }));
  return { game, start, after: (type) => right(game.apply(start, red(type))).state };
}

const red = (type) => ({ type, side: 'red' });
const to = (hex) => ({ type: 'step', side: 'red', hex });
const attempt = (...commands) => ({ label: commands.map(({ type }) => type).join(' '), commands });

function plansOf(...attempts) {
  const { game, start } = relay({ attempts: () => attempts });
  return game.plans(start, 'red', ['A'], '0102');
}
const previewOf = (...commands) => right(plansOf(attempt(...commands)))[0].preview;
const hexesOf = ({ steps }) => steps.map(({ hex }) => hex);

describe('chance', () => {
  const { game, after } = relay();

  test('a roll is asked for by its subject, and each answer has a label of its own', () => {
    const state = after('trip');
    expect(game.prompt(state, game.pending(state)[0])).toBe('Roll for luck.');
    expect(game.label(state, { type: 'roll', side: 'chance', dice: [2, 5] })).toBe('Roll 2 and 5');
    const labels = game.chances(state).map(({ command }) => game.label(state, command));
    expect(new Set(labels).size).toBe(labels.length);
  });

  test('so is a draw, and it concerns nothing on the table', () => {
    const state = after('pick');
    const commands = game.chances(state).map(({ command }) => command);
    expect(game.prompt(state, game.pending(state)[0])).toBe('Draw for the straws.');
    expect(commands.map((command) => game.label(state, command))).toEqual(['Draw long', 'Draw short']);
    expect(game.concerns(state, commands[0])).toEqual({ units: [], hexes: [] });
  });
});

describe('a game with no display of its own', () => {
  const { game, start, after } = relay();

  test('gets words from the names of its fields', () => {
    expect(game.prompt(start, game.pending(start)[0])).toBe('Order: choose what to do.');
    expect(game.label(start, { ...to('0102'), decision: 1 })).toBe('Step: hex 0102');
    expect(game.label(start, red('hail'))).toBe('Hail');
    expect(game.concerns(start, to('0102'))).toEqual({ units: [], hexes: ['0102'] });
    expect(game.describeResult({ hits: 2, dice: [3, 4] })).toBe('hits 2, dice 3 4');
    expect(game.describeResult(cyclic)).toBe('Not a result of relay');
  });

  test('has nothing to draw', () => {
    expect(right(game.atlas(start.scenario)).hexes).toEqual([]);
    expect(right(game.scene(start.scenario, game.view(start, 'red'))).counters).toEqual([]);
    expect(game.overlays).toEqual([]);
    expect(right(game.overlay(start, 'red', { type: 'zoc', of: 'blue' }))).toEqual({
      type: 'zoc',
      hexes: [],
      lines: [],
    });
  });

  test('has no prompt for a decision that is not open', () => {
    expect(game.prompt(after('hail'), game.pending(start)[0])).toBe('Nothing is to be decided.');
  });
});

describe("a game's own display", () => {
  test('has each unit and hex of its concerns once, in order', () => {
    const { game, start } = relay({ concerns: () => ({ units: ['B', 'A', 'B'] }) });
    expect(game.concerns(start, red('hail'))).toEqual({ units: ['B', 'A'], hexes: [] });
  });

  test('shades an overlay, or refuses it', () => {
    const shading = { hexes: [{ hex: '0101', tone: 'bad' }], lines: [] };
    const { game, start } = relay({
      overlays: { zoc: () => shading, sight: () => refusal('dark', '3', 'It is dark') },
    });
    expect(game.overlays).toEqual(['zoc', 'sight']);
    expect(right(game.overlay(start, 'red', { type: 'zoc', of: 'blue' }))).toEqual({ type: 'zoc', ...shading });
    expect(game.overlay(start, 'red', { type: 'sight', from: '0101' }).left).toMatchObject({ code: 'dark', rule: '3' });
  });

  test('makes its attempts on a state that does not hold the seed', () => {
    let given;
    const { game, start } = relay({ attempts: (state) => ((given = state), []) });
    game.plans(right(game.setup(start.scenario, { seed: 'secret' })), 'red', [], '0101');
    expect(given.dice).toEqual(start.dice);
  });
});

describe('plans', () => {
  test('a sequence has the steps of all its commands', () => {
    expect(hexesOf(previewOf(to('0102'), to('0103')))).toEqual(['0102', '0103']);
  });

  test('it has the odds of whichever command shows them', () => {
    for (const commands of [
      [to('0102'), red('gamble')],
      [red('gamble'), to('0102')],
    ]) {
      expect(previewOf(...commands)).toMatchObject({ outcomes: ODDS, totals: { stake: 3 }, steps: [{ hex: '0102' }] });
    }
  });

  test('each command is tried where the last left off, and one refusal sinks them all', () => {
    expect(plansOf(attempt(to('0102'), to('0103'), to('0104'))).left).toMatchObject({ code: 'tired', rule: '2' });
  });

  test('the other side is taken to decline what it can', () => {
    expect(hexesOf(previewOf(to('0102'), red('hail'), to('0103')))).toEqual(['0102', '0103']);
    expect(plansOf(attempt(to('0102'), to('0103'), red('hail'), to('0104'))).left.code).toBe('tired');
  });

  test('a roll on the way does not hide the rest', () => {
    expect(hexesOf(previewOf(to('0102'), red('trip'), to('0103')))).toEqual(['0102', '0103']);
  });

  test('a choice that the other side must make does not sink a plan', () => {
    const commands = [to('0102'), red('demand'), to('0103')];
    const [plan] = right(plansOf(attempt(...commands)));
    expect(plan.commands).toEqual(commands);
    expect(hexesOf(plan.preview)[0]).toBe('0102');
  });

  test('those that work are kept in order; if none does, the first refusal is given', () => {
    const known = refusal('blocked', '4', 'The way is blocked');
    const found = right(plansOf(known, attempt(red('gamble')), attempt(red('yield')), attempt(to('0102'))));
    expect(found.map(({ label }) => label)).toEqual(['gamble', 'step']);
    expect(plansOf(known, attempt(red('yield'))).left).toEqual(known);
    expect(plansOf(attempt(red('yield')), known).left.code).toBe('wrong-command');
  });

  test('with no attempt, the refusal cites the open decision or the end of the game', () => {
    expect(plansOf().left).toMatchObject({ code: 'nothing-to-do', rule: '1', units: ['A'], hexes: ['0102'] });
    const { game, after } = relay();
    expect(game.plans(after('resign'), 'red', [], '0102').left).toMatchObject({ code: 'game-over', rule: '4' });
  });
});

const cyclic = {};
cyclic.type = cyclic;
const JUNK = [undefined, null, 0, NaN, true, '', '__proto__', 'constructor', [], [null], {}, Object.create(null)];
JUNK.push({ type: 'reach' }, { type: 'toString', side: 'chance' }, { effect: 7, winner: 'nobody' }, cyclic);
JUNK.push(() => 1, Symbol('junk'), 1n);

describe.each([barbarossa, assault, asl, doomsday, millRace])('junk given to $id', (game) => {
  const scenario = Object.values(game.scenarios)[0];
  const state = right(game.setup(scenario, { seed: 'junk' }));
  const [decision] = game.pending(state);
  const { side } = decision;
  const [command] = game.legal(state, side);

  /** What a function gives with each kind of junk in place of each of its arguments. */
  const answers = (name, ...sound) => sound.flatMap((_, at) => JUNK.map((junk) => game[name](...sound.with(at, junk))));

  test('words say that it is junk', () => {
    expect(new Set(answers('prompt', state, decision))).toEqual(new Set(['Nothing is to be decided.']));
    expect(new Set(answers('label', state, command))).toEqual(new Set([`Not a command of ${game.id}`]));
    for (const about of answers('concerns', state, command)) expect(about).toEqual({ units: [], hexes: [] });
  });

  test('a result that is none still has words', () => {
    for (const words of answers('describeResult', null)) expect(words).not.toMatch(/^$|undefined|NaN|\[object/);
    for (const junk of [undefined, null]) expect(game.describeResult(junk)).toBe(`Not a result of ${game.id}`);
  });

  test('junk has no totals, and a narrator of junk describes', () => {
    for (const junk of JUNK) {
      expect(game.describeTotals(junk, { cost: 1 })).toEqual([]);
      expect(JSON.stringify(game.describeTotals(state, junk))).not.toMatch(/undefined|NaN|\[object/);
      expect(game.describeTotals(state, { cost: junk }).length).toBe(Number.isFinite(junk) ? 1 : 0);
      expect(game.narrator(junk)(junk)).toBe(game.describe(junk));
      expect(game.narrator(scenario)(junk)).toBe(`Not an event of ${game.id}.`);
    }
  });

  test('a picture gives the problems', () => {
    const drawn = [...answers('atlas', scenario), ...answers('scene', scenario, game.view(state, side))];
    for (const { left } of drawn) expect(left[0].message).toEqual(expect.any(String));
  });

  test('an overlay is refused as malformed', () => {
    for (const { left } of answers('overlay', state, side, { type: 'zoc', of: side }))
      expect(left.code).toBe('malformed');
  });

  test('plans are refused, as malformed or by a rule', () => {
    for (const { left } of answers('plans', state, side, ['nobody'], 'nowhere'))
      expect(left.code === 'malformed' || left.rule in game.rules, left.message).toBe(true);
  });
});
