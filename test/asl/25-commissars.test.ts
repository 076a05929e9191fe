import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { BROKEN, endPhase, ours, rally, rph, theirs } from './25-positions.js';
import { allied, at, axis, elr, weapon } from './positions.js';
import { rout, routing } from './routs.js';
import { roll, walk } from './shots.js';
import { checks, dr, eventsOf, figures, fire, suffering, target } from './volleys.js';

const PASS = dr(3);

describe('the exchange', () => {
  const opening = (ranks, scenario = {}, nation = 'russian') => {
    const leaders = ranks.map((rank, i) => ({ id: `l${i + 1}`, type: `${nation}-${rank}` }));
    const forces = [
      { id: 'r', side: 'allied', units: leaders.slice(0, 3), setUp: [{ columns: ['G', 'K'] }] },
      { id: 'later', side: 'allied', units: leaders.slice(3), entry: { turn: 2, edge: 'east' } },
      { id: 'g', side: 'axis', units: [{ id: 'g1', type: 'german-8-0' }], setUp: [{ columns: ['A', 'C'] }] },
    ].filter(({ units }) => units.length > 0);
    return at({ scenario: { start: {}, setsUpFirst: 'allied', date: '1942-10', forces, ...scenario } });
  };
  const appoint = (unit) => allied('appoint-commissar', { unit });
  const place = (unit, location) => allied('place', { unit, location });

  test('A25.22 an 8-0 becomes a 9-0 and an 8-1 a 10-0, even among the reinforcements', () => {
    const start = opening(['8-0', '7-0', '9-1', '8-1']).expectPending('allied', 'commissars');
    expect(start.legal()).toEqual(expect.arrayContaining([appoint('l1'), appoint('l4'), allied('pass')]));
    start.when(appoint('l3')).expectRefusal('A25.22', 'not a leader who may');
    start.when(appoint('g1')).expectRefusal('A25.22', 'no unit');
    start
      .when(appoint('l1'), appoint('l4'))
      .expectEvents({ unitType: 'russian-commissar-9-0' }, { unitType: 'russian-commissar-10-0' })
      .when(place('l1', 'H2'), place('l2', 'H2'), place('l3', 'H2'), allied('pass'))
      .when(axis('place', { unit: 'g1', location: 'A2' }), axis('pass'))
      .expectUnit('l1', { type: 'russian-commissar-9-0' })
      .expectUnit('l2', { type: 'russian-7-0' })
      .passUntil({ turn: 2, attacker: 'allied' })
      .when(place('l4', 'GG5'))
      .expectUnit('l4', { type: 'russian-commissar-10-0' });
  });

  test('A25.22 the exchange may be declined', () => {
    opening(['8-0', '7-0']).when(allied('pass'), place('l1', 'H2')).expectUnit('l1', { type: 'russian-8-0' });
  });

  test('A25.22 only one leader of each rank is exchanged', () => {
    opening(['8-0', '8-0', '8-1', '7-0']).when(appoint('l1'), appoint('l2')).expectRefusal('A25.22', 'Only one 8-0');
  });

  test('A25.22 Commissars may not outnumber the other leaders', () => {
    opening(['8-0']).expectPending('allied', 'set-up');
    opening(['8-0', '8-1', '7-0']).when(appoint('l2')).expectPending('allied', 'set-up');
  });

  test('A25.22 there is none after October 1942, without a date, or for another nation', () => {
    opening(['8-0', '7-0'], { date: '1942-11' }).expectPending('allied', 'set-up');
    opening(['8-0', '7-0'], { date: undefined }).expectPending('allied', 'set-up');
    opening(['8-0', '7-0'], {}, 'polish').expectPending('allied', 'set-up');
  });

  test('A25.22 A25.24 of the Partisans, only Russian ones have Commissars', () => {
    opening(['8-0', '7-0'], {}, 'partisan').expectPending('allied', 'set-up');
    opening(['8-0', '7-0'], { variants: { partisan: ['russian'] } }, 'partisan')
      .when(appoint('l1'))
      .expectEvents({ unitType: 'partisan-commissar-9-0' });
  });
});

