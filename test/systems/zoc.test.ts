import fc from 'fast-check';
import { controllers, reduceZoc, zone } from 'hexcounter/systems';
import { describe, expect, test } from 'vitest';
import { boardOf, boards, check } from '../hex/boards.js';
import { accepted, commandFor, expectJunkHandled, guarded, orders, SIDES } from './reducers.js';

const reduce = guarded(reduceZoc);

/** A routed piece has no zone, and no zone enters a lake or crosses a river. */
const policyOn = (board) => ({
  board,
  rule: 'zones',
  projects: (piece, from, way, to) =>
    !piece.routed && board.terrain(to) !== 'lake' && !board.hasHexside('river', from, way),
});
const red = (id, hex, more = {}) => ({ id, side: 'red', hex, ...more });
const hexesOf = (zones) => zones.map(({ hex }) => hex);

describe('examples', () => {
  const policy = policyOn(boardOf());
  const column = policyOn(boardOf({ rows: [...'.....'] }));

  test("a zone is the six hexes around, in the board's order, and fewer at an edge", () => {
    expect(hexesOf(zone(policy, [red('a', '0303')]))).toEqual(['0202', '0302', '0402', '0203', '0403', '0304']);
    expect(hexesOf(zone(policy, [red('a', '0101')]))).toEqual(['0201', '0102']);
  });

  test('the policy keeps it out of hexes, off hexsides and from some pieces', () => {
    const wet = policyOn(boardOf({ rows: ['.~', '..', '..'], hexsides: { river: ['0102|0103'] } }));
    expect(hexesOf(zone(wet, [red('a', '0102')]))).toEqual(['0101', '0202']);
    expect(zone(wet, [red('a', '0102', { routed: true })])).toEqual([]);
  });

  test('a shared hex names both pieces, and is not lost when one goes', () => {
    const pieces = [red('a', '0101'), red('b', '0103')];
    expect(zone(column, pieces)).toEqual([
      { hex: '0102', by: ['a', 'b'] },
      { hex: '0104', by: ['b'] },
    ]);
    expect(accepted(reduce(column, { pieces }, { type: 'remove', piece: 'a' })).events).toEqual([]);
  });

  test('a move tells what was lost and then what was gained, whatever the enemy holds', () => {
    const pieces = [red('a', '0102'), { id: 'z', side: 'blue', hex: '0104' }];
    expect(accepted(reduce(column, { pieces }, { type: 'move', piece: 'a', to: '0104' })).events).toEqual([
      { type: 'zone-lost', rule: 'zones', side: 'red', hexes: ['0101'] },
      { type: 'zone-gained', rule: 'zones', side: 'red', hexes: ['0105'] },
    ]);
  });

  test('nothing controls a hex off the map, or from off it', () => {
    expect(controllers(policy, [red('a', '0101')], '0100')).toEqual([]);
    expect(zone(policy, [red('a', '0100')])).toEqual([]);
  });

  test('junk is handled', () => {
    const commands = [
      { type: 'place', piece: red('b', '0202') },
      { type: 'move', piece: 'a', to: '0202' },
      { type: 'remove', piece: 'a' },
    ];
    expectJunkHandled(reduce, policy, [{ pieces: [red('a', '0101')] }], commands);
  });
});

describe('on any board', () => {
  const games = [boards('....~_', 2, 5), orders({ routed: fc.constantFrom(false, false, true) })];
  const exerting = (board, pieces, hex) =>
    pieces.filter(
      (piece) => !piece.routed && board.terrain(hex) !== 'lake' && board.distance(board.hex(piece.hex), hex) === 1,
    );

  test('zone and controllers agree with the definition', () => {
    check(
      fc.property(...games, (board, given) => {
        const pieces = given.map((order, i) => commandFor(board, [], { ...order, id: `p${i}` }).piece);
        const policy = policyOn(board);
        expect(board.hexes.map((hex) => controllers(policy, pieces, board.label(hex)))).toEqual(
          board.hexes.map((hex) => exerting(board, pieces, hex)),
        );
        expect(zone(policy, pieces)).toEqual(
          board.hexes
            .map((hex) => ({ hex: board.label(hex), by: exerting(board, pieces, hex).map(({ id }) => id) }))
            .filter(({ by }) => by.length > 0),
        );
      }),
      60,
    );
  });

  test("the events add up to each side's zone, and tell only of changes", () => {
    check(
      fc.property(...games, (board, given) => {
        const held = { red: new Set(), blue: new Set() };
        let state = { pieces: [] };
        for (const order of given) {
          const result = accepted(reduce(policyOn(board), state, commandFor(board, state.pieces, order)));
          state = result.state;
          for (const { type, side, hexes } of result.events) {
            expect(new Set(hexes.map((hex) => held[side].has(hex)))).toEqual(new Set([type === 'zone-lost']));
            for (const hex of hexes) held[side][type === 'zone-lost' ? 'delete' : 'add'](hex);
          }
          for (const side of SIDES) {
            const own = state.pieces.filter((piece) => piece.side === side);
            const covered = board.hexes.filter((hex) => exerting(board, own, hex).length > 0);
            expect([...held[side]].sort()).toEqual(covered.map(board.label).sort());
          }
        }
      }),
      60,
    );
  });
});
