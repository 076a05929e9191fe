import { describe, expect, test } from 'vitest';
import { advance, allowance, costs, end, holdFire, move, moving, south, unopposed } from './04-moves.js';
import { allied, american, at, axis, dummy, german, russian, weapon } from './positions.js';

const squad = (more?) => german('a', '4-6-7', 'D1', more);
const leader = (more?) => german('l', '8-0', 'D1', more);
const holding = (type) => ({ weapons: [weapon('mg', type)] });
const exposureOf = (trial) => trial.state.exposure;

describe('who moves, and how far', () => {
  test('A3.3 the ATTACKER moves, and passes once for the stack and once for the phase', () => {
    const moved = moving([squad()])
      .expectPending('axis', 'move')
      .when(move('a', south(2)));
    moved.expectEvents({ type: 'moved', from: 'D1', location: 'D2', mf: 1 }, { type: 'moved', location: 'D3' });
    const over = moved.expectUnit('a', { location: 'D3', moved: true }).when(end).expectPending('axis', 'move');
    expect(over.when(end).state.phase).not.toBe('movement');
    moving([squad(), russian('r', '4-4-7', 'H4')])
      .when(allied('move', { units: ['r'], path: ['H5'] }))
      .expectRefusal('A3.3');
  });

  test.each([{ broken: true }, { fired: 'prep' }, { opportunity: true }])('A4.1 a unit with %o stays put', (marks) => {
    const trial = moving([squad(marks)]);
    expect(trial.legal()).toEqual([end]);
    trial.when(move('a', 'D2')).expectRefusal('A4.1');
  });

  test('A4.1 a unit in Melee stays put, and no step skips a hex', () => {
    moving([squad({ melee: true }), russian('r', '4-4-7', 'D1', { melee: true })])
      .when(move('a', 'D2'))
      .expectRefusal('A4.1', 'Melee');
    moving([squad()]).when(move('a', 'D3')).expectRefusal('A4.1', 'one step');
  });

  test('A4.8 a TI unit neither moves nor advances, and is free in the next Player Turn', () => {
    moving([squad({ ti: true })])
      .when(move('a', 'D2'))
      .expectRefusal('A4.8')
      .passUntil({ phase: 'advance' })
      .when(advance('a', 'D2'))
      .expectRefusal('A4.8')
      .passUntil({ attacker: 'allied' })
      .expectUnit('a', { ti: undefined });
  });

  test('A4.11 a MMC has 4 MF and a SMC 6', () => {
    const trial = moving([squad(), leader()]);
    trial.when(move('a', south(4))).expectUnit('a', { location: 'D5' });
    trial.when(move('a', south(5))).expectRefusal('A4.11', 'needs 1 MF, and has 0 left');
    trial.when(move('l', south(6))).expectUnit('l', { location: 'D7' });
    trial.when(move('l', south(7))).expectRefusal('A4.11');
  });

  test('A4.11 the road bonus is for a move made wholly along a road', () => {
    const trial = moving([squad()], { roads: [['D1', ...south(7)]] });
    trial.when(move('a', south(5))).expectUnit('a', { location: 'D6' });
    trial.when(move('a', south(6))).expectRefusal('A4.11');
    trial.when(move('a', [...south(4), 'E5'])).expectRefusal('A4.11');
    trial.when(move('a', ['E2', ...south(4)])).expectRefusal('A4.11');
  });

  test('A19.31 Inexperienced MMC have 3 MF, and with a leader Conscripts have 5 and Green troops 6', () => {
    const trial = moving([
      german('c', '4-3-6', 'D1'),
      leader(),
      american('g', '5-3-6', 'D1', { side: 'axis' }),
      american('m', '8-0', 'D1', { side: 'axis' }),
    ]);
    expect(['c', 'c l', 'g', 'g m'].map((ids) => allowance(trial, ids))).toEqual([3, 5, 3, 6]);
  });

  test('A4.12 a leader of its own nation adds 2 MF to a MMC that he never leaves', () => {
    const trial = moving([squad(), leader(), russian('ally', '8-0', 'D1', { side: 'axis' })]);
    trial.when(move('a l', south(6))).expectUnit('a', { location: 'D7' });
    expect(allowance(trial, 'a ally')).toBe(4);
    trial.when(move('a l', south(4)), move('a', 'D6')).expectRefusal('A4.11');
    trial.when(move('a l', south(4)), move('l', 'D6')).expectUnit('l', { location: 'D6' });
    trial.when(move('a l', south(5)), move('l', 'D7')).expectRefusal('A4.12');
  });

  test('A7.831 a leader who is pinned takes his bonus and his IPC with him', () => {
    const pinned = moving([squad(holding('german-hmg')), leader(), russian('r', '4-4-7', 'H2')])
      .when(move('a l', 'D2'))
      .dice([4, 5], [5, 4], [1, 2])
      .when(allied('fire', { firers: ['r'], target: 'D2' }));
    const rest = unopposed(pinned).expectUnit('l', { pinned: true }).expectUnit('a', { pinned: undefined });
    expect(rest.preview(axis('move', { path: ['D3'] })).totals).toMatchObject({ allowance: 3, left: 1 });
  });

  test('A4.2 a unit that has stopped moves no more, and one stack ends before the next begins', () => {
    const trial = moving([squad(), german('b', '4-6-7', 'D1')]).when(move('a', 'D2'));
    trial.when(move('b', 'D2')).expectRefusal('A4.2', 'must be ended first');
    trial.when(end, move('a', 'D3')).expectRefusal('A4.2', 'finished');
    trial.when(end, move('a b', 'D3')).expectRefusal('A4.2', 'not stacked');
  });

  test('A4.2 a stack may split, and all of it finishes before another unit starts', () => {
    const split = moving([squad(), german('b', '4-6-7', 'D1'), german('c', '4-6-7', 'H1')]).when(
      move('a b', south(2)),
      move('a', 'D4'),
      end,
    );
    split.when(move('c', 'H2')).expectRefusal('A4.2');
    split.when(move('b', ['E4', 'E5', 'E6'])).expectRefusal('A4.11');
    split.when(axis('move', { path: ['E4', 'E5'] }), end, move('c', 'H2')).expectUnit('b', { location: 'E5' });
  });

  test('A4.2 picks and a whole command come to the same position', () => {
    const trial = moving([squad(), leader()]);
    const picks = [axis('select', { counter: 'a' }), axis('select', { counter: 'l' })];
    const step = (to) => axis('move', { path: [to] });
    expect(trial.when(...picks).legal()).toContainEqual(step('D2'));
    expect(trial.when(...picks, step('D2'), step('D3')).state.units).toEqual(
      trial.when(move('a l', south(2))).state.units,
    );
  });

  test('A4.2 a path goes on when the DEFENDER holds his fire', () => {
    moving([squad(), russian('r', '4-4-7', 'H2')])
      .when(move('a', south(2)))
      .expectUnit('a', { location: 'D2' })
      .expectPending('allied', 'first-fire')
      .when(holdFire)
      .expectUnit('a', { location: 'D3' });
  });

  test.each([{}, { to: 'D2', exit: true }, { foxhole: 'enter', cover: true }])('A4.2 %o is no step', (stride) => {
    moving([squad()]).when(move('a', stride)).expectRefusal('A4.2');
  });

  test('A.3 a ban on moving does not stop an advance', () => {
    moving([squad()], { scenario: { special: [{ label: 'SSR 1', forbid: 'move' }] } })
      .when(move('a', 'D2'))
      .expectRefusal('special')
      .passUntil({ phase: 'advance' })
      .when(advance('a', 'D2'))
      .expectUnit('a', { location: 'D2' });
  });
});

