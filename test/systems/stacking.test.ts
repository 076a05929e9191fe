import fc from 'fast-check';
import { atMost, overstacks, reduceStacking, unmixed } from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { boardOf, check, pick } from '../hex/boards.js';
import { accepted, commandFor, expectJunkHandled, guarded, orders } from './reducers.js';

const reduce = guarded(reduceStacking);
const board = boardOf({ rows: ['..'] });
const limits = [
  atMost('size', 'three points', 3, ({ size }) => size),
  unmixed('nations', 'one nation', ({ nation }) => nation),
];
const policy = { board, rule: 'excess', limits };
const red = (id, size, more = {}) => ({ id, side: 'red', hex: '0101', size, ...more });
const eliminate = (piece) => ({ type: 'eliminate', piece });

describe('examples', () => {
  const crowd = { pieces: [red('a', 2), red('b', 2), red('hq', 0, { name: 'The staff' })] };

  test('a stack may be at its limit, and each side and hex counts apart', () => {
    const pieces = [red('a', 2), red('b', 1), red('c', 3, { side: 'blue' }), red('d', 3, { hex: '0201' })];
    expect(overstacks(limits, pieces)).toEqual([]);
  });

  test('a piece of size 0 is never in excess', () => {
    expect(overstacks(limits, crowd.pieces)).toEqual([{ side: 'red', hex: '0101', rule: 'size', pieces: ['a', 'b'] }]);
    expect(reduce(policy, crowd, eliminate('hq')).left).toMatchObject({
      code: 'not-in-excess',
      rule: 'excess',
      message: expect.stringContaining('The staff'),
      units: ['hq'],
    });
  });

  test('groups do not mix, but a piece of no group goes with any', () => {
    const pieces = [red('a', 1, { nation: 'x' }), red('b', 1)];
    expect(overstacks(limits, pieces)).toEqual([]);
    expect(overstacks(limits, [...pieces, red('c', 1, { nation: 'y' })])).toMatchObject([
      { rule: 'nations', pieces: ['a', 'c'] },
    ]);
  });

  test('with two limits broken, the first is cited and the offenders of both may go', () => {
    const pieces = [red('a', 4, { nation: 'x' }), red('b', 0, { nation: 'y' })];
    expect(overstacks(limits, pieces)).toMatchObject([{ rule: 'size', pieces: ['a', 'b'] }]);
  });

  test('an elimination relieves the hex', () => {
    expect(accepted(reduce(policy, crowd, eliminate('b'))).events).toEqual([
      { type: 'eliminated', rule: 'excess', piece: 'b' },
      { type: 'relieved', rule: 'size', side: 'red', hex: '0101' },
    ]);
  });

  test('a move may relieve one hex and overstack another', () => {
    const pieces = [...crowd.pieces, red('c', 2, { hex: '0201' })];
    expect(accepted(reduce(policy, { pieces }, { type: 'move', piece: 'a', to: '0201' })).events).toMatchObject([
      { type: 'relieved', hex: '0101' },
      { type: 'overstacked', hex: '0201' },
    ]);
  });

  test('an unknown piece is told apart from a malformed command', () => {
    expect(['z', 7].map((id) => reduce(policy, crowd, eliminate(id)).left.code)).toEqual(['no-such-unit', 'malformed']);
  });

  test('junk is handled', () => {
    const commands = [eliminate('a'), { type: 'place', piece: red('c', 1) }, { type: 'move', piece: 'a', to: '0201' }];
    expectJunkHandled(reduce, policy, [crowd], commands);
  });
});

describe('for any pieces', () => {
  const games = orders({ size: fc.nat(4), nation: fc.constantFrom(undefined, 'x', 'x', 'y') });
  const stackOf = ({ side, hex }) => `${side} ${hex}`;
  const isOver = (stack) =>
    stack.reduce((total, { size }) => total + size, 0) > 3 ||
    ['x', 'y'].every((nation) => stack.some((piece) => piece.nation === nation));
  const overIn = (pieces) =>
    [...new Set(pieces.map(stackOf))].filter((key) => isOver(pieces.filter((piece) => stackOf(piece) === key))).sort();

  test('the events and the query both add up to the stacks that are over a limit', () => {
    check(
      fc.property(games, (given) => {
        const over = new Set();
        let state = { pieces: [] };
        for (const order of given) {
          const result = accepted(reduce(policy, state, commandFor(board, state.pieces, order)));
          state = result.state;
          for (const event of result.events) {
            expect(over.has(stackOf(event))).toBe(event.type === 'relieved');
            over[event.type === 'relieved' ? 'delete' : 'add'](stackOf(event));
          }
          expect([...over].sort()).toEqual(overIn(state.pieces));
          expect(overstacks(limits, state.pieces).map(stackOf).sort()).toEqual(overIn(state.pieces));
        }
      }),
    );
  });

  test('just the listed pieces may be eliminated, and any order of them ends within the limits', () => {
    check(
      fc.property(games, (given) => {
        let state = { pieces: given.map((order, i) => commandFor(board, [], { ...order, id: `p${i}` }).piece) };
        const innocent = state.pieces.filter((piece) => !overIn(state.pieces).includes(stackOf(piece)));
        for (const { number } of given) {
          const listed = overstacks(limits, state.pieces).flatMap(({ pieces }) => pieces);
          const allowed = state.pieces.filter(({ id }) => reduce(policy, state, eliminate(id)).right);
          expect(allowed.map(({ id }) => id).sort()).toEqual(listed.toSorted());
          if (listed.length === 0) break;
          state = accepted(reduce(policy, state, eliminate(pick(listed, number)))).state;
        }
        expect(overIn(state.pieces)).toEqual([]);
        expect(state.pieces).toEqual(expect.arrayContaining(innocent));
      }),
    );
  });
});
