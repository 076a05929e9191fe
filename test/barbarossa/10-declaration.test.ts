import { armour, barbarossa, infantry, rifles, supplyCentre, tanks } from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axisCombat, combatsOf, fight, sovietCombat, stavka, worth } from './combat.js';
import { axis, soviet } from './commands.js';

const pair = [infantry('IX', '0405'), rifles('5th', '0505')];
const river = { river: '0405|0505' };

describe('who may attack', () => {
  test('10.0 a unit attacks a neighbouring hex, and none further off', () => {
    const start = axisCombat({ units: [...pair, infantry('X', '0305')] });
    start.when(axis.attack('IX', '0505')).expectEvents({ type: 'attack-declared', unit: 'IX', hex: '0505' });
    start.when(axis.attack('X', '0505')).expectRefusal('10.0', 'X Corps is not next to');
  });

  test('10.0 the hex attacked must hold an enemy', () => {
    const start = axisCombat({ units: [...pair, infantry('X', '0404')] });
    start.when(axis.attack('IX', '0506')).expectRefusal('10.0', 'no enemy');
    start.when(axis.attack('IX', '0404')).expectRefusal('10.0', 'no enemy');
  });

  test('10.0 units in several hexes around the target attack together', () => {
    const start = axisCombat({ units: [...pair, infantry('X', '0404'), infantry('XI', '0506')] });
    expect(combatsOf(fight(start, axis.attack('IX X XI', '0505')))).toMatchObject([
      { attackers: { units: ['IX', 'X', 'XI'] }, hexes: ['0505'] },
    ]);
  });

  test.each(['sea', 'lake', 'strait'])('10.0 a unit across a %s hexside cannot join an attack', (water) => {
    axisCombat({ units: [...pair, infantry('X', '0404')], hexsides: { [water]: '0404|0505' } })
      .when(axis.attack('IX', '0505'), axis.attack('X', '0505'))
      .expectRefusal('10.0', 'X Corps cannot attack across open water');
  });

  test('10.0 frost opens a lake hexside to attack, but not the sea', () => {
    const across = (water) =>
      axisCombat({ units: pair, weather: 'frozen', hexsides: { [water]: '0405|0505' } }).when(
        axis.attack('IX', '0505'),
      );
    across('lake').expectAccepted();
    across('sea').expectRefusal('10.0', 'water');
  });

  test('10.3.4 a stack may split, but a unit joins only one combat', () => {
    axisCombat({ units: [...pair, rifles('6th', '0506')] })
      .when(axis.attack('IX', '0505'), axis.attack('IX', '0506'))
      .expectRefusal('10.0', 'one target hex')
      .when(axis.attack('IX', '0505'))
      .expectRefusal('10.3.4', 'already in an attack');
  });

  test('10.1 the Axis may end its combat phase in contact without attacking', () => {
    axisCombat({ units: pair })
      .when(axis.endPhase)
      .expectNoEvent({ type: 'combat-resolved' })
      .expectState({ phase: 'axis-second-movement' });
  });

  test('10.1 an Axis attack may leave out units and enemy hexes that are in contact', () => {
    const start = axisCombat({ units: [...pair, infantry('X', '0405'), rifles('6th', '0506')] });
    expect(combatsOf(fight(start, axis.attack('IX', '0505')))).toMatchObject([
      { attackers: { units: ['IX'] }, defenders: { units: ['5th'] } },
    ]);
  });

  test('10.1 the Axis chooses the order of its combats', () => {
    const start = axisCombat({ units: [...pair, infantry('X', '0405'), rifles('6th', '0506')] });
    const order = (...attacks) => combatsOf(start.dice(1, 1).when(...attacks, axis.endPhase)).flatMap((c) => c.hexes);
    const [north, south] = [axis.attack('IX', '0505'), axis.attack('X', '0506')];
    expect(order(north, south)).toEqual(['0505', '0506']);
    expect(order(south, north)).toEqual(['0506', '0505']);
  });
});

