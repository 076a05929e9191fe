import { armour, barbarossa, infantry, reach, rifles, supplyCentre } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { axis, soviet } from './commands.js';
import { calm, finishTurn, passTo } from './passing.js';

/** The city is in row 8, so a hex of its column is as far from it as its row is from 8. */
const CITY = '0608';
const CITIES = [
  ['17.1', 'Leningrad'],
  ['17.2', 'Moscow'],
];

const militia = (id, where = {}, more = {}) => rifles(id, where, { kind: 'militia', name: `Militia ${id}`, ...more });
const counters = (count) => Array.from({ length: count }, (_, i) => militia(`M${i + 1}`));

const around = (city, { units = [], spare = 12, places = {}, ...sketch } = {}) =>
  given(barbarossa, {
    rows: 14,
    charts: calm,
    places: { [city]: CITY, ...places },
    units: [...units, ...counters(spare)],
    ...sketch,
  });
const called = (city, sketch) =>
  around(city, { phase: 'soviet-reinforcement', militia: { [city]: 'called' }, ...sketch });

const expectRaised = (trial) => passTo(trial, 'soviet-reinforcement').expectPending('soviet', 'militia');
const expectQuiet = (trial) => finishTurn(trial).expectState({ militia: { Leningrad: 'quiet', Moscow: 'quiet' } });
const placings = (hexes, first = 1) => hexes.split(' ').map((hex, i) => soviet.place(`M${first + i}`, hex));
const SIX = '0608 0608 0609 0609 0610 0610';

/** The last placing ends the turn, so the next turn's dice are rolled. */
const raise = (trial, commands) => trial.dice(1, 1).when(...commands);

const finland = { finland: '0101:1006' };
const finns = (hex) => infantry('II', hex, { nation: 'finnish' });

test.each(CITIES)('%s a German unit calls out the militia of %s from four hexes away, and not from five', (_, city) => {
  const march = (path) => around(city, { units: [infantry('IX', '0602')] }).when(axis.move('IX', path));
  expectRaised(march('0603 0604'));
  expectQuiet(march('0603'));
});

test.each(CITIES)(
  '%s a unit that comes within four hexes of %s and leaves again has still called it out',
  (_, city) => {
    expectRaised(around(city, { units: [armour('XL', '0603')] }).when(axis.move('XL', '0604 0603 0602')));
  },
);

test.each(CITIES)("%s the militia of %s waits for that turn's Soviet reinforcement phase", (rule, city) => {
  const alarmed = around(city, { units: [infantry('IX', '0603')] }).when(axis.move('IX', '0604'));
  expect(passTo(alarmed, 'soviet-combat').state.units.soviet).toEqual([]);
  expect(expectRaised(alarmed).decision.rule).toBe(rule);
});

test.each(CITIES)('%s six units are raised for %s, though there are counters for more', (_, city) => {
  const five = called(city).when(...placings(SIX).slice(0, 5));
  five.expectPending('soviet', 'militia');
  const { state } = raise(five, placings('0610', 6)).expectState({ turn: 4 });
  expect(state.units.soviet.map(({ home }) => home)).toEqual(Array(6).fill(city));
});

test.each(CITIES)('%s militia is placed up to two hexes from %s, and not three', (rule, city) => {
  called(city).when(soviet.place('M1', '0610')).expectUnit('M1', { hex: '0610' });
  called(city).when(soviet.place('M1', '0611')).expectRefusal(rule, `within 2 hexes of ${city}`);
  expect(called(city).when(soviet.select('M1')).legal()).toHaveLength(1 + 6 + 12);
});

test.each(CITIES)('%s the militia of %s may fill a hex, but not overstack it', (rule, city) => {
  called(city, { units: [rifles('5th', CITY)] })
    .when(soviet.place('M1', CITY))
    .when(soviet.place('M2', CITY))
    .expectRefusal(rule, 'overstack');
});

test.each(CITIES)('%s the militia of %s cannot be passed up', (rule, city) => {
  called(city).when(soviet.decline).expectRefusal(rule);
});

