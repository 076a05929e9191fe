import { describe, expect, test } from 'vitest';
import { asl } from 'hexcounter/asl';
import { allied, at, axis, german, russian, weapon } from './positions.js';

const rph = (units, more?) => at({ phase: 'rally', units, ...more });
const broken = (id, location = 'D4', more?) => german(id, '4-6-7', location, { broken: true, ...more });
const leader = (type = '8-1', location = 'D4', more?) => german('l', type, location, more);
const rally = (unit, by?) => axis('rally', { unit, ...(by && { leader: by }) });
const RALLIED = { broken: undefined };
const chance = (preview, effect) =>
  Math.round(36 * (preview.outcomes.find(({ result }) => result.effect === effect)?.probability ?? 0));
const endPhase = (trial) => trial.when(axis('pass'), allied('pass'));

describe('the Rally Phase', () => {
  test('A3.1 the ATTACKER acts, then the DEFENDER, and then the Prep Fire Phase begins', () => {
    const second = rph([leader(), russian('r', '4-4-7', 'Z4')])
      .expectPending('axis', 'rally')
      .when(axis('pass'))
      .expectPending('allied', 'rally');
    second.when(allied('pass')).expectEvents({ type: 'phase-began', phase: 'prep-fire' });
  });

  test('A3.1-1 a squad that has rallied may not Deploy, even under another leader', () => {
    rph([broken('s'), leader(), german('m', '8-0', 'D4')])
      .dice([2, 3])
      .when(rally('s', 'l'))
      .expectUnit('s', RALLIED)
      .when(axis('deploy', { unit: 's', leader: 'm' }))
      .expectRefusal('A3.1', 'one action');
  });

  test('A3.1 A10.7 a leader who has had one action may not rally others, until the next Rally Phase', () => {
    rph([broken('s'), german('t', '4-6-7', 'D4'), leader(), russian('r', '4-4-7', 'D9')])
      .dice([6, 5])
      .when(axis('deploy', { unit: 't', leader: 'l' }))
      .when(rally('s', 'l'))
      .expectRefusal('A3.1', 'one action')
      .passUntil({ attacker: 'allied', phase: 'rally' })
      .when(allied('pass'))
      .dice([1, 2])
      .when(rally('s', 'l'))
      .expectUnit('s', RALLIED);
  });

  test('A3.1 Deploying and repairs come before rallying', () => {
    const weapons = [weapon('mg', 'german-lmg', { malfunctioned: true })];
    rph([broken('s', 'H4'), german('t', '4-6-7', 'D4', { weapons }), leader()])
      .dice([5, 5])
      .when(rally('s'))
      .when(axis('deploy', { unit: 't', leader: 'l' }))
      .expectRefusal('A3.1', 'is past')
      .when(axis('repair', { weapon: 'mg' }))
      .expectRefusal('A3.1', 'is past');
  });
});

