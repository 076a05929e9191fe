import {
  armour,
  barbarossa,
  commandRange,
  infantry,
  leader,
  rifles,
  supplyCentre,
  tanks,
  untried,
  zoc,
} from 'hexcounter/barbarossa';
import { describe, expect, test } from 'vitest';
import { axisCombat, columnOf, fight, position, sovietCombat, worth } from './combat.js';
import { axis, soviet } from './commands.js';

const placeLeader = (hex) => ({ type: 'place-leader', side: 'soviet', hex });
const sovietMove = (units, sketch = {}) => position({ phase: 'soviet-movement', units, ...sketch });
const zoneAt = (trial, hex) => zoc(trial.state, 'soviet').find((each) => each.hex === hex);
const allowanceOf = (trial, move) => trial.preview(move).totals.allowance;

/** The chance of each rating if this leader were turned over now. */
const chancesOf = (trial, id) =>
  Object.fromEntries(
    trial.preview(soviet.reveal(id)).outcomes.map(({ result, probability }) => [result.rating, probability]),
  );

/** Places a leader from the pool in 0805, and plays on to the Soviet movement phase of turn 7. */
const intoTurnSeven = (trial, ...more) =>
  trial
    .dice(1, 1)
    .when(placeLeader('0805'), ...more)
    .expectState({ turn: 7, phase: 'soviet-movement' });
const turnSix = { turn: 6, terrain: { town: '0805' } };

describe('hidden leaders', () => {
  test('11.1.1 a leader shows a rating only on its tried side', () => {
    const start = sovietMove([untried('HQ', '0805', 2)]);
    expect(start.state.units.soviet[0]).not.toHaveProperty('leader');
    start.when(soviet.reveal('HQ')).expectUnit('HQ', { leader: { rating: 2 } });
  });

  test('11.1.2 nobody learns which of the leaders to come has arrived', () => {
    const arrived = position({ ...turnSix, phase: 'soviet-combat', later: [1, 3], arrivals: [0, 0, 0, 0, 0, 1] })
      .when(soviet.endPhase)
      .expectEvents({ type: 'leaders-arrived', count: 1 });
    for (const side of barbarossa.sides) {
      const seen = [barbarossa.redact(arrived.events, side), barbarossa.view(arrived.state, side).leaders.pool];
      expect(JSON.stringify(seen)).not.toContain('later:');
    }
    expect(chancesOf(intoTurnSeven(arrived), 'leader-1')).toEqual({ 1: 0.5, 3: 0.5 });
  });

  test('11.1.3 a known leader who enters the pool cannot be told from the others in it', () => {
    const pooled = position({
      ...turnSix,
      phase: 'leader-withdrawal',
      units: [leader('HQ', '0605', 3)],
      pool: [0],
    }).when(soviet.withdraw('HQ'), soviet.endPhase, soviet.endPhase);
    expect(chancesOf(intoTurnSeven(pooled), 'leader-1')).toEqual({ 0: 0.5, 3: 0.5 });
  });

  test.each([
    ['HQ', 'unknown'],
    ['unknown', 'HQ'],
  ])('11.1.3 it makes no difference that %s entered the pool before %s', (first, second) => {
    const units = [leader('HQ', '0605', 3), untried('unknown', '0705', 1)];
    const pooled = position({ ...turnSix, phase: 'leader-withdrawal', units })
      .when(soviet.withdraw(first), soviet.withdraw(second))
      .passUntil({ phase: 'soviet-reinforcement' });
    expect(chancesOf(intoTurnSeven(pooled), 'leader-1')).toEqual({ 1: 0.5, 3: 0.5 });
  });

  test('11.1.4 neither side sees anything of an untried leader that depends on who it will prove to be', () => {
    const scenario = barbarossa.sketch({ phase: 'soviet-movement', units: [untried('HQ', '0805', 0, 3)] }).right;
    const games = [...'abcdefgh'].map((seed) => barbarossa.setup(scenario, { seed }).right);
    const ratingIn = (state) => barbarossa.apply(state, soviet.reveal('HQ')).right.state.units.soviet[0].leader.rating;
    expect(new Set(games.map(ratingIn))).toEqual(new Set([0, 3]));
    for (const side of barbarossa.sides) {
      for (const state of games) expect(barbarossa.view(state, side)).toEqual(barbarossa.view(games[0], side));
    }
  });

  test('11.1.4 the Axis cannot turn a leader over', () => {
    position({ units: [untried('HQ', '0805', 2)] })
      .when(axis.reveal('HQ'))
      .expectRefusal('11.1.4');
  });

  test('11.1.4 a reveal shows the rating to both sides', () => {
    const { events } = sovietMove([untried('HQ', '0805', 0, 3)])
      .draws('HQ:3')
      .when(soviet.reveal('HQ'));
    for (const side of barbarossa.sides) {
      expect(barbarossa.redact(events, side)).toMatchObject([{ type: 'leader-revealed', rating: 3 }]);
    }
  });
});

