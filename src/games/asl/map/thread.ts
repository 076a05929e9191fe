// A thread stretched over the map (A6.1): the hexes that it passes, and the artwork that it crosses.
import { COLUMN_WIDTH, HALF_ROW, HEXAGON, type Point, type Span, spanOf, type Spot, type Thread } from './geometry.js';
import type { Hex, Hexes } from './hexes.js';
import type { Layer } from './shapes.js';

/** The part of a thread that lies in one hex or along its side. Its `column` and `half` count from the first hex. */
export interface Leg extends Span, Spot {
  /** The whole thread, measured from this hex's centre. */
  readonly thread: Thread;
}

/** A leg, and the hex of the map that it lies in. */
export interface Stretch {
  readonly hex: Hex;
  readonly leg: Leg;
}

const inOrder = (a: Leg, b: Leg): number => a.from - b.from || Number(b.left) - Number(a.left);

/**
 * In order, with the hexes of both ends. A hex that is touched only at a corner is not passed. `| 0` and `0 -` keep out
 * negative zeros, which V8 would store as fractions.
 */
function legsAlong(way: Point): Leg[] {
  const east = way[0];
  const south = way[1];
  let reach = 0;
  for (const corner of HEXAGON) reach = Math.max(reach, east * corner[1] - south * corner[0]);
  const lastColumn = Math.ceil(Math.max(0, east) / COLUMN_WIDTH);
  const top = Math.floor(Math.min(0, south) / HALF_ROW) - 1;
  const bottom = Math.ceil(Math.max(0, south) / HALF_ROW) + 1;
  const spread = east === 0 ? Infinity : reach / Math.abs(east);
  const legs: Leg[] = [];
  for (let column = Math.floor(Math.min(0, east) / COLUMN_WIDTH) | 0; column <= lastColumn; column++) {
    const across = south * column * COLUMN_WIDTH;
    const middle = east === 0 ? 0 : across / east;
    const lastHalf = Math.min(bottom, Math.ceil((middle + spread) / HALF_ROW));
    for (let half = Math.max(top, Math.floor((middle - spread) / HALF_ROW)) | 0; half <= lastHalf; half++) {
      if (((column + half) & 1) !== 0 || Math.abs(east * half * HALF_ROW - across) > reach) continue;
      const thread = { start: [0 - column * COLUMN_WIDTH, 0 - half * HALF_ROW] as const, way };
      const span = spanOf(thread, HEXAGON);
      if (!span || span.from >= span.to) continue;
      legs.push({ from: span.from, to: span.to, left: span.left, right: span.right, column, half, thread });
    }
  }
  return legs.sort(inOrder);
}

/** The legs between two centres are the same wherever these lie. The cache starts afresh at this many. */
const MOST_LEGS_KEPT = 60_000;
const courses = new Map<number, readonly Leg[]>();
let legsKept = 0;

/** The legs of a thread from the centre of one hex to that of another, or to a point so far from it. */
export function courseOf(from: Spot, to: Spot, offCentre?: Point): readonly Leg[] {
  const columns = to.column - from.column;
  const halves = to.half - from.half;
  if (offCentre)
    return legsAlong([(columns * COLUMN_WIDTH + offCentre[0]) | 0, (halves * HALF_ROW + offCentre[1]) | 0]);
  const key = columns * 8192 + halves;
  const known = courses.get(key);
  if (known) return known;
  if (legsKept > MOST_LEGS_KEPT) {
    courses.clear();
    legsKept = 0;
  }
  const course = legsAlong([columns * COLUMN_WIDTH, halves * HALF_ROW]);
  legsKept += course.length;
  courses.set(key, course);
  return course;
}

/** Those legs of a course from this hex that lie on the map. */
export function stretchesOf({ hexAt }: Hexes, start: Hex, course: readonly Leg[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (let i = 0; i < course.length; i++) {
    const leg = course[i] as Leg;
    const hex = hexAt(start.column + leg.column, start.half + leg.half);
    if (hex) stretches.push({ hex, leg });
  }
  return stretches;
}

/** Artwork that lies against the thread, and what it would do to the LOS. */
export interface Contact<Effect> extends Span {
  readonly hex: Hex;
  readonly effect: Effect;
}

/**
 * Adds the contacts of one layer of a hex. With `isOneEnough` it stops if the first of them is crossed by itself, since
 * any others could matter only by lying opposite those of another layer.
 */
export function addContacts<Effect>(
  contacts: Contact<Effect>[],
  { hex, leg }: Stretch,
  { outlines }: Layer,
  effect: Effect,
  isOneEnough: boolean,
): void {
  const before = contacts.length;
  for (let i = 0; i < outlines.length; i++) {
    const span = spanOf(leg.thread, outlines[i] as readonly Point[]);
    if (!span) continue;
    const from = Math.max(span.from, leg.from);
    const to = Math.min(span.to, leg.to);
    if (from >= to) continue;
    const left = span.left && leg.left;
    const right = span.right && leg.right;
    if (contacts.push({ from, to, left, right, hex, effect }) === before + 1 && left && right && isOneEnough) return;
  }
}

/** Inherent terrain needs no second side: to run along its hexside is enough (A6.1). */
export const filling = <Effect>({ hex, leg: { from, to } }: Stretch, effect: Effect): Contact<Effect> => ({
  from,
  to,
  left: true,
  right: true,
  hex,
  effect,
});

/** Artwork is crossed only where it shows on both sides of the thread (A6.1). */
export function isCrossed<Effect>(one: Contact<Effect>, contacts: readonly Contact<Effect>[]): boolean {
  if (one.left && one.right) return true;
  for (const other of contacts) {
    const isOpposite = (one.left && other.right) || (one.right && other.left);
    if (isOpposite && one.from < other.to && other.from < one.to) return true;
  }
  return false;
}
