// How far off things are for a routing unit, and so what it must make for (A10.51). Foxholes do not count (A10.531).
import { latest } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Tree } from '../../../../hex/search.js';
import { type Crossing, hexOf, type Place, searchFrom } from '../../map/index.js';
import { barsHeading, type Course, isCover, leastCost, mfAfoot } from './course.js';
import { isIgnorable, isThreatened } from './survey.js';

/** Searches out from a Location, as far as a limit or else the first that passes a test. */
function search(course: Course, origin: Place, limit: number, isGoal?: (to: Place) => boolean): Tree {
  const { board, survey } = course;
  const costOf = (from: Place, crossing: Crossing): number => {
    let cost = survey.steps.get(crossing);
    if (cost !== undefined) return cost;
    cost = barsHeading(course, from, crossing.to, false) ? Infinity : leastCost(course, from, crossing);
    survey.steps.set(crossing, cost);
    return cost;
  };
  let radius = limit;
  const stops = (hex: Hex): boolean => {
    if (isGoal?.(board.places[hex] as Place)) radius = -1;
    return radius < 0;
  };
  const tree = searchFrom(board, origin, limit, costOf, stops);
  survey.searches.set(origin, { tree, radius });
  return tree;
}

/** The least MF from one Location to another. What is over a limit may be given as `Infinity`. */
export function mfBetween(course: Course, from: Place, to: Place, limit: number): number {
  const kept = course.survey.searches.get(from);
  const known = kept ? kept.tree.cost(hexOf(to)) : Infinity;
  if (known < Infinity || (kept && kept.radius >= limit)) return known;
  // Where a second Location is asked for, more will be.
  return search(course, from, limit, kept ? undefined : (place) => place === to).cost(hexOf(to));
}

/** The other Locations within so many MF that pass a test, nearest first. */
function allWithin(course: Course, limit: number, test: (to: Place) => boolean): Place[] {
  const kept = course.survey.searches.get(course.place);
  const { hexes, costs } = kept && kept.radius >= limit ? kept.tree : search(course, course.place, limit);
  const found: Place[] = [];
  for (let i = 1; i < hexes.length && (costs[i] as number) <= limit; i++) {
    const to = course.board.places[hexes[i] as number] as Place;
    if (test(to)) found.push(to);
  }
  return found;
}

/** The MF to the nearest other Location that passes a test, if it has so many left. */
export function mfToNearest(course: Course, test: (to: Place) => boolean): number | undefined {
  const isGoal = (to: Place): boolean => to !== course.place && test(to);
  const { hexes, costs } = search(course, course.place, mfAfoot(course), isGoal);
  return isGoal(course.board.places[hexes[hexes.length - 1] as number] as Place) ? costs[costs.length - 1] : undefined;
}

export interface Aims {
  /** What it may head for. `null` is nowhere in particular. */
  readonly choices: readonly (Place | null)[];
  /** Whether it declares one of them with its next step. */
  readonly isDue: boolean;
}

/**
 * The nearest cover that it cannot ignore, or any nearer that it could. A declared one stands while it can be reached.
 */
export const aimsOf = latest((course: Course): Aims => {
  const { board, rout, place } = course;
  if (rout.arrived && !isThreatened(course, place)) return { choices: [null], isDue: false };
  const left = mfAfoot(course);
  const isRefuge = (to: Place): boolean => isCover(to) && !isThreatened(course, to);
  const declared = rout.destination === undefined ? undefined : board.place(rout.destination);
  if (declared && declared !== place && isRefuge(declared) && mfBetween(course, place, declared, left) <= left) {
    return { choices: [declared], isDue: false };
  }
  const least = mfToNearest(course, (to) => isRefuge(to) && !isIgnorable(course, to));
  if (least !== undefined) return { choices: allWithin(course, least, isRefuge), isDue: true };
  if (rout.spent > 0) return { choices: [null], isDue: false };
  return { choices: [null, ...allWithin(course, left, isRefuge)], isDue: true };
});
