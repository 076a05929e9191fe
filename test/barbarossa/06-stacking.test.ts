import { armour, barbarossa, infantry, leader, rifles, score, supplyCentre, untried } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { calm } from './passing.js';

const germans = (hex, ...ids) => ids.map((id) => infantry(id, hex));
const soviets = (hex, ...ids) => ids.map((id) => rifles(id, hex));

/** The unit in 0504 moves into 0505, and the phase ends. */
const axisJoins = (...units) => given(barbarossa, { units }).when(axis.move(units[0].id, '0505'), axis.endPhase);
const sovietJoins = (...units) =>
  given(barbarossa, { phase: 'soviet-movement', units }).when(soviet.move(units[0].id, '0505'), soviet.endPhase);

test('6.1 a hex holds two Axis combat units, and not three', () => {
  axisJoins(armour('XL', '0504'), ...germans('0505', 'I')).expectPending('axis', 'attacks');
  axisJoins(armour('XL', '0504'), ...germans('0505', 'I', 'II')).expectPending('axis', 'overstacking');
});

test('6.1 a hex holds two Soviet combat units, and not three', () => {
  sovietJoins(rifles('5th', '0504'), ...soviets('0505', '6th')).expectPending('soviet', 'withdrawal');
  sovietJoins(rifles('5th', '0504'), ...soviets('0505', '6th', '7th')).expectPending('soviet', 'overstacking');
});

test('6.1 reduced units count as whole ones', () => {
  const reduced = { steps: 1 };
  axisJoins(
    infantry('I', '0504', reduced),
    infantry('II', '0505', reduced),
    infantry('V', '0505', reduced),
  ).expectPending('axis', 'overstacking');
});

test('6.1 a third combat unit cannot be set up in a hex', () => {
  given(barbarossa, {
    regions: { army: '0505 0506' },
    units: ['5th', '6th', '7th'].map((id) => rifles(id, { area: 'army' })),
  })
    .when(soviet.place('5th', '0505'), soviet.place('6th', '0505'))
    .when(soviet.place('7th', '0505'))
    .expectRefusal('6.1', 'two combat units');
});

test('6.1 a third combat unit cannot arrive in a hex', () => {
  const due = ['6th', '7th'].map((id) => rifles(id, { arrives: 3 }));
  given(barbarossa, { phase: 'soviet-reinforcement', units: [rifles('5th', '1005'), ...due] })
    .when(soviet.place('6th', '1005'))
    .when(soviet.place('7th', '1005'))
    .expectRefusal('6.1', 'two combat units');
});

test('6.2 a leader stacks on top of two combat units', () => {
  sovietJoins(leader('HQ', '0504', 1), ...soviets('0505', '5th', '6th')).expectPending('soviet', 'withdrawal');
});

test.each([
  ['tried', leader],
  ['untried', untried],
])('6.2 a second leader, %s, overstacks a hex that holds nothing else', (_, other) => {
  sovietJoins(other('A', '0504', 1), leader('B', '0505', 1)).expectPending('soviet', 'overstacking');
});

test('6.2 a leader from the pool cannot join another', () => {
  const units = [leader('HQ', '0505', 1), ...soviets('0508', '5th', '6th')];
  const pool = given(barbarossa, {
    phase: 'soviet-reinforcement',
    terrain: { town: '0505 0508 0808' },
    pool: [1, 2],
    units,
  });
  pool.when({ type: 'place-leader', side: 'soviet', hex: '0505' }).expectRefusal('6.2', 'one leader');
  pool.when({ type: 'place-leader', side: 'soviet', hex: '0508' }).expectEvents({ type: 'placed', hex: '0508' });
});

const centreJoins = (...units) =>
  given(barbarossa, {
    phase: 'start',
    charts: calm,
    terrain: { town: '0504 0505' },
    units: [supplyCentre('N', '0504'), ...units],
  })
    .dice(1, 1)
    .when(axis.begin, axis.move('N', '0505'), axis.endPhase);

test('6.2 a supply centre stacks on top of two combat units', () => {
  centreJoins(...germans('0505', 'I', 'II')).expectState({ phase: 'axis-first-movement' });
});

test('6.2 a second supply centre overstacks a hex that holds nothing else', () => {
  centreJoins(supplyCentre('S', '0505')).expectPending('axis', 'overstacking');
});

test('6.3 a unit may move through a full hex', () => {
  given(barbarossa, { units: [infantry('V', '0504'), ...germans('0505', 'I', 'II')] })
    .when(axis.move('V', '0505 0506'), axis.endPhase)
    .expectState({ phase: 'axis-combat', eliminated: [] })
    .expectUnit('V', { hex: '0506' });
});

test('6.3 a unit may stop in a full hex if another leaves it before the phase ends', () => {
  given(barbarossa, { units: [infantry('V', '0504'), ...germans('0505', 'I', 'II')] })
    .when(axis.move('V', '0505'), axis.stop, axis.move('I', '0506'), axis.endPhase)
    .expectState({ phase: 'axis-combat', eliminated: [] });
});

test('6.3 an advance may pass through a full hex, but not end in one', () => {
  given(barbarossa, {
    phase: 'axis-combat',
    result: '0/2',
    units: [...germans('0504', 'I', 'II'), infantry('V', '0404'), rifles('5th', '0505')],
  })
    .dice(1)
    .when(axis.attack('I II V', '0505'), axis.endPhase, axis.advance('I', '0505'), axis.advance('II', '0505'))
    .when(axis.advance('V', '0505'))
    .when(axis.decline)
    .expectRefusal('6.3', 'overstack')
    .when(axis.advance('V', '0506'))
    .expectUnit('V', { hex: '0506' });
});

