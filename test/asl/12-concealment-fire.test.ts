import { asl } from 'hexcounter/asl';
import { describe, expect, test } from 'vitest';
import { allied, at, axis, dummy, german, russian, weapon } from './positions.js';
import { carrying, checks, dr, eventsOf, figures, fire, MISS, target } from './volleys.js';

const [concealed, hidden] = [{ concealed: true }, { hidden: true }];
const exposed = { concealed: undefined };
const squad = (id, hex, more?) => german(id, '4-6-7', hex, more);
const seenBy = (trial, viewer, side = 'allied') => asl.view(trial.state, viewer).units[side];
const told = (trial, viewer) => JSON.stringify(asl.redact(trial.events, viewer));

describe('what a "?" covers', () => {
  test('A12.1 the enemy sees where a concealed unit is, and nothing else of it', () => {
    const position = at({
      units: [squad('a', 'D2'), target('secret', '4-4-7', { ...concealed, weapons: [weapon('gun', 'russian-lmg')] })],
    });
    expect(seenBy(position, 'axis')).toMatchObject([{ location: 'D5', type: null, weapons: [] }]);
    expect(JSON.stringify(asl.view(position.state, 'axis'))).not.toMatch(/secret|russian-4-4-7|russian-lmg/);
    expect(seenBy(position, 'allied')).toMatchObject([{ id: 'secret', type: 'russian-4-4-7' }]);
  });

  test('A12.11 a Dummy looks like a real unit, in a view, a preview and an attack that misses', () => {
    const known = (enemy) => {
      const position = at({ units: [squad('a', 'D2'), enemy] });
      return [
        seenBy(position, 'axis'),
        position.legal(),
        position.preview(fire('a', 'D5')),
        told(position.dice(MISS).when(fire('a', 'D5')), 'axis'),
      ];
    };
    expect(known(dummy('d', 'allied', 'D5'))).toEqual(known(target('r', '4-4-7', concealed)));
  });

  test('A12.11 the order in which an attack names concealed targets tells nothing', () => {
    const { state } = at({
      units: [squad('a', 'D2'), target('r', '4-4-7', concealed), dummy('d', 'allied', 'D5'), target('s')],
    });
    const named = (allied) =>
      [fire('a', 'D5'), { type: 'roll', side: 'chance', dice: MISS }].reduce(
        (last, command) => asl.apply(last.state, command).right,
        { state: { ...state, units: { ...state.units, allied } } },
      ).events;
    expect(named(state.units.allied.toReversed())).toEqual(named(state.units.allied));
    expect(named(state.units.allied)).toContainEqual(expect.objectContaining({ units: ['?1', '?2'] }));
  });

  test('A12.11 a Dummy cannot fire', () => {
    at({ units: [dummy('d', 'axis', 'D2'), target('r')] })
      .when(fire('d', 'D5'))
      .expectRefusal('A12.11');
  });

  test('A12.16 a stack may be looked through only while a Good Order unit sees it', () => {
    const types = (sketch, more?) =>
      seenBy(at({ ...sketch, units: [squad('a', 'D2', more), target('r'), target('l', '9-1')] }), 'axis').map(
        ({ type }) => type,
      );
    expect(types({})).toEqual(['russian-4-4-7', 'russian-9-1']);
    expect(types({ terrain: { woods: 'D4' } })).toEqual(['russian-4-4-7', null]);
    expect(types({}, { broken: true })).toEqual(['russian-4-4-7', null]);
  });
});

