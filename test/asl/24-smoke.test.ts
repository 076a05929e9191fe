import { asl, sight } from 'hexcounter/asl';
import { givenScenario } from 'hexcounter/testing';
import { describe, expect, test } from 'vitest';
import { costs, move, moving } from './04-moves.js';
import { at, german, russian } from './positions.js';
import { blows, shoot } from './shots.js';

const smoke = (location, drm = 3, more?) => ({ location, drm, ...more });
const wp = (location, drm = 2, more?) => smoke(location, drm, { wp: true, ...more });
const counters = (trial) => trial.state.smoke.map(({ location, drm }) => `${location}+${drm}`).sort();
const FREE = { freeSight: true };

/** The Hindrance along a line, or null if there is no LOS. */
function hindrance(sketch, from, to) {
  const { blocked, hindrances } = sight(at(sketch, FREE).state, from, to).right;
  return blocked ? null : hindrances.reduce((total, { drm }) => total + drm, 0);
}

describe('Hindrance', () => {
  test('A24.2 A.16 smoke and WP add up along a line, to +3 at most in one Location', () => {
    expect(hindrance({ smoke: [smoke('D3'), wp('D5', 1)] }, 'D1', 'D7')).toBe(4);
    expect(hindrance({ smoke: [smoke('D3', 2), wp('D3')] }, 'D1', 'D7')).toBe(3);
    expect(hindrance({ smoke: [smoke('D3', 2)], terrain: { brush: 'D3' } }, 'D1', 'D7')).toBe(3);
  });

  test('A24.2 it counts along a hexside, and once for two hexes at one range', () => {
    expect(hindrance({ smoke: [smoke('E4')] }, 'D4', 'F4')).toBe(3);
    expect(hindrance({ smoke: [smoke('E4'), smoke('E5', 2)] }, 'D4', 'F4')).toBe(3);
  });

  test('A24.8 a line out of SMOKE or within it has 1 more, even beyond +3', () => {
    const thick = { smoke: [smoke('D4'), wp('D4')] };
    expect(
      [
        ['D4', 'D6'],
        ['D4', 'D4'],
        ['D6', 'D4'],
      ].map(([from, to]) => hindrance(thick, from, to)),
    ).toEqual([4, 4, 3]);
  });

  test('A24.8-1 fire out of Dispersed Smoke at a stone building has +3 and +3', () => {
    const units = [german('a', '4-6-7', 'D2'), russian('r', '4-4-7', 'D5')];
    expect(
      blows(shoot(at({ units, smoke: [smoke('D2', 2)], terrain: { 'stone-building': 'D5' } }), 'a', 'D5')),
    ).toEqual([[4, 6]]);
  });

  test('A24.8-2 the unit in the smoke cannot see the one that sees it and fires at +8', () => {
    const sketch = { smoke: [smoke('D5', 2), smoke('D4')], terrain: { 'stone-building': 'D5' } };
    expect([hindrance(sketch, 'D5', 'D3'), hindrance(sketch, 'D3', 'D5')]).toEqual([null, 5]);
    const units = [german('a', '4-6-7', 'D3'), russian('r', '4-4-7', 'D5')];
    expect(blows(shoot(at({ ...sketch, units }), 'a', 'D5'))).toEqual([[4, 8]]);
  });

  const towers = { terrain: { 'stone-building': 'D2 D8' }, storeys: { D2: 2, D8: 2 } };

  test('A24.4 smoke is two levels high and WP four', () => {
    const lines = (counter) =>
      ['h1', 'h2'].map((storey) => hindrance({ ...towers, smoke: [counter] }, `D2${storey}`, `D8${storey}`));
    expect([lines(smoke('D5')), lines(wp('D5'))]).toEqual([
      [3, 0],
      [2, 2],
    ]);
    const hills = (level) => ({ levels: { D2: level, D8: level }, smoke: [wp('D5')] });
    expect([3, 4].map((level) => hindrance(hills(level), 'D2', 'D8'))).toEqual([2, 0]);
  });

  test('A24.4 A24.8 a unit above the smoke of its own hex fires over it, or down through it without the +1', () => {
    const sketch = { ...towers, smoke: [smoke('D2')] };
    expect(
      [
        ['D2h2', 'D8h2'],
        ['D2h2', 'D4'],
        ['D4', 'D2h2'],
        ['D2h1', 'D4'],
      ].map(([from, to]) => hindrance(sketch, from, to)),
    ).toEqual([0, 3, 3, 4]);
  });

  test('A24.4 it rises from its Location, and does not sink', () => {
    const sketch = { ...towers, smoke: [smoke('D2h1')] };
    expect(['D2', 'D2h1', 'D2h2'].map((to) => hindrance(sketch, 'D5', to))).toEqual([0, 3, 3]);
  });

  test('A24.4 from higher than its top, it hinders only the two blind hexes behind it', () => {
    const from = (level) =>
      ['D6', 'D7', 'D8'].map((to) => hindrance({ levels: { D1: level }, smoke: [smoke('D5')] }, 'D1', to));
    expect([from(2), from(3)]).toEqual([
      [3, 3, 3],
      [3, 3, 0],
    ]);
    expect(hindrance({ levels: { D1: 3 }, smoke: [smoke('D5'), smoke('D6')] }, 'D1', 'D7')).toBeNull();
  });

  test('A24.7 Dispersed SMOKE costs 1 MF too, before the doubling uphill, but not above its top', () => {
    const cost = (from, to, sketch) => costs(moving([german('a', '4-6-7', from)], sketch), move('a', to))[0];
    expect(cost('D1', 'D2', { smoke: [wp('D2', 1), smoke('D2')] })).toBe(2);
    expect(cost('D1', 'D2', { smoke: [smoke('D2')], levels: { D2: 1 } })).toBe(4);
    expect([
      cost('D2', 'D2h1', { ...towers, smoke: [smoke('D2')] }),
      cost('D2h1', 'D2h2', { ...towers, smoke: [smoke('D2')] }),
    ]).toEqual([2, 1]);
  });
});

