import { brigade, corps, division, doomsday } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { right } from '../../support/play.js';
import { pass, position } from '../support.js';
import { chances } from './support.js';

const spetsnaz = (id) => division(id, { kind: 'spetsnaz', size: 0, box: 'available' });
const setUp = (more = []) =>
  position({
    turn: 1,
    phase: 'set-up',
    units: [spetsnaz('S1'), spetsnaz('S2'), brigade('A', '0303'), corps('V', '0808'), ...more],
    sites: { airfields: [{ hex: '0208', worth: 1 }] },
    airfields: { 'west-germany': { intact: 5 } },
  });
const into = (hex) => ({ type: 'infiltrate', side: 'pact', hex }) as const;

test.each([
  ['an airfield hex', '0208', 1],
  ['an HQ’s hex', '0808', 2],
  ['an enemy zone of control', '0304', 3],
  ['any other hex', '0606', 4],
])('14.3 in %s, such as %s, it arrives spent on %i or less, and is otherwise out of the game', (_, hex, needed) => {
  setUp().dice(needed).when(into(hex)).expectUnit('S1', { hex, spent: true });
  setUp()
    .dice(needed + 1)
    .when(into(hex))
    .expectState({ boxes: { removed: ['S1'], available: ['S2'] }, airfields: { 'west-germany': { intact: 5 } } });
  expect(chances(setUp(), into(hex)).success).toBeCloseTo(needed / 6);
});

test('14.3 the hardest case applies', () => {
  setUp([corps('VII', '0304')])
    .dice(3)
    .when(into('0304'))
    .expectUnit('S1', null);
  setUp([corps('VII', '0208')])
    .dice(2)
    .when(into('0208'))
    .expectUnit('S1', null);
});

test('14.3 an airfield hex costs West Germany an airfield, and only once', () => {
  setUp([spetsnaz('S3')])
    .dice(1, 1)
    .when(into('0208'), into('0208'))
    .expectState({ airfields: { 'west-germany': { intact: 4 } } });
});

test('14.3 a success in an HQ’s hex displaces it', () => {
  expect(setUp().dice(2).when(into('0808')).decision).toMatchObject({ side: 'nato', rule: '12.3' });
});

test('14.3 no Spetsnaz unit is placed on an enemy unit or off the map', () => {
  setUp().when(into('0303')).expectRefusal('14.3', 'enemy unit').when(into('9999')).expectRefusal('14.3', 'no hex');
  expect(setUp().legal()).toHaveLength(99 + 1);
});

test('14.3 those that are not placed at the start are never placed', () => {
  const { state } = right(doomsday.apply(setUp().state, pass('pact')));
  expect(state.boxes).toMatchObject({ available: [], removed: ['S1', 'S2'] });
});