describe('fire at a "?"', () => {
  test('A12.13 A12.13-1 one DR is read at half the firepower for the concealed, who lose their "?" to any result', () => {
    const units = [squad('a', 'D1', concealed), russian('r', '4-4-7', 'D6', concealed), russian('s', '6-2-8', 'D6')];
    at({ terrain: { woods: 'D6' }, units })
      .dice([3, 1], dr(3), dr(3))
      .when(fire('a', 'D6'))
      .expectEvents(
        { type: 'revealed', unit: 'a' },
        { type: 'fire-result', units: ['s'], column: 4, total: 5, result: '1MC' },
        { type: 'fire-result', column: 2, total: 5, result: 'NMC' },
      )
      .expectUnit('r', { ...exposed, broken: undefined });
  });

  test('A12.14 a PTC takes a "?" off even when it is passed, and removes a Dummy', () => {
    at({ units: [squad('a', 'D2'), target('r', '4-4-7', concealed), dummy('d', 'allied', 'D5')] })
      .dice(dr(6), dr(3))
      .when(fire('a', 'D5'))
      .expectUnit('r', exposed)
      .expectUnit('d', null);
  });

  /** A berserk squad is not in Good Order, so it takes no "?" off by seeing it. This is a NMC. */
  const unwatched = (enemy, roll) =>
    at({ phase: 'advancing-fire', units: [squad('a', 'D4', { berserk: true }), enemy] })
      .dice(dr(5), dr(roll))
      .when(fire('a', 'D5'));

  test('A12.1 A12.14 with no Good Order enemy to see it, a unit loses its "?" only by failing the MC', () => {
    const passed = unwatched(target('secret', '4-4-7', concealed), 7).expectUnit('secret', {
      concealed: true,
      pinned: true,
    });
    expect(told(passed, 'axis')).not.toMatch(/secret|russian/);
    unwatched(target('r', '4-4-7', concealed), 8).expectUnit('r', { ...exposed, broken: true });
  });

  test('A12.14 a Dummy then checks with a morale of 7, and is removed if it fails or is pinned', () => {
    expect([6, 7, 8].map((roll) => unwatched(dummy('d', 'allied', 'D5'), roll).state.units.allied.length)).toEqual([
      1, 0, 0,
    ]);
  });

  test('A12.14 a K result removes every Dummy, and still falls on a real unit', () => {
    at({
      units: [squad('a', 'D4'), german('l', '8-1', 'D4'), dummy('d', 'allied', 'D5'), target('r', '2-3-7', concealed)],
    })
      .dice(dr(3))
      .when(fire(['a', 'l'], 'D5'))
      .expectState({ units: { allied: [] } });
  });
});

describe('acting under a "?"', () => {
  test('A12.14 A12.14-6 a firer and his leader lose it to a target that was in Good Order, but not the rest of their stack', () => {
    at({
      units: [
        squad('a', 'D2', concealed),
        german('l', '8-0', 'D2', concealed),
        squad('b', 'D2', concealed),
        target('r', '2-3-7'),
      ],
    })
      .dice(dr(2))
      .when(fire(['a', 'l'], 'D5'))
      .expectUnit('r', null)
      .expectUnit('a', exposed)
      .expectUnit('l', exposed)
      .expectUnit('b', concealed);
  });

  test('A12.14-5 a firer whom only a broken unit sees is shown for a moment, and keeps it', () => {
    at({ units: [squad('a', 'D2', concealed), target('r', '4-4-7', { broken: true })] })
      .dice(MISS)
      .when(fire('a', 'D5'))
      .expectEvents({ type: 'shown', unitType: 'german-4-6-7' })
      .expectUnit('a', concealed);
  });

  test('A12.14 A7.25 Opportunity Fire costs it to an enemy within 16 hexes, Hindrances or no', () => {
    const watchedFrom = (hex, terrain = {}) =>
      at({ terrain, units: [squad('a', 'A5', concealed), russian('r', '4-4-7', hex)] }).when(
        axis('opportunity-fire', { unit: 'a' }),
      );
    watchedFrom('Q5', { orchard: 'C5' }).expectUnit('a', exposed);
    watchedFrom('R5').expectUnit('a', concealed);
    watchedFrom('Q5', { woods: 'C5' }).expectUnit('a', concealed);
  });

  const watchedBy = (observer) =>
    at({ units: [squad('a', 'D2', concealed), observer] })
      .when(fire('a', 'D5'))
      .expectPending('allied', 'observe');

  test('A12.14 a concealed observer takes it off only by showing himself, and stays concealed', () => {
    const asked = watchedBy(target('r', '4-4-7', concealed));
    asked
      .dice(MISS)
      .when(allied('show', { unit: 'r' }))
      .expectEvents({ type: 'shown', unitType: 'russian-4-4-7' })
      .expectUnit('a', exposed)
      .expectUnit('r', concealed);
    asked.dice(MISS).when(allied('pass')).expectUnit('a', concealed);
  });

  test("A12.14 a Dummy's owner is asked all the same, and can only pass", () => {
    const asked = watchedBy(dummy('d', 'allied', 'D5'));
    expect(asked.legal().map(({ type }) => type)).toEqual(['pass']);
    asked.when(allied('show', { unit: 'd' })).expectRefusal('A12.14');
  });

  test('A12.14 the preview of a shot does not wait on an observer', () => {
    const position = at({ units: [squad('a', 'D2', concealed), target('r', '4-4-7', concealed)] });
    expect(position.preview(fire('a', 'D5')).totals).toMatchObject({ firepower: 2 });
  });

  test('A12.14 a side may give up a "?" of its own', () => {
    const position = at({ units: [squad('a', 'D2', concealed), target('r', '4-4-7', concealed)] });
    position
      .when(axis('reveal', { unit: 'a' }))
      .expectUnit('a', exposed)
      .expectPending('axis', 'fire');
    position.when(axis('reveal', { unit: 'r' })).expectRefusal('A12.14');
  });

  test('A12.141 working on a weapon costs it', () => {
    at({ units: [squad('a', 'D2', { ...concealed, ...carrying('mmg') }), target('r')] })
      .when(axis('handle-weapon', { weapon: 'mmg', action: 'dismantle' }))
      .expectUnit('a', exposed);
  });

  /** A PTC for those in plain view, and nothing for the concealed. */
  const stack = (...units) => at({ units: [squad('a', 'D2'), ...units] });

  test('A12.141 so does helping the check of another', () => {
    const trial = stack(target('r'), target('l', '9-1', concealed))
      .dice(dr(7), dr(3))
      .when(fire('a', 'D5'))
      .expectUnit('l', exposed);
    expect(checks(trial)).toEqual([['r', -1, 7]]);
  });

  test('A12.141 and a LLTC', () => {
    // 6 FP and 3 FP with a 7: a NMC for the leader, and nothing for the squad.
    at({ units: [squad('a', 'D2'), german('b', '2-4-7', 'D2'), target('l', '9-1'), target('r', '4-4-7', concealed)] })
      .dice(dr(7), dr(10), dr(3))
      .when(fire(['a', 'b'], 'D5'))
      .expectEvents({ type: 'revealed', rule: 'A12.141', unit: 'r' }, { type: 'task-check', unit: 'r' });
  });
});

