import { armour, barbarossa, infantry, leader, rifles, supplyCentre, tanks, untried } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { calm, finishTurn, passTo } from './passing.js';

const AXIS_TURN = ['axis-first-movement', 'axis-combat', 'axis-second-movement'];
const SOVIET_TURN = ['soviet-movement', 'leader-withdrawal', 'soviet-combat'];
const REINFORCEMENTS = ['soviet-reinforcement', 'axis-reinforcement'];

const game = (sketch) => given(barbarossa, { charts: calm, result: '0/0', ...sketch });

/** The phases that follow the start phase of a turn, in order. */
function phasesOf(turn) {
  const begun = game({ turn, phase: 'start' })
    .dice(...(turn === 1 ? [1] : [1, 1]))
    .when(axis.begin);
  return [...begun.events, ...finishTurn(begun).events]
    .filter((event) => event.type === 'phase-begun' && event.turn === turn && event.phase !== 'start')
    .map(({ phase }) => phase);
}

/** A chart with this line for one turn. */
const withLine = (chart, index, line) => ({ ...chart, turns: chart.turns.with(index, line) });

describe('the start phase', () => {
  const start = (sketch) => game({ phase: 'start', places: { Warsaw: '0105', Minsk: '0305' }, ...sketch });
  const withCentre = start({ units: [supplyCentre('C', '0105'), infantry('IX', '0108')] });

  test('5.1 the weather is rolled, then the order, and then the supply centres move', () => {
    withCentre
      .dice(2, 5)
      .when(axis.begin)
      .expectEvents({ type: 'weather-rolled', die: 2 }, { type: 'order-rolled', die: 5 })
      .expectState({ phase: 'start' })
      .expectPending('axis', 'movement')
      .when(axis.endPhase)
      .expectState({ phase: 'axis-first-movement' });
  });

  test.each([
    [1, 'mud', 1],
    [3, 'frozen', 3],
    [6, 'snow', 6],
  ])("5.1.1 a roll of %i gives both the weather and the air units from the turn's line", (die, weather, air) => {
    const line = 'mud:1 clear:2 frozen:3 clear:4 clear:5 snow:6';
    start({ turn: 4, charts: { ...calm, weather: withLine(calm.weather, 3, line) } })
      .dice(die, 1)
      .when(axis.begin)
      .expectState({ weather, air });
  });

  test.each([
    [1, ['kiev']],
    [2, []],
    [6, ['smolensk']],
  ])("5.1.2 a second die, here %i, gives the Hitler order from the turn's line", (die, orders) => {
    const charts = { ...calm, orders: withLine(calm.orders, 2, 'kiev - - - - smolensk') };
    start({ turn: 4, charts, places: { Kiev: '0808', Smolensk: '0803' } })
      .dice(3, die)
      .when(axis.begin)
      .expectState({ orders });
  });

  test('5.1.3 a supply centre may move in the start phase, and a combat unit may not', () => {
    const rolled = withCentre.dice(1, 1).when(axis.begin);
    rolled.when(axis.move('C', '0205 0305')).expectUnit('C', { hex: '0305' });
    rolled.when(axis.move('IX', '0208')).expectRefusal('5.1.3', 'IX Corps');
  });

  test('5.1.3 a supply centre that stayed put has lost its move for the turn', () => {
    withCentre.dice(1, 1).when(axis.begin, axis.endPhase, axis.move('C', '0205 0305')).expectRefusal('13.1');
  });
});

