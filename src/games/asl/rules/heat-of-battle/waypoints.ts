// The points that a berserk route is made of, and the steps between them (A15.431).
import { isRefusal } from '../../../../core/citation.js';
import { memo } from '../../../../core/memo.js';
import type { Mapboard, Place } from '../../map/index.js';
import type { Unit } from '../../state.js';
import type { Stance } from '../fire/terms.js';
import { cornersOf, leadsOut } from '../movement/bypass.js';
import type { Mover } from '../movement/mover.js';
import { canAfford } from '../movement/onward.js';
import { priceWay, type Step } from '../movement/strides.js';
import { waysFrom } from '../movement/ways.js';

const footing = (location: string, isDugIn: boolean, corners: readonly number[] | undefined): string =>
  `${location}${isDugIn ? ' dug in' : ''}${corners ? ` ${corners.join('')}` : ''}`;

/** Where a unit stands, down to its foxhole and its way round an obstacle. */
export const footingOf = (unit: Unit): string => footing(unit.location, unit.entrenched === true, cornersOf(unit));

/** A step is told from another by where it leads and what it costs. */
export const openingOf = ({ stride, paying, to = paying.place, price, mf }: Step): string =>
  `${footing(to.label, stride.foxhole === 'enter', price.stance.bypass?.corners)} ${mf}`;

/** A step, named by `openingOf` if it is the first of a route, with where it leads and what it costs. */
export type Leg = readonly [string, Waypoint, number];

/**
 * The middle of a Location, the end of a Bypass, or a vertex. Every Bypass that ends at one vertex has the same ways
 * out of the hex, so those are left to the vertex.
 */
export interface Waypoint {
  readonly id: number;
  readonly place: Place;
  readonly bypass: Stance['bypass'];
  readonly rate: number | undefined;
  /** The Locations that it has steps to. */
  readonly onward: readonly Place[];
  /** From the end of a Bypass to its vertex, for nothing. */
  readonly toVertex: Leg | undefined;
  /** The steps that have been priced, as in `onward`, and then by what is added to the cost of the ground there. */
  readonly legs: readonly Map<string, readonly Leg[]>[];
}

const waypointsOf = memo((_: Mapboard) => new Map<string, Waypoint>());

function waypoint(board: Mapboard, place: Place, bypass?: Stance['bypass'], rate?: number): Waypoint {
  const known = waypointsOf(board);
  const key = bypass ? `${place.label} ${bypass.corners.join('')} ${rate}` : place.label;
  const found = known.get(key);
  if (found) return found;
  const corners = bypass?.corners;
  const vertex =
    corners && corners.length > 1 && waypoint(board, place, { corners: corners.slice(-1), terrain: 'open' });
  const onward = vertex ? [place] : board.crossings(place).flatMap((way) => (leadsOut(corners, way) ? way.to : []));
  const toVertex = vertex ? (['', vertex, 0] as const) : undefined;
  const legs = onward.map(() => new Map<string, readonly Leg[]>());
  const made = { id: known.size, place, bypass, rate, onward, toVertex, legs };
  known.set(key, made);
  return made;
}

/** The steps that a stack could take on a route, less those to any Location that is not wanted. */
export function legsOf(mover: Mover, isWanted?: (to: Place) => boolean): Leg[] {
  const legs: Leg[] = [];
  for (const way of waysFrom(mover, isWanted)) {
    const { stride, to = mover.place } = way;
    if (stride.overrun ?? stride.exit ?? stride.foxhole === 'enter') continue;
    const step = priceWay(mover, way);
    if (isRefusal(step) || !canAfford(mover, step)) continue;
    const { stance, rate } = step.price;
    legs.push([isWanted ? '' : openingOf(step), waypoint(mover.board, to, stance.bypass, rate), step.mf]);
  }
  return legs;
}
