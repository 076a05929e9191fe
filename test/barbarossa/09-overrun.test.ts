import { armour, infantry, leader, rifles, tanks } from 'hexcounter/barbarossa';
import { describe, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { position, RAIL, row, STRATEGIC } from './plain-charts.js';

/** A corps of one step, which the result `0/1` destroys. */
const remnant = (id, hex) => rifles(id, hex, { strengths: [4] });
const panzers = (id, hex, movement = 8) => armour(id, hex, { strengths: [12, 9, 6, 3], movement });

const join = (unit) => ({ type: 'join', side: 'axis', unit });
const drop = (unit) => ({ type: 'drop', side: 'axis', unit });

describe('who overruns, and at what cost', () => {
  test('9.0 armour attacks in the middle of its move and drives on', () => {
    position({ result: '0/1', units: [panzers('XL', '0305'), remnant('5th', '0505')] })
      .dice(1)
      .when(axis.move('XL', '0405'), axis.overrun('XL', '0505'), axis.move('XL', '0505 0605'))
      .expectUnit('5th', null)
      .expectUnit('XL', { hex: '0605' })
      .expectState({ phase: 'axis-first-movement' });
  });

  test('9.0 the target must be an enemy in a neighbouring hex', () => {
    position({ units: [panzers('XL', '0305'), remnant('5th', '0505')] })
      .when(axis.overrun('XL', '0505'))
      .expectRefusal('9.0', 'not next to')
      .when(axis.overrun('XL', '0405'))
      .expectRefusal('9.0', 'no enemy');
  });

  test('9.0 armour may overrun in the second movement phase', () => {
    position({ phase: 'axis-second-movement', result: '0/1', units: [panzers('XL', '0405'), remnant('5th', '0505')] })
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectUnit('5th', null);
  });

  test('9.0 armour that an anti-armour zone has stopped may still overrun', () => {
    position({ units: [panzers('XL', '0305'), remnant('5th', '0505'), leader('HQ', '0705', 2)] })
      .dice(1)
      .when(axis.move('XL', '0405'), axis.overrun('XL', '0505'))
      .expectEvents({ type: 'halted', rule: '7.2.2' }, { type: 'combat-resolved' });
  });

  test('9.1 Axis infantry and cavalry cannot overrun', () => {
    for (const kind of ['infantry', 'cavalry']) {
      position({ units: [infantry('IX', '0405', { kind, movement: 8 }), remnant('5th', '0505')] })
        .when(axis.overrun('IX', '0505'))
        .expectRefusal('9.1', 'only armour');
    }
  });

  test('9.1 Soviet tanks can overrun, and rifles and leaders cannot', () => {
    position({
      phase: 'soviet-movement',
      units: [infantry('IX', '0405'), tanks('1st', '0505'), rifles('5th', '0505'), leader('HQ', '0505', 1)],
    })
      .when(soviet.overrun('5th', '0405'))
      .expectRefusal('9.1', 'only armour')
      .when(soviet.overrun('HQ', '0405'))
      .expectRefusal('9.1', 'only armour')
      .dice(1)
      .when(soviet.overrun('1st', '0405'))
      .expectEvents({ type: 'combat-resolved', side: 'soviet', attackers: { units: ['1st'] } });
  });

  test.each([
    ['in the open', {}, 4],
    ['in hills', { terrain: { hills: '0505' } }, 6],
    ['over a river', { hexsides: { river: '0405|0505' } }, 5],
    ['along a road in hills', { terrain: { hills: '0505' }, routes: { 'first-class-road': '0405 0505' } }, 4],
  ])('9.1 an overrun %s costs three more than entering the hex', (_, ground, cost) => {
    const afterOneHex = (movement) =>
      position({ ...ground, units: [panzers('XL', '0305', movement), remnant('5th', '0505')] }).when(
        axis.move('XL', '0405'),
      );
    afterOneHex(cost).when(axis.overrun('XL', '0505')).expectRefusal('9.1', `needs ${cost}`);
    afterOneHex(cost + 1)
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectEvents({ type: 'overrun-declared', cost })
      .when(axis.move('XL', '0305'))
      .expectRefusal('8.1.1');
  });

  test('9.1 the right to move one hex does not pay for an overrun', () => {
    position({ units: [panzers('XL', '0405', 3), remnant('5th', '0505')] })
      .when(axis.overrun('XL', '0505'))
      .expectRefusal('9.1', 'needs 4');
  });

  test('9.2 a unit that came by train cannot overrun, and one that drove can', () => {
    // IX Corps opens the zone to the train (7.1.5).
    const railhead = position({
      routes: { railway: row('0105', '1005') },
      units: [panzers('XL', '0305'), infantry('IX', '0405'), remnant('5th', '0505')],
    });
    railhead.when(axis.move('XL', '0405', RAIL), axis.overrun('XL', '0505')).expectRefusal('9.2');
    railhead
      .dice(1)
      .when(axis.move('XL', '0405'), axis.overrun('XL', '0505'))
      .expectEvents({ type: 'combat-resolved' });
  });

  test('9.2 a unit that moves strategically cannot overrun, and one that moves normally can', () => {
    // The surprise of turn 1 lets a strategic move reach the enemy at the border (2.4.1).
    const border = position({ turn: 1, units: [panzers('XL', '0103'), remnant('5th', '0205')] });
    border.when(axis.move('XL', '0104 0105', STRATEGIC), axis.overrun('XL', '0205')).expectRefusal('9.2');
    border
      .dice(1)
      .when(axis.move('XL', '0104 0105'), axis.overrun('XL', '0205'))
      .expectEvents({ type: 'combat-resolved' });
  });

  test('9.10 armour overruns into a forest only along a road', () => {
    const from = (hex) =>
      position({
        terrain: { forest: '0505' },
        routes: { 'second-class-road': '0405 0505' },
        units: [panzers('XL', hex), remnant('5th', '0505')],
      });
    from('0404').when(axis.overrun('XL', '0505')).expectRefusal('9.10');
    from('0405').dice(1).when(axis.overrun('XL', '0505')).expectEvents({ type: 'combat-resolved' });
  });

  test('9.10 Soviet tanks overrun into a swamp along a road, but not along a railway', () => {
    const along = (route) =>
      position({
        phase: 'soviet-movement',
        terrain: { swamp: '0405' },
        routes: { [route]: row('0105', '1005') },
        units: [infantry('IX', '0405'), tanks('1st', '0505', { movement: 8 })],
      });
    along('railway').when(soviet.overrun('1st', '0405')).expectRefusal('9.10');
    along('first-class-road').dice(1).when(soviet.overrun('1st', '0405')).expectEvents({ type: 'combat-resolved' });
  });
});

describe('stacks', () => {
  const pair = (sketch, movement) =>
    position({ units: [panzers('XL', '0205'), panzers('XLI', '0205', movement), remnant('5th', '0505')], ...sketch });
  const TOGETHER = { with: ['XLI'] };

  test('9.3 armour that starts in one hex overruns with its strength combined', () => {
    pair()
      .dice(1)
      .when(axis.move('XL', '0305 0405', TOGETHER), axis.overrun('XL', '0505'))
      .expectEvents({ type: 'combat-resolved', attackers: { units: ['XL', 'XLI'] }, attack: 24 });
  });

  test('9.3 armour in the next hex cannot be brought along', () => {
    position({ units: [panzers('XL', '0305'), panzers('XLI', '0205'), remnant('5th', '0505')] })
      .when(axis.move('XL', '0405', TOGETHER))
      .expectRefusal('9.3');
  });

  test('9.3 armour that starts in different hexes cannot gather for one overrun', () => {
    position({ units: [panzers('XL', '0305'), panzers('XLI', '0405'), remnant('5th', '0505')] })
      .when(axis.move('XL', '0405'), axis.overrun('XL', '0505', TOGETHER))
      .expectRefusal('9.3')
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectEvents({ type: 'combat-resolved', attackers: { units: ['XL'] }, attack: 12 });
  });

  test('9.1 infantry cannot join the overrun of armour in its hex', () => {
    position({ units: [panzers('XL', '0405'), infantry('IX', '0405'), remnant('5th', '0505')] })
      .when(axis.overrun('XL', '0505', { with: ['IX'] }))
      .expectRefusal('9.1', 'IX Corps');
  });

  test('9.1 every unit of a stack must afford the overrun', () => {
    const arrived = (movement) => pair({}, movement).when(axis.move('XL', '0305 0405', TOGETHER));
    arrived(5).when(axis.overrun('XL', '0505')).expectRefusal('9.1');
    arrived(6).dice(1).when(axis.overrun('XL', '0505')).expectEvents({ type: 'combat-resolved', attack: 24 });
  });

  test('9.6 a unit cannot join a stack that has set off without it', () => {
    pair().when(axis.select('XL'), join('XLI')).expectAccepted();
    pair().when(axis.move('XL', '0305 0205'), join('XLI')).expectRefusal('9.6');
  });

  test('9.6 a stack may leave a unit behind and overrun without it', () => {
    pair()
      .dice(1)
      .when(axis.move('XL', '0305', TOGETHER), drop('XLI'), axis.move('XL', '0405'), axis.overrun('XL', '0505'))
      .expectEvents({ type: 'combat-resolved', attackers: { units: ['XL'] }, attack: 12 })
      .expectUnit('XLI', { hex: '0305' });
  });

  test('9.6 a unit that is left behind has finished its move', () => {
    pair()
      .when(axis.move('XL', '0305', TOGETHER), drop('XLI'), axis.move('XLI', '0304'))
      .expectRefusal('8.0', 'already moved');
  });

  test('9.6 the unit that goes on is no longer held to the pace of the one left behind', () => {
    pair({}, 1)
      .when(axis.move('XL', '0305', TOGETHER), axis.move('XL', '0304'))
      .expectRefusal('8.1.1')
      .when(drop('XLI'), axis.move('XL', '0304'))
      .expectUnit('XL', { hex: '0304' });
  });

  test('9.7 moving another unit ends the move of one that has overrun', () => {
    const overran = position({ units: [panzers('XL', '0405'), infantry('IX', '0202'), remnant('5th', '0505')] })
      .dice(1)
      .when(axis.overrun('XL', '0505'));
    overran.when(axis.move('XL', '0305')).expectUnit('XL', { hex: '0305' });
    overran.when(axis.move('IX', '0302'), axis.move('XL', '0305')).expectRefusal('8.0', 'already moved');
  });

  test('9.7 armour cannot wait for another unit to move and then overrun', () => {
    position({ units: [panzers('XL', '0305'), infantry('IX', '0202'), remnant('5th', '0505')] })
      .when(axis.move('XL', '0405'), axis.move('IX', '0302'), axis.overrun('XL', '0505'))
      .expectRefusal('8.0', 'already moved');
  });

  test.each(['strategic', 'rail'])('9.2 a stack cannot make a %s move together', (mode) => {
    position({ routes: { railway: row('0105', '1005') }, units: [panzers('XL', '0305'), panzers('XLI', '0305')] })
      .when(axis.move('XL', '0405', { mode, with: ['XLI'] }))
      .expectRefusal('9.2')
      .when(axis.move('XL', '0405', { mode }))
      .expectUnit('XLI', { hex: '0305' });
  });

  test('9.1 armour cannot join the move of infantry', () => {
    position({ units: [infantry('IX', '0305'), panzers('XL', '0305')] })
      .when(axis.select('IX'), join('XL'))
      .expectRefusal('9.1');
  });

  test('9.3 armour that has moved into a hex cannot go on with the armour that began there', () => {
    position({ units: [panzers('XL', '0305'), panzers('XLI', '0205')] })
      .when(axis.move('XLI', '0305'), axis.select('XL'), join('XLI'))
      .expectRefusal('8.0', 'already moved');
  });

  test('16.5.1 Finnish armour cannot overrun beyond its limit by going with Germans', () => {
    const units = [panzers('XL', '0405'), armour('F', '0405', { nation: 'finnish' }), remnant('5th', '0505')];
    const start = (finnsFree) => position({ finnsFree, regions: { 'finnish-limit': '0201:0410' }, units });
    const together = axis.overrun('XL', '0505', { with: ['F'] });
    start(false).when(together).expectRefusal('16.5.1');
    start(true)
      .dice(1)
      .when(together)
      .expectEvents({ type: 'combat-resolved', attackers: { units: ['XL', 'F'] } });
  });
});

describe('the combat', () => {
  test('9.4 an overrun has the odds and shifts of an ordinary attack, and no others', () => {
    // 12 to 4 is 3-1. The city takes two columns and the river one, and the lack of command gives one back.
    const city = {
      terrain: { city: '0505' },
      hexsides: { river: '0405|0505' },
      units: [panzers('XL', '0405'), remnant('5th', '0505')],
    };
    const combat = { type: 'combat-resolved', ratio: '3-1', column: '1-1', die: 4 };
    position(city).dice(4).when(axis.overrun('XL', '0505')).expectEvents(combat);
    position({ ...city, phase: 'axis-combat' })
      .dice(4)
      .when(axis.attack('XL', '0505'), axis.endPhase)
      .expectEvents(combat);
  });

  test('9.4 an overrun can cost the attacker a step and drive the defender back', () => {
    position({ result: '1/0R', units: [panzers('XL', '0405'), remnant('5th', '0505')] })
      .dice(1)
      .when(axis.overrun('XL', '0505'), soviet.retreat('5th', '0605 0705'))
      .expectUnit('XL', { steps: 3 })
      .expectUnit('5th', { hex: '0705' })
      .expectPending('axis', 'move');
  });

  test('9.4 armour that is destroyed in its overrun leaves the phase to go on', () => {
    position({ result: '1/0', units: [armour('XL', '0405', { steps: 1 }), remnant('5th', '0505')] })
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectUnit('XL', null)
      .expectPending('axis', 'movement');
  });

  test('9.4-1 armour that drives out of supply overruns a column worse', () => {
    const overrunFrom = (hex, target) =>
      position({ columns: 14, units: [panzers('XL', '0805'), remnant('5th', target)] })
        .dice(1)
        .when(axis.move('XL', row('0905', hex)), axis.overrun('XL', target));
    // 3-1, and a column more because the defender has no leader.
    overrunFrom('0905', '1005').expectEvents({ type: 'combat-resolved', column: '4-1' });
    overrunFrom('1005', '1105').expectEvents({ type: 'combat-resolved', column: '3-1' });
  });

  test('9.4-1 armour that drives back into supply overruns with no penalty', () => {
    position({ units: [panzers('XL', '1005', 10), remnant('5th', '0906')] })
      .dice(1)
      .when(axis.move('XL', '0905'), axis.overrun('XL', '0906'))
      .expectEvents({ type: 'move-begun', allowance: 5 }, { type: 'combat-resolved', column: '4-1' });
  });

  test('9.4-1 a defender that was cut off earlier in the phase is overrun a column better', () => {
    // On three rows, a unit in 0602 and its zone close the whole column.
    const corridor = position({
      rows: 3,
      units: [panzers('XL', '0201'), infantry('IX', '0603'), remnant('5th', '0301')],
    });
    corridor.dice(1).when(axis.overrun('XL', '0301')).expectEvents({ type: 'combat-resolved', column: '4-1' });
    corridor
      .dice(1)
      .when(axis.move('IX', '0602'), axis.overrun('XL', '0301'))
      .expectEvents({ type: 'combat-resolved', column: '5-1' });
  });
});

describe('after an overrun', () => {
  test('9.5 armour overruns again for as long as it can pay', () => {
    const afterTwo = (movement) =>
      position({ units: [panzers('XL', '0405', movement), remnant('5th', '0505')] })
        .dice(1, 1)
        .when(axis.overrun('XL', '0505'), axis.overrun('XL', '0505'));
    afterTwo(11).when(axis.overrun('XL', '0505')).expectRefusal('9.1', '3 of 11');
    afterTwo(12).dice(1).when(axis.overrun('XL', '0505')).expectEvents({ type: 'combat-resolved' });
  });

  test('9.5 armour may move on and overrun a second enemy', () => {
    position({ result: '0/1', units: [panzers('XL', '0405', 9), remnant('5th', '0505'), remnant('6th', '0605')] })
      .dice(1, 1)
      .when(axis.overrun('XL', '0505'), axis.move('XL', '0505'), axis.overrun('XL', '0605'))
      .expectUnit('5th', null)
      .expectUnit('6th', null);
  });

  const overrunInCommand = (result, options) =>
    position({ result, units: [panzers('XL', '0405'), remnant('5th', '0505'), leader('HQ', '0705', 2)] }, options)
      .dice(1)
      .when(axis.overrun('XL', '0505'));

  test.each(['anti-armour', 'any'])(
    '9.8 armour that is left in an anti-armour zone can only overrun again (reading: %s)',
    (zocAfterOverrun) => {
      const options = { readings: { zocAfterOverrun } };
      overrunInCommand('0/1', options).when(axis.move('XL', '0305')).expectUnit('XL', { hex: '0305' });
      overrunInCommand('0/0', options)
        .when(axis.move('XL', '0305'))
        .expectRefusal('9.8', '5th Rifle Corps')
        .dice(1)
        .when(axis.overrun('XL', '0505'))
        .expectEvents({ type: 'combat-resolved' });
    },
  );

  test('9.8 a normal zone stops German armour after an overrun only under the reading `any`', () => {
    const leaving = (options) =>
      position({ units: [panzers('XL', '0405'), remnant('5th', '0505')] }, options)
        .dice(1)
        .when(axis.overrun('XL', '0505'), axis.move('XL', '0305'));
    leaving().expectUnit('XL', { hex: '0305' });
    leaving({ readings: { zocAfterOverrun: 'anti-armour' } }).expectUnit('XL', { hex: '0305' });
    leaving({ readings: { zocAfterOverrun: 'any' } }).expectRefusal('9.8');
  });

  test('9.8 tanks that destroy their target move on, unless another enemy is beside them', () => {
    const withSecondEnemyIn = (hex) =>
      position({
        phase: 'soviet-movement',
        result: '0/1',
        units: [
          tanks('1st', '0705', { movement: 8 }),
          leader('HQ', '0705', 1),
          infantry('IX', '0505', { steps: 1 }),
          infantry('X', hex),
        ],
      })
        .dice(1)
        .when(soviet.move('1st', '0605'), soviet.overrun('1st', '0505'), soviet.move('1st', '0705'));
    withSecondEnemyIn('0406').expectUnit('1st', { hex: '0705' });
    withSecondEnemyIn('0506').expectRefusal('9.8', 'X Corps');
  });

  test('9.8 a second overrun that clears the zone frees the armour', () => {
    position({
      result: '0/1',
      units: [panzers('XL', '0405', 9), rifles('5th', '0505', { strengths: [4, 2] }), leader('HQ', '0705', 2)],
    })
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectEvents({ type: 'halted', rule: '9.8' })
      .dice(1)
      .when(axis.overrun('XL', '0505'), axis.move('XL', '0505'))
      .expectUnit('XL', { hex: '0505' });
  });

  test('9.9 an overrun offers no advance, and the armour need not enter the hex', () => {
    const cleared = { result: '0/1', units: [panzers('XL', '0405'), remnant('5th', '0505')] };
    position({ ...cleared, phase: 'axis-combat' })
      .dice(1)
      .when(axis.attack('XL', '0505'), axis.endPhase)
      .expectPending('axis', 'advance');
    position(cleared)
      .dice(1)
      .when(axis.overrun('XL', '0505'))
      .expectPending('axis', 'move')
      .when(axis.stop)
      .expectUnit('XL', { hex: '0405' });
  });

  test('9.9 entering the emptied hex is a move like any other, and must be paid for', () => {
    const entering = (movement) =>
      position({ result: '0/1', units: [panzers('XL', '0405', movement), remnant('5th', '0505')] })
        .dice(1)
        .when(axis.overrun('XL', '0505'), axis.move('XL', '0505'));
    entering(5).expectUnit('XL', { hex: '0505' });
    entering(4).expectRefusal('8.1.1');
  });

  test('9.8 armour that destroys a leader is no longer held by the corps that it commanded', () => {
    const overrunning = (...others) =>
      position({
        result: '0/1',
        units: [panzers('XL', '0405'), leader('HQ', '0505', 1), rifles('5th', '0404'), ...others],
      })
        .dice(1)
        .when(axis.overrun('XL', '0505'))
        .expectUnit('HQ', null)
        .when(axis.move('XL', '0406'));
    overrunning().expectUnit('XL', { hex: '0406' });
    overrunning(leader('Second', '0404', 1)).expectRefusal('9.8');
  });
});
