import { armour, infantry, leader, rifles, supply, supplyCentre, tanks, untried, zoc } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { position, RAIL, row, STRATEGIC } from './plain-charts.js';

const AROUND_0505 = ['0404', '0405', '0504', '0506', '0604', '0605'];

const labels = (zone) => zone.map(({ hex }) => hex).sort();
const zoneOf = ({ state }, side) => labels(zoc(state, side));
const antiArmourZone = ({ state }) => labels(zoc(state, 'soviet').filter(({ antiArmour }) => antiArmour));
const hasLine = ({ state }, side, id) => supply(state, side).find(({ unit }) => unit === id).line !== null;

describe('who has a zone', () => {
  test.each([
    ['German infantry', 'axis', infantry('IX', '0505')],
    ['German armour', 'axis', armour('XL', '0505')],
    ['a supply centre', 'axis', supplyCentre('North', '0505')],
    ['a rifle corps', 'soviet', rifles('5th', '0505')],
    ['a tank corps', 'soviet', tanks('1st', '0505')],
    ['a face-up leader', 'soviet', leader('HQ', '0505', 0)],
  ])('7.0 the zone of %s is the six hexes around it', (_, side, unit) => {
    expect(zoneOf(position({ terrain: { town: '0505' }, units: [unit] }), side)).toEqual(AROUND_0505);
  });

  test('7.0 an untried leader has no zone until it is turned over', () => {
    const hidden = position({ phase: 'soviet-movement', units: [untried('HQ', '0505', 1)] });
    expect(zoneOf(hidden, 'soviet')).toEqual([]);
    expect(zoneOf(hidden.when(soviet.reveal('HQ')), 'soviet')).toEqual(AROUND_0505);
  });

  test('7.0 an air unit has no zone', () => {
    position({
      phase: 'soviet-movement',
      air: 1,
      routes: { railway: row('0105', '1005') },
      units: [tanks('1st', '0704')],
    })
      .when({ type: 'interdict', side: 'axis', hex: '0505' }, soviet.move('1st', '0604 0504 0404'))
      .expectUnit('1st', { hex: '0404' });
  });

  test('7.0 a hex can lie in the zones of both sides', () => {
    const facing = position({ units: [infantry('IX', '0503'), rifles('5th', '0505')] });
    expect(zoneOf(facing, 'axis')).toContain('0504');
    expect(zoneOf(facing, 'soviet')).toContain('0504');
  });

  test('7.0 a zone reaches over a river and into terrain that its unit could not enter', () => {
    const hemmed = position({
      terrain: { forest: '0405' },
      hexsides: { river: '0505|0404' },
      units: [tanks('1st', '0505')],
    });
    expect(zoneOf(hemmed, 'soviet')).toEqual(AROUND_0505);
  });
});

