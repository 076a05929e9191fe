import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, american, dummy, german, russian } from './positions.js';
import { blows, defence, hold, moving, shoot, walk } from './shots.js';
import { checks } from './volleys.js';

// Clockwise from north, the neighbours of D4 are D3, E4, E5, D5, C5 and C4.
const squad = (more?, location = 'D4') => american('a', '6-6-6', location, more);
const alone = (sketch?, more?) => defence([squad(more)], sketch);
const smoke = (to, more?) => allied('smoke', { unit: 'a', to, ...more });
const WP = { wp: true };
const pass = allied('pass');
const weather = (given) => ({ scenario: { weather: given } });
const counters = (trial) => trial.state.smoke.map(({ location, drm }) => `${location}+${drm}`);
const odds = (trial, command) =>
  Object.fromEntries(
    trial.preview(command).outcomes.map(({ result, probability }) => [result.effect, Math.round(12 * probability)]),
  );
const targets = (trial) =>
  [
    ...new Set(
      trial
        .when(allied('select', { counter: 'a' }))
        .legal()
        .flatMap(({ type, to }) => (type === 'smoke' ? to : [])),
    ),
  ].sort();

describe('smoke grenades', () => {
  test('A24.1 A24.5 a dr no higher than the exponent places +2 smoke', () => {
    expect([3, 4].map((die) => counters(alone().dice(die).when(smoke('D5'))))).toEqual([['D5+2'], []]);
    expect(odds(alone(), smoke('D5'))).toEqual({ placed: 6, 'no-smoke': 4, 'move-ends': 2 });
  });

  test('A24.1 it costs 1 MF in its own Location and 2 in the next, with or without success', () => {
    const spent = (to, die) => alone().dice(die).when(smoke(to)).state.units.allied[0].march.spent;
    expect([spent('D4', 1), spent('D5', 1), spent('D5', 5)]).toEqual([1, 2, 2]);
    walk(walk(walk(alone(), 'a', 'D5'), 'a', 'D6'), 'a', 'D7')
      .when(smoke('D8'))
      .expectRefusal('A4.11');
  });

  test('A24.1 only a squad with an exponent that may still move tries, once in each Movement Phase', () => {
    const others = [
      american('a', '3-4-6', 'D4'),
      russian('a', '4-4-7', 'D4'),
      american('a', '8-1', 'D4'),
      dummy('a', 'allied', 'D4'),
    ];
    for (const unit of others) defence([unit]).when(smoke('D4')).expectRefusal('A24.1');
    alone({}, { broken: true }).when(smoke('D4')).expectRefusal('A4.1');
    alone({}, { fired: 'prep' }).when(smoke('D4')).expectRefusal('A4.1');
    alone({}, { offboard: true }).when(smoke('D4')).expectRefusal('A2.52');
    const tried = alone().dice(5).when(smoke('D4')).when(smoke('D4')).expectRefusal('A24.1', 'already');
    tried
      .passUntil({ attacker: 'axis' })
      .passUntil({ attacker: 'allied', phase: 'movement' })
      .dice(1)
      .when(smoke('D4'))
      .expectEvents({ type: 'smoke-placed' });
  });

  test('A24.1 a 6 ends the move of the squad that rolls it, and of no other', () => {
    const stack = defence([squad(), american('l', '8-1', 'D4')]);
    const fumbled = stack.dice(6).when(smoke('D4', { units: ['a', 'l'] }));
    fumbled.when(moving(fumbled, 'a', 'D5')).expectRefusal('A4.2');
    walk(fumbled, 'l', 'D5').expectUnit('l', { location: 'D5' });
    walk(alone().dice(5).when(smoke('D4')), 'a', 'D5').expectUnit('a', { location: 'D5' });
  });

  test('A24.1 A4.51 a CX squad adds 1, but only an Original 6 stops it', () => {
    const tired = alone().when(allied('double-time', { unit: 'a' }));
    expect([2, 3].map((die) => counters(tired.dice(die).when(smoke('D4'))))).toEqual([['D4+2'], []]);
    walk(tired.dice(5).when(smoke('D4')), 'a', 'D5').expectUnit('a', { location: 'D5' });
    expect(counters(alone({}, { cx: true }).dice(3).when(smoke('D4')))).toEqual(['D4+2']);
  });

  test('A24.1 it goes no further than ADJACENT, and never into a marsh', () => {
    expect(targets(alone({ terrain: { marsh: 'D5' } }))).toEqual(['C4', 'C5', 'D3', 'D4', 'E4', 'E5']);
    alone().when(smoke('D6')).expectRefusal('A24.1').when(smoke('Z99')).expectRefusal('A2.2');
  });

  test('A24.1 one level up takes a further dr of 3 or less, or it falls back; two are too many, but not going down', () => {
    const slope = alone({ levels: { D4: 2, D5: 3, D3: 4 } });
    expect([3, 4].map((die) => counters(slope.dice(1, die).when(smoke('D5'))))).toEqual([['D5+2'], ['D4+2']]);
    expect(odds(slope, smoke('D5'))).toMatchObject({ placed: 3, 'falls-back': 3 });
    slope.when(smoke('D3')).expectRefusal('A24.1', 'one level');
    expect(counters(slope.dice(1).when(smoke('E4')))).toEqual(['E4+2']);
  });

  test('A24.1 in a building it goes a storey up or down the stairs, or to the ground of an outside hex', () => {
    const tower = (location) =>
      defence([squad({}, location)], { terrain: { 'stone-building': 'D4' }, storeys: { D4: 3 } });
    expect(targets(tower('D4h2'))).toEqual(['D4', 'D4h1', 'D4h2', 'D4h3']);
    expect(counters(tower('D4').dice(1, 4).when(smoke('D4h1')))).toEqual(['D4+2']);
    const hexes = ['D4', 'D3', 'E4', 'E5', 'D5', 'C5', 'C4'];
    const block = {
      terrain: { 'stone-building': hexes },
      buildings: [hexes],
      storeys: { D4: 2 },
    };
    expect(targets(defence([squad({}, 'D4h2')], block))).toEqual(['D4h1', 'D4h2']);
  });

  test('A24.1 A4.2 squads of one stack may throw for the same MF, if all say so before any rolls', () => {
    const pair = defence([squad(), american('b', '6-6-6', 'D4')])
      .when(smoke('D4', { units: ['a', 'b'] }))
      .expectPending('allied', 'grenades');
    const both = pair
      .dice(1, 2)
      .when(smoke('D5', { unit: 'b' }))
      .expectUnit('a', { march: { spent: 2 } });
    expect(counters(both)).toEqual(['D4+2', 'D5+2']);
    pair
      .dice(5)
      .when(pass)
      .dice(1)
      .when(smoke('D5', { unit: 'b' }))
      .expectUnit('a', { march: { spent: 3 } });
  });

  test('A24.1 A24.2 the MF draw fire, through the smoke and so without FFMO', () => {
    const watched = defence([squad(), german('g', '4-6-7', 'D8')]);
    expect([1, 5].map((die) => blows(shoot(watched.dice(die).when(smoke('D4')), 'g', 'D4')))).toEqual([
      [[4, 1]],
      [[4, -2]],
    ]);
  });

  test('A24.1 A4.61 it may be part of Assault Movement, while some MF are left', () => {
    const watched = defence([squad(), german('g', '4-6-7', 'D8')]);
    const wary = watched.dice(1).when(smoke('D4', { assault: true }));
    expect(blows(shoot(walk(wary, 'a', 'D5'), 'g', 'D5'))).toEqual([[4, -1]]);
    hold(watched.dice(1).when(smoke('D5', { assault: true })))
      .when(moving(watched, 'a', 'D5'))
      .expectRefusal('A4.61');
    walk(alone(), 'a', 'D5')
      .when(smoke('D5', { assault: true }))
      .expectRefusal('A4.61');
  });

  test('A24.1 A4.63 it may come before a Dash, but not during one', () => {
    const street = alone({ roads: [['C5', 'D5', 'E5']] });
    const screened = street.dice(1).when(smoke('D4'));
    expect(screened.legal()).toContainEqual(allied('move', { path: ['D5'], dash: 'D6' }));
    walk(walk(screened, 'a', 'D5', { dash: 'D6' }), 'a', 'D6').expectUnit('a', { location: 'D6' });
    walk(street, 'a', 'D5', { dash: 'D6' }).when(smoke('D5')).expectRefusal('A4.63');
  });

  test('A24.1 A4.3 A4.33 it may be placed from Bypass, with MF left to get out, and a 6 leaves the squad there', () => {
    const round = walk(alone({ terrain: { 'wooden-building': 'D5' } }), 'a', { to: 'D5', bypass: ['C5', 'C6'] });
    expect(counters(round.dice(1).when(smoke('C6')))).toEqual(['C6+2']);
    round.when(smoke('E5')).expectRefusal('A24.1');
    round
      .dice(6)
      .when(smoke('D5'))
      .expectUnit('a', { location: 'D5', march: { done: true } });
    const late = walk(walk(defence([squad({}, 'D3')], { terrain: { 'wooden-building': 'D5' } }), 'a', 'D4'), 'a', {
      to: 'D5',
      bypass: ['C5', 'C6'],
    });
    late.when(smoke('C6')).expectRefusal('A4.32');
  });

  test('A24.1 A12.141 it costs a "?" in sight of the enemy, and out of sight keeps the exponent secret', () => {
    const trial = (terrain) =>
      defence([squad({ concealed: true }), german('g', '4-6-7', 'D8')], { terrain })
        .dice(1)
        .when(smoke('D3', { assault: true }));
    trial({ woods: 'D4' }).expectUnit('a', { concealed: undefined });
    const unseen = trial({ woods: 'D6' }).expectUnit('a', { concealed: true });
    const told = asl.redact(unseen.events, 'axis').map(({ type }) => type);
    expect([told.includes('smoke-placed'), told.includes('grenade-rolled')]).toEqual([true, false]);
  });

  test('A24.11 it does not drift, and is gone before Final Fire', () => {
    const placed = alone(weather({ wind: { force: 'mild', towards: 3 } }))
      .dice(1)
      .when(smoke('D4'))
      .when(pass);
    expect(counters(placed)).toEqual(['D4+2']);
    placed
      .when(pass)
      .expectState({ phase: 'defensive-fire', smoke: [] })
      .expectEvents({ type: 'smoke-removed', rule: 'A24.11' });
  });

  test('A24.1 a Mild Breeze rules out the three hexes upwind', () => {
    expect(targets(alone(weather({ wind: { force: 'mild', towards: 3 } })))).toEqual(['C5', 'D4', 'D5', 'E5']);
    expect(targets(alone(weather({ wind: { force: 'mild', towards: 1 } })))).toEqual(['D3', 'D4', 'E4', 'E5']);
  });

  test('A24.11 A24.6 in Heavy Winds, rain, mud or deep snow it is placed only within a building, and works there', () => {
    const house = {
      terrain: { 'stone-building': 'D4 D5 D3' },
      buildings: [['D4', 'D5']],
    };
    for (const foul of [
      { wind: { force: 'heavy', towards: 0 } },
      { rain: true },
      { ground: 'mud' },
      { ground: 'deep-snow' },
    ]) {
      alone(weather(foul)).when(smoke('D4')).expectRefusal('A24.11');
      const indoors = alone({ ...house, ...weather(foul) });
      expect(targets(indoors)).toEqual(['D4', 'D5']);
      indoors
        .dice(1)
        .when(smoke('D5'))
        .when(moving(indoors, 'a', 'D5'))
        .expectRefusal('A4.11', 'needs 3');
    }
  });
});