describe('rallying', () => {
  test("A10.6 a unit rallies on its broken morale or less, with the leader's DRM", () => {
    const start = rph([broken('s'), leader('9-2')]);
    start
      .dice([4, 5])
      .when(rally('s', 'l'))
      .expectEvents({ type: 'rally-attempt', drm: -2, morale: 7, result: 'rallied' })
      .expectUnit('s', RALLIED);
    start.dice([5, 5]).when(rally('s', 'l')).expectUnit('s', { broken: true, type: 'german-4-6-7' });
  });

  test('A10.6 each unit tries once, and one leader may try every unit in his Location', () => {
    rph([broken('s'), broken('t'), leader(), german('m', '8-0', 'D4')])
      .dice([5, 6])
      .when(rally('s', 'l'))
      .when(rally('s', 'm'))
      .expectRefusal('A10.6', 'one attempt')
      .dice([1, 3])
      .when(rally('t', 'l'))
      .expectUnit('t', RALLIED);
  });

  test('A10.6 the DEFENDER rallies too', () => {
    rph([russian('r', '4-4-7', 'D4', { broken: true }), russian('k', '8-0', 'D4')])
      .when(axis('pass'))
      .dice([3, 4])
      .when(allied('rally', { unit: 'r', leader: 'k' }))
      .expectUnit('r', RALLIED);
  });

  test('A10.7 A2.8 a leader rallies only in his own Location, and not on another level of the hex', () => {
    const house = { terrain: { 'stone-building': 'D4' }, storeys: { D4: 1 } };
    rph([broken('s', 'D4h1'), leader()], house)
      .when(rally('s', 'l'))
      .expectRefusal('A10.6', 'not in the Location');
  });

  test('A2.8-1 a leader in a foxhole rallies a unit outside it', () => {
    rph([broken('s'), leader('8-1', 'D4', { entrenched: true })], { foxholes: [{ location: 'D4', squads: 1 }] })
      .dice([4, 4])
      .when(rally('s', 'l'))
      .expectUnit('s', RALLIED);
  });

  test('A10.7 leadership is one worse for allied troops, and two leaders never add up', () => {
    const units = [
      russian('r', '4-4-7', 'D4', { broken: true }),
      russian('k', '9-1', 'D4'),
      { ...russian('a', '9-2', 'D4'), type: 'american-9-2' },
    ];
    const start = rph(units, { attacker: 'allied' });
    for (const by of ['k', 'a']) expect(start.preview(allied('rally', { unit: 'r', leader: by })).totals.drm).toBe(-1);
  });

  test.each([
    ['woods', -1],
    ['wooden-building', -1],
    ['stone-building', -1],
    ['brush', 0],
    ['stone-rubble', 0],
  ])('A10.61 %s gives %i', (terrain, drm) => {
    rph([broken('s'), leader('8-0')], { terrain: { [terrain]: 'D4' } })
      .dice([4, 4])
      .when(rally('s', 'l'))
      .expectEvents({ type: 'rally-attempt', drm, result: drm < 0 ? 'rallied' : 'failed' });
  });

  test('A10.64 an Original 12 reduces the unit and never rallies it', () => {
    const special = [{ label: 'Zeal', add: { to: 'rally', value: -6 } }];
    rph([broken('s'), leader()], { scenario: { special } })
      .dice([6, 6])
      .when(rally('s', 'l'))
      .expectEvents({ type: 'rally-attempt', drm: -7, result: 'fate' })
      .expectUnit('s', { type: 'german-2-4-7', broken: true });
  });

  test('A10.64 A10.2 a leader who dies of Fate shakes those with him', () => {
    rph([broken('s'), leader('9-1', 'D4', { broken: true })])
      .dice([6, 6], 5, [3, 4])
      .when(rally('l'))
      .expectUnit('l', null)
      .expectEvents({ type: 'morale-check', rule: 'A10.2', unit: 's', drm: 1, passed: false });
  });

  test('A10.71 a broken leader must rally himself first, and may then rally others', () => {
    rph([broken('s'), leader('9-1', 'D4', { broken: true })])
      .when(rally('s', 'l'))
      .expectRefusal('A10.6', 'not a Good Order leader')
      .dice([4, 4])
      .when(rally('l'))
      .expectEvents({ type: 'rally-attempt', drm: 1, morale: 9, result: 'rallied' })
      .dice([4, 4])
      .when(rally('s', 'l'))
      .expectUnit('s', RALLIED);
  });

  test('A10.72 A10.63 a bad leader cannot be refused, unless there is another to choose', () => {
    const alone = rph([broken('s'), leader('6+1')]);
    alone.when(rally('s')).expectRefusal('A10.63', 'Good Order leader');
    expect(alone.preview(rally('s', 'l')).totals.drm).toBe(1);
    const both = rph([broken('s'), leader('6+1'), german('m', '8-0', 'D4')]);
    expect(both.legal().filter(({ type }) => type === 'rally')).toEqual([rally('s', 'l'), rally('s', 'm')]);
  });

  test('A11.15 a unit in Melee cannot rally', () => {
    rph([broken('s', 'D4', { melee: true }), russian('r', '4-4-7', 'D4', { melee: true })])
      .when(rally('s'))
      .expectRefusal('A11.15');
  });

  test('A10.6 a special rule may forbid rallying', () => {
    rph([broken('s'), leader()], { scenario: { special: [{ label: 'Panic', forbid: 'rally' }] } })
      .when(rally('s', 'l'))
      .expectRefusal('special');
  });

  test('A12.141 a leader who rallies a unit loses his "?" only if he is watched', () => {
    const units = [broken('s'), leader('8-1', 'D4', { concealed: true }), russian('r', '4-4-7', 'D8')];
    rph(units).dice([1, 2]).when(rally('s', 'l')).expectUnit('l', { concealed: undefined });
    const unseen = rph(units, { terrain: { woods: 'D6' } })
      .dice([1, 2])
      .when(rally('s', 'l'))
      .expectUnit('l', { concealed: true });
    expect(asl.redact(unseen.events, 'allied').map(({ type }) => type)).toEqual(['marked']);
    expect(asl.view(unseen.state, 'allied').units.axis.at(-1)).not.toHaveProperty('action');
  });

  test('A10.6 the preview is exact', () => {
    const preview = rph([broken('s', 'D4', { dm: true }), leader()], { terrain: { woods: 'D4' } }).preview(
      rally('s', 'l'),
    );
    expect(preview.totals).toEqual({ drm: 2, morale: 7 });
    expect(['rallied', 'failed', 'fate'].map((effect) => chance(preview, effect))).toEqual([10, 25, 1]);
  });
});

