import { aircraft, army, brigade, corps, division, type Sketch } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { activating, pass, position } from '../support.js';

const points = (pact, nato) => ({ pact: { victoryPoints: pact }, nato: { victoryPoints: nato } });
const unarmed = { us: { nuclear: 0 }, uk: { nuclear: 0 }, france: { nuclear: 0 }, ussr: { nuclear: 0 } };
const politics = (sketch: Sketch) => position({ phase: 'politics', support: unarmed, ...sketch });
const reassure = (side, paid) => ({ type: 'reassure', side, points: paid }) as const;
const persuade = (paid) => ({ type: 'persuade', side: 'nato', points: paid }) as const;
const relieve = (side, command) => ({ type: 'relieve', side, command }) as const;

/** The highest roll on which the nation that is wavering would leave. */
const leavesOn = (trial, command = pass(trial.decision.side)) =>
  Math.round(6 * (trial.preview(command).outcomes.find(({ result }) => result.effect === 'leaves')?.probability ?? 0));

test.each([points(5, 0), points(0, 8)])('17.0 nobody wavers at %j', (tracks) => {
  politics({ tracks }).expectPending('nato', 'french-entry');
});

test.each([
  ['poland', points(0, 9), [], 4],
  ['poland', points(0, 14), [], 4],
  ['poland', points(0, 15), [], 5],
  ['czechoslovakia', points(0, 9), ['poland'], 5],
  ['denmark', points(6, 0), [], 3],
  ['denmark', points(10, 0), [], 3],
  ['denmark', points(11, 0), [], 5],
  ['denmark', points(15, 0), [], 5],
  ['netherlands', points(11, 0), ['denmark'], 4],
  ['netherlands', points(16, 0), ['denmark'], 5],
  ['belgium', points(11, 0), ['denmark', 'netherlands'], 4],
])('17.0 %s, at %j and with %j gone, leaves on %i or less', (nation, tracks, withdrawn, most) => {
  const side = tracks.nato.victoryPoints > 0 ? 'pact' : 'nato';
  const start = politics({ tracks, withdrawn });
  expect(leavesOn(start)).toBe(most);
  expect(start.dice(most).when(pass(side)).state.withdrawn).toContain(nation);
  expect(start.dice(most + 1).when(pass(side)).state.withdrawn).not.toContain(nation);
});

test('17.0 Czechoslovakia rolls after Poland, the Netherlands after Denmark, and Belgium last', () => {
  const east = politics({ tracks: points(0, 9) })
    .dice(6)
    .when(pass('pact'));
  expect(leavesOn(east.expectEvents({ type: 'nation-wavers', nation: 'czechoslovakia' }))).toBe(4);
  const dutch = politics({ tracks: points(11, 0) })
    .dice(6)
    .when(pass('nato'));
  expect(leavesOn(dutch.expectEvents({ type: 'nation-wavers', nation: 'netherlands' }))).toBe(3);
  const belgian = dutch.dice(6).when(pass('nato'));
  expect(leavesOn(belgian.expectEvents({ type: 'nation-wavers', nation: 'belgium' }))).toBe(2);
});

test('17.0 in the top band Denmark leaves without a roll, and Belgium and the Netherlands follow each other', () => {
  politics({ tracks: points(16, 0) }).expectState({ withdrawn: ['denmark'] });
  expect(leavesOn(politics({ tracks: points(16, 0), withdrawn: ['belgium'] }))).toBe(6);
  expect(leavesOn(politics({ tracks: points(16, 0), withdrawn: ['netherlands'] }))).toBe(6);
});

