import { describe, expect, test } from 'vitest';
import { allied, axis, german, russian, weapon } from './positions.js';
import {
  blows,
  defence,
  DULL,
  fire,
  follow,
  gun,
  guns,
  halt,
  residual,
  roll,
  shoot,
  toFinalFire,
  walk,
} from './shots.js';

const squad = (id, location, more?) => russian(id, '4-4-7', location, more);
const [FIRST, FINAL, BERSERK] = [{ fired: 'first' }, { fired: 'final' }, { berserk: true }];
const marked = (kind, fired = 'first') => weapon(kind, `german-${kind}`, { fired, used: true });
/** Keeps the DEFENDER's question open when the unit under test has nothing left. */
const bystander = german('z', '4-6-7', 'Z9');

describe('Subsequent First Fire', () => {
  const against = (defender, others = [], sketch?) =>
    walk(defence([defender, bystander, squad('r', 'E5'), ...others], sketch), 'r', 'D5');

  test('A8.3 it is halved, leaves Residual FP, and marks the unit and all its guns Final Fire', () => {
    const after = shoot(against(german('a', '4-6-7', 'D1', { ...FIRST, ...guns('lmg') })), 'a', 'D5');
    expect([blows(after), residual(after)]).toEqual([[[2, -2]], { D5: 1 }]);
    after.expectUnit('a', { fired: 'final', weapons: [FINAL] });
    walk(after, 'r', 'D4').when(fire('lmg', 'D4')).expectRefusal('A8.31');
    toFinalFire(after).when(fire('lmg', 'D5')).expectRefusal('A8.4');
  });

  test('A8.3 it reaches neither beyond Normal Range nor past a Known armed enemy', () => {
    against(german('a', '8-3-8', 'D1', FIRST))
      .when(fire('a', 'D5'))
      .expectRefusal('A8.3', 'Normal Range');
    const past = (location, more?, sketch?) =>
      against(german('a', '4-6-7', 'D1', FIRST), [squad('n', location, more)], sketch);
    past('G2').when(fire('a', 'D5')).expectRefusal('A8.3', 'closer');
    const allowed = [
      past('H1'),
      past('G2', { concealed: true }),
      past('G2', { unarmed: true }),
      past('G3', {}, { terrain: { woods: 'E2' } }),
    ];
    expect(allowed.map((trial) => blows(shoot(trial, 'a', 'D5')))).toEqual(Array(4).fill([[2, -2]]));
  });

  test('A8.3 A9.3 every gun that takes part gives Sustained Fire, even one that has its rate', () => {
    const weapons = [marked('lmg'), weapon('mmg', 'german-mmg', { used: true })];
    const after = roll(
      against(german('a', '4-6-7', 'D1', { ...FIRST, weapons, manned: 2 })),
      fire('lmg mmg', 'D5'),
      [1, 6],
    );
    expect(blows(after)).toEqual([[4, -2]]);
    after.expectUnit('a', { weapons: [FINAL, FINAL] });
  });

  test('A7.353 a half-squad that First Fired its gun may use its own firepower again, or the gun, but not both', () => {
    const trial = against(german('a', '2-4-7', 'D1', { ...FIRST, weapons: [marked('mmg')], manned: 1 }));
    expect(['a', 'mmg'].map((firer) => blows(shoot(trial, firer, 'D5'))[0])).toEqual([
      [1, -2],
      [2.5, -2],
    ]);
    trial.when(fire('a mmg', 'D5')).expectRefusal('A7.352');
  });
});