describe('compulsory attacks', () => {
  test('10.2 the Soviets cannot end the phase until a neighbouring German has been attacked', () => {
    const start = sovietCombat({ units: [...pair, stavka] });
    start.when(soviet.endPhase).expectRefusal('10.2', '5th Rifle Corps must attack, and 0405 must be attacked');
    fight(start, soviet.attack('5th', '0405')).expectState({ phase: 'axis-first-movement' });
  });

  test('10.2 a unit two hexes from the enemy has no duty', () => {
    sovietCombat({ units: [infantry('IX', '0405'), rifles('5th', '0605')] })
      .when(soviet.endPhase)
      .expectState({ phase: 'axis-first-movement' });
  });

  test('10.2 every Soviet unit in contact must attack, though the hex is attacked already', () => {
    const declared = sovietCombat({ units: [...pair, rifles('6th', '0506')] }).when(soviet.attack('5th', '0405'));
    declared.when(soviet.endPhase).expectRefusal('10.2', /^6th Rifle Corps must attack$/);
    fight(declared, soviet.attack('6th', '0405')).expectEvents({ type: 'combat-resolved' });
  });

  test('10.2 every enemy hex in contact must be attacked, though each unit has attacked', () => {
    const declared = sovietCombat({ units: [...pair, infantry('X', '0404'), stavka] }).when(
      soviet.attack('5th', '0405'),
    );
    declared.when(soviet.endPhase).expectRefusal('10.2', /^0404 must be attacked$/);
    fight(declared, soviet.attack('5th', '0404')).expectEvents({ type: 'combat-resolved' });
  });

  test('10.2 the decision names the units and hexes that still have a duty', () => {
    const start = sovietCombat({ units: [...pair, infantry('X', '0408'), rifles('6th', '0508')] });
    expect(start.decision).toMatchObject({ units: ['5th', '6th'], hexes: ['0405', '0408'] });
    expect(start.when(soviet.attack('5th', '0405')).decision).toMatchObject({ units: ['6th'], hexes: ['0408'] });
  });

  test('10.2 a unit cannot trade a compulsory attack for a voluntary one, even if another could make it', () => {
    const units = [...pair, infantry('X', '0404'), rifles('6th', '0506')];
    const start = sovietCombat({ units, hexsides: { river: '0404|0505' } });
    start.when(soviet.attack('5th', '0404')).expectRefusal('10.2', 'bound to attack another hex');
    start.when(soviet.attack('5th', '0405')).expectAccepted();
  });

  test('10.2 a bound unit cannot turn to a voluntary attack and leave its neighbour to fight two stacks at once', () => {
    // 5th and 6th could take 0404 and 0405, one each. 7th is attacking 0406 anyway.
    sovietCombat({
      units: [
        infantry('X', '0404'),
        infantry('IX', '0405'),
        infantry('XI', '0406'),
        rifles('5th', '0505'),
        rifles('6th', '0506'),
        rifles('7th', '0507'),
      ],
      hexsides: { river: '0406|0506' },
    })
      .when(soviet.attack('7th', '0406'), soviet.attack('6th', '0406'))
      .expectRefusal('10.2');
  });

  test('10.2 there is no duty across a sea hexside', () => {
    sovietCombat({ units: pair, hexsides: { sea: '0405|0505' } })
      .when(soviet.endPhase)
      .expectState({ phase: 'axis-first-movement' });
  });

  test('10.2-1 a city does not excuse its garrison', () => {
    sovietCombat({ units: pair, terrain: { city: '0505' } })
      .when(soviet.endPhase)
      .expectRefusal('10.2', '5th Rifle Corps must attack');
  });

  const facingRomanians = {
    firstRow: 31,
    units: [infantry('R', '0435', { nation: 'romanian' }), rifles('5th', '0535')],
  };

  test('10.2 by default the Soviets must attack Axis allies too', () => {
    sovietCombat(facingRomanians).when(soviet.endPhase).expectRefusal('10.2', '0435 must be attacked');
  });

  test('10.2.1 on the reading "germans", allies need to be attacked only with Germans in their hex', () => {
    const options = { readings: { compulsoryTargets: 'germans' } };
    sovietCombat(facingRomanians, options).when(soviet.endPhase).expectState({ phase: 'axis-first-movement' });
    sovietCombat({ ...facingRomanians, units: [...facingRomanians.units, infantry('IX', '0435')] }, options)
      .when(soviet.endPhase)
      .expectRefusal('10.2', '0435 must be attacked');
  });

  test('10.2.1 a fork to the other reading changes the duties of the same position', () => {
    const { state } = sovietCombat(facingRomanians);
    const owed = (each) => barbarossa.pending(each)[0].hexes;
    expect(owed(state)).toEqual(['0435']);
    expect(owed(barbarossa.fork(state, { readings: { compulsoryTargets: 'germans' } }).right.state)).toEqual([]);
  });

  test('10.2.1 across a river the Soviets may attack, and need not', () => {
    const start = sovietCombat({ units: [...pair, stavka], hexsides: river });
    start.when(soviet.endPhase).expectState({ phase: 'axis-first-movement' });
    fight(start, soviet.attack('5th', '0405')).expectEvents({ type: 'combat-resolved' });
  });

  test('10.2.1 a river excuses only the unit that is behind it', () => {
    sovietCombat({ units: [...pair, rifles('6th', '0506')], hexsides: river })
      .when(soviet.endPhase)
      .expectRefusal('10.2', /^6th Rifle Corps must attack, and 0405/);
  });

  test.each(['frozen', 'snow'])('10.2.1 a river is no excuse when the weather is %s', (weather) => {
    sovietCombat({ units: pair, hexsides: river, weather }).when(soviet.endPhase).expectRefusal('10.2');
  });

  test('10.2.1-1 a bridge does not make an attack across a river compulsory', () => {
    const routes = { 'first-class-road': '0405 0505' };
    sovietCombat({ units: pair, routes }).when(soviet.endPhase).expectRefusal('10.2');
    sovietCombat({ units: pair, routes, hexsides: river })
      .when(soviet.endPhase)
      .expectState({ phase: 'axis-first-movement' });
  });

  test.each(['all-but-finns', 'germans'])('10.2.1 Finns may be attacked, and need not be (%s)', (compulsoryTargets) => {
    const start = sovietCombat(
      { units: [infantry('F', '0405', { nation: 'finnish' }), rifles('5th', '0505')], finnsFree: true },
      { readings: { compulsoryTargets } },
    );
    start.when(soviet.endPhase).expectState({ phase: 'axis-first-movement' });
    fight(start, soviet.attack('5th', '0405')).expectEvents({ type: 'combat-resolved' });
  });

  test('10.2.1 Finns do not shield Germans in their hex from the duty', () => {
    sovietCombat({ units: [...pair, infantry('F', '0405', { nation: 'finnish' })] })
      .when(soviet.endPhase)
      .expectRefusal('10.2', '0405 must be attacked');
  });

  test('10.2.2 hopeless odds neither bar a Soviet attack nor excuse it', () => {
    const start = sovietCombat({ units: [infantry('IX', '0405', worth(40)), rifles('5th', '0505', worth(2))] });
    start.when(soviet.endPhase).expectRefusal('10.2');
    start
      .when(soviet.attack('5th', '0405'), soviet.endPhase)
      .expectEvents({ type: 'combat-resolved', ratio: '1-20' })
      .expectUnit('5th', null);
  });

  test('10.2.3 tanks attack a forest that they could not enter, and are bound to', () => {
    const start = sovietCombat({ units: [infantry('IX', '0405'), tanks('1st', '0505')], terrain: { forest: '0405' } });
    start.when(soviet.endPhase).expectRefusal('10.2', '1st Tank Corps must attack');
    fight(start, soviet.attack('1st', '0405')).expectEvents({ type: 'combat-resolved', hexes: ['0405'] });
  });

  test('10.2.3 panzers attack a forest, though not from across the sea', () => {
    const wood = { units: [armour('XL', '0405'), rifles('5th', '0505')], terrain: { forest: '0505' } };
    fight(axisCombat(wood), axis.attack('XL', '0505')).expectEvents({ type: 'combat-resolved', hexes: ['0505'] });
    axisCombat({ ...wood, hexsides: { sea: '0405|0505' } })
      .when(axis.attack('XL', '0505'))
      .expectRefusal('10.0', 'water');
  });

  test('10.2.1 a supply centre does not oblige the Soviets to attack the Finns who guard it', () => {
    const guardedBy = (nation) =>
      sovietCombat({
        terrain: { town: '0405' },
        units: [infantry('II', '0405', { nation }), supplyCentre('North', '0405'), rifles('5th', '0505')],
      }).when(soviet.endPhase);
    guardedBy('finnish').expectState({ phase: 'axis-first-movement' });
    guardedBy('german').expectRefusal('10.2');
  });
});

