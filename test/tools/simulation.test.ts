import { barbarossa } from 'hexcounter/barbarossa';
import { mergeResults, randomBot, readResult, replayRecord, simulate, wilson } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { game } from '../cli/toy.js';

const bidder = (name, amount) => ({ name, bot: ({ side }) => ({ type: 'bid', side, amount }) });
const random = { name: 'random', bot: randomBot };
const duels = { game, scenario: { title: 'sound' }, games: 30, seed: 's', players: { red: random, blue: random } };
const shardsOf = (simulation, of) =>
  Array.from({ length: of }, (_, i) => simulate(simulation, { shard: { index: i + 1, of } }).right);

// The figures are those that the score method gives in the usual tables.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [20, 20, 0.8389, 1],
  [0, 0, 0, 1],
])('the Wilson interval of %i in %i runs from %f to %f', (wins, games, low, high) => {
  expect(wilson(wins, games)).toEqual({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test.each([1, 2, 7, 30, 41])('%i shards merge to the very text of the whole, faults and all', (of) => {
  const flawed = { ...duels, scenario: { title: 'crash' } };
  const texts = shardsOf(flawed, of).map((shard) => JSON.stringify(shard));
  expect(JSON.stringify(mergeResults(texts.reverse()).right)).toBe(JSON.stringify(simulate(flawed).right));
});

test('a game does not depend on how many there are', () => {
  const faultsIn = (games) => simulate({ ...duels, scenario: { title: 'crash' }, games }).right.tally.faults;
  expect(faultsIn(10)).toEqual(faultsIn(30).filter((fault) => fault.game <= 10));
  expect(faultsIn(10)).not.toEqual([]);
});

test('with sides swapped, a win goes to the bot that held the side in that game', () => {
  const higherBid = (state) => state.outcome && { winner: state.bids.red === 1 ? 'red' : 'blue', rule: '2' };
  const players = { red: bidder('bold', 1), blue: bidder('meek', 0) };
  const { rates } = simulate({
    ...duels,
    game: { ...game, outcome: higherBid },
    games: 5,
    players,
    swapSides: true,
  }).right;
  const wins = (list) => list.map(({ name, wins, rate }) => [name, wins, rate].join());
  expect(wins(rates.sides)).toEqual(['red,3,0.6', 'blue,2,0.4']);
  expect(wins(rates.bots)).toEqual(['bold,5,1', 'meek,0,0']);
});

test('a rule counts once for each decision, event and modifier that cites it', () => {
  const modified = { type: 'noted', rule: '2', modifiers: [{ rule: '3' }, { rule: '3' }] };
  const apply = (state, command) => ({
    _tag: 'Right',
    right: { ...game.apply(state, command).right, events: [modified] },
  });
  expect(simulate({ ...duels, game: { ...game, apply }, games: 3 }).right.tally.rules).toEqual([
    { rule: '1', times: 6, games: 3 },
    { rule: '2', times: 6, games: 3 },
    { rule: '3', times: 12, games: 3 },
  ]);
});

test("the record of a fault in a user's bot is reproduced with that bot", () => {
  const bot = () => JSON.parse('{');
  const records = [];
  simulate(
    { ...duels, games: 2, players: { red: random, blue: { name: 'mine', bot } } },
    { onFault: (record) => records.push(record) },
  );
  expect(records).toHaveLength(2);
  const { message } = records[0].fault;
  expect(replayRecord(game, records[0], { bots: { mine: bot } })).toMatchObject({ fault: { kind: 'crash', message } });
  expect(replayRecord(game, records[0])).toMatchObject({ type: 'no-bot', bot: 'mine' });
  expect(replayRecord(game, undefined)).toMatchObject({ type: 'differs', move: 0 });
});

test.each([
  [{ scenario: { title: 'sound', extra: 1 } }, "its scenario's digest"],
  [{ games: 31 }, 'its number of games'],
  [{ swapSides: true }, 'its swapping of sides'],
  [{ version: '2' }, 'its version'],
])('a shard with %j is of another run', (change, message) => {
  expect(mergeResults([shardsOf(duels, 2)[0], shardsOf({ ...duels, ...change }, 2)[1]]).left).toEqual([
    { code: 'mismatched', path: 'results[1]', message: expect.stringContaining(message) },
  ]);
});

test("the order of a scenario's keys does not part shards", () => {
  const [one, other] = [
    { a: 1, b: 2 },
    { b: 2, a: 1 },
  ].map((scenario, i) => shardsOf({ ...duels, scenario }, 2)[i]);
  expect(mergeResults([one, other]).right.tally.finished).toBe(30);
});

test('a shard whose keys were moved and whose accents were decomposed merges to the same text', () => {
  const simulation = { ...duels, scenario: { title: 'Königsberg' } };
  const [one, other] = shardsOf(simulation, 2);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const merged = mergeResults([JSON.stringify(one, reversed).normalize('NFD'), other]);
  expect(JSON.stringify(merged.right)).toBe(JSON.stringify(simulate(simulation).right));
});

test.each([
  [(result) => result.tally.finished++, 'tally.finished'],
  [(result) => result.tally.endings.pop(), 'tally.endings'],
  [(result) => (result.tally.endings[0].winner = 'green'), 'tally.endings[0]'],
  [(result) => (result.tally.rules[0].times = 1.5), 'tally.rules[0].times'],
  [(result) => (result.shard.index = 2), 'shard.index'],
  [(result) => (result.format = 2), 'format'],
])('a damaged result %# is refused at its place', (damage, path) => {
  const result = JSON.parse(JSON.stringify(simulate(duels).right));
  damage(result);
  expect(readResult(result).left[0].path).toBe(path);
});

test.each([
  [undefined, ''],
  [{ ...duels, games: 0 }, 'games'],
  [{ ...duels, players: { red: random } }, 'players.blue'],
  [{ ...duels, players: { red: random, blue: randomBot } }, 'players.blue'],
  [{ ...duels, game: barbarossa, players: { axis: random, soviet: random } }, 'game'],
])('a bad simulation %# is a problem, and nothing is thrown', (simulation, path) => {
  expect(simulate(simulation).left[0].path).toBe(path);
});

test.each([[undefined], [[]], [[null]]])('merging %j is a problem, and nothing is thrown', (results) => {
  expect(mergeResults(results).left).toHaveLength(1);
});
