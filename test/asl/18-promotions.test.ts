import { asl, componentsFor, unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { alliedAttack, ambush, axisAttack, concealed, fight, g, melee, r, rulesOf, woods } from './11-positions.js';
import { allied, at, axis } from './positions.js';

const created = (trial) => trial.events.find(({ type }) => type === 'leader-created');
const rolled = (trial) => trial.events.find(({ type }) => type === 'promotion-rolled');

describe('Self-Rally', () => {
  const broken = (id, type, more?) => unit(id, type, 'D4', { broken: true, ...more });
  const rph = (...units) => at({ phase: 'rally', attacker: units[0].side, units });
  const selfRally = (mmc, ...dice) =>
    rph(mmc)
      .dice([1, 1], ...dice)
      .when({ type: 'rally', side: mmc.side, unit: mmc.id });

  test('A18.2-2 A18.11 a broken Russian 4-2-6 rallies on a 2, and rolls for a leader at +3', () => {
    const done = selfRally(broken('s', 'russian-4-2-6'), 3)
      .expectEvents({ type: 'promotion-rolled', drm: 3, final: 6 }, { type: 'leader-created', rule: 'A18.11' })
      .expectUnit('s', { broken: undefined, type: 'russian-4-2-6' });
    done.expectUnit(created(done).unit, { type: 'russian-6+1', location: 'D4', broken: undefined, fanatic: undefined });
    selfRally(broken('s', 'russian-4-2-6'), 4).expectNoEvent({ type: 'leader-created' });
  });

  test('A18.2 the Leader Creation Table, on which DM has no effect', () => {
    const leaders = [1, 2, 3, 4, 5, 6].map((die) => created(selfRally(broken('s', 'german-4-6-7', { dm: true }), die)));
    expect(leaders.map(({ unitType }) => unitType.slice(7))).toEqual(['8-1', '8-0', '8-0', '7-0', '7-0', '6+1']);
  });

  test('A18.2 the morale that counts is that of the broken side, and the SS raise a leader of their own', () => {
    expect(rolled(selfRally(broken('s', 'american-6-6-6'), 1)).drm).toBe(-1);
    expect(created(selfRally(broken('s', 'ss-6-5-8'), 2)).unitType).toBe('ss-8-1');
  });

  test('A18.2 Finns create no leaders', () => {
    const { id } = componentsFor('finnish').units.types.find(
      ({ nation, kind }) => nation === 'finnish' && kind === 'squad',
    );
    selfRally(broken('s', id)).expectUnit('s', { broken: undefined }).expectNoEvent({ type: 'promotion-rolled' });
  });

  test('A10.8 the leader of a Fanatic MMC is Fanatic', () => {
    const done = selfRally(broken('s', 'german-4-6-7', { fanatic: true }), 3);
    done.expectUnit(created(done).unit, { fanatic: true });
  });

  test("A18.11 a later Self-Rally, a leader's own, and the DEFENDER's create nobody", () => {
    const crew = broken('c', 'german-crew-2-2-8');
    const none = (trial, id) =>
      trial
        .dice([1, 1])
        .when(axis('rally', { unit: id }))
        .expectUnit(id, { broken: undefined })
        .expectNoEvent({ type: 'promotion-rolled' });
    none(
      rph(broken('s', 'german-4-6-7'), crew)
        .dice([5, 5])
        .when(axis('rally', { unit: 's' })),
      'c',
    );
    none(rph(broken('l', 'german-8-1')), 'l');
    none(at({ phase: 'rally', attacker: 'allied', units: [crew] }).when(allied('pass')), 'c');
  });
});

describe('Close Combat', () => {
  const snakeEyes = (units, attackers, defenders, ...dice) =>
    fight(units)
      .dice([1, 1], ...dice)
      .when(axisAttack(attackers, defenders), allied('pass'));
  const horde = ['x', 'y', 'z'].map((id) => r(id, '4-4-7'));

  test('A18.2-1 a 4-3-6 that rolls a 2 at 1:4 has a drm of -2', () => {
    const done = snakeEyes([g('a', '4-3-6'), ...horde], ['a'], ['x', 'y', 'z'], 4);
    expect(rulesOf(rolled(done).modifiers).map(([, value]) => value)).toEqual([-1, -2, 1]);
    expect(rolled(done).drm).toBe(-2);
  });

  test('A18.12 the leader adds his firepower and his DRM to the attack that made him', () => {
    snakeEyes([g('a', '2-4-7'), r('x', '6-2-8')], ['a'], ['x'], 1).expectEvents(
      { type: 'leader-created', rule: 'A18.12', unitType: 'german-8-1' },
      { type: 'attack-rolled', attack: 3, odds: '1:2', targets: [{ drm: -1 }] },
    );
  });

  test('A18.12 A10.72 even a +1 must be used', () => {
    snakeEyes([g('a', '4-3-6'), horde[0]], ['a'], ['x'], 6).expectEvents(
      { type: 'leader-created', unitType: 'german-6+1' },
      { type: 'attack-rolled', attack: 5, targets: [{ drm: 1 }] },
    );
  });

  test("A18.12 the enemy's attack, rolled afterwards, meets him too", () => {
    fight([g('a', '4-6-7'), horde[0], horde[1]])
      .dice([1, 1], 4)
      .when(axisAttack(['a'], ['x']), alliedAttack(['y'], ['a']))
      .dice([2, 3])
      .when(axis('pass'))
      .expectEvents({ type: 'attack-rolled', defence: 5, odds: '1:2' })
      .expectUnit('a', { type: 'german-4-6-7', ...melee });
  });

  test('A18.12 an attack already rolled is refigured with its Original DR, unless he leaves by Infiltration', () => {
    const asked = fight([g('a', '4-6-7'), horde[0]])
      .dice([2, 3], [1, 1], 2)
      .when(axisAttack(['a'], ['x']), alliedAttack(['x'], ['a']))
      .expectEvents({ type: 'attack-rolled', odds: '1:1', targets: [{ effect: 'partial-kill' }] });
    asked
      .when(allied('pass'))
      .expectEvents({ type: 'attack-rolled', side: 'axis', dice: [2, 3], odds: '1:2' })
      .expectUnit('x', { type: 'russian-4-4-7' });
    asked
      .when(allied('withdraw', { unit: created(asked).unit, to: 'D5' }), allied('pass'))
      .expectUnit('x', { type: 'russian-2-3-7' });
  });

  test('A18.2 the MMC of highest BPV gives the drm, and Random Selection the one that he defends with', () => {
    const done = fight([g('a', '4-3-6'), g('b', '4-6-8'), horde[0]])
      .dice([1, 1], 3, 6, 1)
      .when(axisAttack(['a', 'b'], ['x']), alliedAttack(['x'], ['a']))
      .expectEvents({ type: 'promotion-rolled', unit: 'b', drm: -2 });
    done
      .dice([5, 5])
      .when(axis('pass'))
      .expectEvents({ type: 'attack-rolled', defenders: ['a', created(done).unit] });
  });

  test('A18.12 a SMC who attacks alone creates nobody', () => {
    snakeEyes([g('l', '8-0'), horde[0]], ['l'], ['x']).expectNoEvent({ type: 'promotion-rolled' });
  });

  test('A18.12-1 a 5-4-8 and a hero kill a 6-2-8 and raise an 8-0, and may leave before the 4-4-7 strikes', () => {
    const done = fight([g('a', '5-4-8'), g('h', 'hero'), r('x', '6-2-8'), r('y', '4-4-7')], { attacker: 'allied' })
      .when(axis('pair', { unit: 'h', with: 'a' }))
      .dice([4, 4], [1, 1], 4)
      .when(alliedAttack(['x'], ['a', 'h']), axisAttack(['a', 'h'], ['x']))
      .expectEvents(
        { type: 'attack-rolled', odds: '1:1', targets: [{ drm: 0, effect: 'none' }, { effect: 'none' }] },
        { type: 'promotion-rolled', drm: -2, final: 2 },
        { type: 'leader-created', unitType: 'german-8-0' },
        { type: 'attack-rolled', odds: '1:1', targets: [{ drm: -1, effect: 'eliminated' }] },
      )
      .expectPending('axis', 'infiltration');
    done
      .when(...['a', 'h', created(done).unit].map((id) => axis('withdraw', { unit: id, to: 'D3' })))
      .expectUnit('x', null)
      .expectUnit('y', { melee: undefined });
  });

  test('A18.12 A11.4 the leader of a concealed ambusher shares its "?", and does not name it', () => {
    const done = ambush([g('lurker', '4-6-7', concealed), horde[0]], 1, 6, woods)
      .dice([1, 1], 4)
      .when(axis('pass'), axisAttack(['lurker'], ['x']), axis('pass'))
      .expectUnit('x', null);
    expect(done.state.units.axis).toMatchObject([concealed, { type: 'german-8-0', ...concealed }]);
    expect(JSON.stringify([asl.view(done.state, 'allied'), asl.redact(done.events, 'allied')])).not.toContain('lurker');
  });
});