describe('revealing', () => {
  test('11.2.1 an untried leader can move, and stays untried', () => {
    sovietMove([untried('HQ', '0805', 2)])
      .when(soviet.move('HQ', '0705 0605'))
      .expectUnit('HQ', { hex: '0605' })
      .expectNoEvent({ type: 'leader-revealed' });
  });

  test('11.2.1 an untried leader commands nobody, even in its own hex', () => {
    const start = sovietMove([untried('HQ', '0805', 2), rifles('5th', '0805', { movement: 6 })]);
    const move = soviet.move('5th', '0705');
    expect([allowanceOf(start, move), allowanceOf(start.when(soviet.reveal('HQ')), move)]).toEqual([3, 6]);
  });

  test('11.2.1 an untried leader has no zone of control', () => {
    const start = sovietMove([untried('HQ', '0805', 2)]);
    expect(zoc(start.state, 'soviet')).toEqual([]);
    expect(zoc(start.when(soviet.reveal('HQ')).state, 'soviet')).toHaveLength(6);
  });

  test.each(['soviet-movement', 'leader-withdrawal', 'soviet-combat'])(
    '11.2.2 a leader may be revealed in the %s phase',
    (phase) => {
      position({ phase, units: [untried('HQ', '0805', 2)] })
        .when(soviet.reveal('HQ'))
        .expectEvents({ type: 'leader-revealed', rule: '11.2.2', rating: 2 })
        .expectState({ phase });
    },
  );

  test('11.2.2 a leader may be revealed in the Axis turn, in time to command a defence', () => {
    const units = [infantry('IX', '0405', worth(12)), rifles('5th', '0505', worth(4)), untried('HQ', '0705', 2)];
    const asked = axisCombat({ units })
      .when(axis.attack('IX', '0505'), axis.endPhase)
      .expectPending('soviet', 'reveal');
    asked.dice(1).when(soviet.reveal('HQ')).expectEvents({ type: 'combat-resolved', column: '3-1' });
    asked.dice(1).when(soviet.decline).expectEvents({ type: 'combat-resolved', column: '4-1' });
  });

  test('11.2.2 there is a last chance to reveal before the reinforcement phase', () => {
    position({
      turn: 7,
      phase: 'axis-second-movement',
      units: [untried('HQ', '0805', 2), rifles('5th', '0805', { steps: 1 })],
    })
      .when(axis.endPhase)
      .expectPending('soviet', 'reveal')
      .when(soviet.reveal('HQ'))
      .expectPending('soviet', 'reorganisation');
  });

  test('11.2.3 no leader is revealed in the reinforcement phase', () => {
    position({ phase: 'soviet-reinforcement', units: [untried('HQ', '0805', 2), rifles('5th', { arrives: 3 })] })
      .expectPending('soviet', 'reinforcements')
      .when(soviet.reveal('HQ'))
      .expectRefusal('11.2.3');
  });

  test('11.2.3 no leader is revealed in the start phase', () => {
    position({
      phase: 'start',
      terrain: { town: '0105 0305' },
      units: [untried('HQ', '0805', 2), supplyCentre('North', '0105')],
    })
      .dice(1, 1)
      .when(axis.begin)
      .expectState({ phase: 'start' })
      .when(soviet.reveal('HQ'))
      .expectRefusal('11.2.3');
  });

  test('11.2.3 no leader is revealed during set-up', () => {
    position({
      turn: 1,
      phase: 'soviet-set-up',
      regions: { front: '0505' },
      units: [untried('HQ', '0805', 2), rifles('5th', { area: 'front' })],
    })
      .expectPending('soviet', 'set-up')
      .when(soviet.reveal('HQ'))
      .expectRefusal('11.2.3');
  });

  test('11.2.3 a leader placed next to the enemy stays untried until the next player turn', () => {
    const placed = position({
      phase: 'soviet-reinforcement',
      terrain: { town: '0505 0805' },
      pool: [2, 2],
      units: [infantry('IX', '0405'), rifles('5th', '0505')],
    }).when(placeLeader('0505'));
    placed.expectNoEvent({ type: 'leader-revealed' });
    placed
      .dice(1, 1)
      .draws('pool:2')
      .when(soviet.decline)
      .expectEvents({ type: 'phase-begun', phase: 'axis-first-movement' }, { type: 'leader-revealed', rule: '11.2.6' });
  });

  test('11.2.4 a leader stays face up from turn to turn', () => {
    position({ turn: 6, phase: 'soviet-combat', units: [untried('HQ', '0805', 2)] })
      .dice(1, 1)
      .when(soviet.reveal('HQ'), soviet.endPhase)
      .expectState({ turn: 7 })
      .expectUnit('HQ', { leader: { rating: 2 } });
  });

  test('11.2.4 a leader who has been through the pool is untried again', () => {
    const pooled = position({ ...turnSix, phase: 'leader-withdrawal', units: [leader('HQ', '0605', 3)] }).when(
      soviet.withdraw('HQ'),
      soviet.endPhase,
      soviet.endPhase,
    );
    const back = intoTurnSeven(pooled);
    expect(commandRange(back.state, 'leader-1')).toEqual([]);
    back.when(soviet.reveal('leader-1')).expectUnit('leader-1', { leader: { id: 'HQ', rating: 3 } });
  });

  test('11.2.5 a starred leader goes straight to the pool, and one rated 0 stays', () => {
    const start = sovietMove([untried('HQ', '0805', '*', 0)]);
    start
      .draws('HQ:*')
      .when(soviet.reveal('HQ'))
      .expectEvents({ type: 'leader-withdrawn', rule: '11.2.5' })
      .expectUnit('HQ', null)
      .expectState({ leaders: { pool: ['HQ:*'], eliminated: [] } });
    start.draws('HQ:0').when(soviet.reveal('HQ')).expectUnit('HQ', { hex: '0805' });
  });

  test('11.2.6 an Axis unit turns a leader over by coming next to it, and not from two hexes', () => {
    position({ units: [infantry('IX', '0205'), rifles('5th', '0505'), untried('HQ', '0505', 2)] })
      .when(axis.move('IX', '0305'))
      .expectNoEvent({ type: 'leader-revealed' })
      .when(axis.move('IX', '0405'))
      .expectEvents({ type: 'leader-revealed', rule: '11.2.6', unit: 'HQ' });
  });

  test('11.2.6 an advance turns a leader over too', () => {
    const units = [infantry('IX', '0405'), rifles('5th', '0505'), rifles('6th', '0704'), untried('HQ', '0704', 0)];
    fight(axisCombat({ result: '0/2', units }), axis.attack('IX', '0505'))
      .when(axis.advance('IX', '0505 0604'))
      .expectEvents({ type: 'advanced', to: '0604' }, { type: 'leader-revealed', rule: '11.2.6' });
  });

  test('11.2.6 a leader that moves up to the enemy is turned over', () => {
    sovietMove([infantry('IX', '0405'), untried('HQ', '0705', 2)])
      .when(soviet.move('HQ', '0605'))
      .expectNoEvent({ type: 'leader-revealed' })
      .when(soviet.move('HQ', '0505'))
      .expectEvents({ type: 'leader-revealed', rule: '11.2.6' });
  });

  /** The panzers enter the zone of 5th Rifle Corps in 0504, which is two hexes from the leader. */
  const brushingPast = () =>
    position({ units: [armour('XL', '0403'), rifles('5th', '0505'), untried('HQ', '0706', 1, 2)] })
      .when(axis.move('XL', '0504 0603'))
      .expectPending('soviet', 'reveal');

  test('11.2.7 panzers move on if the Soviets reveal nobody', () => {
    expect(brushingPast().decision).toMatchObject({ rule: '11.2.7', units: ['HQ'] });
    brushingPast().when(soviet.decline).expectUnit('XL', { hex: '0603' });
  });

  test('11.2.7 a leader who proves to command the unit stops the panzers beside it', () => {
    brushingPast()
      .draws('HQ:2')
      .when(soviet.reveal('HQ'))
      .expectUnit('XL', { hex: '0504' })
      .when(axis.move('XL', '0603'))
      .expectRefusal('7.2.2');
  });

  test('11.2.7 a leader whose range proves too short does not stop the panzers', () => {
    brushingPast().draws('HQ:1').when(soviet.reveal('HQ'), axis.move('XL', '0603')).expectUnit('XL', { hex: '0603' });
  });

  test('11.2.1 an untried leader has its whole allowance, with nobody to command it', () => {
    expect(allowanceOf(sovietMove([untried('HQ', '0605', 1)]), soviet.move('HQ', '0705'))).toBe(8);
  });

  test('11.2.2 a lone leader may be revealed in time to bar a strategic move past it', () => {
    const marching = position({ units: [infantry('IX', '0305'), untried('HQ', '0605', 1)] })
      .when(axis.move('IX', '0405', { mode: 'strategic' }))
      .expectPending('soviet', 'reveal');
    const onward = axis.move('IX', '0505', { mode: 'strategic' });
    marching.when(soviet.reveal('HQ'), onward).expectRefusal('8.2.2');
    marching.when(soviet.decline, onward).expectUnit('IX', { hex: '0505' });
  });

  /** The Axis line runs through 0505, which a face-up leader in 0404 would close. */
  const behindTheLines = (phase, ...units) =>
    position({
      phase,
      terrain: { sea: '0501:0504 0506:0510' },
      units: [infantry('IX', '0705', worth(12, { movement: 6 })), untried('HQ', '0404', 1), ...units],
    });

  test('11.2.2 a lone leader may be revealed in time to cut a line for the Axis movement phase', () => {
    const asked = behindTheLines('axis-first-movement').expectPending('soviet', 'reveal');
    const allowanceAfter = (answer) => allowanceOf(asked.when(answer), axis.move('IX', '0805'));
    expect([soviet.decline, soviet.reveal('HQ')].map(allowanceAfter)).toEqual([6, 3]);
  });

  test('11.2.2 a lone leader may be revealed in time to cut the line of an attacker', () => {
    const asked = behindTheLines('axis-combat', rifles('5th', '0805', worth(4)), leader('Front', '0905', 1))
      .when(axis.attack('IX', '0805'), axis.endPhase)
      .expectPending('soviet', 'reveal');
    asked.dice(1).when(soviet.decline).expectEvents({ type: 'combat-resolved', column: '3-1' });
    asked.dice(1).when(soviet.reveal('HQ')).expectEvents({ type: 'combat-resolved', column: '2-1' });
  });

  test('11.2.2 a lone leader may be revealed in time to bar an Axis retreat', () => {
    const units = [infantry('IX', '0405'), rifles('5th', '0505'), leader('Front', '0605', 1), untried('HQ', '0204', 1)];
    const asked = fight(sovietCombat({ result: '0/0R', units }), soviet.attack('5th', '0405')).expectPending(
      'soviet',
      'reveal',
    );
    const back = axis.retreat('IX', '0305');
    asked.when(soviet.reveal('HQ'), back).expectRefusal('10.6.4');
    expect(asked.when(soviet.decline).legal()).toContainEqual(back);
  });
});

