// What the tests of all the systems share.
import fc from 'fast-check';
import { expect } from 'vitest';
import { check, pick } from '../hex/boards.js';

export function frozen(value) {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A reducer that is given only frozen arguments, so that every test of it also shows that it changes none. */
export const guarded = (reduce) => (policy, state, command) => reduce(frozen(policy), frozen(state), frozen(command));

export function accepted(result) {
  if (result._tag === 'Left') throw new Error(`Refused: ${result.left.message}`);
  return result.right;
}

export const bar = (code, rule) => ({ code, rule, reason: `is barred by ${code}` });

const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 });

/** Anything at all, or one of these commands with junk in one field. */
const junkLike = (commands) =>
  fc.oneof(
    anything,
    fc
      .tuple(fc.constantFrom(...commands), fc.nat(), fc.oneof(anything, fc.constantFrom('constructor', Symbol('junk'))))
      .map(([command, number, junk]) => ({ ...command, [pick(Object.keys(command), number)]: junk })),
  );

/** Junk gets the same answer twice: a refusal in the shape of the contract, or a result that is plain data. */
export function expectJunkHandled(reduce, policy, states, commands) {
  check(
    fc.property(fc.constantFrom(...states), junkLike(commands), (state, command) => {
      const result = reduce(policy, state, command);
      expect(reduce(policy, state, command)).toEqual(result);
      expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      if (result._tag === 'Right') return;
      expect(result.left.message).toMatch(/\w/);
      expect(result.left.rule === undefined).toBe(result.left.code === 'malformed');
    }),
    300,
  );
}

export const SIDES = ['red', 'blue'];

/** Orders that `commandFor` turns into commands on some board. */
export const orders = (fields = {}) =>
  fc.array(
    fc.record({
      id: fc.constantFrom(...'abcdefgh'),
      number: fc.nat(),
      removes: fc.constantFrom(false, false, true),
      more: fc.record({ side: fc.constantFrom(...SIDES), ...fields }),
    }),
    { maxLength: 16, size: 'max' },
  );

/** Places a piece that is not on the board, and moves or removes one that is. */
export function commandFor(board, pieces, { id, number, removes, more }) {
  const hex = board.label(pick(board.hexes, number));
  if (!pieces.some((piece) => piece.id === id)) return { type: 'place', piece: { id, hex, ...more } };
  return removes ? { type: 'remove', piece: id } : { type: 'move', piece: id, to: hex };
}
