import { armour, barbarossa, infantry, leader, rifles, supplyCentre, untried, zoc } from 'hexcounter/barbarossa';
import { given, givenScenario } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { calm, finishTurn, passTo } from './passing.js';

const { campaign } = barbarossa.scenarios;
const counters = [...campaign.counters.units, ...campaign.counters.leaders.posts];
const counter = (id) => counters.find((each) => each.id === id);

/** Places all that a side has left, in the hexes of the ready-made deployment. */
const deployRest = (trial, side) => trial.when(...trial.decision.units.map((id) => side.place(id, counter(id).hex)));

const hexesFor = (trial, side, id) =>
  trial
    .when(side.select(id))
    .legal()
    .map(({ hex }) => hex)
    .sort();

/** The hexes of the campaign map's regions, which are written as labels and as rectangles. */
function hexesIn(...regions) {
  const span = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String(+from + i).padStart(2, '0'));
  const words = regions.flatMap((name) => campaign.board.regions[name].join(' ').split(' '));
  return words.flatMap((word) => {
    const [first, last = first] = word.split(':');
    const rows = span(first.slice(2), last.slice(2));
    return span(first.slice(0, 2), last.slice(0, 2)).flatMap((column) => rows.map((row) => column + row));
  });
}

const sovietSetUp = givenScenario(barbarossa, campaign, { setUp: 'free' });
const axisSetUp = deployRest(sovietSetUp, soviet);
const ready = givenScenario(barbarossa, campaign);

describe('the Soviet set-up', () => {
  const army = (...ids) =>
    given(barbarossa, {
      turn: 1,
      phase: 'axis-first-movement',
      regions: { 'army-3': '0303:0404' },
      units: ids.map((id) => rifles(id, { area: 'army-3' })),
    });

  test("2.1.1 a front-line unit may set up in any hex of its army's area, and in no other", () => {
    expect(hexesFor(army('4th'), soviet, '4th')).toEqual(['0303', '0304', '0403', '0404']);
    army('4th').when(soviet.place('4th', '0404')).expectUnit('4th', { hex: '0404' });
    army('4th').when(soviet.place('4th', '0405')).expectRefusal('2.1.1', '4th Rifle Corps');
  });

  test('2.1.1 no unit may be held back', () => {
    army('4th', '21st')
      .when(soviet.place('4th', '0303'), soviet.decline)
      .expectRefusal('2.1.1')
      .when(soviet.place('21st', '0303'))
      .expectPending('axis', 'movement');
  });

  test('2.1.1 a unit may not take the last room that another army has', () => {
    const crowded = given(barbarossa, {
      regions: { 'army-3': '0303 0304', 'army-10': '0304' },
      units: [
        rifles('4th', { area: 'army-3' }),
        rifles('1st', { area: 'army-10' }),
        rifles('5th', { area: 'army-10' }),
      ],
    });
    crowded.when(soviet.place('4th', '0304')).expectRefusal('2.1.1', 'no room');
    crowded.when(soviet.place('4th', '0303')).expectAccepted();
  });

  test("2.1.1 the player places ten front armies, the 13th Army and the South-West Front's own units", () => {
    const areas = new Set(sovietSetUp.decision.units.map((id) => counter(id).area));
    expect(areas.size).toBe(12);
    expect([...areas]).toEqual(expect.arrayContaining(['army-13', 'south-west-reserve']));
  });

  test('2.1.1 the Soviets finish setting up before the Axis begins', () => {
    const place = axis.place('IX', counter('IX').hex);
    sovietSetUp.expectPending('soviet', 'set-up').when(place).expectRefusal('2.1.1');
    axisSetUp.expectPending('axis', 'set-up').when(place).expectAccepted();
  });

  test('2.1.2 the rear units are already in their towns when free set-up begins', () => {
    const rear = sovietSetUp.state.units.soviet;
    const towns = Object.values(campaign.board.places);
    expect(rear.map(({ hex }) => hex)).toEqual(expect.arrayContaining(['2003', '3214', '3023']));
    expect(rear.filter(({ id, hex }) => hex !== counter(id).hex || !towns.includes(hex))).toEqual([]);
  });

  test('2.1.2 a rear unit cannot be set up anywhere else', () => {
    const units = [rifles('4th', '0303', { area: 'army-3' }), rifles('20th', '0805')];
    const free = given(
      barbarossa,
      { regions: { 'army-3': '0303:0404' }, places: { Orel: '0805' }, units },
      { setUp: 'free' },
    );
    expect(free.legal()).toEqual([soviet.select('4th')]);
    expect(barbarossa.apply(free.state, soviet.place('20th', '0304')).left).toMatchObject({ units: ['20th'] });
  });

  test('2.1.3 twelve armies start with a leader each, all face down', () => {
    for (const { state } of [axisSetUp, ready]) {
      const leaders = state.units.soviet.filter(({ kind }) => kind === 'leader');
      expect(new Set(leaders.map(({ name }) => name)).size).toBe(12);
      expect(leaders.filter(({ leader }) => leader)).toEqual([]);
    }
  });

  test('2.1.3 a leader sets up with its own army', () => {
    sovietSetUp.when(soviet.place('HQ-13', hexesIn('army-13')[0])).expectAccepted();
    sovietSetUp.when(soviet.place('HQ-13', hexesIn('army-8')[0])).expectRefusal('2.1.3');
  });

  test('2.1.3 an army is as likely to have been dealt one starting leader as another', () => {
    const playing = passTo(ready.dice(1).when(axis.begin), 'leader-withdrawal');
    const { outcomes } = playing.preview(soviet.reveal('HQ-16'));
    const starting = campaign.counters.leaders.roster.filter(({ set }) => set === 'starting');
    expect(outcomes.map(({ result }) => result.leader).sort()).toEqual(starting.map(({ id }) => id).sort());
    for (const { probability } of outcomes) expect(probability).toBeCloseTo(1 / 12);
  });

  test('2.1.3 no leader is turned over during set-up, even with the enemy beside it', () => {
    given(barbarossa, {
      turn: 1,
      regions: { north: '0101:0105' },
      units: [untried('HQ', '0204', 1, 2), infantry('I', { area: 'north' }), infantry('II', { area: 'north' })],
    })
      .when(axis.place('I', '0104'))
      .expectNoEvent({ type: 'leader-revealed' })
      .when(soviet.reveal('HQ'))
      .expectRefusal('11.2.3')
      .draws('HQ:2')
      .when(axis.place('II', '0101'))
      .expectEvents({ type: 'phase-begun', phase: 'axis-first-movement' }, { type: 'leader-revealed' });
  });

  test('2.1.3-1 the leader pool starts empty, and the other leaders are still to come', () => {
    const unarrived = campaign.counters.leaders.roster.length - 12;
    expect(unarrived).toBeGreaterThan(0);
    for (const trial of [axisSetUp, ready]) trial.expectState({ leaders: { pool: [], unarrived } });
  });
});

