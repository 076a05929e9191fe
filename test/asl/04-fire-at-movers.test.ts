import { describe, expect, test } from 'vitest';
import { allied, german, russian } from './positions.js';
import { blows, defence, DULL, fire, follow, halt, hold, roll, shoot, toFinalFire, walk } from './shots.js';
import { repainted } from './terrain.js';

const squad = (location, more?) => russian('r', '4-4-7', location, more);
/** Defenders go by the names of their hexes. */
const watching = (hexes) => hexes.split(' ').map((hex) => german(hex, '4-6-7', hex));
const drmOf = (trial, firer, target, more?) => blows(shoot(trial, firer, target, more))[0]?.[1];
const ASSAULT = { assault: true };
const [PINS, BREAKS] = [
  [4, 3],
  [5, 4],
];

describe('FFNAM and FFMO', () => {
  const facing = (units, sketch?) => defence([...watching('D1'), ...units], sketch);

  test('A4.6 A8.13 Open Ground is -2, and any cover or Hindrance leaves only FFNAM', () => {
    const drmOn = (sketch) => drmOf(walk(facing([squad('D6')], sketch), 'r', 'D5'), 'D1', 'D5');
    expect(drmOn({})).toBe(-2);
    expect(drmOn({ terrain: { 'stone-building': 'D5' } })).toBe(2);
    expect(drmOn({ terrain: { brush: 'D3' } })).toBe(0);
    expect(drmOn({ terrain: { brush: 'D5' } })).toBe(-1);
    expect(drmOn({ wrecks: ['D5'] })).toBe(0);
    expect(drmOn({ smoke: [{ location: 'D5', drm: 2 }] })).toBe(1);
  });

  test('A4.61-1 a crew that runs into woods is at 0', () => {
    const trial = facing([russian('r', 'crew-2-2-8', 'E6')], { terrain: { woods: 'D5' } });
    expect(drmOf(walk(walk(trial, 'r', 'E5'), 'r', 'D5'), 'D1', 'D5')).toBe(0);
  });

  test('A4.61 A4.61-2 Assault Movement in the open is -1', () => {
    expect(drmOf(walk(facing([russian('r', '8-0', 'D6')]), 'r', 'D5', ASSAULT), 'D1', 'D5')).toBe(-1);
  });

  test('A4.61-3 behind a hedge it is +1 with Assault Movement and 0 without', () => {
    const trial = facing([russian('r', '2-3-7', 'D6')], { hedges: ['D4-D5'] });
    expect([ASSAULT, {}].map((more) => drmOf(walk(trial, 'r', 'D5', more), 'D1', 'D5'))).toEqual([1, 0]);
  });

  test('A4.61-4 into higher woods it is 0 alone, and +1 by Assault Movement with a leader', () => {
    const trial = facing([squad('D6'), russian('l', '8-0', 'D6')], { terrain: { woods: 'D5' }, levels: { D5: 1 } });
    expect(drmOf(walk(trial, 'r', 'D5'), 'D1', 'D5')).toBe(0);
    expect(drmOf(walk(trial, 'r l', 'D5', ASSAULT), 'D1', 'D5')).toBe(1);
  });

  test('A4.61 A8.14 a unit that breaks has FFNAM even after Assault Movement', () => {
    const moved = walk(facing([...watching('D9'), squad('E5')]), 'r', 'D5', ASSAULT);
    expect(drmOf(roll(moved, fire('D1', 'D5'), [4, 3], BREAKS), 'D9', 'D5')).toBe(-2);
  });

  test('A7.83 A7.83-1 a pin ends both modifiers, and a break brings them back until another unit moves', () => {
    const trial = facing([...watching('D9 H5 A5'), squad('E5'), russian('s', '4-4-7', 'Z5')]);
    const pinned = roll(walk(trial, 'r', 'D5'), fire('D1', 'D5'), [5, 3], PINS).expectUnit('r', { pinned: true });
    const broken = roll(pinned, fire('D9', 'D5'), [4, 2], BREAKS).expectUnit('r', { broken: true, pinned: undefined });
    expect([...blows(pinned), ...blows(broken)]).toEqual([
      [4, -2],
      [4, 0],
    ]);
    expect(drmOf(broken, 'H5', 'D5')).toBe(-2);
    const later = follow(broken, 's', 'Z6');
    later.when(fire('H5', 'D5')).expectRefusal('A8.1');
    expect(drmOf(toFinalFire(later), 'H5', 'D5')).toBe(0);
  });

  test('A7.83 a unit pinned before it has paid to enter a foxhole is outside it', () => {
    const trial = facing([squad('E5')], { foxholes: [{ location: 'D5', squads: 1 }] });
    const pinned = roll(walk(trial, 'r', 'D5'), fire('D1', 'D5'), [5, 3], PINS);
    expect(blows(pinned)).toEqual([[4, -2]]);
    toFinalFire(pinned).expectUnit('r', { pinned: true, entrenched: undefined });
  });
});