describe('the player turns', () => {
  const routes = { railway: ['0202 0203 0204', '1001 1002 1003'], 'first-class-road': ['0202 0203', '1001 1002'] };
  const apart = [infantry('IX', '0202'), armour('XL', '0208'), rifles('5th', '1001')];
  const facing = [infantry('IX', '0304'), rifles('5th', '0404')];

  test('5.2 the Axis moves, attacks and moves again', () => {
    expect(phasesOf(3).slice(0, 3)).toEqual(AXIS_TURN);
  });

  test.each([
    ['axis-first-movement', '5.2.1'],
    ['axis-second-movement', '5.2.3'],
  ])('5.2 the Soviets do not move in %s', (phase, rule) => {
    game({ phase, units: apart }).when(soviet.move('5th', '1002')).expectRefusal(rule);
  });

  test.each(['normal', 'strategic', 'rail'])('5.2.1 the first movement phase allows %s movement', (mode) => {
    game({ routes, units: apart })
      .when(axis.move('IX', '0203', { mode }))
      .expectEvents({ type: 'move-begun', mode })
      .expectUnit('IX', { hex: '0203' });
  });

  test('5.2.1 no attack is declared until the first movement phase is over', () => {
    game({ units: facing })
      .when(axis.attack('IX', '0404'))
      .expectRefusal('5.2.1')
      .when(axis.endPhase, axis.attack('IX', '0404'))
      .expectAccepted();
  });

  test('5.2.2 the Axis attacks a neighbouring enemy in its combat phase, and not a more distant one', () => {
    const combat = game({ phase: 'axis-combat', units: [...facing, rifles('6th', '0306')] });
    combat.when(axis.attack('IX', '0306')).expectRefusal('10.0');
    combat
      .dice(1)
      .when(axis.attack('IX', '0404'), axis.endPhase)
      .expectEvents({ type: 'combat-resolved', side: 'axis' });
  });

  test('5.2.2 no unit moves in the Axis combat phase', () => {
    game({ phase: 'axis-combat', units: apart }).when(axis.move('XL', '0209')).expectRefusal('5.2.2');
  });

  test('5.2.3 German armour has a second move with all its points', () => {
    game({ units: [armour('XL', '0202', { movement: 3 })] })
      .when(axis.move('XL', '0203 0204 0205'), axis.endPhase, axis.endPhase, axis.move('XL', '0206 0207 0208'))
      .expectState({ phase: 'axis-second-movement' })
      .expectUnit('XL', { hex: '0208' });
  });

  test.each([
    ['German infantry', {}],
    ['German cavalry', { kind: 'cavalry' }],
    ['allied armour', { kind: 'armour', nation: 'hungarian' }],
  ])('5.2.3 %s has no second move', (_, more) => {
    const move = (phase) =>
      game({ phase, firstRow: 27, units: [infantry('IX', '0230', more)] }).when(axis.move('IX', '0231'));
    move('axis-first-movement').expectAccepted();
    move('axis-second-movement').expectRefusal('5.2.3', 'IX Corps');
  });

  test.each([
    ['strategic', '8.2.4'],
    ['rail', '8.3.5'],
  ])('5.2.3 the second move may not be by %s movement', (mode, rule) => {
    const move = (phase) =>
      game({ phase, routes, units: [armour('XL', '0202')] }).when(axis.move('XL', '0203', { mode }));
    move('axis-first-movement').expectAccepted();
    move('axis-second-movement').expectRefusal(rule);
  });

  test('5.2.3-1 German armour may overrun in its second move', () => {
    game({ phase: 'axis-second-movement', result: '0/2', units: [armour('XL', '0304'), rifles('5th', '0404')] })
      .dice(1)
      .when(axis.overrun('XL', '0404'))
      .expectUnit('5th', null);
  });

  test('5.3 the Soviets move, withdraw leaders and attack, with no second move', () => {
    expect(phasesOf(3).slice(3, 7)).toEqual([...SOVIET_TURN, 'soviet-reinforcement']);
  });

  test('5.3 the Axis does not move in the Soviet player turn', () => {
    game({ phase: 'soviet-movement', units: apart }).when(axis.move('XL', '0209')).expectRefusal('5.3.1');
  });

  test.each(['normal', 'strategic', 'rail'])('5.3.1 the Soviet movement phase allows %s movement', (mode) => {
    game({ phase: 'soviet-movement', routes, units: apart })
      .when(soviet.move('5th', '1002', { mode }))
      .expectEvents({ type: 'move-begun', mode })
      .expectUnit('5th', { hex: '1002' });
  });

  test('5.3.1 the Soviets declare no attack while they are moving', () => {
    game({ phase: 'soviet-movement', units: facing }).when(soviet.attack('5th', '0304')).expectRefusal('5.3.1');
  });

  test('5.3.2 any leader, tried or not, may go back to the pool', () => {
    const withdrawn = game({ phase: 'leader-withdrawal', units: [leader('A', '0705', 2), untried('B', '0805', 1)] })
      .when(soviet.withdraw('A'), soviet.withdraw('B'))
      .expectUnit('A', null)
      .expectUnit('B', null);
    expect(withdrawn.state.leaders.pool).toHaveLength(2);
  });

  test('5.3.2 a leader without a line must go, and one with a line may stay', () => {
    const units = [leader('A', '0305', 2), leader('B', '0705', 2)];
    passTo(game({ phase: 'soviet-movement', terrain: { sea: '0501:0510' }, units }), 'soviet-combat')
      .expectUnit('A', null)
      .expectUnit('B', { hex: '0705' })
      .expectState({ leaders: { pool: ['A'], eliminated: [] } });
  });

  test.each(['soviet-movement', 'soviet-combat'])('5.3.2 a leader cannot be withdrawn in %s', (phase) => {
    game({ phase, units: [leader('HQ', '0705', 2)] })
      .when(soviet.withdraw('HQ'))
      .expectRefusal('11.7.1', 'leader withdrawal phase');
  });

  test('5.3.3 the Soviets attack a neighbouring enemy in their combat phase, and not a more distant one', () => {
    const combat = game({ phase: 'soviet-combat', units: [...facing, infantry('X', '0406')] });
    combat.when(soviet.attack('5th', '0406')).expectRefusal('10.0');
    combat
      .dice(1, 1, 1)
      .when(soviet.attack('5th', '0304'), soviet.endPhase)
      .expectEvents({ type: 'combat-resolved', side: 'soviet' });
  });

  test('5.3.3 no unit moves in the Soviet combat phase', () => {
    game({ phase: 'soviet-combat', units: [tanks('3rd', '0705')] })
      .when(soviet.move('3rd', '0706'))
      .expectRefusal('5.3.3');
  });
});

