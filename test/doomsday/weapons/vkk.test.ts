import { army, brigade, division } from 'hexcounter/doomsday';
import { test } from 'vitest';
import { activating, position } from '../support.js';
import { armed, fire, unit } from './support.js';

const vkk = (id, where = { box: 'available' }) => brigade(id, where, { kind: 'vkk', nation: 'west-germany', size: 0 });

/** The division stands two hexes south of Fulda. */
const near = ({ units = [vkk('K1'), vkk('K2')], ...sketch } = {}) =>
  activating(
    position({
      turn: 3,
      places: { Fulda: '0604' },
      units: [division('79', '0606'), army('8GA', '0707'), ...units],
      ...sketch,
    }),
    'pact',
    '8GA',
    '79',
  );
const move = (...path) => ({ type: 'move', side: 'pact', unit: '79', path, mode: 'cross-country' }) as const;

test('14.2 a city raises a fresh VKK unit on the turn number or less, as a Warsaw Pact unit comes next to it', () => {
  near().dice(3).when(move('0605')).expectUnit('K1', { hex: '0604', spent: undefined }).expectUnit('K2', null);
  near().dice(4).when(move('0605')).expectUnit('K1', null);
});

test('14.2 the roll comes at once, so the new unit stops a move into the city', () => {
  near().dice(1).when(move('0605', '0604')).expectUnit('79', { hex: '0605' }).expectUnit('K1', { hex: '0604' });
});

test('14.2 it is rolled for on turn 8, and automatic from turn 9', () => {
  near({ turn: 8 }).dice(9).when(move('0605')).expectUnit('K1', null);
  near({ turn: 9 }).when(move('0605')).expectUnit('K1', { hex: '0604' });
});

test('14.2 each hex entered, and each city next to it, has its own roll', () => {
  near().dice(10).when(move('0605')).dice(1).when(move('0705')).expectUnit('K1', { hex: '0604' });
  near({ places: { Fulda: '0604', Hünfeld: '0705' } })
    .dice(1, 1)
    .when(move('0605'))
    .expectEvents({ type: 'placed', id: 'K1' }, { type: 'placed', id: 'K2' });
});

test.each([
  ['with no VKK unit available', { units: [vkk('K1', { box: 'removed' })] }],
  ['for a city outside West Germany', { regions: { netherlands: '0604' } }],
  ['for a city that holds a unit', { units: [vkk('K1'), brigade('A', '0604')] }],
  ['for a city that the Warsaw Pact has taken', { captured: ['0604'] }],
  ['for a city under fallout', { fallout: ['0604'] }],
  ['for a town', { places: {}, terrain: { town: '0604' } }],
])('14.2 nothing is rolled %s', (_, sketch) => {
  near(sketch).when(move('0605')).expectNoEvent({ type: 'vkk-rolled' }).expectUnit('K1', null);
});

test('14.2 an eliminated VKK unit is available again, and not in the replacements box', () => {
  armed({ units: [vkk('K1', '0303')] })
    .dice(1, 1)
    .when(fire(unit('K1')))
    .expectState({ boxes: { available: ['K1'], replacements: [] } });
});
