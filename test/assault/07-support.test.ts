import { assault } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { german, soviet } from './commands.js';
import { de, su } from './plain.js';
import { expectDice, field, firer, mortar, shot, target } from './shots.js';

// The Soviets have a gun, so that the support phase goes on after the German go.
const support = (units, sketch) =>
  field([...units, su.gun('G', '0910', { with: { hard: [], soft: [] } })], { phase: 'support', ...sketch });
const observed = german.fire('A', 'B', { observer: 'O' });
const smoking = (hexes, more) => [
  german.activate('A', 'smoke', more),
  ...hexes.split(' ').map((hex) => german.smoke('A', hex)),
];

test('7.0 no unit moves or fires directly in the support phase', () => {
  const trial = support([mortar(), target(), de.infantry('C', '0402')]);
  trial.when(german.move('C', '0403')).expectRefusal('7.0');
  trial.when(german.activate('C', 'fire')).expectRefusal('7.0');
});

test('7.0 indirect fire and smoke each leave a Firing marker', () => {
  const trial = support([mortar(), target()]);
  expectDice(trial, 'YG', 'Y').expectUnit('A', { marker: 'firing' });
  trial
    .draws('-', '-')
    .when(...smoking('0305'), german.stop)
    .expectUnit('A', { marker: 'firing' });
});

test('7.0 a fallback in the support phase draws no reaction fire, as it would in the action phase', () => {
  const units = [mortar(), target('infantry', { morale: 'suppressed' }), de.infantry('C', '0402')];
  support(units).draws('S', '-', '-', '-').when(shot, soviet.move('B', '0306')).expectPending('soviet', 'fallback');
  field(units).draws('S', '-', '-', '-').when(shot, soviet.move('B', '0306')).expectPending('german', 'reaction');
});

test('7.1 only a support unit fires indirectly', () => {
  support([firer('gun'), target()])
    .when(shot)
    .expectRefusal('7.1', 'cannot fire indirectly');
});

test('7.1 in the action phase a support unit has only the dice on the front of its card', () => {
  const trial = field([mortar(), target()]);
  trial.when(german.activate('A', 'indirect')).expectRefusal('7.1');
  expectDice(trial, 'R', 'YG');
});

test('7.1 a unit that fired in the support phase cannot act again, and one that held its fire can', () => {
  const trial = support([mortar(), target()]);
  expectDice(trial, 'YG', 'Y').passUntil({ phase: 'action' }).when(shot).expectRefusal('6.4');
  expectDice(trial.passUntil({ phase: 'action' }), 'R', 'YG');
});

test('7.1 two hindrances give no dice against indirect fire, and three block it', () => {
  const units = [mortar(), target('infantry', {}, '0306')];
  expectDice(support(units, { terrain: { 'light-forest': '0303 0304' } }), 'YG', 'Y');
  support(units, { terrain: { 'light-forest': '0303 0304 0305' } })
    .when(shot)
    .expectRefusal('7.1', 'line of sight');
});

test.each(['heavy-forest', 'wooden-building', 'stone-building'])('7.1 there is no indirect fire from %s', (name) => {
  support([mortar(), target()], { terrain: { [name]: '0302' } })
    .when(shot)
    .expectRefusal('7.1', 'heavy forest or a building');
});

test('7.1 there is indirect fire from ordinary forest', () => {
  expectDice(support([mortar(), target()], { terrain: { forest: '0302' } }), 'YG', 'Y');
});

test('7.1 the other modifiers are those of direct fire', () => {
  const units = [mortar({}, { experience: 'veteran' }), target('infantry', { experience: 'hardened' })];
  expectDice(support(units, { trenches: ['0305'] }), 'YGB', 'YGG');
});

test('7.1-1 the Soviet 82 mm mortar has the same dice from 2 to 12 hexes', () => {
  const { cards } = assault.scenarios['infantry-training'].components.units;
  const { support: band } = cards.find(({ side, name }) => side === 'soviet' && name.includes('82'));
  const at = (hex) => support([mortar(band), target('infantry', {}, hex)], { rows: 15 });
  for (const hex of ['0304', '0309', '0314']) expectDice(at(hex), band.dice, 'Y');
  at('0303').when(shot).expectRefusal('7.1', 'the least is 2');
  at('0315').when(shot).expectRefusal('7.1', 'the most is 12');
});

// The forest hides 0305 from 0302. From 0402 the line passes through 0403 and 0304.
const screened = (observer, terrain) =>
  support([mortar(), target(), observer], { terrain: { forest: '0303', ...terrain } });

