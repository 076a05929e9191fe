import { isLeft } from 'fp-ts/lib/Either.js';
import { army, brigade, corps, division, doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { position } from './support.js';

const units = [brigade('B', '0305'), corps('V', '0205'), division('D', '0805'), army('A', '0905')];

/** The events of a game in which everyone passes. */
function quietGame(sketch) {
  let state = right(doomsday.setup(right(doomsday.sketch({ units, ...sketch })), { seed: 'quiet' }));
  const events = [];
  for (let [decision] = doomsday.pending(state); decision; [decision] = doomsday.pending(state)) {
    const result = right(doomsday.apply(state, decision.decline ?? doomsday.legal(state, decision.side)[0]));
    events.push(...result.events);
    state = result.state;
  }
  return events;
}

test('3.12 3.13 8.3 each turn runs through its phases in order, and the last ends at its victory check', () => {
  const phases = quietGame({ turn: 1, phase: 'politics', victory: { lastTurn: 3 } })
    .filter(({ type }) => type === 'phase-began')
    .map(({ turn, phase }) => `${turn} ${phase}`);
  const turn = [
    ...['weather', 'communications', 'reinforcement', 'air-allocation', 'ssm', 'supply', 'air-resolution'],
    ...['nato-refresh', 'pact-activation', 'pact-refresh', 'nato-activation', 'elimination', 'victory', 'politics'],
  ];
  expect(phases).toEqual([...turn.map((phase) => `2 ${phase}`), ...turn.slice(0, -1).map((phase) => `3 ${phase}`)]);
});

test('3.1 each nation fights for its side', () => {
  const nato = ['us', 'west-germany', 'uk', 'canada', 'belgium', 'netherlands', 'france', 'denmark'];
  const pact = ['ussr', 'poland', 'east-germany', 'czechoslovakia'];
  position({
    phase: 'elimination',
    units: [
      ...nato.map((nation) => brigade(nation, '0305', { nation })),
      ...pact.map((nation) => division(nation, '0805', { nation })),
    ],
  }).expectState({ units: { nato: nato.map((id) => ({ id })), pact: pact.map((id) => ({ id })) } });
});

test('1.4 each side may look at every enemy counter and marker', () => {
  const marked = division('D', '0805', { primary: 'T80', primaryLoss: 2, snafus: ['low-ammo'] });
  const { state } = position({ units: [...units.filter(({ id }) => id !== 'D'), marked, division('E', '0805')] });
  expect(doomsday.view(state, 'nato').units.pact).toMatchObject([
    { id: 'D', primaryLoss: 2, snafus: ['low-ammo'] },
    { id: 'E' },
  ]);
});

test('1.6 a D10 runs from 1 to 10, and has no 0', () => {
  const { state } = right(doomsday.apply(position({ phase: 'weather' }).state, { type: 'begin', side: 'pact' }));
  expect(doomsday.chances(state).map(({ command }) => command.dice[0])).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(isLeft(doomsday.apply(state, { type: 'roll', side: 'chance', dice: [0] }))).toBe(true);
});

test('2.0 set-up draws nothing, so the objectives that it lays face down are the same under any seed', () => {
  const scenario = right(doomsday.sketch({ turn: 1, phase: 'set-up', units, objectives: [{ hex: '0505' }] }));
  const [one, other] = ['one', 'other'].map((seed) =>
    doomsday.view(right(doomsday.setup(scenario, { seed })), 'referee'),
  );
  expect(one).toEqual(other);
  expect(one.objectives).toEqual([{ hex: '0505' }]);
});
