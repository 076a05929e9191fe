// The shortest routes in MF, Bypass included, however far the goal may be (A15.431).
import { joined } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { bestFirstSteps } from '../../../../systems/movement/stances.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { changed } from '../changes.js';
import { isSwapped } from '../house.js';
import { cornersOf } from '../movement/bypass.js';
import { Mover } from '../movement/mover.js';
import { isRefusal, mapStack, marching, marchOf, type Stack } from '../movement/stack.js';
import { barsAffording, planOf, priceWay, type Step } from '../movement/strides.js';
import { waysFrom } from '../movement/ways.js';
import { boardOf, placeOf } from '../units.js';

const footing = (location: string, entrenched?: true, corners?: readonly number[]): string =>
  `${location}${entrenched ? ' dug in' : ''}${corners ? ` ${corners.join('')}` : ''}`;

/** Where a unit stands, down to its foxhole and its way round an obstacle. */
export const footingOf = (unit: Unit): string => footing(unit.location, unit.entrenched, cornersOf(unit));

/** A step is told from another by where it leads and what it costs. */
export const openingOf = ([unit]: Stack, mf: number): string => `${footingOf(unit)} ${mf}`;

/** Every step is priced as if the unit had all its MF, since the route may take several turns. */
const rested = (unit: Unit): Unit =>
  changed(marching(unit, { spent: 0, assault: undefined, minimum: undefined, dash: undefined, halted: undefined }), {
    berserk: true,
    wounded: undefined,
    weapons: [],
  });

/** A point on a route. Most are never gone on from, so the stack is put there only when it must be. */
interface Waypoint {
  readonly footing: string;
  readonly place: Place;
  readonly isInBypass: boolean;
  readonly stack: () => Stack;
}

type Leg = readonly [Step, Waypoint, number];

function legsFrom(state: State, stack: Stack, isWanted?: (to: Place) => boolean): Leg[] {
  const legs: Leg[] = [];
  const mover = new Mover(state, stack);
  for (const way of waysFrom(mover, isWanted)) {
    const { stride } = way;
    if (stride.overrun ?? stride.exit ?? stride.foxhole === 'enter') continue;
    const step = priceWay(mover, way);
    if (isRefusal(step) || barsAffording(mover, step)) continue;
    const place = step.to ?? placeOf(state, stack[0]);
    const corners = step.price.stance.bypass?.corners;
    const there = footing(place.label, undefined, corners);
    legs.push([
      step,
      { footing: there, place, isInBypass: corners !== undefined, stack: () => planOf(step).after },
      step.mf,
    ]);
  }
  return legs;
}

/**
 * For any Location, the first steps of all the shortest routes into it, by `openingOf`. There are none if it cannot be
 * reached. The searches share the steps that they have priced.
 */
export function shortestOpenings(state: State, start: Stack): (goal: Place) => ReadonlySet<string> {
  const board = boardOf(state);
  const cheapestHex = state.scenario.special?.length || isSwapped(state, 'movement') ? 0.5 : 1;
  const priced = new Map<string, readonly Leg[]>();
  const once = (key: string, price: () => readonly Leg[]): readonly Leg[] => {
    const legs = priced.get(key) ?? price();
    priced.set(key, legs);
    return legs;
  };
  const next = (from: Waypoint): readonly Leg[] => {
    if (!from.isInBypass) return once(from.footing, () => legsFrom(state, mapStack(from.stack(), rested)));
    // The ways out of a hex are the same for every Bypass that ends at one vertex.
    const stack = mapStack(from.stack(), rested);
    const vertex = `${from.place.label} at ${cornersOf(stack[0])?.at(-1)}`;
    return joined([
      once(vertex, () => legsFrom(state, stack, (to) => to !== from.place)),
      once(`${from.footing} for ${marchOf(stack[0]).rate}`, () => legsFrom(state, stack, (to) => to === from.place)),
    ]);
  };
  const [unit] = start;
  const isInBypass = cornersOf(unit) !== undefined;
  const first: Waypoint = { footing: footingOf(unit), place: placeOf(state, unit), isInBypass, stack: () => start };
  return memo((goal: Place) => {
    const firsts = bestFirstSteps(first, {
      next,
      keyOf: (point) => point.footing,
      isGoal: (point) => point.place === goal && !point.isInBypass,
      estimate: ({ place }) => cheapestHex * board.range(place, goal),
    });
    return new Set(firsts.map((step) => openingOf(planOf(step).after, step.mf)));
  });
}
