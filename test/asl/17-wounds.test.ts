import { expect, test } from 'vitest';
import { at, german } from './positions.js';
import { carrying, checks, dr, figures, fire, suffering, target } from './volleys.js';

const wounded = { wounded: true };

test('A17.1 Casualty Reduction wounds a SMC, as a failed MC does a hero or a broken leader', () => {
  suffering('K/2', [target('l', '8-1')], [1]).expectUnit('l', { wounded: true, broken: undefined });
  suffering('NMC', [target('h', 'hero')], [dr(10), 1]).expectUnit('h', { wounded: true, broken: undefined });
  suffering('NMC', [target('l', '8-1', { broken: true })], [dr(9), 1]).expectUnit('l', wounded);
});

test('A17.11 a wound is mortal on a 5 or 6, and a second one on a 4 too', () => {
  const lives = (more) =>
    [1, 2, 3, 4, 5, 6].filter(
      (die) => suffering('K/2', [target('l', '8-1', more)], [die]).state.units.allied.length > 0,
    );
  expect([lives({}), lives(wounded)]).toEqual([
    [1, 2, 3, 4],
    [1, 2, 3],
  ]);
});

test.each([
  ['8-0', 7, 1],
  ['6+1', 5, 2],
  ['9-2', 8, -1],
])('A17.3 A17.3-1 a wounded %s has a morale of %i and a DRM of %i', (type, morale, drm) => {
  const trial = suffering('NMC', [target('l', type, wounded), target('r')], [dr(3), dr(3)]);
  expect(checks(trial)).toEqual([
    ['l', 0, morale],
    ['r', drm, 7],
  ]);
  const position = at({ units: [german('a', '4-6-7', 'D2'), german('l', type, 'D2', wounded), target('r')] });
  expect(figures(position, fire(['a', 'l'], 'D5')).drm).toBe(drm);
});

test('A17.3 a wound causes no LLMC or LLTC, and a second one costs nothing more', () => {
  const trial = suffering('K/2', [target('l', '10-3', wounded), target('r')], [6, 1, 1, dr(3)]);
  expect(checks(trial)).toEqual([['r', 2 - 2, 7]]);
});

test('A17.3 a wounded man fires a gun as before, and keeps a morale of 10 while berserk', () => {
  const firepower = (more) =>
    figures(at({ units: [german('l', '8-0', 'D2', { ...carrying('mmg'), ...more }), target('r')] }), fire('mmg', 'D5'))
      .firepower;
  expect([firepower({}), firepower(wounded)]).toEqual([2.5, 2.5]);
  expect(checks(suffering('NMC', [target('l', '8-0', { ...wounded, berserk: true })], [dr(3)]))).toEqual([
    ['l', 0, 10],
  ]);
});