describe('what a step costs', () => {
  const costOf = (step, map, units = [leader()]) => costs(moving(units, map), move('l', step));

  test('A4.13 each terrain has its cost', () => {
    const terrains = ['open', 'woods', 'stone-building', 'grain', 'shellholes'];
    expect(terrains.flatMap((name) => costOf('D2', { terrain: { [name]: 'D2' }, month: 7 }))).toEqual([
      1, 2, 2, 1.5, 2,
    ]);
  });

  test('A2.4-1 a building in woods costs 4 MF', () => {
    expect(costOf('D2', { terrain: { 'wooden-building': 'D2', woods: 'D2' } })).toEqual([4]);
  });

  test('A4.13 shellholes cost 1 MF to a unit that does without their cover', () => {
    const trial = moving([squad(), russian('r', '4-4-7', 'H2')], { terrain: { shellholes: 'D2' } });
    expect(exposureOf(trial.when(move('a', { to: 'D2', bare: true })))).toMatchObject({ mf: 1, bare: true });
    trial.when(move('a', { to: 'E2', bare: true })).expectRefusal('A4.13');
  });

  test('A4.13 stairs cost 1 MF a level, and the next rowhouse 3', () => {
    const terrain = { 'stone-building': 'D1 D2' };
    expect(costOf(['D1h1', 'D1'], { terrain, storeys: { D1: 1 }, stairs: ['D1'] })).toEqual([1, 1]);
    expect(costOf('D2', { terrain, rowhouses: [['D1', 'D2']] })).toEqual([3]);
  });

  test('A4.13 a foxhole costs 1 MF to leave and 1 to enter', () => {
    const foxholes = ['D1', 'D2'].map((location) => ({ location, squads: 1 }));
    const trial = moving([squad({ entrenched: true })], { foxholes });
    const command = move('a', ['D2', { foxhole: 'enter' }]);
    expect(costs(trial, command)).toEqual([1, 1, 1]);
    trial.when(command).expectUnit('a', { location: 'D2', entrenched: true });
    trial.when(move('a', 'D2')).expectUnit('a', { entrenched: undefined });
  });

  test('A24.7 SMOKE adds 1 MF, on a road too', () => {
    expect(costOf('D2', { smoke: [{ location: 'D2', drm: 2 }], roads: [['D1', 'D2']] })).toEqual([2]);
  });

  test('A4.13 a special rule may add to a cost or to an allowance', () => {
    const special = [
      { label: 'Mud', when: { hex: ['D2'] }, add: { to: 'cost', value: 0.5 } },
      { label: 'Weary', add: { to: 'allowance', value: -1 } },
    ];
    expect(moving([squad()], { scenario: { special } }).preview(move('a', south(2))).totals).toEqual({
      cost: 2.5,
      allowance: 3,
      left: 0.5,
    });
  });

  test('A4.131 a wall or hedge adds its cost to that of the hex', () => {
    expect(costOf(south(2), { walls: ['D1-D2'], hedges: ['D2-D3'], terrain: { woods: 'D3' } })).toEqual([2, 3]);
  });

  test('A4.132 a road hexside gives the choice of the road rate or the terrain and its cover', () => {
    const trial = moving([squad(), russian('r', '4-4-7', 'H2')], {
      terrain: { woods: 'D2' },
      roads: [['D1', 'D2', 'D3']],
    });
    expect(exposureOf(trial.when(move('a', 'D2')))).toMatchObject({ mf: 1, road: true, from: 'D1', entering: true });
    const covered = exposureOf(trial.when(move('a', { to: 'D2', cover: true })));
    expect([covered.mf, covered.road]).toEqual([2, undefined]);
    expect(costs(trial, move('a', ['E2', 'D2']))).toEqual([1, 2]);
  });

  test('A4.133 A4.133-1 only a step uphill costs double', () => {
    const map = { terrain: { woods: 'D2' }, levels: { D2: 1, D3: 1 } };
    expect(costOf(['D2', 'E2'], map)).toEqual([4, 1]);
    expect(costOf('D2', map, [german('l', '8-0', 'D3')])).toEqual([2]);
    expect(costOf('D2', { ...map, walls: ['D1-D2'] })).toEqual([5]);
  });

  test('A7.7 an Encircled unit pays double for its first Location only', () => {
    const map = { encircled: [{ location: 'D1', side: 'axis' }], hedges: ['D1-D2'] };
    expect(costOf(south(2), map)).toEqual([4, 1]);
  });
});