test.each([
  ['pact', points(8, 9), 4, points(4, 9)],
  ['pact', points(5, 15), 5, points(0, 15)],
  ['nato', points(6, 5), 3, points(6, 2)],
])('17.0 %s at %j may spend up to %i victory points, each adding 1', (side, tracks, most, after) => {
  const start = politics({ tracks });
  expect(leavesOn(start, reassure(side, 1))).toBe(leavesOn(start) - 1);
  expect(start.legal().filter(({ type }) => type === 'reassure')).toHaveLength(most);
  start.when(reassure(side, most + 1)).expectRefusal('17.0');
  start.dice(1).when(reassure(side, most)).expectState({ tracks: after, withdrawn: [] });
});

test('8.2.1 17.0 points that a side cannot pay go to its enemy, and the roll uses the totals as they then stand', () => {
  politics({ tracks: points(10, 1) })
    .dice(2)
    .when(reassure('nato', 3))
    .expectState({ tracks: points(12, 0), withdrawn: ['denmark'] });
});

test('17.0 a nation that the Warsaw Pact has entered adds 1 to its roll', () => {
  const start = position({ regions: { denmark: '0705' }, units: [division('D', '0805'), army('A', '0905')] });
  activating(start, 'pact', 'A', 'D')
    .when({ type: 'move', side: 'pact', unit: 'D', path: ['0705'] })
    .expectState({ invaded: ['denmark'] });
  expect(leavesOn(politics({ tracks: points(6, 0), invaded: ['denmark'] }))).toBe(2);
});

test('17.0 a nation that leaves takes its units, HQs and aircraft with it', () => {
  const danish = { nation: 'denmark' } as const;
  politics({
    tracks: points(6, 0),
    units: [
      brigade('J', '0303', danish),
      brigade('K', { ...danish, box: 'replacements' }),
      corps('H', '0203', danish),
      brigade('B', '0305'),
    ],
    aircraft: [aircraft('Esk', 'denmark', 'F16'), aircraft('TFW', 'us', 'F16')],
  })
    .dice(3)
    .when(pass('nato'))
    .expectState({
      units: { nato: [{ id: 'B' }] },
      hqs: { nato: [] },
      boxes: { replacements: [], removed: ['H', 'J', 'K'] },
      aircraft: { nato: [{ box: 'removed' }, { box: 'available' }] },
    });
});

const commanders = {
  centag: { posture: 'defensive' },
  northag: { posture: 'defensive' },
  gsfg: { posture: 'aggressive' },
} as const;

test.each([
  ['nato', 'centag', points(6, 0), points(5, 0)],
  ['nato', 'northag', points(11, 0), points(10, 0)],
  ['pact', 'gsfg', points(0, 9), points(0, 8)],
])('17.0 14.4 %s relieves the commander of %s for nothing at %j', (side, command, tracks, short) => {
  expect(politics({ commanders, tracks: short }).legal(side)).not.toContainEqual(relieve(side, command));
  politics({ commanders, tracks })
    .dice(2)
    .when(relieve(side, command), { type: 'appoint', side, posture: 'defensive' })
    .expectState({ tracks, commanders: { [command]: { posture: 'defensive', replaced: true } } });
});

test('14.4 on a roll of 1 the successor has the other posture', () => {
  politics({ commanders, tracks: points(6, 0) })
    .dice(1)
    .when(relieve('nato', 'centag'))
    .expectState({ commanders: { centag: { posture: 'aggressive' } } });
});

test('14.4 in the reinforcement phase a side pays its enemy 5 points and picks the posture, once for each command', () => {
  position({
    phase: 'reinforcement',
    commanders: { centag: commanders.centag, northag: commanders.northag },
    tracks: points(1, 7),
  })
    .when(relieve('nato', 'gsfg'))
    .expectRefusal('14.4')
    .when(relieve('nato', 'centag'), { type: 'appoint', side: 'nato', posture: 'aggressive' })
    .expectState({
      tracks: points(6, 2),
      commanders: { centag: { posture: 'aggressive' }, northag: { posture: 'defensive' } },
    })
    .when(relieve('nato', 'centag'))
    .expectRefusal('14.4', 'no second successor');
});

