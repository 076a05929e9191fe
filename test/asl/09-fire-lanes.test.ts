import { describe, expect, test } from 'vitest';
import { axis, german, russian } from './positions.js';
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
const ASSAULT = { assault: true };
const lay = (trial, firers, target, to, hand?) =>
  shoot(trial, firers, target, { lanes: firers.split(' ').filter((id) => id.endsWith('mg')) }).when(
    axis('lay-lane', { to, ...(hand && { hand }) }),
  );
/** What meets the squad `s` as it takes a step. */
const met = (trial, step, more?) => blows(follow(trial, 's', step, more));

describe('laying a lane', () => {
  const opening = (start, sketch = {}, more = {}, others = []) =>
    walk(
      defence(
        [
          german('a', '4-6-7', 'D1', { ...guns('mmg'), ...more }),
          german('z', '4-6-7', 'Z9'),
          squad('r', 'E4'),
          squad('s', start),
          ...others,
        ],
        sketch,
      ),
      'r',
      'D4',
    );
  const laid = (start, sketch?, more?, others?) => lay(opening(start, sketch, more, others), 'mmg', 'D4', 'D7');
  const LANE = { lanes: ['mmg'] };

  test('A9.22 a lane runs from the gun to its counter, a column weaker, and doubled when ADJACENT', () => {
    const into = (row) => met(laid(`C${row}`), `D${row}`);
    expect([2, 3, 7, 8].map(into)).toEqual([[[4, -2]], [[2, -2]], [[2, -2]], []]);
  });

  test('A9.22 it must reach the target, along a Hex Grain and within Normal Range', () => {
    const asked = shoot(opening('C3', {}, guns('lmg')), 'lmg', 'D4', { lanes: ['lmg'] });
    for (const to of ['D3', 'E6', 'D10']) asked.when(axis('lay-lane', { to })).expectRefusal('A9.22');
    expect(asked.legal().flatMap(({ to }) => to ?? [])).toEqual(['D9', 'D8', 'D7', 'D6', 'D5', 'D4']);
  });

  test('A9.22 it costs the gun its rate of fire, and takes the place of its ordinary Residual FP', () => {
    const after = roll(opening('C3'), fire('mmg', 'D4', LANE), [1, 6]).when(axis('pass'));
    expect([gun(after, 'mmg').fired, residual(after), after.state.lanes.length]).toEqual(['first', {}, 1]);
  });

  test('A9.22 it needs an unmarked gun, an unpinned crew and a target on its own level', () => {
    opening('C3', {}, { pinned: true })
      .when(fire('mmg', 'D4', LANE))
      .expectRefusal('A7.81');
    opening('C3', { levels: { D4: 1 } })
      .when(fire('mmg', 'D4', LANE))
      .expectRefusal('A9.22');
    opening('E9', {}, { fired: 'first' })
      .when(fire('a mmg', 'D4', LANE))
      .expectRefusal('A9.22');
    toFinalFire(opening('C3'))
      .when(fire('mmg', 'D4', LANE))
      .expectRefusal('A9.22');
  });

  test('A9.22 there is none if the crew cowers, the gun fails or the line is blocked', () => {
    const after = (dice, sketch?) => roll(opening('C3', sketch), fire('mmg', 'D4', LANE), dice);
    for (const trial of [after([5, 5]), after([6, 6]), after(DULL, { terrain: { woods: 'D3' } })]) {
      expect(halt(trial).state.lanes).toEqual([]);
    }
  });

  test('A9.22 it passes over Locations that are out of sight or on another level', () => {
    expect(met(laid('C7', { terrain: { woods: 'D6' } }), 'D7')).toEqual([]);
    expect(met(laid('C7', { levels: { D7: 1 } }), 'D7')).toEqual([]);
  });

  test('A9.222 hard Hindrances and hexsides are DRM, soft ones only cancel FFMO, and neither thins it', () => {
    const behind = (sketch) => met(laid('C7', sketch), 'D7')[0];
    expect(behind({ terrain: { orchard: 'D6' } })).toEqual([2, 0]);
    expect(behind({ walls: ['D6-D7'] })).toEqual([2, 1]);
    expect(behind({ terrain: { brush: 'D6' } })).toEqual([2, -1]);
    expect(behind({ smoke: [{ location: 'D6', drm: 3 }] })).toEqual([2, -1]);
  });

  test('A9.222 it does not cower, and it attacks the first target too if that spends more MF', () => {
    follow(laid('C7'), 's', 'D7', {}, [4, 4]).expectEvents({ type: 'fire-result', column: 2 });
    const trial = laid('C7', { foxholes: [{ location: 'D4', squads: 1 }] });
    expect(blows(walk(trial, 'r', { foxhole: 'enter' }, {}, DULL))).toEqual([[2, 1]]);
  });

  test('A9.223 it ends when its own DR breaks the gun, and with the phase', () => {
    const jammed = follow(laid('C7'), 's', 'D7', {}, [6, 6]);
    expect([gun(jammed, 'mmg').malfunctioned, jammed.state.lanes]).toEqual([true, []]);
    expect(toFinalFire(laid('C7')).state.lanes).toEqual([]);
  });

  test('A9.223 it ends when its crew is pinned', () => {
    const others = [german('b', '4-6-7', 'D1', { fired: 'final' }), german('l', '9-1', 'D1')];
    const beside = follow(laid('B1', {}, {}, others), 's', 'C1');
    const after = roll(beside, fire('b l', 'C1'), [6, 4], [1, 2], [5, 4]).expectUnit('a', { pinned: true });
    expect([beside.state.lanes.length, after.state.lanes]).toEqual([1, []]);
  });

  test('A9.223 A9.22 its gun fires at nothing else until the Defensive Fire Phase', () => {
    const beside = follow(laid('B1'), 's', 'C1');
    beside.when(fire('mmg', 'C1')).expectRefusal('A9.223');
    expect(blows(shoot(toFinalFire(beside), 'mmg', 'C1'))).toEqual([[5, 0]]);
  });

  test("A9.223 A8.312 it is given up when an enemy enters the gun's Location", () => {
    const chargers = [squad('r', 'D5', { berserk: true }), squad('b', 'C1', { berserk: true })];
    const first = walk(defence([german('a', '4-6-7', 'D1', guns('mmg')), ...chargers]), 'r', 'D4');
    const lane = roll(first, fire('mmg', 'D4', { lanes: ['mmg'] }), [2, 1]).when(axis('lay-lane', { to: 'D8' }));
    expect(lane.state.lanes).toHaveLength(1);
    const entered = follow(lane, 'b', 'D1');
    expect(entered.state.lanes).toEqual([]);
    expect(blows(shoot(entered, 'a mmg', 'D1'))).toEqual([[19.5, -2]]);
  });
});