describe('under fire', () => {
  const commissar = (more?) => target('c', 'commissar-9-0', more);

  test('A25.221 he checks first, adds 1 to every morale below 10, and shuts out other leadership', () => {
    const units = [target('s'), target('l', '10-2'), target('m', '8-1'), commissar()];
    expect(checks(suffering('NMC', units, [PASS, PASS, PASS, PASS]))).toEqual([
      ['c', 0, 9],
      ['l', 0, 10],
      ['m', 0, 9],
      ['s', 0, 8],
    ]);
  });

  test('A25.221 one Commissar does nothing for another, and two add only 1', () => {
    const units = [target('s'), commissar(), target('d', 'commissar-10-0')];
    expect(checks(suffering('NMC', units, [PASS, PASS, PASS])).map((check) => check[2])).toEqual([10, 9, 8]);
  });

  test('A25.221 once he is pinned, the other leader counts again for all but him', () => {
    const units = [target('s'), target('l', '10-2'), commissar({ pinned: true })];
    expect(checks(suffering('NMC', units, [PASS, PASS, PASS]))).toEqual([
      ['c', 0, 9],
      ['l', 0, 10],
      ['s', -2, 7],
    ]);
  });

  test('A25.221 his breaking shakes even a leader of higher morale, and he is not Replaced', () => {
    const units = [commissar(), target('l', '10-2')];
    const trial = suffering('NMC', units, [dr(11), PASS, dr(11)], { scenario: elr(0) })
      .expectUnit('c', { type: 'russian-commissar-9-0', broken: true, disrupted: undefined })
      .expectUnit('l', { pinned: true });
    expect(eventsOf(trial, 'task-check')).toMatchObject([{ rule: 'A10.2', unit: 'l' }]);
  });

  test('A25.221 he takes no LLTC for a leader of higher morale', () => {
    suffering('NMC', [commissar(), target('l', '10-2')], [PASS, dr(11)])
      .expectUnit('l', BROKEN)
      .expectNoEvent({ type: 'task-check' });
  });

  test('A25.221 no leader directs his fire', () => {
    const gunner = ours('c', 'russian-commissar-9-0', { weapons: [weapon('mg', 'russian-lmg')] });
    const units = [
      gunner,
      ours('s', 'russian-4-4-7'),
      ours('l', 'russian-9-2', { location: 'D2' }),
      theirs('x', 'german-4-6-7'),
    ];
    const drmOf = (firers) => figures(at({ units }), fire(firers, 'D5')).drm;
    expect([drmOf(['s', 'l']), drmOf(['mg', 's', 'l'])]).toEqual([-2, 0]);
  });

  test('A25.221 he does not steady a unit that is Interdicted on its way to him', () => {
    const units = [
      ours('g', 'german-4-6-7', { location: 'E1' }),
      target('s', '4-4-7', { location: 'E5', broken: true, dm: true }),
      commissar({ location: 'E7' }),
    ];
    const start = routing({ units, terrain: { woods: 'E7' } });
    expect(start.preview(rout('s', 'E6 E7')).totals.morale).toBe(7);
    expect(checks(start.dice(PASS).when(rout('s', 'E6 E7')))).toEqual([['s', 0, 7]]);
  });

  test.each([
    ['commissar-9-0', { morale: 8, drm: 0 }],
    ['9-2', { morale: 7, drm: -2 }],
  ])('A25.221 A8.31 A12.141 a concealed %s who sways the check of FPF is seen', (rank, figures) => {
    const units = [ours('a', 'german-4-6-7', { location: 'D3' }), target('s', '4-4-7', { fired: 'final' })];
    const start = at({ phase: 'movement', units: [...units, target('c', rank, { concealed: true })] });
    roll(walk(start, 'a', 'D4'), allied('fire', { firers: ['s'], target: 'D4' }), [2, 4])
      .expectEvents({ type: 'morale-check', unit: 's', ...figures })
      .expectUnit('c', { concealed: undefined });
  });

  test('A25.221 A4.15 A12.141 so is one who steadies the NTC of an OVR', () => {
    const units = [ours('s', 'russian-4-4-7'), ours('c', 'russian-commissar-9-0', { concealed: true })];
    at({ phase: 'movement', units: [...units, theirs('x', 'german-8-0', { location: 'D3' })] })
      .dice(dr(9))
      .when(axis('move', { units: ['s'], path: [{ to: 'D3', overrun: true }] }))
      .expectEvents({ type: 'task-check', unit: 's', morale: 8 })
      .expectUnit('c', { concealed: undefined });
  });

  test('A25.221 A12.141 a concealed Commissar who steadies a squad in plain view is seen', () => {
    const units = [ours('a', 'german-4-6-7'), target('s'), commissar({ concealed: true })];
    // On the 4 column this DR is a PTC, and on the 2 column, against the Commissar, it is nothing.
    at({ units })
      .dice(dr(7), PASS)
      .when(fire('a', 'D5'))
      .expectEvents({ type: 'task-check', unit: 's', morale: 8 })
      .expectUnit('c', { concealed: undefined });
  });
});

