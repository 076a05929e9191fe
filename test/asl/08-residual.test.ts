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
  hold,
  residual,
  roll,
  shoot,
  toFinalFire,
  walk,
} from './shots.js';

const squad = (id, location, more?) => russian(id, '4-4-7', location, more);
const rifles = (more?) => german('a', '4-6-7', 'D1', more);
const inD5 = (defenders, sketch?) =>
  walk(defence([...defenders, squad('r', 'E5'), squad('s', 'E6')], sketch), 'r', 'D5');
const left = (defenders, firers, sketch?, ...rolls) =>
  residual(roll(inD5(defenders, sketch), fire(firers, 'D5'), ...(rolls.length > 0 ? rolls : [DULL]))).D5;

describe('leaving Residual FP', () => {
  test('A8.2 it is the largest counter within half the column used, and at most 12', () => {
    expect(left([rifles()], 'a')).toBe(2);
    expect(left([rifles(guns('lmg'))], 'a lmg')).toBe(2);
    expect(left([rifles(guns('hmg'))], 'a hmg')).toBe(4);
    expect(left([rifles(guns('mmg', 'hmg'))], 'mmg hmg')).toBe(6);
    const close = ['a', 'b', 'c'].map((id) => german(id, '8-3-8', 'D4'));
    expect(left(close, 'a b c')).toBe(12);
  });

  test('A8.2 it is gone when the Movement Phase ends, and Final Fire leaves none', () => {
    const final = toFinalFire(shoot(inD5([rifles(), german('b', '4-6-7', 'D9')]), 'a', 'D5'));
    expect(residual(shoot(final, 'b', 'D5'))).toEqual({});
  });

  test('A8.21 A8.26-1 a Location keeps only its largest counter, which its own TEM does not thin', () => {
    const trial = inD5([rifles(), german('b', '4-6-7', 'D9')], { terrain: { woods: 'D5', grain: 'D7' }, month: 7 });
    const weak = shoot(trial, 'b', 'D5');
    expect(residual(weak)).toEqual({ D5: 1 });
    expect(shoot(weak, 'a', 'D5').state.residual).toEqual([{ location: 'D5', firepower: 2 }]);
    expect(residual(shoot(shoot(trial, 'a', 'D5'), 'b', 'D5'))).toEqual({ D5: 2 });
  });

  test('A8.221 a gun that malfunctions leaves none, nor do small arms that run dry', () => {
    const led = [rifles(guns('hmg')), german('l', '8-0', 'D1')];
    expect(left(led, 'hmg l', {}, [6, 6])).toBeUndefined();
    expect(left(led, 'a hmg l', {}, [6, 6])).toBe(2);
    const sides = { axis: { name: 'Axis', elr: 5, ammunitionShortage: true }, allied: { name: 'Allied', elr: 5 } };
    expect(
      [
        [6, 5],
        [6, 6],
      ].map((dice) => left(led, 'a l', { scenario: { sides } }, dice)),
    ).toEqual([2, undefined]);
  });

  test('A8.224 an attack that cowers leaves less', () => {
    expect(left([rifles()], 'a', {}, [5, 5])).toBe(1);
  });

  test('A8.23 A8.23-1 residual-or-rof a gun keeps its rate of fire or adds to the Residual FP, and not both', () => {
    const asked = roll(inD5([rifles(guns('mmg'))]), fire('a mmg', 'D5'), [2, 6]).expectPending('axis', 'residual');
    const [kept, given] = [asked.when(axis('pass')), asked.when(axis('leave-residual', { weapon: 'mmg' }))];
    expect([residual(kept), gun(kept, 'mmg').fired]).toEqual([{ D5: 2 }, undefined]);
    expect([residual(given), gun(given, 'mmg').fired]).toEqual([{ D5: 4 }, 'first']);
    asked.when(axis('leave-residual', { weapon: 'a' })).expectRefusal('A8.23');
  });

  test('A8.24 A9.52 Spraying Fire leaves it in both Locations, halved again where nobody is moving', () => {
    const trial = inD5([rifles(guns('hmg')), german('b', '4-6-7', 'D1', guns('mmg'))]);
    expect(residual(shoot(trial, 'hmg mmg', 'D5', { spray: 'D6' }))).toEqual({ D5: 2, D6: 1 });
  });

  test('A8.26 residual-hindrance each +1 from outside the hex costs a column', () => {
    expect(left([rifles()], 'a', { terrain: { orchard: 'D3' } })).toBe(1);
    const twelve = [rifles(guns('mmg', 'hmg')), german('l', '6+1', 'D1')];
    expect(left(twelve, 'mmg hmg l')).toBe(4);
    expect(left(twelve, 'mmg hmg l', { terrain: { brush: 'D3' } })).toBe(2);
  });

  test('A8.26 residual-cx a good leader makes up for neither CX nor a Hindrance', () => {
    const firers = [rifles({ cx: true }), german('l', '9-2', 'D1')];
    expect(left(firers, 'a l')).toBe(1);
    expect(left(firers, 'a l', { terrain: { orchard: 'D3' } })).toBeUndefined();
  });

  test('A8.26 Height Advantage and SMOKE in the target hex cost nothing, and a hedge counts even behind woods', () => {
    expect(left([rifles()], 'a', { levels: { D5: 1, E5: 1 } })).toBe(2);
    expect(left([rifles()], 'a', { smoke: [{ location: 'D5', drm: 2 }] })).toBe(2);
    expect(left([rifles()], 'a', { terrain: { 'stone-building': 'D5' }, hedges: ['D4-D5'] })).toBe(1);
  });

  test('A8.26-6 4 FP across a wall leaves none', () => {
    expect(left([rifles()], 'a', { walls: ['D4-D5'] })).toBeUndefined();
  });
});

