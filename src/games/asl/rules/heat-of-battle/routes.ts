// A berserk unit takes the shortest route in MF, Bypass included, however far its goal may be (A15.431).
import { idsOf } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { bestFirstSteps } from '../../../../systems/movement/stances.js';
import { distance, type Place } from '../../map/index.js';
import type { State } from '../../state.js';
import type { Stack } from '../movement/stack.js';
import { Legs } from './legs.js';
import { footingOf, isApproach, type Leg, type Point, type Waypoint } from './waypoints.js';

const isBypass = (point: Point): boolean => !isApproach(point) && point.bypass !== undefined;

const isMiddle = (point: Point): boolean => !isApproach(point) && point.bypass === undefined;

const isInside = (point: Point, goal: Place): boolean => point.place === goal && isMiddle(point);

/** A step for each hex between a point and the goal, and the one that an approach has yet to take. */
const fewestSteps = (point: Point, goal: Place): number => distance(point.place, goal) + (isApproach(point) ? 1 : 0);

/** In hexes. A Bypass is seldom the only way, so the search for any way at all tries it late. */
const BYPASS_DETOUR = 1.5;

/** The routes of one stack from where it stands. */
export class Routes {
  private readonly legs: Legs;
  /** It is no waypoint of the map, since a first step may cost more than the same step later (A7.7). */
  private readonly start: Waypoint;
  private readonly openings = new Map<Place, ReadonlySet<string>>();

  constructor(state: State, stack: Stack) {
    this.legs = new Legs(state, stack);
    const { place, march } = this.legs.mover;
    this.start = { id: -1, place, bypass: march.stance?.bypass, rate: undefined, vertex: undefined, approaches: [] };
  }

  /** The first steps of all the shortest routes into a Location, by `openingOf`; none if it cannot be reached. */
  openingsTo(goal: Place): ReadonlySet<string> {
    let openings = this.openings.get(goal);
    if (!openings) this.openings.set(goal, (openings = new Set(this.searchOpenings(goal))));
    return openings;
  }

  /** Whether there is any route into another Location (A15.45). It goes on from whichever point is nearest to that. */
  leadsTo(goal: Place): boolean {
    const remoteness = (point: Point): number => distance(point.place, goal) + (isBypass(point) ? BYPASS_DETOUR : 0);
    const crossed = new Set<Place>();
    const seen = new Set<Point>();
    const nearestLast: Point[] = [this.start];
    for (let point = nearestLast.pop(); point; point = nearestLast.pop()) {
      if (isInside(point, goal)) return true;
      if (crossed.has(point.place)) continue;
      if (this.hasEveryWayOut(point)) crossed.add(point.place);
      for (const [, next] of this.legsFrom(point, (place) => !crossed.has(place))) {
        if (seen.has(next)) continue;
        seen.add(next);
        const farther = nearestLast.findLastIndex((other) => remoteness(other) >= remoteness(next));
        nearestLast.splice(farther + 1, 0, next);
      }
    }
    return false;
  }

  private searchOpenings(goal: Place): string[] {
    // The MF for which the middle of each Location was reached. No shortest route comes to that Location for more.
    const crossed = new Map<Place, number>();
    const crossedFor = (place: Place): number => crossed.get(place) ?? Infinity;
    return bestFirstSteps<Point, string>(this.start, {
      next: (point, spent) => {
        const isWorthEntering = (place: Place): boolean => spent < crossedFor(place);
        const isDetour = isApproach(point) ? !isWorthEntering(point.place) : spent > crossedFor(point.place);
        if (isDetour) return [];
        if (this.hasEveryWayOut(point)) crossed.set(point.place, spent);
        return this.legsFrom(point, isWorthEntering);
      },
      keyOf: ({ id }) => id,
      isGoal: (point) => isInside(point, goal),
      estimate: (point) => this.legs.leastMf * fewestSteps(point, goal),
    });
  }

  /**
   * An ordinary stack can leave the middle of a Location by any way that it could a vertex, and for no more MF, unless
   * it must pay for a road there while the ground beside the road may be cheaper (A4.132).
   */
  private hasEveryWayOut(point: Point): boolean {
    const { isOrdinary, leastMf } = this.legs;
    return isOrdinary && point !== this.start && isMiddle(point) && !(point.place.road && leastMf < 1);
  }

  /** Only a step costs MF. To come to a vertex, or to approach a Location, is free. */
  private legsFrom(point: Point, isWorthEntering: (place: Place) => boolean): readonly Leg[] {
    if (point === this.start) return this.legs.first;
    if (isApproach(point)) return this.legs.by(point);
    const legs: Leg[] = point.vertex ? [['', point.vertex, 0]] : [];
    for (const approach of point.approaches) if (isWorthEntering(approach.place)) legs.push(['', approach, 0]);
    return legs;
  }
}

const routesIn = latest((_: State) => new Map<string, Routes>());

/** One listing asks about the same stack for each of its steps. */
export function routesOf(state: State, stack: Stack): Routes {
  const key = `${idsOf(stack).sort().join(' ')} ${footingOf(stack[0])}`;
  const routes = routesIn(state).get(key) ?? new Routes(state, stack);
  routesIn(state).set(key, routes);
  return routes;
}
