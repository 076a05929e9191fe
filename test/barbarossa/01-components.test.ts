import { armour, barbarossa, infantry, rifles, strength, tanks } from 'hexcounter/barbarossa';
import { given, givenScenario } from 'hexcounter/testing';
import { expect, test } from 'vitest';
import { axis, soviet } from './commands.js';

const { campaign } = barbarossa.scenarios;

const onMap = ({ state }) => [...state.units.axis, ...state.units.soviet];
const showing = (trial, id) => strength(onMap(trial).find((unit) => unit.id === id));

/** IX Corps attacks the unit in 0404, with this result. */
const hit = (defender, result) =>
  given(barbarossa, { phase: 'axis-combat', result, units: [infantry('IX', '0304'), defender] })
    .dice(1)
    .when(axis.attack('IX', '0404'), axis.endPhase);

test('1.2.1 a two-step unit shows its greater strength until it loses a step, and then its lesser', () => {
  const corps = rifles('5th', '0404', { strengths: [5, 2] });
  expect(showing(hit(corps, '0/0'), '5th')).toBe(5);
  expect(showing(hit(corps, '0/1'), '5th')).toBe(2);
});

test('1.2.1 a reduced unit fights with its lesser strength', () => {
  hit(rifles('5th', '0404', { strengths: [5, 2], steps: 1 }), '0/0').expectEvents({
    type: 'combat-resolved',
    defence: 2,
  });
});

test('1.2.2 the campaign opens with every unit at full strength', () => {
  const units = onMap(givenScenario(barbarossa, campaign)).filter(({ kind }) => kind !== 'leader');
  expect(units.length).toBeGreaterThan(100);
  expect(units.filter((unit) => strength(unit) !== Math.max(...unit.strengths))).toEqual([]);
});

test('1.2.2 a reinforcement comes on at full strength', () => {
  const arrived = given(barbarossa, {
    phase: 'axis-reinforcement',
    places: { Warsaw: '0105' },
    units: [armour('XL', { arrives: 3, strengths: [12, 9, 6, 3] }), infantry('L', { arrives: 3 })],
  })
    .when(axis.place('XL', '0105'))
    .expectUnit('XL', { steps: 4 });
  expect(showing(arrived, 'XL')).toBe(12);
});

test('1.2.3 a full-strength unit survives one loss, and not two', () => {
  hit(rifles('5th', '0404'), '0/1').expectUnit('5th', { steps: 1 });
  hit(rifles('5th', '0404'), '0/2')
    .expectUnit('5th', null)
    .expectState({ eliminated: ['5th'] });
});

test('1.2.3 one loss removes a unit that is already reduced', () => {
  hit(rifles('5th', '0404', { steps: 1 }), '0/1').expectUnit('5th', null);
});

test('1.2.3 a panzer corps weakens with each of three losses, and the fourth removes it', () => {
  const after = (result) =>
    given(barbarossa, {
      phase: 'axis-combat',
      result,
      units: [armour('XL', '0304', { strengths: [12, 9, 6, 3] }), rifles('5th', '0404')],
    })
      .dice(1)
      .when(axis.attack('XL', '0404'), axis.endPhase);
  expect(['1/0', '2/0', '3/0'].map((result) => showing(after(result), 'XL'))).toEqual([9, 6, 3]);
  after('4/0').expectUnit('XL', null);
});

test("1.2.3 the campaign's four-step units are its German armour, and no others", () => {
  const { units } = campaign.counters;
  const panzers = units.filter(({ nation, kind }) => nation === 'german' && kind === 'armour');
  expect(new Set(panzers.map(({ strengths }) => strengths.length))).toEqual(new Set([4]));
  expect(units.filter(({ strengths }) => strengths.length > 2)).toEqual(panzers);
});

test.each([
  ['rifle', rifles],
  ['tank', tanks],
])('1.2.4 the first loss removes a starred %s corps', (_, corps) => {
  hit(corps('5th', '0404', { strengths: [4] }), '0/1').expectUnit('5th', null);
  hit(corps('5th', '0404', { strengths: [4, 2] }), '0/1').expectUnit('5th', { steps: 1 });
});

test.each(['rifles', 'tank'])(
  "1.2.1 1.2.4 some of the campaign's %s are starred, and the rest have two steps",
  (kind) => {
    const corps = campaign.counters.units.filter((unit) => unit.kind === kind);
    expect(new Set(corps.map(({ strengths }) => strengths.length))).toEqual(new Set([1, 2]));
  },
);

test('1.2.1 every two-step counter of the campaign is stronger on its front', () => {
  const twoSteps = campaign.counters.units.filter(({ strengths }) => strengths.length === 2);
  expect(twoSteps.filter(({ strengths: [full, reduced] }) => full <= reduced)).toEqual([]);
});

test('1.3.2 a unit can be placed only in a hex of the map', () => {
  const arriving = given(barbarossa, {
    phase: 'soviet-reinforcement',
    units: [rifles('5th', { arrives: 3 }), rifles('6th', { arrives: 3 })],
  });
  arriving.when(soviet.place('5th', '1011')).expectRefusal('1.3.2', '1011');
  arriving.when(soviet.place('5th', '1010')).expectUnit('5th', { hex: '1010' });
});

test('1.3.2 a scenario cannot start a unit outside the hexes of its map', () => {
  const startAt = (hex) => barbarossa.setup(barbarossa.sketch({ units: [infantry('IX', hex)] }).right, { seed: 'x' });
  expect(startAt('0311').left).toMatchObject([{ path: 'counters.units[0].hex' }]);
  expect(startAt('0310').right.units.axis).toMatchObject([{ hex: '0310' }]);
});

test('1.3.4 an Axis unit may move to the edge of the map, and not over it', () => {
  given(barbarossa, { units: [infantry('IX', '0309')] })
    .when(axis.move('IX', '0310'))
    .when(axis.move('IX', '0311'))
    .expectRefusal('1.3.4');
});

test('1.3.4 a Soviet unit may not leave by its own edge', () => {
  given(barbarossa, { phase: 'soviet-movement', units: [rifles('5th', '0905')] })
    .when(soviet.move('5th', '1005'))
    .when(soviet.move('5th', '1105'))
    .expectRefusal('1.3.4');
});

test('1.3.4 a unit whose only retreat is off the map is eliminated', () => {
  const beaten = (columns) =>
    given(barbarossa, {
      phase: 'axis-combat',
      columns,
      result: '0/0R',
      units: [infantry('IX', '0905'), infantry('X', '0906'), rifles('5th', '1005')],
    })
      .dice(1)
      .when(axis.attack('IX X', '1005'), axis.endPhase);
  beaten(12).when(soviet.retreat('5th', '1105 1205')).expectUnit('5th', { hex: '1205' });
  beaten(10)
    .when(soviet.retreat('5th', '1105 1205'))
    .expectRefusal('1.3.4')
    .when(soviet.retreat('5th', ''))
    .expectUnit('5th', null)
    .expectState({ eliminated: ['5th'] });
});