test.each([
  [3, points(0, 0), 0, 4],
  [3, points(2, 0), 0, 2],
  [3, points(0, 2), 0, 6],
  [3, points(5, 5), 5, 9],
])('19.1 on turn %i at %j, with %i points given, France enters on %i or less', (turn, tracks, paid, most) => {
  const start = politics({ turn, tracks, commanders: { centag: commanders.centag } });
  expect(start.preview(persuade(paid)).outcomes[0]).toEqual({ result: { effect: 'enters' }, probability: most / 10 });
  const rolled = (die) => start.dice(die, 1).when(persuade(paid));
  rolled(most).expectState({
    franceEntered: turn,
    tracks: points(tracks.pact.victoryPoints + paid, tracks.nato.victoryPoints - paid),
  });
  rolled(most + 1).expectState({ franceEntered: null });
});

const french = { nation: 'france' } as const;
const advancing = (sketch: Sketch) =>
  activating(
    position({ ...sketch, units: [division('D', '0805'), army('A', '0905'), ...(sketch.units ?? [])] }),
    'pact',
    'A',
    'D',
  ).when({
    type: 'move',
    side: 'pact',
    unit: 'D',
    path: ['0705'],
  });

test.each([
  ['a French zone of control', { units: [brigade('F', '0605', french)] }, 2],
  ['France', { regions: { france: '0705' } }, 2],
  ["another nation's zone of control", { units: [brigade('B', '0605')] }, null],
  [
    'the zone of the French garrison of Berlin',
    { units: [brigade('F', '0605', french)], regions: { berlin: '0605' } },
    null,
  ],
])('19.1 when the Warsaw Pact enters %s, France enters the war or not as the book says', (_, sketch, franceEntered) => {
  advancing(sketch).expectState({ franceEntered });
});

test('19.0 France takes no part in a scenario that leaves it out', () => {
  advancing({ regions: { france: '0705' }, victory: { france: false } }).expectState({ franceEntered: null });
});

test('19.1 NATO may give no more than 5 points for France', () => {
  politics({ tracks: points(0, 8) })
    .when(persuade(6))
    .expectRefusal('19.1', 'At most 5');
});

test.each([{ units: [division('D', '0705')] }, { captured: ['0705'] }])(
  '17.0 a country in which the Warsaw Pact holds a hex as the scenario opens has been entered: %#',
  (held) => {
    expect(leavesOn(politics({ regions: { denmark: '0705' }, tracks: points(6, 0), ...held }))).toBe(2);
  },
);

test('10.2.2 an airfield hex that was taken before the scenario opens costs nothing more', () => {
  const field = { sites: { airfields: [{ hex: '0705', worth: 1 }] }, airfields: { 'west-germany': { intact: 3 } } };
  advancing(field).expectState({ airfields: { 'west-germany': { intact: 2 } } });
  for (const held of [{ units: [division('E', '0705')] }, { captured: ['0705'] }])
    advancing({ ...field, ...held }).expectState({ airfields: { 'west-germany': { intact: 3 } } });
});

test("17.0 the decision names the wavering nation's forces", () => {
  const units = [brigade('J', '0303', { nation: 'denmark' }), brigade('B', '0305')];
  expect(politics({ tracks: points(6, 0), units }).decision).toMatchObject({ kind: 'loyalty', units: ['J'] });
});

test('14.4 17.0 the preview of a relief gives its price, or the odds of the successor', () => {
  const paid = position({ phase: 'reinforcement', commanders: { centag: commanders.centag } });
  expect(paid.preview(relieve('nato', 'centag')).totals).toEqual({ cost: 5 });
  expect(politics({ commanders, tracks: points(6, 0) }).preview(relieve('nato', 'centag'))).toMatchObject({
    totals: { cost: 0 },
    outcomes: [
      { result: { effect: 'opposite-posture' }, probability: 1 / 6 },
      { result: { effect: 'chosen-posture' } },
    ],
  });
});