describe('hidden units', () => {
  const woods = { terrain: { woods: 'D2 D5 H2' } };

  test('A12.13 a miss on a hidden unit cannot be told from a shot at an empty hex', () => {
    const known = (hex) => {
      const position = at({ ...woods, units: [squad('a', 'D2'), russian('r', '4-4-7', hex, hidden)] });
      const picked = position.when(axis('select', { counter: 'a' }));
      const fired = position.dice(MISS).when(fire('a', 'D5'));
      return [picked.legal(), position.preview(fire('a', 'D5')), told(fired, 'axis'), asl.view(fired.state, 'axis')];
    };
    expect(known('D5')).toEqual(known('H2'));
  });

  test('A12.31 a hidden unit that is hit, at half firepower, is put on the map with no "?"', () => {
    const trial = at({ ...woods, units: [squad('a', 'D2'), target('r', '4-4-7', hidden)] })
      .dice(dr(5), dr(3))
      .when(fire('a', 'D5'))
      .expectUnit('r', { hidden: undefined, ...exposed });
    expect(eventsOf(trial, 'fire-result').at(-1)).toMatchObject({ firepower: 2, result: 'PTC' });
  });

  test('A12.31 so is one that fires in sight of the enemy', () => {
    const position = at({ ...woods, units: [squad('a', 'D2', hidden), target('r')] });
    expect(figures(position, fire('a', 'D5')).firepower).toBe(4);
    position
      .dice(MISS)
      .when(fire('a', 'D5'))
      .expectUnit('a', { hidden: undefined, ...exposed });
  });

  test('A12.32 a hidden unit may come on to the map, under a "?" or without one', () => {
    const position = at({ ...woods, units: [squad('a', 'D2', hidden), target('r')] });
    const seenAfter = (more) => seenBy(position.when(axis('reveal', { unit: 'a', ...more })), 'allied', 'axis');
    expect(seenBy(position, 'allied', 'axis')).toEqual([]);
    expect(seenAfter(concealed)).toMatchObject([{ location: 'D2', type: null }]);
    expect(seenAfter({})).toMatchObject([{ location: 'D2', type: 'german-4-6-7' }]);
  });
});