describe('entering a zone', () => {
  test('7.1.1 infantry stops in the first enemy zone that it enters', () => {
    position({ units: [infantry('IX', '0205'), rifles('5th', '0505')] })
      .when(axis.move('IX', '0305 0405'))
      .expectEvents({ type: 'halted', rule: '7.1.1', hex: '0405' })
      .when(axis.move('IX', '0406'))
      .expectRefusal('7.1.1', '5th Rifle Corps');
  });

  test('7.1.1 infantry passes freely two hexes from the enemy', () => {
    position({ units: [infantry('IX', '0205'), rifles('5th', '0605')] })
      .when(axis.move('IX', '0305 0405 0406'))
      .expectUnit('IX', { hex: '0406' });
  });

  test('7.1.1 Soviet tanks stop in an Axis zone', () => {
    position({ phase: 'soviet-movement', units: [infantry('IX', '0505'), tanks('1st', '0705')] })
      .when(soviet.move('1st', '0605'), soviet.move('1st', '0606'))
      .expectRefusal('7.1.1', 'IX Corps');
  });

  test('7.1.1 a unit that is free to leave a zone may enter another only by way of a hex outside both', () => {
    const behindRiver = position({
      hexsides: { river: '0405|0505' },
      units: [infantry('IX', '0405'), rifles('5th', '0505')],
    });
    behindRiver.when(axis.move('IX', '0404')).expectRefusal('7.1.1', 'straight');
    behindRiver.when(axis.move('IX', '0305 0404')).expectUnit('IX', { hex: '0404' });
  });

  test('7.1.8 two zones in a hex cost no more to enter than one', () => {
    position({ units: [infantry('IX', '0305', { movement: 2 }), rifles('5th', '0505'), rifles('6th', '0506')] })
      .when(axis.move('IX', '0306 0405'))
      .expectEvents({ type: 'moved', to: '0405', cost: 1 }, { type: 'halted', rule: '7.1.1' });
  });

  test('7.1.8 two normal zones do not add up to one that stops German armour', () => {
    position({ units: [armour('XL', '0305'), rifles('5th', '0505'), rifles('6th', '0506')] })
      .when(axis.move('XL', '0405 0406 0407'))
      .expectUnit('XL', { hex: '0407' });
  });

  test('7.1.9 a friendly zone neither holds, slows nor stops a unit', () => {
    position({ units: [infantry('IX', '0405', { movement: 3 }), infantry('X', '0505')] })
      .when(axis.move('IX', '0404 0504 0604'))
      .expectUnit('IX', { hex: '0604' });
  });

  test('7.1.9 a friendly zone does not cut a line', () => {
    const column = position({ rows: 3, units: [infantry('IX', '0901'), infantry('X', '0602')] });
    expect(hasLine(column, 'axis', 'IX')).toBe(true);
  });

  test.each(['normal', 'strategic', 'rail'])('7.1.1 a %s move ends beside a leader whom it has turned over', (mode) => {
    position({ routes: { railway: row('0105', '1005') }, units: [infantry('IX', '0305'), untried('HQ', '0506', 1)] })
      .when(axis.move('IX', '0405', { mode }), soviet.decline)
      .expectEvents({ type: 'leader-revealed' }, { type: 'halted', rule: '7.1.1', hex: '0405' })
      .when(axis.move('IX', '0305', { mode }))
      .expectRefusal('7.1.1');
  });
});

describe('water', () => {
  const across = (hexsides, more) =>
    position({ hexsides, units: [infantry('IX', '0305'), rifles('5th', '0505')], ...more }).when(
      axis.move('IX', '0405 0406'),
    );

  test('7.1.3 no zone crosses a sea hexside, as one does a river', () => {
    across({ sea: '0405|0505' }).expectUnit('IX', { hex: '0406' });
    across({ river: '0405|0505' }).expectRefusal('7.1.1');
  });

  test('7.1.3 a railway carries no zone over a sea hexside', () => {
    across({ sea: '0405|0505' }, { routes: { railway: row('0105', '1005') } }).expectUnit('IX', { hex: '0406' });
  });

  test('7.1.3-1 a lake hexside takes just that hex out of a zone', () => {
    const lakeside = across({ lake: '0405|0505' }).expectUnit('IX', { hex: '0406' });
    expect(zoneOf(lakeside, 'soviet')).toEqual(['0404', '0504', '0506', '0604', '0605']);
  });
});

