// A muster against the plain way, through any run of changes and any return to an earlier list.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Muster } from '../../src/systems/muster.js';
import { zoneMask } from '../../src/systems/zoc/zoc.js';
import { boards, check, pick } from '../hex/boards.js';

const changes = fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat()), { minLength: 10, maxLength: 40 });

function listsOf(board, steps) {
  const at = (number) => board.label(pick(board.hexes.slice(0, 5), number));
  const lists = [[]];
  for (const [i, [kind, which, where]] of steps.entries()) {
    const last = lists.at(-1);
    const chosen = last[which % last.length];
    const add = () => [...last, { id: `u${i}`, side: 'red', hex: at(where), strong: which % 2 === 0 }];
    const change = (fields) => last.map((unit) => (unit === chosen ? { ...unit, ...fields } : unit));
    lists.push(
      [
        add,
        add,
        () => change({ hex: at(where) }),
        () => change({ strong: !chosen?.strong }),
        () => last.filter((unit) => unit !== chosen),
        () => last.toReversed(),
        () => pick(lists, which),
      ][kind](),
    );
  }
  return lists;
}

test('a muster finds, counts and stacks as a search of the list does', () => {
  check(
    fc.property(boards(), changes, (board, steps) => {
      const muster = new Muster(board, ({ strong }) => strong);
      for (const [i, list] of listsOf(board, steps).entries()) {
        const moved = { ...list[0], hex: board.label(pick(board.hexes, i)) };
        const gone = list[i % list.length];
        muster.of(list);
        const [units, expected] = [
          () => [muster.replace(moved), list.map((unit, at) => (at === 0 ? moved : unit))],
          () => [muster.remove(gone?.id), list.filter((unit) => unit !== gone)],
          () => [list, list],
        ][i % 3]();
        expect(units).toEqual(expected);
        muster.of(units);
        const stacks = board.hexes.map((hex) => units.filter((unit) => unit.hex === board.label(hex)));
        expect(board.hexes.map((hex) => muster.stack(hex))).toEqual(stacks);
        expect(board.hexes.map((hex) => muster.height(hex))).toEqual(stacks.map(({ length }) => length));
        expect(new Set(muster.crowds().flat())).toEqual(new Set(stacks.filter(({ length }) => length > 1).flat()));
        expect(muster.notables()).toEqual(units.filter(({ strong }) => strong));
        expect(units.map((_, at) => board.label(muster.placeAt(at)))).toEqual(units.map(({ hex }) => hex));
        expect(board.hexes.filter((hex) => muster.isNear(hex))).toEqual(
          board.hexes.filter((hex) => units.some((unit) => board.distance(board.hex(unit.hex), hex) <= 1)),
        );
        const ids = steps.map((_, i) => `u${i}`);
        expect(ids.map((id) => muster.find(id))).toEqual(ids.map((id) => units.find((unit) => unit.id === id)));
      }
    }),
    60,
  );
});

test('a list with an id twice spoils no other', () => {
  check(
    fc.property(boards(), (board) => {
      const [one, twin] = [0, 1].map((at) => ({ id: 'u', side: 'red', hex: board.label(pick(board.hexes, at)) }));
      const muster = new Muster(board, () => false).of([one, twin]);
      expect(muster.of([one]).find('u')).toBe(one);
    }),
    5,
  );
});

test('a muster’s zones agree with zones drawn afresh, under two policies in turn', () => {
  check(
    fc.property(boards(), changes, (board, steps) => {
      const policies = [({ strong }) => strong, (_, __, way) => way < 3].map((projects) => ({ board, projects }));
      const muster = new Muster(board, () => false);
      for (const [i, units] of listsOf(board, steps).entries()) {
        const policy = policies[(i >> 3) % 2];
        const mask = zoneMask(policy, units);
        expect(board.hexes.filter((hex) => muster.of(units).covers(policy.projects, hex))).toEqual(
          board.hexes.filter((hex) => mask[hex]),
        );
      }
    }),
    60,
  );
});
