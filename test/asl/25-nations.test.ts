import { asl, componentsFor, unit } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allowance, costs, move, moving } from './04-moves.js';
import {
  afterFiring,
  ambushDrm,
  BROKEN,
  brokenMoraleOf,
  closeCombatDrm,
  cowers,
  hasAssaultFire,
  losesRate,
  nationIn,
  noQuarterIn,
  ours,
  rally,
  replacementOf,
  rph,
  surrendersTo,
  theirs,
  typeIn,
} from './25-positions.js';
import { at, axis, elr } from './positions.js';
import { checks, dr, fire, suffering } from './volleys.js';

const deploy = (leader?) => axis('deploy', { unit: 's', ...(leader && { leader }) });
const deploying = (type, leader) => rph([ours('s', type), ours('l', leader)]);
const CAPTURE = { capture: true };

test.each([
  ['A25.1', 'german', { '4-6-8': '4-6-7', '4-6-7': '4-4-7', '5-4-8': '4-4-7', '4-4-7': '4-3-6', '4-3-6': null }],
  ['A25.51', 'french', { '4-5-8': '4-5-7', '4-5-7': '4-3-7', '4-3-7': null }],
  ['A25.61', 'italian', { '4-4-7': '3-4-6', '2-4-7': '1-3-6' }],
  ['A25.62', 'italian', { '3-4-7': '3-3-6', '3-4-6': '3-3-6', '3-3-6': null }],
  ['A25.66', 'eritrean', { '3-4-7': '2-3-7', '1-3-7': '1-2-7', '2-3-7': null }],
  [
    'A25.71 A25.72',
    'finnish',
    { '10-1': '10-0', '10-0': '9-1', '9-1': '9-0', '9-0': '8-0', '8-0': '8+1', '8+1': null },
  ],
  ['A25.72', 'finnish', { '6-4-8': '5-3-8', '5-3-8': '4-3-7', '2-3-8': '2-2-7', '4-3-7': null }],
  ['A25.84', 'romanian', { '5-3-7': '3-3-6', '2-2-7': '1-2-6' }],
  ['A25.931', 'ethiopian', { '3-4-7': '3-3-7', '1-3-6': '1-2-6' }],
  ['A25.932', 'ethiopian', { '3-3-7': '2-2-6', '2-3-7': '2-2-6' }],
])('%s %s units are Replaced in this order, and Disrupted at its end', (_, nation, steps) => {
  expect(Object.keys(steps).map((type) => replacementOf(`${nation}-${type}`))).toEqual(
    Object.values(steps).map((type) => (type === null ? 'disrupted' : `${nation}-${type}`)),
  );
});

test.each([
  ['A25.12', 'german-8-3-8', 'german-3-3-8'],
  ['A25.12', 'ss-8-3-8', 'ss-3-3-8'],
  ['A25.31', 'american-7-4-7', 'american-3-3-7'],
  ['A25.42', 'british-6-4-8', 'british-3-3-8'],
])('%s the %s has an ELR of 5, whatever its side has', (_, type, half) => {
  const failingBy = (margin) =>
    suffering('2MC', [theirs('x', type)], [dr(Number(type.at(-1)) + margin - 2)], { scenario: elr(0) });
  failingBy(5).expectUnit('x', { type, ...BROKEN });
  if (type === 'american-7-4-7') failingBy(6).expectUnit('x', { type: half });
});

