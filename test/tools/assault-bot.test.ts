import { assault, unit } from 'hexcounter/assault';
import { assaultBot, randomBot } from 'hexcounter/bots';
import { given } from 'hexcounter/testing';
import { askBot, playMatch, seatAt } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const BOTS = { german: assaultBot, soviet: assaultBot };
const idle = ({ decision, legal }) => decision.decline ?? legal[0];
const far = unit('Z', 'su-rifle', '1010');

const choice = (state, side = 'german') => assaultBot(seatAt(assault, state, side, 'test'));

/** The rest of the turn, against Soviets who do nothing. */
function turnOf(sketch) {
  const { state: start } = given(assault, sketch);
  const events = [];
  const seeded = right(assault.fork(start, { seed: 'test' })).state;
  let state = seeded;
  for (const turn of playMatch(assault, seeded, { german: assaultBot, soviet: idle }, 'test')) {
    events.push(...turn.events);
    state = turn.state;
    if (state.turn > start.turn) break;
  }
  return { state, events };
}

test('it sends a unit to each objective', () => {
  const units = [unit('A', 'de-rifle', '0303'), unit('B', 'de-rifle', '0304'), far];
  const { state } = turnOf({ units, battle: { objectives: ['0502', '0505'] } });
  expect(state.control).toEqual([
    { hex: '0502', side: 'german' },
    { hex: '0505', side: 'german' },
  ]);
});

test('it fires at the enemy in the open, not at the one behind stone walls', () => {
  const { events } = turnOf({
    units: [unit('A', 'de-mg34', '0505'), unit('B', 'su-rifle', '0502'), unit('C', 'su-rifle', '0508')],
    terrain: { 'stone-building': ['0502'] },
    battle: { objectives: ['0505'] },
  });
  expect(events.find((event) => event.unit === 'A' && event.target).target).toBe('C');
});

test('it fires in reaction', () => {
  const { state } = given(assault, {
    initiative: 'soviet',
    units: [unit('A', 'de-mg34', '0505'), unit('B', 'su-rifle', '0508')],
  }).when({ type: 'move', side: 'soviet', unit: 'B', path: ['0507'] });
  expect(choice(state)).toMatchObject({ type: 'fire', unit: 'A', target: 'B' });
});

test('it digs in on an objective while there is nothing to fire at', () => {
  const { state } = turnOf({ units: [unit('A', 'de-rifle', '0202'), far], battle: { objectives: ['0202'] } });
  expect(state.trenches).toEqual(['0202']);
});

test('it turns a tank round and drives it off by the exit', () => {
  const levels = [{ least: 0, winner: 'blue', level: 'win' }];
  const { state } = turnOf({
    units: [unit('A', 'de-pz3', '0203', { facing: 1 }), unit('B', 'de-rifle', '0909'), far],
    battle: { victory: { type: 'exit', of: 'blue', hex: '0103', levels } },
  });
  expect(state.exited.map(({ id }) => id)).toEqual(['A']);
});

test.each(['german', 'soviet'])('as %s it beats the random bot', (side) => {
  const winners = ['a', 'b', 'c', 'd', 'e'].map((seed) => {
    const start = right(assault.setup(assault.scenarios['infantry-training'], { seed }));
    const turns = [...playMatch(assault, start, { german: randomBot, soviet: randomBot, [side]: assaultBot }, seed)];
    return assault.outcome(turns.at(-1).state)?.winner;
  });
  expect(winners.filter((winner) => winner === side).length).toBeGreaterThanOrEqual(4);
});

test('with only its view it gives the same commands, behind a screen and with cards in hand', () => {
  const scenario = assault.scenarios['break-that-front'];
  let state = right(assault.setup(scenario, { seed: 'view' }));
  const asked = new Map();
  for (const { command, state: next } of playMatch(assault, state, BOTS, 'view')) {
    const [{ side, kind }] = assault.pending(state);
    asked.set(kind, (asked.get(kind) ?? 0) + 1);
    if (asked.get(kind) % 6 === 1)
      expect(
        right(askBot(assaultBot, { game: assault, scenario, view: assault.view(state, side), side }, 'view')),
      ).toEqual(command);
    state = next;
    if (state.turn > 2) break;
  }
  expect([...asked.keys()]).toEqual(expect.arrayContaining(['deployment', 'command-points', 'action', 'reaction']));
}, 20_000);