describe('the Kerch strait', () => {
  // One row, so that the hexside between 0501 and 0601 is the only way from west to east.
  const crossing = (feature, sketch) =>
    position({ rows: 1, hexsides: { [feature]: '0501|0601' }, routes: { railway: row('0101', '1001') }, ...sketch });

  test('7.1.3-2 a Soviet unit crosses the strait by rail and not on foot', () => {
    const shore = crossing('strait', { phase: 'soviet-movement', units: [rifles('5th', '0601')] });
    shore.when(soviet.move('5th', '0501', RAIL)).expectUnit('5th', { hex: '0501' });
    shore.when(soviet.move('5th', '0501')).expectRefusal('8.1.3', 'water');
  });

  test('7.1.3-2 Germans cross the strait neither on foot nor by rail', () => {
    const units = [infantry('IX', '0501')];
    crossing('strait', { units })
      .when(axis.move('IX', '0601'))
      .expectRefusal('8.1.3', 'water')
      .when(axis.move('IX', '0601', RAIL))
      .expectRefusal('8.3.4', 'strait');
    crossing('river', { units })
      .when(axis.move('IX', '0601', RAIL))
      .expectUnit('IX', { hex: '0601' });
  });

  test('7.1.3-2 Germans cannot attack over the strait', () => {
    const sketch = { phase: 'axis-combat', units: [infantry('IX', '0501'), rifles('5th', '0601')] };
    crossing('strait', sketch).when(axis.attack('IX', '0601')).expectRefusal('10.0', 'water');
    crossing('river', sketch).when(axis.attack('IX', '0601')).expectAccepted();
  });

  test('7.1.3-2 no line of communication crosses the strait', () => {
    const units = [rifles('5th', '0501')];
    expect(hasLine(crossing('strait', { units }), 'soviet', '5th')).toBe(false);
    expect(hasLine(crossing('river', { units }), 'soviet', '5th')).toBe(true);
  });

  test('7.1.3-2 no supply crosses the strait', () => {
    const supplyOver = (feature) =>
      supply(crossing(feature, { units: [infantry('IX', '0601')] }).state, 'axis')[0].supply;
    expect(supplyOver('strait')).toBeNull();
    expect(supplyOver('river')).not.toBeNull();
  });

  test('7.1.3-2 no command crosses the strait', () => {
    const sketch = {
      phase: 'soviet-movement',
      units: [leader('HQ', '0501', 2), rifles('5th', '0601', { movement: 6 })],
    };
    const allowanceOver = (feature) => crossing(feature, sketch).preview(soviet.move('5th', '0701')).totals.allowance;
    expect(['strait', 'river'].map(allowanceOver)).toEqual([3, 6]);
  });

  test('7.1.3-2 an ally of the Germans crosses the strait by rail', () => {
    crossing('strait', { finnsFree: true, units: [infantry('II', '0501', { nation: 'finnish' })] })
      .when(axis.move('II', '0601', RAIL))
      .expectUnit('II', { hex: '0601' });
  });
});