describe('Germans and Russians', () => {
  test('A25.11 the SS have Assault Fire from 1944', () => {
    expect(['1943-12', '1944-01'].map((date) => hasAssaultFire('ss-6-5-8', { date }))).toEqual([false, true]);
    expect([
      hasAssaultFire('ss-3-4-8', { date: '1944-01' }),
      hasAssaultFire('german-4-6-8', { date: '1944-01' }),
    ]).toEqual([false, false]);
  });

  test.each(['9-1', 'crew-2-2-8'])('A25.11 an SS %s has the German broken morale, but defies Russians', (name) => {
    expect(brokenMoraleOf(`ss-${name}`)).toBe(name === '9-1' ? 9 : 8);
    expect(['ss', 'german'].map((nation) => surrendersTo(`${nation}-${name}`, 'russian-4-4-7'))).toEqual([false, true]);
  });

  test('A25.11 the SS surrender to anyone but Russians, and rally on a 9', () => {
    expect(['russian-4-4-7', 'american-6-6-6'].map((enemy) => surrendersTo('ss-6-5-8', enemy))).toEqual([false, true]);
    expect([brokenMoraleOf('ss-4-6-8'), brokenMoraleOf('german-4-6-8')]).toEqual([9, 8]);
  });

  test('A25.2 Russians do not Deploy, but their half-squads Recombine', () => {
    deploying('russian-4-5-8', 'russian-8-0').when(deploy('l')).expectRefusal('A1.31', 'is Russian');
    rph([ours('a', 'russian-2-3-7'), ours('b', 'russian-2-3-7'), ours('l', 'russian-8-0')])
      .when(axis('recombine', { unit: 'a', other: 'b', leader: 'l' }))
      .expectUnit('a', { type: 'russian-4-4-7' });
  });

  test('A25.211 before 1941, with no submachine gunners in the order of battle, Conscripts harden into riflemen', () => {
    const hardened = (date, ...types) => typeIn(types, { date }).hardensTo;
    expect(hardened('1940-12', 'russian-4-2-6')).toBe('russian-4-4-7');
    expect(hardened('1940-12', 'russian-2-2-6')).toBe('russian-2-3-7');
    expect(hardened('1941-01', 'russian-4-2-6')).toBe('russian-5-2-7');
    expect(hardened('1940-12', 'russian-4-2-6', 'russian-6-2-8')).toBe('russian-5-2-7');
    expect(hardened('1940-12', 'russian-2-2-6', 'russian-5-2-7')).toBe('russian-2-2-7');
  });

  test('A25.212 under early-war doctrine, CC against Conscripts has -1, and capture no more than that', () => {
    const doctrine = { variants: { russian: ['early-war-doctrine'] } };
    const types = ['russian-4-2-6', 'russian-2-2-6', 'russian-4-4-7'];
    expect(types.map((type) => closeCombatDrm(type, {}, doctrine))).toEqual([-1, -1, 0]);
    expect(closeCombatDrm('russian-4-2-6', CAPTURE, doctrine)).toBe(-1);
    expect(closeCombatDrm('russian-4-2-6', {}, { date: '1941-06' })).toBe(0);
  });
});