describe('leaders in combat', () => {
  const IX = infantry('IX', '0405', worth(6));
  const fifth = rifles('5th', '0505', worth(4));
  const onRussians = axis.attack('IX', '0505');

  test('11.3.1 a leader is one step of its stack', () => {
    const after = (result) => fight(axisCombat({ result, units: [IX, fifth, leader('HQ', '0505', 2)] }), onRussians);
    after('0/2').when(soviet.lose('5th')).expectUnit('5th', null).expectUnit('HQ', { hex: '0505' });
    after('0/3').expectUnit('5th', null).expectUnit('HQ', null);
  });

  test('11.3.1 a leader adds its rating to the defence of its own hex only', () => {
    const defence = (hex) =>
      axisCombat({ units: [IX, fifth, leader('HQ', hex, 2)] }).preview(onRussians).totals.defence;
    expect([defence('0505'), defence('0605')]).toEqual([6, 4]);
  });

  test('11.3.1 a leader adds its rating to an attack that it joins', () => {
    const start = sovietCombat({ units: [IX, fifth, leader('HQ', '0505', 2)] });
    fight(start, soviet.attack('5th HQ', '0405')).expectEvents({ type: 'combat-resolved', attack: 6 });
    fight(start, soviet.attack('5th', '0405')).expectEvents({ type: 'combat-resolved', attack: 4 });
  });

  test('11.3.1 a lone leader cannot attack, and has no duty to', () => {
    sovietCombat({ units: [IX, leader('HQ', '0505', 3)] })
      .when(soviet.attack('HQ', '0405'))
      .expectRefusal('11.3.1')
      .when(soviet.endPhase)
      .expectState({ phase: 'axis-first-movement' });
  });

  test('11.3.1 a leader cannot join an attack that is made from another hex', () => {
    sovietCombat({ units: [IX, fifth, leader('HQ', '0506', 3)] })
      .when(soviet.attack('5th HQ', '0405'))
      .expectRefusal('11.3.1', 'own hex');
  });

  test('11.3.1-1 a lone leader defends with its rating, and falls to one loss', () => {
    fight(axisCombat({ result: '0/1', units: [IX, leader('HQ', '0505', 2)] }), onRussians)
      .expectEvents({ type: 'combat-resolved', defence: 2, column: '3-1' })
      .expectUnit('HQ', null);
  });

  test('11.3.1-1 a lone leader rated 0 is attacked at 10-1, even in a city', () => {
    const units = [infantry('IX', '0405', worth(2)), leader('HQ', '0505', 0)];
    expect(columnOf(axisCombat({ units, terrain: { city: '0505' } }), onRussians)).toBe('10-1');
  });

  test('11.3.1-2 a lone leader stops panzers if it is rated 1, and not if it is rated 0', () => {
    const past = (rating) =>
      position({ units: [armour('XL', '0403'), leader('HQ', '0505', rating)] }).when(axis.move('XL', '0504 0603'));
    past(1).expectRefusal('7.2.2');
    past(0).expectUnit('XL', { hex: '0603' });
  });
});