const approach = (...friends) =>
  given(barbarossa, {
    result: '0/0',
    terrain: { town: '0504' },
    units: [armour('XL', '0503'), rifles('5th', '0505'), ...friends],
  }).when(axis.move('XL', '0504'));

test('6.4 armour may overrun from a hex with one other combat unit in it, and not with two', () => {
  approach(...germans('0504', 'I'), supplyCentre('N', '0504'))
    .dice(1)
    .when(axis.overrun('XL', '0505'))
    .expectEvents({ type: 'combat-resolved' });
  approach(...germans('0504', 'I', 'II'))
    .when(axis.overrun('XL', '0505'))
    .expectRefusal('6.4', 'overstack');
});

test('6.4 a stack of two panzer corps may not overrun from a hex that a third unit holds', () => {
  const stack = (hex) =>
    given(barbarossa, {
      result: '0/0',
      units: [armour('XL', '0503'), armour('XLI', '0503'), infantry('I', hex), rifles('5th', '0505')],
    }).when(axis.move('XL', '0504', { with: ['XLI'] }));
  stack('0504').when(axis.overrun('XL', '0505')).expectRefusal('6.4');
  stack('0404').dice(1).when(axis.overrun('XL', '0505')).expectEvents({ type: 'combat-resolved' });
});

/** On a strip one hex wide, the 5th in 0301 is told to retreat, and can only go east. */
const driven = (columns, ...friends) =>
  given(barbarossa, {
    phase: 'axis-combat',
    columns,
    rows: 1,
    result: '0/0R',
    units: [infantry('IX', '0201'), rifles('5th', '0301'), ...friends],
  })
    .dice(1)
    .when(axis.attack('IX', '0301'), axis.endPhase);

test('6.5 a retreat ends in its second hex if there is room, and goes on if there is not', () => {
  const twoHexes = soviet.retreat('5th', '0401 0501');
  driven(8, ...soviets('0501', '6th'))
    .when(twoHexes)
    .expectPending('axis', 'advance');
  const crowded = driven(8, ...soviets('0501', '6th', '7th')).when(twoHexes);
  expect(crowded.legal('soviet')).toEqual([soviet.retreat('5th', '0601')]);
});

test('6.5 a retreat goes past every full hex, and no further', () => {
  driven(8, ...soviets('0501', '6th', '7th'), ...soviets('0601', '8th', '9th'))
    .when(soviet.retreat('5th', '0401 0501 0601 0701'))
    .expectUnit('5th', { hex: '0701' })
    .expectPending('axis', 'advance');
});

test('6.5 a unit with only full hexes to retreat to is eliminated', () => {
  const giveGround = soviet.retreat('5th', '');
  driven(5, ...soviets('0501', '6th', '7th'))
    .when(giveGround)
    .expectState({ eliminated: ['5th'] });
  driven(5, ...soviets('0501', '6th'))
    .when(giveGround)
    .expectRefusal('10.6.7');
});

test.each(['V', 'I'])('6.6 the owner chooses which unit an overstacked hex loses, here %s Corps', (id) => {
  axisJoins(infantry('V', '0504'), ...germans('0505', 'I', 'II'))
    .when(axis.eliminate(id))
    .expectEvents({ type: 'eliminated', rule: '6.6', unit: id })
    .expectState({ phase: 'axis-combat', eliminated: [id] });
});

test('6.6 the choice cannot be passed up, made by the opponent or paid from another hex', () => {
  const crowded = axisJoins(infantry('V', '0504'), ...germans('0505', 'I', 'II'), infantry('X', '0202'));
  for (const command of [axis.decline, axis.endPhase, soviet.eliminate('I'), axis.eliminate('X')]) {
    crowded.when(command).expectRefusal('6.6');
  }
});

test('6.6 units are lost until the hex is within its limit', () => {
  given(barbarossa, { units: [...germans('0504', 'V', 'VI'), ...germans('0505', 'I', 'II')] })
    .when(axis.move('V', '0505'), axis.move('VI', '0505'), axis.endPhase, axis.eliminate('I'))
    .expectPending('axis', 'overstacking')
    .when(axis.eliminate('V'))
    .expectState({ phase: 'axis-combat', eliminated: ['I', 'V'] });
});

test('6.6 a leader cannot be given up for an excess of combat units', () => {
  sovietJoins(rifles('5th', '0504'), ...soviets('0505', '6th', '7th'), leader('HQ', '0505', 1))
    .when(soviet.eliminate('HQ'))
    .expectRefusal('6.6')
    .when(soviet.eliminate('6th'))
    .expectPending('soviet', 'withdrawal');
});

test('6.6 an untried leader that is given up is turned over, and its rating scores', () => {
  const { state } = sovietJoins(untried('A', '0504', 2, 3), leader('B', '0505', 1))
    .draws('A:3')
    .when(soviet.eliminate('A'))
    .expectEvents({ type: 'leader-revealed', rating: 3 }, { type: 'eliminated', unit: 'A' });
  expect(score(state).leaders).toBe(3);
});

test('6.6 the limit is enforced at the end of the second movement phase too', () => {
  given(barbarossa, { phase: 'axis-second-movement', units: [armour('XL', '0504'), ...germans('0505', 'I', 'II')] })
    .when(axis.move('XL', '0505'), axis.endPhase)
    .expectPending('axis', 'overstacking');
});
