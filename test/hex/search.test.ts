import fc from 'fast-check';
import { NOWHERE } from 'hexcounter';
import { expect, test } from 'vitest';
import { isWithin } from '../../src/hex/grid.js';
import { connects, leadsTo } from '../../src/hex/probe.js';
import { cheapest, flood } from '../../src/hex/search.js';
import { pruned, sweep } from '../../src/hex/sweep.js';
import { boardOf, boards, check, costOfWalk, labelsOf, pick, relax, stepValues } from './boards.js';

const numbers = fc.array(fc.nat(), { maxLength: 3 });

function expectAgreement(board, found, starts, stepCost, limit = Infinity) {
  const costs = new Map([...relax(board, starts, stepCost)].filter(([, cost]) => cost <= limit));
  expect(labelsOf(board, found.hexes)).toEqual(labelsOf(board, costs.keys()));
  expect(found.hexes.map((hex) => costs.get(hex))).toEqual([...costs.values()].sort((one, other) => one - other));
  expect(board.hexes.map((hex) => found.reaches(hex))).toEqual(board.hexes.map((hex) => costs.has(hex)));
  expect(board.hexes.map((hex) => found.cost(hex))).toEqual(board.hexes.map((hex) => costs.get(hex) ?? Infinity));
  const isSound = (hex) => {
    const way = found.trail(hex).reverse();
    if (!costs.has(hex)) return way.length === 0;
    return starts.includes(way[0]) && way.at(-1) === hex && costOfWalk(board, way, stepCost) === costs.get(hex);
  };
  expect(board.hexes.filter((hex) => !isSound(hex))).toEqual([]);
}

test('cheapest agrees with relaxation, with free, half-point and one-way steps', () => {
  const limits = fc.constantFrom(undefined, 0, 1, 2.5, 6);
  check(
    fc.property(boards(), numbers, stepValues(0, 0.5, 1, 1, 2, 7, Infinity), limits, (board, picks, cost, limit) => {
      const starts = picks.map((number) => pick(board.hexes, number));
      expectAgreement(board, cheapest(board, starts, cost, limit), starts, cost, limit);
    }),
    300,
  );
});

test('flood agrees with relaxation, and counts steps', () => {
  check(
    fc.property(boards(), numbers, stepValues(1, 1, Infinity), (board, picks, cost) => {
      const starts = picks.map((number) => pick(board.hexes, number));
      const found = flood(board, starts, (from, direction) => cost(from, direction) === 1);
      expectAgreement(board, found, starts, cost);
    }),
    200,
  );
});

test('a sweep is a flood that keeps out of the closed hexes', () => {
  check(
    fc.property(boards(), numbers, numbers, stepValues(1, 1, Infinity), (board, picks, shut, cost) => {
      const closed = new Uint8Array(board.size);
      for (const number of shut) closed[pick(board.hexes, number)] = 1;
      const starts = picks.map((number) => pick(board.hexes, number));
      const found = sweep(
        pruned(board, (from, way) => cost(from, way) === 1),
        starts,
        closed,
      );
      const open = (from, way) => (closed[board.neighbour(from, way)] ? Infinity : cost(from, way));
      expectAgreement(
        board,
        found,
        starts.filter((hex) => !closed[hex]),
        open,
      );
    }),
    200,
  );
});

test('leadsTo holds exactly when relaxation finds a way, whichever hexes were asked about before', () => {
  check(
    fc.property(
      boards(),
      fc.array(fc.nat(), { maxLength: 9 }),
      fc.boolean(),
      stepValues(1, 1, Infinity),
      (board, picks, isBackward, cost) => {
        const goals = new Set(picks.map((number) => pick(board.hexes, number)));
        const hexes = isBackward ? board.hexes.toReversed() : board.hexes;
        const leads = leadsTo(board, goals, (from, way) => cost(from, way) === 1);
        const reachesGoal = (hex) =>
          [...relax(board, [hex], cost)].some(([end, spent]) => goals.has(end) && spent < Infinity);
        expect(hexes.filter(leads)).toEqual(hexes.filter(reachesGoal));
      },
    ),
    100,
  );
});

