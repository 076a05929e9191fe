// The shortest routes in MF, Bypass included, however far the goal may be (A15.431).
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { changed } from '../changes.js';
import { cornersOf } from '../movement/bypass.js';
import { isRefusal, mapStack, marching, type Stack } from '../movement/stack.js';
import { planStride, stridesFrom } from '../movement/strides.js';
import { boardOf, placeOf } from '../units.js';

interface Way {
  readonly stack: Stack;
  readonly mf: number;
  /** The least that the whole route could cost. */
  readonly bound: number;
  readonly openings: ReadonlySet<string>;
}

/** Where a unit stands, down to its foxhole and its way round an obstacle. */
export const footingOf = (unit: Unit): string => [unit.location, unit.entrenched, cornersOf(unit)].join();

/** A step is told from another by where it leads and what it costs. */
export const openingOf = ([unit]: Stack, mf: number): string => `${footingOf(unit)} ${mf}`;

/** Every step is priced as if the unit had all its MF, since the route may take several turns. */
const rested = (unit: Unit): Unit =>
  changed(marching(unit, { spent: 0, assault: undefined, minimum: undefined, dash: undefined, halted: undefined }), {
    berserk: true,
    wounded: undefined,
    weapons: [],
  });

/** The first steps of all the shortest routes into a Location, by `openingOf`. There are none if it cannot be reached. */
export function shortestOpenings(state: State, start: Stack, goal: Place): ReadonlySet<string> {
  const board = boardOf(state);
  const cheapestHex = state.scenario.special?.length ? 0.5 : 1;
  const open = new Map<string, Way>([[footingOf(start[0]), { stack: start, mf: 0, bound: 0, openings: new Set() }]]);
  const closed = new Set<string>();
  while (open.size > 0) {
    // On a tie the nearer way goes first, so that every equal route has joined a way before it is followed.
    const way = [...open.values()].reduce((best, each) =>
      (each.bound - best.bound || each.mf - best.mf) < 0 ? each : best,
    );
    const [unit] = way.stack;
    if (unit.location === goal.label && !cornersOf(unit)) return way.openings;
    open.delete(footingOf(unit));
    closed.add(footingOf(unit));
    const stack = mapStack(way.stack, rested);
    for (const stride of stridesFrom(state, stack)) {
      if (stride.overrun ?? stride.exit ?? stride.foxhole === 'enter') continue;
      const plan = planStride(state, stack, stride);
      if (isRefusal(plan)) continue;
      const [footing, mf] = [footingOf(plan.after[0]), way.mf + plan.mf];
      const rival = open.get(footing);
      if (closed.has(footing) || (rival && rival.mf < mf)) continue;
      const own = way.mf === 0 ? [openingOf(plan.after, plan.mf)] : way.openings;
      const openings = new Set([...own, ...(rival?.mf === mf ? rival.openings : [])]);
      const bound = mf + cheapestHex * board.range(placeOf(state, plan.after[0]), goal);
      open.set(footing, { stack: plan.after, mf, bound, openings });
    }
  }
  return new Set();
}