describe('Partisans', () => {
  test('A25.24 they are Stealthy, have an ELR of 5, and are never Disrupted and never surrender', () => {
    expect([ambushDrm('partisan-3-3-7'), brokenMoraleOf('partisan-3-3-7')]).toEqual([-1, 6]);
    const leaderAfter = (total) => suffering('2MC', [theirs('x', 'partisan-7-0')], [dr(total)], { scenario: elr(0) });
    leaderAfter(10).expectUnit('x', { type: 'partisan-7-0' });
    leaderAfter(11).expectUnit('x', { type: 'partisan-6+1' });
    suffering('2MC', [theirs('x', 'partisan-3-3-7')], [dr(11)]).expectUnit('x', { ...BROKEN, disrupted: undefined });
    expect(['partisan-3-3-7', 'russian-4-4-7'].map((type) => surrendersTo(type, 'german-4-6-7'))).toEqual([
      false,
      true,
    ]);
  });

  test('A25.24 no rule for Russians binds them', () => {
    deploying('partisan-3-3-7', 'partisan-8-0')
      .dice(dr(7))
      .when(deploy('l'))
      .expectUnit('s', { type: 'partisan-1-2-7' });
  });

  test.each([
    ['partisan-9-2', 'russian-4-4-7'],
    ['russian-9-2', 'partisan-3-3-7'],
    ['russian-commissar-9-0', 'partisan-3-3-7'],
  ])('A25.24 a %s does nothing for a %s', (leader, type) => {
    const underFire = suffering('NMC', [theirs('l', leader), theirs('s', type)], [dr(3), dr(3)]);
    expect(checks(underFire)[1]).toEqual(['s', 0, 7]);
    const start = rph([ours('l', leader), ours('s', type, BROKEN)]);
    start.when(rally('s', 'l')).expectRefusal('A25.24');
    expect(start.legal().filter((command) => command.type === 'rally')).toEqual([rally('s')]);
    const pair = [ours('l', leader), ours('s', type)];
    at({ units: [...pair, theirs('x', 'german-4-6-7')] })
      .when(fire(['s', 'l'], 'D5'))
      .expectRefusal('A25.24');
    expect(allowance(moving(pair.map((each) => ({ ...each, location: 'D1' }))), 's l')).toBe(4);
  });

  describe('as guides', () => {
    const units = [ours('p', 'partisan-3-3-7', { location: 'D1' }), ours('r', 'russian-4-4-7', { location: 'D1' })];
    const under = (rule) =>
      moving(units, { terrain: { woods: 'D2' }, scenario: { special: [{ label: 'Paths', ...rule }] } });

    test('A25.241 regulars who move with them pay their lower cost', () => {
      const start = under({ when: { nation: ['partisan'], terrain: ['woods'] }, add: { to: 'cost', value: -1 } });
      expect(['p', 'r', 'p r'].map((ids) => costs(start, move(ids, 'D2')))).toEqual([[1], [2], [1]]);
    });

    test('A25.241 they share their MF, and the ground that only they may enter', () => {
      const swift = under({ when: { nation: ['partisan'] }, add: { to: 'allowance', value: 1 } });
      expect(['r', 'p r'].map((ids) => allowance(swift, ids))).toEqual([4, 5]);
      const closed = under({ when: { nation: ['russian'], terrain: ['woods'] }, forbid: 'enter' });
      closed.when(move('r', 'D2')).expectRefusal('special');
      closed.when(move('p r', 'D2')).expectUnit('r', { location: 'D2' });
    });

    test('A25.241 regulars pass nothing on to them', () => {
      const start = under({ when: { nation: ['russian'] }, add: { to: 'cost', value: -1 } });
      expect(costs(start, move('p r', 'D2'))).toEqual([2]);
    });
  });
});

