import { army, brigade, cadre, corps, division } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import {
  activate,
  activateHq,
  activating,
  finish,
  hqOf,
  kindsOnTheWay,
  natoTurn,
  pactTurn,
  pass,
  passTo,
  several,
} from './support.js';

/** An outpost far to the east, so that 7.5.4 holds nobody back. */
const front = [army('8', '1803'), division('79', '1703'), brigade('outpost', '1509', { spent: true })];
const start = (units, sketch = {}) =>
  activating(pactTurn({ units: [...front, ...units], ...sketch }), 'pact', '8', '79');
const offered = (units, sketch = {}) => passTo(start(units, sketch), 'reserve-activation');
const called = (units, sketch = {}) => offered(units, sketch).when(activateHq('nato', 'V'));
const fifth = [corps('V', '0303'), brigade('11', '0403')];
const move = (unit, ...path) => ({ type: 'move', side: 'nato', unit, path }) as const;

test('7.5.1 5.6 NATO may answer an activation with one HQ and its units, which move 5 MP', () => {
  const trial = called([...fifth, corps('VII', '0306')]).when(activate('nato', '11'));
  trial.when(activateHq('nato', 'VII')).expectRefusal('7.1');
  expect(trial.legal().some(({ type }) => type === 'attack')).toBe(false);
  const path = ['0503', '0603', '0703', '0803', '0903'];
  trial.when(move('11', ...path, '1003')).expectRefusal('7.5.1');
  finish(trial.when(move('11', ...path)))
    .expectNoEvent({ type: 'hq-activated' })
    .expectUnit('11', { hex: '0903' });
});

test('6.6 the Warsaw Pact answers a NATO activation in the same way', () => {
  const units = [...fifth, army('8', '1803'), division('79', '1703')];
  const moved = activating(natoTurn({ units }), 'nato', 'V', '11').when(move('11', '0503'));
  passTo(moved, 'reserve-activation')
    .when(activateHq('pact', '8'), activate('pact', '79'), { ...move('79', '1704'), side: 'pact' })
    .expectUnit('79', { hex: '1704', spent: true });
});

test('7.5.1 the side may decline, and is not asked if it has no fresh HQ', () => {
  expect(hqOf(finish(offered(fifth).when(pass('nato'))), 'V').spent).toBeUndefined();
  expect(kindsOnTheWay(start([corps('V', '0303', { spent: true }), fifth[1]]))).not.toContain('reserve-activation');
});

test('7.5.1 the activation of a unit out of contact may be answered too', () => {
  pactTurn({ units: [division('lost', '1703', { outOfContact: true }), ...fifth] })
    .when(activate('pact', 'lost'), pass('pact'))
    .expectPending('nato', 'reserve-activation');
});

test('7.5.1 6.3 reserves are fresh, within 10 MP, and of a nation that the HQ commands', () => {
  const trial = called([
    corps('V', '0303'),
    brigade('ten', '1303'),
    brigade('eleven', '1403'),
    brigade('British', '0404', { nation: 'uk' }),
  ]);
  expect(trial.legal()).toEqual([activate('nato', 'ten'), pass('nato')]);
  trial.when(activate('nato', 'eleven')).expectRefusal('7.5.1', 'more than 10');
  trial.when(activate('nato', 'outpost')).expectRefusal('7.5.1', 'is spent');
  trial.when(activate('nato', 'British')).expectRefusal('6.3');
});

test.each([
  [4, {}],
  [2, { centag: { posture: 'aggressive' } }],
  [6, { centag: { posture: 'defensive' } }],
])('7.5.1 14.4 a reserve move takes %i units under %j', (most, commanders) => {
  let trial = called([fifth[0], ...several(brigade, 'U', 7, '0403')], { commanders });
  while (trial.decision.kind === 'unit-activation') trial = trial.when(trial.legal()[0]);
  expect(trial.state.units.nato.filter(({ hex, spent }) => hex === '0403' && spent)).toHaveLength(most);
});

test('7.5.1 a cadre brings its division with it', () => {
  const third = { division: '3ID' };
  called([fifth[0], cadre('CDR', '1203', third), brigade('1/3', '1406', third)])
    .when(activate('nato', 'CDR'), activate('nato', '1/3'))
    .expectUnit('1/3', { spent: true });
});

