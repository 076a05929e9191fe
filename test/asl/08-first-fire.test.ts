import { describe, expect, test } from 'vitest';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import {
  blows,
  defence,
  DULL,
  fire,
  follow,
  gun,
  guns,
  hold,
  residual,
  roll,
  shoot,
  toFinalFire,
  walk,
} from './shots.js';
import { repainted } from './terrain.js';

const squad = (id, location, more?) => russian(id, '4-4-7', location, more);
const [a, b] = [german('a', '4-6-7', 'D1'), german('b', '4-6-7', 'D9')];

describe('Defensive First Fire', () => {
  test('A8.1 it hits only those who move, and marks the firer', () => {
    const trial = walk(defence([a, b, squad('r', 'E5'), squad('still', 'D5'), squad('between', 'D3')]), 'r', 'D5');
    trial.expectPending('axis', 'first-fire').when(fire('a', 'D3')).expectRefusal('A8.1');
    roll(trial, fire('a', 'D5'), [1, 2])
      .expectEvents({ type: 'fire-result', units: ['r'], result: '1KIA' })
      .expectUnit('r', null)
      .expectUnit('still', { broken: undefined })
      .expectUnit('a', { fired: 'first' });
  });

  test('A8.1 the listed picks lead to the same shot', () => {
    const picked = walk(defence([a, squad('r', 'E6')]), 'r', 'D5').when(axis('select', { counter: 'a' }));
    expect(picked.legal()).toEqual([axis('fire', { target: 'D5' }), axis('fire', { target: 'D5', snapShot: true })]);
    expect(blows(roll(picked, picked.legal()[0], DULL))).toEqual([[4, -2]]);
  });

  test('A8.1-1 A8.12 entering and Recovering are two expenditures, and each draws fire', () => {
    const trial = walk(
      defence([a, b, squad('r', 'E5')], { weapons: [{ ...weapon('mg', 'russian-lmg'), location: 'D5' }] }),
      'r',
      'D5',
    );
    const recover = hold(trial)
      .legal()
      .find(({ type }) => type === 'recover');
    const recovering = roll(hold(shoot(trial, 'a', 'D5')), recover, 3, DULL);
    expect(blows(shoot(recovering, 'b', 'D5'))).toEqual([[4, -2]]);
    const pinned = hold(roll(trial, fire('a', 'D5'), [5, 3], [4, 3]));
    expect(pinned.legal().filter(({ type }) => type === 'recover')).toEqual([]);
  });

  test('A8.12 a unit that leaves a foxhole may be fired on without leaving its Location', () => {
    const trial = defence([a, squad('r', 'D5', { entrenched: true })], { foxholes: [{ location: 'D5', squads: 1 }] });
    expect(blows(shoot(walk(trial, 'r', { foxhole: 'leave' }), 'a', 'D5'))).toEqual([[4, -2]]);
  });

  test('A8.11 a unit cannot be called back, but may be fired on as moving when it declares its move over', () => {
    const trial = walk(walk(defence([a, squad('r', 'E5')]), 'r', 'D5'), 'r', 'D6');
    trial.when(fire('a', 'D5')).expectRefusal('A8.1');
    expect(blows(shoot(hold(trial).when(allied('pass')), 'a', 'D6'))).toEqual([[4, -2]]);
  });

  test('A8.13 A8.4 Final Fire hits everyone in the Location, with no modifier for moving', () => {
    const trial = toFinalFire(walk(defence([a, squad('r', 'E5'), squad('still', 'D5')]), 'r', 'D5'));
    shoot(trial, 'a', 'D5').expectEvents({ type: 'fire-result', units: ['r', 'still'], drm: 0 });
  });

  test('A8.14 a second shot on one expenditure needs another firer, or a second MF', () => {
    const after = (terrain) => shoot(walk(defence([a, b, squad('r', 'E5')], { terrain }), 'r', 'D5'), 'a', 'D5');
    after({}).when(fire('a', 'D5')).expectRefusal('A8.3');
    expect(blows(shoot(after({}), 'b', 'D5'))).toEqual([[4, -2]]);
    expect(blows(shoot(after({ woods: 'D5' }), 'a', 'D5'))).toEqual([[2, 0]]);
  });
});