describe('the reinforcement phase', () => {
  test('5.4 Soviet reinforcements and then Axis ones follow the player turns, on every turn but the tenth', () => {
    expect(phasesOf(9).slice(6)).toEqual([...REINFORCEMENTS, 'end']);
    expect(phasesOf(10).slice(6)).toEqual(['end']);
  });

  test('5.4 a reinforcement that is passed up may come in a later turn', () => {
    const passed = finishTurn(game({ phase: 'soviet-reinforcement', units: [rifles('5th', { arrives: 3 })] }));
    passTo(passed, 'soviet-reinforcement')
      .expectState({ turn: 4 })
      .when(soviet.select('5th'))
      .expectEvents({ type: 'selected', unit: '5th' });
  });

  /** A second corps is due, so that the phase stays open after the 5th is placed. */
  const railhead = ({ units = [], ...sketch } = {}) =>
    game({
      phase: 'soviet-reinforcement',
      routes: { railway: ['0505 0605 0705 0805 0905 1005', '0608 0708'] },
      units: [rifles('5th', { arrives: 3 }), rifles('6th', { arrives: 3 }), ...units],
      ...sketch,
    });

  test('5.4.1 replacements come first, then new units, then leaders, and the militia last', () => {
    railhead({
      places: { Moscow: '0905' },
      militia: { Moscow: 'called' },
      later: [1],
      arrivals: [0, 0, 1],
      units: [leader('HQ', '0802', 1), rifles('7th', '0802', { steps: 1 }), rifles('M', { kind: 'militia' })],
    })
      .expectPending('soviet', 'reorganisation')
      .when(soviet.decline)
      .expectPending('soviet', 'reinforcements')
      .when(soviet.decline)
      .expectPending('soviet', 'leader-placement')
      .when(soviet.decline)
      .expectPending('soviet', 'militia');
  });

  test('5.4.1 a face-up leader restores a rifle corps, and an untried one cannot', () => {
    const restoring = (hq) =>
      railhead({ units: [hq, rifles('7th', '0802', { steps: 1 })] }).when({
        type: 'restore',
        side: 'soviet',
        leader: 'HQ',
        unit: '7th',
      });
    restoring(leader('HQ', '0802', 1)).expectUnit('7th', { steps: 2 });
    restoring(untried('HQ', '0802', 1)).expectRefusal('11.5.1');
  });

  test('5.4.1 a new unit comes in the turn that the schedule gives, and no sooner', () => {
    const due = railhead({ units: [rifles('7th', { arrives: 4 })] });
    expect(due.decision.units).toEqual(['5th', '6th']);
    due.when(soviet.place('7th', '1005')).expectRefusal('5.4.1');
    expect(passTo(finishTurn(due), 'soviet-reinforcement').decision.units).toContain('7th');
  });

  test('5.4.1 a new unit arrives anywhere on a railway that runs to the east edge', () => {
    railhead().when(soviet.place('5th', '0505')).expectUnit('5th', { hex: '0505' });
    railhead().when(soviet.place('5th', '1004')).expectRefusal('5.4.1', 'train');
    railhead().when(soviet.place('5th', '0708')).expectRefusal('5.4.1', 'train');
  });

  test.each([
    ['zone of control', { units: [infantry('IX', '0704')] }],
    ['town', { terrain: { town: '0705' }, control: ['0705'] }],
  ])('5.4.1 a new unit arrives short of an Axis %s on the line, not in it or beyond it', (_, obstacle) => {
    const blocked = railhead(obstacle);
    blocked.when(soviet.place('5th', '0805')).expectAccepted();
    for (const hex of ['0705', '0605']) blocked.when(soviet.place('5th', hex)).expectRefusal('5.4.1', 'train');
  });

  test('5.4.1 an air unit that closed the line to movement does not close it to new units', () => {
    const bombed = railhead({ phase: 'soviet-movement', air: 1, units: [rifles('7th', '0805')] })
      .when({ type: 'interdict', side: 'axis', hex: '0705' })
      .when(soviet.move('7th', '0705', { mode: 'rail' }))
      .expectRefusal('14.3');
    passTo(bombed, 'soviet-reinforcement').when(soviet.place('5th', '0605')).expectUnit('5th', { hex: '0605' });
  });

  test('5.4.1 the new units of a turn are not limited by rail capacity', () => {
    railhead({ railPoints: { axis: 0, soviet: 0 } })
      .when(soviet.place('5th', '0505'))
      .expectUnit('5th', { hex: '0505' });
  });

  test("5.4.1 the turn's new leaders join the pool face down", () => {
    const arrived = railhead({ later: [1, 2, 3], arrivals: [0, 0, 2, 1], places: { Orel: '0808' } })
      .when(soviet.decline)
      .expectEvents({ type: 'leaders-arrived', count: 2 });
    const { leaders } = barbarossa.view(arrived.state, 'soviet');
    expect(leaders.unarrived).toBe(1);
    expect(leaders.pool).toHaveLength(2);
    expect(JSON.stringify([leaders.pool, arrived.events])).not.toContain('later:');
  });

  const placeLeader = (hex) => ({ type: 'place-leader', side: 'soviet', hex });
  const pool = game({
    phase: 'soviet-reinforcement',
    pool: [1, 2],
    terrain: { sea: '0501:0510', town: '0702' },
    places: { Orel: '0808', Kursk: '0708', Minsk: '0303', Odessa: '0308' },
    control: ['0708'],
  });

  test.each(['0702', '0808'])(
    '5.4.1 a leader from the pool goes untried to a Soviet town or city, such as %s',
    (hex) => {
      const { state } = pool.when(placeLeader(hex));
      expect(state.units.soviet).toMatchObject([{ kind: 'leader', hex }]);
      expect(state.units.soviet[0].leader).toBeUndefined();
      expect(state.leaders.pool).toHaveLength(1);
    },
  );

  test.each([
    ['open country', '0805', 'town or city'],
    ['an Axis city', '0708', 'Soviets control'],
    ['a city with a line only to a port', '0303', 'east edge'],
    ['a port with no line to the east', '0308', 'east edge'],
  ])('5.4.1 a leader from the pool may not go to %s', (_, hex, reason) => {
    pool.when(placeLeader(hex)).expectRefusal('11.6.1', reason);
  });

  const TOWNS = { prussia: '0228', poland: '0230', hungary: '0232', romania: '0234', russia: '0530' };
  /** Each country has one town, with open country beside it in the first column. */
  const homeland = (nation, more) =>
    game({
      phase: 'axis-reinforcement',
      firstRow: 27,
      regions: { 'east-prussia': '0127:0228', poland: '0129:0230', hungary: '0131:0232', romania: '0133:0236' },
      terrain: { town: '0228 0232 0234 0530', city: '0230' },
      control: Object.values(TOWNS),
      units: [infantry('L', { nation, arrives: 3 }), infantry('LI', { nation, arrives: 4 })],
      ...more,
    });
  const entries = (trial) =>
    trial
      .when(axis.select('L'))
      .legal()
      .map(({ hex }) => hex)
      .sort();

  test.each([
    ['german', [TOWNS.prussia, TOWNS.poland], '0130'],
    ['italian', [TOWNS.prussia, TOWNS.poland], TOWNS.russia],
    ['romanian', [TOWNS.romania], '0134'],
    ['hungarian', ['0131', '0132', '0231', '0232'], TOWNS.poland],
  ])('5.4.2 %s units arrive in %j, and nowhere else', (nation, hexes, elsewhere) => {
    expect(entries(homeland(nation))).toEqual(hexes);
    homeland(nation).when(axis.place('L', elsewhere)).expectRefusal('5.4.2', 'L Corps must arrive in');
  });

  test('5.4.2 no unit arrives in a town of Poland that the Soviets control', () => {
    const lost = homeland('german', { control: [TOWNS.prussia] });
    expect(entries(lost)).toEqual([TOWNS.prussia]);
    lost.when(axis.place('L', TOWNS.poland)).expectRefusal('5.4.2');
  });

  test('5.4.2 an Axis unit comes in the turn that the schedule gives, and no sooner', () => {
    const due = homeland('german').when(axis.place('LI', TOWNS.poland)).expectRefusal('5.4.2');
    passTo(finishTurn(due), 'axis-reinforcement')
      .when(axis.place('LI', TOWNS.poland))
      .expectUnit('LI', { hex: TOWNS.poland });
  });

  test.each([
    [1, 12],
    [9, 6],
  ])("5.4.2 the campaign's schedule for turn %i has the %i-8 that the errata give", (turn, full) => {
    const due = barbarossa.scenarios.campaign.counters.units.filter(
      ({ nation, arrives, movement }) => nation !== 'soviet' && arrives === turn && movement === 8,
    );
    expect(due.map(({ strengths }) => strengths[0])).toEqual([full]);
  });

  test.each([
    ['in an Axis zone', { units: [infantry('IX', '0905')] }],
    ['that is an Axis town', { terrain: { town: '1005' }, control: ['1005'] }],
  ])('5.4.1 no unit arrives in a hex of the east edge %s', (_, { units = [], ...sketch }) => {
    game({
      phase: 'soviet-reinforcement',
      units: [...units, rifles('5th', { arrives: 3 }), rifles('6th', { arrives: 3 })],
      ...sketch,
    })
      .when(soviet.place('5th', '1005'))
      .expectRefusal('5.4.1')
      .when(soviet.place('5th', '1008'))
      .expectUnit('5th', { hex: '1008' });
  });

  test('5.4.1 no more leaders join the pool than are left to come', () => {
    game({ phase: 'soviet-combat', terrain: { town: '0805' }, later: [2], arrivals: [0, 0, 3] })
      .when(soviet.endPhase)
      .expectEvents({ type: 'leaders-arrived', count: 1 })
      .expectState({ leaders: { unarrived: 0 } });
  });
});