test('7.5.2 the HQ and each unit need a line of communication', () => {
  const units = [...fifth, corps('VII', '0306', { outOfContact: true }), brigade('1/3', '0404', { division: '3ID' })];
  offered(units).when(activateHq('nato', 'VII')).expectRefusal('7.5.2', 'no line');
  called(units).when(activate('nato', '1/3')).expectRefusal('7.5.2', 'no line');
});

test('7.5.2 neither may start in an enemy zone of control', () => {
  const units = [...fifth, corps('VII', '0806'), brigade('2', '0808'), division('raider', '0807')];
  offered(units).when(activateHq('nato', 'VII')).expectRefusal('7.5.2', 'enemy zone');
  called(units).when(activate('nato', '2')).expectRefusal('7.5.2', 'enemy zone');
});

test('7.5.2 3.7.2 another friendly unit in the hex negates the zone', () => {
  called([...fifth, ...several(brigade, 'U', 2, '0808'), division('raider', '0807')])
    .when(activate('nato', 'U1'))
    .expectEvents({ type: 'unit-activated', unit: 'U1' });
});

test('7.5.3 the HQ and its units are spent before they move, and the units go cross-country', () => {
  const trial = called(fifth, { routes: { road: '0403 0503' } })
    .when(activate('nato', '11'))
    .expectUnit('11', { spent: true, hex: '0403' })
    .expectState({ activated: ['79'] });
  expect(hqOf(trial, 'V')).toMatchObject({ spent: true });
  trial.when({ ...move('11', '0503'), mode: 'road-column' }).expectRefusal('7.5.3');
  trial.when(move('11', '0503')).expectUnit('11', { mode: 'cross-country' });
});

test('7.11 reserves bivouac when the activation ends', () => {
  finish(called(fifth).when(activate('nato', '11'), move('11', '0503'))).expectUnit('11', { mode: undefined });
});

const refresh = (side, hq) => ({ type: 'refresh-hq', side, hq }) as const;

test.each([
  [1, {}],
  [3, { czechoslovakia: '0303' }],
])('7.5.5 a NATO HQ that stays put is refreshed for %i supply in %j, and its units stay spent', (cost, regions) => {
  const moved = called(fifth, { regions, tracks: { nato: { supply: 3 } } }).when(activate('nato', '11'));
  const trial = passTo(moved, 'hq-refresh')
    .when(refresh('nato', 'V'))
    .expectEvents({ type: 'marked', rule: '7.5.5', id: 'V', marks: { spent: null } })
    .expectState({ tracks: { nato: { supply: 3 - cost } } })
    .expectUnit('11', { spent: true });
  expect(trial.decision.side).toBe('pact');
});

test.each([
  [1, '2003'],
  [2, '1803'],
])('7.5.5 a Warsaw Pact HQ is refreshed for %i supply in %s', (cost, hex) => {
  natoTurn({ units: [army('8', hex)], tracks: { pact: { supply: 3 } } })
    .when(activateHq('nato', 'idle HQ'), pass('nato'), activateHq('pact', '8'), refresh('pact', '8'))
    .expectState({ tracks: { pact: { supply: 3 - cost } } });
});

test('7.5.5 7.5.1 the HQ may move 5 MP instead, and is then not refreshed', () => {
  const trial = called([fifth[0]], { tracks: { nato: { supply: 3 } } }).when(pass('nato'));
  const path = ['0403', '0503', '0603', '0703', '0803'];
  trial.when(move('V', ...path, '0903')).expectRefusal('7.5.1');
  expect(hqOf(finish(trial.when(move('V', ...path))), 'V')).toMatchObject({ hex: '0803', spent: true });
});

test('7.5.2 3.7.2 a reserve negates no zone for another, so the last unit of a stack stays to be attacked', () => {
  const trial = called([...fifth, ...several(brigade, 'U', 3, '0808'), division('raider', '0807')]).when(
    activate('nato', 'U1'),
    activate('nato', 'U2'),
  );
  expect(trial.legal()).toEqual([activate('nato', '11'), pass('nato')]);
  trial.when(activate('nato', 'U3')).expectRefusal('7.5.2', 'enemy zone');
});