describe('Final Protective Fire', () => {
  const desperate = (more?, others = [], sketch?) =>
    walk(
      defence([german('a', '4-6-7', 'D4', { ...FINAL, ...more }), bystander, squad('r', 'E6'), ...others], sketch),
      'r',
      'D5',
    );
  const SAFE = [4, 2];

  test('A8.31 it is halved and doubled, and its DR is a NMC on the firer after the target has been hit', () => {
    const after = (dice) => roll(desperate(), fire('a', 'D5'), dice);
    expect(blows(after(SAFE))).toEqual([[4, -2]]);
    after(SAFE).expectUnit('a', { pinned: undefined, broken: undefined });
    after([4, 3]).expectUnit('a', { pinned: true });
    after([5, 3]).expectEvents({ type: 'morale-check', unit: 'r' }, { type: 'morale-check', unit: 'a', passed: false });
  });

  test('A8.31 it needs an ADJACENT target, and has no limit but the MF spent', () => {
    walk(desperate(), 'r', 'D6').when(fire('a', 'D6')).expectRefusal('A8.31');
    const once = roll(desperate({}, [], { terrain: { 'stone-building': 'D5' } }), fire('a', 'D5'), SAFE);
    const twice = roll(once, fire('a', 'D5'), SAFE);
    twice.when(fire('a', 'D5')).expectRefusal('A8.3');
    expect(blows(roll(walk(twice, 'r', 'E5'), fire('a', 'E5'), SAFE))).toEqual([[4, -2]]);
  });

  test('A8.31 every gun that can bear must join it, as Sustained Fire', () => {
    const after = roll(desperate(guns('lmg')), fire('a', 'D5'), [6, 4]);
    expect([blows(after), gun(after, 'lmg')]).toMatchObject([[[7, -2]], { malfunctioned: true, fired: 'final' }]);
    expect(blows(roll(desperate(guns('lmg', 'mmg')), fire('a', 'D5'), [5, 3]))).toEqual([[8, -2]]);
  });

  test('A8.31 A9.21 a gun that is fixed the other way stays out of it', () => {
    const units = [german('a', '4-6-7', 'D4', guns('mmg')), squad('s', 'D1'), squad('r', 'E6')];
    const first = shoot(walk(defence(units, { terrain: { woods: 'D4' } }), 's', 'D2'), 'a mmg', 'D2', { arc: 0 });
    const second = shoot(walk(first, 's', 'E3'), 'a', 'E3');
    expect(blows(roll(follow(second, 'r', 'D5'), fire('a', 'D5'), SAFE))).toEqual([[4, -2]]);
  });

  test('A8.31 in a mixed group only those who use it take the check', () => {
    const after = roll(desperate({}, [german('b', '4-6-7', 'D4')]), fire('a b', 'D5'), [6, 3]);
    expect(blows(after)).toEqual([[12, -2]]);
    after.expectUnit('a', { broken: true }).expectUnit('b', { broken: undefined, fired: 'first' });
  });

  test('A8.31 A10.21 a leader who does not direct it helps with the check, and takes none', () => {
    roll(desperate({}, [german('l', '9-2', 'D4')]), fire('a', 'D5'), [5, 3])
      .expectEvents({ type: 'morale-check', unit: 'a', drm: -2, passed: true })
      .expectNoEvent({ type: 'morale-check', unit: 'l' });
  });

  test('A8.31 Random Selection says whose an Original 12 makes a Casualty MC', () => {
    const trial = desperate({ fanatic: true }, [german('b', '4-6-7', 'D4', { ...FINAL, fanatic: true })]);
    const { axis: left } = roll(trial, fire('a b', 'D5'), [6, 6], 2, 5).state.units;
    expect(
      left
        .slice(0, 3)
        .filter(({ broken }) => broken)
        .map(({ type }) => type),
    ).toEqual(['german-4-6-7', 'german-2-4-7']);
  });

  test('A8.311 an enemy in its own Location rules out an adjacent target', () => {
    desperate({}, [squad('in', 'D4')])
      .when(fire('a', 'D5'))
      .expectRefusal('A8.311');
  });
});

