import { reduceStacking, reduceSupply, reduceZoc } from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { boardOf } from '../hex/boards.js';
import { accepted, guarded } from './reducers.js';

const board = boardOf();
const guard = { id: 'a', side: 'red', hex: '0101', name: 'The Guard', morale: 7 };
const other = { id: 'b', side: 'blue', hex: '0202' };

describe.each([
  ['zones', reduceZoc, { projects: () => true }, {}],
  ['stacking', reduceStacking, { limits: [] }, {}],
  ['supply', reduceSupply, { network: () => ({ sources: [], isOpen: () => true, step: () => 1 }) }, { unsupplied: [] }],
])('the pieces of %s', (_, reducer, policy, more) => {
  const reduce = (command) => guarded(reducer)({ board, rule: '1', ...policy }, { pieces: [guard], ...more }, command);
  const after = (command) => accepted(reduce(command)).state.pieces;

  test('are placed, moved with all their fields, and removed', () => {
    expect(after({ type: 'place', piece: other })).toEqual([guard, other]);
    expect(after({ type: 'move', piece: 'a', to: '0505' })).toEqual([{ ...guard, hex: '0505' }]);
    expect(after({ type: 'remove', piece: 'a' })).toEqual([]);
  });

  test.each([
    [{ type: 'place', piece: guard }, 'repeated-id', 'The Guard'],
    [{ type: 'place', piece: { ...other, hex: '0909' } }, 'no-such-hex', '0909'],
    [{ type: 'move', piece: 'a', to: '0909' }, 'no-such-hex', '0909'],
    [{ type: 'move', piece: 'z', to: '0101' }, 'no-such-unit', '"z"'],
    [{ type: 'remove', piece: 'z' }, 'no-such-unit', '"z"'],
  ])('refuse %j under the rule', (command, code, named) => {
    expect(reduce(command).left).toMatchObject({ code, rule: '1', message: expect.stringContaining(named) });
  });

  test.each([
    [null, 'no command null'],
    [{ type: 'fly' }, 'no command "fly"'],
    [{ type: 'place', piece: 'b' }, 'expected a piece'],
    [{ type: 'place', piece: { side: 'red', hex: '0101' } }, 'piece.id'],
    [{ type: 'place', piece: { id: 'b', hex: '0101' } }, 'piece.side'],
    [{ type: 'place', piece: { ...guard, name: Object.create(null) } }, 'piece.name'],
    [{ type: 'move', piece: 'a', to: 101 }, 'to: expected some text, found 101'],
    [{ type: 'remove', piece: guard }, 'piece: expected some text'],
  ])('call %j malformed', (command, cause) => {
    expect(reduce(command).left).toMatchObject({ code: 'malformed', message: expect.stringContaining(cause) });
  });
});
