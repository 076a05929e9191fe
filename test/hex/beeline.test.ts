import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beeline, slides } from '../../src/hex/probe.js';
import { boardOf, boards, check, pick, relax, stepValues } from './boards.js';

test('a beeline that succeeds is a real way within the limit', () => {
  const steps = stepValues(0, 0.5, 1, 1, 3, Infinity);
  check(
    fc.property(boards(), fc.nat(), fc.nat(), steps, fc.nat(6), (board, one, other, stepCost, limit) => {
      const [start, goal] = [pick(board.hexes, one), pick(board.hexes, other)];
      const least = relax(board, [start], stepCost).get(goal) ?? Infinity;
      expect(beeline(board, start, goal, stepCost, limit) && least > limit).toBe(false);
    }),
    300,
  );
});

test('on open ground a beeline succeeds exactly when the distance is within the limit', () => {
  check(
    fc.property(boards('.'), fc.nat(), fc.nat(), fc.nat(6), (board, one, other, limit) => {
      const [start, goal] = [pick(board.hexes, one), pick(board.hexes, other)];
      expect(beeline(board, start, goal, () => 1, limit)).toBe(board.distance(start, goal) <= limit);
    }),
  );
});

test('a beeline takes the cheaper of two steps towards its goal, but makes no detour', () => {
  const board = boardOf();
  const avoiding = (label) => (_from, _way, to) => (board.label(to) === label ? Infinity : 1);
  const reaches = (goal, blocked) => beeline(board, board.hex('0102'), board.hex(goal), avoiding(blocked), 9);
  expect([reaches('0302', '0201'), reaches('0302', '0202'), reaches('0104', '0103')]).toEqual([true, true, false]);
});

test('a slide down a floor that succeeds is a real way within the limit, and none fails where nothing is in the way', () => {
  check(
    fc.property(
      boards(),
      fc.nat(),
      stepValues(0.5, 1, 1, 3, Infinity),
      stepValues(0, 0, 0, 1, Infinity),
      fc.nat(6),
      (board, number, terrain, hindrance, limit) => {
        const goal = pick(board.hexes, number);
        const least = (cost) => (hex) => relax(board, [hex], cost).get(goal) ?? Infinity;
        const hindered = (from, way) => terrain(from, way) + hindrance(from, way);
        const floors = new Map(board.hexes.map((hex) => [hex, least(terrain)(hex)]));
        const [floor, isGoal] = [(hex) => floors.get(hex), (hex) => hex === goal];
        const sliding = (cost) => board.hexes.filter((hex) => slides(board, hex, floor, cost, limit, isGoal));
        expect(sliding(hindered).filter((hex) => least(hindered)(hex) > limit)).toEqual([]);
        expect(sliding(terrain)).toEqual(board.hexes.filter((hex) => floor(hex) <= limit));
      },
    ),
    40,
  );
});