describe("an enemy in the firer's Location", () => {
  const charged = (defenders, type = '4-4-7') =>
    walk(defence([...defenders, bystander, russian('r', type, 'D5', BERSERK)]), 'r', 'D4');

  test('A8.312 all who are there must fire at once and together', () => {
    const trial = charged([german('a', '4-6-7', 'D4'), german('b', '2-4-7', 'D4', FIRST), german('c', '4-6-7', 'D1')]);
    trial.when(axis('pass')).expectRefusal('A8.312');
    trial.when(fire('c', 'D4')).expectRefusal('A8.312');
    const after = shoot(trial, 'a', 'D4');
    expect(blows(after)).toEqual([[15, -2]]);
    after.when(axis('pass')).expectAccepted();
  });

  test('A8.312 nobody must fire at a SMC, nor must the broken, nor a leader whose gun has First Fired', () => {
    const trials = [
      charged([german('a', '4-6-7', 'D4')], '8-0'),
      charged([german('a', '4-6-7', 'D4', { broken: true })]),
      charged([german('a', '8-0', 'D4', { ...FIRST, weapons: [marked('lmg')], manned: 1 })]),
    ];
    expect(trials.map(({ decision }) => decision.decline)).toMatchObject(Array(3).fill(axis('pass')));
    charged([german('a', '8-0', 'D4', guns('lmg'))])
      .when(axis('pass'))
      .expectRefusal('A8.312');
  });
});