describe('a rate of fire against movers', () => {
  const opening = (terrain) => {
    const trial = defence(
      [german('a', '4-6-7', 'J5', guns('mmg')), squad('r', 'H7'), russian('l', '9-1', 'H7'), squad('s', 'G8')],
      { terrain: { 'stone-building': 'H5', woods: 'J5', ...terrain } },
    );
    return walk(trial, 'r l', 'H6');
  };
  const keep = (trial) => (trial.decision.kind === 'residual' ? trial.when(axis('pass')) : trial);
  const other = german('b', '4-6-7', 'Z1');
  /** A PTC or NMC that pins the leader alone. */
  const pinning = (terrain, dice, check) => roll(opening(terrain), fire('mmg', 'H6', { arc: 4 }), dice, check);

  test('A9.2 A9.2-2 one MF allows one shot, and the rate that is kept lasts into Final Fire', () => {
    const trial = defence([
      german('a', '4-6-7', 'J5', guns('mmg')),
      other,
      squad('r', 'H7'),
      russian('l', '9-1', 'H7'),
    ]);
    const shot = roll(walk(trial, 'r l', 'H6'), fire('mmg', 'H6'), [1, 6], [4, 4]);
    expect(blows(shot)).toEqual([[5, -2]]);
    keep(shot).expectUnit('l', { pinned: true }).when(fire('mmg', 'H6')).expectRefusal('A9.2');
    expect(blows(shoot(toFinalFire(shot), 'mmg', 'H6'))).toEqual([[5, 0]]);
  });

  test('A9.2-3 two MF allow a second shot, with no FFNAM on the pinned leader, until the squad goes on', () => {
    const shot = keep(pinning({ brush: 'H6' }, [1, 6], [5, 4])).expectUnit('l', { pinned: true });
    shoot(shot, 'mmg', 'H6')
      .expectEvents({ type: 'fire-result', units: ['l'], drm: 0 })
      .expectEvents({ type: 'fire-result', units: ['r'], drm: -1 });
    walk(shot, 'r', 'H5').when(fire('mmg', 'H6')).expectRefusal('A8.1');
  });

  const spent = () => {
    const inside = walk(pinning({}, [1, 6], [4, 4]), 'r', 'H5');
    const broken = keep(roll(inside, fire('mmg', 'H5'), [1, 3], [5, 4])).expectUnit('r', { broken: true });
    return shoot(broken, 'mmg', 'H5');
  };

  test('A9.2-4 A8.14 a broken unit still has FFNAM, and two shots use up its two MF', () => {
    expect([blows(spent()), gun(spent(), 'mmg').fired]).toEqual([[[5, 2]], 'first']);
    expect(spent().decision.kind).toBe('move');
  });

  test('A9.2-5 the gun is left with Sustained Fire within two hexes and its arc, and with no Final Fire', () => {
    const far = follow(spent(), 's', 'G7');
    far.when(fire('mmg', 'G7')).expectRefusal('A8.3');
    const near = walk(far, 's', 'H6');
    expect(blows(shoot(near, 'mmg', 'H6'))).toEqual([[2.5, -2]]);
    walk(near, 's', 'I7').when(fire('mmg', 'I7')).expectRefusal('A9.21');
    toFinalFire(spent()).when(fire('mmg', 'H5')).expectRefusal('A8.4');
  });
});