describe('Minimum Move', () => {
  const hill = { terrain: { woods: 'D2' }, levels: { D2: 1 } };

  test('A4.134 A4.134-1 a CX squad with a HMG gets up the hill, and is pinned and CX after the fire', () => {
    const trial = moving([squad({ cx: true, ...holding('russian-hmg') }), russian('r', '4-4-7', 'H2')], hill);
    trial.when(move('a', 'D2')).expectRefusal('A4.11');
    const entered = trial.when(move('a', 'D2', { minimum: true })).expectUnit('a', { pinned: undefined });
    expect(exposureOf(entered).mf).toBe(4);
    unopposed(entered)
      .expectUnit('a', { location: 'D2', pinned: true, cx: true })
      .passUntil({ phase: 'advance' })
      .expectUnit('a', { cx: true });
  });

  test('A4.134 it takes 1 MF left after portage, and must be the whole move', () => {
    const weapons = [weapon('x', 'german-hmg'), weapon('y', 'german-mmg')];
    moving([squad({ weapons })], hill)
      .when(move('a', 'D2', { minimum: true }))
      .expectRefusal('A4.134', 'portage');
    moving([squad()], hill)
      .when(move('a', 'E2'), move('a', 'D2', { minimum: true }))
      .expectRefusal('A4.134');
  });

  test('A4.134-2 marsh takes all MF, and uphill twice as many', () => {
    const units = [german('c', '4-3-6', 'D1'), leader()];
    const higher = moving(units, { terrain: { marsh: 'D2' }, levels: { D2: 1 } });
    higher.when(move('l', 'D2')).expectRefusal('A4.11');
    expect(['c', 'l'].flatMap((id) => costs(higher, move(id, 'D2', { minimum: true })))).toEqual([6, 12]);
    const level = moving(units, { terrain: { marsh: 'D2' } });
    level.when(move('l', 'D2')).expectUnit('l', { location: 'D2', pinned: undefined });
    level.when(move('l', ['E2', 'D2'])).expectRefusal('A4.11');
    level.when(move('l', south(2), { doubleTime: true })).expectRefusal('A4.2');
  });
});

