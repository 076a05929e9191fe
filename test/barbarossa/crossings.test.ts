// Rulings where the rules of two sections meet.
import {
  allowance,
  armour,
  barbarossa,
  control,
  infantry,
  leader,
  reach,
  rifles,
  supplyCentre,
  tanks,
  untried,
  whyNot,
} from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axisCombat, fight, position, sovietCombat } from './combat.js';
import { axis, soviet } from './commands.js';

const fifth = rifles('5th', '0505');
const pathsOf = (trial) => trial.legal().flatMap(({ unit, path }) => (path ? [[unit, ...path].join(' ')] : []));

describe('armour and command', () => {
  test('11.2.7 armour does not escape the window by cutting command with its own zone', () => {
    const asked = position({ units: [armour('XL', '0204'), fifth, untried('HQ', '0503', 2)] })
      .when(axis.move('XL', '0304 0404 0405'))
      .expectPending('soviet', 'reveal')
      .expectUnit('XL', { hex: '0404' });
    asked.when(soviet.decline).expectUnit('XL', { hex: '0405' });
    asked.when(soviet.reveal('HQ')).when(axis.move('XL', '0405')).expectRefusal('7.2.2');
  });

  test('11.2.7 a leader revealed in the window stops armour where a face-up one would', () => {
    const past = (hq) =>
      position({ units: [armour('XL', '0402'), fifth, hq] }).when(axis.move('XL', '0403 0504 0503 0502'));
    past(leader('HQ', '0704', 2)).expectRefusal('7.2.2', '0504 to 0503');
    past(untried('HQ', '0704', 2))
      .expectPending('soviet', 'reveal')
      .when(soviet.reveal('HQ'))
      .expectEvents({ type: 'halted', rule: '7.2.2', hex: '0504' });
  });

  test('11.2.7 a unit that the stack leaves behind is still counted where it started', () => {
    position({ units: [armour('XL', '0402'), armour('III', '0402'), fifth, untried('HQ', '0704', 2)] })
      .when(axis.move('XL', '0403 0504', { with: ['III'] }), soviet.decline)
      .when({ type: 'drop', side: 'axis', unit: 'III' }, axis.move('XL', '0404'))
      .expectPending('soviet', 'reveal');
  });

  test('9.8 an overrun does not free armour by the effect of its own zone on command', () => {
    position({ units: [armour('XL', '0403'), fifth, leader('HQ', '0704', 2)] })
      .dice(1)
      .when(axis.move('XL', '0504'), axis.overrun('XL', '0505'))
      .when(axis.move('XL', '0404'))
      .expectRefusal('9.8', '5th Rifle Corps');
  });
});

describe('the last turn', () => {
  const scenario = barbarossa.sketch({
    turn: 9,
    phase: 'soviet-reinforcement',
    units: [rifles('5th', { arrives: 1 })],
  });
  const setUp = (start) => barbarossa.setup({ ...scenario.right, start }, { seed: 'x' });

  test.each(['soviet-reinforcement', 'axis-reinforcement'])(
    '5.4 a scenario cannot start in the %s phase of the last turn',
    (phase) => {
      expect(setUp({ turn: 10, phase }).left).toMatchObject([{ code: 'too-late', path: 'start.phase' }]);
      expect(setUp({ turn: 9, phase })._tag).toBe('Right');
    },
  );

  test('5.4 a save cannot be in a reinforcement phase of the last turn', () => {
    const state = setUp(scenario.right.start).right;
    expect(barbarossa.load(barbarossa.save({ ...state, turn: 10 })).left).toMatchObject([
      { code: 'too-late', message: expect.stringContaining('5.4') },
    ]);
  });
});