describe('an Alternate Hex Grain', () => {
  const laid = (hand, start, terrain = {}) => {
    const units = [german('a', '4-6-7', 'L8', guns('mmg')), squad('r', 'J7'), squad('s', start)];
    const trial = walk(
      defence(units, { walls: ['K6-K7'], terrain, foxholes: [{ location: 'J6', squads: 1 }] }),
      'r',
      'K7',
    );
    return lay(trial, 'mmg', 'K7', 'J5', hand);
  };
  const snap = (trial) => blows(roll(trial, axis('snap-shot'), DULL));
  const decline = (trial) => blows(roll(trial, axis('pass'), DULL));

  test('A9.221 A9.221-1 the lane holds the hexes on one side of its line', () => {
    const into = (hand) =>
      [
        ['J8', 'K8'],
        ['M7', 'L7'],
        ['L6', 'K7'],
        ['I7', 'J6'],
        ['L5', 'K6'],
        ['I5', 'J5'],
      ].map(([start, hex]) => met(laid(hand, start), hex).flat());
    expect(into('left')).toEqual([[4, -2], [], [2, -2], [2, -2], [], []]);
    expect(into('right')).toEqual([[], [4, -2], [2, -2], [], [2, 1], []]);
  });

  test('A9.221-2 a unit that crosses the line meets a full Snap Shot or the ordinary attack, and not both', () => {
    const crossing = follow(laid('left', 'K6'), 's', 'J6', ASSAULT).expectPending('axis', 'lane-snap-shot');
    expect([snap(crossing), decline(crossing)]).toEqual([[[2, 2]], [[2, -1]]]);
  });

  test('A9.221-3 a unit that leaves the lane meets only a Snap Shot, and none if the lane has attacked it there', () => {
    const leaving = follow(laid('left', 'J6'), 's', 'K6');
    expect([snap(leaving), blows(leaving.when(axis('pass')))]).toEqual([[[2, 2]], []]);
    const passing = walk(follow(laid('left', 'I7'), 's', 'J6', {}, DULL), 's', 'K6');
    expect([blows(passing), passing.decision.kind]).toEqual([[], 'first-fire']);
  });
});