describe('portage', () => {
  test('A4.42 A4.42-1 4 PP leave a squad 3 MF, 6 with a leader, and 5 if he is laden', () => {
    const trial = moving([
      squad(holding('german-hmg')),
      leader(),
      german('m', '8-0', 'D1', { weapons: [weapon('lmg', 'german-lmg')] }),
    ]);
    expect(['a', 'a l', 'a m'].map((ids) => allowance(trial, ids))).toEqual([3, 6, 5]);
  });

  test('A4.42 a SMC helps only one unit, and carries at most 2 PP', () => {
    const other = german('b', '4-6-7', 'D1', { weapons: [weapon('other', 'german-hmg')] });
    expect(allowance(moving([squad(holding('german-hmg')), other, leader()]), 'a b l')).toBe(5);
    moving([leader(holding('german-mmg'))])
      .when(move('l', 'D2'))
      .expectRefusal('A4.42');
  });

  test('A4.4 A4.43 a weapon is dropped for nothing, but once carried its cost stays', () => {
    const trial = moving([squad(holding('russian-hmg'))]);
    const drop = axis('drop', { weapon: 'mg' });
    trial.when(drop, move('a', south(4))).expectState({ weapons: [{ location: 'D1' }] });
    const dropped = trial.when(move('a', 'D2'), drop).expectState({ weapons: [{ location: 'D2' }] });
    dropped.when(move('a', 'D3'), move('a', 'D4')).expectRefusal('A4.11');
    moving([squad({ broken: true, ...holding('german-lmg') })])
      .when(drop)
      .expectRefusal('A4.43');
  });

  test('A4.4 a weapon is carried only once in a phase', () => {
    const second = moving([squad(holding('german-lmg')), german('b', '4-6-7', 'D2')])
      .when(move('a', 'D2'), axis('drop', { weapon: 'mg' }), end)
      .dice(1)
      .when(axis('recover', { unit: 'b', weapon: 'mg' }));
    second
      .expectUnit('b', { weapons: [{ id: 'mg', carried: true }] })
      .when(move('b', 'D3'))
      .expectRefusal('A4.4');
  });

  test('A4.44 Recovery in the Movement Phase costs 1 MF, and may be tried once', () => {
    const recover = axis('recover', { unit: 'a', weapon: 'mg' });
    const trial = moving([squad()], { weapons: [{ id: 'mg', type: 'german-lmg', location: 'D2' }] }).when(
      move('a', 'D2'),
    );
    const got = trial
      .dice(5)
      .when(recover)
      .expectUnit('a', { weapons: [{ id: 'mg' }] });
    expect(got.preview(move('a', 'D3')).totals.left).toBe(1);
    trial.dice(6).when(recover).expectUnit('a', { weapons: [] }).when(recover).expectRefusal('A4.44');
    trial.when(move('a', ['D3', 'E3', 'D2']), recover).expectRefusal('A4.11');
  });

  test('A17.2 a wounded leader has 3 MF and no Double Time, but still gives his bonus', () => {
    const trial = moving([squad(), leader({ wounded: true })]);
    expect(allowance(trial, 'l')).toBe(3);
    trial.when(move('l', 'D2', { doubleTime: true })).expectRefusal('A17.2');
    const laden = moving([squad(holding('russian-hmg')), leader({ wounded: true })]);
    laden.when(move('a l', south(3))).expectUnit('a', { location: 'D4' });
  });

  test('A17.2 a MMC carries a wounded SMC as 5 PP, at 4 MF', () => {
    const carry = axis('carry', { units: ['a', 'l'], unit: 'l', by: 'a' });
    const carried = moving([squad(), leader({ wounded: true })]).when(carry);
    carried.when(move('a l', south(4))).expectUnit('l', { location: 'D5', pinned: undefined });
    expect(allowance(moving([squad(holding('german-lmg')), leader({ wounded: true })]).when(carry), 'a l')).toBe(3);
    moving([squad(), leader()]).when(carry).expectRefusal('A17.2');
  });

  test('A17.2 a SMC who is wounded after spending 4 MF is pinned', () => {
    const woundedAfter = (count) => {
      const to = `D${count + 1}`;
      let trial = moving([leader(), russian('r', '4-4-7', 'H4')]).when(move('l', south(count)));
      for (let i = 1; i < count; i++) trial = trial.when(holdFire);
      return unopposed(trial.dice([1, 3], 1).when(allied('fire', { firers: ['r'], target: to })));
    };
    woundedAfter(4).expectUnit('l', { wounded: true, pinned: true });
    woundedAfter(2).expectUnit('l', { wounded: true, pinned: undefined });
  });
});

