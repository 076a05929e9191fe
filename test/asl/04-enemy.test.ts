import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { costs, end, holdFire, move, moving, south, unopposed } from './04-moves.js';
import { allied, axis, dummy, german, russian } from './positions.js';

const squad = (more?) => german('a', '4-6-7', 'D1', more);
const concealed = { concealed: true };

describe('enemy Locations', () => {
  test('A4.14 an unconcealed enemy bars the way, even a broken one, except to the berserk', () => {
    moving([squad(), russian('r', '4-4-7', 'D2', { broken: true })])
      .when(move('a', 'D2'))
      .expectRefusal('A4.14');
    moving([squad({ berserk: true }), russian('r', '4-4-7', 'D2')])
      .when(move('a', 'D2'))
      .expectUnit('a', { location: 'D2' });
  });

  test.each([{ unarmed: true }, { broken: true, disrupted: true }])('A4.14 an enemy with %o bars nobody', (marks) => {
    const entered = moving([squad(), russian('r', '4-4-7', 'D2', marks)], { noQuarter: ['allied'] }).when(
      move('a', south(2)),
    );
    unopposed(entered).expectUnit('a', { location: 'D3' });
  });

  test('A20.54 an unarmed enemy may be attacked at once, with no NTC or extra MF', () => {
    const entered = moving([squad(), russian('r', '4-4-7', 'D2', { unarmed: true })]).when(
      move('a', { to: 'D2', overrun: true }),
    );
    entered.expectEvents({ type: 'moved', mf: 1 });
    expect(entered.decision.rule).toMatch(/^A(11|4\.152)/);
  });

  test('A20.54 an unarmed unit keeps out of a Known enemy Location', () => {
    moving([squad({ unarmed: true }), russian('r', '4-4-7', 'D2', { unarmed: true })])
      .when(move('a', 'D2'))
      .expectRefusal('A20.54');
  });
});

describe('Infantry OVR', () => {
  const woods = { terrain: { woods: 'D2' } };
  const smc = (more?) => russian('s', '8-0', 'D2', more);
  const overrun = (ids, how: unknown = true) => move(ids, { to: 'D2', overrun: how });

  test('A4.15 it costs double, after a NTC with the TEM of the Location', () => {
    const trial = moving([squad(), smc()], woods);
    expect(costs(trial, overrun('a'))).toEqual([4]);
    expect(trial.preview(overrun('a')).outcomes[0].probability).toBeCloseTo(15 / 36);
    trial
      .dice([3, 3])
      .when(overrun('a'))
      .expectUnit('a', { location: 'D2' })
      .expectPending('allied', 'overrun-reaction');
    const balked = trial.dice([3, 4]).when(overrun('a')).expectUnit('a', { location: 'D1' });
    balked.when(move('a', 'E2')).expectRefusal('A4.2');
  });

  test('A4.15 only a MMC may OVR, and only a lone SMC', () => {
    moving([german('a', '8-0', 'D1'), smc()])
      .when(overrun('a'))
      .expectRefusal('A4.15');
    moving([squad(), smc(), russian('t', '7-0', 'D2')])
      .when(overrun('a'))
      .expectRefusal('A4.15');
    moving([squad(), russian('r', '2-3-7', 'D2')])
      .when(overrun('a'))
      .expectRefusal('A4.15');
  });

  test("A4.15 a leader's NTC stands for his whole stack, unless each MMC takes its own", () => {
    const trial = moving([squad(), german('b', '4-6-7', 'D1'), german('l', '8-0', 'D1'), smc()]);
    trial.dice([4, 4]).when(overrun('a b l')).expectUnit('a', { location: 'D2' }).expectUnit('b', { location: 'D2' });
    trial.dice([4, 5]).when(overrun('a b l')).when(move('b', 'E2')).expectRefusal('A4.2');
    const apart = trial.dice([4, 4], [3, 4]).when(overrun('a b l', 'each'));
    apart.expectUnit('a', { location: 'D1' }).expectUnit('b', { location: 'D2' }).expectUnit('l', { location: 'D2' });
  });

  test('A4.151 the SMC may flee where the ATTACKER says, into cover if there is any', () => {
    const fleeing = moving([squad(), smc()], { terrain: { woods: 'D3', brush: 'E3' } })
      .dice([1, 2])
      .when(overrun('a'), allied('flee'));
    expect(
      fleeing
        .legal('axis')
        .map(({ to }) => to)
        .sort(),
    ).toEqual(['D3', 'E3']);
    const fled = fleeing
      .when(axis('drive-off', { to: 'C3' }))
      .expectRefusal('A4.151')
      .when(axis('drive-off', { to: 'E3' }));
    unopposed(fled).expectUnit('s', { location: 'E3' }).when(move('a', 'C3')).expectUnit('a', { location: 'C3' });
  });

  test.each([{ pinned: true }, { broken: true }])('A4.151 a SMC with %o cannot flee', (marks) => {
    expect(
      moving([squad(), smc(marks)])
        .dice([1, 2])
        .when(overrun('a')).decision.kind,
    ).not.toBe('overrun-reaction');
  });

  /** Stands, and takes the first attack on offer to each side. */
  function fight(dice) {
    let state = moving([squad(), smc()]).dice([1, 2]).when(overrun('a')).state;
    const rolls = [...dice];
    for (let [now] = asl.pending(state); now.kind !== 'move'; [now] = asl.pending(state)) {
      const attack = asl.legal(state, now.side).find(({ type }) => !['pass', 'flee', 'reveal'].includes(type));
      const answer =
        now.kind === 'overrun-reaction' || now.kind === 'first-fire' ? now.decline : (attack ?? now.decline);
      state = asl.apply(state, now.side === 'chance' ? { type: 'roll', side: 'chance', dice: rolls.shift() } : answer)
        .right.state;
    }
    return state;
  }

  test('A4.152 the Close Combat is fought at once, and a winner moves on', () => {
    const won = fight([
      [1, 3],
      [5, 6],
    ]);
    expect([won.phase, won.units.allied]).toEqual(['movement', []]);
    expect(asl.legal(won, 'axis')).toContainEqual(axis('move', { path: ['D3'] }));
  });

  test('A4.152 a SMC who survives holds the MMC in Melee', () => {
    const held = fight([
      [5, 6],
      [5, 6],
    ]);
    expect([held.units.axis[0].melee, held.units.allied[0].melee]).toEqual([true, true]);
    expect(asl.legal(held, 'axis')).toEqual([end]);
  });
});

