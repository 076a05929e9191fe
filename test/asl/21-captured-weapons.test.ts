import { expect, test } from 'vitest';
import { at, axis, german, russian, weapon } from './positions.js';
import { fire, gun, roll } from './shots.js';

/** The Russian MMG has a ROF of 2 and a B# of 11. */
const mmg = weapon('mg', 'russian-mmg');
const sides = (ammunitionShortage) => ({
  sides: {
    axis: { name: 'Axis', elr: 5, ...(ammunitionShortage && { ammunitionShortage }) },
    allied: { name: 'Allied', elr: 5 },
  },
});
const manned = (isShort = false) =>
  at({
    units: [german('a', '4-6-7', 'D4', { weapons: [mmg] }), russian('x', '4-4-7', 'D7')],
    scenario: sides(isShort),
  });
const after = (dice, isShort?) => gun(roll(manned(isShort), fire('mg', 'D7'), dice), 'mg');

test('A21.1 an enemy weapon is taken by Recovery, and may then be fired', () => {
  const start = at({
    phase: 'rally',
    units: [german('a', '4-6-7', 'D4'), russian('x', '4-4-7', 'D7')],
    weapons: [{ ...mmg, location: 'D4' }],
  });
  start.when(axis('transfer', { weapon: 'mg', to: 'a' })).expectRefusal('A4.431');
  const armed = start
    .dice(5)
    .when(axis('recover', { unit: 'a', weapon: 'mg' }))
    .passUntil({ phase: 'prep-fire' });
  expect(armed.preview(fire('mg', 'D7')).totals).toMatchObject({ firepower: 4 });
});

test('A21.11 its B# is two lower, and the printed one destroys it', () => {
  expect([after([3, 5]).malfunctioned, after([4, 5]).malfunctioned]).toEqual([undefined, true]);
  expect(after([5, 6])).toBeUndefined();
});

test('A21.11 an Ammunition Shortage lowers it no further', () => {
  expect([after([3, 5], true).malfunctioned, after([4, 5], true).malfunctioned]).toEqual([undefined, true]);
});

test('A21.12 its ROF is one lower', () => {
  expect([after([1, 6]).fired, after([2, 6]).fired]).toEqual([undefined, 'prep']);
});
