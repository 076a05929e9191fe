// The shortest routes in MF, Bypass included, however far the goal may be (A15.431).
import { bestFirstSteps } from '../../../../systems/movement/stances.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { changed } from '../changes.js';
import { isSwapped } from '../house.js';
import { cornersOf } from '../movement/bypass.js';
import { isRefusal, mapStack, marching, type Stack } from '../movement/stack.js';
import { type Plan, planStride, stridesFrom } from '../movement/strides.js';
import { boardOf, placeOf } from '../units.js';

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
  const cheapestHex = state.scenario.special?.length || isSwapped(state, 'movement') ? 0.5 : 1;
  const next = (before: Stack): (readonly [Plan, Stack, number])[] => {
    const stack = mapStack(before, rested);
    return [...stridesFrom(state, stack)].flatMap((stride) => {
      if (stride.overrun ?? stride.exit ?? stride.foxhole === 'enter') return [];
      const plan = planStride(state, stack, stride);
      return isRefusal(plan) ? [] : [[plan, plan.after, plan.mf] as const];
    });
  };
  const firsts = bestFirstSteps(start, {
    next,
    keyOf: ([unit]) => footingOf(unit),
    isGoal: ([unit]) => unit.location === goal.label && !cornersOf(unit),
    estimate: ([unit]) => cheapestHex * board.range(placeOf(state, unit), goal),
  });
  return new Set(firsts.map(({ after, mf }) => openingOf(after, mf)));
}
