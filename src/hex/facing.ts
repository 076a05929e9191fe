// Units that face a corner of their hex: what they can fire at, and where they are hit.
import { type Codec, oneOf } from '../core/codec.js';
import { type Grid, type Hex, NOWHERE } from './grid.js';
import { type Axial, type Direction, DIRECTIONS, STEPS } from './layout.js';
import { displacement, dot } from './line.js';

/** Corner n lies between directions n and n + 1, clockwise. */
export type Corner = 0 | 1 | 2 | 3 | 4 | 5;
/** Every way that a unit can face, clockwise. */
export const CORNERS: readonly Corner[] = [0, 1, 2, 3, 4, 5];
export const Corner: Codec<Corner> = oneOf(CORNERS);

/** The part of a unit that a line meets, which follows from its facing and the hexside crossed. */
export type Aspect = 'front' | 'side' | 'rear';
const ASPECTS: readonly Aspect[] = ['front', 'side', 'rear'];

/** Clockwise by so many corners, or anticlockwise if negative. */
export const turned = (corner: Corner, by: number): Corner => ((((corner + by) % 6) + 6) % 6) as Corner;

/** The two hexsides that meet at the corner. */
export const frontOf = (corner: Corner): readonly [Direction, Direction] => [corner, turned(corner, 1)];

/** The two directions behind a unit that faces this corner. */
export const rearOf = (corner: Corner): readonly [Direction, Direction] => frontOf(turned(corner, 3));

/** By the shorter way round, so 0 to 3. */
export const turnsBetween = (a: Corner, b: Corner): number => Math.min(turned(a, -b), turned(b, -a));

/** The hexside through which a line leaves a hex's centre for a hex so far away; two at a corner. */
export function sidesToward(way: Axial): Direction[] {
  let sides: Direction[] = [];
  let most = -Infinity;
  for (const direction of DIRECTIONS) {
    const leaning = dot(way, STEPS[direction] as Axial);
    if (leaning > most) sides = [direction];
    else if (leaning === most) sides.push(direction);
    most = Math.max(most, leaning);
  }
  return sides;
}

/** The hexside of `to` through which the line from `from` enters; two at a corner, and none from the same hex. */
export const sidesEntered = (grid: Grid, from: Hex, to: Hex): readonly Direction[] =>
  from === to || from === NOWHERE || to === NOWHERE ? [] : sidesToward(displacement(grid, to, from));

export function aspectOf(facing: Corner, side: Direction): Aspect {
  const round = (side + 6 - facing) % 6;
  if (round <= 1) return 'front';
  return round === 3 || round === 4 ? 'rear' : 'side';
}

/** What a target shows to a hex: one aspect, or two on a boundary, the nearer the front first. None to its own hex. */
export function aspectsOf(grid: Grid, target: Hex, facing: Corner, from: Hex): readonly Aspect[] {
  const shown = sidesEntered(grid, from, target).map((side) => aspectOf(facing, side));
  return ASPECTS.filter((aspect) => shown.includes(aspect));
}

/** Whether a hex lies in the front arc of 120 degrees, which includes its edges and the unit's own hex. */
export function isInArc(grid: Grid, from: Hex, facing: Corner, to: Hex): boolean {
  if (from === NOWHERE || to === NOWHERE) return false;
  const way = displacement(grid, from, to);
  const leaning = (side: number): number => dot(way, STEPS[(facing + side) % 6] ?? way);
  // A line leaves by the side that it leans to the most, so a front side must be no worse than either flank.
  return Math.max(leaning(0), leaning(1)) >= Math.max(leaning(2), leaning(5));
}

/** The corner that points most directly at a hex. Straight along a row of hexes it is the clockwise one of the two. */
export function cornerToward(grid: Grid, from: Hex, to: Hex): Corner {
  if (from === NOWHERE || to === NOWHERE) return 0;
  const way = displacement(grid, from, to);
  const leanings = STEPS.map((step) => dot(way, step));
  const toward = (corner: Corner): number => (leanings[corner] ?? 0) + (leanings[turned(corner, 1)] ?? 0);
  const isBest = (corner: Corner): boolean =>
    toward(corner) >= toward(turned(corner, -1)) && toward(corner) > toward(turned(corner, 1));
  return CORNERS.find(isBest) ?? 0;
}