describe('a unit on a road', () => {
  const wood = (firer, start) =>
    defence([...watching(firer), squad(start)], {
      terrain: { woods: 'I4' },
      roads: [['G3', 'H3', 'I4', 'J3', 'K3', 'L2']],
    });

  test.each(['G3', 'J3', 'K3', 'L2'])('A4.132 A4.132-1 seen along the road from %s, it is in the open', (hex) => {
    expect([ASSAULT, {}].map((more) => drmOf(walk(wood(hex, 'H3'), 'r', 'I4', more), hex, 'I4'))).toEqual([-1, -2]);
  });

  test('A4.132-2 a unit that pays for the woods has their cover', () => {
    expect(drmOf(walk(wood('K3', 'H3'), 'r', { to: 'I4', cover: true }), 'K3', 'I4')).toBe(0);
  });

  test('A4.132-3 A6.12 the firer may aim where the road crosses the hexside that was used', () => {
    const from = (start) => ['I5', 'J4', 'H4', 'I3'].map((hex) => drmOf(walk(wood(hex, start), 'r', 'I4'), hex, 'I4'));
    expect(from('H3')).toEqual([0, 0, -2, -2]);
    expect(drmOf(walk(wood('H4', 'J3'), 'r', 'I4'), 'H4', 'I4')).toBe(0);
  });

  test('A4.132-4 a road into a building is open to all but the far side', () => {
    const drmFrom = (hex) => {
      const sketch = { terrain: { 'wooden-building': 'I9' }, roads: [['I10', 'I9']] };
      return drmOf(walk(defence([...watching(hex), squad('I10')], sketch), 'r', 'I9'), hex, 'I9');
    };
    expect(['H8', 'H9', 'J8', 'J9', 'I8'].map(drmFrom)).toEqual([-2, -2, -2, -2, 1]);
  });

  test('A4.132 in Final Fire it has the woods again', () => {
    expect(drmOf(toFinalFire(walk(wood('K3', 'H3'), 'r', 'I4')), 'K3', 'I4')).toBe(1);
  });
});

describe('a unit in Bypass', () => {
  // Corner 0 of D4 is the one toward D3 and E4, and the rest follow clockwise.
  const round = (bypass, firers = 'C7', others = []) =>
    walk(
      defence([...watching(firers), squad('D3'), ...others], {
        terrain: { 'wooden-building': 'D4' },
        walls: ['D4-D5'],
      }),
      'r',
      { to: 'D4', bypass },
    );
  const [WEST, EAST] = [
    ['C4', 'C5'],
    ['E4', 'E5'],
  ];

  test('A4.34 A4.34-1 A6.12 it is fired on at any vertex that it has passed, and at no other', () => {
    expect([5, 4].map((vertex) => drmOf(round(WEST), 'C7', 'D4', { vertex }))).toEqual([-2, -2]);
    round(WEST)
      .when(fire('C7', 'D4', { vertex: 1 }))
      .expectRefusal('A4.34');
  });

  test('A4.34-2 the building hides the far vertex, and the wall covers the others', () => {
    shoot(round(EAST), 'C7', 'D4', { vertex: 0 })
      .expectEvents({ type: 'line-blocked' })
      .expectNoEvent({ type: 'fire-result' });
    expect([1, 2].map((vertex) => drmOf(round(EAST), 'C7', 'D4', { vertex }))).toEqual([1, 1]);
    expect(drmOf(round(EAST, 'C5'), 'C5', 'D4', { vertex: 2 })).toBe(1);
  });

  test('A4.34 a line to the centre will do only if it first crosses a Bypassed hexside', () => {
    expect(drmOf(round(WEST, 'A3'), 'A3', 'D4', { vertex: 'centre' })).toBe(-2);
    round(EAST, 'A3')
      .when(fire('A3', 'D4', { vertex: 'centre' }))
      .expectRefusal('A4.34');
  });

  test('A4.32 broken in Bypass, it is in the open until its move ends, and then in the obstacle', () => {
    const broken = roll(round(WEST, 'C7 A3 A5'), fire('C7', 'D4', { vertex: 4 }), [5, 3], BREAKS);
    expect(drmOf(broken.expectUnit('r', { broken: true }), 'A3', 'D4', { vertex: 4 })).toBe(-2);
    expect(drmOf(toFinalFire(broken), 'A5', 'D4')).toBe(2);
  });

  test('A4.33 pinned in Bypass, it has no cover until its move ends, and then has the obstacle', () => {
    const pinned = roll(round(WEST, 'C7 A3 A5'), fire('C7', 'D4', { vertex: 4 }), [5, 3], PINS);
    expect(drmOf(pinned.expectUnit('r', { pinned: true }), 'A3', 'D4', { vertex: 4 })).toBe(0);
    expect(drmOf(toFinalFire(pinned), 'A5', 'D4')).toBe(2);
  });

  test('A4.33 a concealed enemy in the obstacle is revealed when the pinned unit ends its move', () => {
    const trial = round(WEST, 'C7', [german('lurker', '4-6-7', 'D4', { concealed: true })]);
    const pinned = roll(trial, fire('C7', 'D4', { vertex: 4 }), [5, 3], PINS);
    halt(pinned).expectUnit('lurker', { concealed: undefined });
  });
});

