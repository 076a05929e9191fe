import * as entry from 'hexcounter/barbarossa';
import { aslBot } from 'hexcounter/bots';
import { addTallies, askBot, beginHistory, odds, openHistory, playMatch, randomBot } from 'hexcounter/tools';
import { replayRecord, resumeHistory, seatAt } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const { barbarossa, infantry } = entry;
const scenario = right(barbarossa.sketch({ units: [infantry('IX', '0304')] }));
const history = right(beginHistory(barbarossa, scenario, { seed: 'a' }));
const { state } = history;
const end = { type: 'end-phase', side: 'axis' };
const client = { game: barbarossa, scenario, view: barbarossa.view(state, 'axis'), side: 'axis' };

test.each([
  ['nothing', undefined],
  ['its id', 'barbarossa'],
  ['its module', entry],
])('a tool that is given %s for a game says so', (_, game) => {
  const fault = { code: 'malformed', path: 'game', message: expect.stringContaining('expected a game') };
  expect(beginHistory(game, scenario, { seed: 'a' }).left).toEqual([fault]);
  expect(resumeHistory(game, barbarossa.save(state)).left).toEqual([fault]);
  expect(openHistory(game, history.record()).left).toEqual([fault]);
  expect(askBot(randomBot, { ...client, game }, 'a').left).toEqual([fault]);
  expect(odds(game, state, end, () => 1).left.message).toContain('game: expected a game');
});

test('a tool that is given no function where it needs one names the argument', () => {
  expect(odds(barbarossa, state, end).left.message).toContain('measure: expected a function, found nothing');
  expect(odds(barbarossa, state, end, () => 1, { keep: true }).left.message).toContain('keep: expected a function');
  expect(askBot('random', client, 'a').left).toMatchObject([{ path: 'bot' }]);
  expect(askBot(randomBot, undefined, 'a').left).toMatchObject([{ path: 'game' }]);
});

const bots = { axis: randomBot, soviet: randomBot };
const seat = seatAt(barbarossa, state, 'axis', 'a');

test.each([
  ['seatAt: game: expected a game, such as barbarossa, found nothing', () => seatAt()],
  ['seatAt: state: expected a state of barbarossa', () => seatAt(barbarossa, client.view, 'axis', 'a')],
  ['seatAt: side: expected one of "axis", "soviet", found "german"', () => seatAt(barbarossa, state, 'german', 'a')],
  ['seatAt: seed: expected some text, found nothing', () => seatAt(barbarossa, state, 'axis')],
  ['playMatch: game: expected a game', () => playMatch(entry, state, bots, 'a')],
  ['playMatch: state: expected a state of barbarossa', () => playMatch(barbarossa, { right: state }, bots, 'a')],
  ['playMatch: bots.soviet: expected a function', () => playMatch(barbarossa, state, { axis: randomBot }, 'a')],
  ['playMatch: seed: expected some text, found nothing', () => playMatch(barbarossa, state, bots)],
  ['playMatch: seed: expected some text, found ""', () => playMatch(barbarossa, state, bots, '')],
  ['addTallies: tallies: expected a list', () => addTallies()],
  ['addTallies: tallies[0].finished: expected a whole number', () => addTallies([{}])],
  ['randomBot: seat: expected a seat, as seatAt gives, found nothing', () => randomBot()],
  ['aslBot: seat.game: expected asl, found "barbarossa"', () => aslBot(seat)],
  ['strength: unit: expected a unit from a state or a view, found "IX"', () => entry.strength('IX')],
])('a function with no room for a problem throws at once: %s', (message, call) => {
  expect(call).toThrow(message);
});

test('chance and a side that is not pending have no seat, which is no error', () => {
  expect(['chance', 'soviet'].map((side) => seatAt(barbarossa, state, side, 'a'))).toEqual([undefined, undefined]);
});

test.each([
  ['game: expected a game', [undefined, history.record()]],
  ['record: expected an object, found nothing', [barbarossa]],
  ['options.to: expected a whole number', [barbarossa, history.record(), { to: -1 }]],
])('replayRecord blames the argument and not the game: %s', (message, args) => {
  expect(replayRecord(...args)).toEqual({
    type: 'differs',
    move: 0,
    message: expect.stringContaining(`Malformed ${message}`),
  });
});
