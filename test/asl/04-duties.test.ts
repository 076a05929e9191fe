import { describe, expect, test } from 'vitest';
import { advancing, costs, end, holdFire, move, moving } from './04-moves.js';
import { allied, at, axis, german, russian, weapon } from './positions.js';
import { blows, defence, fire, hold, roll, shoot, walk } from './shots.js';

describe('reinforcements', () => {
  const waiting = (more?) => german('a', '4-6-7', 'E1', { offboard: true, ...more });
  const marsh = { terrain: { marsh: 'E1' } };

  test('A2.5 a unit that could not advance on to the map must enter in the Movement Phase', () => {
    const trial = moving([waiting()], marsh);
    expect(trial.legal()).not.toContainEqual(end);
    trial.when(end).expectRefusal('A2.5').when(move('a', 'E1'), end).expectUnit('a', { offboard: undefined });
  });

  test('A2.5 so must one that has first to walk along the edge, even after it has declared Double Time', () => {
    const entry = { turn: 1, edge: 'north', along: [{ hexes: ['Q1'] }] };
    const units = ['a', 'b', 'c', 'd'].map((id) => ({ id, type: 'german-4-6-7' }));
    const forces = [{ id: 'g', side: 'axis', units, entry }];
    const trial = at({ scenario: { start: { phase: 'rally' }, setsUpFirst: 'axis', forces } })
      .when(...units.map(({ id }) => axis('place', { unit: id, location: id === 'a' ? 'P0' : 'Q1' })), end)
      .passUntil({ phase: 'movement' });
    trial.when(end).expectRefusal('A2.5', 'a must');
    trial.when(axis('select', { counter: 'b' }), end).expectRefusal('A2.5', 'a must');
    trial.when(axis('double-time', { unit: 'a' }), end).expectRefusal('A2.5');
    trial.when(move('a', 'Q1'), end, end).passUntil({ phase: 'advance' });
  });

  test('A2.5 a unit that can enter in neither phase does not hold up the game', () => {
    const weapons = ['x', 'y'].map((id) => weapon(id, 'russian-hmg'));
    moving([waiting({ weapons })], marsh)
      .passUntil({ phase: 'close-combat' })
      .expectUnit('a', { offboard: true });
  });

  test('A2.51 A4.3 the step that enters the map may Bypass, from the hexside on the edge', () => {
    const trial = moving([waiting()], { terrain: { 'wooden-building': 'E1' } });
    const round = { to: 'E1', bypass: ['F0', 'F1'] };
    expect(trial.legal()).toContainEqual(axis('select', { counter: 'a' }));
    expect(trial.when(axis('select', { counter: 'a' })).legal()).toContainEqual(axis('move', { path: [round] }));
    expect(costs(trial, move('a', [round, 'E2']))).toEqual([1, 1]);
    trial.when(move('a', { to: 'E1', bypass: ['F1'] })).expectRefusal('A4.3');
  });

  test('A2.6 A4.7 the mirror image of a marsh is no more open to an advance than a marsh is', () => {
    advancing([german('a', '4-6-7', 'E1')], marsh)
      .when(axis('advance', { units: ['a'], exit: true }))
      .expectRefusal('A4.7', 'marsh');
  });
});

describe('a Dash', () => {
  // Clockwise from north, the neighbours of F5 are F4, G5, G6, F6, E6 and E5.
  const ends = (from, ...roads) =>
    moving([german('a', '4-6-7', from)], { roads })
      .when(axis('select', { counter: 'a' }))
      .legal()
      .flatMap(({ path, dash }) => (dash && path[0] === 'F5' ? dash : []))
      .sort();

  test('A4.63 it ends on the other side of the road, whether or not in a straight line', () => {
    expect(ends('E5', ['F4', 'F5', 'F6'])).toEqual(['G5', 'G6']);
    expect(ends('F4', ['F4', 'F5', 'F6'])).toEqual([]);
    expect(ends('G5', ['F4', 'F5', 'E6'])).toEqual(['E5']);
    moving([german('a', '4-6-7', 'G5')], { roads: [['F4', 'F5', 'E6']] })
      .when(move('a', ['F5', 'F6'], { dash: true }))
      .expectRefusal('A4.63', 'far side');
  });

  test('A4.63-1 the road may end in the hex, and another may run the way of the Dash', () => {
    expect(ends('E5', ['F4', 'F5'])).toEqual(['G5', 'G6']);
    expect(ends('E5', ['F4', 'F5', 'F6'], ['E5', 'F5', 'G6'])).toEqual(['G5', 'G6']);
  });

  const street = { terrain: { woods: 'E5 G6' }, roads: [['F4', 'F5', 'F6']] };
  const watchers = [german('F2', '4-6-7', 'F2'), german('F8', '4-6-7', 'F8')];
  const dashing = (more?) =>
    walk(defence([...watchers, russian('l', '8-1', 'E5', more)], street), 'l', 'F5', { dash: 'G6' });

  test('A4.63 a SMC who is wounded in the road loses its benefit and may stop, but one who set out wounded does not', () => {
    const hero = walk(defence([...watchers, russian('l', 'hero', 'E5')], street), 'l', 'F5', { dash: 'G6' });
    const wounded = roll(hero, fire('F2', 'F5'), [4, 3], [6, 4], 1).expectUnit('l', { wounded: true });
    expect(blows(shoot(wounded, 'F8', 'F5'))).toEqual([[4, -2]]);
    hold(wounded).when(allied('pass')).expectAccepted();
    expect(blows(shoot(dashing({ wounded: true }), 'F8', 'F5'))).toEqual([[2, -2]]);
    hold(dashing({ wounded: true }))
      .when(allied('pass'))
      .expectRefusal('A4.63');
  });

  test('A4.63 a unit that can finish must do so, even if another of its stack cannot', () => {
    const units = [russian('r', '4-4-7', 'E5'), russian('l', '7-0', 'E5'), russian('m', 'hero', 'E5')];
    const uphill = { ...street, levels: { G6: 1 } };
    const inRoad = walk(defence([...watchers, ...units], uphill), 'r l m', 'F5', { dash: 'G6' });
    const leaderless = hold(roll(inRoad, fire('F2', 'F5'), [4, 3], [5, 4]));
    leaderless.expectUnit('l', { broken: true }).when(allied('pass')).expectRefusal('A4.63', 'm must');
  });
});

test('A12.14 a hidden unit takes the "?" off a mover by coming on to the map, and is asked nothing more', () => {
  const seen = moving([german('a', '4-6-7', 'D1', { concealed: true }), russian('r', '4-4-7', 'D6', { hidden: true })])
    .when(move('a', 'D2'))
    .expectPending('allied', 'first-fire');
  seen.when(holdFire).expectUnit('a', { concealed: true });
  seen.when(allied('reveal', { unit: 'r' })).expectUnit('a', { concealed: undefined });
  seen
    .when(allied('reveal', { unit: 'r', concealed: true }), allied('show', { unit: 'r' }))
    .expectUnit('a', { concealed: undefined })
    .expectUnit('r', { concealed: true });
});

test('A12.11 the order in which a moving stack is named tells nothing of what is under a "?"', () => {
  const units = [german('a', '4-6-7', 'D1', { concealed: true }), german('b', '4-6-7', 'D1')];
  const named = (listed) => moving(listed).when(move('a b', 'D2')).decision.units;
  expect(named(units)).toEqual(named(units.toReversed()));
});
