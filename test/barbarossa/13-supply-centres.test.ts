import { armour, barbarossa, infantry, reach, rifles, supplyCentre, untried } from 'hexcounter/barbarossa';
import { givenScenario } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { position, RAIL, ROLL, row, STRATEGIC } from './plain-charts.js';

const centre = (hex) => supplyCentre('North', hex, { movement: 8 });

/** The start phase after its rolls, with a centre in the town of 0205. */
const startPhase = ({ towns, terrain, units = [], ...sketch }, roll = ROLL.clear) =>
  position({
    phase: 'start',
    columns: 20,
    terrain: { ...terrain, town: `0205 ${towns}` },
    units: [centre('0205'), ...units],
    ...sketch,
  })
    .dice(roll, 1)
    .when(axis.begin);

test('13.0 the campaign gives the Axis three supply centres, each with no strength and eight movement points', () => {
  const { state } = givenScenario(barbarossa, barbarossa.scenarios.campaign);
  const centres = state.units.axis.filter(({ kind }) => kind === 'supply-centre');
  expect(centres).toMatchObject(Array(3).fill({ strengths: [0], movement: 8 }));
});

describe('moving', () => {
  test('13.1 a supply centre moves eight points in the start phase', () => {
    startPhase({ towns: '1005 1105' })
      .when(axis.move('North', row('0305', '1005')))
      .expectState({ phase: 'start' })
      .when(axis.move('North', '1105'))
      .expectRefusal('8.1.1');
  });

  test.each(['axis-first-movement', 'axis-second-movement'])('13.1 a supply centre stays put in %s', (phase) => {
    position({ phase, terrain: { town: '0205 0305' }, units: [centre('0205')] })
      .when(axis.move('North', '0305'))
      .expectRefusal('13.1');
  });

  test('13.1 no other unit moves in the start phase', () => {
    startPhase({ towns: '0305', units: [armour('XL', '0205')] })
      .when(axis.move('XL', '0305'))
      .expectRefusal('5.1.3');
  });

  test('13.2 a supply centre pays mechanised costs, and keeps out of roadless forest', () => {
    startPhase({ towns: '0405', terrain: { hills: '0305', forest: '0306' } })
      .when(axis.move('North', '0306 0405'))
      .expectRefusal('8.1.3')
      .when(axis.move('North', '0305 0405'))
      .expectEvents({ type: 'moved', to: '0305', cost: 3 });
  });

  test.each(['first-class-road', 'second-class-road'])(
    '13.2 a supply centre moves strategically for sixteen hexes of %s',
    (road) => {
      startPhase({ towns: '1805 1905', routes: { [road]: row('0105', '2005') } })
        .when(axis.move('North', row('0305', '1805'), STRATEGIC), axis.move('North', '1905', STRATEGIC))
        .expectRefusal('8.1.1');
    },
  );

  test('13.2 a supply centre cannot go by rail', () => {
    startPhase({ towns: '0305', control: ['0205', '0305'], routes: { railway: row('0105', '2005') } })
      .when(axis.move('North', '0305', RAIL))
      .expectRefusal('13.2');
  });

  test('13.3 a supply centre can end its move only in a town or city', () => {
    const trial = startPhase({ towns: '0405', terrain: { city: '0707' } });
    expect(
      reach(trial.state, 'North')
        .map(({ hex }) => hex)
        .toSorted(),
    ).toEqual(['0405', '0707']);
    trial
      .when(axis.move('North', '0305'), axis.stop)
      .expectRefusal('13.3')
      .when(axis.endPhase)
      .expectRefusal('13.3')
      .when(axis.move('North', '0405'), axis.endPhase)
      .expectUnit('North', { hex: '0405' });
  });

  test('13.3 a supply centre may not go so far that no town is left in reach', () => {
    startPhase({ towns: '' })
      .when(axis.move('North', row('0305', '0605')), axis.move('North', '0705'))
      .expectRefusal('13.3');
  });

  test.each(['normal', 'strategic'])('13.3-1 a supply centre enters Soviet towns by %s movement', (mode) => {
    startPhase({ towns: '0405 0605', control: ['0205'] })
      .when(axis.move('North', row('0305', '0605'), { mode }), axis.stop)
      .expectUnit('North', { hex: '0605' });
  });

  test('13.3-1 a supply centre passes next to the enemy where a friend stands', () => {
    const passing = (...friends) =>
      startPhase({ towns: '0705', units: [rifles('5th', '0504'), ...friends] }).when(
        axis.move('North', row('0305', '0705')),
      );
    passing(infantry('IX', '0505')).expectUnit('North', { hex: '0705' });
    passing().expectRefusal('13.3');
  });

  test('13.3-1 a supply centre may stop in a town next to the enemy where a friend stands', () => {
    startPhase({ towns: '0405', units: [infantry('IX', '0405'), rifles('5th', '0505')] })
      .when(axis.move('North', '0305 0405'), axis.endPhase)
      .expectUnit('North', { hex: '0405' });
  });

  test('13.1 a supply centre with no line has half its allowance', () => {
    const allowanceWith = (terrain) =>
      startPhase({ towns: '0305', terrain }).preview(axis.move('North', '0305')).totals.allowance;
    expect([{}, { sea: '0101:0110' }].map(allowanceWith)).toEqual([8, 4]);
  });

  test('13.3 a supply centre may not take a step that leaves it one point short of every town', () => {
    const setOut = (towns) =>
      startPhase({ towns })
        .when(axis.move('North', row('0305', '0605')))
        .when(axis.move('North', '0705'));
    setOut('1005').expectUnit('North', { hex: '0705' });
    setOut('1105').expectRefusal('13.3');
  });

  test.each([
    ['in the open', {}],
    ['over a river', { river: '0305|0405' }],
  ])('13.3 a supply centre may not step into a zone %s that would stop it short of a town', (_, hexsides) => {
    startPhase({ towns: '0204', hexsides, units: [rifles('5th', '0405')] })
      .when(axis.move('North', '0305'))
      .expectRefusal('13.3');
  });
});

