// What one unit may do in an Impulse (A25.232 to A25.233).
import { bar, isRefusal } from '../../../../core/citation.js';
import { inWords, unique } from '../../../../core/lists.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { blockersAt } from '../movement/bypass.js';
import { marchOf, refuseStack } from '../movement/stack.js';
import { type Plan, planStride } from '../movement/strides.js';
import type { Stride } from '../movement/terms.js';
import { stridesFrom } from '../movement/ways.js';
import { isArmed } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { boardOf, placeAt, placeOf, seenAt, unconcealedAt, unitsAt } from '../units.js';
import { quarterOf, rangeToLine } from './heading.js';
import type { Heading } from './terms.js';

const hasEnemy = (state: State, { side }: Unit, place: Place): boolean =>
  seenAt(state, enemyOf(side), place.label).length > 0;

/** Stairs lead only toward the ground, or toward an enemy in the hex. */
function barsStairs(state: State, unit: Unit, from: Place, to: Place): Bar | undefined {
  const isNearer = (goal: Place): boolean => Math.abs(goal.storey - to.storey) < Math.abs(goal.storey - from.storey);
  const goals = boardOf(state)
    .storeys(from)
    .filter((place) => place.storey === 0 || hasEnemy(state, unit, place));
  return goals.some(isNearer) ? undefined : bar('off-course', 'A25.232', 'has no enemy to climb toward');
}

function barsCourse(state: State, heading: Heading, unit: Unit, to: Place): Bar | undefined {
  const from = placeOf(state, unit);
  const before = placeAt(state, unit.surge?.before ?? unit.location);
  const direction = boardOf(state).crossing(from, to)?.direction ?? null;
  const backward = bar('off-course', 'A25.2322', `may not turn back to ${before.label}, or to a Location beside it`);
  if (direction === null) return to === before ? backward : barsStairs(state, unit, from, to);
  const quarter = areAdjacent(state, from, to) ? quarterOf(heading, direction) : 'rear';
  if (quarter === 'rear' || (quarter === 'side' && !hasEnemy(state, unit, to))) {
    return bar('off-course', 'A25.232', 'may enter only a Forward Location, or a Side Location that the enemy holds');
  }
  if (before.ground !== from.ground && distance(before, to) <= 1) return backward;
  const isStraying = unit.surge?.ranged && rangeToLine(state, heading, to) > rangeToLine(state, heading, from);
  return isStraying
    ? bar('off-course', 'A25.2321', 'has a Range counter, and may go no further from the line')
    : undefined;
}

/** A step, with no thought of what else the unit could do. */
function planAlone(state: State, heading: Heading, unit: Unit, stride: Stride): Plan | Refusal {
  if (stride.bypass ?? stride.overrun ?? stride.exit) {
    return refuseStack(
      [unit],
      bar('off-course', 'A25.232', 'may do nothing in a wave but go straight into a Location'),
    );
  }
  const plan = planStride(state, [unit], stride);
  if (isRefusal(plan) || !plan.isEntering) return plan;
  const to = placeOf(state, plan.after[0]);
  const obstacle = barsCourse(state, heading, unit, to);
  return obstacle ? refuseStack([unit], obstacle, to.label) : plan;
}

/** The steps that take a unit into another Location, or out of its foxhole. */
export const waysOn = (state: State, heading: Heading, unit: Unit): Plan[] =>
  [...stridesFrom(state, [unit])]
    .map((stride) => planAlone(state, heading, unit, stride))
    .flatMap((plan) => (isRefusal(plan) || plan.stride.foxhole === 'enter' ? [] : plan));

/** The Forward Locations that it could enter, in which the enemy stands with no armed friend of its own (A25.233). */
function unopposedAhead(state: State, heading: Heading, unit: Unit): string[] {
  const ahead = waysOn(state, heading, unit)
    .map(({ after }) => placeOf(state, after[0]))
    .filter((to) => {
      const direction = boardOf(state).crossing(placeOf(state, unit), to)?.direction;
      return typeof direction === 'number' && quarterOf(heading, direction) === 'forward';
    })
    .filter((to) => blockersAt(state, unit, to).length > 0 && !unitsAt(state, unit.side, to.label).some(isArmed));
  return unique(ahead.map(({ label }) => label));
}

export function planStep(state: State, heading: Heading, unit: Unit, stride: Stride): Plan | Refusal {
  const plan = planAlone(state, heading, unit, stride);
  if (isRefusal(plan)) return plan;
  if (stride.foxhole === 'enter') {
    const isStopped = !marchOf(unit).climbedOut && waysOn(state, heading, unit).length === 0;
    return isStopped
      ? plan
      : refuseStack([unit], bar('off-course', 'A25.232', 'may enter a foxhole only if it cannot go on'));
  }
  const { location } = plan.after[0];
  const due = unconcealedAt(state, enemyOf(unit.side), location).length > 0 ? [] : unopposedAhead(state, heading, unit);
  return due.length > 0
    ? refuseStack([unit], bar('must-close', 'A25.233', `must close with the enemy in ${inWords(due, 'or')}`), ...due)
    : plan;
}

export const stepsFor = (state: State, heading: Heading, unit: Unit): Stride[] =>
  [...stridesFrom(state, [unit])].filter((stride) => !isRefusal(planStep(state, heading, unit, stride)));