describe('time and weather', () => {
  const BREEZE = { force: 'mild', towards: 3 };
  const own = { side: 'axis' };
  const opening = (clouds, weather?, more?) =>
    at({ phase: 'rally', smoke: clouds, scenario: weather ? { weather } : {}, ...more });
  const until = (trial, turn, attacker, phase) => trial.passUntil({ turn, attacker, phase });

  test('A24.4 A24.5 it disperses in one Prep Fire Phase of its side, to +2 or for WP +1, and is gone in the next', () => {
    const first = until(
      opening([smoke('D2', 3, own), wp('F2', 2, own), smoke('H2', 3, { side: 'allied' })]),
      1,
      'axis',
      'prep-fire',
    );
    expect(counters(first.expectEvents({ type: 'smoke-dispersed', rule: 'A24.4', location: 'D2' }))).toEqual([
      'D2+2',
      'F2+1',
      'H2+3',
    ]);
    expect(counters(until(first, 2, 'axis', 'rally'))).toEqual(['D2+2', 'F2+1', 'H2+2']);
    expect(counters(until(first, 2, 'axis', 'prep-fire'))).toEqual(['H2+2']);
  });

  test('A24.61 in a Mild Breeze the first Rally Phase lays as many Dispersed counters downwind as the source has DRM', () => {
    expect(counters(opening([smoke('D2'), wp('F2')], { wind: BREEZE }))).toEqual([
      'D2+3',
      'D3+2',
      'D4+2',
      'D5+2',
      'F2+2',
      'F3+1',
      'F4+1',
    ]);
    expect(counters(opening([smoke('D2')]))).toEqual(['D2+3']);
    expect(counters(opening([smoke('D9')], { wind: BREEZE }))).toEqual(['D10+2', 'D9+3']);
  });

  test('A24.61 the SMOKE of grenades does not drift', () => {
    const clouds = [smoke('D2', 2, { grenade: true }), wp('F2', 1, { grenade: true }), smoke('H2', 2)];
    const drifted = opening(clouds, { wind: BREEZE }).state.smoke.filter(({ source }) => source);
    expect(new Set(drifted.map(({ source }) => source))).toEqual(new Set(['H2']));
  });

  test('A24.61 later SMOKE waits for the Advancing Fire Phase, and harms nobody as it drifts', () => {
    const later = opening([wp('D2')], { wind: BREEZE }, { turn: 2, units: [german('a', '4-6-7', 'D3')] });
    expect(counters(until(later, 2, 'axis', 'defensive-fire'))).toEqual(['D2+2']);
    expect(counters(until(later, 2, 'axis', 'advancing-fire').expectNoEvent({ type: 'morale-check' }))).toEqual([
      'D2+2',
      'D3+1',
      'D4+1',
    ]);
  });

  test('A24.61 the furthest counter goes as the source disperses, and the rest with the source', () => {
    const thinner = until(opening([smoke('D2', 3, own)], { wind: BREEZE }), 1, 'axis', 'prep-fire');
    expect(counters(thinner.expectEvents({ type: 'smoke-removed', location: 'D5' }))).toEqual(['D2+2', 'D3+2', 'D4+2']);
    expect(counters(until(thinner, 2, 'axis', 'prep-fire'))).toEqual([]);
  });

  test('A24.61 it drifts neither from nor into an Interior Building Hex', () => {
    const hexes = ['D4', 'D3', 'E4', 'E5', 'D5', 'C5', 'C4'];
    const block = { terrain: { 'stone-building': hexes }, buildings: [hexes] };
    expect(counters(opening([smoke('D4')], { wind: BREEZE }, block))).toEqual(['D4+3']);
    expect(counters(opening([smoke('D2')], { wind: BREEZE }, block))).toEqual(['D2+3', 'D3+2', 'D5+2']);
  });

  test('A24.61 what drifts off a hill hinders nothing below its source', () => {
    const across = (level) =>
      hindrance(
        {
          phase: 'rally',
          smoke: [smoke('E2')],
          levels: { E2: 1, C4: level, G4: level },
          scenario: { weather: { wind: BREEZE } },
        },
        'C4',
        'G4',
      );
    expect([0, 1, 2].map(across)).toEqual([0, 2, 0]);
  });

  test('A24.62 Gusts thin it at the start of the Rally Phase, and again at that of the Advancing Fire Phase', () => {
    const gusty = until(
      opening([smoke('D2'), smoke('F2', 2)], { wind: BREEZE, gusts: [{ turn: 1, side: 'allied' }] }),
      1,
      'allied',
      'rally',
    );
    expect(counters(gusty.expectEvents({ type: 'smoke-dispersed', rule: 'A24.62' }))).toEqual(['D2+2']);
    expect(counters(until(gusty, 1, 'allied', 'advancing-fire'))).toEqual([]);
  });

  test('A24.6 rain and Heavy Winds remove it, and mud, deep snow and fog leave it without effect', () => {
    for (const weather of [{ rain: true }, { wind: { force: 'heavy', towards: 0 } }])
      expect(counters(opening([smoke('D4')], weather))).toEqual([]);
    const through = (weather, level = 0) =>
      hindrance(
        { smoke: [smoke('D4')], levels: { D3: level, D4: level, D5: level }, scenario: { weather } },
        'D3',
        'D5',
      );
    expect([{ ground: 'mud' }, { ground: 'deep-snow' }, { fog: 0 }, {}].map((each) => through(each))).toEqual([
      0, 0, 0, 3,
    ]);
    expect(through({ fog: 0 }, 1)).toBe(3);
  });

  test('A24.5 a scenario with WP above +2, or Gusts after its end, is refused', () => {
    const scenario = asl.sketch({
      smoke: [wp('D4', 3)],
      scenario: { weather: { gusts: [{ turn: 9, side: 'axis' }] } },
    });
    const problems = scenario.left ?? asl.setup(scenario.right, { seed: 's' }).left;
    expect(problems.map(({ path }) => path).join()).toMatch(/start\.smoke\[0\]\.drm.*weather\.gusts\[0\]\.turn/);
  });
});

test('A24.61 the screen of the bundled scenario drifts across the road, and has thinned when the Americans move', () => {
  let trial = givenScenario(asl, asl.scenarios['while-the-screen-lasts']);
  while (trial.state.phase === 'set-up') trial = trial.when(trial.decision.decline ?? trial.legal()[0]);
  expect(counters(trial)).toEqual(['2N3+3', '2N4+2', '2N5+2', '2N6+2', '2O6+2', '2O7+1', '2O8+1']);
  expect(counters(trial.passUntil({ phase: 'movement' }))).toEqual(['2N3+2', '2N4+2', '2N5+2', '2O6+1', '2O7+1']);
});