describe('supply centres', () => {
  const returning = (...more) =>
    position({
      phase: 'axis-reinforcement',
      terrain: { town: '0105 0101' },
      units: [supplyCentre('S', { arrives: 1 }), rifles('5th', '0205'), ...more],
    });

  test('13.5 a returning centre cannot be placed alone in a Soviet zone', () => {
    returning().when(axis.place('S', '0105')).expectRefusal('13.5');
    expect(returning().when(axis.select('S')).legal()).toEqual([axis.place('S', '0101')]);
  });

  test('13.5 a returning centre can be placed in a Soviet zone with a combat unit', () => {
    returning(infantry('IX', '0105')).dice(1, 1).when(axis.place('S', '0105')).expectUnit('S', { hex: '0105' });
  });

  test('19.1 a centre in Moscow wins only when control passes', () => {
    position({
      phase: 'start',
      places: { Moscow: '0505' },
      terrain: { town: '0305' },
      units: [supplyCentre('S', '0305')],
    })
      .dice(1, 1)
      .when(axis.begin, axis.move('S', '0405 0505'), axis.endPhase)
      .expectState({ phase: 'axis-first-movement', outcome: null })
      .passUntil({ phase: 'end' })
      .expectState({ outcome: { winner: 'axis', rule: '19.1' } });
  });
});

describe('advances', () => {
  const won = (units, attackers = 'IX', sketch = {}) =>
    fight(
      axisCombat({ result: '0/2', units: [infantry('IX', '0405'), fifth, ...units], ...sketch }),
      axis.attack(attackers, '0505'),
    );

  test('10.7.1 an advance is listed a hex at a time', () => {
    expect(pathsOf(won([]))).toEqual(['IX 0505']);
    const halfWay = won([]).when(axis.advance('IX', '0505'));
    expect(pathsOf(halfWay)).toHaveLength(6);
    expect(halfWay.when(axis.advance('IX', '0605')).state).toEqual(won([]).when(axis.advance('IX', '0505 0605')).state);
  });

  test('10.7.1 the second hex may be that of a supply centre which the first step eliminates', () => {
    const units = [infantry('IX', '0505'), supplyCentre('S', '0405'), rifles('5th', '0604')];
    fight(sovietCombat({ result: '0/2', terrain: { town: '0405' }, units }), soviet.attack('5th', '0505'))
      .when(soviet.advance('5th', '0505 0405'))
      .expectUnit('S', null)
      .expectUnit('5th', { hex: '0405' });
  });

  test('11.2.6 a leader met in the first hex is turned over before the second is chosen', () => {
    const start = won([untried('HQ', '0604', '*')]);
    const whole = axis.advance('IX', '0505 0605');
    expect(start.preview(whole).assumes).toMatchObject([{ rule: '11.2.6' }]);
    start
      .when(whole)
      .expectEvents({ type: 'leader-revealed', rule: '11.2.6' }, { type: 'remainder-dropped', rule: '10.7.1' })
      .expectUnit('IX', { hex: '0505' })
      .when(axis.advance('IX', '0604'))
      .expectUnit('IX', { hex: '0604' });
  });

  test("10.7.3 beginning one unit's advance ends that of the one before", () => {
    won([infantry('X', '0405')], 'IX X')
      .when(axis.advance('IX', '0505'), axis.advance('X', '0505'))
      .when(axis.advance('IX', '0605'))
      .expectRefusal('10.7', 'advanced already');
  });

  const crowd = [infantry('X', '0405'), infantry('XI', '0404'), infantry('XII', '0404')];
  const fill = [axis.advance('IX', '0505'), axis.advance('X', '0505')];

  test('6.3 a unit in a full hex must go on before another advances', () => {
    const passing = won(crowd, 'IX X XI XII').when(...fill, axis.advance('XI', '0505'));
    expect(new Set(passing.legal().map(({ unit }) => unit))).toEqual(new Set(['XI']));
    passing.when(axis.advance('XII', '0505')).expectRefusal('6.3', 'XI Corps must advance further');
    passing.when(axis.decline).expectRefusal('6.3');
  });

  test('6.3 a unit that could not go on may not enter a full hex', () => {
    const oneHex = won(crowd, 'IX X XI', { result: '0/0R' }).when(soviet.retreat('5th', '0605 0706'));
    oneHex.when(...fill).expectState({ phase: 'axis-second-movement' });
    const allies = [infantry('A', '0435', { nation: 'romanian' }), infantry('B', '0434', { nation: 'hungarian' })];
    const units = [...allies, infantry('IX', '0435'), rifles('5th', '0535')];
    fight(axisCombat({ firstRow: 31, result: '0/0R', units }), axis.attack('A B IX', '0535'))
      .when(soviet.retreat('5th', '0635 0736'), axis.advance('A', '0535'))
      .when(axis.advance('B', '0535'))
      .expectRefusal('16.3');
  });

  test('10.7.1 after an attack on several hexes, the second hex needs every defender eliminated', () => {
    const units = [
      rifles('5th', '0505', { strengths: [30, 2] }),
      infantry('IX', '0405', { steps: 1 }),
      infantry('X', '0404', { steps: 1 }),
    ];
    const after = (result) => fight(sovietCombat({ result, units }), soviet.attack('5th', '0405 0404'));
    const twoHexes = soviet.advance('5th', '0405 0305');
    after('0/1').when(axis.lose('IX')).when(twoHexes).expectRefusal('10.7.1', 'only 1 hex');
    after('0/2').when(twoHexes).expectUnit('5th', { hex: '0305' });
  });

  test('10.7.1 a third hex is refused for its length, whatever decision would come next', () => {
    const units = [infantry('IX', '0405'), fifth, untried('HQ', '0901', 1)];
    fight(
      sovietCombat({ turn: 3, result: '0/2', units: [...units, leader('A', '0605', 1)] }),
      soviet.attack('5th', '0405'),
    )
      .when(soviet.advance('5th', '0405 0305 0205'))
      .expectRefusal('10.7.1', 'only 2 hexes');
  });
});