describe('the Axis set-up', () => {
  const sectors = given(barbarossa, {
    regions: { poland: '0101:0210', north: '0101:0205', centre: '0105:0210' },
    places: { Insterburg: '0202', Königsberg: '0103', Warsaw: '0208' },
    terrain: { town: '0202' },
    units: [infantry('I', { area: 'north' }), infantry('V', { area: 'centre' }), supplyCentre('N', { area: 'north' })],
  });

  test("2.2.1 a unit sets up in its own army group's sector", () => {
    sectors.when(axis.place('I', '0204')).expectUnit('I', { hex: '0204' });
    sectors.when(axis.place('I', '0206')).expectRefusal('2.2.1', 'I Corps');
    sectors.when(axis.place('V', '0204')).expectRefusal('2.2.1', 'V Corps');
  });

  test('2.2.1 a hex on a sector boundary is open to both army groups', () => {
    sectors
      .when(axis.place('I', '0205'), axis.place('V', '0205'))
      .expectUnit('I', { hex: '0205' })
      .expectUnit('V', { hex: '0205' });
  });

  test("2.2.1 the campaign's three sectors cover East Prussia and Poland, and nothing else", () => {
    const offered = ['I', 'V', 'IV'].flatMap((id) => hexesFor(axisSetUp, axis, id));
    expect(new Set(offered)).toEqual(new Set(hexesIn('east-prussia', 'poland')));
  });

  test('2.2.2 a supply centre sets up in a town or city, not in open country', () => {
    expect(hexesFor(sectors, axis, 'N')).toEqual(['0103', '0202']);
    sectors.when(axis.place('N', '0203')).expectRefusal('2.2.2', 'town or city');
  });

  test('2.2.2 a supply centre may not set up in a city of another sector', () => {
    sectors.when(axis.place('N', '0208')).expectRefusal('2.2.2');
    const warsaw = campaign.board.places.Warsaw;
    axisSetUp.when(axis.place('Supply-Centre', warsaw)).expectAccepted();
    axisSetUp.when(axis.place('Supply-North', warsaw)).expectRefusal('2.2.2');
  });

  test('2.2.3 a unit held off the map takes no part in set-up', () => {
    const warsaw = campaign.board.places.Warsaw;
    expect(axisSetUp.state.waiting).toContain('XL-Pz');
    expect(axisSetUp.legal()).not.toContainEqual(axis.select('XL-Pz'));
    expect(barbarossa.apply(axisSetUp.state, axis.place('XL-Pz', warsaw)).left).toMatchObject({ units: ['XL-Pz'] });
    expect(ready.expectUnit('XL-Pz', null).state.waiting).toContain('XL-Pz');
  });

  test.each([
    ['Romanian', 'Ro-III'],
    ['German', 'XI'],
  ])('2.2.4 a %s corps of the Romanian front sets up anywhere in Romania, and only there', (_, id) => {
    expect(hexesFor(axisSetUp, axis, id)).toEqual(hexesIn('romania').sort());
    axisSetUp.when(axis.place(id, hexesIn('poland').at(-1))).expectRefusal('2.2.4');
  });

  test.each([
    ['2.2.1', 'V'],
    ['2.2.2', 'Supply-Centre'],
    ['2.2.4', 'Ro-III'],
    ['2.2.4', 'XI'],
    ['2.2.5', 'Fi-II'],
  ])('%s %s is refused every hex of the Axis countries that it is not offered', (_, id) => {
    const countries = hexesIn('east-prussia', 'poland', 'slovakia', 'hungary', 'romania', 'finland');
    const accepted = countries.filter((hex) => 'right' in barbarossa.apply(axisSetUp.state, axis.place(id, hex)));
    expect(accepted.sort()).toEqual(hexesFor(axisSetUp, axis, id));
  });

  test('2.2.5 there are four Finnish units, and each sets up in Finland', () => {
    const finns = axisSetUp.decision.units.filter((id) => counter(id).nation === 'finnish');
    expect(finns).toHaveLength(4);
    for (const id of finns) {
      expect(hexesFor(axisSetUp, axis, id)).toEqual(hexesIn('finland').sort());
      axisSetUp.when(axis.place(id, hexesIn('east-prussia')[0])).expectRefusal('2.2.5');
    }
  });

  test('2.3 the campaign opens on turn 1 with 15 victory points', () => {
    ready.expectState({ turn: 1, victoryPoints: 15 });
    const placings = axisSetUp.decision.units.map((id) => axis.place(id, counter(id).hex));
    axisSetUp
      .dice(1)
      .when(...placings)
      .expectState({ turn: 1, phase: 'start', victoryPoints: 15 });
  });

  test.each(['Warsaw', 'Königsberg', 'Helsinki'])('2.3 five of the opening points are for %s', (city) => {
    const control = ready.state.control.filter((hex) => hex !== campaign.board.places[city]);
    givenScenario(barbarossa, { ...campaign, start: { ...campaign.start, control } }).expectState({
      victoryPoints: 10,
    });
  });

  test('2.2.2 a supply centre may not take the only town that is open to another', () => {
    const start = given(barbarossa, {
      turn: 1,
      terrain: { town: '0102 0105' },
      regions: { wide: '0101:0106', narrow: '0104:0106' },
      units: [supplyCentre('North', { area: 'wide' }), supplyCentre('South', { area: 'narrow' })],
    });
    start.when(axis.place('North', '0105')).expectRefusal('2.2.2', 'no room');
    start.when(axis.place('North', '0102')).expectUnit('North', { hex: '0102' });
  });
});