describe('concealment', () => {
  const watcher = (location = 'H2') => russian('r', '4-4-7', location);
  const brush = { terrain: { brush: 'D2' } };

  test('A12.14 only Assault Movement into cover keeps a "?" in sight of the enemy', () => {
    const trial = moving([squad(concealed), watcher()], brush);
    trial.when(move('a', 'D2', { assault: true })).expectUnit('a', concealed);
    trial.when(move('a', 'D2')).expectUnit('a', { concealed: undefined });
    trial.when(move('a', 'E2', { assault: true })).expectUnit('a', { concealed: undefined });
  });

  test('A12.14-2 beyond 16 hexes any move keeps it', () => {
    moving([squad(concealed), watcher('T2')])
      .when(move('a', 'D2'))
      .expectUnit('a', { concealed: undefined });
    moving([squad(concealed), watcher('U2')])
      .when(move('a', 'D2'))
      .expectUnit('a', concealed);
  });

  const screen = { terrain: { woods: 'E2 E3 E4 F2' } };

  test('A12.14-3 a unit that spends no MF in sight keeps it', () => {
    unopposed(moving([squad(concealed), watcher('H1')], screen).when(move('a', south(2)))).expectUnit('a', {
      location: 'D3',
      ...concealed,
    });
  });

  test('A12.14-4 climbing out of a foxhole in Open Ground loses it', () => {
    moving([squad({ ...concealed, entrenched: true }), watcher('D0')], {
      ...brush,
      foxholes: [{ location: 'D1', squads: 1 }],
    })
      .when(move('a', 'D2', { assault: true }))
      .expectUnit('a', { location: 'D1', concealed: undefined });
  });

  test('A12.14 overstacking in sight loses it at any range, for those who were there too', () => {
    const there = ['b', 'c', 'd'].map((id) => german(id, '4-6-7', 'D2', concealed));
    const crowded = moving([squad(concealed), ...there, watcher('Z2')], brush).when(move('a', 'D2', { assault: true }));
    expect(crowded.state.units.axis.filter((unit) => unit.concealed)).toEqual([]);
  });

  test('A12.11 a Dummy seen to move is removed', () => {
    moving([dummy('d', 'axis', 'D1'), watcher()])
      .when(move('d', south(2)))
      .expectUnit('d', null)
      .expectPending('axis', 'move');
  });

  test('A12.11 the enemy cannot tell which counter has left a concealed stack', () => {
    const trial = moving([squad(concealed), german('b', '4-6-7', 'D1', concealed)]);
    const seen = (id) => asl.view(trial.when(move(id, 'D2')).state, 'allied');
    expect(seen('a')).toEqual(seen('b'));
  });

  test('A12.32 a hidden unit comes on to the map under a "?" to move', () => {
    moving([squad({ hidden: true })])
      .when(move('a', 'D2'))
      .expectEvents({ type: 'unhidden', location: 'D1' }, { type: 'moved' })
      .expectUnit('a', { hidden: undefined, ...concealed });
  });

  test.each([concealed, { hidden: true }])('A12.15 an enemy with %o forces the mover back, to be fired on', (marks) => {
    const back = moving([squad(concealed), russian('r', '4-4-7', 'D2', marks)], { terrain: { woods: 'D2' } })
      .when(move('a', south(2), {}))
      .expectUnit('a', { location: 'D1', concealed: undefined })
      .expectUnit('r', { concealed: undefined })
      .expectState({ exposure: { location: 'D1', mf: 2, entering: true, bare: true } })
      .expectPending('allied', 'first-fire');
    unopposed(back).when(move('a', 'E2')).expectRefusal('A4.2');
  });

  test('A12.15 a hidden unit changes neither the legal moves nor their previews', () => {
    const [here, away] = ['D2', 'Z9'].map((hex) => moving([squad(), russian('r', '4-4-7', hex, { hidden: true })]));
    const select = axis('select', { counter: 'a' });
    expect(here.when(select).legal()).toEqual(away.when(select).legal());
    expect(here.preview(move('a', south(3)))).toEqual(away.preview(move('a', south(3))));
  });

  test('A12.15 Random Selection picks who is revealed, once the hidden are on the map', () => {
    moving([squad(), russian('r', '4-4-7', 'D2', concealed), russian('h', '4-4-7', 'D2', { hidden: true })])
      .dice(5, 2)
      .when(move('a', 'D2'))
      .expectUnit('r', { concealed: undefined })
      .expectUnit('h', { hidden: undefined, ...concealed });
  });

  test('A12.15 Dummies stop nobody, and find nobody', () => {
    moving([squad(), dummy('d', 'allied', 'D2')])
      .when(move('a', south(2)))
      .expectUnit('d', null)
      .expectUnit('a', { location: 'D3' });
    moving([dummy('d', 'axis', 'D1'), russian('r', '4-4-7', 'D2', concealed)])
      .when(move('d', 'D2'))
      .expectUnit('d', null)
      .expectUnit('r', concealed);
  });

  test('A12.15 a unit forced back to its foxhole has its cover only afterwards', () => {
    moving([squad({ entrenched: true }), russian('r', '4-4-7', 'D2', concealed)], {
      foxholes: [{ location: 'D1', squads: 1 }],
    })
      .when(move('a', 'D2'), holdFire)
      .expectUnit('a', { location: 'D1', entrenched: true })
      .expectState({ exposure: { bare: true } });
  });

  test('A12.15 a lone SMC who is revealed may be overrun, unless another unit then shows itself', () => {
    const smc = russian('s', '8-0', 'D2', concealed);
    const offered = moving([squad(), smc]).when(move('a', 'D2')).expectPending('axis', 'overrun');
    offered.when(end).expectUnit('a', { location: 'D1' });
    offered.dice([4, 4]).when(axis('overrun')).expectUnit('a', { location: 'D1' });
    offered
      .dice([3, 4])
      .when(axis('overrun'))
      .expectUnit('a', { location: 'D2', march: { spent: 2 } });
    moving([squad(), smc, russian('r', '4-4-7', 'D2', concealed)])
      .dice(6, 1)
      .when(move('a', 'D2'))
      .dice([3, 4])
      .when(axis('overrun'))
      .expectUnit('r', { concealed: undefined })
      .expectUnit('a', { location: 'D1' });
  });

  test('A12.152 a Search costs 1 MF, ends the move, and cannot follow Assault Movement', () => {
    const trial = moving([squad()]);
    trial.when(move('a', 'D2', { assault: true }), axis('search')).expectRefusal('A12.152');
    trial.when(move('a', south(4)), axis('search')).expectRefusal('A4.11');
    const searched = trial
      .when(move('a', south(3)))
      .dice(1)
      .when(axis('search'));
    searched
      .expectEvents({ type: 'mf-spent', mf: 1 }, { type: 'searched' }, { type: 'move-ended' })
      .expectUnit('a', { ti: true });
  });
});