describe('Americans, British and French', () => {
  test('A25.3 broken Americans are 1 higher in morale, or 2 if first line', () => {
    expect(['6-6-7', '6-6-6', '5-4-6', '5-3-6'].map((type) => brokenMoraleOf(`american-${type}`))).toEqual([
      8, 8, 7, 7,
    ]);
  });

  test.each([
    ...['lmg', 'mmg', 'hmg', '50-cal'].map((gun) => ['A25.35', 'british-4-5-7', `american-${gun}`, false]),
    ['A25.35', 'gurkha-4-5-8', 'american-hmg', false],
    ...['mmg', 'hmg', '50-cal'].map((gun) => ['A25.35', 'american-6-6-6', `british-${gun}-a`, false]),
    ['A25.35', 'american-6-6-6', 'british-mmg', true],
    ['A25.35', 'russian-4-4-7', 'american-mmg', true],
    ['A25.54', 'free-french-4-5-8', 'british-mmg', false],
    ...['lmg', 'mmg', 'hmg'].map((gun) => ['A25.54 A25.56', 'free-french-4-5-8', `french-${gun}`, false]),
    ['A25.54', 'french-4-5-8', 'british-mmg', true],
    ['A25.55', 'free-french-4-5-8', 'british-hmg-a', false],
    ['A25.55', 'free-french-4-5-8', 'american-mmg', false],
    ['A25.56 A25.58', 'vichy-4-5-7', 'french-mmg', false],
    ...['mmg', 'hmg'].map((gun) => ['A25.75', 'finnish-6-4-8', `russian-${gun}`, false]),
    ['A25.75', 'finnish-6-4-8', 'russian-50-cal', true],
    ...['lmg', 'mmg', 'hmg'].map((gun) => ['A25.75', 'russian-4-4-7', `finnish-${gun}-r`, false]),
    ['A25.75', 'russian-4-4-7', 'finnish-mmg', true],
  ])('%s in the hands of a %s, the %s is captured: %s', (_, type, gun, isCaptured) => {
    expect(losesRate(type, gun)).toBe(isCaptured);
  });

  test('A25.56 even an ally of the French counts their weapons as captured', () => {
    const beside = (type) => ({ friends: [ours('f', type, { location: 'A1' })] });
    expect(losesRate('british-4-5-7', 'french-mmg', beside('french-4-5-7'))).toBe(true);
    expect(losesRate('british-4-5-7', 'belgian-mmg', beside('belgian-4-5-7'))).toBe(false);
  });

  test('A25.41 the British 4-3-6 is Green, but a Conscript in the Home Guard', () => {
    const units = [ours('s', 'british-4-3-6', { location: 'D1' }), ours('l', 'british-8-0', { location: 'D1' })];
    const led = (scenario) => allowance(moving(units, { scenario }), 's l');
    expect([led({}), led({ variants: { british: ['home-guard'] } })]).toEqual([6, 5]);
  });

  test('A25.51 the French 4-3-7 is Green, and so a leader steadies it', () => {
    const units = [ours('s', 'french-4-3-7', { location: 'D1' }), ours('l', 'french-8-0', { location: 'D1' })];
    expect(['s', 's l'].map((ids) => allowance(moving(units), ids))).toEqual([3, 6]);
  });

  test('A25.43 Gurkhas are Stealthy unless Green, are never Disrupted and never surrender', () => {
    expect(['gurkha-4-5-8', 'gurkha-4-3-6'].map(ambushDrm)).toEqual([-1, 1]);
    expect(['gurkha-4-3-6', 'british-4-3-6'].map(replacementOf)).toEqual(['gurkha-4-3-6', 'disrupted']);
    expect(['gurkha-4-5-8', 'british-4-5-8'].map((type) => surrendersTo(type, 'german-4-6-7'))).toEqual([false, true]);
  });

  test('A25.44 ANZAC are Stealthy unless Green', () => {
    expect(['anzac-4-5-8', 'anzac-4-4-7', 'anzac-4-3-6', 'british-4-5-8'].map(ambushDrm)).toEqual([-1, -1, 1, 0]);
  });

  test('A25.45 A25.53 the British elite and first line do not cower, but the Free French do', () => {
    const steady = ['british-4-5-8', 'british-4-5-7', 'anzac-4-5-7', 'gurkha-4-5-8'];
    const timid = ['british-4-4-7', 'british-4-3-6', 'free-french-4-5-8'];
    expect([...steady, ...timid].filter(cowers)).toEqual(timid);
  });

  test('A25.4 A25.53 a British leader leads ANZAC and Free French as his own, but not the French', () => {
    const drmOf = (type) =>
      rph([ours('l', 'british-9-1'), ours('s', type, BROKEN)]).preview(rally('s', 'l')).totals.drm;
    expect(['anzac-4-5-7', 'free-french-4-5-7', 'french-4-5-7'].map(drmOf)).toEqual([-1, -1, 0]);
  });

  test('A25.53 the Free French have Assault Fire from December 1943', () => {
    expect(['1943-11', '1943-12'].map((date) => hasAssaultFire('free-french-4-5-8', { date }))).toEqual([false, true]);
    expect(hasAssaultFire('british-4-5-8', { date: '1944-06' })).toBe(false);
  });
});

