import { asl, score, unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { alliedAttack, axisAttack, chancesOf, fight, g, melee, r, woods } from './11-positions.js';
import { allied, at, axis, german, weapon } from './positions.js';
import { rout, routing } from './routs.js';

const broken = { broken: true };
const held = (id, type = '4-4-7', more = {}) => r(id, type, { guard: 'g', ...more });
const escape = (id) => allied('escape', { unit: id });
const PASSES = [1, 2];
const MISSES = [5, 5];
const figures = (trial, command) => {
  const { attack, defence, kill, drm } = trial.preview(command).totals;
  return { attack, defence, kill, drm };
};
/** The prisoners named have passed their NTC. */
const risen = (units, ...ids) =>
  fight(units)
    .dice(...ids.map(() => PASSES))
    .when(...ids.map(escape));

describe('Escape', () => {
  const example = () =>
    fight([g('h', '2-4-7'), g('g', 'crew-2-2-8', broken), held('p'), held('q'), held('s')])
      .dice(PASSES, PASSES, MISSES)
      .when(escape('p'), escape('q'), escape('s'));
  const stalemate = () =>
    example()
      .dice(MISSES, MISSES)
      .when(alliedAttack(['p', 'q'], ['g']), axisAttack(['h'], ['p', 'q']));

  test('A20.55-1 two squads that pass their NTC attack the Guard, alone or with his friend, and all end in Melee', () => {
    const trial = example().expectPending('allied', 'close-combat-attack');
    expect(figures(trial, alliedAttack(['p', 'q'], ['g']))).toEqual({ attack: 2, defence: 2, kill: 5, drm: -2 });
    expect(figures(trial, alliedAttack(['p', 'q'], ['g', 'h']))).toMatchObject({ attack: 2, defence: 4, kill: 4 });
    trial.when(alliedAttack(['p', 'q'], ['h'])).expectRefusal('A20.55', 'Guard');
    trial.when(alliedAttack(['s'], ['g'])).expectRefusal('A11.1');
    const reply = trial.dice(MISSES).when(alliedAttack(['p', 'q'], ['g']));
    reply.when(axisAttack(['g'], ['p'])).expectRefusal('A11.16');
    reply.when(axisAttack(['h'], ['s'])).expectRefusal('A11.1');
    expect(figures(reply, axisAttack(['h'], ['p', 'q']))).toEqual({ attack: 2, defence: 2, kill: 5, drm: 0 });
    const { units } = stalemate().state;
    expect([...units.axis, ...units.allied.filter(({ guard }) => guard === 'g')]).toMatchObject(Array(5).fill(melee));
  });

  test('A20.55-2 in Melee they need no NTC, and one withdraws under cover of the others', () => {
    const trial = stalemate()
      .passUntil({ phase: 'close-combat', attacker: 'allied' })
      .when(allied('withdraw', { unit: 's' }), allied('pass'), axis('pass'))
      .dice(MISSES)
      .when(alliedAttack(['p', 'q'], ['g', 'h']))
      .expectEvents({ type: 'attack-rolled', odds: '1:2' });
    expect(figures(trial, axisAttack(['h'], ['s']))).toEqual({ attack: 2, defence: 1, kill: 7, drm: 0 });
    expect(figures(trial, axisAttack(['h'], ['p', 'q', 's']))).toMatchObject({ attack: 2, defence: 3, kill: 4 });
    const away = trial
      .when(axis('pass'), allied('withdraw', { unit: 's', to: 'D5' }))
      .expectUnit('s', { location: 'D5', guard: undefined, unarmed: true, melee: undefined })
      .expectUnit('p', { guard: 'g', ...melee });
    expect(score(away.state, 'referee').casualtyPoints.axis).toBe(4);
  });

  test('A20.55 outside Melee it takes a broken Guard and one NTC', () => {
    expect(fight([g('g', '4-6-7'), held('p')]).decision.kind).not.toBe('escape');
    const trial = fight([g('g', '4-6-7', broken), held('p'), held('q')]);
    expect(chancesOf(trial, escape('p'))).toEqual({ passed: 15, failed: 21 });
    trial.dice([3, 4]).when(escape('p'), escape('p')).expectRefusal('A20.55', 'already');
  });

  test('A12.16 prisoners who rise see the whole stack that they fight, and not before', () => {
    const units = [g('h', '2-4-7'), g('g', '4-6-7', broken), held('p')];
    const types = ({ state }, viewer) => asl.view(state, viewer).units.axis.map(({ type }) => type);
    expect(types(fight(units), 'allied')).toEqual(['german-2-4-7', null]);
    for (const viewer of ['allied', 'spectator'])
      expect(types(risen(units, 'p'), viewer)).toEqual(['german-2-4-7', 'german-4-6-7']);
  });

  test('A20.5 a captive leader keeps his leadership', () => {
    const trial = fight([g('g', '4-6-7', broken), held('p'), held('l', '8-1')]);
    expect(trial.preview(escape('p')).totals.drm).toBe(-1);
    expect(trial.preview(escape('l')).totals).toEqual({ morale: 8, drm: 0 });
  });

  test('A20.55 Italians do not try', () => {
    const pending = (type) => fight([r('g', '4-4-7', broken), unit('p', type, 'D4', { guard: 'g' })]).decision.kind;
    expect(pending('german-4-6-7')).toBe('escape');
    expect(pending('italian-3-4-6')).not.toBe('escape');
  });

  const brawl = (more = {}) =>
    fight([g('g', '4-6-7', { ...melee, ...more }), r('x', '4-4-7', melee), held('p')]).when(escape('p'));

  test('A20.52 A20.55 in a Melee they rise with no NTC, and the Guard is halved only against others', () => {
    const trial = brawl().when(axis('pass'), allied('pass'), allied('pass'));
    expect(figures(trial, axisAttack(['g'], ['p'])).attack).toBe(4);
    expect(figures(trial, axisAttack(['g'], ['x'])).attack).toBe(2);
  });

  test('A20.54 a prisoner is pinned if his Guard is', () => {
    expect(figures(brawl({ pinned: true }).when(allied('pass')), alliedAttack(['p'], ['g'])).attack).toBe(0.5);
  });

  test('A11.33 prisoners attack first, and a Guard whom they kill makes no reply', () => {
    const trial = brawl().when(axis('pass'), allied('pass'));
    expect(trial.decision).toMatchObject({ side: 'allied', rule: 'A11.33' });
    trial.when(alliedAttack(['x'], ['g'])).expectRefusal('A11.33');
    risen([g('g', '2-4-7', broken), g('h', '2-4-7'), held('p')], 'p')
      .dice([2, 2])
      .when(alliedAttack(['p'], ['g']))
      .expectUnit('g', null)
      .expectUnit('p', { guard: undefined })
      .expectPending('axis', 'close-combat-attack');
    fight([g('g', '2-4-7', melee), held('p', '4-4-7', melee)])
      .dice([1, 2])
      .when(axis('pass'), allied('pass'), alliedAttack(['p'], ['g']))
      .expectUnit('g', null)
      .expectState({ fight: null });
  });

  test('A11.34 prisoners attack even before an ambusher', () => {
    const trial = fight([g('a', '4-6-7'), g('g', '2-4-7', broken), r('x', '4-4-7'), held('p')], woods)
      .dice(PASSES, 1, 6)
      .when(escape('p'))
      .expectEvents({ type: 'ambushed', by: 'axis' })
      .when(axis('pass'));
    expect(trial.decision).toMatchObject({ side: 'allied', rule: 'A11.33' });
    expect(trial.dice(MISSES).when(alliedAttack(['p'], ['g'])).decision).toMatchObject({
      side: 'axis',
      rule: 'A11.32',
    });
  });

  test('A20.55 a prisoner who is killed in the attempt counts once and is no Massacre, and one may be recaptured', () => {
    const reply = risen([g('g', '2-4-7', broken), g('h', '4-6-7'), held('p')], 'p').when(allied('pass'));
    reply
      .dice([2, 2])
      .when(axisAttack(['h'], ['p']))
      .expectUnit('p', null)
      .expectState({ casualties: { allied: 2 }, noQuarter: [], elr: { allied: 5 } });
    reply
      .dice([2, 2])
      .when(axisAttack(['h'], ['p'], { capture: true }), axis('pass'))
      .expectUnit('p', { guard: 'h', melee: undefined })
      .expectUnit('h', { melee: undefined });
  });

  test('A20.55 a Guard who withdraws leaves behind those who are fighting him', () => {
    fight([g('g', '4-6-7', melee), held('p', '4-4-7', melee)])
      .when(axis('withdraw', { unit: 'g' }), allied('pass'), allied('pass'), axis('withdraw', { unit: 'g', to: 'D3' }))
      .expectUnit('p', { location: 'D4', guard: undefined, melee: undefined });
  });

  test('A20.53 A20.55 a broken Guard routs with his prisoners, who then turn on him, and the game can be saved', () => {
    const units = [
      unit('g', 'russian-2-3-7', 'E5', { broken: true, dm: true }),
      german('p', '2-4-7', 'E5', { guard: 'g' }),
    ];
    const trial = routing({ units, terrain: { woods: 'E6' } })
      .when(rout('g', 'E6'))
      .passUntil({ phase: 'close-combat' })
      .dice(PASSES)
      .when(axis('escape', { unit: 'p' }));
    expect(asl.load(asl.save(trial.state)).right).toEqual(trial.state);
    trial
      .dice([2, 3])
      .when(axisAttack(['p'], ['g']))
      .expectUnit('p', { location: 'E6', type: 'german-2-3-6', guard: undefined, unarmed: undefined });
  });
});

describe('Rearming', () => {
  const overpower = (guard, prisoners, more?) => {
    const ids = prisoners.map(({ id }) => id);
    return risen([g('g', guard, broken), ...prisoners], ...ids)
      .dice(PASSES)
      .when(alliedAttack(ids, ['g'], more));
  };

  test('A20.551 one attacker of its size or smaller rearms as Conscripts for each enemy killed', () => {
    overpower('4-6-7', [held('p', '6-2-8'), held('q')])
      .expectPending('allied', 'rearming')
      .when(allied('rearm', { unit: 'q' }))
      .expectUnit('q', { type: 'russian-4-2-6', unarmed: undefined, guard: undefined })
      .expectUnit('p', { unarmed: true, guard: undefined });
    overpower('2-4-7', [held('p')]).expectUnit('p', { unarmed: true, guard: undefined });
  });

  test('A20.551 the enemy can tell which of the unarmed may claim the arms, though none of his units sees them', () => {
    const { state } = overpower('2-4-7', [held('p'), held('q', '2-3-7'), held('s', '2-3-7')]);
    const view = asl.view(state, 'axis');
    expect(view.pending).toMatchObject([{ kind: 'rearming', units: ['q', 's'] }]);
    expect(view.units.allied.map(({ type }) => type)).toEqual(['russian-4-4-7', 'russian-2-3-7', 'russian-2-3-7']);
  });

  test('A20.551 a crew rearms as a half-squad, Americans as Green, and an escaped SMC is always armed', () => {
    overpower('2-4-7', [unit('p', 'american-crew-2-2-7', 'D4', { guard: 'g' })]).expectUnit('p', {
      type: 'american-2-2-6',
    });
    fight([g('g', '4-6-7', melee), held('l', '8-1', melee)])
      .when(axis('pass'), allied('withdraw', { unit: 'l' }), axis('pass'), allied('withdraw', { unit: 'l', to: 'D5' }))
      .expectUnit('l', { type: 'russian-8-1', unarmed: undefined, guard: undefined });
  });

  test('A20.551 a prisoner who captures his Guard takes his arms, and guards him', () => {
    overpower('2-4-7', [held('p', '2-3-7')], { capture: true })
      .expectUnit('p', { type: 'russian-2-2-6', guard: undefined, unarmed: undefined })
      .expectUnit('g', { guard: 'p', unarmed: true });
  });

  test('A20.551 a surrender to an armed friend rearms an unarmed unit that is with him', () => {
    const units = [
      unit('r', 'russian-4-4-7', 'E5', { broken: true, dm: true }),
      german('g', '4-6-7', 'E4'),
      german('u', '4-6-8', 'E4', { unarmed: true }),
    ];
    routing({ units })
      .when(axis('accept-surrender', { unit: 'r', guard: 'g' }))
      .expectUnit('u', { type: 'german-4-3-6', unarmed: undefined });
  });

  test('A20.551 a Guard who falls to fire leaves his arms, if no other enemy is there', () => {
    const shot = (...others) =>
      at({
        attacker: 'allied',
        units: [g('g', '2-4-7', broken), held('p', '2-3-7'), unit('f', 'russian-4-4-7', 'D6'), ...others],
      })
        .dice([2, 3], ...others.map(() => PASSES), MISSES, PASSES)
        .when(allied('fire', { firers: ['f'], target: 'D4' }))
        .expectUnit('g', null);
    shot().expectUnit('p', { guard: undefined, unarmed: undefined, type: 'russian-2-2-6' });
    shot(g('l', '8-0')).expectUnit('p', { guard: 'l', unarmed: true });
  });

  test('A20.221 when both sides fall together all their prisoners rearm, and those of both are in Melee', () => {
    const prisoners = [held('p'), held('q'), g('s', '4-6-8', { guard: 'x' })];
    const blows = (units) =>
      fight([g('g', '2-4-7', { weapons: [weapon('mg', 'german-lmg')] }), r('x', '2-3-7'), ...units])
        .dice([2, 1], [2, 1])
        .when(axisAttack(['g'], ['x']), alliedAttack(['x'], ['g']));
    blows(prisoners)
      .expectUnit('p', { type: 'russian-4-2-6', unarmed: undefined, ...melee })
      .expectUnit('q', { type: 'russian-4-2-6', guard: undefined, ...melee })
      .expectUnit('s', { type: 'german-4-3-6', guard: undefined, ...melee })
      .expectState({ weapons: [{ location: 'D4' }] });
    blows(prisoners.slice(0, 2)).expectUnit('p', { unarmed: undefined, melee: undefined });
  });
});