describe('what a zone blocks, and what a friend opens', () => {
  // X Corps covers 0705 and not 0706.
  const retreating = (...others) =>
    position({
      phase: 'axis-combat',
      result: '0/0R',
      units: [infantry('IX', '0405'), infantry('X', '0804'), rifles('5th', '0505'), ...others],
    })
      .dice(1)
      .when(axis.attack('IX', '0505'), axis.endPhase);

  // On three rows, a unit in 0602 and its zone close the whole column.
  const corridor = (...units) => position({ rows: 3, units });

  // IX Corps covers one hex of the railway, 0505.
  const railway = (...others) =>
    position({
      phase: 'soviet-movement',
      routes: { railway: row('0105', '1005') },
      units: [infantry('IX', '0504'), rifles('5th', '0705'), ...others],
    });

  // The leader's only way to the corps is through 0504.
  const allowanceWith = (...others) =>
    position({
      phase: 'soviet-movement',
      units: [leader('HQ', '0503', 2), rifles('5th', '0505', { movement: 6 }), ...others],
    }).preview(soviet.move('5th', '0605')).totals.allowance;

  test('7.1.2 a retreat must go round an enemy zone', () => {
    retreating()
      .when(soviet.retreat('5th', '0605 0705'))
      .expectRefusal('10.6.4')
      .when(soviet.retreat('5th', '0605 0706'))
      .expectUnit('5th', { hex: '0706' });
  });

  test('7.1.4 an enemy zone cuts the lines of either side', () => {
    expect(hasLine(corridor(infantry('IX', '0901'), rifles('5th', '0602')), 'axis', 'IX')).toBe(false);
    expect(hasLine(corridor(infantry('IX', '0901'), rifles('5th', '0603')), 'axis', 'IX')).toBe(true);
    expect(hasLine(corridor(rifles('5th', '0301'), infantry('IX', '0602')), 'soviet', '5th')).toBe(false);
    expect(hasLine(corridor(rifles('5th', '0301'), infantry('IX', '0603')), 'soviet', '5th')).toBe(true);
  });

  test('7.1.4 an enemy zone cuts a railway', () => {
    railway()
      .when(soviet.move('5th', '0605', RAIL), soviet.move('5th', '0505', RAIL))
      .expectRefusal('8.3.4', 'IX Corps');
  });

  test('7.1.4 an enemy zone cuts command', () => {
    expect(allowanceWith(infantry('IX', '0303'))).toBe(6);
    expect(allowanceWith(infantry('IX', '0403'))).toBe(3);
  });

  test('7.1.5 a friend opens a zone to a retreat', () => {
    retreating(rifles('6th', '0705')).when(soviet.retreat('5th', '0605 0705')).expectUnit('5th', { hex: '0705' });
  });

  test('7.1.5 a friend opens a zone to a line', () => {
    const held = corridor(infantry('IX', '0901'), rifles('5th', '0602'), infantry('X', '0601'));
    expect(hasLine(held, 'axis', 'IX')).toBe(true);
  });

  test('7.1.5 a lone leader opens a zone to a line', () => {
    const held = corridor(rifles('5th', '0301'), infantry('IX', '0602'), leader('HQ', '0601', 0));
    expect(hasLine(held, 'soviet', '5th')).toBe(true);
  });

  test('7.1.5 a friend opens a zone to a train', () => {
    railway(rifles('6th', '0505'))
      .when(soviet.move('5th', '0605 0505 0405', RAIL))
      .expectUnit('5th', { hex: '0405' });
  });

  test('7.1.5 a friend opens a zone to command', () => {
    expect(allowanceWith(infantry('IX', '0403'), rifles('6th', '0504'))).toBe(6);
  });

  test('7.1.5 a friend does not spare a moving unit the stop', () => {
    position({ units: [infantry('IX', '0305'), infantry('X', '0405'), rifles('5th', '0505')] })
      .when(axis.move('IX', '0405'), axis.move('IX', '0406'))
      .expectRefusal('7.1.1');
  });
});

describe('leaving a zone', () => {
  test('7.1.6 infantry may not leave a zone, even with a friend staying behind', () => {
    const withEnemyIn = (hex) =>
      position({ units: [infantry('IX', '0405'), infantry('X', '0405'), rifles('5th', hex)] }).when(
        axis.move('IX', '0305'),
      );
    withEnemyIn('0505').expectRefusal('7.1.6');
    withEnemyIn('0605').expectUnit('IX', { hex: '0305' });
  });

  test.each([
    ['rifles', rifles],
    ['tanks', tanks],
  ])('7.1.6 Soviet %s may not leave a zone', (_, corps) => {
    const withEnemyIn = (hex) =>
      position({ phase: 'soviet-movement', units: [infantry('IX', hex), corps('5th', '0505')] }).when(
        soviet.move('5th', '0605'),
      );
    withEnemyIn('0405').expectRefusal('7.1.6');
    withEnemyIn('0305').expectUnit('5th', { hex: '0605' });
  });

  test('7.1.6 German armour may leave a normal zone', () => {
    position({ units: [armour('XL', '0405'), rifles('5th', '0505')] })
      .when(axis.move('XL', '0305'))
      .expectUnit('XL', { hex: '0305' });
  });

  test('7.1.6 German armour may leave an anti-armour zone', () => {
    position({ units: [armour('XL', '0405'), rifles('5th', '0505'), leader('HQ', '0505', 1)] })
      .when(axis.move('XL', '0305 0205'))
      .expectUnit('XL', { hex: '0205' });
  });

  test('7.1.6 a leader may leave a zone only if another unit stays in its hex', () => {
    const withCorpsIn = (hex) =>
      position({
        phase: 'soviet-movement',
        units: [infantry('IX', '0405'), leader('HQ', '0505', 1), rifles('5th', hex)],
      }).when(soviet.move('HQ', '0605'));
    withCorpsIn('0505').expectUnit('HQ', { hex: '0605' });
    withCorpsIn('0506').expectRefusal('7.1.6');
  });

  test('7.1.6 a unit of either side may leave the zone of an enemy across a river', () => {
    const banks = { hexsides: { river: '0405|0505' }, units: [infantry('IX', '0405'), rifles('5th', '0505')] };
    position(banks).when(axis.move('IX', '0305')).expectUnit('IX', { hex: '0305' });
    position({ ...banks, phase: 'soviet-movement' })
      .when(soviet.move('5th', '0605'))
      .expectUnit('5th', { hex: '0605' });
  });

  test('7.1.6 a river frees a unit only if every enemy beside it is across one', () => {
    const behind = (river) =>
      position({
        hexsides: { river },
        units: [infantry('IX', '0405'), rifles('5th', '0505'), rifles('6th', '0506')],
      }).when(axis.move('IX', '0305'));
    behind('0405|0505').expectRefusal('7.1.6', '6th Rifle Corps');
    behind('0405|0505 0405|0506').expectUnit('IX', { hex: '0305' });
  });

  test.each([
    ['rifles', rifles('A', '0505')],
    ['cavalry', rifles('A', '0505', { kind: 'cavalry' })],
    ['tanks', tanks('A', '0505')],
  ])('7.1.6 %s cannot slip away by leaving a friend behind', (_, unit) => {
    position({ phase: 'soviet-movement', units: [unit, rifles('5th', '0505'), infantry('IX', '0405')] })
      .when(soviet.move('A', '0605'))
      .expectRefusal('7.1.6');
  });

  test('7.1.6 the friend that a leader leaves behind may be the leader who relieves it', () => {
    position({
      phase: 'soviet-movement',
      units: [leader('Old', '0505', 1), leader('New', '0605', 2), infantry('IX', '0405')],
    })
      .when(soviet.move('Old', '0604'))
      .expectRefusal('7.1.6')
      .when(soviet.move('New', '0505'), soviet.move('Old', '0604'))
      .expectUnit('Old', { hex: '0604' });
  });
});

