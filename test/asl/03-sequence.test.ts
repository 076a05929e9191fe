import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { allied, at, axis, german, russian } from './positions.js';

const units = [german('g', '4-6-7', 'D4'), russian('r', '4-4-7', 'D8')];
const phases = (trial) =>
  trial.events.filter(({ type }) => type === 'phase-began').map(({ attacker, phase }) => `${attacker} ${phase}`);

test('A3.2 the Prep Fire Phase is followed by the Movement Phase', () => {
  expect(phases(at({ units }).when(axis('pass')))[0]).toBe('axis movement');
});

test('A7.1 A.13 the DEFENDER does not fire in the Prep Fire Phase', () => {
  at({ units })
    .when(allied('fire', { firers: ['r'], target: 'D4' }))
    .expectRefusal('A7.1');
});

const fire = (side, firer, target) => side('fire', { firers: [firer], target });
const MISS = [6, 5];

test('A3 a Game Turn is two Player Turns of eight phases', () => {
  const order = 'rally prep-fire movement defensive-fire advancing-fire rout advance close-combat'.split(' ');
  const turn = ['axis', 'allied'].flatMap((side) => order.map((phase) => `${side} ${phase}`));
  expect(phases(at({ units, phase: 'rally' }).passUntil({ turn: 2 }))).toEqual([...turn.slice(1), 'axis rally']);
});

test('A3.9 A.13 the sides change roles after each Player Turn, and the turn goes on after the second', () => {
  at({ units, scenario: { turns: 2 } })
    .passUntil({ attacker: 'allied', phase: 'movement' })
    .expectState({ turn: 1 })
    .expectPending('allied', 'move')
    .passUntil({ attacker: 'axis' })
    .expectState({ turn: 2, outcome: null })
    .passUntil({ outcome: { rule: 'A3.9' } })
    .expectState({ turn: 2, attacker: 'allied', phase: 'close-combat' });
});

test('A3.1 both sides act in every Rally Phase', () => {
  at({ units, phase: 'rally' }).expectPending('axis', 'rally').when(axis('pass')).expectPending('allied', 'rally');
});

test('A3.2 A3.3 A3.5 a unit that Prep Fires neither moves nor fires again, and its marker then comes off', () => {
  const moving = at({ units })
    .dice(MISS)
    .when(fire(axis, 'g', 'D8'), axis('pass'))
    .expectUnit('g', { fired: 'prep' });
  expect(moving.legal()).toEqual([axis('pass')]);
  const advancing = moving.passUntil({ phase: 'advancing-fire' });
  expect(advancing.legal()).toEqual([axis('pass')]);
  advancing.when(axis('pass')).expectUnit('g', { fired: undefined });
});

const firstFired = (to) =>
  at({ units: [german('g', '4-6-7', 'D6'), units[1]], phase: 'movement' })
    .when(axis('move', { units: ['g'], path: [to] }))
    .dice([6, 5])
    .when(fire(allied, 'r', to));

test('A3.3 First Fire is marked, and its Residual FP goes at the end of the Movement Phase', () => {
  firstFired('D5')
    .expectUnit('r', { fired: 'first' })
    .expectState({ residual: [{ location: 'D5' }] })
    .passUntil({ phase: 'defensive-fire' })
    .expectState({ residual: [] });
});

test('A3.4 a First Firer has no Final Fire at a distant enemy, a fresh unit has, and the markers then come off', () => {
  const final = firstFired('D5').passUntil({ phase: 'defensive-fire' });
  expect(final.legal().filter(({ type }) => type === 'fire' || type === 'select')).toEqual([]);
  final.when(allied('pass')).expectUnit('r', { fired: undefined });
  at({ units, phase: 'defensive-fire' })
    .dice(MISS)
    .when(fire(allied, 'r', 'D4'))
    .expectUnit('r', { fired: 'final' })
    .when(allied('pass'))
    .expectUnit('r', { fired: undefined });
});

test('A3.5 Advancing Fire is at half firepower', () => {
  expect(at({ units, phase: 'advancing-fire' }).preview(fire(axis, 'g', 'D8')).totals.firepower).toBe(2);
});

test('A3.6 the ATTACKER routs first, and a unit in cover need not', () => {
  const shaken = { broken: true, dm: true };
  at({
    phase: 'rout',
    terrain: { woods: 'D4 D8' },
    units: [german('g', '4-6-7', 'D4', shaken), russian('r', '4-4-7', 'D8', shaken)],
  })
    .expectPending('axis', 'rout')
    .when(axis('pass'))
    .expectPending('allied', 'rout');
});

test('A3.7 A3.8 a unit advances one hex, even on to the enemy, and survivors of Close Combat are in Melee', () => {
  const start = at({ phase: 'advance', units: [german('g', '4-6-7', 'D7'), units[1]] });
  start.when(axis('advance', { units: ['g'], to: 'D5' })).expectRefusal('A4.7');
  start
    .when(axis('advance', { units: ['g'], to: 'D8' }))
    .passUntil({ attacker: 'allied' })
    .expectUnit('g', { location: 'D8', melee: true });
});

test('A3.8 pins and TI come off at the end of the Close Combat Phase', () => {
  at({
    phase: 'advance',
    units: [german('g', '4-6-7', 'D4', { ti: true }), russian('r', '4-4-7', 'D8', { pinned: true })],
  })
    .expectUnit('r', { pinned: true })
    .passUntil({ attacker: 'allied' })
    .expectUnit('g', { ti: undefined })
    .expectUnit('r', { pinned: undefined });
});

test("markers are told in the players' words", () => {
  const event = { type: 'marked', rule: 'A10.3', counter: 'g', on: ['broken', 'dm'], off: ['cx'] };
  expect(asl.describe(event)).toBe('g is broken, under DM and no longer CX.');
});
