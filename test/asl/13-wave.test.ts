import { expect, test } from 'vitest';
import { move, moving, unopposed } from './04-moves.js';
import { freely, horse, order, rider } from './13-horses.js';
import { axis, german, russian } from './positions.js';

const HOMES = { a: 'C2', b: 'D1', c: 'E2' };
const troop = (types = {}) =>
  Object.entries(HOMES).map(([id, hex]) => rider(id, types[id] ?? '4-6-7', hex, { mounted: `${id}-horses` }));
const leader = rider('l', '8-0', 'D1', { mounted: 'b-horses' });
const horses = Object.entries(HOMES).map(([id, hex]) => horse(`${id}-horses`, 'squad', hex));
const facing = (hex, units = [...troop(), leader], more?) =>
  moving([...units, russian('r', '4-4-7', hex, { broken: true })], { horses, ...more });
const wave = (target = 'D6', ids = 'a b c l') => order('wave', ids, { kind: 'cavalry', target, clock: 6 });

/** Everyone rides one hex south. */
const impulse = (trial) =>
  freely(
    trial,
    ...trial.state.units.axis.map(({ id, location }) => move(id, `${location[0]}${Number(location.slice(1)) + 1}`)),
  );

test('A13.62 any nation may make a Cavalry Wave, in which all Gallop and morale does not rise', () => {
  const trial = facing('D6').when(wave());
  trial.expectEvents({ type: 'wave-declared', kind: 'cavalry' }, { type: 'gallop-declared', mf: 8 });
  expect(trial.state.horses.map(({ cx }) => cx)).toEqual([true, true, true]);
  expect(trial.state.units.axis.filter(({ elated }) => elated)).toEqual([]);
  const picked = facing('D6').when(...['a', 'b', 'c', 'l'].map((counter) => axis('select', { counter })));
  expect(picked.legal()).toContainEqual(expect.objectContaining({ type: 'wave', kind: 'cavalry' }));
});

test('A13.62 it needs a mounted squad in each hex, a leader, and no Infantry', () => {
  facing('D6', [...troop({ a: '2-4-7' }), leader])
    .when(wave())
    .expectRefusal('A13.62', 'squad');
  facing('D6').when(wave('D6', 'a b c')).expectRefusal('A13.62', 'leader');
  facing('D6', [...troop(), german('l', '8-0', 'D1')])
    .when(wave())
    .expectRefusal('A13.62', 'not mounted');
});

test('A13.62 the enemy must be more than three hexes from all, and within 16 MF of one', () => {
  facing('D4').when(wave('D4')).expectRefusal('A13.62', 'within 3 hexes');
  const far = (hex) => facing(hex, undefined, { rows: 20 }).when(wave(hex));
  far('D17').expectEvents({ type: 'wave-declared' });
  far('D18').expectRefusal('A13.62', 'in reach');
});

test("A13.62 those who enter the enemy's Location Charge it together, and need not stop there", () => {
  const near = [1, 2, 3, 4].reduce(impulse, facing('D6').when(wave()));
  const through = near
    .when(move('b', 'D6'), move('l', 'D6'), move('a', 'C7'))
    .dice([5, 6])
    .when(move('c', 'E7'))
    .expectEvents({ type: 'impulse-made', mf: 4 }, { type: 'fire-result', units: ['r'], firepower: 12 });
  through.when(move('b', 'D7')).expectUnit('b', { location: 'D7' });
});

/** With the wave a hex short of D6, `b` and `l` ride in while the others pass by. */
const rideIn = (trial, ...dice) =>
  [1, 2, 3, 4]
    .reduce(impulse, trial)
    .when(move('b', 'D6'), move('l', 'D6'), move('a', 'C7'))
    .dice(...dice)
    .when(move('c', 'E7'));

test("A13.62 those who have Charged may end their move in the enemy's Location, and the others may not stop", () => {
  const among = rideIn(facing('D6').when(wave()), [5, 6]);
  among.when(axis('pass')).expectRefusal('A25.232');
  const after = freely(among, move('a', 'C8'), move('c', 'E8'), axis('pass'));
  after.expectUnit('b', { location: 'D6', surge: undefined, mounted: 'b-horses' });
  expect(after.decision.units).toEqual(['a', 'c']);
});

test('A13.62 A12.15 a Charge in a Wave uncovers nobody by entering', () => {
  const lurker = russian('q', '4-4-7', 'D6', { concealed: true });
  const trial = rideIn(facing('D6', [...troop(), leader, lurker]).when(wave()));
  trial.expectEvents({ type: 'impulse-made', mf: 4 }).expectUnit('q', { concealed: true });
});

test('A13.6 A13.62 those who run into a concealed enemy have paid for no Charge, and make none', () => {
  const lurker = russian('q', '8-0', 'D6', { concealed: true });
  const other = russian('p', '8-0', 'D6', { concealed: true });
  const met = rideIn(facing('D9', [...troop(), leader, lurker, other]).when(wave('D9')), 3, 3);
  met.expectEvents({ type: 'impulse-made', mf: 1 });
  unopposed(met).expectNoEvent({ type: 'fire-rolled' }).expectPending('axis', 'impulse');
});