describe('command', () => {
  const rangeOf = (rating, more = [], sketch = {}) =>
    commandRange(sovietMove([leader('HQ', '0505', rating), ...more], sketch).state, 'HQ').toSorted();

  test('11.3.2 a leader rated 0 commands its own hex, and one rated 1 the six around it as well', () => {
    expect(rangeOf(0)).toEqual(['0505']);
    expect(rangeOf(1)).toEqual(['0404', '0405', '0504', '0505', '0506', '0604', '0605']);
  });

  test('11.3.2 a unit is in command at a distance equal to the rating, and not one hex further', () => {
    const start = sovietMove([
      leader('HQ', '0802', 3),
      rifles('5th', '0805', { movement: 6 }),
      rifles('6th', '0806', { movement: 6 }),
    ]);
    expect(allowanceOf(start, soviet.move('5th', '0705'))).toBe(6);
    expect(allowanceOf(start, soviet.move('6th', '0706'))).toBe(3);
  });

  test('11.3.2 a unit in command has an anti-armour zone, even under a leader rated 0', () => {
    expect(zoneAt(sovietMove([rifles('5th', '0505'), leader('HQ', '0505', 0)]), '0405').antiArmour).toBe(true);
  });

  test('11.3.2-1 command passes through an enemy zone only where a Soviet unit stands', () => {
    // The one two-hex path from 0505 to 0507 is through 0506.
    const units = [infantry('IX', '0405'), rifles('5th', '0507')];
    expect(rangeOf(2, units)).not.toContain('0507');
    expect(rangeOf(2, [...units, rifles('6th', '0506')])).toContain('0507');
  });

  test('11.3.2 command does not cross a strait', () => {
    const range = rangeOf(1, [], { hexsides: { strait: '0505|0506' } });
    expect(range).toEqual(['0404', '0405', '0504', '0505', '0604', '0605']);
  });

  test('11.4 a unit out of command has only an ordinary zone', () => {
    const zoneWith = (rating) => zoneAt(sovietMove([rifles('5th', '0505'), leader('HQ', '0705', rating)]), '0405');
    expect([zoneWith(1).antiArmour, zoneWith(2).antiArmour]).toEqual([false, true]);
  });

  test('11.4 an attack loses a column for want of command only if none of its stacks has any', () => {
    const units = [infantry('IX', '0405', worth(4)), rifles('5th', '0505', worth(6)), rifles('6th', '0506', worth(6))];
    const column = (hex) =>
      columnOf(sovietCombat({ units: [...units, leader('HQ', hex, 0)] }), soviet.attack('5th 6th', '0405'));
    expect([column('0605'), column('0505'), column('0506')]).toEqual(['2-1', '3-1', '3-1']);
  });

  test('11.4 a unit out of command has half its movement', () => {
    sovietMove([tanks('1st', '0802', { movement: 8 })])
      .when(soviet.move('1st', '0803 0804 0805 0806'))
      .expectUnit('1st', { hex: '0806' })
      .when(soviet.move('1st', '0807'))
      .expectRefusal('8.1.1', '0 of 4 left');
  });

  test('11.4 command is judged for each move, so one leader can serve two distant units', () => {
    sovietMove([
      leader('HQ', '0802', 0),
      rifles('5th', '0802', { movement: 6 }),
      rifles('6th', '0806', { movement: 6 }),
    ])
      .when(soviet.move('5th', '0702'), soviet.move('HQ', '0803 0804 0805 0806'), soviet.move('6th', '0706'))
      .expectEvents(
        { type: 'move-begun', units: ['5th'], allowance: 6 },
        { type: 'move-begun', units: ['6th'], allowance: 6 },
      );
  });

  test('11.4 a unit that its leader has left behind is out of command', () => {
    const left = sovietMove([leader('HQ', '0802', 0), rifles('5th', '0802', { movement: 6 })]).when(
      soviet.move('HQ', '0803'),
    );
    expect(allowanceOf(left, soviet.move('5th', '0702'))).toBe(3);
  });

  test('11.4 a unit keeps its full movement when it moves out of range', () => {
    sovietMove([leader('HQ', '0802', 0), rifles('5th', '0802', { movement: 6 })])
      .when(soviet.move('5th', '0803'), soviet.move('5th', '0804 0805 0806 0807 0808'))
      .expectUnit('5th', { hex: '0808' });
  });

  test('11.4 command is judged for each combat, so a leader killed in one is missed in the next', () => {
    const start = axisCombat({
      result: '0/1',
      units: [
        infantry('IX', '0405', worth(12)),
        infantry('X', '0405'),
        rifles('5th', '0505', worth(4)),
        leader('HQ', '0506', 1),
      ],
    });
    const [onRifles, onLeader] = [axis.attack('IX', '0505'), axis.attack('X', '0506')];
    const fought = (...attacks) => start.dice(1, 1).when(...attacks);
    fought(onRifles, onLeader, axis.endPhase).expectEvents({ type: 'combat-resolved', hexes: ['0505'], column: '3-1' });
    fought(onLeader, onRifles, axis.endPhase, axis.decline).expectEvents({
      type: 'combat-resolved',
      hexes: ['0505'],
      column: '4-1',
    });
  });
});
