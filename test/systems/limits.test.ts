import { NOWHERE, parseBoard } from 'hexcounter';
import { beginMove, isSupplied, reach, reduceMovement, reduceSupply, traceSupply } from 'hexcounter/systems';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const layout = { hexes: 'flat', shifted: 'even', labels: 'CCRR' };
const board = parseBoard({ origin: 'stand-in', layout, legend: { '.': 'clear' }, rows: Array(6).fill('......') }).right;
const cite = { step: 'step', allowance: 'allowance', map: 'map' };

test('there is no hex between two rows, and nothing is near a hex that is not there', () => {
  expect(board.at({ column: 1, row: 1.5 })).toBe(NOWHERE);
  expect(board.distance(NOWHERE, board.hex('0101'))).toBe(Infinity);
  expect(board.within(NOWHERE, 2)).toEqual([]);
  expect(board.within(board.hex('0303'), 1.5)).toHaveLength(7);
});

test('the minimum move does not take a step of infinite cost', () => {
  expect(reach({ board, cite, minimumMove: true, step: () => Infinity }, beginMove('A', '0303', 1))).toEqual([]);
});

test('a path of numbers, and a supply check for no side, are malformed', () => {
  const moved = reduceMovement({ board, cite, step: () => 1 }, beginMove('A', '0101', 1), {
    type: 'move',
    path: [102],
  });
  const checked = reduceSupply({ board, rule: 'supply' }, { pieces: [], unsupplied: [] }, { type: 'check' });
  expect([moved.left.code, checked.left.code]).toEqual(['malformed', 'malformed']);
});

test('the search from one hex agrees with the trace for all', () => {
  const hexes = (most) => fc.subarray([...board.hexes], { maxLength: most });
  const costs = fc.array(fc.constantFrom(0.5, 1, 2, Infinity), {
    minLength: board.size * 6,
    maxLength: board.size * 6,
  });
  fc.assert(
    fc.property(
      hexes(3),
      hexes(14),
      costs,
      fc.option(fc.nat(6), { nil: undefined, freq: 2 }),
      (sources, closed, cost, range) => {
        const network = {
          sources,
          isOpen: (hex) => !closed.includes(hex),
          step: (from, way) => cost[from * 6 + way],
          range,
        };
        expect(board.hexes.filter((hex) => isSupplied(board, network, hex))).toEqual(
          board.hexes.filter(traceSupply(board, network).reaches),
        );
      },
    ),
    { seed: 1941 },
  );
});
