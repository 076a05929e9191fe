import { barbarossa, infantry, rifles } from 'hexcounter/barbarossa';
import { beginHistory, openHistory } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { randomPlay, right } from '../support/play.js';

const costing = (name, change) => ({
  name,
  movement: (policy) => ({
    ...policy,
    step: (...way) => (typeof policy.step(...way) === 'number' ? change(policy.step(...way)) : policy.step(...way)),
  }),
});
const [toll, mire] = [costing('Toll', (cost) => cost + 1), costing('Mire', (cost) => cost * 2)];
const game = barbarossa.withHouseRules(toll);

const scenario = right(barbarossa.sketch({ units: [infantry('IX', '0304'), rifles('5th', '0808')] }));
const start = (of) => right(of.setup(scenario, { seed: 'a' }));
const move = { type: 'move', side: 'axis', unit: 'IX', path: ['0404'] };
const costIn = (of, state = start(of)) => right(of.preview(state, move)).totals.cost;

test('the rules change the game that has them, and no other', () => {
  expect([game.houseRules, barbarossa.houseRules]).toEqual([['Toll'], []]);
  expect([costIn(game), costIn(barbarossa), costIn(game)]).toEqual([2, 1, 2]);
});

test('a save names the rules, and the game that has them opens it', () => {
  const save = game.save(start(game));
  expect(JSON.parse(save).scenario.house).toEqual(['Toll']);
  const again = barbarossa.withHouseRules(toll);
  expect(costIn(again, right(again.load(save)))).toBe(2);
});

test.each([
  [game, barbarossa, 'the house rules "Toll", and the game has no house rules'],
  [barbarossa, game, 'no house rules, and the game has the house rules "Toll"'],
  [game, barbarossa.withHouseRules(mire), 'the house rules "Toll", and the game has the house rules "Mire"'],
  [
    game.withHouseRules(mire),
    barbarossa.withHouseRules(mire, toll),
    'the house rules "Toll" and "Mire", and the game has the house rules "Mire" and "Toll"',
  ],
])('a game with other rules refuses the save and the state (%#)', (saver, loader, message) => {
  expect(loader.load(saver.save(start(saver))).left).toEqual([
    { code: 'house-rules', path: 'scenario.house', message: `this is played with ${message}` },
  ]);
  expect(loader.apply(start(saver), move).left).toMatchObject({
    code: 'malformed',
    message: expect.stringContaining('house rules'),
  });
  expect(loader.legal(start(saver), 'axis')).toEqual([]);
});

test('a copy through bare JSON plays on identically', () => {
  for (const { state, command, options, result } of randomPlay(game).playFrom(start(game), 1, 40)) {
    const copy = JSON.parse(JSON.stringify(state));
    expect(game.legal(copy, command.side)).toEqual(options);
    expect(right(game.apply(copy, command))).toEqual(result);
  }
});

test('imagined, guessed and forked states keep the rules', () => {
  const state = start(game);
  const others = [
    right(game.imagine(scenario, game.view(state, 'axis'), 'b')),
    right(game.imagine(JSON.parse(JSON.stringify(state.scenario)), game.view(state, 'axis'), 'b')),
    right(game.guess(state, 'axis', 'b')),
    right(game.fork(state, { seed: 'b' })).state,
  ];
  expect(others.map((other) => costIn(game, other))).toEqual([2, 2, 2, 2]);
});

test("a history's record replays under its rules, and only under them", () => {
  const history = right(right(beginHistory(game, scenario, { seed: 'a' })).apply(move));
  const record = JSON.stringify(history.record());
  expect(right(right(openHistory(game, record)).replay()).move.spent).toBe(2);
  expect(openHistory(barbarossa, record).left).toMatchObject([{ code: 'house-rules' }]);
});

test('several rules stack in order, and each is cited for its part', () => {
  const parts = (of) => right(of.preview(start(of), move)).modifiers.map(({ label, value }) => `${label} ${value}`);
  const [tollFirst, mireFirst] = [game.withHouseRules(mire), barbarossa.withHouseRules(mire, toll)];
  expect([costIn(tollFirst), parts(tollFirst)]).toEqual([4, ['Toll 1', 'Mire 2']]);
  expect([costIn(mireFirst), parts(mireFirst)]).toEqual([3, ['Mire 1', 'Toll 1']]);
});

test.each([
  [{ name: 'Slip', movment: (policy) => policy }, 'houseRules[1].movment', 'did you mean "movement"'],
  [{ name: 'Slip', movement: 5 }, 'houseRules[1].movement', 'expected a function, found 5'],
  [{ movement: (policy) => policy }, 'houseRules[1].name', 'expected some text'],
  [undefined, 'houseRules[1].name', 'expected some text'],
])('a game with the malformed rule %j neither sets up nor loads', (rule, path, cause) => {
  const faulty = game.withHouseRules(rule);
  const message = expect.stringContaining(cause);
  expect(faulty.setup(scenario, { seed: 'a' }).left).toEqual([{ code: 'malformed', path, message }]);
  expect(faulty.load(game.save(start(game))).left).toMatchObject([{ message }]);
});
