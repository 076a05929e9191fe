import fc from 'fast-check';
import {
  aspectsOf,
  Corner,
  CORNERS,
  cornerToward,
  frontOf,
  isInArc,
  lineBetween,
  NOWHERE,
  rearOf,
  sidesEntered,
  turned,
  turnsBetween,
} from 'hexcounter';
import { describe, expect, test } from 'vitest';
import { boardOf, check, DIRECTIONS } from './boards.js';
import { bearing, pairs } from './plane.js';

/** Far less than the angle between any two lines on these boards, and far more than a rounding error. */
const HAIR = 1e-6;
const apart = (a, b) => Math.abs(((a - b + 900) % 360) - 180);
const pointing = (corner) => 60 * corner + 30;

/** Compares a function of two different hexes with what it should be, from one hex to all the others. */
const expectEverywhere = (actual, expected) =>
  check(
    fc.property(pairs(11), fc.nat(5), ({ board, from }, facing) => {
      const others = board.hexes.filter((hex) => hex !== from);
      expect(others.map((to) => actual(board, from, to, facing))).toEqual(
        others.map((to) => expected(bearing(board, from, to), facing)),
      );
    }),
    60,
  );

describe('corners', () => {
  test('are the whole numbers from 0 to 5', () => {
    expect([-1, 0, 5, 6, 1.5, '1', NaN].filter(Corner.is)).toEqual([0, 5]);
  });

  test('have two hexsides in front, and the opposite two behind', () => {
    expect(CORNERS.map((corner) => frontOf(corner).join(''))).toEqual(['01', '12', '23', '34', '45', '50']);
    expect(CORNERS.map((corner) => rearOf(corner).join(''))).toEqual(['34', '45', '50', '01', '12', '23']);
  });

  test('turn either way, and are apart by the shorter way', () => {
    expect([turned(5, 1), turned(0, -1), turned(0, -6), turned(2, 15)]).toEqual([0, 5, 0, 5]);
    for (const a of CORNERS) {
      expect(CORNERS.map((b) => turnsBetween(a, b))).toEqual(CORNERS.map((b) => apart(pointing(a), pointing(b)) / 60));
    }
  });
});

describe('against angles', () => {
  test('the arc reaches 60 degrees to each side, edges included', () => {
    expectEverywhere(
      (board, from, to, facing) => isInArc(board, from, facing, to),
      (angle, facing) => apart(angle, pointing(facing)) < 60 + HAIR,
    );
  });

  test('a line enters by each hexside within 30 degrees of it', () => {
    expectEverywhere(
      (board, target, from) => sidesEntered(board, from, target),
      (angle) => DIRECTIONS.filter((direction) => apart(angle, 60 * direction) < 30 + HAIR),
    );
  });

  test('the front and the rear span 120 degrees, and each side 60', () => {
    const spans = Object.entries({ front: [0, 60], side: [60, 120], rear: [120, 180] });
    expectEverywhere(
      (board, target, from, facing) => aspectsOf(board, target, facing, from),
      (angle, facing) => {
        const off = apart(angle, pointing(facing));
        return spans.filter(([, [least, most]]) => off > least - HAIR && off < most + HAIR).map(([aspect]) => aspect);
      },
    );
  });

  test('the corner toward a hex is the nearest in angle, and of two the clockwise one', () => {
    expectEverywhere(cornerToward, (angle) => CORNERS.find((corner) => apart(angle + HAIR, pointing(corner)) < 30));
  });
});

test('a line enters its target from the last hexes that it crosses, or from between them', () => {
  check(
    fc.property(pairs(12), ({ board, from, to }) => {
      fc.pre(from !== to);
      const last = lineBetween(board, from, to).at(-1) ?? [from];
      expect(new Set(sidesEntered(board, from, to).map((side) => board.neighbour(to, side)))).toEqual(new Set(last));
    }),
  );
});

test("a unit's own hex is in its arc and sees no aspect of it, and NOWHERE is in no arc", () => {
  const board = boardOf();
  const hex = board.hex('0303');
  expect(CORNERS.filter((facing) => isInArc(board, hex, facing, hex))).toEqual(CORNERS);
  expect(CORNERS.filter((facing) => isInArc(board, hex, facing, NOWHERE))).toEqual([]);
  expect([sidesEntered(board, hex, hex), aspectsOf(board, hex, 0, hex), cornerToward(board, hex, hex)]).toEqual([
    [],
    [],
    0,
  ]);
});