describe('Italians', () => {
  test.each([
    ['A25.61', 'italian-4-4-7', 'italian-3-4-7'],
    ['A25.931', 'ethiopian-3-4-7', 'ethiopian-3-3-7'],
  ])('%s the elite %s Deploys, and the %s does not, even at set-up', (_, elite, lesser) => {
    const leader = `${elite.split('-')[0]}-8-0`;
    deploying(elite, leader).dice(dr(7)).when(deploy('l')).expectEvents({ type: 'split' });
    deploying(lesser, leader).when(deploy('l')).expectRefusal('A1.31', 'not elite');
    const units = [
      { id: 'elite', type: elite },
      { id: 'lesser', type: lesser },
    ];
    const forces = [{ id: 'f', side: 'axis', units, setUp: [{ columns: ['A', 'C'] }] }];
    const listed = at({ scenario: { start: {}, forces } }).legal();
    expect(listed.filter(({ type }) => type === 'predeploy')).toEqual([axis('predeploy', { unit: 'elite' })]);
  });

  test('A25.63 capturing any but the elite has no +1, and Conscripts are still easier', () => {
    const types = ['italian-4-4-7', 'italian-3-4-7', 'italian-3-4-6', 'eritrean-3-4-7', 'italian-3-3-6'];
    expect(types.map((type) => closeCombatDrm(type, CAPTURE))).toEqual([1, 0, 0, 0, -1]);
  });

  test('A25.64 A25.66 all but the elite are Lax, and Eritreans are not', () => {
    const types = [
      'italian-4-4-7',
      'italian-8-0',
      'italian-3-4-7',
      'italian-3-4-6',
      'eritrean-3-4-7',
      'eritrean-2-3-7',
    ];
    expect(types.map(ambushDrm)).toEqual([0, 0, 1, 1, 0, 0]);
  });
});

describe('Finns', () => {
  test('A25.7 all but Conscripts Self-Rally', () => {
    const tryOf = (type) =>
      rph([ours('first', 'finnish-4-3-7', BROKEN), ours('s', type, BROKEN)])
        .dice(dr(11))
        .when(rally('first'));
    for (const type of ['finnish-6-4-8', 'finnish-2-3-8']) {
      tryOf(type).dice(dr(6)).when(rally('s')).expectUnit('s', { broken: undefined });
    }
    tryOf('finnish-2-2-7').when(rally('s')).expectRefusal('A10.63');
  });

  test('A25.7 only Conscripts cower, and the elite and first line are Stealthy', () => {
    const types = ['finnish-8-3-8', 'finnish-6-4-8', 'finnish-5-3-8', 'finnish-4-3-7'];
    expect(types.filter(cowers)).toEqual(['finnish-4-3-7']);
    expect(types.map(ambushDrm)).toEqual([-1, -1, 1, 1]);
  });

  test('A25.71 they Deploy with no leader on a 1TC, and Recombine with none', () => {
    const start = rph([ours('s', 'finnish-6-4-8'), ours('a', 'finnish-2-3-8'), ours('b', 'finnish-2-3-8')]);
    start.dice(dr(7)).when(deploy()).expectUnit('s', { type: 'finnish-2-4-8' });
    start.dice(dr(8)).when(deploy()).expectUnit('s', { type: 'finnish-6-4-8' });
    start.when(axis('recombine', { unit: 'a', other: 'b' })).expectUnit('a', { type: 'finnish-5-3-8' });
  });

  test('A25.75 the Russian LMG is a captured weapon to them only in 1939', () => {
    const inMonth = (date) => losesRate('finnish-6-4-8', 'russian-lmg', { scenario: { date } });
    expect(['1939-12', '1940-01'].map(inMonth)).toEqual([true, false]);
  });
});