describe('German armour', () => {
  // The leader is two hexes from the corps, and its own zone is clear of the armour's way.
  const facing = (rating, unit = armour('XL', '0305')) =>
    position({ units: [unit, rifles('5th', '0505'), leader('HQ', '0705', rating)] });

  test('7.1.7 German armour drives through normal zones at no extra cost', () => {
    position({ units: [armour('XL', '0305', { movement: 4 }), rifles('5th', '0505')] })
      .when(axis.move('XL', '0405 0404 0504 0503'))
      .expectUnit('XL', { hex: '0503' })
      .expectNoEvent({ type: 'halted' });
  });

  test('7.1.7 German armour ignores normal zones in the second movement phase too', () => {
    position({ phase: 'axis-second-movement', units: [armour('XL', '0305'), rifles('5th', '0505')] })
      .when(axis.move('XL', '0405 0404 0504'))
      .expectUnit('XL', { hex: '0504' });
  });

  test('7.1.7 the armour of an ally stops like any other unit', () => {
    const entering = (nation) =>
      position({
        firstRow: 30,
        units: [armour('I', '0335', { nation, strengths: [4, 2] }), rifles('5th', '0535')],
      }).when(axis.move('I', '0435 0436'));
    entering('hungarian').expectRefusal('7.1.1');
    entering('german').expectUnit('I', { hex: '0436' });
  });

  test('7.2.1 a corps has an anti-armour zone at the limit of command, and none beyond it', () => {
    expect(antiArmourZone(facing(2))).toEqual(expect.arrayContaining(AROUND_0505));
    expect(antiArmourZone(facing(1))).toEqual(['0604', '0605', '0704', '0706', '0804', '0805']);
  });

  test('7.2.1 a leader rated 0 gives an anti-armour zone to a corps in its hex, and has none alone', () => {
    const hq = leader('HQ', '0505', 0);
    expect(antiArmourZone(position({ units: [hq, rifles('5th', '0505')] }))).toEqual(AROUND_0505);
    expect(antiArmourZone(position({ units: [hq] }))).toEqual([]);
  });

  test('7.2.2 German armour stops in an anti-armour zone', () => {
    facing(2)
      .when(axis.move('XL', '0405'))
      .expectEvents({ type: 'halted', rule: '7.2.2', hex: '0405' })
      .when(axis.move('XL', '0406'))
      .expectRefusal('7.2.2', '5th Rifle Corps');
    facing(1).when(axis.move('XL', '0405 0406')).expectUnit('XL', { hex: '0406' });
  });

  test('7.2.2 German armour may not go straight from one anti-armour zone to another', () => {
    facing(2, armour('XL', '0405'))
      .when(axis.move('XL', '0404'))
      .expectRefusal('7.2.2', 'straight')
      .when(axis.move('XL', '0305 0404'))
      .expectUnit('XL', { hex: '0404' });
  });

  test('7.2.2 German armour may go straight between an anti-armour zone and a normal one', () => {
    position({ units: [armour('XL', '0405'), leader('HQ', '0505', 1), rifles('6th', '0407')] })
      .when(axis.move('XL', '0406 0506'))
      .expectEvents({ type: 'moved', to: '0406' }, { type: 'halted', rule: '7.2.2', hex: '0506' });
  });

  test('7.2.3 a normal zone bars the strategic movement of German armour', () => {
    position({ units: [armour('XL', '0205'), rifles('5th', '0505')] })
      .when(axis.move('XL', '0305', STRATEGIC), axis.move('XL', '0405', STRATEGIC))
      .expectRefusal('8.2.2');
  });

  test('7.2.3 a normal zone bars a train of German armour', () => {
    position({ routes: { railway: row('0105', '1005') }, units: [armour('XL', '0305'), rifles('5th', '0504')] })
      .when(axis.move('XL', '0405', RAIL), axis.move('XL', '0505', RAIL))
      .expectRefusal('8.3.4', 'zone');
  });

  test('7.2.3 a normal zone cuts off German armour', () => {
    const isCutOffBy = (hex) =>
      supply(position({ rows: 3, units: [armour('XL', '0801'), rifles('5th', hex)] }).state, 'axis')[0].cutOff;
    expect(['0402', '0403'].map(isCutOffBy)).toEqual([true, false]);
  });

  test('7.2.3 a normal zone bars the retreat of German armour', () => {
    position({
      phase: 'soviet-combat',
      result: '0/0R',
      units: [armour('XL', '0505'), rifles('5th', '0605', { strengths: [12] }), rifles('6th', '0204')],
    })
      .dice(1)
      .when(soviet.attack('5th', '0505'), soviet.endPhase)
      .when(axis.retreat('XL', '0405 0305'))
      .expectRefusal('10.6.4')
      .when(axis.retreat('XL', '0405 0306'))
      .expectUnit('XL', { hex: '0306' });
  });

  test('7.2.4 an anti-armour zone stops infantry as a normal one does', () => {
    facing(2, infantry('IX', '0305'))
      .when(axis.move('IX', '0405'))
      .expectEvents({ type: 'moved', cost: 1 }, { type: 'halted', rule: '7.1.1' });
  });

  test('7.2.4 an anti-armour zone cuts a line, and yields to a friend, as a normal one does', () => {
    const units = [armour('XL', '0901'), rifles('5th', '0602'), leader('HQ', '0602', 1)];
    expect(hasLine(position({ rows: 3, units }), 'axis', 'XL')).toBe(false);
    expect(hasLine(position({ rows: 3, units: [...units, infantry('X', '0601')] }), 'axis', 'XL')).toBe(true);
  });

  test('7.1.7 a stack stops in a normal zone if one of its units is not German', () => {
    const drive = (nation) =>
      position({
        finnsFree: true,
        units: [armour('XL', '0305'), armour('B', '0305', { nation }), rifles('5th', '0505')],
      })
        .when(axis.move('XL', '0405', { with: ['B'] }))
        .when(axis.move('XL', '0306'));
    drive('german').expectUnit('B', { hex: '0306' });
    drive('finnish').expectRefusal('7.1.1');
  });
});
