import fc from 'fast-check';
import { beginMove, reach } from 'hexcounter/systems';
import { expect, test } from 'vitest';
import { fanOut } from '../../src/systems/movement/fan.js';
import { withMinimumMoves } from '../../src/systems/movement/reach.js';
import { boards, check, pick, stepValues } from '../hex/boards.js';
import { bar } from './reducers.js';

const cite = { step: 'step', allowance: 'allowance', map: 'map' };

test('a tariff changes nothing that reach finds, and the policy is asked only about watched hexes', () => {
  const property = fc.property(
    boards(),
    fc.nat(),
    stepValues(0, 1, 2, 2, 5),
    stepValues(0, 0, 0.5, 2, Infinity),
    stepValues('plain', 'plain', 'watched', 'halting'),
    fc.constantFrom(0, 1, 2.5, 6),
    (board, number, halves, more, kindOf, allowance) => {
      const costs = Uint8Array.from(board.adjacency, (to, step) =>
        to < 0 ? 0 : halves(Math.floor(step / 6), step % 6),
      );
      const isWatched = (hex) => kindOf(hex, 0) !== 'plain';
      const asked = [];
      const policy = {
        board,
        cite,
        minimumMove: true,
        halts: (hex) => (kindOf(hex, 0) === 'halting' ? bar('zone', 'zones') : undefined),
        step(from, way, to) {
          const isOrdinary = !isWatched(from) && !isWatched(to);
          asked.push(isOrdinary);
          const cost = (costs[from * 6 + way] || Infinity) / 2 + (isOrdinary ? 0 : more(from, way));
          return cost < Infinity ? cost : bar('water', 'lakes');
        },
      };
      const scouts = beginMove('Scouts', board.label(pick(board.hexes, number)), allowance);
      const fanned = fanOut({ costs, parts: 2, isWatched }, policy, scouts);
      expect(asked).not.toContain(true);
      expect(withMinimumMoves(fanned, policy, scouts)).toEqual(reach(policy, scouts));
    },
  );
  check(property);
});