describe('the first turn', () => {
  const border = (start, ...units) =>
    given(barbarossa, { ...start, regions: { poland: '0101:0310' }, units: [rifles('5th', '0404'), ...units] });
  const sovietZone = ({ state }) =>
    zoc(state, 'soviet')
      .map(({ hex }) => hex)
      .sort();

  test.each(['axis-first-movement', 'axis-combat', 'axis-second-movement'])(
    '2.4.1 Soviet zones stop at the border in %s',
    (phase) => {
      expect(sovietZone(border({ turn: 1, phase }))).toEqual(['0403', '0405', '0504', '0505']);
    },
  );

  test.each([
    [1, 'soviet-movement'],
    [2, 'axis-first-movement'],
  ])('2.4.1 Soviet zones cross the border on turn %i in %s', (turn, phase) => {
    expect(sovietZone(border({ turn, phase }))).toEqual(['0304', '0305', '0403', '0405', '0504', '0505']);
  });

  test('2.4.1 infantry may march along its side of the border on turn 1, and is pinned on turn 2', () => {
    const march = (turn) => border({ turn }, infantry('IX', '0304')).when(axis.move('IX', '0305 0306'));
    march(1).expectUnit('IX', { hex: '0306' });
    march(2).expectRefusal('7.1.6');
  });

  test('2.4.1 a Soviet zone still stops infantry that has crossed the border', () => {
    border({ turn: 1 }, infantry('IX', '0305'))
      .when(axis.move('IX', '0405'))
      .when(axis.move('IX', '0406'))
      .expectRefusal('7.1.1');
  });

  test('2.4.1 an anti-armour zone stops at the border too', () => {
    const drive = (turn) =>
      border({ turn }, leader('HQ', '0504', 1), armour('XL', '0303')).when(axis.move('XL', '0304 0305'));
    drive(1).expectUnit('XL', { hex: '0305' });
    drive(2).expectRefusal('7.2.2');
  });

  test('2.4.1 the zone of a Soviet unit in Poland stops at the border too', () => {
    const { state } = border({ turn: 1 }, rifles('6th', '0308'));
    const zone = zoc(state, 'soviet').map(({ hex }) => hex);
    expect(['0207', '0307', '0407', '0408'].filter((hex) => zone.includes(hex))).toEqual(['0207', '0307']);
  });

  test('2.4.2 a game that opens on turn 2 holds nobody back in Romania', () => {
    const march = (turn) =>
      given(barbarossa, { turn, regions: { romania: '0201:0310' }, units: [infantry('IX', '0305')] }).when(
        axis.move('IX', '0405'),
      );
    march(1).expectRefusal('2.4.2');
    march(2).expectUnit('IX', { hex: '0405' });
  });

  test('2.4.1 Axis zones cross the border from the start', () => {
    const { state } = border({ turn: 1 }, infantry('IX', '0304'));
    expect(zoc(state, 'axis').map(({ hex }) => hex)).toContain('0403');
  });

  /** Poland and Romania meet the Soviet Union between columns 3 and 4, and each other between rows 28 and 29. */
  const south = (phase, ...units) =>
    given(barbarossa, {
      turn: 1,
      phase,
      firstRow: 25,
      charts: calm,
      result: '0/0',
      regions: { poland: '0125:0328', romania: '0129:0334', 'romanian-limit': '0429:0534' },
      units,
    });

  test.each(['romanian', 'german'])('2.4.2 a %s unit set up in Romania first moves on turn 2', (nation) => {
    const waiting = south('axis-first-movement', infantry('XI', '0230', { nation }))
      .when(axis.move('XI', '0330'))
      .expectRefusal('2.4.2', 'XI Corps');
    finishTurn(waiting).when(axis.move('XI', '0330')).expectState({ turn: 2 }).expectUnit('XI', { hex: '0330' });
  });

  test.each(['romanian', 'german'])('2.4.2 a %s unit set up in Romania first attacks on turn 2', (nation) => {
    // The river spares the Soviets their own attack in between (10.2.1).
    const facing = given(barbarossa, {
      turn: 1,
      phase: 'axis-combat',
      firstRow: 25,
      charts: calm,
      regions: { romania: '0129:0334', 'romanian-limit': '0429:0534' },
      hexsides: { river: '0331|0431' },
      units: [infantry('XI', '0331', { nation }), rifles('5th', '0431')],
    })
      .when(axis.attack('XI', '0431'))
      .expectRefusal('2.4.2', 'XI Corps');
    passTo(finishTurn(facing), 'axis-combat').when(axis.attack('XI', '0431')).expectEvents({ type: 'attack-declared' });
  });

  test.each(['axis-first-movement', 'axis-second-movement'])(
    '2.4.2 armour in Romania may not overrun in %s',
    (phase) => {
      const front = south(phase, armour('XL', '0329'), armour('XLI', '0328'), rifles('5th', '0428'));
      front.when(axis.overrun('XL', '0428')).expectRefusal('2.4.2');
      front.dice(1).when(axis.overrun('XLI', '0428')).expectEvents({ type: 'combat-resolved' });
    },
  );

  test('2.4.2 a unit that set up elsewhere may move into Romania and attack from it', () => {
    south('axis-first-movement', infantry('IV', '0328'), rifles('5th', '0430'))
      .when(axis.move('IV', '0329 0330'), axis.endPhase, axis.attack('IV', '0430'))
      .expectEvents({ type: 'attack-declared', unit: 'IV' });
  });
});