describe('Self-Rally', () => {
  test('A10.63 A1.123 a crew may Self-Rally at +1, even as DEFENDER, and a squad may not', () => {
    rph([german('c', 'crew-2-2-8', 'D4', { broken: true }), broken('s')], { attacker: 'allied' })
      .when(allied('pass'), rally('s'))
      .expectRefusal('A10.63', 'cannot Self-Rally')
      .dice([4, 4])
      .when(rally('c'))
      .expectEvents({ type: 'rally-attempt', drm: 1, morale: 8, result: 'failed' });
  });

  test("A18.11 only the ATTACKER's first MMC attempt may be a Self-Rally without the capability", () => {
    const start = rph([broken('s', 'H4'), broken('t', 'J4'), broken('u'), leader()]);
    start.dice([3, 3]).when(rally('s')).expectUnit('s', RALLIED).when(rally('t')).expectRefusal('A10.63');
    start.dice([3, 3]).when(rally('u', 'l')).when(rally('s')).expectRefusal('A10.63');
  });

  test("A18.11 a leader's attempt does not use it up, and its Original 2 always rallies", () => {
    const conscripts = german('s', '4-3-6', 'H4', { broken: true, dm: true });
    const start = rph([conscripts, leader('8-1', 'D4', { broken: true })])
      .dice([5, 5])
      .when(rally('l'));
    expect(chance(start.preview(rally('s')), 'rallied')).toBe(1);
    start
      .dice([1, 1], 6)
      .when(rally('s'))
      .expectEvents({ type: 'rally-attempt', drm: 5, morale: 5, result: 'rallied' });
  });

  test('A19.12 a Disrupted unit cannot Self-Rally, and a leader who rallies it ends its Disruption', () => {
    const disrupted = broken('s', 'D4', { disrupted: true });
    rph([disrupted]).when(rally('s')).expectRefusal('A19.12');
    rph([disrupted, leader()])
      .dice([2, 2])
      .when(rally('s', 'l'))
      .expectUnit('s', { broken: undefined, disrupted: undefined });
  });
});

