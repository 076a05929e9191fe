import { asl, unit } from 'hexcounter/asl';
import { aslBot, randomBot } from 'hexcounter/bots';
import { askBot, playMatch } from 'hexcounter/tools';
import { describe, expect, test } from 'vitest';
import { right } from '../support/play.js';

const BOTH = { axis: aslBot, allied: aslBot };
const square = asl.scenarios['market-square'];

/** Every turn of a match while `goesOn` holds, and the one that ends that. */
function play(start, bots, seed, goesOn = (_state) => true) {
  const turns = [];
  const match = playMatch(asl, start, bots, seed);
  for (let next = match.next(); ; next = match.next()) {
    if (next.done) expect(next.value).toBeUndefined();
    else turns.push(next.value);
    if (next.done || !goesOn(next.value.state)) return turns;
  }
}

/** The Axis commands of one type, when the bot plays out the phase of a sketch. */
function orders(type, sketch, victory?) {
  const scenario = { ...right(asl.sketch(sketch)), ...(victory && { victory }) };
  const start = right(asl.setup(scenario, { seed: 'sketch' }));
  return play(start, BOTH, 'x', ({ phase }) => phase === sketch.phase)
    .map(({ command }) => command)
    .filter((command) => command.type === type && command.side === 'axis');
}

const taking = (hex) => ({
  conditions: [{ side: 'axis', all: [{ count: [{ type: 'buildings', in: [{ hexes: [hex] }] }], atLeast: 1 }] }],
});
const german = (id, at, more?) => unit(id, 'german-4-6-7', at, more);
const russian = (id, at, more?) => unit(id, 'russian-4-4-7', at, more);

describe('the ASL bot', () => {
  test('fires a whole stack under its leader, at the squad in the open before the one behind stone', () => {
    const units = [german('a', 'D4'), german('b', 'D4'), unit('l', 'german-9-1', 'D4')];
    const [shot] = orders('fire', {
      phase: 'advancing-fire',
      terrain: { 'stone-building': 'D2' },
      units: [...units, russian('x', 'D2'), russian('y', 'D6')],
    });
    expect(shot).toMatchObject({ firers: ['a', 'b', 'l'], target: 'D6' });
  });

  test('does not fire through woods', () => {
    const sketch = { phase: 'advancing-fire', units: [german('a', 'D4'), russian('x', 'D6')] };
    expect(orders('fire', sketch)).toHaveLength(1);
    expect(orders('fire', { ...sketch, terrain: { woods: 'D5' } })).toEqual([]);
  });

  test('walks into an empty objective with one command', () => {
    const sketch = { phase: 'movement', terrain: { 'stone-building': 'D5' }, units: [german('a', 'D2')] };
    expect(orders('move', sketch, taking('D5'))).toMatchObject([{ path: [{ to: 'D3' }, { to: 'D4' }, { to: 'D5' }] }]);
  });

  test('leaves by its exit, and by no other edge', () => {
    const leaving = (edge) => ({
      exits: [{ side: 'axis', edge }],
      conditions: [{ side: 'axis', all: [{ count: [{ type: 'exits' }], atLeast: 2 }] }],
    });
    const exits = (edge) =>
      orders('move', { phase: 'movement', units: [german('a', 'E1')] }, leaving(edge))[0].path.at(-1).exit;
    expect([exits('north'), exits('south')]).toEqual([true, undefined]);
  });

  test('closes at two to one, and not at one to three', () => {
    const closes = (units) =>
      orders('advance', { phase: 'advance', terrain: { 'stone-building': 'D5' }, units }, taking('D5')).some(
        ({ to }) => to === 'D5',
      );
    expect(closes([german('a', 'D4'), german('b', 'D4'), russian('x', 'D5')])).toBe(true);
    expect(closes([german('a', 'D4'), ...['x', 'y', 'z'].map((id) => russian(id, 'D5'))])).toBe(false);
  });

  test('rallies a squad under its leader', () => {
    const units = [german('a', 'D4', { broken: true }), unit('l', 'german-9-1', 'D4')];
    expect(orders('rally', { phase: 'rally', units })).toMatchObject([{ unit: 'a', leader: 'l' }]);
  });

  test.each(asl.sides)(
    'beats the random bot in the market square as %s',
    (side) => {
      const bots = { axis: randomBot, allied: randomBot, [side]: aslBot };
      const winners = ['one', 'two'].map(
        (seed) => play(right(asl.setup(square, { seed })), bots, seed).at(-1).state.outcome.winner,
      );
      expect(winners).toEqual([side, side]);
    },
    60_000,
  );

  test('gives the same command from its view alone as at the host', () => {
    let state = right(asl.setup(square, { seed: 'view' }));
    const turns = play(state, BOTH, 'view', ({ turn }) => turn < 4);
    for (const { command, state: next } of turns) {
      const { side } = command;
      const asked = askBot(aslBot, { game: asl, scenario: square, view: asl.view(state, side), side }, 'view');
      expect(right(asked)).toEqual(command);
      state = next;
    }
    expect(turns.map(({ command }) => command.type)).toEqual(expect.arrayContaining(['place', 'move', 'fire']));
  }, 60_000);
});
