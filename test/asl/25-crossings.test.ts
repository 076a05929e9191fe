// National traits in the rules of other sections: Heat of Battle, WP, flamethrowers, Hand-to-Hand CC and promotions.
import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { BROKEN, ours, rally, rph, theirs } from './25-positions.js';
import { allied, at, axis, weapon } from './positions.js';
import { dr, eventsOf, fire, suffering } from './volleys.js';

const TWO = [1, 1];

describe('Heat of Battle', () => {
  const heated = (type, total, sketch?) => suffering('NMC', [theirs('x', type)], [TWO, dr(total)], sketch);
  const resultsOf = (trial) => eventsOf(trial, 'heat-of-battle')[0].results;

  test.each([
    ['A25.2', 'russian-4-2-6', 4, { type: 'russian-5-2-7' }],
    ['A25.2', 'russian-2-2-7', 5, { type: 'russian-3-2-8' }],
    ['A25.62', 'italian-3-3-6', 3, { type: 'italian-3-4-6' }],
    ['A25.66', 'eritrean-2-3-7', 4, { type: 'eritrean-3-4-7' }],
    ['A25.66', 'eritrean-3-4-7', 4, { type: 'eritrean-3-4-7', fanatic: true }],
    ['A25.72', 'finnish-9-1', 9, { type: 'finnish-10-0' }],
    ['A25.72', 'finnish-6-4-8', 8, { type: 'finnish-6-4-8', fanatic: true }],
    ['A25.84', 'romanian-5-3-7', 4, { type: 'romanian-5-3-7', fanatic: true }],
    ['A25.84', 'romanian-3-3-6', 3, { type: 'romanian-3-4-7' }],
    ['A25.932', 'ethiopian-2-2-6', 4, { type: 'ethiopian-3-3-7' }],
  ])('%s a %s that rolls %i is hardened to %j', (_, type, total, after) => {
    heated(type, total).when(allied('harden')).expectUnit('x', after);
  });

  test('A25.211 in 1940 a Conscript is hardened to a 4-4-7', () => {
    heated('russian-4-2-6', 4, { scenario: { date: '1940-02' } })
      .when(allied('harden'))
      .expectUnit('x', { type: 'russian-4-4-7' });
  });

  test('A25.82 an Axis Minor that is not elite surrenders on a Final DR of 10', () => {
    expect([6, 7].map((total) => resultsOf(heated('romanian-3-4-7', total)))).toEqual([['berserk'], ['surrender']]);
    expect(resultsOf(heated('romanian-4-4-7', 8))).toEqual(['berserk']);
  });

  test('A25.82 against Hungarians it goes berserk on 10 and 11, even with quarter given', () => {
    const units = [ours('a', 'hungarian-3-4-7'), theirs('x', 'romanian-3-4-7')];
    const after = (total) => at({ units, noQuarter: [] }).dice(dr(5), TWO, dr(total)).when(fire('a', 'D5'));
    expect([7, 8, 9].map((total) => resultsOf(after(total)))).toEqual([['berserk'], ['berserk'], ['surrender']]);
  });
});

test('A25.34 A25.46 A25.53 American squads have WP, and British and Free French ones from 1944', () => {
  const hasWp = (type, date) => {
    const { state } = at({ phase: 'movement', units: [ours('a', type)], scenario: { date } });
    return asl.apply(state, axis('smoke', { unit: 'a', to: 'D3', wp: true })).left === undefined;
  };
  const types = ['american-6-6-6', 'british-4-5-7', 'anzac-4-5-7', 'gurkha-4-5-8', 'free-french-4-5-8', 'vichy-4-5-8'];
  expect(types.filter((type) => hasWp(type, '1943-12'))).toEqual(['american-6-6-6']);
  expect(types.filter((type) => !hasWp(type, '1944-01'))).toEqual(['vichy-4-5-8']);
});

test('A25.74 first-line Finns use a FT as the elite do', () => {
  const keepsIt = (nation, type) => {
    const units = [
      ours('a', `${nation}-${type}`, { weapons: [weapon('ft', `${nation}-ft`)] }),
      theirs('x', 'dummy', { location: 'D3' }),
    ];
    return at({ units }).dice(dr(9)).when(fire('ft', 'D3')).state.units.axis[0].weapons.length === 1;
  };
  expect([keepsIt('finnish', '6-4-8'), keepsIt('german', '4-6-8')]).toEqual([true, true]);
  expect([keepsIt('finnish', '5-3-8'), keepsIt('german', '4-6-7')]).toEqual([false, false]);
});

test('A25.43 Gurkhas, and no other British, may fight Hand-to-Hand', () => {
  const kindFor = (type) =>
    at({ phase: 'close-combat', units: [ours('a', type), theirs('x', 'german-4-6-7', { location: 'D2' })] })
      .legal()
      .some((command) => command.type === 'hand-to-hand');
  expect(['gurkha-4-5-8', 'anzac-4-5-8', 'british-4-5-8'].map(kindFor)).toEqual([true, false, false]);
});

describe('Field Promotions', () => {
  const selfRallying = (type, ...dice) =>
    rph([ours('s', type, BROKEN)])
      .dice(TWO, ...dice)
      .when(rally('s'))
      .state.units.axis.map((each) => each.type);

  test('A25.71 Finns create no leaders', () => {
    expect(selfRallying('finnish-6-4-8')).toEqual(['finnish-6-4-8']);
  });

  test('A25.938 an Ethiopian leader is one pip harder to come by than another Allied Minor one', () => {
    expect(selfRallying('polish-4-5-7', 4)).toEqual(['polish-4-5-7', 'polish-6+1']);
    expect(selfRallying('ethiopian-3-3-7', 4)).toEqual(['ethiopian-3-3-7']);
  });
});

test('A25.933 Ethiopians make Human Waves, and other Allied Minors do not', () => {
  const waveOf = (nation, squad) => {
    const squads = ['C2', 'D2', 'E2'].flatMap((location) =>
      [1, 2].map((i) => ours(`${location}-${i}`, `${nation}-${squad}`, { location })),
    );
    const chain = [...squads, ours('l', `${nation}-8-0`)];
    return at({ phase: 'movement', units: [...chain, theirs('x', 'italian-3-4-6', { location: 'D8' })] }).when(
      axis('wave', { units: chain.map(({ id }) => id), target: 'D8', clock: 6 }),
    );
  };
  waveOf('ethiopian', '3-3-7').expectEvents({ rule: 'A25.23' });
  waveOf('polish', '4-5-7').expectRefusal('A25.23', 'makes no Human Waves');
});