describe('Desperation Morale', () => {
  const desperate = (id, location = 'D4') => broken(id, location, { dm: true });
  const woods = { terrain: { woods: 'D4' } };

  test('A10.62 DM adds 4, and comes off both sides at the end of the Rally Phase', () => {
    const failed = rph([desperate('s'), leader('8-0'), russian('r', '4-4-7', 'Z4', { broken: true, dm: true })])
      .dice([2, 2])
      .when(rally('s', 'l'))
      .expectEvents({ type: 'rally-attempt', drm: 4, result: 'failed' })
      .expectUnit('s', { dm: true });
    endPhase(failed).expectUnit('s', { dm: undefined }).expectUnit('r', { dm: undefined });
  });

  test('A10.62 a unit may keep DM in the open, and in woods only if overstacked', () => {
    const keep = axis('keep-dm', { unit: 's' });
    endPhase(rph([desperate('s')]).when(keep)).expectUnit('s', { dm: true, keepsDm: undefined });
    rph([desperate('s')], woods)
      .when(keep)
      .expectRefusal('A10.62', 'overstacked');
    const crowd = rph(
      ['s', 't', 'u', 'v'].map((id) => desperate(id)),
      woods,
    );
    endPhase(crowd.when(keep)).expectUnit('s', { dm: true }).expectUnit('t', { dm: undefined });
  });

  test('A10.62 leader-is-armed a unit ADJACENT to a lone enemy leader stays under DM', () => {
    const beside = (more?) => endPhase(rph([desperate('s'), russian('k', '8-0', 'D5', more)], woods));
    beside().expectUnit('s', { dm: true });
    beside({ unarmed: true }).expectUnit('s', { dm: undefined });
  });
});

describe('repair', () => {
  const jammed = (id, type = 'german-mmg') => weapon(id, type, { malfunctioned: true });
  const holding = (type, weapons, more?) => rph([german('s', type, 'D4', { weapons, ...more })]);
  const repair = (id) => axis('repair', { weapon: id });

  test('A9.72 the Repair Number or less repairs a weapon, a 6 destroys it, and it gets one try', () => {
    const start = holding('4-6-7', [jammed('mg')]);
    const after = (die) => start.dice(die).when(repair('mg'));
    expect(after(2).state.units.axis[0].weapons[0].malfunctioned).toBeUndefined();
    expect(after(5).state.units.axis[0].weapons[0].malfunctioned).toBe(true);
    expect(after(6).state.units.axis[0].weapons).toEqual([]);
    after(3).when(repair('mg')).expectRefusal('A9.72', 'already tried');
    const preview = start.preview(repair('mg'));
    expect(['repaired', 'failed', 'destroyed'].map((effect) => chance(preview, effect))).toEqual([12, 18, 6]);
  });

  test('A9.72 a squad may try two weapons, and a half-squad one', () => {
    const weapons = [jammed('a'), jammed('b'), jammed('c')];
    holding('4-6-7', weapons).dice(6, 4).when(repair('a'), repair('b'), repair('c')).expectRefusal('A9.72', 'as many');
    holding('2-4-7', weapons).dice(4).when(repair('a'), repair('b')).expectRefusal('A9.72', 'as many');
  });

  test('A9.72 a broken unit repairs nothing, and nobody repairs a captured weapon', () => {
    holding('4-6-7', [jammed('mg')], { broken: true })
      .when(repair('mg'))
      .expectRefusal('A9.72', 'Good Order');
    holding('4-6-7', [jammed('mg', 'russian-mmg')])
      .when(repair('mg'))
      .expectRefusal('A9.72', 'captured');
  });

  test.each(['concealed', 'hidden'])('A9.72 A12.16 no view shows that a %s unit is repairing a weapon', (cover) => {
    const start = rph([german('s', '4-6-7', 'D4', { [cover]: true, weapons: [jammed('mg')] })]);
    const rolling = asl.apply(start.state, repair('mg')).right.state;
    expect(JSON.stringify(asl.view(rolling, 'allied'))).not.toMatch(/A9\.72|repair|"mg"/);
    const { pending, agenda, ...before } = asl.view(start.state, 'allied');
    expect(asl.view(start.dice(1).when(repair('mg')).state, 'allied')).toMatchObject(before);
  });

  test('A9.72 A12.141 a repair costs no concealment, and the enemy is told nothing', () => {
    const units = [german('s', '4-6-7', 'D4', { concealed: true, weapons: [jammed('mg')] })];
    const done = rph([...units, russian('r', '4-4-7', 'D6')])
      .dice(1)
      .when(repair('mg'))
      .expectUnit('s', { concealed: true });
    expect(asl.redact(done.events, 'allied')).toEqual([]);
  });
});
