// The plane of the map, in whole numbers. Its scale differs between the axes, which no straight line can tell.
import { turned } from '../../../hex/facing.js';
import { type Axial, type Direction, DIRECTIONS, STEPS } from '../../../hex/layout.js';

/** East, then south. */
export type Point = readonly [number, number];

/** A hex centre, by column and by half rows from the north edge. */
export interface Spot {
  readonly column: number;
  readonly half: number;
}

export const COLUMN_WIDTH = 300;
export const HALF_ROW = 200;

/** From a hex's centre. Corner d lies between hexsides d and d + 1. */
export const HEXAGON = [
  [100, -200],
  [200, 0],
  [100, 200],
  [-100, 200],
  [-200, 0],
  [-100, -200],
] as const satisfies readonly Point[];

export const centreOf = ({ column, half }: Spot): Point => [column * COLUMN_WIDTH, half * HALF_ROW];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];

/** Positive if a point lies to the right of the line from `start`, and negative if to its left. */
export const sideOf = (start: Point, way: Point, point: Point): number =>
  way[0] * (point[1] - start[1]) - way[1] * (point[0] - start[0]);

type Ends = readonly [Point, Point];

const ENDS = DIRECTIONS.map((hexside): Ends => [HEXAGON[turned(hexside, -1)], HEXAGON[hexside]]);

/** Clockwise round the hex. */
export const endsOf = (hexside: Direction): Ends => ENDS[hexside] as Ends;

/** A point so many tenths of the way out to a hexside's middle, and so many tenths of half a hexside clockwise. */
export function towards(hexside: Direction, out: number, along: number): Point {
  const [a, b] = endsOf(hexside);
  return [((a[0] + b[0]) * out + (b[0] - a[0]) * along) / 20, ((a[1] + b[1]) * out + (b[1] - a[1]) * along) / 20];
}

export function step({ column, half }: Spot, direction: Direction): Spot {
  const { q, r } = STEPS[direction] as Axial;
  return { column: column + q, half: half + q + 2 * r };
}

/** The difference between two hexes, on the skewed axes. */
export const wayBetween = (from: Spot, to: Spot): Axial => ({
  q: to.column - from.column,
  r: (to.half - from.half - to.column + from.column) / 2,
});

export const directionBetween = (from: Spot, to: Spot): Direction | undefined =>
  DIRECTIONS.find((direction) => keyOf(step(from, direction)) === keyOf(to));

export const keyOf = ({ column, half }: Spot): number => column * 4096 + half;

export function rangeBetween(a: Spot, b: Spot): number {
  const columns = Math.abs(b.column - a.column);
  return Math.max(columns, (columns + Math.abs(b.half - a.half)) >> 1);
}

export interface Thread {
  readonly start: Point;
  /** From its start to its end. */
  readonly way: Point;
}

/** A stretch of a thread, in fractions of its length, and the sides of it on which the shape shows. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly left: boolean;
  readonly right: boolean;
}

/**
 * Where a thread meets a convex outline or a segment, if only at a point. Each fraction is a single division of
 * whole numbers, so two that are equal compare as equal.
 */
export function spanOf({ start, way }: Thread, outline: readonly Point[]): Span | undefined {
  const east = way[0];
  const south = way[1];
  let from = Infinity;
  let to = -Infinity;
  let left = false;
  let right = false;
  // Each corner is measured from the start of the thread, and is on its right if its `side` is positive.
  const last = outline[outline.length - 1] ?? start;
  let lastX = last[0] - start[0];
  let lastY = last[1] - start[1];
  let lastSide = east * lastY - south * lastX;
  for (let i = 0; i < outline.length; i++) {
    const corner = outline[i] as Point;
    const x = corner[0] - start[0];
    const y = corner[1] - start[1];
    const side = east * y - south * x;
    left ||= side < 0;
    right ||= side > 0;
    if (side === 0 || side * lastSide < 0) {
      const at = side !== 0 ? (lastX * y - lastY * x) / (side - lastSide) : east === 0 ? y / south : x / east;
      from = Math.min(from, at);
      to = Math.max(to, at);
    }
    lastX = x;
    lastY = y;
    lastSide = side;
  }
  return to < 0 || from > 1 ? undefined : { from: Math.max(from, 0), to: Math.min(to, 1), left, right };
}

export function isConvex(outline: readonly Point[]): boolean {
  const sides = outline.flatMap((corner, i) => {
    const edge = minus(outline.at(i - 1) ?? corner, corner);
    return outline.map((other) => Math.sign(cross(edge, minus(other, corner))));
  });
  return sides.includes(1) !== sides.includes(-1);
}