describe('making up the combats', () => {
  const twoFronts = [...pair, infantry('X', '0408'), rifles('6th', '0508')];

  test('10.3.2 nothing is rolled until the declarations are closed', () => {
    axisCombat({ units: twoFronts })
      .when(axis.attack('IX', '0505'), axis.attack('X', '0508'))
      .expectNoEvent({ type: 'combat-resolved' })
      .expectPending('axis', 'attacks');
  });

  test('10.3.2 no attack is added once the first has been rolled', () => {
    const rolled = fight(axisCombat({ units: twoFronts, result: '0/2' }), axis.attack('IX', '0505'));
    rolled.expectPending('axis', 'advance').when(axis.attack('X', '0508')).expectRefusal('10.3.2');
    rolled.when(axis.decline).expectState({ phase: 'axis-second-movement' });
  });

  test('10.3.2 Soviet combats are rolled in the order declared', () => {
    sovietCombat({ units: twoFronts })
      .dice(2, 5)
      .when(soviet.attack('6th', '0408'), soviet.attack('5th', '0405'), soviet.endPhase)
      .expectEvents(
        { type: 'combat-resolved', hexes: ['0408'], die: 2 },
        { type: 'combat-resolved', hexes: ['0405'], die: 5 },
      );
  });

  test('10.3.3 a stack defends with all its units', () => {
    const units = [infantry('IX', '0405'), rifles('5th', '0505', worth(4)), rifles('6th', '0505', worth(3))];
    fight(axisCombat({ units }), axis.attack('IX', '0505')).expectEvents({
      type: 'combat-resolved',
      defenders: { units: ['5th', '6th'] },
      defence: 7,
    });
  });

  test('10.3.3 two declarations against one stack make one combat', () => {
    const start = axisCombat({ units: [...pair, infantry('X', '0404'), rifles('6th', '0505')] });
    expect(combatsOf(fight(start, axis.attack('IX', '0505'), axis.attack('X', '0505')))).toMatchObject([
      { attackers: { units: ['IX', 'X'] }, defenders: { units: ['5th', '6th'] } },
    ]);
  });

  test('10.3.3 a unit that retreats into a hex yet to be attacked helps to defend it', () => {
    axisCombat({ units: [...pair, infantry('X', '0804'), rifles('6th', '0705')], result: '0/0R' })
      .dice(1, 1)
      .when(
        axis.attack('IX', '0505'),
        axis.attack('X', '0705'),
        axis.endPhase,
        soviet.retreat('5th', '0605 0705'),
        axis.decline,
      )
      .expectEvents({ type: 'combat-resolved', hexes: ['0705'], defenders: { units: ['5th', '6th'] } });
  });

  test('10.3.4 the units of an Axis stack may attack different hexes', () => {
    const fought = axisCombat({ units: [...pair, infantry('X', '0405'), rifles('6th', '0506')] })
      .dice(1, 1)
      .when(axis.attack('IX', '0505'), axis.attack('X', '0506'), axis.endPhase);
    expect(combatsOf(fought)).toMatchObject([
      { attackers: { units: ['IX'] }, hexes: ['0505'] },
      { attackers: { units: ['X'] }, hexes: ['0506'] },
    ]);
  });

  const stackFacingTwo = [...pair, infantry('X', '0404'), rifles('6th', '0505'), stavka];

  test('10.3.4 the units of a Soviet stack may attack different hexes', () => {
    const fought = sovietCombat({ units: stackFacingTwo })
      .dice(1, 1)
      .when(soviet.attack('5th', '0405'), soviet.attack('6th', '0404'), soviet.endPhase);
    expect(combatsOf(fought)).toMatchObject([
      { attackers: { units: ['5th'] }, hexes: ['0405'] },
      { attackers: { units: ['6th'] }, hexes: ['0404'] },
    ]);
  });

  test('10.3.5 two units that face two stacks must take one each', () => {
    const start = sovietCombat({ units: stackFacingTwo });
    start.when(soviet.attack('5th 6th', '0404 0405')).expectRefusal('10.3.5');
    start.when(soviet.attack('5th 6th', '0405')).expectRefusal('10.3.5');
    start.when(soviet.attack('5th', '0404 0405')).expectRefusal('10.3.5');
    start.when(soviet.attack('5th', '0404'), soviet.attack('6th', '0405')).expectAccepted();
  });

  test('10.3.5 a lone unit that faces two stacks fights both in one combat', () => {
    const units = [infantry('IX', '0405', worth(5)), infantry('X', '0404', worth(3)), rifles('5th', '0505'), stavka];
    expect(combatsOf(fight(sovietCombat({ units }), soviet.attack('5th', '0404 0405')))).toMatchObject([
      { hexes: ['0404', '0405'], defence: 8 },
    ]);
  });

  test('10.3.5 two units that face three stacks make two combats', () => {
    const fought = sovietCombat({ units: [...stackFacingTwo, infantry('XI', '0504')] })
      .dice(1, 1)
      .when(soviet.attack('5th', '0504 0404'), soviet.attack('6th', '0405'), soviet.endPhase);
    expect(combatsOf(fought).map(({ hexes }) => hexes)).toEqual([['0504', '0404'], ['0405']]);
  });

  test('10.3.5 a unit leaves to its neighbour the only stack that the neighbour can attack', () => {
    const start = sovietCombat({ units: [...pair, infantry('X', '0404'), rifles('6th', '0506')] });
    start.when(soviet.attack('5th', '0405')).expectRefusal('10.3.5');
    start.when(soviet.attack('5th', '0404'), soviet.attack('6th', '0405')).expectAccepted();
  });

  test('10.3.5 a unit behind a river is not made to attack for the sake of a split', () => {
    const start = sovietCombat({
      units: [...pair, infantry('X', '0404'), rifles('6th', '0506'), stavka],
      hexsides: { river: '0405|0506' },
    });
    fight(start, soviet.attack('5th', '0404 0405')).expectState({ phase: 'axis-first-movement' });
  });

  test('10.3.5 a unit that chooses to attack over a river leaves its neighbour the other stack', () => {
    sovietCombat({
      units: [...pair, infantry('X', '0404'), rifles('6th', '0506'), stavka],
      hexsides: { river: '0405|0506' },
    })
      .when(soviet.attack('6th', '0405'))
      .when(soviet.attack('5th', '0405'))
      .expectRefusal('10.3.5')
      .when(soviet.attack('5th', '0404'))
      .expectAccepted();
  });
});
