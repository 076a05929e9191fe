import { armour, infantry, leader, rifles, tanks } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axisCombat, fight, position, sovietCombat, stavka, worth } from './combat.js';
import { axis, soviet } from './commands.js';

const IX = infantry('IX', '0405');
const fifth = rifles('5th', '0505');
const sixth = rifles('6th', '0505');
const reduced = (counter) => ({ ...counter, steps: 1 });

/** The position just after IX Corps, in 0405, has attacked 0505 with this result. */
const after = (result, units, sketch = {}) =>
  fight(axisCombat({ result, units: [IX, ...units], ...sketch }), axis.attack('IX', '0505'));

const pathsOf = (trial, type) =>
  trial
    .legal()
    .filter((command) => command.type === type)
    .map(({ path }) => path.join(' '))
    .sort();

describe('losses', () => {
  test('10.5.1 a side loses as many steps as the result says', () => {
    const units = [armour('XL', '0405', { strengths: [12, 9, 6, 3] }), fifth];
    fight(axisCombat({ result: '3/1', units }), axis.attack('XL', '0505'))
      .expectUnit('XL', { steps: 1 })
      .expectUnit('5th', { steps: 1 });
  });

  test('10.5.1 only units in the combat can pay', () => {
    const units = [IX, infantry('X', '0404'), infantry('XI', '0405'), fifth];
    fight(axisCombat({ result: '1/0', units }), axis.attack('IX X', '0505'))
      .when(axis.lose('XI'))
      .expectRefusal('10.5.1', 'XI Corps is not in this combat')
      .when(axis.lose('X'))
      .expectUnit('X', { steps: 1 })
      .expectUnit('IX', { steps: 2 });
  });

  test('10.5.1 losses beyond the last step fall on nobody else', () => {
    after('0/5', [fifth, rifles('7th', '0506')])
      .expectUnit('5th', null)
      .expectUnit('7th', { steps: 2 });
  });

  test('10.5.1 each owner assigns its own losses, the attacker first', () => {
    fight(axisCombat({ result: '1/1', units: [IX, infantry('X', '0405'), fifth, sixth] }), axis.attack('IX X', '0505'))
      .expectPending('axis', 'losses')
      .when(axis.lose('IX'))
      .expectPending('soviet', 'losses')
      .when(soviet.lose('6th'))
      .expectUnit('IX', { steps: 1 })
      .expectUnit('6th', { steps: 1 });
  });

  test('10.5.2 a fresh unit pays before a reduced one', () => {
    after('0/1', [reduced(fifth), sixth])
      .expectUnit('5th', { steps: 1 })
      .expectUnit('6th', { steps: 1 });
  });

  test('10.5.2 a unit cannot pay twice while another is fresh', () => {
    const units = [IX, infantry('X', '0405'), infantry('XI', '0404'), fifth];
    fight(axisCombat({ result: '2/0', units }), axis.attack('IX X XI', '0505'))
      .when(axis.lose('IX'))
      .when(axis.lose('IX'))
      .expectRefusal('10.5.2', 'X Corps and XI Corps must lose a step before IX Corps')
      .when(axis.lose('XI'))
      .expectUnit('X', { steps: 2 });
  });

  test('10.5.2 a panzer corps with three steps of four is no longer fresh', () => {
    const units = [IX, armour('XL', '0405', { strengths: [12, 9, 6, 3], steps: 3 }), fifth];
    fight(axisCombat({ result: '1/0', units }), axis.attack('IX XL', '0505'))
      .expectUnit('IX', { steps: 1 })
      .expectUnit('XL', { steps: 3 });
  });

  test('10.5.2 a starred corps is fresh, so it dies before a reduced one', () => {
    after('0/1', [reduced(fifth), rifles('6th', '0505', { strengths: [3] })])
      .expectUnit('6th', null)
      .expectUnit('5th', { steps: 1 });
  });

  test('10.5.2 the owner chooses among units in the same condition', () => {
    const choice = [soviet.lose('5th'), soviet.lose('6th')];
    expect(after('0/1', [fifth, sixth]).legal()).toMatchObject(choice);
    expect(after('0/1', [reduced(fifth), reduced(sixth)]).legal()).toMatchObject(choice);
  });

  test('10.5.2 a leader can be given up only when no fresh combat unit is left', () => {
    const HQ = leader('HQ', '0505', 1);
    after('0/1', [fifth, sixth, HQ]).when(soviet.lose('HQ')).expectRefusal('10.5.2');
    after('0/1', [reduced(fifth), HQ])
      .when(soviet.lose('HQ'))
      .expectUnit('HQ', null)
      .expectUnit('5th', { steps: 1 });
  });
});

