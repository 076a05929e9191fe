// The points that a berserk route is made of (A15.431).
import { memo } from '../../../../core/memo.js';
import type { Mapboard, Place } from '../../map/index.js';
import type { Unit } from '../../state.js';
import type { Stance } from '../fire/terms.js';
import { cornersOf, leadsOut } from '../movement/bypass.js';
import type { Step } from '../movement/strides.js';

const footing = (location: string, isDugIn: boolean, corners: readonly number[] | undefined): string =>
  `${location}${isDugIn ? ' dug in' : ''}${corners ? ` ${corners.join('')}` : ''}`;

/** Where a unit stands, down to its foxhole and its way round an obstacle. */
export const footingOf = (unit: Unit): string => footing(unit.location, unit.entrenched === true, cornersOf(unit));

/** A step is told from another by where it leads and what it costs. */
export const openingOf = ({ stride, paying, to = paying.place, price, mf }: Step): string =>
  `${footing(to.label, stride.foxhole === 'enter', price.stance.bypass?.corners)} ${mf}`;

/** Where a stack may stand on a route: in the middle of a Location, or in Bypass of it. */
export interface Waypoint {
  readonly id: number;
  readonly place: Place;
  readonly bypass: Stance['bypass'];
  /** What the first two hexsides of its Bypass cost (A4.31). */
  readonly rate: number | undefined;
  /** Every Bypass that ends at one vertex has the same ways out of the hex, so those are left to that vertex. */
  readonly vertex: Waypoint | undefined;
  readonly approaches: readonly Approach[];
}

/**
 * A stack that is about to step from a waypoint into a Location, or on round the one that it is Bypassing. A search
 * stops here first, so that it prices only the steps that might be on a shortest route.
 */
export interface Approach {
  readonly id: number;
  readonly from: Waypoint;
  readonly place: Place;
  /** The steps that have been priced, by what was added to the cost of the ground. */
  readonly priced: Map<string, readonly Leg[]>;
}

export type Point = Waypoint | Approach;

export const isApproach = (point: Point): point is Approach => 'from' in point;

/** From one point to the next. Only the first leg of a route is named, by `openingOf`. */
export type Leg = readonly [opening: string, to: Point, mf: number];

/** A map has one object for each point, which keeps the prices of its steps from one charge to the next. */
const pointsOf = memo((_: Mapboard) => ({ count: 0, waypoints: new Map<string, Waypoint>() }));

function newWaypoint(board: Mapboard, place: Place, bypass: Stance['bypass'], rate: number | undefined): Waypoint {
  const points = pointsOf(board);
  const corners = bypass?.corners;
  const vertex =
    corners && corners.length > 1 ? waypoint(board, place, { corners: corners.slice(-1), terrain: 'open' }) : undefined;
  const approaches: Approach[] = [];
  const from = { id: points.count++, place, bypass, rate, vertex, approaches };
  const approach = (to: Place): number => approaches.push({ id: points.count++, from, place: to, priced: new Map() });
  if (vertex) approach(place);
  else for (const crossing of board.crossings(place)) if (leadsOut(corners, crossing)) approach(crossing.to);
  return from;
}

export function waypoint(board: Mapboard, place: Place, bypass?: Stance['bypass'], rate?: number): Waypoint {
  const { waypoints } = pointsOf(board);
  const key = bypass ? `${place.label} ${bypass.corners.join('')} ${rate}` : place.label;
  let found = waypoints.get(key);
  if (!found) waypoints.set(key, (found = newWaypoint(board, place, bypass, rate)));
  return found;
}
