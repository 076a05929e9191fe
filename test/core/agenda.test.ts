import { expect, test } from 'vitest';
import { toy } from './toy.js';

const game = toy();
const bid = (side, amount, more) => ({ type: 'bid', side, amount, ...more });
const roll = (...dice) => ({ type: 'roll', side: 'chance', dice });
const after = (state, ...commands) => commands.reduce((now, command) => game.apply(now, command).right.state, state);
const start = game.setup({}, { dice: 'manual' }).right;
const duel = after(start, bid('red', 1), bid('blue', 0));

test('both sides are pending together, and one answer leaves the other decision good', () => {
  const [red, blue] = game.pending(start);
  expect([red.side, blue.side]).toEqual(['red', 'blue']);
  expect(red.id).not.toBe(blue.id);
  const next = after(start, bid('red', 1, { decision: red.id }));
  expect(game.pending(next)).toEqual([blue]);
  expect(game.legal(next, 'red')).toEqual([]);
  expect(game.apply(next, bid('red', 0)).left).toMatchObject({ code: 'not-pending', rule: '1' });
  expect(game.apply(next, bid('blue', 0, { decision: red.id })).left.code).toBe('stale-decision');
  expect(game.apply(next, bid('blue', 0, { decision: blue.id }))._tag).toBe('Right');
});

test('a command that waits as a later pick of its own is kept apart from the caller', () => {
  const inTwo = toy(undefined, (_, command) => [{ ...command, amount: 0 }, command]);
  const command = bid('red', 1);
  const { state } = inTwo.apply(start, command).right;
  command.amount = 9;
  expect(state.agenda.remainder).toEqual([bid('red', 1)]);
});

test('an event is shown only to the sides that saw it, and the referee', () => {
  const { events } = game.apply(start, bid('red', 1)).right;
  expect(['red', 'referee', 'blue', 'spectator'].map((viewer) => game.redact(events, viewer).length)).toEqual([
    1, 1, 0, 0,
  ]);
});

test('a step commits whole: nothing of it shows until its last roll is in', () => {
  const half = game.apply(duel, roll(3, 4)).right;
  expect(half).toMatchObject({ events: [], state: { rolls: 0 } });
  expect(game.pending(half.state)).toMatchObject([{ side: 'chance', kind: 'roll', rule: '2', subject: 'blue' }]);
  const whole = game.apply(half.state, roll(1, 1)).right;
  expect(whole.events.map(({ total }) => total)).toEqual([8, 2]);
  expect(whole.state).toMatchObject({ rolls: 2, outcome: { winner: 'red' } });
});

test('two rolls under one rule and subject are two rolls', () => {
  const tied = after(duel, roll(3, 3), roll(3, 4));
  expect(game.outcome(after(tied, roll(2), roll(5))).winner).toBe('blue');
  expect(game.outcome(after(tied, roll(5), roll(2))).winner).toBe('red');
});

test('a save made between rolls keeps its answer when a later version rolls in another order', () => {
  const later = toy(['blue', 'red']);
  const loaded = later.load(game.save(after(duel, roll(6, 6)))).right;
  expect(later.apply(loaded, roll(1, 2)).right.events).toMatchObject([
    { side: 'blue', total: 3 },
    { side: 'red', total: 13 },
  ]);
});

test('chance offers each throw of two dice, and takes no other', () => {
  const chances = game.chances(duel);
  expect(new Set(chances.map(({ command }) => `${command.dice}`)).size).toBe(36);
  expect(chances.every(({ probability }) => probability === 1 / 36)).toBe(true);
  for (const wrong of [roll(7, 1), roll(0, 1), roll(3), { type: 'draw', side: 'chance', value: 'ace' }]) {
    expect(game.apply(duel, wrong).left).toMatchObject({
      code: 'impossible-chance',
      rule: '2',
      message: 'Chance must give a roll of 2d6 for red',
    });
  }
  expect(game.apply(start, roll(1, 1)).left.code).toBe('not-pending');
});

test('seeded dice are fair, and the same seed gives the same rolls', () => {
  const totalOf = (seed) =>
    game.apply(after(game.setup({}, { seed }).right, bid('red', 0)), bid('blue', 0)).right.events[1].total;
  const totals = Array.from({ length: 3600 }, (_, i) => totalOf(`${i}`));
  for (let total = 2; total <= 12; total++) {
    const expected = 100 * (6 - Math.abs(total - 7));
    expect(Math.abs(totals.filter((each) => each === total).length - expected)).toBeLessThan(4 * Math.sqrt(expected));
  }
  expect(totals.slice(0, 20)).toEqual(totals.slice(0, 20).map((_, i) => totalOf(`${i}`)));
});

test('nothing is pending or accepted after the end', () => {
  const over = after(duel, roll(6, 6), roll(1, 1));
  expect(game.pending(over)).toEqual([]);
  expect(game.apply(over, bid('red', 0)).left).toMatchObject({ code: 'game-over', rule: '2' });
});
