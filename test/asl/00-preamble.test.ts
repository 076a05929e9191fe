import { asl, sight } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { at, german, russian } from './positions.js';
import { carrying, checks, dr, eventsOf, figures, fire, MISS, suffering, target } from './volleys.js';

test('A.1 a DR is the sum of two dice, of which the first is the coloured one', () => {
  const position = at({ units: [german('a', '4-6-7', 'D2', carrying('lmg')), target('r')] });
  const rolled = (dice) => position.dice(dice).when(fire('lmg', 'D5')).expectEvents({ type: 'fire-result', total: 7 });
  rolled([1, 6]).expectUnit('a', { weapons: [{ fired: undefined }] });
  rolled([6, 1]).expectUnit('a', { weapons: [{ fired: 'prep' }] });
});

test('A.1 a DR has 36 equal chances', () => {
  const { state } = at({ units: [german('a', '4-6-7', 'D2'), target('r')] });
  const chances = asl.chances(asl.apply(state, fire('a', 'D5')).right.state);
  expect(chances.map(({ probability }) => probability)).toEqual(Array(36).fill(1 / 36));
});

test('A.5 a DRM that covers only some targets gives each its own Final DR from the one roll', () => {
  at({
    foxholes: [{ location: 'D5', squads: 1 }],
    units: [german('a', '4-6-7', 'D2'), target('out'), target('in', '4-4-7', { entrenched: true })],
  })
    .dice(dr(6), dr(4))
    .when(fire('a', 'D5'))
    .expectEvents(
      { type: 'fire-result', units: ['out'], total: 6, result: 'NMC' },
      { type: 'fire-result', units: ['in'], total: 8, result: '-' },
    );
});

test('A.5 a penalty on one firer falls on the whole group, and only once', () => {
  const tired = (id) => german(id, '4-6-7', 'D2', { cx: true });
  const position = at({ units: [tired('a'), tired('b'), german('c', '4-6-7', 'D2'), target('r')] });
  expect([['c'], ['a', 'c'], ['a', 'b']].map((ids) => figures(position, fire(ids, 'D5')).drm)).toEqual([0, 1, 1]);
});

test('A.8 adjacent-two-levels: the ground is not ADJACENT to level 2 of the next hex', () => {
  const { state } = at(
    { terrain: { 'stone-building': 'D5' }, storeys: { D5: 2 }, stairs: ['D5'] },
    { freeSight: true },
  );
  expect(['D5', 'D5h1', 'D5h2'].map((to) => sight(state, 'D4', to).right.adjacent)).toEqual([true, false, false]);
});

test('A.9 A.9-1 all who tie for the highest dr are selected', () => {
  const units = [target('leader', '8-0'), target('crew', 'crew-2-2-8'), target('half', '2-3-7'), target('squad')];
  // On the 2 column, a Final DR of 2 is K/1.
  const trial = at({ units: [german('a', '2-4-7', 'D2'), german('l', '8-1', 'D2'), ...units] })
    .dice(dr(3), 3, 1, 2, 3, 1, dr(3), dr(3), dr(3))
    .when(fire(['a', 'l'], 'D5'))
    .expectEvents({ type: 'fire-result', result: 'K/1' }, { type: 'random-selection', selected: ['leader', 'squad'] })
    .expectUnit('leader', { wounded: true })
    .expectUnit('squad', { type: 'russian-2-3-7' });
  // Each takes the 1MC, and the wounded leader's +1.
  expect(checks(trial)).toEqual([
    ['crew', 2, 8],
    ['half', 2, 7],
    ['squad', 2, 7],
  ]);
});

test('A.10 leadership changes an attack, but neither a breakdown nor the severity of a wound', () => {
  at({ units: [german('a', '4-6-7', 'D2', carrying('lmg')), german('l', '9-2', 'D2'), target('r')] })
    .dice(dr(12))
    .when(fire(['lmg', 'l'], 'D5'))
    .expectEvents({ type: 'fire-result', total: 10 })
    .expectUnit('a', { weapons: [{ malfunctioned: true }] });
  suffering('K/2', [target('low', '8-0'), target('high', '10-3')], [6, 1, 5, dr(3)]).expectUnit('low', null);
});

test('A.12 each marker comes off at the end of its own phase', () => {
  at({ phase: 'advancing-fire', units: [german('a', '4-6-7', 'D2', { pinned: true, fired: 'prep' }), target('r')] })
    .expectUnit('a', { fired: 'prep' })
    .passUntil({ phase: 'advance' })
    .expectUnit('a', { fired: undefined, pinned: true })
    .passUntil({ attacker: 'allied' })
    .expectUnit('a', { pinned: undefined });
});

test('A.17 every DRM that applies is added', () => {
  const position = at({
    terrain: { brush: 'D4', 'stone-building': 'D5' },
    units: [german('a', '4-6-7', 'D2', { cx: true }), german('l', '9-2', 'D2'), target('r')],
  });
  expect(figures(position, fire(['a', 'l'], 'D5')).drm).toBe(1 + 3 + 1 - 2);
});

test('A.18 no Morale Level is above 10', () => {
  const morale = (type, more) => checks(suffering('NMC', [target('l', type, more)], [dr(3)]))[0][2];
  expect(morale('9-1', { fanatic: true })).toBe(10);
  expect(morale('10-2', { fanatic: true })).toBe(10);
  expect(morale('10-2', { fanatic: true, wounded: true })).toBe(10);
});

test('A2.4 A2.4-1 a building in woods gives the TEM of both, from any side', () => {
  const position = at({
    terrain: { 'wooden-building': 'D5', woods: 'D5' },
    units: [german('a', '4-6-7', 'D2'), german('b', '4-6-7', 'H5'), target('r')],
  });
  expect(['a', 'b'].map((id) => figures(position, fire(id, 'D5')).drm)).toEqual([3, 3]);
});

const special = (rule) => ({ scenario: { special: [{ label: 'SSR 1', ...rule }] } });

test('a special rule adds to the fire that meets its conditions', () => {
  const position = at({
    ...special({ when: { terrain: ['woods'] }, add: { to: 'fire', value: 2 } }),
    terrain: { woods: 'D5' },
    units: [german('a', '4-6-7', 'D2'), target('r'), russian('s', '4-4-7', 'H2')],
  });
  expect(['D5', 'H2'].map((hex) => figures(position, fire('a', hex)).drm)).toEqual([3, 0]);
  const [{ modifiers }] = eventsOf(position.dice(MISS).when(fire('a', 'D5')), 'fire-result');
  expect(modifiers).toContainEqual(expect.objectContaining({ rule: 'special', value: 2 }));
});

test('a special rule forbids fire at the terrain that it names, and at no other', () => {
  const position = at({
    ...special({ when: { terrain: ['woods'] }, forbid: 'fire' }),
    terrain: { woods: 'D2 D5' },
    units: [german('a', '4-6-7', 'D2'), german('b', '4-6-7', 'H5'), target('r'), russian('s', '4-4-7', 'H2')],
  });
  position.when(fire('b', 'D5')).expectRefusal('special', 'SSR 1');
  expect(figures(position, fire('a', 'H2')).firepower).toBe(4);
});

test("a special rule adds to one side's Morale Checks", () => {
  const drmFor = (side) =>
    checks(
      suffering('NMC', [target('r')], [dr(3)], special({ when: { side: [side] }, add: { to: 'morale', value: 1 } })),
    )[0][1];
  expect([drmFor('allied'), drmFor('axis')]).toEqual([1, 0]);
});
