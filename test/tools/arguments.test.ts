import * as entry from 'hexcounter/barbarossa';
import { askBot, beginHistory, odds, openHistory, randomBot, resumeHistory } from 'hexcounter/tools';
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
