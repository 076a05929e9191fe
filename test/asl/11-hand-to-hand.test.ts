import { expect, test } from 'vitest';
import { alliedAttack, ambush, axisAttack, fight, g, melee, r, withTraits, woods } from './11-positions.js';
import { allied, axis, weapon } from './positions.js';

const adept = (id) => withTraits({ handToHand: true }, id);
const duel = [g('a', '4-6-7'), r('x', '4-4-7')];
const blows = [axisAttack(['a'], ['x']), alliedAttack(['x'], ['a'])];
const kindOf = (trial) => trial.decision.kind;

test('A11.11 A25.43 both sides use the red Kill Numbers, the adept side at -1, for as long as the Melee lasts', () => {
  const start = fight(duel, adept('german'));
  expect(start.when(axis('pass')).preview(blows[0]).totals).toMatchObject({ kill: 5, drm: 0 });
  const held = start
    .dice([5, 5], [5, 5])
    .when(axis('hand-to-hand'), ...blows)
    .expectEvents(
      { type: 'attack-rolled', kill: 7, targets: [{ drm: -1 }] },
      { type: 'attack-rolled', kill: 7, targets: [{ drm: 0 }] },
    );
  const next = held.passUntil({ phase: 'close-combat', attacker: 'allied' }).when(allied('pass'), axis('pass'));
  expect(next.preview(blows[1]).totals.kill).toBe(7);
});

test('A25.43 it is for the ATTACKER or an ambusher, with a unit that is free to fight', () => {
  const opened = (units, nation) => fight(units, adept(nation));
  expect(kindOf(opened(duel, 'russian'))).toBe('close-combat-attack');
  expect(kindOf(opened([g('a', '4-6-7', { pinned: true }), duel[1]], 'german'))).toBe('close-combat-attack');
  expect(kindOf(ambush(duel, 6, 1, { ...woods, ...adept('german') }).when(allied('pass')))).toBe('close-combat-attack');
  ambush(duel, 6, 1, { ...woods, ...adept('russian') })
    .when(allied('pass'))
    .expectPending('allied', 'hand-to-hand');
  opened([g('a', '4-6-7', melee), r('x', '4-4-7', melee)], 'german')
    .when(axis('withdraw', { unit: 'a' }), allied('pass'))
    .expectPending('allied', 'close-combat-attack');
});

test('A11.13 weapons are still lost by the black Kill Number', () => {
  fight([duel[0], r('x', '4-4-7', { weapons: [weapon('mg', 'russian-lmg')] })], adept('german'))
    .dice([1, 3], 6)
    .when(axis('hand-to-hand'), blows[0], allied('pass'))
    .expectEvents({ type: 'weapon-rolled', kill: 5 })
    .expectState({ weapons: [{ location: 'D4' }] });
});
