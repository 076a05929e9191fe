// Straight lines between hex centres, in whole numbers alone: a line that is sampled or rounded differs from one end
// to the other, and misses one hex of a hexspine.
import { type Grid, type Hex, NOWHERE } from './grid.js';
import { type Axial, STEPS, toAxial, toOffset } from './layout.js';

/** Longer lines are rare, and keeping them all would let the cache grow with the cube of a map's width. */
const LONGEST_CACHED = 48;
const shapes = new Map<number, readonly (readonly Axial[])[]>();

/** The dot product, scaled so that a step with itself is 2. Each side of a hex then lies at 1 from its centre. */
export const dot = (a: Axial, b: Axial): number => a.q * b.q + a.r * b.r + (a.q + a.r) * (b.q + b.r);

const plus = (a: Axial, b: Axial): Axial => ({ q: a.q + b.q, r: a.r + b.r });

/** The difference between two hexes, which is the same wherever they lie. */
export function displacement(grid: Grid, from: Hex, to: Hex): Axial {
  const start = toAxial(grid.layout, grid.offset(from));
  const end = toAxial(grid.layout, grid.offset(to));
  return { q: end.q - start.q, r: end.r - start.r };
}

/** The step by which the line from the origin to `end` leaves a hex, or both where it leaves along a hexspine. */
function exits(hex: Axial, end: Axial): Axial[] {
  let found: Axial[] = [];
  let [gap, speed] = [1, 0];
  for (const step of STEPS) {
    // The line meets this side at the fraction stepGap / stepSpeed of its length.
    const [stepGap, stepSpeed] = [1 + dot(hex, step), dot(end, step)];
    if (stepSpeed <= 0) continue;
    // Two sides are met together at a corner, beyond which lies the hex that the line heads for more directly.
    const lead = gap * stepSpeed - stepGap * speed || stepSpeed - speed;
    if (lead > 0) [found, gap, speed] = [[step], stepGap, stepSpeed];
    else if (lead === 0) found.push(step);
  }
  return found;
}

function walk(end: Axial): Axial[][] {
  const crossed: Axial[][] = [];
  let hex: Axial = { q: 0, r: 0 };
  while (hex.q !== end.q || hex.r !== end.r) {
    const steps = exits(hex, end);
    if (steps.length > 1) crossed.push(steps.map((step) => plus(hex, step)).sort((a, b) => a.r - b.r || a.q - b.q));
    hex = steps.reduce(plus, hex);
    crossed.push([hex]);
  }
  return crossed.slice(0, -1);
}

function shapeOf(end: Axial): readonly (readonly Axial[])[] {
  if (Math.max(Math.abs(end.q), Math.abs(end.r)) > LONGEST_CACHED) return walk(end);
  const key = end.q * (2 * LONGEST_CACHED + 1) + end.r;
  let shape = shapes.get(key);
  if (shape === undefined) shapes.set(key, (shape = walk(end)));
  return shape;
}

/**
 * The hexes that the line between two centres passes through, in order and without its ends. An entry has one hex, or
 * both where the line runs along a hexspine; touching a corner does not count. A hex off the board is `NOWHERE`.
 */
export function lineBetween(grid: Grid, from: Hex, to: Hex): readonly (readonly Hex[])[] {
  if (from === NOWHERE || to === NOWHERE) return [];
  const start = toAxial(grid.layout, grid.offset(from));
  const place = (hex: Axial): Hex => grid.at(toOffset(grid.layout, plus(start, hex)));
  return shapeOf(displacement(grid, from, to)).map((entry) => entry.map(place));
}