test('7.2-1 infantry with a hindered line observes for a mortar that has none', () => {
  const trial = screened(de.infantry('O', '0402'), { 'light-forest': '0403' });
  trial.when(shot).expectRefusal('7.1', 'line of sight');
  expectDice(trial, 'YG', 'Y', observed)
    .expectUnit('A', { marker: 'firing' })
    .expectUnit('O', { marker: 'normal' })
    .passUntil({ phase: 'action' })
    .when(german.move('O', '0502'))
    .expectRefusal('6.4');
});

test('7.2 a gun can observe', () => {
  expectDice(screened(de.gun('O', '0402'), {}), 'YG', 'Y', observed);
});

test.each([
  ['a vehicle', de.tank('O', '0402')],
  ['two hexes away', de.infantry('O', '0403')],
  ['an enemy', su.infantry('O', '0402')],
  ['already activated', de.infantry('O', '0402', { marker: 'normal' })],
])('7.2 an observer cannot be %s', (_, observer) => {
  screened(observer).when(observed).expectRefusal('7.2');
});

test.each([
  ['in close combat', { melee: 'inactive' }, [su.infantry('E', '0402', { melee: 'inactive' })]],
  ['a passenger', { carrier: 'T' }, [de.truck('T', '0402')]],
  ['suppressed', { morale: 'suppressed' }, []],
])('7.2 infantry that is %s cannot observe', (_, markers, others) => {
  support([mortar(), target(), ...others, de.infantry('O', '0402', markers)], { terrain: { forest: '0303' } })
    .when(observed)
    .expectRefusal('7.2');
});

test('7.3 10.10 10.10.1 indirect fire may be aimed at riders, and not at those inside a truck', () => {
  const carried = (kind) => support([mortar(), target(kind), su.infantry('P', '0305', { carrier: 'B' })]);
  const atPassenger = german.fire('A', 'P');
  expect(carried('tank').when(german.activate('A', 'indirect')).legal()).toContainEqual(atPassenger);
  carried('truck').when(atPassenger).expectRefusal('10.10');
  const rider = su.infantry('P', '0305', { carrier: 'B', with: { defence: 'YG' } });
  expectDice(support([mortar(), target('tank'), rider]), 'YG', 'Y', atPassenger);
});

test('7.2 the observer needs a line of sight', () => {
  screened(de.infantry('O', '0402'), { 'heavy-forest': '0403' }).when(observed).expectRefusal('7.2', 'line of sight');
});

test('7.2 the observer makes the spotting roll', () => {
  screened(de.infantry('O', '0402'), { brush: '0305' })
    .dice(3)
    .draws('-', '-', '-', '-')
    .when(observed)
    .expectEvents({ type: 'spotting-rolled', unit: 'O', needs: 3, spotted: true });
});

const roofed = (top) => target('tank', { with: { defence: { front: 'RR', side: 'RR', rear: 'RR', top } } });

test('7.3 only the dice that first show damage or a critical hit are rolled against a vehicle', () => {
  support([mortar({ dice: 'RYGB' }), roofed('GG')])
    .draws('-', 'C', 'S', 'DS', 'D', '-', '-')
    .when(shot)
    .expectEvents({ type: 'dice-sifted', rule: '7.3', kept: 'YB' }, { type: 'dice-rolled', attack: 'YB', defence: 'G' })
    .expectUnit('B', { damage: 1, morale: null });
});

test('7.3 with no dice left the fire has no effect, even on recruits', () => {
  support([mortar(), target('tank', { experience: 'recruit' })])
    .draws('S', '-')
    .when(shot)
    .expectNoEvent({ type: 'dice-rolled' })
    .expectUnit('B', { damage: 0, morale: null });
});

test('7.3 a vehicle with any blue die on top gains one yellow die', () => {
  expectDice(support([mortar(), roofed('BB')]).draws('D', 'D'), 'YG', 'YB');
});

test('7.3 passengers get off a vehicle that indirect fire damages', () => {
  support([mortar(), target('truck'), su.infantry('P', '0305', { carrier: 'B' })])
    .draws('D', '-', 'D', '-')
    .when(shot)
    .expectPending('soviet', 'unloading');
});

test('7.4 indirect fire damages and suppresses as direct fire does', () => {
  support([mortar(), target()])
    .draws('DS', 'D', 'D')
    .when(shot)
    .expectEvents({ type: 'marked', rule: '7.4', unit: 'B', damage: 1, morale: 'suppressed' });
});