test.each(CITIES)('%s %s raises its militia only once', (_, city) => {
  const raised = raise(expectRaised(around(city, { spare: 12, units: [infantry('IX', '0604')] })), placings(SIX));
  const again = finishTurn(raised.when(axis.move('IX', '0603 0604'))).expectState({ turn: 5 });
  expect(again.state.units.soviet).toHaveLength(6);
});

test.each(CITIES)('%s %s does not make good the militia that it has lost', (_, city) => {
  const units = [infantry('IX', '0603'), militia('Last', CITY, { home: city })];
  const approached = around(city, { militia: { [city]: 'raised' }, units }).when(axis.move('IX', '0604'));
  approached.expectNoEvent({ type: 'militia-called' });
  expect(finishTurn(approached).state.units.soviet).toHaveLength(1);
});

test.each(CITIES)('%s militia of %s that has no room in its turn does not come when there is room', (_, city) => {
  // The city is an island with room for two, until the lake round it freezes on the next turn.
  const weather = { ...calm.weather, turns: calm.weather.turns.map((line) => line.replaceAll('clear', 'frozen')) };
  const island = called(city, { charts: { ...calm, weather }, terrain: { lake: '0406:0810', town: CITY } });
  const frozen = raise(island, placings('0608 0608')).expectState({ turn: 4, weather: 'frozen' });
  const { state } = frozen
    .passUntil({ phase: 'soviet-combat' })
    .dice(1, 1)
    .when(soviet.endPhase)
    .expectState({ turn: 5 });
  expect(state.units.soviet).toHaveLength(2);
});

test.each(['romanian', 'hungarian', 'italian', 'slovak'])(
  '17.1 a corps that is %s does not call out the militia of Leningrad',
  (nation) => {
    const approach = (each) =>
      around('Leningrad', {
        firstRow: 31,
        places: { Leningrad: '0638' },
        units: [infantry('A', '0633', { nation: each })],
      }).when(axis.move('A', '0634'));
    expectRaised(approach('german'));
    expectQuiet(approach(nation).expectNoEvent({ type: 'militia-called' }));
  },
);

test('17.1 Finns do not call out the militia of Leningrad', () => {
  const approach = (unit) => around('Leningrad', { regions: finland, units: [unit] }).when(axis.move('II', '0604'));
  expectQuiet(approach(finns('0603')));
  expectRaised(approach(infantry('II', '0603')));
});

test('17.1 militia may be placed next to Finns until their limit is lifted', () => {
  const beside = (finnsFree) =>
    called('Leningrad', { regions: finland, finnsFree, units: [finns('0605')] }).when(soviet.place('M1', '0606'));
  beside(false).expectUnit('M1', { hex: '0606' });
  beside(true).expectRefusal('17.5');
});

test('17.2 any Axis unit calls out the militia of Moscow, an ally or a supply centre too', () => {
  expectRaised(around('Moscow', { regions: finland, units: [finns('0603')] }).when(axis.move('II', '0604')));
  const depot = around('Moscow', {
    phase: 'start',
    terrain: { town: '0603 0604' },
    units: [supplyCentre('C', '0603')],
  });
  expectRaised(depot.dice(1, 1).when(axis.begin, axis.move('C', '0604')));
});

const taking = (town, path = '0202') =>
  around('Moscow', { places: { [town]: '0202' }, units: [infantry('IX', '0201')] }).when(axis.move('IX', path));

test.each(['Rzhev', 'Vyazma', 'Kaluga', 'Tula', 'Stalinogorsk', 'Ryazan'])(
  '17.2 the fall of %s raises the militia of Moscow in the same turn, at any distance',
  (town) => {
    expectRaised(taking(town)).expectState({ turn: 3 });
  },
);

test('17.2 the fall of another town raises nothing, and nor does a unit beside one of the six', () => {
  expectQuiet(taking('Orel'));
  expectQuiet(taking('Tula', '0302'));
});

