import { army, brigade, corps, division } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { pass, position } from '../support.js';
import { chances } from './support.js';

const airmobile = { kind: 'battalion', size: 1, box: 'airfield', base: 'west-germany' } as const;
const waiting = [
  brigade('Para', { ...airmobile, quality: 'elite' }),
  brigade('Jäger', { ...airmobile, nation: 'west-germany' }),
  division('Desant', { kind: 'regiment', size: 3, box: 'airfield', base: 'poland' }),
];
const front = [brigade('A', '0305'), corps('V', '0205'), division('79', '0805'), army('8GA', '0905')];

const landings = (side, { units = front, ...sketch } = {}) =>
  position({
    phase: `${side}-activation`,
    units: [...waiting, ...units],
    values: { us: { transport: 6 }, 'west-germany': { transport: 3 }, ussr: { transport: 6 } },
    ...sketch,
  });
const fly = (unit, hex) => ({ type: 'fly-in', side: unit === 'Desant' ? 'pact' : 'nato', unit, hex }) as const;
const modifier = (trial, unit, hex) => trial.preview(fly(unit, hex)).modifiers[0]?.value ?? 0;

test('16.1.2 14.1 a unit in an airfield box lands fresh, on its transport value or less', () => {
  landings('nato')
    .dice(6)
    .when(fly('Para', '0309'))
    .expectUnit('Para', { hex: '0309', spent: undefined, quality: 'elite' })
    .expectState({ boxes: { airfield: ['Jäger', 'Desant'] }, support: { us: { transport: 6 } } });
});

test('16.1.2 a failure leaves it in its box, and lowers its own nation’s value', () => {
  landings('nato')
    .dice(4)
    .when(fly('Jäger', '0309'))
    .expectUnit('Jäger', null)
    .expectState({
      boxes: { airfield: ['Para', 'Jäger', 'Desant'] },
      support: { 'west-germany': { transport: 2 }, us: { transport: 6 } },
    });
});

test('16.1.2 NATO adds 1 for each hex east of its nearest unit', () => {
  expect(['0105', '0310', '0405', '0604'].map((hex) => modifier(landings('nato'), 'Para', hex))).toEqual([0, 0, 1, 3]);
  expect(chances(landings('nato'), fly('Para', '0604'))).toEqual({ success: 0.3, failure: 0.7 });
  landings('nato').dice(3).when(fly('Para', '0604')).expectUnit('Para', { hex: '0604' });
  landings('nato').dice(4).when(fly('Para', '0604')).expectUnit('Para', null);
});

test('16.1.2 the Warsaw Pact adds 1 for each hex west of its nearest unit', () => {
  expect(['1005', '0801', '0402'].map((hex) => modifier(landings('pact'), 'Desant', hex))).toEqual([0, 0, 4]);
});

test('16.1.2 the count is from the nearest unit, not from the farthest forward, nor from an HQ', () => {
  const units = [brigade('A', '0301'), brigade('B', '0710'), corps('V', '0501')];
  expect(modifier(landings('nato', { units }), 'Para', '0601')).toBe(3);
});

test('16.1.2 the Berlin garrison does not count', () => {
  const units = [brigade('A', '0305'), brigade('Berlin', '0905')];
  expect(modifier(landings('nato', { units, regions: { berlin: '0905' } }), 'Para', '0805')).toBe(5);
});

test('16.1.2 it may land on a friendly unit, but not on an enemy one', () => {
  landings('nato')
    .when(fly('Para', '0805'))
    .expectRefusal('16.1.2', 'enemy unit')
    .dice(1)
    .when(fly('Para', '0305'))
    .expectUnit('Para', { hex: '0305' });
});

test('16.1.2 a landing on an enemy HQ displaces it', () => {
  const landed = landings('pact', { units: [division('79', '0905'), corps('V', '0805')] })
    .dice(1)
    .when(fly('Desant', '0805'));
  expect(landed.decision).toMatchObject({ side: 'nato', rule: '12.3' });
});

test('16.1.2 any hex is listed but for enemy units, barred terrain, neutral countries and fallout', () => {
  const trial = landings('nato', { terrain: { lake: '0101' }, regions: { austria: '0110' }, fallout: ['0505'] });
  expect(trial.when({ type: 'fly-in', side: 'nato', unit: 'Para' }).legal()).toHaveLength(96);
  trial.when(fly('Para', '0101')).expectRefusal('16.1.2');
  trial.when(fly('Para', '0110')).expectRefusal('17.0');
  trial.when(fly('Para', '0505')).expectRefusal('10.3.5');
  trial.when(fly('Para', 'nowhere')).expectRefusal('16.1.2', 'no hex');
});

test('16.1.2 only a side’s own airmobile units fly, and only before its first activation', () => {
  landings('nato')
    .when({ ...fly('Desant', '0101'), side: 'nato' })
    .expectRefusal('16.1.2');
  landings('nato').when(fly('A', '0101')).expectRefusal('16.1.2');
  landings('nato')
    .when(pass('nato'))
    .expectPending('nato', 'hq-activation')
    .when(fly('Para', '0101'))
    .expectRefusal('16.1.2');
});

test('16.1.2 16.0 a nation with no transport left lands nothing', () => {
  landings('nato', { support: { us: { transport: 0 } } })
    .when(fly('Para', '0101'))
    .expectRefusal('16.0');
});