describe('retreat', () => {
  test('10.6.1 the defender may lose a step and stay', () => {
    after('0/0R', [fifth, sixth])
      .when(soviet.lose('5th'))
      .expectUnit('5th', { hex: '0505', steps: 1 })
      .expectUnit('6th', { hex: '0505', steps: 2 })
      .expectState({ phase: 'axis-second-movement' });
  });

  test('10.6.1 the step may come from any defender, even a reduced one beside a fresh one', () => {
    after('0/0R', [reduced(fifth), sixth])
      .when(soviet.lose('5th'))
      .expectUnit('5th', null)
      .expectUnit('6th', { hex: '0505', steps: 2 });
  });

  test('10.6.1 the step cannot come from outside the combat', () => {
    after('0/0R', [fifth, rifles('7th', '0605')])
      .when(soviet.lose('7th'))
      .expectRefusal('10.6.1', 'not defending');
  });

  test('10.6.1 the step is on top of the losses in the result', () => {
    after('0/1R', [fifth]).expectUnit('5th', { steps: 1 }).when(soviet.lose('5th')).expectUnit('5th', null);
  });

  test('10.6.1 if one defender retreats, all do, leaders included, and no step is lost', () => {
    after('0/0R', [fifth, sixth, leader('HQ', '0505', 1)])
      .when(soviet.retreat('5th', '0605 0705'))
      .when(soviet.lose('6th'))
      .expectRefusal('10.6.1', 'every defender must go')
      .when(soviet.retreat('6th', '0605 0705'))
      .expectPending('soviet', 'retreat')
      .when(soviet.retreat('HQ', '0605 0705'))
      .expectUnit('5th', { hex: '0705', steps: 2 })
      .expectUnit('6th', { hex: '0705', steps: 2 })
      .expectPending('axis', 'advance');
  });

  test('10.6.1 an Axis defender has the same choice', () => {
    const beaten = fight(sovietCombat({ result: '0/0R', units: [IX, fifth] }), soviet.attack('5th', '0405'));
    beaten.when(axis.lose('IX')).expectUnit('IX', { hex: '0405', steps: 1 });
    beaten.when(axis.retreat('IX', '0305 0205')).expectUnit('IX', { hex: '0205', steps: 2 });
  });

  test('10.6.2 a retreat is not over after one hex, and is after two', () => {
    after('0/0R', [fifth])
      .when(soviet.retreat('5th', '0605'))
      .expectPending('soviet', 'retreat')
      .when(soviet.retreat('5th', '0705'))
      .expectPending('axis', 'advance');
  });

  test('10.6.2 the second hex must be two away from the first position', () => {
    after('0/0R', [fifth]).when(soviet.retreat('5th', '0605 0604')).expectRefusal('10.6.2');
  });

  test('10.6.2 a unit may not go a third hex by choice', () => {
    after('0/0R', [fifth]).when(soviet.retreat('5th', '0605 0705 0805')).expectRefusal('10.6.2');
  });

  test('10.6.3 a unit stops beside one friend, but goes on past two', () => {
    const onto = (...friends) => after('0/0R', [fifth, ...friends]).when(soviet.retreat('5th', '0605 0705'));
    onto(rifles('7th', '0705')).expectPending('axis', 'advance');
    onto(rifles('7th', '0705'), rifles('8th', '0705'))
      .expectPending('soviet', 'retreat')
      .when(soviet.retreat('5th', '0805'))
      .expectUnit('5th', { hex: '0805' })
      .expectPending('axis', 'advance');
  });

  test('10.6.3 the retreat lengthens until there is room', () => {
    const full = ['0705', '0805'].flatMap((hex) => [rifles(`${hex}a`, hex), rifles(`${hex}b`, hex)]);
    after('0/0R', [fifth, ...full])
      .when(soviet.retreat('5th', '0605 0705 0805'))
      .expectPending('soviet', 'retreat')
      .when(soviet.retreat('5th', '0905'))
      .expectPending('axis', 'advance');
  });

  test('10.6.4 the first hex may be in an enemy zone only if a friend holds it', () => {
    const retreat = soviet.retreat('5th', '0506 0507');
    after('0/0R', [fifth]).when(retreat).expectRefusal('10.6.4');
    after('0/0R', [fifth, rifles('7th', '0506')])
      .when(retreat)
      .expectUnit('5th', { hex: '0507' });
  });

  test('10.6.4 the last hex may be in an enemy zone only if a friend holds it', () => {
    const [retreat, X] = [soviet.retreat('5th', '0605 0705'), infantry('X', '0804')];
    after('0/0R', [fifth, X]).when(retreat).expectRefusal('10.6.4');
    after('0/0R', [fifth, X, rifles('7th', '0705')])
      .when(retreat)
      .expectUnit('5th', { hex: '0705' });
  });

  test('10.6.4 even an ordinary zone bars the retreat of panzers', () => {
    const units = [armour('XL', '0405', worth(4)), rifles('5th', '0505', worth(8))];
    fight(sovietCombat({ result: '0/0R', units }), soviet.attack('5th', '0405'))
      .when(axis.retreat('XL', '0404 0304'))
      .expectRefusal('10.6.4')
      .when(axis.retreat('XL', '0305 0304'))
      .expectUnit('XL', { hex: '0304' });
  });

  test('10.6.5 tanks cannot retreat into forest, though infantry can', () => {
    after('0/0R', [fifth, tanks('1st', '0505')], { terrain: { forest: '0605' } })
      .when(soviet.retreat('1st', '0605 0705'))
      .expectRefusal('10.6.5')
      .when(soviet.retreat('5th', '0605 0705'))
      .expectUnit('5th', { hex: '0705' });
  });

  test('10.6.5 a road takes tanks through forest, if they keep to it', () => {
    after('0/0R', [tanks('1st', '0505')], {
      terrain: { forest: '0605' },
      routes: { 'second-class-road': '0505 0605 0705' },
    })
      .when(soviet.retreat('1st', '0605 0706'))
      .expectRefusal('10.6.5')
      .when(soviet.retreat('1st', '0605 0705'))
      .expectUnit('1st', { hex: '0705' });
  });

  test('10.6.5 nobody retreats across a sea hexside', () => {
    after('0/0R', [fifth], { hexsides: { sea: '0505|0605' } })
      .when(soviet.retreat('5th', '0605 0705'))
      .expectRefusal('10.6.5')
      .when(soviet.retreat('5th', '0604 0705'))
      .expectUnit('5th', { hex: '0705' });
  });

  test('10.6.6 the owner is offered every open way, towards the enemy rear too', () => {
    const beaten = after('0/0R', [fifth]).expectPending('soviet', 'retreat');
    expect(pathsOf(beaten, 'retreat')).toEqual(['0504', '0604', '0605']);
    expect(pathsOf(beaten.when(soviet.retreat('5th', '0504')), 'retreat')).toEqual(['0403', '0503', '0603']);
  });

  test('10.6.6 the units of a stack may go different ways', () => {
    after('0/0R', [fifth, sixth])
      .when(soviet.retreat('5th', '0504 0503'), soviet.retreat('6th', '0605 0706'))
      .expectUnit('5th', { hex: '0503' })
      .expectUnit('6th', { hex: '0706' });
  });

  test('10.6.7 a surrounded unit that gives ground is eliminated, but it may lose a step instead', () => {
    const surrounded = after('0/0R', [fifth, infantry('X', '0604')]);
    surrounded.when(soviet.retreat('5th', '')).expectEvents({ type: 'eliminated', unit: '5th', rule: '10.6.7' });
    surrounded.when(soviet.lose('5th')).expectUnit('5th', { hex: '0505', steps: 1 });
  });

  test('10.6.7 a unit with a way back is not eliminated', () => {
    after('0/0R', [fifth]).when(soviet.retreat('5th', '')).expectRefusal('10.6.7');
  });

  test('10.6.7 one open hex is not enough', () => {
    const sea = '0505|0504 0505|0604 0605|0705 0605|0706 0605|0606';
    const trapped = after('0/0R', [fifth], { hexsides: { sea } });
    trapped.when(soviet.retreat('5th', '0605')).expectRefusal('10.6.7');
    trapped.when(soviet.retreat('5th', '')).expectUnit('5th', null);
  });

  test('10.6.7 only the unit that has no way back is lost', () => {
    after('0/0R', [fifth, tanks('1st', '0505')], { terrain: { forest: '0504 0604 0605' } })
      .when(soviet.retreat('5th', '0605 0705'))
      .expectEvents({ type: 'eliminated', unit: '1st', rule: '10.6.7' })
      .expectUnit('5th', { hex: '0705', steps: 2 });
  });

  test('10.6.2 one unit finishes its retreat before the next sets off', () => {
    after('0/0R', [fifth, sixth])
      .when(soviet.retreat('5th', '0605'))
      .when(soviet.retreat('6th', '0604'))
      .expectRefusal('10.6.2', 'must wait')
      .when(soviet.retreat('5th', '0705'), soviet.retreat('6th', '0604 0704'))
      .expectUnit('6th', { hex: '0704' });
  });

  test('10.6.7 a trapped unit is lost, and does not take with it a neighbour that has a way out', () => {
    after('0/0R', [fifth, tanks('1st', '0505')], { terrain: { forest: '0504 0604 0605' } })
      .when(soviet.retreat('5th', ''))
      .expectRefusal('10.6.7')
      .when(soviet.retreat('5th', '0605 0705'))
      .expectEvents({ type: 'eliminated', rule: '10.6.7', unit: '1st' })
      .expectUnit('5th', { hex: '0705' });
  });
});

