import fc from 'fast-check';
import { isSupplied, reduceSupply, traceSupply } from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { boardOf, boards, check, costOfWalk, pick, relax, stepValues } from '../hex/boards.js';
import { accepted, commandFor, expectJunkHandled, guarded, orders } from './reducers.js';

const reduce = guarded(reduceSupply);
const judge = (side) => ({ type: 'check', side });

/** Both sides draw on the first hex, and no line enters a hex with an enemy in it. */
const policyOn = (board, more = {}) => ({
  board,
  rule: 'supply',
  network: (side, pieces) => ({
    sources: board.hexes.slice(0, 1),
    isOpen: (hex) => !pieces.some((piece) => piece.side !== side && piece.hex === board.label(hex)),
    step: () => 1,
    ...more,
  }),
});

describe('down one column', () => {
  const board = boardOf({ rows: [...'.f..'] });
  const policy = policyOn(board);
  const pieces = [
    { id: 'a', side: 'red', hex: '0103' },
    { id: 'z', side: 'blue', hex: '0102' },
  ];
  const cutOff = { pieces, unsupplied: ['a'] };
  const costs = (more) => {
    const found = traceSupply(board, policyOn(board, more).network('red', []));
    return board.hexes.map((hex) => found.cost(hex));
  };

  test('an enemy cuts the line, which is told once', () => {
    expect(accepted(reduce(policy, { pieces, unsupplied: [] }, judge('red')))).toEqual({
      state: cutOff,
      events: [{ type: 'supply-cut', rule: 'supply', piece: 'a' }],
    });
    expect(accepted(reduce(policy, cutOff, judge('red')))).toEqual({ state: cutOff, events: [] });
  });

  test("the verdict stands until that side's next check, which gives the line", () => {
    const { state } = accepted(reduce(policy, cutOff, { type: 'remove', piece: 'z' }));
    expect(accepted(reduce(policy, state, judge('blue'))).state.unsupplied).toEqual(['a']);
    expect(accepted(reduce(policy, state, judge('red')))).toMatchObject({
      state: { unsupplied: [] },
      events: [{ type: 'supply-restored', rule: 'supply', piece: 'a', line: ['0103', '0102', '0101'] }],
    });
  });

  test('a removed piece is no longer listed', () => {
    expect(accepted(reduce(policy, cutOff, { type: 'remove', piece: 'a' })).state.unsupplied).toEqual([]);
  });

  test('a closed source gives nothing', () => {
    expect(costs({ isOpen: (hex) => board.label(hex) !== '0101' })).toEqual([Infinity, Infinity, Infinity, Infinity]);
  });

  test('a line pays for the hexes that it enters on the way to the source, up to its range', () => {
    const step = (_from, _way, to) => (board.terrain(to) === 'forest' ? 3 : 1);
    expect(costs({ step, range: 4 })).toEqual([0, 1, 4, Infinity]);
    expect(costs({ step, range: 0 })).toEqual([0, Infinity, Infinity, Infinity]);
    expect(costs({ step })).toEqual([0, 1, 2, 3]);
  });

  test('junk is handled', () => {
    expectJunkHandled(reduce, policy, [cutOff], [judge('red'), { type: 'move', piece: 'a', to: '0101' }]);
  });
});

describe('on any board', () => {
  /** The cost of a line, sought from the unit's end, as the rules state it. */
  function naiveCost(board, { sources, isOpen, step, range }, hex) {
    if (!isOpen(hex)) return Infinity;
    const costs = relax(board, [hex], (from, way, to) => (isOpen(to) ? priced(step, range)(from, way, to) : Infinity));
    const least = Math.min(...sources.map((source) => costs.get(source) ?? Infinity));
    return least <= (range ?? Infinity) ? least : Infinity;
  }
  const priced = (step, range) => (range === undefined ? (...args) => (step(...args) < Infinity ? 1 : Infinity) : step);
  const ranges = fc.constantFrom(undefined, 0, 2, 4.5, Infinity);

  function forNetworks(holds) {
    const picks = fc.array(fc.nat(), { maxLength: 3 });
    check(
      fc.property(
        boards('.....~_', 2, 5),
        picks,
        stepValues(0, 0.5, 1, 2, Infinity),
        ranges,
        (board, numbers, step, range) => {
          const sources = numbers.map((number) => pick(board.hexes, number));
          const network = { sources, isOpen: (hex) => board.terrain(hex) !== 'lake', step, range };
          holds(board, network);
        },
      ),
    );
  }

  test('a trace agrees with a search from every hex, and each trail is a line at that cost', () => {
    forNetworks((board, network) => {
      const { sources, step, range } = network;
      const found = traceSupply(board, network);
      const costs = board.hexes.map((hex) => naiveCost(board, network, hex));
      expect(board.hexes.map((hex) => found.cost(hex))).toEqual(costs);
      const costOfLine = (hex) => {
        const line = found.trail(hex);
        if (line.length === 0) return Infinity;
        const isValid = line[0] === hex && sources.includes(line.at(-1)) && line.every(network.isOpen);
        return isValid ? costOfWalk(board, line, priced(step, range)) : NaN;
      };
      expect(board.hexes.map(costOfLine)).toEqual(costs);
    });
  });

  test('a single hex is in supply as a search from it finds, with a floor or without', () => {
    forNetworks((board, network) => {
      const floor = traceSupply(board, { ...network, isOpen: () => true }).cost;
      const supplied = board.hexes.filter((hex) => naiveCost(board, network, hex) < Infinity);
      for (const each of [network, { ...network, floor }]) {
        expect(board.hexes.filter((hex) => isSupplied(board, each, hex))).toEqual(supplied);
      }
    });
  });

  test('a check marks just the pieces of its side that have no line, and the events add up to the marks', () => {
    check(
      fc.property(boards('...._', 2, 4), orders(), ranges, (board, given, range) => {
        const policy = policyOn(board, { range });
        let state = { pieces: [], unsupplied: [] };
        for (const order of given) {
          const before = accepted(reduce(policy, state, commandFor(board, state.pieces, order))).state;
          const { side } = order.more;
          const result = accepted(reduce(policy, before, judge(side)));
          state = result.state;
          const network = policy.network(side, state.pieces);
          const was = ({ id }) => before.unsupplied.includes(id);
          const is = (piece) =>
            piece.side === side ? naiveCost(board, network, board.hex(piece.hex)) === Infinity : was(piece);
          expect(state.unsupplied.toSorted()).toEqual(
            state.pieces
              .filter(is)
              .map(({ id }) => id)
              .sort(),
          );
          expect(result.events.map(({ type, piece }) => [type, piece])).toEqual(
            state.pieces
              .filter((piece) => is(piece) !== was(piece))
              .map((piece) => [is(piece) ? 'supply-cut' : 'supply-restored', piece.id]),
          );
        }
      }),
      50,
    );
  });
});
