// The berserk charge (A15.43 to A15.45). It is made with ordinary `move` commands, of which only its own are legal.
import { bar, isRefusal } from '../../../../core/citation.js';
import { inWords } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { State, Unit } from '../../state.js';
import type { Refusal } from '../../types.js';
import { Mover } from '../movement/mover.js';
import { canStep, mustGoOn } from '../movement/onward.js';
import { areTogether, barsMoving, mapStack, marching } from '../movement/stack.js';
import { movingStack, refuse, refuseStack, settingOut, type Stack } from '../movement/stack.js';
import { type Plan, planOf, priceWay, type Step } from '../movement/strides.js';
import { waysFrom } from '../movement/ways.js';
import { markedWith, placeAt, unitsOf, unitsWith } from '../units.js';
import { goalsOf } from './goals.js';
import { routesOf } from './routes.js';
import { openingOf } from './waypoints.js';

interface Charge {
  readonly goal: string;
  /** The steps that begin the shortest routes there. */
  readonly openings: ReadonlySet<string>;
}

const chargesOf = latest(({ state, stack, first }: Mover): readonly Charge[] =>
  goalsOf(state, first).map((goal) => ({ goal, openings: routesOf(state, stack).openingsTo(placeAt(state, goal)) })),
);

/** The goals that a step is on the way to. */
function goalsBy(mover: Mover, step: Step): string[] {
  if (step.stride.overrun) return [];
  const opening = openingOf(step);
  return chargesOf(mover).flatMap(({ goal, openings }) => (openings.has(opening) ? goal : []));
}

function planToward(goals: readonly string[], step: Step): Plan {
  const plan = planOf(step);
  return { ...plan, after: mapStack(plan.after, (unit) => marching(unit, { goals })) };
}

const canCharge = latest((mover: Mover): boolean =>
  waysFrom(mover).some((way) => {
    const step = priceWay(mover, way);
    return !isRefusal(step) && goalsBy(mover, step).length > 0 && canStep(mover, step);
  }),
);

/** The goals that a step keeps to. A Dash must also be able to go on toward one. */
function goalsKept(mover: Mover, step: Step): readonly string[] {
  const goals = goalsBy(mover, step);
  if (goals.length === 0 || !mover.march.dash) return goals;
  const { after } = planToward(goals, step);
  return mustGoOn(after[0]) && !canCharge(new Mover(mover.state, after)) ? [] : goals;
}

/** One whose way runs out in Bypass may leave it by any step. */
const mayStray = (mover: Mover): boolean => mustGoOn(mover.first) !== undefined && !canCharge(mover);

const isCharger = ({ first, isOffboard }: Mover): boolean => first.berserk === true && !isOffboard;

/** Whether `charging` would pass a step. */
export const mayCharge = (mover: Mover, step: Step): boolean =>
  !isCharger(mover) || goalsKept(mover, step).length > 0 || mayStray(mover);

/** The plan of a step, which holds a berserk stack to its charge. */
export function charging(mover: Mover, step: Step): Plan | Refusal {
  if (!isCharger(mover)) return planOf(step);
  const kept = goalsKept(mover, step);
  if (kept.length > 0) return planToward(kept, step);
  if (mayStray(mover)) return planOf(step);
  const { stack, first, corners } = mover;
  const goals = chargesOf(mover).map(({ goal }) => goal);
  const isThere = goals.length === 0 || (goals.includes(first.location) && !corners);
  const reason = isThere
    ? 'has no enemy to charge elsewhere'
    : `must charge ${inWords(goals, 'or')} by the shortest route`;
  return refuseStack(
    stack,
    bar('must-charge', 'A15.431', `is berserk, and ${reason}`),
    step.to?.label ?? first.location,
  );
}

const candidatesIn = (state: State): readonly Unit[] => {
  const moving = movingStack(state);
  return moving.length > 0 ? moving : unitsOf(state, state.attacker);
};

/** The berserk units of a Location charge as one stack, but for the wounded and those in a foxhole (A15.43). */
export function withFellows(state: State, stack: Stack): Stack {
  const [first] = stack;
  if (!first.berserk) return stack;
  const isFellow = (unit: Unit): boolean =>
    Boolean(unit.berserk) && areTogether(unit, first) && unit.wounded === first.wounded && !barsMoving(state, unit);
  return [...stack, ...candidatesIn(state).filter((unit) => isFellow(unit) && !stack.includes(unit))];
}

const firstCharger = latest((state: State): Unit | undefined =>
  candidatesIn(state).find(
    (unit) =>
      unit.berserk &&
      !barsMoving(state, unit) &&
      canCharge(new Mover(state, mapStack(withFellows(state, [unit]), settingOut))),
  ),
);

/** The berserk who are not held in Melee. */
export const chargersOf = unitsWith('berserk', ({ melee }) => !melee);

export const hasBerserkers = (state: State): boolean => markedWith(state, state.attacker, 'berserk').length > 0;

/** Nothing else is done, and no move or phase is ended, while a charge can go on (A15.43). */
export function barsWaiting(state: State): Refusal | undefined {
  if (!hasBerserkers(state)) return undefined;
  const due = firstCharger(state);
  return due && refuse(due, bar('must-charge', 'A15.43', 'is berserk, and must charge first'));
}

export function barsCompany(state: State, stack: Stack): Refusal | undefined {
  const wild = stack.find(({ berserk }) => berserk);
  if (!wild) return barsWaiting(state);
  const isMixed = stack.some(({ berserk, wounded }) => !berserk || wounded !== wild.wounded);
  return isMixed
    ? refuse(wild, bar('must-charge', 'A15.43', 'charges only with others as berserk and as fit'))
    : undefined;
}