describe('Double Time', () => {
  const hurry = (unit, more?) => axis('double-time', { unit, ...more });

  test('A4.5 it adds 2 MF at the start and 1 later, and makes a unit CX', () => {
    const trial = moving([squad(), leader()]);
    trial.when(move('a', south(6), { doubleTime: true })).expectUnit('a', { location: 'D7', cx: true });
    expect(allowance(trial, 'a l', { doubleTime: true })).toBe(8);
    const late = trial.when(move('a', south(4)), hurry('a'), move('a', 'D6')).expectUnit('a', { cx: true });
    late.when(move('a', 'D7')).expectRefusal('A4.11').when(hurry('a')).expectRefusal('A4.5');
  });

  test('A4.51 CX comes off as the next move begins, or at the end of that phase, and bars only Double Time', () => {
    const trial = moving([squad({ cx: true, ...holding('german-mmg') })]);
    trial.when(move('a', south(4))).expectUnit('a', { cx: undefined });
    trial.when(move('a', 'D2', { doubleTime: true })).expectRefusal('A4.5');
    trial.when(move('a', 'D2'), hurry('a')).expectRefusal('A4.5');
    trial.expectUnit('a', { cx: true }).when(end).expectUnit('a', { cx: undefined });
  });

  test("A4.51 CX lasts through the enemy's Player Turn", () => {
    moving([squad(), russian('r', '4-4-7', 'Z9')])
      .when(move('a', 'D2', { doubleTime: true }))
      .passUntil({ turn: 2, phase: 'movement' })
      .expectUnit('a', { cx: true });
  });

  test('A4.52 A4.52-1 a squad with 4 PP has 4 MF in Double Time', () => {
    expect(allowance(moving([squad(holding('german-hmg'))]), 'a', { doubleTime: true })).toBe(4);
  });

  test('A4.52-2 a half-squad with 5 PP has 2 MF, 5 with a leader, 6 in Double Time, and 5 if he is too', () => {
    const trial = moving([german('a', '2-4-7', 'D1', holding('russian-hmg')), leader()]);
    expect([
      allowance(trial, 'a'),
      allowance(trial, 'a l'),
      allowance(trial.when(hurry('a', { units: ['a', 'l'] })), 'a l'),
      allowance(trial, 'a l', { doubleTime: true }),
    ]).toEqual([2, 5, 6, 5]);
  });
});