describe('the minor powers', () => {
  const AT_HOME = { variants: { romanian: ['at-home'] } };

  test('A25.8 an Axis Minor squad that is not elite loses a level when broken', () => {
    const types = ['4-4-7', '5-3-7', '3-4-7', '3-3-6'];
    expect(types.map((type) => brokenMoraleOf(`axis-minor-${type}`))).toEqual([7, 6, 6, 5]);
  });

  test('A25.8 at home the first line gains it back, except against Germans or Partisans', () => {
    const enemies = ['russian-4-4-7', 'german-4-6-7', 'ss-6-5-8', 'partisan-3-3-7'];
    expect(enemies.map((enemy) => brokenMoraleOf('romanian-3-4-7', [enemy], AT_HOME))).toEqual([7, 6, 6, 6]);
    expect(brokenMoraleOf('romanian-3-3-6', ['russian-4-4-7'], AT_HOME)).toBe(5);
  });

  test('A25.8 A25.86 Hungarians and Romanians are steadier against each other, and give no quarter', () => {
    expect(brokenMoraleOf('hungarian-3-3-6', ['romanian-3-4-7'])).toBe(6);
    expect(brokenMoraleOf('romanian-2-4-7', ['hungarian-3-4-7'])).toBe(7);
    expect(noQuarterIn('hungarian-3-4-7', 'romanian-3-4-7')).toEqual(['axis', 'allied']);
    const enemies = ['hungarian-3-4-7', 'russian-4-4-7'];
    expect(enemies.map((enemy) => surrendersTo('romanian-3-4-7', enemy))).toEqual([false, true]);
  });

  test('A25.63 A25.82 Italians never escape, nor Axis Minors unless at home against Russians', () => {
    expect(nationIn('italian-4-4-7', ['british-4-5-7']).neverEscapes).toBe(true);
    expect(nationIn('romanian-3-4-7', ['russian-4-4-7']).neverEscapes).toBe(true);
    expect(nationIn('romanian-3-4-7', ['german-4-6-7'], AT_HOME).neverEscapes).toBe(true);
    expect(nationIn('romanian-3-4-7', ['russian-4-4-7'], AT_HOME).neverEscapes).toBe(false);
  });

  test('A25.9 an Allied Minor squad loses a level when broken, but not a Greek or Yugoslav one against Italians alone', () => {
    const types = ['allied-minor-4-5-8', 'polish-4-5-7', 'greek-4-5-7', 'yugoslav-4-3-7', 'greek-2-3-7'];
    expect(types.map((type) => brokenMoraleOf(type, ['italian-3-4-6', 'german-4-6-7']))).toEqual([7, 6, 6, 6, 5]);
    expect(types.map((type) => brokenMoraleOf(type, ['italian-3-4-6']))).toEqual([7, 6, 7, 7, 6]);
  });

  test('A25.9 a special rule may give the better Polish squads Assault Fire', () => {
    const armed = { variants: { polish: ['assault-fire'] } };
    expect(['4-5-8', '4-5-7', '4-3-7'].map((type) => hasAssaultFire(`polish-${type}`, armed))).toEqual([
      true,
      true,
      false,
    ]);
    expect(hasAssaultFire('polish-4-5-8')).toBe(false);
  });
});