describe('a Dash', () => {
  // The road runs down column F, and the Dash goes from E5 to G6.
  const dashing = (terrain) =>
    walk(
      defence(
        [
          german('west', '4-4-7', 'F2'),
          german('east', '4-4-7', 'I7', { hidden: true }),
          ...watching('F8'),
          squad('E5'),
        ],
        {
          terrain: repainted({ woods: 'E5' }, terrain),
          roads: [['F1', 'F2', 'F3', 'F4', 'F5', 'F6', 'F7']],
        },
      ),
      'r',
      'F5',
      { dash: 'G6' },
    );
  const SCREENED = { woods: 'G4 G5' };

  test('A4.63 A4.63-1 fire at the road is halved, unless the firer sees an end of the Dash as Open Ground', () => {
    const east = shoot(dashing(SCREENED), 'east', 'F5');
    expect(blows(east)).toEqual([[4, -2]]);
    expect(blows(shoot(east, 'west', 'F5'))).toEqual([[2, -2]]);
    expect(blows(shoot(walk(dashing(SCREENED), 'r', 'G6'), 'east', 'G6'))).toEqual([[4, -2]]);
  });

  test('A4.63-2 fire at the far side is never halved', () => {
    const trial = dashing({ 'wooden-building': 'G6' });
    expect(blows(shoot(walk(trial, 'r', 'G6'), 'east', 'G6'))).toEqual([[4, 1]]);
  });

  test('A4.63 a unit that is pinned or broken in the road is at once Dashing no more', () => {
    const after = (check) =>
      blows(shoot(roll(dashing({ woods: 'G6' }), fire('west', 'F5'), [4, 3], check), 'F8', 'F5'));
    expect([[1, 2], PINS, BREAKS].flatMap(after)).toEqual([
      [2, -2],
      [4, 0],
      [4, -2],
    ]);
  });

  test('A4.63-3 a squad that loses its leader may Double Time across, or else stop in the road and be fired on in full', () => {
    const trial = defence([...watching('F2 F8'), squad('E5'), russian('l', '7-0', 'E5')], {
      terrain: { woods: 'E5', 'stone-building': 'G6' },
      levels: { G6: 1 },
      roads: [['F4', 'F5', 'F6']],
    });
    const alone = hold(roll(walk(trial, 'r l', 'F5', { dash: 'G6' }), fire('F2', 'F5'), [4, 3], BREAKS));
    walk(alone.when(allied('double-time', { unit: 'r' })), 'r', 'G6').expectUnit('r', { location: 'G6' });
    expect(blows(shoot(alone.when(allied('pass')), 'F8', 'F5'))).toEqual([[4, -2]]);
  });

  test('A4.63 A8.224 Residual FP is not halved against a Dash', () => {
    const trial = defence([squad('E5'), ...watching('F2')], {
      terrain: { woods: 'E5 G6' },
      roads: [['F4', 'F5', 'F6']],
      residual: [{ location: 'F5', firepower: 4 }],
    });
    expect(blows(walk(trial, 'r', 'F5', { dash: 'G6' }, DULL))).toEqual([[4, -2]]);
  });
});