describe('walking into it', () => {
  const lying = (firepower, units, sketch = {}) =>
    defence([rifles(), ...units], { residual: [{ location: 'D5', firepower }], ...sketch });

  test('A8.2 A8.22 it attacks alone and before any other fire, with the TEM and SMOKE of its Location', () => {
    const sketch = { terrain: { woods: 'D5' }, smoke: [{ location: 'D5', drm: 2 }], walls: ['D4-D5'] };
    const entered = walk(lying(6, [squad('r', 'E5')], sketch), 'r', 'D5', {}, DULL);
    expect(blows(entered.expectPending('axis', 'first-fire'))).toEqual([[6, 2]]);
  });

  test.each([
    ['a wooden building', { terrain: { 'wooden-building': 'D5' } }, 1],
    ['a stone building', { terrain: { 'stone-building': 'D5' } }, 2],
    ['a wreck', { wrecks: ['D5'] }, 0],
    ['a hedge, which is a hexside', { hedges: ['D5-E5'] }, -2],
  ])('A8.2 its DRM with FFNAM, against a unit that has %s', (_, sketch, drm) => {
    expect(blows(walk(lying(6, [squad('r', 'E5')], sketch), 'r', 'D5', {}, DULL))).toEqual([[6, drm]]);
  });

  test('A8.2 a unit that spends MF to enter a foxhole is attacked with its TEM', () => {
    const trial = lying(6, [squad('r', 'D5')], { foxholes: [{ location: 'D5', squads: 1 }] });
    expect(blows(walk(trial, 'r', { foxhole: 'enter' }, {}, DULL))).toEqual([[6, 1]]);
  });

  test('A8.2 it spares a unit that leaves its Location, and one that stands in it', () => {
    const trial = lying(6, [squad('r', 'D5'), squad('s', 'D5')]);
    const gone = walk(trial, 'r', 'D6');
    expect(blows(gone)).toEqual([]);
    walk(gone, 'r', 'D5', {}, DULL).expectEvents({ type: 'fire-result', units: ['r'] });
  });

  test('A8.21 fire at a unit in Bypass covers the whole Location, whose TEM then shields the next', () => {
    const trial = defence([german('a', '4-6-7', 'H5'), squad('r', 'D4'), squad('s', 'D4')], {
      terrain: { woods: 'D5' },
    });
    const shot = shoot(walk(trial, 'r', { to: 'D5', bypass: ['E5', 'E6'] }), 'a', 'D5', { vertex: 1 });
    const gone = walk(shot, 'r', 'D6');
    expect(blows(follow(gone, 's', { to: 'D5', bypass: ['C5', 'C6'] }, {}, DULL))).toEqual([[2, 0]]);
  });

  test('A8.224 it neither cowers nor is halved against a concealed unit', () => {
    walk(
      lying(4, [squad('r', 'E5', { concealed: true })], { terrain: { woods: 'D5' } }),
      'r',
      'D5',
      { assault: true },
      [5, 5],
    ).expectEvents({ type: 'fire-result', firepower: 4, column: 4, drm: 1 });
  });

  test('A8.22 it attacks again in one Location only when it has grown and more MF are spent', () => {
    const sketch = { foxholes: [{ location: 'D5', squads: 1 }] };
    const entered = walk(lying(1, [squad('r', 'E5')], sketch), 'r', 'D5', {}, DULL);
    expect(blows(walk(entered, 'r', { foxhole: 'enter' }))).toEqual([]);
    expect(blows(walk(shoot(entered, 'a', 'D5'), 'r', { foxhole: 'enter' }, {}, DULL))).toEqual([[2, 1]]);
  });

  test('A8.22 a unit left behind by its stack is not attacked again when it goes on', () => {
    const trial = lying(1, [squad('r', 'E5'), squad('s', 'E5')], { foxholes: [{ location: 'D5', squads: 1 }] });
    const gone = hold(walk(walk(trial, 'r s', 'D5', {}, DULL), 'r', 'D6')).when(allied('pass'));
    expect(blows(walk(gone, 's', { foxhole: 'enter' }))).toEqual([]);
  });

  describe('behind a hedge', () => {
    const trial = () =>
      defence(
        [
          german('a', '4-6-7', 'X1'),
          german('l', '9-2', 'X1'),
          squad('r', 'Z3'),
          russian('s', '5-2-7', 'Z3'),
          russian('dug', '6-2-8', 'Z2', { entrenched: true }),
        ],
        {
          hedges: ['Y2-Z2'],
          foxholes: [{ location: 'Z2', squads: 2 }],
          weapons: [{ ...weapon('mg', 'russian-lmg'), location: 'Z2' }],
        },
      );
    const killed = () => roll(walk(trial(), 'r', 'Z2'), fire('a l', 'Z2'), [1, 2]).expectUnit('r', null);

    test('A8.26-2 only the hedge counts toward what is left', () => {
      expect([blows(killed()), residual(killed())]).toEqual([[[4, -2]], { Z2: 1 }]);
    });

    test('A8.26-3 the hedge does not cancel FFMO, and entering the foxhole draws no second attack', () => {
      const entered = follow(killed(), 's', 'Z2', {}, [5, 3]).expectEvents({ type: 'fire-result', result: '-' });
      expect(blows(entered)).toEqual([[1, -2]]);
      expect(blows(walk(entered, 's', { foxhole: 'enter' }))).toEqual([]);
    });

    test('A8.26-4 A8.22 a Recovery in the foxhole is attacked once it is made, and so is climbing out', () => {
      const ready = hold(killed());
      const recover = ready.legal().find(({ type, unit }) => type === 'recover' && unit === 'dug');
      const recovered = roll(ready, recover, 3, DULL);
      expect(blows(recovered)).toEqual([[1, 1]]);
      expect(blows(walk(recovered, 'dug', { foxhole: 'leave' }, {}, DULL))).toEqual([[1, -2]]);
    });
  });
});
