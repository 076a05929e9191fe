import { armour, infantry, rifles, supplyCentre, tanks } from 'hexcounter/barbarossa';
import { expect, test } from 'vitest';
import { axisCombat, combatsOf, fight, position, sovietCombat, stavka, weatherChart, worth } from './combat.js';
import { axis, soviet } from './commands.js';

const interdict = (hex) => ({ type: 'interdict', side: 'axis', hex });
const twoFronts = [infantry('IX', '0405'), rifles('5th', '0505'), infantry('X', '0408'), rifles('6th', '0508')];
const bothAttacks = [axis.attack('IX', '0505'), axis.attack('X', '0508'), axis.endPhase];

test.each([1, 2, 3, 4, 5, 6])('14.0 a roll of %i gives the air units in that cell of the line for the turn', (die) => {
  const { origin, turns } = weatherChart('clear:0 '.repeat(6));
  const weather = { origin, turns: turns.with(2, 'clear:2 clear:3 clear:4 clear:5 clear:6 clear:7') };
  position({ turn: 3, phase: 'start', charts: { weather } })
    .dice(die, 1)
    .when(axis.begin)
    .expectState({ air: die + 1 });
});

test('14.0 each air unit flies once in a turn', () => {
  const first = (air) => axisCombat({ air, units: twoFronts }).when(...bothAttacks);
  first(2).dice(1).when(axis.support).expectState({ air: 1 }).expectPending('axis', 'air-support');
  first(1).dice(1, 1).when(axis.support).expectState({ air: 0, phase: 'axis-second-movement' });
});

test('14.0 air units left from the Axis turn can still fly in the Soviet turn', () => {
  position({ phase: 'axis-second-movement', air: 1, units: [infantry('IX', '0405'), rifles('5th', '0505')] })
    .when(axis.endPhase, soviet.endPhase, soviet.endPhase, soviet.attack('5th', '0405'), soviet.endPhase)
    .expectPending('axis', 'air-support');
});

/** An attack from the west on a hex in row 5. The first column is Poland. */
const attackIn = (column, sketch = {}, more = []) => {
  const hex = (number) => `${String(number).padStart(2, '0')}05`;
  const units = [infantry('IX', hex(column - 1)), rifles('5th', hex(column)), ...more];
  return axisCombat({ columns: 16, air: 1, units, ...sketch }).when(axis.attack('IX', hex(column)));
};
const expectAirOffered = (declared) => declared.when(axis.endPhase).expectPending('axis', 'air-support');
const expectNoAirOffered = (declared) =>
  declared.dice(1).when(axis.endPhase).expectState({ air: 1, phase: 'axis-second-movement' });

test('14.1 air units reach eight hexes from the border, and not nine', () => {
  expectAirOffered(attackIn(9));
  expectNoAirOffered(attackIn(10));
});

test('14.1 air units reach eight hexes from a supply centre, and not nine', () => {
  const [town, centre] = [{ terrain: { town: '0505' } }, [supplyCentre('North', '0505')]];
  expectAirOffered(attackIn(13, town, centre));
  expectNoAirOffered(attackIn(14, town, centre));
});

test('14.1 in defence the range is counted to the Axis hex', () => {
  const defending = (german, russian) =>
    sovietCombat({ columns: 16, air: 1, units: [infantry('IX', german), rifles('5th', russian)] }).when(
      soviet.attack('5th', german),
    );
  defending('0905', '1005').when(soviet.endPhase).expectPending('axis', 'air-support');
  defending('1005', '0905').dice(1).when(soviet.endPhase).expectState({ air: 1, phase: 'axis-first-movement' });
});

test('14.1 a combat against two hexes can have an air unit if either is in range', () => {
  sovietCombat({ air: 1, units: [infantry('IX', '0805'), infantry('X', '1005'), rifles('5th', '0905')] })
    .when(soviet.attack('5th', '0805 1005'), soviet.endPhase)
    .expectPending('axis', 'air-support');
});

test('14.1 an overrun can have an air unit, and one only', () => {
  position({ air: 2, units: [armour('XL', '0405'), rifles('5th', '0505')] })
    .dice(1)
    .when(axis.overrun('XL', '0505'), axis.support)
    .expectEvents({ type: 'air-committed', hexes: ['0505'] }, { type: 'combat-resolved' })
    .expectState({ air: 1 });
});