test('a search inside the cost of a step leaves the outer one whole', () => {
  check(
    fc.property(boards(), numbers, stepValues(1, 2, Infinity), (board, picks, cost) => {
      const starts = picks.map((number) => pick(board.hexes, number));
      const searching = (from, way, to) => (cheapest(board, [to], () => 1, 2), cost(from, way));
      expectAgreement(board, cheapest(board, starts, searching), starts, cost);
    }),
    30,
  );
});

test('connects holds exactly when relaxation finds a way that short', () => {
  check(
    fc.property(boards(), fc.nat(), fc.nat(5), stepValues(1, 1, Infinity), (board, number, steps, cost) => {
      const start = pick(board.hexes, number);
      const costs = relax(board, [start], cost);
      const canStep = (from, direction) => cost(from, direction) === 1;
      expect(board.hexes.map((to) => connects(board, start, to, steps, canStep))).toEqual(
        board.hexes.map((to) => (costs.get(to) ?? Infinity) <= steps),
      );
    }),
    200,
  );
});

test('the cheapest way goes round what is dear', () => {
  const board = boardOf({ rows: ['.f.', '...'] });
  const found = cheapest(board, [board.hex('0101')], (_from, _way, to) => (board.terrain(to) === 'forest' ? 9 : 1));
  expect(found.trail(board.hex('0301')).map(board.label)).toEqual(['0301', '0302', '0202', '0102', '0101']);
  expect(found.cost(board.hex('0301'))).toBe(4);
});

test('a result stands after later searches, and never reaches NOWHERE', () => {
  const board = boardOf({ rows: ['.', '.', '.'] });
  const search = (label) => [
    cheapest(board, [board.hex(label)], () => 1),
    flood(board, [board.hex(label)], () => true),
  ];
  const earlier = search('0101');
  search('0103');
  for (const found of earlier) {
    expect(board.hexes.map((hex) => found.cost(hex))).toEqual([0, 1, 2]);
    expect([found.reaches(NOWHERE), found.cost(NOWHERE), found.trail(NOWHERE)]).toEqual([false, Infinity, []]);
  }
});

test('two tests of the way to the same goals do not spoil each other', () => {
  const steps = stepValues(1, 1, Infinity);
  check(
    fc.property(boards(), numbers, steps, steps, (board, picks, ...costs) => {
      const goals = new Set(picks.map((number) => pick(board.hexes, number)));
      const tests = costs.map((cost) => leadsTo(board, goals, (from, way) => cost(from, way) === 1));
      const reachesGoal = (hex, cost) => [...relax(board, [hex], cost).keys()].some((end) => goals.has(end));
      expect(board.hexes.map((hex) => tests.map((leads) => leads(hex)))).toEqual(
        board.hexes.map((hex) => costs.map((cost) => reachesGoal(hex, cost))),
      );
    }),
    40,
  );
});

test('isWithin agrees with the distance, on any layout', () => {
  check(
    fc.property(boards(), fc.nat(), fc.nat(4), (board, number, radius) => {
      const centre = pick(board.hexes, number);
      expect(board.hexes.filter((hex) => isWithin(board, centre, hex, radius))).toEqual(
        board.hexes.filter((hex) => board.distance(centre, hex) <= radius),
      );
    }),
  );
});

test('a label with the figures of a hex, but written otherwise, names none', () => {
  const board = boardOf({ rows: ['..', '._'] });
  const near = ['101', '01.01', ' 0101', '00101', 'x0101', '0202', '0301', '0103', '', '0000', '42949673970101'];
  expect(near.map(board.hex)).toEqual(near.map(() => NOWHERE));
  expect(['0101', '0201', '0102'].map(board.hex)).toEqual(board.hexes);
});