describe('Ethiopians', () => {
  test('A25.93 as Allied Minors, their squads lose a level when broken', () => {
    expect(['3-4-7', '3-3-7', '2-3-7'].map((type) => brokenMoraleOf(`ethiopian-${type}`))).toEqual([6, 6, 6]);
    expect(nationIn('ethiopian-3-4-7').heatOfBattle).toBe(2);
  });

  test('A25.931 only the elite join a Fire Group of several Locations', () => {
    const group = (type, location) =>
      at({ units: [ours('a', 'ethiopian-3-4-7'), ours('b', type, { location }), theirs('x', 'italian-3-4-6')] })
        .dice(dr(11))
        .when(fire(['a', 'b'], 'D5'));
    group('ethiopian-3-4-7', 'D3').expectEvents({ type: 'fire-result', firepower: 6 });
    group('ethiopian-3-3-7', 'D2').expectEvents({ type: 'fire-result', firepower: 6 });
    at({
      units: [
        ours('a', 'ethiopian-3-4-7'),
        ours('b', 'ethiopian-3-3-7', { location: 'D3' }),
        theirs('x', 'italian-3-4-6'),
      ],
    })
      .when(fire(['a', 'b'], 'D5'))
      .expectRefusal('A25.931');
  });

  test('A25.932 Conscripts harden into a 2-3-7 if the order of battle has one, and each 1-2-6 has its own squad', () => {
    expect(typeIn(['ethiopian-2-2-6', 'ethiopian-2-3-7']).hardensTo).toBe('ethiopian-2-3-7');
    expect(typeIn(['ethiopian-2-2-6']).hardensTo).toBe('ethiopian-3-3-7');
    const joining = (other) =>
      rph([ours('a', 'ethiopian-1-2-6b'), ours('b', other), ours('l', 'ethiopian-8-0')]).when(
        axis('recombine', { unit: 'a', other: 'b', leader: 'l' }),
      );
    joining('ethiopian-1-2-6b').expectUnit('a', { type: 'ethiopian-2-3-7' });
    joining('ethiopian-1-2-6').expectRefusal('A1.32');
  });

  test('A25.936 any but the elite fire their own MMG and HMG with one less ROF and B#', () => {
    const pairs = [
      ['3-3-7', 'mmg'],
      ['1-2-6', 'hmg'],
      ['3-3-7', 'lmg'],
      ['3-4-7', 'mmg'],
    ];
    expect(pairs.map(([type, gun]) => losesRate(`ethiopian-${type}`, `ethiopian-${gun}`))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(afterFiring('ethiopian-3-4-7', 'ethiopian-mmg', dr(11)).malfunctioned).toBeUndefined();
    expect(afterFiring('ethiopian-3-3-7', 'ethiopian-mmg', dr(11)).malfunctioned).toBe(true);
    expect(afterFiring('ethiopian-3-3-7', 'ethiopian-mmg', [6, 6])).toBeUndefined();
  });

  test('A25.938 they never surrender, and from November 1935 nor does their enemy', () => {
    const [october, november] = [{ date: '1935-10' }, { date: '1935-11' }];
    expect(surrendersTo('ethiopian-3-3-7', 'italian-3-4-6', october)).toBe(false);
    expect(surrendersTo('italian-3-4-6', 'ethiopian-3-3-7', october)).toBe(true);
    expect(surrendersTo('italian-3-4-6', 'ethiopian-3-3-7', november)).toBe(false);
  });
});

describe("a scenario's nations", () => {
  const problemsOf = (scenario) => {
    const drawn = asl.sketch({ units: [ours('a', 'russian-4-4-7')], scenario }).right;
    return (asl.setup(drawn, { seed: 's' }).left ?? []).map(({ path, message }) => `${path}: ${message}`);
  };

  test('a sketch carries only the nations that it names, with their kin', () => {
    const { components } = at({ units: [ours('a', 'ss-6-5-8'), theirs('b', 'greek-4-5-7')] }).state.scenario;
    expect(components).toEqual(componentsFor('ss', 'greek'));
    expect(components.nations.map(({ id }) => id)).toEqual(['german', 'ss', 'greek']);
    expect(new Set(components.units.types.map(({ nation }) => nation))).toEqual(new Set(['german', 'ss', 'greek']));
  });

  test("a sketched unit takes its nation's usual side", () => {
    const axisTypes = ['eritrean-3-4-7', 'finnish-9-0', 'axis-minor-3-4-7', 'bulgarian-5-3-7', 'vichy-4-5-7'];
    const alliedTypes = ['free-french-4-5-7', 'french-4-5-7', 'allied-minor-4-5-7', 'ethiopian-3-3-7'];
    expect([...axisTypes, ...alliedTypes].filter((type) => unit('a', type, 'A1').side === 'axis')).toEqual(axisTypes);
  });

  test.each([
    [{ date: '1942-13' }, 'date: expected a year and month'],
    [{ date: 1942 }, 'date: expected a year and month'],
    [
      { variants: { russian: ['early'] } },
      'variants.russian[0]: there is no variant of "russian" named "early"; there are early-war-doctrine',
    ],
    [{ variants: { soviet: [] } }, 'variants.soviet: there is no nation "soviet"'],
  ])('a fault is named: %j', (scenario, message) => {
    expect(problemsOf(scenario)).toEqual([expect.stringContaining(message)]);
  });
});