test('14.1 an air unit can meet a Soviet overrun', () => {
  const units = [infantry('IX', '0405', worth(4)), tanks('1st', '0505', worth(12)), stavka];
  position({ phase: 'soviet-movement', air: 1, units })
    .dice(1)
    .when(soviet.overrun('1st', '0405'), axis.support)
    .expectEvents({ type: 'combat-resolved', ratio: '3-1', column: '2-1' });
});

test('14.2 an air unit shifts its own combat by a column, and no other', () => {
  const units = twoFronts.map((unit) => ({ ...unit, ...worth(unit.nation === 'german' ? 8 : 4) }));
  const fought = axisCombat({ air: 2, units: [...units, stavka] })
    .dice(1, 1)
    .when(...bothAttacks, axis.support, axis.decline);
  expect(combatsOf(fought).map(({ column }) => column)).toEqual(['3-1', '2-1']);
});

test('14.2 in defence the shift can make a Soviet attack hopeless', () => {
  const units = [infantry('IX', '0405', worth(8)), rifles('5th', '0505', worth(2)), stavka];
  fight(sovietCombat({ units }), soviet.attack('5th', '0405')).expectUnit('5th', { steps: 2 });
  sovietCombat({ air: 1, units })
    .when(soviet.attack('5th', '0405'), soviet.endPhase, axis.support)
    .expectUnit('5th', null);
});

const railway = (units = [], air = 1) =>
  position({
    phase: 'soviet-movement',
    air,
    routes: { railway: '0605 0705 0805 0905 1005' },
    units: [rifles('5th', '1005'), ...units],
  });
const byRail = (path) => soviet.move('5th', path, { mode: 'rail' });

test('14.3 a train runs up to a hex under an air unit, and not into it', () => {
  railway().when(axis.decline, byRail('0905 0805 0705')).expectUnit('5th', { hex: '0705' });
  railway()
    .when(interdict('0805'), byRail('0905'))
    .expectUnit('5th', { hex: '0905' })
    .when(byRail('0805'))
    .expectRefusal('14.3');
});

test('14.3 a unit on foot is not hindered', () => {
  railway().when(interdict('0805'), soviet.move('5th', '0905 0805')).expectUnit('5th', { hex: '0805' });
});

test('14.3 each hex closed costs an air unit', () => {
  railway([], 2)
    .when(interdict('0805'))
    .expectState({ air: 1 })
    .when(interdict('0605'))
    .expectState({ air: 0, interdicted: ['0805', '0605'] })
    .expectPending('soviet', 'movement');
});

test('14.3 interdiction has the range of air support', () => {
  railway()
    .when(interdict('1005'))
    .expectRefusal('14.1')
    .when(interdict('0905'))
    .expectState({ interdicted: ['0905'] });
});

test('14.3-1 an air unit over the line does not keep reinforcements from the hexes beyond it', () => {
  railway([rifles('6th', { arrives: 3 }), rifles('7th', { arrives: 3 })])
    .when(interdict('0805'), soviet.endPhase, soviet.endPhase, soviet.endPhase, soviet.place('6th', '0605'))
    .expectUnit('6th', { hex: '0605' })
    .dice(1, 1)
    .when(soviet.place('7th', '0805'))
    .expectUnit('7th', { hex: '0805' });
});

test('14.3 a hex that was closed is open to trains in the next turn', () => {
  const ride = soviet.move('5th', '0905', { mode: 'rail' });
  position({ phase: 'soviet-movement', air: 1, routes: { railway: '0905 1005' }, units: [rifles('5th', '1005')] })
    .when(interdict('0905'), ride)
    .expectRefusal('14.3')
    .dice(1, 1)
    .passUntil({ turn: 4, phase: 'soviet-movement' })
    .when(ride)
    .expectUnit('5th', { hex: '0905' });
});

test('14.4 a new turn has only the air units rolled for it', () => {
  position({ phase: 'soviet-combat', air: 3, charts: { weather: weatherChart('clear:1 '.repeat(6)) } })
    .dice(1, 1)
    .when(soviet.endPhase)
    .expectState({ turn: 4, air: 1 });
});