describe('retreats and untried leaders', () => {
  const beaten = (units, sketch = {}) =>
    fight(
      sovietCombat({ result: '0/0R', units: [infantry('IX', '0605'), rifles('5th', '0705'), ...units], ...sketch }),
      soviet.attack('5th', '0605'),
    );

  test('11.2.2 a leader may be revealed before the second hex of an Axis retreat', () => {
    const asked = beaten([untried('HQ', '0305', 0)])
      .when(axis.retreat('IX', '0505 0405'))
      .expectPending('soviet', 'reveal')
      .expectUnit('IX', { hex: '0505' });
    asked.when(soviet.decline).expectUnit('IX', { hex: '0405' });
    asked.when(soviet.reveal('HQ')).when(axis.retreat('IX', '0405')).expectRefusal('10.6.4');
  });

  test('11.2.2 a leader may be revealed during the retreat of a later unit', () => {
    beaten([infantry('X', '0605'), untried('HQ', '0305', 0)])
      .when(axis.retreat('IX', '0506 0507'), soviet.decline)
      .when(axis.retreat('X', '0505 0405'))
      .expectPending('soviet', 'reveal')
      .expectUnit('X', { hex: '0505' });
  });

  test('10.6.7 a unit whose way is closed by a reveal is lost, and the next one retreats', () => {
    beaten([infantry('X', '0605'), untried('HQ', '0305', 0)], { hexsides: { sea: ['0505|0504'] } })
      .when(soviet.decline, axis.retreat('IX', '0505'), soviet.reveal('HQ'))
      .expectEvents({ type: 'eliminated', rule: '10.6.7', unit: 'IX' })
      .expectPending('axis', 'retreat');
  });
});