describe('Snap Shots', () => {
  const snap = (trial, firers, target) => shoot(trial, firers, target, { side: 'allied', snapShot: true });
  const street = (start, sketch?) =>
    at({
      phase: 'movement',
      units: [
        german('g', '4-6-7', start),
        russian('near', '5-2-7', 'H5'),
        russian('far', '4-4-7', 'K2', { weapons: [weapon('mmg', 'russian-mmg')] }),
      ],
      ...sketch,
      terrain: repainted({ 'stone-building': 'H5 J4', 'wooden-building': 'H7' }, sketch?.terrain),
    });
  const intoH7 = (sketch?) => walk(street('I7', sketch), 'g', 'H7', { assault: true });
  const intoG7 = (sketch?) => walk(street('H7', sketch), 'g', 'G7');

  test('A8.15 A8.15-1 a Snap Shot is halved, and has neither TEM nor movement modifiers', () => {
    expect(blows(shoot(intoH7(), 'near', 'H7', { side: 'allied' }))).toEqual([[5, 2]]);
    expect(blows(snap(intoH7(), 'near', 'H7'))).toEqual([[2.5, 0]]);
  });

  test('A8.15-2 A6.12 it needs sight of the hexside alone, and a wall on the way counts', () => {
    shoot(intoG7(), 'far', 'G7', { side: 'allied' }).expectEvents({ type: 'line-blocked' });
    expect(blows(snap(intoG7(), 'far', 'G7'))).toEqual([[1, 0]]);
    expect(blows(snap(intoG7({ walls: ['H7-H6', 'G7-H6'] }), 'far', 'G7'))).toEqual([[1, 2]]);
  });

  test('A8.15-3 against a Dash it is halved again', () => {
    const trial = street('H7', { terrain: { woods: 'G6' }, roads: [['F7', 'G7', 'H6']] });
    expect(blows(snap(walk(trial, 'g', 'G7', { dash: 'G6' }), 'mmg', 'G7'))).toEqual([[1, 0]]);
  });

  test('A8.15-4 Height Advantage counts against it', () => {
    const hill = { levels: { G7: 1, H7: 1, I7: 1 }, terrain: { open: 'J4' } };
    expect(blows(snap(intoH7(hill), 'near', 'H7'))).toEqual([[2.5, 1]]);
    expect(blows(snap(intoG7({ ...hill, terrain: { open: 'J4 H5' } }), 'far', 'G7'))).toEqual([[1, 1]]);
  });

  test('A8.15 SMOKE or rubble in either hex counts only if the line passes through it', () => {
    const drmWith = (sketch) =>
      blows(
        shoot(walk(defence([a, squad('r', sketch.start)], sketch.map), 'r', sketch.end), 'a', sketch.end, {
          snapShot: true,
        }),
      )[0][1];
    for (const [start, end] of [
      ['D4', 'D5'],
      ['D5', 'D4'],
    ]) {
      const smoky = ['D4', 'D5'].map((location) => drmWith({ start, end, map: { smoke: [{ location, drm: 2 }] } }));
      const ruined = ['D4', 'D5'].map((hex) => drmWith({ start, end, map: { terrain: { 'stone-rubble': hex } } }));
      expect([smoky, ruined]).toEqual([
        [2, 0],
        [3, 0],
      ]);
    }
  });

  test('A8.15 A8.223 each firer has one at a hexside, it leaves no Residual FP, and other fire may follow', () => {
    const after = snap(intoH7(), 'near', 'H7');
    expect(residual(after)).toEqual({});
    after.when(fire('near', 'H7', { side: 'allied', snapShot: true })).expectRefusal('A8.15');
    expect(blows(shoot(after, 'near', 'H7', { side: 'allied' }))).toEqual([[2.5, 2]]);
  });

  test("A8.15 there is none at a unit that enters the firer's hex, or that crosses no hexside", () => {
    walk(defence([a, squad('r', 'D2', { berserk: true })]), 'r', 'D1')
      .when(fire('a', 'D1', { snapShot: true }))
      .expectRefusal('A8.15');
    walk(defence([a, squad('r', 'D5')], { foxholes: [{ location: 'D5', squads: 1 }] }), 'r', { foxhole: 'enter' })
      .when(fire('a', 'D5', { snapShot: true }))
      .expectRefusal('A8.15');
  });
});

describe('Final Fire', () => {
  const units = (kinds) => [
    german('a', '4-6-7', 'D1', guns(...kinds)),
    b,
    squad('r', 'D3'),
    squad('s', 'E1'),
    squad('t', 'C1'),
  ];
  const after = (firers, dice = DULL, kinds = ['mmg']) =>
    toFinalFire(roll(walk(defence(units(kinds)), 'r', 'D4'), fire(firers, 'D4'), dice));

  test('A.15 A.15-1 A8.4 a unit that has First Fired may fire once more, at an adjacent hex and halved', () => {
    after('a').when(fire('a', 'D4')).expectRefusal('A8.4');
    const final = shoot(after('a'), 'a', 'E1').expectUnit('a', { fired: 'final' });
    expect(blows(final)).toEqual([[4, 0]]);
    final.when(fire('a', 'C1')).expectRefusal('A8.4');
  });

  test('A3.4 an unmarked unit fires in full and is marked, and both markers come off with the phase', () => {
    const final = shoot(after('a mmg'), 'b', 'D4').expectUnit('b', { fired: 'final' });
    expect(blows(final)).toEqual([[4, 0]]);
    final
      .when(axis('pass'))
      .expectUnit('a', { fired: undefined, weapons: [{ fired: undefined }] })
      .expectUnit('b', { fired: undefined });
  });

  test('A8.41 a gun that kept its rate may fire on at any target, and one that lost it once at an adjacent hex', () => {
    const twice = shoot(roll(after('a mmg', [2, 6]), fire('mmg', 'D4'), [2, 6]), 'mmg', 'D4');
    expect(blows(twice)).toEqual([[5, 0]]);
    after('a mmg').when(fire('mmg', 'D4')).expectRefusal('A8.4');
    const sustained = roll(after('a mmg'), fire('mmg', 'E1'), [1, 6]);
    expect(blows(sustained)).toEqual([[5, 0]]);
    sustained.when(fire('mmg', 'C1')).expectRefusal('A8.4');
  });

  test('A7.353 a squad that First Fired two guns has its halved firepower, unless it fires both again', () => {
    const trial = after('lmg mmg', DULL, ['lmg', 'mmg']);
    expect(blows(shoot(shoot(trial, 'lmg', 'C1'), 'a', 'E1'))).toEqual([[4, 0]]);
    shoot(trial, 'lmg mmg', 'C1').when(fire('a', 'E1')).expectRefusal('A8.4');
    shoot(trial, 'a lmg', 'C1').when(fire('mmg', 'E1')).expectRefusal('A7.351');
  });
});
