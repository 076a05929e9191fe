import fc from 'fast-check';
import { beginMove, reach, reduceMovement, whyNot } from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { boardOf, boards, check, pick, stepValues } from '../hex/boards.js';
import { accepted, bar, expectJunkHandled, guarded } from './reducers.js';

const reduce = guarded(reduceMovement);
const cite = { step: 'step', allowance: 'allowance', map: 'map' };
const move = (...path) => ({ type: 'move', path });
const spend = (points) => ({ type: 'spend', points });

describe('down one column: clear, clear, forest, clear, lake, clear', () => {
  const board = boardOf({ rows: [...'..f.~.'] });
  const costs = { clear: 1, forest: 3, lake: bar('water', 'lakes') };
  const policy = { board, cite, step: (_from, _way, to) => costs[board.terrain(to)] };
  const halting = { ...policy, halts: (hex) => (hex === board.hex('0102') ? bar('zone', 'zones') : undefined) };
  const scouts = (hex, allowance) => beginMove('Scouts', hex, allowance);

  test('a path pays for each hex entered, up to the whole allowance', () => {
    expect(accepted(reduce(policy, scouts('0101', 4), move('0102', '0103')))).toEqual({
      state: { name: 'Scouts', hex: '0103', allowance: 4, spent: 4, begun: true, halted: null },
      events: [
        { type: 'stepped', rule: 'step', from: '0101', to: '0102', cost: 1 },
        { type: 'stepped', rule: 'step', from: '0102', to: '0103', cost: 3 },
      ],
    });
  });

  test.each([
    ['0101', ['0102', '0103'], 'out-of-points', 'allowance', 'Scouts needs 3 movement points, and has 2 of 3 left'],
    ['0101', ['0103'], 'not-adjacent', 'step', '0101 to 0103'],
    ['0101', ['0101'], 'not-adjacent', 'step', '0101 to 0101'],
    ['0101', ['0100'], 'no-such-hex', 'map', '"0100"'],
    ['0104', ['0105'], 'water', 'lakes', 'Scouts is barred by water (0104 to 0105)'],
  ])('from %s, the path %j is refused as %s', (from, path, code, rule, words) => {
    const { left } = reduce(policy, scouts(from, 3), move(...path));
    expect(left).toMatchObject({ code, rule, message: expect.stringContaining(words) });
  });

  test('a halt ends the steps, but not the spending', () => {
    const { state, events } = accepted(reduce(halting, scouts('0101', 9), move('0102')));
    expect(events.at(-1)).toEqual({ type: 'halted', rule: 'zones', hex: '0102' });
    expect(reduce(halting, state, move('0101')).left.rule).toBe('zones');
    expect(reach(halting, state)).toEqual([]);
    expect(accepted(reduce(halting, state, spend(8)))).toMatchObject({
      state: { spent: 9 },
      events: [{ type: 'spent', rule: 'allowance', points: 8 }],
    });
    expect(reduce(halting, state, spend(9)).left.code).toBe('out-of-points');
  });

  test('a unit may leave a hex that would have halted it', () => {
    expect(reach(halting, scouts('0102', 3))).toEqual([
      { hex: '0101', cost: 1, path: ['0101'] },
      { hex: '0103', cost: 3, path: ['0103'] },
    ]);
  });

  test('a minimum move is one step, before anything else, and never a forbidden one', () => {
    const slow = { ...policy, minimumMove: true };
    expect(reach(slow, scouts('0104', 1))).toEqual([{ hex: '0103', cost: 3, path: ['0103'] }]);
    expect(reach(policy, scouts('0104', 1))).toEqual([]);
    expect(reduce(slow, scouts('0104', 1), move('0103', '0102')).left.code).toBe('out-of-points');
    const { state } = accepted(reduce(slow, scouts('0104', 1), spend(0)));
    expect(reduce(slow, state, move('0103')).left.code).toBe('out-of-points');
  });

  test('whyNot names a step of endless cost that lies on the way', () => {
    const blocked = { ...policy, step: (_from, _way, to) => (to === board.hex('0102') ? Infinity : 1) };
    expect(whyNot(blocked, scouts('0101', 3), '0103')).toMatchObject({ code: 'impassable', hexes: ['0101', '0102'] });
  });

  test('whyNot gives the first rule on the way', () => {
    expect(whyNot(policy, scouts('0101', 3), '0106').code).toBe('out-of-points');
    expect(whyNot(policy, scouts('0101', 9), '0106')).toMatchObject({ rule: 'lakes', hexes: ['0104', '0105'] });
    expect(whyNot(halting, scouts('0101', 9), '0106').rule).toBe('zones');
    expect(whyNot(policy, scouts('0101', 9), '0909')).toMatchObject({ code: 'no-such-hex', rule: 'map' });
  });

  test('explain rewords a refusal, and reach never calls it', () => {
    const calls = [];
    const explain = (barring, from, to) => {
      calls.push([from, to].map(board.label));
      return { ...barring, reason: 'cannot swim' };
    };
    reach({ ...policy, explain }, scouts('0104', 9));
    expect(calls).toEqual([]);
    expect(reduce({ ...policy, explain }, scouts('0104', 9), move('0105')).left.message).toContain(
      'Scouts cannot swim',
    );
    expect(calls).toEqual([['0104', '0105']]);
  });

  test.each([spend(-1), spend(NaN), spend('1'), { type: 'move', path: '0102' }, { type: 'fly' }, undefined])(
    '%j is malformed',
    (command) => expect(reduce(policy, scouts('0101', 3), command).left.code).toBe('malformed'),
  );

  test('junk is handled', () => {
    expectJunkHandled(reduce, policy, [scouts('0101', 3)], [move('0102'), spend(1)]);
  });
});