describe('queries and previews', () => {
  const expectNoMoves = ({ state }, unit, hex) => {
    expect(reach(state, unit)).toEqual([]);
    expect(whyNot(state, unit, hex)).toMatchObject({ code: 'wrong-time', rule: '8.0' });
  };

  test('8.0 no unit can reach a hex while overstacking is decided', () => {
    const units = [infantry('I', '0305'), infantry('II', '0305'), infantry('V', '0304'), infantry('IX', '0202')];
    const ended = position({ units }).when(axis.move('V', '0305'), axis.endPhase);
    expectNoMoves(ended.expectPending('axis', 'overstacking'), 'IX', '0203');
  });

  test('8.0 no unit can reach a hex during the last chance to reveal', () => {
    const units = [armour('XL', '0202'), untried('HQ', '0805', 2)];
    const ended = position({ turn: 7, phase: 'axis-second-movement', units }).when(axis.endPhase);
    expectNoMoves(ended.expectPending('soviet', 'reveal'), 'XL', '0203');
  });

  test.each(['axis-first-movement', 'axis-combat', 'soviet-movement'])(
    '12.3 the allowance of a unit beyond supply is halved in the %s phase',
    (phase) => {
      const { state } = position({ phase, columns: 14, units: [infantry('IX', '1205', { movement: 6 })] });
      expect(allowance(state, 'IX')).toMatchObject({ value: 3, modifiers: [{ rule: '12.3' }] });
    },
  );

  test('4.5 within its movement phase, an allowance goes by the lines that the phase began with', () => {
    const back = position({ columns: 14, units: [infantry('IX', '1105', { movement: 6 })] }).when(
      axis.move('IX', '1005 0905 0805'),
    );
    expect([back, back.when(axis.endPhase)].map(({ state }) => allowance(state, 'IX').value)).toEqual([3, 6]);
  });

  test('11.2.6 a preview says where contact will drop the rest of a path', () => {
    const start = position({ units: [infantry('IX', '0205'), untried('HQ', '0504', 1)] });
    const { steps, assumes } = start.preview(axis.move('IX', '0305 0404 0405 0406'));
    expect(steps).toHaveLength(4);
    expect(assumes).toContainEqual({ rule: '11.2.6', reason: expect.stringMatching(/dropped.*0404/) });
    expect(start.preview(axis.move('IX', '0305 0404')).assumes.map(({ rule }) => rule)).not.toContain('11.2.6');
  });

  test('11.2.6 a preview says where the enemy will turn a moving leader over', () => {
    const units = [infantry('IX', '0405'), untried('HQ', '0605', 1)];
    const start = position({ phase: 'soviet-movement', hexsides: { sea: ['0405|0505'] }, units });
    const past = soviet.move('HQ', '0505 0604');
    expect(start.preview(past).assumes).toEqual([{ rule: '11.2.6', reason: expect.stringContaining('0505') }]);
    start.when(past).expectUnit('HQ', { hex: '0505' });
  });
});

test('11.2.1 an untried leader claims no town until it is turned over', () => {
  const units = [untried('HQ', '0805', 1)];
  const entered = position({ phase: 'soviet-movement', terrain: { town: '0705' }, control: ['0705'], units }).when(
    soviet.move('HQ', '0705'),
  );
  expect(control(entered.state, '0705').claimant).toBe('axis');
  expect(control(entered.when(soviet.reveal('HQ')).state, '0705').claimant).toBe('soviet');
});

test('10.0 an Axis attack has one target hex', () => {
  const start = axisCombat({ units: [armour('XL', '0405'), fifth, rifles('6th', '0506')] });
  start.when(axis.attack('XL', '0505 0506')).expectRefusal('10.0', 'an Axis attack has one target hex');
  start.when(axis.attack('XL', '0505'), axis.attack('XL', '0505')).expectRefusal('10.3.4');
});

test('10.6.1 one step holds all the hexes of a shared combat', () => {
  const units = [rifles('5th', '0505', { strengths: [30, 2] }), infantry('IX', '0405'), infantry('X', '0404')];
  fight(sovietCombat({ result: '0/0R', units }), soviet.attack('5th', '0405 0404'))
    .when(axis.lose('IX'))
    .expectUnit('X', { hex: '0404', steps: 2 })
    .expectState({ combat: null });
});

test('17.2 called militia must be placed', () => {
  const units = [infantry('IX', '0405'), rifles('M', { kind: 'militia' })];
  position({ phase: 'soviet-reinforcement', places: { Moscow: '0805' }, units })
    .when(soviet.decline)
    .expectRefusal('17.2');
});

test('9.1 a leader does not join an overrun', () => {
  position({ phase: 'soviet-movement', units: [tanks('T', '0505'), leader('HQ', '0505', 3), infantry('IX', '0405')] })
    .when(soviet.overrun('T', '0405', { with: ['HQ'] }))
    .expectRefusal('9.1');
});