describe('rallying', () => {
  const commissar = (more?) => ours('c', 'russian-commissar-9-0', more);
  const squad = (id = 's', more?) => ours(id, 'russian-4-4-7', { ...BROKEN, ...more });
  const enemy = theirs('x', 'german-4-6-7', { location: 'Z5' });

  test('A25.222 he ignores DM, and the unit rallies on one more', () => {
    const start = rph([commissar(), squad('s', { dm: true })]);
    expect(start.preview(rally('s', 'c')).totals).toMatchObject({ drm: 0, morale: 8 });
    start.dice(dr(8)).when(rally('s', 'c')).expectUnit('s', { type: 'russian-4-4-7', broken: undefined });
  });

  test('A25.222 nobody else may rally those who are with him', () => {
    const start = rph([commissar(), ours('l', 'russian-9-2'), squad()]);
    start.when(rally('s', 'l')).expectRefusal('A25.222');
    start.when(rally('s')).expectRefusal('A25.222');
    expect(start.legal().filter(({ type }) => type === 'rally')).toEqual([rally('s', 'c')]);
  });

  test('A25.222 a pass does not spare them his attempts, in either Player Turn', () => {
    const theirOwn = [theirs('d', 'russian-commissar-10-0'), theirs('u', 'russian-4-4-7', BROKEN)];
    const trial = rph([commissar(), squad('s'), squad('t'), ...theirOwn])
      .dice(PASS, dr(9), PASS)
      .when(...endPhase);
    expect(eventsOf(trial, 'rally-attempt').map(({ unit, leader, result }) => [unit, leader, result])).toEqual([
      ['s', 'c', 'rallied'],
      ['t', 'c', 'failed'],
      ['u', 'd', 'rallied'],
    ]);
  });

  test('A25.222 neither he nor they may spend their action on anything else', () => {
    const halves = ['a', 'b'].map((id) => ours(id, 'russian-2-3-7'));
    const gun = { weapons: [weapon('mg', 'russian-lmg', { malfunctioned: true })] };
    const recombine = axis('recombine', { unit: 'a', other: 'b', leader: 'c' });
    rph([commissar(gun), ...halves])
      .when(recombine)
      .expectAccepted();
    const start = rph([commissar(gun), squad(), ...halves]);
    start.when(recombine).expectRefusal('A25.222');
    start.when(axis('repair', { weapon: 'mg' })).expectRefusal('A25.222');
    expect(start.legal().map(({ type }) => type)).not.toContain('recombine');
  });

  test('A25.221 broken, he must Self-Rally even beside a leader, and then goes on to the rest', () => {
    const start = rph([commissar(BROKEN), ours('l', 'russian-9-2'), squad(), enemy]);
    start.when(rally('c', 'l')).expectRefusal('A25.221');
    expect(start.preview(rally('c')).totals).toMatchObject({ drm: 1, morale: 9 });
    start
      .dice(dr(8), PASS)
      .when(axis('pass'))
      .expectEvents({ unit: 'c', result: 'rallied' }, { unit: 's', leader: 'c', result: 'rallied' });
    start
      .dice(dr(9))
      .when(axis('pass'))
      .expectUnit('c', BROKEN)
      .expectUnit('s', { type: 'russian-4-4-7', ...BROKEN });
  });

  test.each([
    ['russian-4-5-8', 'russian-4-4-7'],
    ['russian-2-3-7', 'russian-2-2-6'],
    ['russian-4-2-6', 'russian-2-2-6'],
    ['british-6-4-8', 'british-4-4-7'],
    ['russian-2-2-6', null],
    ['russian-crew-2-2-8', null],
    ['russian-8-1', null],
  ])('A25.222 a %s that fails to rally under him becomes %s', (type, left) => {
    rph([commissar(), ours('s', type, BROKEN), enemy])
      .dice(dr(11))
      .when(rally('s', 'c'))
      .expectEvents({ rule: 'A25.222' })
      .expectUnit('s', left === null ? null : { type: left, ...BROKEN });
  });

  test('A25.222 A10.64 Fate and his penalty both apply', () => {
    rph([commissar(), squad(), enemy]).dice([6, 6]).when(rally('s', 'c')).expectUnit('s', { type: 'russian-2-2-6' });
  });

  test('A25.222 a concealed Commissar leaves the enemy nothing to tell him by until he acts', () => {
    const seenWith = (type) => asl.view(rph([ours('c', type, { concealed: true }), squad(), enemy]).state, 'allied');
    expect(seenWith('russian-commissar-9-0')).toEqual(seenWith('russian-8-0'));
  });
});