describe('advance', () => {
  test('10.7 the attacker may advance only if the hex has been emptied', () => {
    after('0/1', [fifth]).expectState({ phase: 'axis-second-movement' });
    after('0/2', [fifth]).when(axis.advance('IX', '0505')).expectUnit('IX', { hex: '0505' });
  });

  test('10.7 the Soviets advance too', () => {
    fight(sovietCombat({ result: '0/2', units: [IX, fifth] }), soviet.attack('5th', '0405'))
      .when(soviet.advance('5th', '0405 0305'))
      .expectUnit('5th', { hex: '0305' });
  });

  test('10.7 a unit that did not fight does not advance', () => {
    after('0/2', [fifth, infantry('X', '0405')])
      .when(axis.advance('X', '0505'))
      .expectRefusal('10.7', 'did not fight');
  });

  test('10.7 an advance begins with the emptied hex', () => {
    after('0/2', [fifth]).when(axis.advance('IX', '0506')).expectRefusal('10.7');
  });

  test('10.7.1 over eliminated defenders, an attacker goes two hexes and not three', () => {
    after('0/2', [fifth])
      .when(axis.advance('IX', '0505 0605 0705'))
      .expectRefusal('10.7.1')
      .when(axis.advance('IX', '0505 0605'))
      .expectUnit('IX', { hex: '0605' });
  });

  test('10.7.1 after a retreat, an attacker goes one hex and not two', () => {
    after('0/0R', [fifth])
      .when(soviet.retreat('5th', '0605 0706'))
      .when(axis.advance('IX', '0505 0504'))
      .expectRefusal('10.7.1')
      .when(axis.advance('IX', '0505'))
      .expectUnit('IX', { hex: '0505' });
  });

  test('10.7.1 one survivor that retreats holds the advance to one hex', () => {
    after('0/1R', [reduced(fifth), reduced(sixth)])
      .when(soviet.lose('5th'), soviet.retreat('6th', '0605 0706'))
      .when(axis.advance('IX', '0505 0504'))
      .expectRefusal('10.7.1');
  });

  test('10.7.1 defenders lost for want of a retreat allow the second hex', () => {
    after('0/0R', [fifth, infantry('X', '0604')])
      .when(soviet.retreat('5th', ''), axis.advance('IX', '0505 0605'))
      .expectUnit('IX', { hex: '0605' });
  });

  test('10.7.1 the second hex cannot be one that the enemy holds', () => {
    after('0/2', [fifth, rifles('7th', '0605')])
      .when(axis.advance('IX', '0505 0605'))
      .expectRefusal('8.0', 'enemy');
  });

  const repulsed = (result, ...more) =>
    fight(sovietCombat({ result, units: [IX, fifth, stavka, ...more] }), soviet.attack('5th', '0405'));

  test('10.7.2 an unhurt defender may enter the hex of a destroyed attacker, and go no further', () => {
    repulsed('2/0')
      .when(axis.advance('IX', '0505 0605'))
      .expectRefusal('10.7.2')
      .when(axis.advance('IX', '0505'))
      .expectUnit('IX', { hex: '0505' });
  });

  test('10.7.2 a defender that lost a step does not advance', () => {
    repulsed('2/1').expectUnit('5th', null).expectState({ phase: 'axis-first-movement' });
  });

  test('10.7.2 a defender that paid a step to hold its hex does not advance', () => {
    repulsed('2/0R').when(axis.lose('IX')).expectState({ phase: 'axis-first-movement' });
  });

  test('10.7.2 the defender does not advance while anyone is left in the attacking hex', () => {
    repulsed('1/0').expectState({ phase: 'axis-first-movement' });
    repulsed('2/0', leader('HQ', '0505', 0))
      .expectUnit('5th', null)
      .expectState({ phase: 'axis-first-movement' });
  });

  test('10.7.2 of two attacking hexes, the defender may enter the one that was wiped out', () => {
    const units = [IX, rifles('5th', '0505', { strengths: [3] }), rifles('7th', '0506'), stavka];
    const held = fight(sovietCombat({ result: '1/0', units }), soviet.attack('5th 7th', '0405')).when(
      soviet.lose('5th'),
    );
    expect(pathsOf(held.expectPending('axis', 'advance'), 'advance')).toEqual(['0505']);
  });

  test('10.7.2 a Soviet defender advances too, after an attack at 1-5', () => {
    axisCombat({ units: [infantry('IX', '0405', worth(2)), rifles('5th', '0505', worth(10)), stavka] })
      .when(axis.attack('IX', '0505'), axis.endPhase, soviet.advance('5th', '0405'))
      .expectUnit('5th', { hex: '0405' });
  });

  test('10.7.3 the winner may stay put, or advance with only some units', () => {
    const won = fight(
      axisCombat({ result: '0/2', units: [IX, infantry('X', '0405'), fifth] }),
      axis.attack('IX X', '0505'),
    );
    won.when(axis.decline).expectUnit('IX', { hex: '0405' }).expectState({ phase: 'axis-second-movement' });
    won
      .when(axis.advance('X', '0505'), axis.decline)
      .expectUnit('IX', { hex: '0405' })
      .expectUnit('X', { hex: '0505' });
  });

  const throughForest = (forest, routes = {}) =>
    fight(
      axisCombat({ result: '0/2', units: [IX, armour('XL', '0405'), fifth], terrain: { forest }, routes }),
      axis.attack('IX XL', '0505'),
    );

  test('10.7.4 panzers do not advance into forest, though infantry does', () => {
    throughForest('0505')
      .when(axis.advance('XL', '0505'))
      .expectRefusal('10.7.4')
      .when(axis.advance('IX', '0505'))
      .expectUnit('IX', { hex: '0505' });
  });

  test('10.7.4 forest is barred to panzers as the second hex too', () => {
    throughForest('0605')
      .when(axis.advance('XL', '0505 0605'))
      .expectRefusal('10.7.4')
      .when(axis.advance('XL', '0505 0604'))
      .expectUnit('XL', { hex: '0604' });
  });

  test('10.7.4 panzers advance through forest along a road, and only along it', () => {
    const won = throughForest('0505', { 'second-class-road': '0405 0505 0605' });
    won.when(axis.advance('XL', '0505 0604')).expectRefusal('10.7.4');
    won.when(axis.advance('XL', '0505 0605')).expectUnit('XL', { hex: '0605' });
  });

  test('10.7.5 an advance goes from zone to zone, anti-armour zones included', () => {
    // The zone of 7th Rifle Corps covers 0405, 0505 and 0605.
    const units = [IX, armour('XL', '0405'), fifth, rifles('7th', '0506'), leader('HQ', '0506', 1)];
    fight(axisCombat({ result: '0/2', units }), axis.attack('IX XL', '0505'))
      .when(axis.advance('IX', '0505 0605'), axis.advance('XL', '0505 0605'))
      .expectUnit('IX', { hex: '0605' })
      .expectUnit('XL', { hex: '0605' });
  });

  test('10.7.6 an overrun that empties its hex gives no advance', () => {
    position({ result: '0/2', units: [armour('XL', '0405'), fifth] })
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectUnit('5th', null)
      .expectPending('axis', 'move')
      .when(axis.advance('XL', '0505'))
      .expectRefusal('10.7.6');
  });

  test('10.7.6 the defender does not advance when the overrunning unit is destroyed', () => {
    position({ result: '2/0', units: [armour('XL', '0405', worth(8)), fifth] })
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectUnit('XL', null)
      .expectPending('axis', 'movement');
  });

  test('10.7 a unit advances only once after a combat', () => {
    fight(
      axisCombat({ result: '0/2', units: [IX, infantry('X', '0404'), infantry('XI', '0404'), fifth] }),
      axis.attack('IX X XI', '0505'),
    )
      .when(axis.advance('IX', '0505 0605'), axis.advance('X', '0505'))
      .when(axis.advance('IX', '0505'))
      .expectRefusal('10.7', 'advanced already');
  });
});