test('7.5-1 the dice that lay no smoke go on to the next hex', () => {
  const trial = support([mortar({ dice: 'RYGB' }), target()])
    .draws('CD', 'S', 'D', '-', 'DS', '-', 'CD')
    .when(...smoking('0305 0306 0405'), german.stop)
    .expectNoEvent({ type: 'dice-rolled' })
    .expectUnit('B', { damage: 0, morale: null })
    .expectUnit('A', { marker: 'firing' });
  expect(trial.state.smoke).toEqual(['0305', '0305', '0305', '0306', '0405', '0405']);
});

test('7.5 symbols beyond the fourth are wasted', () => {
  const { state } = support([mortar({ dice: 'RYG' })])
    .draws('CD', 'CD', 'D')
    .when(...smoking('0305 0306'), german.stop);
  expect(state.smoke).toEqual(['0305', '0305', '0305', '0305']);
});

test.each([
  ['a hex that is not beside the first', '0305 0306 0307'],
  ['a fourth hex', '0305 0306 0405 0205'],
  ['the same hex twice', '0305 0306 0306'],
])('7.5 smoke cannot go to %s', (_, hexes) => {
  support([mortar()])
    .when(...smoking(hexes))
    .expectRefusal('7.5');
});

test('7.5 each hex must be in sight', () => {
  const trial = support([mortar()], { terrain: { forest: '0305' } });
  trial.when(...smoking('0306')).expectRefusal('7.5', 'line of sight');
  trial.when(...smoking('0305 0306')).expectRefusal('7.5', 'line of sight');
  trial.when(...smoking('0305 0304')).expectAccepted();
});

test('7.5 the first hex must be in range', () => {
  support([mortar()])
    .when(...smoking('0308'))
    .expectAccepted();
  support([mortar()])
    .when(...smoking('0309'))
    .expectRefusal('7.5', 'the most is 6');
});

test('7.5 a neighbour can observe for smoke', () => {
  screened(de.infantry('O', '0402'))
    .draws('D', '-')
    .when(...smoking('0305', { observer: 'O' }), german.stop)
    .expectState({ smoke: ['0305'] })
    .expectUnit('O', { marker: 'normal' });
});

test('7.6 any gun turns in the support phase without being activated', () => {
  const turned = support([firer('gun', { facing: 5 }), target()])
    .when(german.turn('A', 2))
    .expectUnit('A', { facing: 2, marker: null })
    .expectNoEvent({ type: 'point-spent' });
  expectDice(turned.passUntil({ phase: 'action' }), 'R', 'YG');
});

test.each([
  ['is suppressed', { morale: 'suppressed' }, []],
  ['is in close combat', { melee: 'inactive' }, [su.infantry('E', '0302', { melee: 'inactive' })]],
  ['is on tow', { carrier: 'T' }, [de.truck('T', '0302')]],
])('7.6 a gun that %s has no free turn', (_, markers, others) => {
  support([firer('gun', { facing: 5, ...markers }), de.gun('C', '0502'), ...others])
    .when(german.turn('A', 2))
    .expectRefusal('7.6')
    .when(german.turn('C', 2))
    .expectUnit('C', { facing: 2 });
});

test('7.6 the free turn is not for vehicles, nor for the action phase', () => {
  support([mortar(), de.tank('T', '0502')])
    .when(german.turn('T', 2))
    .expectRefusal('7.6');
  field([mortar()]).when(german.turn('A', 3)).expectRefusal('7.6');
});

test('trait-indirect-fire the band and dice come from the card, and the target loses its weakest die', () => {
  const at = (hex) => support([mortar({ least: 3, most: 4, dice: 'RB' }), target('gun', {}, hex)]);
  for (const hex of ['0305', '0306']) expectDice(at(hex), 'RB', 'Y');
  for (const hex of ['0304', '0307']) at(hex).when(shot).expectRefusal('7.1', 'range');
});

test('trait-smoke only a unit with the trait lays smoke, and the trait gives no indirect fire', () => {
  const only = (trait) =>
    support([firer('gun', { with: { traits: [trait], support: { least: 1, most: 6, dice: 'Y' } } }), target()]);
  only('indirect-fire').when(german.activate('A', 'smoke')).expectRefusal('7.5');
  only('smoke').when(shot).expectRefusal('7.1');
  only('smoke')
    .draws('C')
    .when(...smoking('0304'), german.stop)
    .expectState({ smoke: ['0304'] });
});
