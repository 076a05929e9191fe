import { chains } from 'hexcounter/systems';
import { expect, test } from 'vitest';
import { boardOf } from '../hex/boards.js';

const board = boardOf({ rows: [...'..........'] });
const piece = (id, row, ...above) => ({ id, side: 'red', hex: `01${`${row}`.padStart(2, '0')}`, above });
const network = (hex) => ({ sources: [board.hex(hex)], isOpen: () => true, step: () => 1, range: 3 });

/** Each piece names its ways up, the preferred first. Every link is 3 hexes long at most, and the source is 0101. */
function tracing(...pieces) {
  const named = (id) => pieces.find((each) => each.id === id);
  const asked = [];
  const chainOf = chains({
    board,
    links({ id, above }) {
      asked.push(id);
      return above.map((up) =>
        up === 'source' ? { network: network('0101') } : { superior: named(up), network: network(named(up).hex) },
      );
    },
  });
  return { asked, chainOf, through: (id) => chainOf(named(id))?.map((each) => each.id) };
}

test('a chain names the superiors, the nearest first', () => {
  const { through } = tracing(piece('army', 4, 'source'), piece('corps', 7, 'army'), piece('unit', 10, 'corps'));
  expect(['army', 'corps', 'unit'].map(through)).toEqual([[], ['army'], ['corps', 'army']]);
});

test('a broken link cuts off all below it', () => {
  const { through } = tracing(piece('army', 4, 'source'), piece('corps', 8, 'army'), piece('unit', 9, 'corps'));
  expect(['unit', 'corps', 'army'].map(through)).toEqual([undefined, undefined, []]);
});

test('the first link that leads all the way is taken', () => {
  const { through } = tracing(piece('lost', 5), piece('army', 2, 'source'), piece('unit', 3, 'lost', 'army', 'source'));
  expect(through('unit')).toEqual(['army']);
});

test('each piece is traced once', () => {
  const { through, asked } = tracing(piece('army', 9, 'source'), piece('a', 8, 'army'), piece('b', 8, 'army'));
  ['a', 'b', 'a', 'army'].forEach(through);
  expect(asked).toEqual(['a', 'army', 'b']);
});

test('pieces that lean only on each other have no chain', () => {
  const { through } = tracing(piece('a', 2, 'b'), piece('b', 3, 'a'), piece('c', 2, 'c'));
  expect(['a', 'b', 'c'].map(through)).toEqual([undefined, undefined, undefined]);
});

test('a loop with a way out serves all its pieces, whichever is asked first', () => {
  const { through } = tracing(piece('a', 4, 'b', 'source'), piece('b', 6, 'a'));
  expect(['a', 'b'].map(through)).toEqual([[], ['a']]);
});

test('a piece imagined in another hex does not change the answer for the real one', () => {
  const unit = piece('unit', 4, 'source');
  const { chainOf } = tracing(unit);
  expect([chainOf({ ...unit, hex: '0109' }), chainOf(unit)]).toEqual([undefined, []]);
});

test('in a loop, each piece has the chain that it would have if it were asked first', () => {
  const { through } = tracing(piece('a', 4, 'b', 'source'), piece('b', 3, 'a', 'source'));
  expect(['a', 'b'].map(through)).toEqual([['b'], ['a']]);
});

test('a pocket of pieces that all lean on each other is searched once', () => {
  const ids = [...'abcdefgh'];
  const { through, asked } = tracing(...ids.map((id) => piece(id, 4, ...ids)));
  expect(through('a')).toBeUndefined();
  expect(asked).toEqual(ids);
});