describe('two lanes', () => {
  const field = (start, sketch = {}, more = {}) =>
    defence(
      [
        german('a', '4-6-7', 'X3', { ...guns('mmg'), ...more }),
        german('l', '8-1', 'X3'),
        german('b', '5-4-8', 'Y6', guns('hmg')),
        squad('r', 'AA4'),
        squad('t', 'BB4'),
        squad('s', start),
      ],
      { terrain: { grain: 'Z4 AA5', woods: 'BB5' }, month: 7, wrecks: ['CC6'], ...sketch },
    );
  const inAA5 = (start, sketch?, more?) => walk(field(start, sketch, more), 'r', 'AA5', ASSAULT);
  const medium = (start, sketch?, more?) => lay(inAA5(start, sketch, more), 'a mmg l', 'AA5', 'BB5');
  const heavy = (trial) => lay(follow(trial, 't', 'BB5'), 'hmg', 'BB5', 'EE6', 'left');

  test('A9.222-1 the gun lays its lane, and the squad leaves its own Residual FP', () => {
    shoot(inAA5('Y3'), 'a mmg l', 'AA5', { lanes: ['mmg'] }).expectEvents({ type: 'fire-result', column: 8, drm: 0 });
    expect(residual(medium('Y3'))).toEqual({ AA5: 1 });
    const strengths = [
      ['Y3', 'Y4'],
      ['Z3', 'Z4'],
      ['BB4', 'BB5'],
    ].map(([start, hex]) => met(medium(start), hex)[0][0]);
    expect(strengths).toEqual([4, 2, 2]);
  });

  test('A9.222-2 A8.21 the Residual FP attacks and then the lane, and the squad cannot fire again', () => {
    const entered = follow(medium('AA4'), 's', 'AA5', {}, DULL, DULL);
    expect(blows(entered)).toEqual([
      [1, -1],
      [2, -1],
    ]);
    entered.when(fire('a', 'AA5')).expectRefusal('A9.223');
  });

  test('A9.222-3 neither CX nor SMOKE weakens the lane', () => {
    const tired = medium('BB4', {}, { cx: true });
    expect([residual(tired), met(tired, 'BB5')]).toEqual([{}, [[2, 0]]]);
    expect(met(medium('BB4', { smoke: [{ location: 'X3', drm: 3 }] }), 'BB5')).toEqual([[2, 0]]);
  });

  test('A9.222-4 the lane takes the side that holds its target, and a wreck covers or hinders', () => {
    const asked = shoot(walk(field('Z6'), 't', 'BB5'), 'hmg', 'BB5', { lanes: ['hmg'] });
    asked.when(axis('lay-lane', { to: 'EE6', hand: 'right' })).expectRefusal('A9.22');
    const into = ([start, hex]) => met(heavy(field(start)), hex).flat();
    const steps = [
      ['Y5', 'Z5'],
      ['AA7', 'AA6'],
      ['CC7', 'CC6'],
      ['DD4', 'DD5'],
      ['EE7', 'EE6'],
    ];
    expect(steps.map(into)).toEqual([[8, -2], [4, -2], [4, 0], [], [4, 0]]);
    expect(met(heavy(field('EE7', { wrecks: ['DD5'] })), 'EE6')).toEqual([[4, -2]]);
  });

  test('A9.222 A9.222-5 where they cross each attacks, in the order chosen, until nobody is left', () => {
    const first = follow(medium('BB4'), 't', 'BB5', {}, DULL);
    const crossing = follow(lay(first, 'hmg', 'BB5', 'EE6', 'left'), 's', 'BB5').expectPending('axis', 'lane-order');
    const taking = (weapon, ...rolls) => blows(roll(crossing, axis('resolve-lane', { weapon }), ...rolls));
    expect(taking('mmg', DULL, DULL)).toEqual([
      [2, 0],
      [4, 0],
    ]);
    expect(taking('hmg', DULL, DULL)).toEqual([
      [4, 0],
      [2, 0],
    ]);
    crossing.when(axis('resolve-lane', { weapon: 'b' })).expectRefusal('A9.222');
    const killed = roll(crossing, axis('resolve-lane', { weapon: 'hmg' }), [1, 1], [6, 6]).expectUnit('s', null);
    expect(blows(killed)).toEqual([[4, 0]]);
  });
});
