// The steps that are worth weighing for a stack, each with what the map says of it.
import type { Crossing, Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { entryPlaces } from '../set-up/entry.js';
import { stackIn } from '../units.js';
import { bypassRoutes, leadsOut, type Route, routeAlong } from './bypass.js';
import { Mover } from './mover.js';
import type { Stack } from './stack.js';
import type { Stride } from './terms.js';

/** A stride with its labels looked up. */
export interface Way {
  readonly stride: Stride;
  readonly to: Place | undefined;
  /** From where the stack stands, if that is next to `to`. */
  readonly crossing: Crossing | undefined;
  /** Its Bypass, if there is such a way round. */
  readonly route: Route | undefined;
}

const way = (stride: Stride, to?: Place, crossing?: Crossing, route?: Route): Way => ({ stride, to, crossing, route });

export function wayOf(mover: Mover, stride: Stride, to: Place | undefined): Way {
  if (!to) return way(stride);
  const crossing = to === mover.place ? undefined : mover.board.crossing(mover.place, to);
  return way(stride, to, crossing, stride.bypass && routeAlong(mover, to, crossing, stride.bypass));
}

export function hasFoxholes({ foxholes }: State, { label }: Place): boolean {
  for (let i = 0; i < foxholes.length; i++) if (foxholes[i]?.location === label) return true;
  return false;
}

/** Adds the ways into one Location: at each rate, by OVR, and in Bypass. */
function addWays(ways: Way[], mover: Mover, place: Place, crossing?: Crossing): void {
  const { label: to, terrain } = place;
  const first = ways.push(way({ to }, place, crossing)) - 1;
  if (place.road && !terrain.includes('open')) ways.push(way({ to, cover: true }, place, crossing));
  if (terrain.includes('shellholes')) ways.push(way({ to, bare: true }, place, crossing));
  if (stackIn(mover.state, enemyOf(mover.side), place).some(({ concealed }) => !concealed)) {
    const rates = ways.slice(first);
    for (const overrun of [true, 'each'] as const) {
      for (const { stride } of rates) ways.push(way({ ...stride, overrun }, place, crossing));
    }
  }
  for (const route of bypassRoutes(mover, place, crossing)) {
    ways.push(way({ to, bypass: route.along.slice() }, place, crossing, route));
  }
}

/** The steps worth checking from where a stack stands, less those to any Location that is not wanted. */
export function waysFrom(mover: Mover, isWanted?: (to: Place) => boolean): Way[] {
  const { state, first, place } = mover;
  const ways: Way[] = [];
  if (first.entrenched) ways.push(way({ foxhole: 'leave' }));
  if (mover.mustClimbOut) return ways;
  if (mover.isOffboard) {
    for (const to of entryPlaces(state, first)) if (!isWanted || isWanted(to)) addWays(ways, mover, to);
  } else {
    for (const crossing of mover.board.crossings(place)) {
      if (leadsOut(mover.corners, crossing) && (!isWanted || isWanted(crossing.to)))
        addWays(ways, mover, crossing.to, crossing);
    }
    if (mover.corners && (!isWanted || isWanted(place))) addWays(ways, mover, place);
  }
  if (hasFoxholes(state, place)) ways.push(way({ foxhole: 'enter' }));
  if (place.edges.length > 0) ways.push(way({ exit: true }));
  return ways;
}

export const stridesFrom = (state: State, stack: Stack): Stride[] =>
  waysFrom(new Mover(state, stack)).map(({ stride }) => stride);