describe('Assault Movement and the Dash', () => {
  const assault = { assault: true };

  test('A4.61 it is declared first, enters one Location, and is not in Double Time', () => {
    const trial = moving([squad()]);
    trial.when(move('a', south(2), assault)).expectRefusal('A4.61');
    trial.when(move('a', 'D2'), move('a', 'D3', assault)).expectRefusal('A4.61');
    trial.when(move('a', 'D2', { ...assault, doubleTime: true })).expectRefusal('A4.61');
    trial.when(move('a', 'D2', assault), axis('double-time', { unit: 'a' })).expectRefusal('A4.61');
  });

  test('A4.61 it may spend MF within a Location too, but never all', () => {
    const foxholes = ['D1', 'D2', 'E2'].map((location) => ({ location, squads: 1 }));
    const trial = moving([squad({ entrenched: true })], { foxholes, terrain: { woods: 'E2' } });
    trial.when(move('a', ['D2', { foxhole: 'enter' }], assault)).expectUnit('a', { location: 'D2', entrenched: true });
    trial.when(move('a', ['E2', { foxhole: 'enter' }], assault)).expectRefusal('A4.61');
  });

  test('A4.61-4 uphill into woods it takes a leader', () => {
    const trial = moving([squad(), leader(), russian('r', '4-4-7', 'H2')], {
      terrain: { woods: 'D2' },
      levels: { D2: 1 },
    });
    trial.when(move('a', 'D2', assault)).expectRefusal('A4.61');
    expect(exposureOf(trial.when(move('a l', 'D2', assault)))).toMatchObject({ mf: 4, assault: true });
  });

  const street = (more?) => ({
    terrain: { woods: 'D1', 'stone-building': 'D3' },
    roads: [['C2', 'D2', 'E2']],
    ...more,
  });
  const dash = { dash: true };

  test('A4.63 a Dash counts only in the road, cannot stop there, and ends beyond it', () => {
    const inRoad = moving([squad(), russian('r', '4-4-7', 'H2')], street()).when(move('a', 'D2', { dash: 'D3' }));
    expect(exposureOf(inRoad).dash).toEqual({ from: 'D1', to: 'D3' });
    const across = inRoad
      .when(holdFire, end)
      .expectRefusal('A4.63')
      .when(move('a', 'E3'))
      .expectRefusal('A4.63')
      .when(move('a', 'D3'));
    expect(exposureOf(across).dash).toBeUndefined();
    unopposed(across).when(move('a', 'D4')).expectRefusal('A4.2');
  });

  test('A4.63 a Dash needs a road, the MF for both hexes, and no earlier step', () => {
    moving([squad()])
      .when(move('a', south(2), dash))
      .expectRefusal('A4.63');
    moving([squad(holding('russian-hmg'))], street())
      .when(move('a', south(2), dash))
      .expectRefusal('A4.63');
    moving([german('a', '4-6-7', 'D0')], street())
      .when(move('a', 'D1'), move('a', south(2), dash))
      .expectRefusal('A4.63');
    moving([squad()], street())
      .when(move('a', ['D2', 'E2'], dash))
      .expectRefusal('A4.63', 'far side');
  });

  test('A4.63-3 a squad whose leader breaks in the road may Double Time to finish, or else stops there', () => {
    const alone = moving([squad(), leader(), russian('r', '4-4-7', 'H2')], street({ levels: { D3: 1 } }))
      .when(move('a l', 'D2', { dash: 'D3' }))
      .dice([3, 4], [5, 4], [1, 2], [1, 2])
      .when(allied('fire', { firers: ['r'], target: 'D2' }));
    const left = unopposed(alone).expectUnit('l', { broken: true }).when(move('a', 'D3')).expectRefusal('A4.11');
    left.when(axis('double-time', { unit: 'a' }), move('a', 'D3')).expectUnit('a', { location: 'D3' });
    expect(exposureOf(left.when(end))?.dash).toBeUndefined();
    unopposed(left.when(end)).expectUnit('a', { location: 'D2' }).expectPending('axis', 'move');
  });
});