describe('WP grenades', () => {
  const foe = (more?) => german('g', '4-6-7', 'D5', more);
  const at = (others, sketch?) => defence([squad(), ...others], sketch);
  const STONE = { terrain: { 'stone-building': 'D5' } };

  test('A24.3 A24.5 the exponent is one less, and the Hindrance +1', () => {
    expect([2, 3].map((die) => counters(alone().dice(die).when(smoke('D5', WP))))).toEqual([['D5+1'], []]);
    expect(odds(alone(), smoke('D5', WP)).placed).toBe(4);
  });

  test('A24.3 A25.46 Americans have it, the British from 1944, and others if the scenario says so', () => {
    const has = (type, scenario) => {
      const trial = defence([{ id: 'a', side: 'allied', type, location: 'D4' }], { scenario });
      return asl.apply(trial.state, smoke('D5', WP)).left?.rule ?? true;
    };
    expect(['1943-12', '1944-01'].map((date) => has('british-4-5-7', { date }))).toEqual(['A24.3', true]);
    expect([[], ['axis'], ['allied']].map((whitePhosphorus) => has('german-5-4-8', { whitePhosphorus }))).toEqual([
      'A24.3',
      'A24.3',
      true,
    ]);
    expect(has('german-4-6-7', { whitePhosphorus: ['allied'] })).toBe('A24.3');
  });

  test('A24.31 those in its Location take a NMC, helped by TEM and leadership, and plain smoke harms nobody', () => {
    const trial = at([foe(), german('l', '9-1', 'D5')], STONE);
    expect(checks(trial.dice(1, [1, 2], [5, 5]).when(smoke('D5', WP)).expectUnit('g', { broken: undefined }))).toEqual([
      ['l', -3, 9],
      ['g', -4, 7],
    ]);
    expect(checks(trial.dice(1).when(smoke('D5')))).toEqual([]);
    expect(
      checks(
        at([foe()], { walls: ['D4-D5'] })
          .dice(1, [1, 2])
          .when(smoke('D5', WP)),
      ),
    ).toEqual([['g', -2, 7]]);
  });

  test('A24.31 a coloured 6 is a Critical Hit, which turns the TEM against the unit', () => {
    const hit = (dice) => at([foe()], STONE).dice(1, dice).when(smoke('D5', WP));
    expect(checks(hit([6, 1]).expectUnit('g', { broken: true, dm: true }))).toEqual([['g', 3, 7]]);
    expect(checks(hit([1, 6]).expectUnit('g', { broken: undefined }))).toEqual([['g', -3, 7]]);
  });

  test('A24.31 friends check too, as does a thrower whose grenade falls back, but not those who walk in later', () => {
    alone({ levels: { D5: 1 } })
      .dice(1, 4, [4, 4])
      .when(smoke('D5', WP))
      .expectUnit('a', { broken: true, march: { done: true } });
    const friendly = at([american('b', '6-6-6', 'D5', { broken: true })])
      .dice(1, [1, 2])
      .when(smoke('D5', WP));
    friendly.expectUnit('b', { dm: true });
    expect(checks(walk(friendly, 'a', 'D5'))).toEqual([]);
  });

  test('A24.31 it takes the "?" off a unit in sight, even a hidden one that passes, and removes Dummies', () => {
    at([foe({ hidden: true }), dummy('d', 'axis', 'D5')], STONE)
      .dice(1, [1, 2])
      .when(smoke('D5', WP))
      .expectUnit('g', { concealed: undefined })
      .expectUnit('d', null);
  });

  test('A24.31 A20.54 A26.222 a prisoner checks too and is reduced, which counts double if his own side threw it', () => {
    const captive = { guard: 'g', unarmed: true };
    at([foe(), american('p', '6-6-6', 'D5', captive)])
      .dice(1, [1, 2], [5, 4])
      .when(smoke('D5', WP))
      .expectUnit('p', { type: 'american-3-4-6', broken: undefined })
      .expectState({ casualties: { allied: 2 } });
    at([american('g', '6-6-6', 'D5'), german('p', '4-6-7', 'D5', captive)])
      .dice(1, [1, 2], [5, 4])
      .when(smoke('D5', WP))
      .expectState({ casualties: { axis: 1 } });
  });

  test('A24.31 A10.2 a leader whom it breaks shakes those with him', () => {
    const trial = at([foe(), german('l', '8-0', 'D5')])
      .dice(1, [5, 4], [1, 2], [4, 4])
      .when(smoke('D5', WP));
    trial.expectEvents({ type: 'task-check', rule: 'A10.2', unit: 'g' }).expectUnit('g', { pinned: true });
  });
});
