import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { alliedAttack, ambush, axisAttack, chancesOf, fight, g, melee, r } from './11-positions.js';
import { allied, axis } from './positions.js';

const capturing = { capture: true };
const seize = axisAttack(['a'], ['x'], capturing);
const prisoners = (trial) => trial.state.units.allied.filter(({ guard }) => guard).map(({ type }) => type);

test('A20.22 a capture attempt adds 1, and takes prisoners in place of lives', () => {
  const trial = fight([g('a', '4-6-7'), r('x', '4-4-7')]);
  expect(chancesOf(trial, seize)).toEqual({ captured: 3, 'partial-capture': 3, none: 30 });
  trial
    .dice([2, 1])
    .when(seize, allied('pass'), axis('pass'))
    .expectUnit('x', { guard: 'a', unarmed: true })
    .expectUnit('a', { melee: undefined });
});

test('A20.22 the berserk make no capture attempt', () => {
  fight([g('a', '4-6-7', { berserk: true }), r('x', '4-4-7')])
    .when(seize)
    .expectRefusal('A20.22');
});

test('A20.2 the berserk cannot be captured', () => {
  fight([g('a', '4-6-7'), r('x', '4-4-7', { berserk: true })])
    .when(seize)
    .expectRefusal('A20.2');
});

test('A11.4 an ambusher who captures his target keeps his "?", and his prisoner does not give his name away', () => {
  const units = [g('lurker', '4-6-7', { concealed: true }), r('x', '4-4-7')];
  const taken = ambush(units, 1, 6)
    .dice([2, 1])
    .when(axis('pass'), axisAttack(['lurker'], ['x'], capturing));
  const kept = taken
    .when(axis('take-captive', { guard: 'lurker' }))
    .expectUnit('lurker', { concealed: true })
    .expectUnit('x', { guard: 'lurker' });
  const view = asl.view(kept.state, 'allied');
  expect(view.units.allied[0].guard).toBe('?1');
  expect(JSON.stringify([view, asl.redact(kept.events, 'allied')])).not.toContain('lurker');
  expect(asl.view(asl.imagine(kept.state.scenario, view, 'guess').right, 'allied')).toEqual(view);
  taken.when(axis('take-captive', { guard: 'lurker', deploy: true })).expectUnit('lurker', { concealed: undefined });
});

test('A20.22-1 A19.35 one DR takes both Inexperienced squads and half of the third', () => {
  const trial = fight([g('a', '8-3-8'), r('x', '4-2-6'), r('y', '4-2-6'), r('z', '4-4-7')])
    .dice([2, 1])
    .when(axisAttack(['a'], ['x', 'y', 'z'], capturing), allied('pass'))
    .expectEvents({ type: 'attack-rolled', odds: '1:2', targets: [{ final: 2 }, { final: 2 }, { final: 4 }] })
    .passUntil({ fight: null })
    .expectUnit('z', { type: 'russian-2-3-7', guard: undefined });
  expect(prisoners(trial)).toEqual(['russian-4-2-6', 'russian-4-2-6', 'russian-2-3-7']);
});

test('A20.22 the side that suffers a partial capture chooses the unit, and the captor its Guard', () => {
  fight([g('a', '2-4-7'), g('b', '2-4-7'), r('x', '2-3-7'), r('y', '2-3-7')])
    .dice([2, 2])
    .when(axisAttack(['a', 'b'], ['x', 'y'], capturing), allied('pass'))
    .expectPending('allied', 'captive')
    .when(allied('give-up', { unit: 'y' }), axis('take-captive', { guard: 'b' }))
    .expectUnit('y', { guard: 'b' })
    .expectUnit('x', { guard: undefined, melee: true });
});

const reply = (dice) =>
  ambush([g('a', '4-6-7'), r('x', '4-2-6')], 2, 3, { terrain: { 'wooden-building': 'D4' } })
    .expectEvents({ type: 'ambush-rolled', side: 'axis', drm: 0 }, { type: 'ambush-rolled', side: 'allied', drm: 1 })
    .dice([3, 3], dice)
    .when(seize, alliedAttack(['x'], ['a']));

test('A20.22-2 half of a Conscript squad is captured, and its Guard may Deploy', () => {
  const trial = reply([4, 5])
    .expectEvents(
      { type: 'attack-rolled', odds: '1:1', targets: [{ drm: -1, effect: 'partial-capture' }] },
      { type: 'attack-rolled', odds: '1:1', targets: [{ drm: 0, effect: 'none' }] },
    )
    .when(axis('take-captive', { guard: 'a', deploy: true }))
    .expectUnit('x', { type: 'russian-2-2-6', ...melee });
  expect(prisoners(trial)).toEqual(['russian-2-2-6']);
  expect(trial.state.units.axis).toMatchObject([
    { type: 'german-2-4-7', ...melee },
    { type: 'german-2-4-7', ...melee },
  ]);
});

test('A20.221-1 a captor who is eliminated takes nobody, and one who is reduced keeps his prisoner', () => {
  expect(prisoners(reply([2, 2]).expectUnit('a', null).expectUnit('x', { type: 'russian-4-2-6' }))).toEqual([]);
  expect(prisoners(reply([2, 3]).expectUnit('a', { type: 'german-2-4-7' }))).toEqual(['russian-2-2-6']);
});

test('A20.221 two sides that capture each other entirely take no prisoners', () => {
  fight([g('a', '4-6-7'), r('x', '4-4-7')])
    .dice([2, 1], [2, 1])
    .when(seize, alliedAttack(['x'], ['a'], capturing))
    .expectUnit('a', { guard: undefined, ...melee })
    .expectUnit('x', { guard: undefined, ...melee });
});

const heirless = (heir) =>
  fight([g('a', '4-6-7'), heir, r('x', '4-4-7')])
    .dice([2, 1], [2, 2])
    .when(seize, alliedAttack(['x'], ['a']));

test('A20.2 a berserk friend does not take the prisoner of a fallen captor', () => {
  expect(prisoners(heirless(g('b', '2-4-7')))).toEqual(['russian-4-4-7']);
  expect(prisoners(heirless(g('b', '2-4-7', { berserk: true })))).toEqual([]);
});

test('A20.5 a broken squad may become a Guard, but only an unbroken one may Deploy as it does', () => {
  expect(heirless(g('b', '4-6-7')).legal()).toContainEqual(axis('take-captive', { guard: 'b', deploy: true }));
  heirless(g('b', '4-6-7', { broken: true }))
    .expectUnit('x', { guard: 'b' })
    .expectUnit('b', { type: 'german-4-6-7' });
});

test('A20.221 a friend who survives takes the prisoner of a fallen captor', () => {
  fight([g('a', '4-6-7'), g('b', '2-4-7'), r('x', '4-4-7')])
    .dice([2, 1], [2, 2])
    .when(seize, alliedAttack(['x'], ['a']))
    .expectUnit('x', { guard: 'b' });
});

test('A20.5 the prisoner of a Guard who falls passes to another before the next decision', () => {
  const { state } = fight([
    g('a', '4-6-7'),
    g('b', '2-4-7'),
    r('x', '2-3-7'),
    r('y', '4-4-7'),
    r('p', '2-3-7', { guard: 'b' }),
  ])
    .dice([2, 2], [2, 2])
    .when(seize, axis('pass'), alliedAttack(['y'], ['b']), allied('pass'))
    .expectUnit('b', null)
    .expectUnit('p', { guard: 'a' })
    .expectPending('axis', 'captor');
  expect(asl.load(asl.save(state)).left).toBeUndefined();
});