describe('entering and leaving the map', () => {
  test('A2.51 a unit offboard pays for the edge hex as its first', () => {
    const trial = moving([german('a', '4-6-7', 'E1', { offboard: true })], { terrain: { woods: 'E1' } });
    expect(costs(trial, move('a', ['E1', 'E2']))).toEqual([2, 1]);
    trial.when(move('a', 'E1')).expectUnit('a', { location: 'E1', offboard: undefined });
    trial.when(move('a', 'E2')).expectRefusal('A2.5');
  });

  test('A2.51 it pays 1 MF for each hex that it walks offboard to its entry hex', () => {
    const entry = { turn: 1, edge: 'north', along: [{ hexes: ['Q1'] }] };
    const units = ['a', 'b', 'c', 'd'].map((id) => ({ id, type: 'german-4-6-7' }));
    const forces = [{ id: 'g', side: 'axis', units, entry }];
    const trial = at({ scenario: { start: { phase: 'rally' }, setsUpFirst: 'axis', forces } })
      .when(...units.map(({ id }) => axis('place', { unit: id, location: id === 'a' ? 'P0' : 'Q1' })), end)
      .passUntil({ phase: 'movement' });
    expect(costs(trial, move('a', 'Q1'))).toEqual([2]);
    trial.when(move('a', 'P0')).expectRefusal('A2.5');
  });

  test('A2.5 reinforcements may wait for the Advance Phase, but no longer', () => {
    const waiting = moving([german('a', '4-6-7', 'E1', { offboard: true })]).passUntil({ phase: 'advance' });
    const entered = waiting.when(end).expectRefusal('A2.5').when(advance('a', 'E1'), end);
    entered.expectUnit('a', { location: 'E1', offboard: undefined });
  });

  test('A2.6 A2.6-1 a unit leaves into the mirror image of its hex, or by a road', () => {
    const units = [
      german('a', '4-6-7', 'Y1'),
      german('b', '4-6-7', 'W1'),
      german('c', '4-6-7', 'AA1'),
      german('d', '4-6-7', 'W2'),
    ];
    const trial = moving(units, { terrain: { woods: 'Y1 AA1' }, roads: [['Y1', 'Y2']] });
    expect(['a', 'b', 'c'].flatMap((id) => costs(trial, move(id, { exit: true })))).toEqual([1, 1, 2]);
    trial
      .when(move('b', { exit: true }))
      .expectUnit('b', null)
      .expectPending('axis', 'move');
    trial.when(move('d', { exit: true })).expectRefusal('A2.6');
  });

  test('A2.6-2 from Bypass of a half-hex, leaving costs 1 MF more', () => {
    const trial = moving([german('a', '4-6-7', 'X1')], { terrain: { 'wooden-building': 'X0' } });
    const command = move('a', [{ to: 'X0', bypass: ['W1'] }, { exit: true }]);
    expect(costs(trial, command)).toEqual([1, 1]);
    trial.when(command).expectUnit('a', null);
  });

  test('A2.6 a unit may advance off the map', () => {
    at({ phase: 'advance', units: [german('a', '4-6-7', 'W1')] })
      .when(axis('advance', { units: ['a'], exit: true }))
      .expectUnit('a', null);
  });
});

test('A12.11 a Dummy moves as far as a led squad in Double Time', () => {
  const trial = moving([dummy('d', 'axis', 'D1')]);
  trial.when(move('d', south(8), { doubleTime: true })).expectUnit('d', { location: 'D9', cx: true });
  trial.when(move('d', south(7))).expectRefusal('A4.11');
});