describe('a berserk charge', () => {
  const house = (defenders, behind = 'Y2') =>
    defence(
      [
        ...defenders,
        russian('r', '6-2-8', 'V2', BERSERK),
        squad('s', behind, BERSERK),
        russian('m', '7-0', behind, BERSERK),
      ],
      { terrain: { 'stone-building': 'X2' } },
    );
  const garrison = (more = {}, leader = {}) => [
    german('a', '4-6-7', 'X2', { ...guns('lmg'), ...more }),
    german('l', '8-1', 'X2', leader),
  ];
  const inW2 = (defenders) => walk(house(defenders), 'r', 'W2');
  const first = () => roll(inW2(garrison()), fire('a lmg l', 'W2'), [4, 2]);
  const second = () => shoot(walk(first(), 'r', 'X2'), 'a lmg l', 'X2');
  const third = () => follow(second(), 's m', 'X2', {}, DULL);
  const protective = (dice) => roll(third(), fire('a lmg l', 'X2'), dice);

  test('A8.41-1 First Fire reduces the squad', () => {
    first()
      .expectEvents(
        { type: 'fire-result', firepower: 14, drm: -3, result: 'K/3' },
        { type: 'morale-check', drm: 3, morale: 10 },
      )
      .expectUnit('r', { type: 'russian-3-2-8' });
  });

  test('A8.41-2 its entry forces Subsequent First Fire, after which FPF is optional', () => {
    walk(first(), 'r', 'X2').when(axis('pass')).expectRefusal('A8.312');
    const after = second()
      .expectUnit('a', { ...FINAL, weapons: [FINAL] })
      .expectUnit('l', FINAL);
    expect([blows(after), residual(after).X2]).toEqual([[[10.5, 1]], 4]);
    roll(after, fire('a lmg l', 'X2'), [4, 2]).expectEvents({ type: 'morale-check', rule: 'A8.31' });
    const met = shoot(walk(house(garrison(), 'Z2'), 'r', 'W2'), 'a lmg l', 'W2');
    const entered = shoot(walk(met, 'r', 'X2'), 'a lmg l', 'X2');
    follow(entered, 's m', 'Y3').when(fire('a', 'Y3')).expectRefusal('A8.311');
  });

  test('A8.41-2 the LMG gives Sustained Fire even if it kept its rate', () => {
    const kept = roll(inW2(garrison()), fire('a lmg l', 'W2'), [1, 5]);
    const after = roll(walk(kept, 'r', 'X2'), fire('a lmg l', 'X2'), [6, 4]);
    expect([blows(after), gun(after, 'lmg').malfunctioned]).toEqual([[[10.5, 1]], true]);
  });

  test('A8.41-3 the next to enter meet the Residual FP, and then FPF that hits only them', () => {
    expect(blows(third())).toEqual([[4, 2]]);
    third().when(axis('pass')).expectRefusal('A8.312');
    protective([4, 3])
      .expectEvents({ type: 'fire-result', firepower: 10.5, drm: 1, units: ['s', 'm'] })
      .expectPending('axis', 'first-fire')
      .when(axis('pass'))
      .expectAccepted();
  });

  test('A8.41-4 a 7 is a NMC on the chargers, and leaves the firers unharmed', () => {
    protective([4, 3])
      .expectEvents({ type: 'fire-result', total: 8, result: 'NMC' })
      .expectUnit('a', { pinned: undefined, broken: undefined })
      .expectUnit('l', { pinned: undefined, broken: undefined });
  });

  test('A8.41-5 an 8 pins the leader, and so breaks the squad', () => {
    protective([5, 3]).expectUnit('l', { pinned: true }).expectUnit('a', { broken: true });
  });

  test('A8.41-6 a 9 breaks both', () => {
    protective([5, 4]).expectUnit('l', { broken: true }).expectUnit('a', { broken: true });
  });

  test('A8.41-7 the chargers then have 10.5 FP at +3, which their leader cannot direct', () => {
    const trial = protective([4, 3]).passUntil({ phase: 'advancing-fire' });
    trial.when(allied('fire', { firers: ['r', 's', 'm'], target: 'X2' })).expectRefusal('A15.41');
    expect(blows(shoot(trial, 'r s', 'X2', { side: 'allied' }))).toEqual([[10.5, 3]]);
  });

  test('A8.41-8 a LMG that alone has First Fired gives Sustained Fire, and the leader cannot direct a new group', () => {
    const earlier = roll(
      walk(house([...garrison(), squad('e', 'X4', BERSERK)]), 'e', 'X3'),
      fire('lmg l', 'X3'),
      [2, 1],
    );
    const trial = follow(earlier, 'r', 'W2');
    trial.when(fire('a lmg l', 'W2')).expectRefusal('A7.53');
    const after = shoot(trial, 'a lmg', 'W2').expectUnit('a', { ...FINAL, weapons: [FINAL] });
    expect(blows(after)).toEqual([[11, -2]]);
  });

  test('A8.41-9 a squad that fires again is marked with its LMG, though that took no part', () => {
    shoot(inW2(garrison(FIRST)), 'a', 'W2').expectUnit('a', { ...FINAL, weapons: [FINAL] });
  });

  const withCrew = () => {
    const trial = inW2([...garrison({ weapons: [] }), german('c', 'crew-2-2-8', 'X2', guns('lmg'))]);
    return walk(shoot(trial, 'a l', 'W2'), 'r', 'X2');
  };

  test('A8.41-10 a fresh crew adds its LMG in full, and the leader cannot direct', () => {
    withCrew().when(fire('a lmg l', 'X2')).expectRefusal('A7.53');
    expect(blows(shoot(withCrew(), 'a lmg', 'X2'))).toEqual([[15, 2]]);
  });

  test('A8.41-11 the crew may fire again either way, and in FPF must use the LMG', () => {
    const after = shoot(withCrew(), 'a lmg', 'X2').expectUnit('c', { ...FIRST, weapons: [FIRST] });
    expect(['c', 'lmg', 'a c'].map((firers) => blows(shoot(after, firers, 'X2'))[0][0])).toEqual([3, 4.5, 9]);
    const next = walk(halt(shoot(after, 'c', 'X2')), 's m', 'X2', {}, DULL);
    next.when(axis('pass')).expectRefusal('A8.312');
    expect(blows(roll(next, fire('c', 'X2'), [4, 2]))).toEqual([[10.5, 2]]);
  });
});
