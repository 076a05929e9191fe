import { asl, calculateFire } from 'hexcounter/asl';
import { odds } from 'hexcounter/tools';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';
import { at, axis, german, russian } from './positions.js';

const in36ths = (fates) =>
  Object.fromEntries(
    Object.entries(fates).flatMap(([fate, chance]) => (chance ? [[fate, Math.round(36 * chance)]] : [])),
  );
const given = (result, more?) =>
  in36ths(
    right(calculateFire({ firepower: 8, morale: 7, ...more })).results.find((each) => each.result === result).fates,
  );

test('A7.303 A7.8 A10.31 morale 7 breaks on 15 of 36 in a NMC, one of them a Casualty MC, and pins on 6', () => {
  expect(given('NMC')).toEqual({ unharmed: 15, pinned: 6, broken: 14, 'reduced-and-broken': 1 });
});

test('A7.304 morale 7 breaks on 26 of 36 in a 2MC', () => {
  expect(given('2MC')).toEqual({ unharmed: 6, pinned: 4, broken: 25, 'reduced-and-broken': 1 });
});

test('A7.301 A7.302 A7.305 a KIA kills, a K reduces before its MC, and a PTC only pins', () => {
  expect(given('1KIA')).toEqual({ eliminated: 36 });
  expect(given('K/2')).toEqual({ reduced: 6, 'reduced-and-pinned': 4, 'reduced-and-broken': 25, eliminated: 1 });
  expect(given('PTC')).toEqual({ unharmed: 21, pinned: 15 });
});

test("A10.21 a leader's DRM helps the check, but not against an Original 12", () => {
  expect(given('NMC', { morale: 10, moraleDrm: -3 })).toEqual({ unharmed: 35, 'reduced-and-broken': 1 });
});

test('A7.9 doubles cower unless a leader directs', () => {
  const killed = (cowering) =>
    right(calculateFire({ firepower: 6, morale: 7, cowering })).results.find(({ result }) => result === '1KIA');
  expect([killed(0).probability, killed(undefined)]).toEqual([1 / 36, undefined]);
});

test.each([
  ['D6', 'open', { firepower: 4 }],
  ['D5', 'woods', { firepower: 8, drm: 1 }],
  ['D5', 'open', { firepower: 8 }],
])('it agrees with the exact odds of a real shot at %s in %s', (hex, terrain, figures) => {
  // With No Quarter, Heat of Battle cannot break the squad, and so changes none of these fates.
  const { state } = at({
    terrain: { [terrain]: hex },
    noQuarter: ['allied'],
    units: [german('a', '4-6-7', 'D4'), russian('b', '4-4-7', hex)],
  });
  const fateOf = ({ units }) => {
    const squad = units.allied.find(({ id }) => id === 'b');
    if (!squad) return 'eliminated';
    const marks = [
      squad.type.includes('-2-') && !squad.type.includes('4-2-6') && 'reduced',
      squad.pinned && 'pinned',
      squad.broken && 'broken',
    ];
    return marks.filter(Boolean).join('-and-') || 'unharmed';
  };
  const keep = ({ type }) => type === 'heat-of-battle';
  const shot = axis('fire', { firers: ['a'], target: hex });
  const { outcomes } = right(odds(asl, state, shot, (after, events) => [fateOf(after), events.length > 0], { keep }));
  const chanceOf = (holds) =>
    outcomes.reduce((all, { value, probability }) => all + (holds(value) ? probability : 0), 0);
  const { fates, heatOfBattle } = right(calculateFire({ ...figures, morale: 7 }));
  for (const [fate, chance] of Object.entries(fates))
    expect(
      chanceOf(([each]) => each === fate),
      fate,
    ).toBeCloseTo(chance, 10);
  expect(chanceOf(([, isHeated]) => isHeated)).toBeCloseTo(heatOfBattle, 10);
});

test.each([
  [{ firepower: 0.5, morale: 7 }, 'firepower'],
  [{ firepower: NaN, morale: 7 }, 'firepower'],
  [{ firepower: 8 }, 'morale'],
  [{ firepower: 8, morale: 11 }, 'morale'],
  [{ firepower: 8, morale: 7, drm: '+1' }, 'drm'],
  [{ firepower: 8, morale: 7, tem: 1 }, 'tem'],
  [undefined, ''],
])('%j is refused at %j', (question, path) => {
  expect(calculateFire(question).left).toMatchObject([{ code: 'malformed', path }]);
});