describe('the end phase', () => {
  const swap = game({
    places: { Minsk: '0303', Kiev: '0808', Rostov: '0505' },
    control: ['0808'],
    units: [infantry('IX', '0303'), infantry('X', '0505'), rifles('5th', '0808')],
  });

  test('5.5 control is marked, then the score is counted, and then the turn moves on', () => {
    finishTurn(swap).expectEvents(
      { type: 'phase-begun', turn: 3, phase: 'end' },
      { type: 'control-changed' },
      { type: 'scored' },
      { type: 'phase-begun', turn: 4, phase: 'start' },
    );
  });

  test("5.5.1 the record of Axis control gains the turn's conquests and drops its losses", () => {
    expect(finishTurn(swap).state.control.toSorted()).toEqual(['0303', '0505']);
  });

  test('5.5.2 the recorded score changes only in the end phase', () => {
    const fought = game({
      phase: 'axis-combat',
      result: '2/0',
      victory: { handicap: 20 },
      units: [infantry('IX', '0304'), rifles('5th', '0404')],
    })
      .dice(1)
      .when(axis.attack('IX', '0404'), axis.endPhase)
      .expectUnit('IX', null);
    finishTurn(passTo(fought, 'soviet-combat').expectState({ victoryPoints: 20 })).expectState({ victoryPoints: 17 });
  });

  test.each([1, 6])('5.5.3 the Axis player turn comes first on turn %i', (turn) => {
    expect(phasesOf(turn).slice(0, 6)).toEqual([...AXIS_TURN, ...SOVIET_TURN]);
  });

  test.each([7, 10])('5.5.3 the Soviet player turn comes first on turn %i', (turn) => {
    expect(phasesOf(turn).slice(0, 6)).toEqual([...SOVIET_TURN, ...AXIS_TURN]);
  });

  test('5.5.3 the turn goes up by one, and a unit that moved at the end of turn 6 moves again to open turn 7', () => {
    const moved = game({ turn: 6, phase: 'soviet-movement', units: [rifles('5th', '0805')] }).when(
      soviet.move('5th', '0806'),
    );
    finishTurn(moved)
      .expectState({ turn: 7, phase: 'soviet-movement' })
      .when(soviet.move('5th', '0807'))
      .expectUnit('5th', { hex: '0807' });
  });
});