test('17.2 Moscow and Leningrad each raise six when both are threatened in one turn', () => {
  const both = called('Moscow', { places: { Leningrad: '0602' }, militia: { Leningrad: 'called', Moscow: 'called' } })
    .when(...placings(SIX))
    .when(soviet.place('M7', '0607'))
    .expectRefusal('17.1', 'Leningrad');
  const { state } = raise(both, placings('0601 0601 0602 0602 0603 0603', 7));
  expect(state.units.soviet.filter(({ home }) => home === 'Leningrad')).toHaveLength(6);
});

test.each(['Leningrad', 'Moscow'])('17.3 militia may move two hexes from %s, and not three', (city) => {
  const march = (unit) => around(city, { phase: 'soviet-movement', units: [unit] }).when(soviet.move('A', '0610'));
  march(militia('A', '0609', { home: city }))
    .when(soviet.move('A', '0611'))
    .expectRefusal('17.3', `within 2 hexes of ${city}`);
  march(rifles('A', '0609')).when(soviet.move('A', '0611')).expectAccepted();
});

test.each(['strategic', 'rail'])('17.3 the limit binds %s movement too', (mode) => {
  const units = [militia('A', '0609', { home: 'Moscow' })];
  around('Moscow', { phase: 'soviet-movement', routes: { railway: '0609 0610 0611' }, units })
    .when(soviet.move('A', '0610', { mode }))
    .when(soviet.move('A', '0611', { mode }))
    .expectRefusal('17.3');
});

test('17.3 the reach of militia ends at the limit', () => {
  const { state } = around('Moscow', { phase: 'soviet-movement', units: [militia('A', '0609', { home: 'Moscow' })] });
  const hexes = reach(state, 'A').map(({ hex }) => hex);
  expect(hexes).toContain('0610');
  expect(hexes).not.toContain('0611');
});

test('17.3 militia may not retreat beyond the limit', () => {
  const units = [infantry('IX', '0509'), militia('A', '0609', { home: 'Leningrad' })];
  const beaten = around('Leningrad', { phase: 'axis-combat', result: '0/0R', units })
    .dice(1)
    .when(axis.attack('IX', '0609'), axis.endPhase);
  beaten.when(soviet.retreat('A', '0710 0809')).expectUnit('A', { hex: '0809' });
  beaten.when(soviet.retreat('A', '0710')).when(soviet.retreat('A', '0810')).expectRefusal('17.3');
});

test('17.3 militia may not advance beyond the limit', () => {
  around('Moscow', {
    phase: 'soviet-combat',
    result: '0/2',
    units: [militia('A', '0609', { home: 'Moscow', strengths: [6] }), infantry('IX', '0610')],
  })
    .dice(1)
    .when(soviet.attack('A', '0610'), soviet.endPhase, soviet.advance('A', '0610 0611'))
    .expectRefusal('17.3')
    .when(soviet.advance('A', '0610'))
    .expectUnit('A', { hex: '0610' });
});

test('17.4 a city gets only as many militia units as there are counters', () => {
  const { state } = raise(called('Moscow', { spare: 4 }), placings('0608 0608 0609 0609')).expectState({ turn: 4 });
  expect(state.units.soviet).toHaveLength(4);
});

test('17.4 the city that is called second gets what the first has left', () => {
  const first = raise(
    called('Moscow', { spare: 8, columns: 14, places: { Leningrad: '1202' }, units: [infantry('IX', '0702')] }),
    placings(SIX),
  );
  const second = expectRaised(first.when(axis.move('IX', '0802')));
  const { state } = raise(second, placings('1202 1202', 7)).expectState({ turn: 5 });
  expect(state.units.soviet.filter(({ home }) => home === 'Leningrad')).toHaveLength(2);
});

test.each(['Leningrad', 'Moscow'])('17.5 the militia of %s is placed outside enemy zones', (city) => {
  const besieged = called(city, { units: [infantry('IX', '0605')] });
  besieged.when(soviet.place('M1', '0606')).expectRefusal('17.5', 'zone of control');
  besieged.when(soviet.place('M1', '0607')).expectUnit('M1', { hex: '0607' });
});

test('17.5 a friendly unit does not open an enemy zone to militia', () => {
  called('Moscow', { units: [infantry('IX', '0605'), rifles('5th', '0606')] })
    .when(soviet.place('M1', '0606'))
    .expectRefusal('17.5');
});
