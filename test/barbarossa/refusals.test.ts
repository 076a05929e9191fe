// A refusal cites the rule that a player would look up, and names the units that it is about.
import { armour, barbarossa, infantry, leader, rifles, supplyCentre, tanks } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { test } from 'vitest';
import { axisCombat, fight } from './combat.js';
import { axis, soviet } from './commands.js';
import { position } from './plain-charts.js';

const sovietSetUp = given(barbarossa, {
  regions: { 'army-3': '0303:0404' },
  places: { Orel: '0805' },
  units: [rifles('4th', { area: 'army-3' }), rifles('20th', '0805')],
});

test('2.1.2 a rear unit is refused under its own rule, and by name', () => {
  sovietSetUp.when(soviet.place('20th', '0304')).expectRefusal('2.1.2', '20th Rifle Corps');
});

test('2.2.3 a unit held off the map is refused under its own rule, and by name', () => {
  given(barbarossa, { turn: 1, units: [infantry('I', { area: 'poland' }), infantry('L', { arrives: 1 })] })
    .when(axis.place('L', '0105'))
    .expectRefusal('2.2.3', 'L Corps');
});

test('5.4.1 a unit that is placed too soon is told its turn', () => {
  given(barbarossa, {
    phase: 'soviet-reinforcement',
    units: [rifles('5th', { arrives: 3 }), rifles('7th', { arrives: 4 })],
  })
    .when(soviet.place('7th', '1005'))
    .expectRefusal('5.4.1', /7th Rifle Corps.*turn 4/);
});

test("2.1.1 a set-up area is named in a player's words", () => {
  sovietSetUp
    .when(soviet.place('4th', '0405'))
    .expectRefusal('2.1.1', '4th Rifle Corps must set up in its own area, which 0405 is not in');
});

test("5.2 acting out of turn is refused in a player's words", () => {
  given(barbarossa, { units: [rifles('5th', '0805')] })
    .when(soviet.move('5th', '0806'))
    .expectRefusal('5.2.1', 'It is for the Axis to act now, not for the Soviets');
});

test('5.2.1 an attack in a movement phase is told when attacks are made', () => {
  given(barbarossa, { units: [infantry('IX', '0304'), rifles('5th', '0404')] })
    .when(axis.attack('IX', '0404'))
    .expectRefusal('5.2.1', /combat phase/);
});

test('9.1 the refusal of an overrun by a stack agrees with its subject', () => {
  const stack = position({
    units: [armour('XL', '0405', { movement: 3 }), armour('XLI', '0405'), rifles('5th', '0505')],
  });
  stack
    .when(axis.overrun('XL', '0505', { with: ['XLI'] }))
    .expectRefusal('9.1', 'The stack of XL Panzer Corps and XLI Panzer Corps needs 4');
});

test('7.1.6 the refusal names only the enemy that holds the unit, not one across a river', () => {
  const held = position({
    hexsides: { river: '0405|0505' },
    units: [infantry('IX', '0405'), rifles('5th', '0505'), rifles('6th', '0506')],
  });
  held.when(axis.move('IX', '0305')).expectRefusal('7.1.6', 'zone of control of 6th Rifle Corps (');
});

test('9.8 the refusal names only the enemy whose zone stops German armour', () => {
  const stopped = position({
    units: [armour('XL', '0405'), rifles('5th', '0505'), leader('HQ', '0505', 0), rifles('6th', '0406')],
  })
    .dice(1)
    .when(axis.overrun('XL', '0505'));
  stopped.when(axis.move('XL', '0305')).expectRefusal('9.8', 'zone of control of 5th Rifle Corps (');
});

test('13.5 a lone supply centre stops the unit that it is lost to', () => {
  const raid = position({
    phase: 'soviet-movement',
    terrain: { town: '0505' },
    units: [supplyCentre('North', '0505'), tanks('1st', '0705')],
  }).when(soviet.move('1st', '0605'));
  raid.when(soviet.move('1st', '0505')).expectRefusal('7.1.1', 'a unit that has since been eliminated');
});

test('16.3 an advance that would end with another ally is refused under the rule that forbids it', () => {
  const units = [
    infantry('A', '0435', { nation: 'romanian' }),
    infantry('B', '0434', { nation: 'hungarian' }),
    rifles('5th', '0535'),
  ];
  fight(axisCombat({ firstRow: 31, result: '0/2', units }), axis.attack('A B', '0535'))
    .when(axis.advance('A', '0535'), axis.advance('B', '0535'), axis.decline)
    .expectRefusal('16.3');
});