test('13.4 air units support a combat eight hexes from a supply centre, but not nine', () => {
  const attackOn = (from, hex) =>
    position({
      phase: 'axis-combat',
      columns: 24,
      air: 1,
      terrain: { town: '1005' },
      units: [centre('1005'), infantry('IX', from), rifles('5th', hex)],
    }).when(axis.attack('IX', hex));
  attackOn('1705', '1805').when(axis.endPhase).expectPending('axis', 'air-support');
  attackOn('1805', '1905')
    .dice(1)
    .when(axis.endPhase)
    .expectEvents({ type: 'combat-resolved' })
    .expectState({ air: 1 });
});

describe('in danger', () => {
  // The town of 0105 is in Poland, so a lost centre has somewhere to come back.
  const depot = (units, sketch) =>
    position({ terrain: { town: '0105 0505' }, units: [centre('0505'), ...units], ...sketch });
  const attacked = (result) =>
    depot([infantry('IX', '0505', { strengths: [6] }), rifles('5th', '0605', { strengths: [12] })], {
      phase: 'soviet-combat',
      result,
    })
      .dice(1)
      .when(soviet.attack('5th', '0505'), soviet.endPhase);

  test('13.5 a supply centre adds nothing to a defence', () => {
    attacked('0/0R').expectEvents({ type: 'combat-resolved', defence: 6 });
  });

  test('13.5 a supply centre cannot attack', () => {
    depot([infantry('IX', '0505'), rifles('5th', '0605')], { phase: 'axis-combat' })
      .when(axis.attack('North', '0605'))
      .expectRefusal('13.5');
  });

  test('13.5 a lone supply centre is lost the moment that an enemy comes next to it', () => {
    depot([rifles('5th', '0805')], { phase: 'soviet-movement' })
      .when(soviet.move('5th', '0705'))
      .expectUnit('North', { hex: '0505' })
      .when(soviet.move('5th', '0605'))
      .expectEvents({ type: 'eliminated', rule: '13.5', unit: 'North' })
      .expectUnit('North', null);
  });

  test('13.5 a combat unit in its hex keeps a supply centre safe', () => {
    depot([infantry('IX', '0505'), rifles('5th', '0705')], { phase: 'soviet-movement' })
      .when(soviet.move('5th', '0605'), soviet.endPhase)
      .expectUnit('North', { hex: '0505' });
  });

  test('13.5 an enemy across a lake has no zone to harm a supply centre', () => {
    depot([rifles('5th', '0705')], { phase: 'soviet-movement', hexsides: { lake: '0505|0605' } })
      .when(soviet.move('5th', '0605'), soviet.endPhase)
      .expectUnit('North', { hex: '0505' });
  });

  test('13.5 a supply centre is lost when its guard drives away', () => {
    depot([armour('XL', '0505'), rifles('5th', '0605')])
      .expectUnit('North', { hex: '0505' })
      .when(axis.move('XL', '0405'))
      .expectEvents({ type: 'eliminated', rule: '13.5', unit: 'North' });
  });

  test('13.5 a supply centre is lost when its guard is destroyed', () => {
    attacked('0/1').expectEvents(
      { type: 'eliminated', unit: 'IX' },
      { type: 'eliminated', rule: '13.5', unit: 'North' },
    );
  });

  test('13.5 a supply centre that moves alone into an enemy zone is lost', () => {
    startPhase({ towns: '0405', units: [rifles('5th', '0505')] })
      .when(axis.move('North', '0305 0405'))
      .expectEvents({ type: 'eliminated', rule: '13.5', unit: 'North' })
      .expectPending('axis', 'movement');
  });

  test('13.5 a supply centre falls with its last guard, in time for the attackers to advance', () => {
    attacked('0/1')
      .expectEvents({ type: 'eliminated', unit: 'IX' }, { type: 'eliminated', rule: '13.5', unit: 'North' })
      .expectPending('soviet', 'advance');
  });

  test('13.5 one supply centre is no guard for another', () => {
    depot([supplyCentre('South', '0505'), rifles('5th', '0705')], { phase: 'soviet-movement' })
      .when(soviet.move('5th', '0605'))
      .expectUnit('North', null)
      .expectUnit('South', null);
  });

  test('13.5 a lone supply centre is lost as soon as a leader beside it is turned over', () => {
    startPhase({ towns: '0305', units: [untried('HQ', '0405', 1)] })
      .when(axis.move('North', '0305'))
      .expectUnit('North', { hex: '0305' })
      .when(axis.endPhase)
      .expectEvents({ type: 'leader-revealed' }, { type: 'eliminated', rule: '13.5', unit: 'North' });
  });

  test('13.5 a lone supply centre has no time to leave when the lake between it and the enemy freezes', () => {
    const lakeside = (roll) =>
      startPhase({ towns: '0105', hexsides: { lake: '0205|0305' }, units: [rifles('5th', '0305')] }, roll);
    lakeside(ROLL.clear).expectUnit('North', { hex: '0205' });
    lakeside(ROLL.frozen).expectEvents({ type: 'eliminated', rule: '13.5', unit: 'North' });
  });

  test('13.6 a supply centre cannot retreat with its guard, and is lost where it stands', () => {
    attacked('0/0R')
      .when(axis.retreat('North', '0405 0305'))
      .expectRefusal('13.6')
      .when(axis.retreat('IX', '0405 0305'))
      .expectEvents({ type: 'eliminated', unit: 'North', hex: '0505' })
      .expectUnit('IX', { hex: '0305' });
  });

  test('13.7 a lost supply centre returns in the same turn, where German reinforcements arrive', () => {
    depot([rifles('5th', '0705')], { phase: 'soviet-movement', control: ['0105', '0505'] })
      .when(soviet.move('5th', '0605'), ...Array(3).fill(soviet.endPhase))
      .expectState({ turn: 3, phase: 'axis-reinforcement' })
      .when(axis.place('North', '0104'))
      .expectRefusal('5.4.2')
      .dice(ROLL.clear, 1)
      .when(axis.place('North', '0105'))
      .expectUnit('North', { hex: '0105' });
  });
});