describe('on any board', () => {
  /** A mover that may already have stepped or spent. Forests halt it. */
  const moves = fc
    .record({
      board: boards('.....f_', 2, 5),
      step: stepValues(0, 0.5, 1, 1, 1, 2, 5, bar('cliff', 'cliffs')),
      minimumMove: fc.boolean(),
      allowance: fc.constantFrom(0, 1, 2.5, 4),
      start: fc.nat(),
      opening: fc.constantFrom('none', 'none', 'spend', 'step'),
    })
    .map(({ board, step, minimumMove, allowance, start, opening }) => {
      const halts = (hex) => (board.terrain(hex) === 'forest' ? bar('zone', 'zones') : undefined);
      const policy = { board, cite, step, halts, minimumMove };
      const hex = pick(board.hexes, start);
      const fresh = beginMove('Scouts', board.label(hex), allowance);
      const openings = { spend: spend(0.5), step: move(...board.neighbours(hex).slice(0, 1).map(board.label)) };
      return {
        policy,
        state: opening === 'none' ? fresh : (reduce(policy, fresh, openings[opening]).right?.state ?? fresh),
      };
    });

  /** The least cost of every other hex, from every state that single steps through the reducer lead to. */
  function walkEverywhere(policy, start) {
    const { board } = policy;
    const seen = new Map([['', start]]);
    const costs = {};
    for (const state of seen.values()) {
      if (state.hex !== start.hex) costs[state.hex] = Math.min(costs[state.hex] ?? Infinity, state.spent - start.spent);
      for (const to of board.neighbours(board.hex(state.hex))) {
        const next = reduceMovement(policy, state, move(board.label(to))).right?.state;
        if (next) seen.set(`${next.hex} ${next.spent}`, next);
      }
    }
    return costs;
  }

  test('reach agrees with walking everywhere, and lists each hex once, cheapest first', () => {
    check(
      fc.property(moves, ({ policy, state }) => {
        const reached = reach(policy, state);
        const costs = walkEverywhere(policy, state);
        expect(Object.fromEntries(reached.map(({ hex, cost }) => [hex, cost]))).toEqual(costs);
        expect(reached.map(({ cost }) => cost)).toEqual(Object.values(costs).sort((one, other) => one - other));
      }),
      200,
    );
  });

  test('every path of reach is accepted at its cost, whole or a step at a time', () => {
    check(
      fc.property(moves, ({ policy, state }) => {
        for (const { hex, cost, path } of reach(policy, state)) {
          const whole = accepted(reduce(policy, state, move(...path))).state;
          expect([whole.hex, whole.spent]).toEqual([hex, state.spent + cost]);
          expect(path.reduce((now, to) => accepted(reduce(policy, now, move(to))).state, state)).toEqual(whole);
        }
      }),
    );
  });

  test("whyNot cites a rule for every hex but the mover's own and those that it can walk to", () => {
    check(
      fc.property(moves, ({ policy, state }) => {
        const labels = policy.board.hexes.map(policy.board.label);
        const costs = walkEverywhere(policy, state);
        const answers = labels.map((label) => whyNot(policy, state, label));
        expect(answers.map((answer) => answer && typeof answer.rule)).toEqual(
          labels.map((label) => (label === state.hex || label in costs ? undefined : 'string')),
        );
      }),
    );
  });
});
