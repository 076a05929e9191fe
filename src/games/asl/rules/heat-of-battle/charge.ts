// The berserk charge (A15.43 to A15.45). It is made with ordinary `move` commands, of which only its own are legal.
import { bar } from '../../../../core/citation.js';
import { idsOf, inWords, unique } from '../../../../core/lists.js';
import { latest, memo } from '../../../../core/memo.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { markedWith } from '../changes.js';
import { cornersOf } from '../movement/bypass.js';
import { checkStride, mustGoOn } from '../movement/onward.js';
import { areTogether, barsMoving, isRefusal, isStack, mapStack, marching, marchOf } from '../movement/stack.js';
import { movingStack, refuse, refuseStack, settingOut, type Stack } from '../movement/stack.js';
import type { Plan } from '../movement/strides.js';
import { stridesFrom } from '../movement/ways.js';
import { knownEnemies, rangeBetween } from '../sight.js';
import { placeAt, placeOf, unconcealedAt, unitsOf } from '../units.js';
import { footingOf, openingOf, shortestOpenings } from './routes.js';

const searches = latest((_: State) => new Map<string, ReturnType<typeof shortestOpenings>>());

function openingsTo(state: State, stack: Stack, goal: string): ReadonlySet<string> {
  const key = [idsOf(stack), footingOf(stack[0]), marchOf(stack[0]).entered > 0].join(' ');
  const search = searches(state).get(key) ?? shortestOpenings(state, stack);
  searches(state).set(key, search);
  return search(placeAt(state, goal));
}

const rangeTo = (state: State, unit: Unit, location: string): number =>
  rangeBetween(state, placeOf(state, unit), placeAt(state, location));

/** The Locations of the Known enemies in sight that are nearest in hexes, of those that it could get to (A15.45). */
export function nearestEnemies(state: State, unit: Unit): string[] {
  const seen = unique(knownEnemies(state, unit.side, placeOf(state, unit)).map(({ location }) => location));
  if (seen.includes(unit.location)) return [unit.location];
  const ranges = unique(seen.map((location) => rangeTo(state, unit, location))).sort((one, other) => one - other);
  for (const range of ranges) {
    const nearest = seen.filter(
      (each) => rangeTo(state, unit, each) === range && openingsTo(state, [unit], each).size > 0,
    );
    if (nearest.length > 0) return nearest.sort();
  }
  return [];
}

/**
 * The Locations that it may be charging. Its owner chooses among equals by the steps that he takes. It keeps to a goal,
 * in sight or not, until it sees a nearer enemy, or any enemy if the goal is empty (A15.431).
 */
function goalsOf(state: State, unit: Unit): readonly string[] {
  const nearest = nearestEnemies(state, unit);
  const [first] = nearest;
  const held = marchOf(unit).goals ?? [];
  if (first === undefined) return held.length > 0 ? held : (unit.quarry ?? []);
  if (first === unit.location) return nearest;
  const kept = held.filter(
    (goal) =>
      unconcealedAt(state, enemyOf(unit.side), goal).length > 0 &&
      rangeTo(state, unit, goal) <= rangeTo(state, unit, first),
  );
  return kept.length > 0 && kept.length === held.length ? kept : unique([...kept, ...nearest]);
}

/** The step with the goals that it is on the way to, if there are any. */
function onCourse(state: State, stack: Stack, plan: Plan): Plan | undefined {
  const opening = openingOf(plan.after, plan.mf);
  const goals = goalsOf(state, stack[0]).filter((goal) => openingsTo(state, stack, goal).has(opening));
  if (goals.length === 0 || plan.stride.overrun) return undefined;
  return { ...plan, after: mapStack(plan.after, (unit) => marching(unit, { goals })) };
}

function canCharge(state: State, stack: Stack): boolean {
  return stridesFrom(state, stack).some((stride) => {
    const plan = checkStride(state, stack, stride);
    return !isRefusal(plan) && onCourse(state, stack, plan) !== undefined;
  });
}

/** Holds a berserk stack to its charge. One whose way runs out in Bypass may leave it by any step. */
export function charging(state: State, stack: Stack, plan: Plan | Refusal): Plan | Refusal {
  const [unit] = stack;
  if (isRefusal(plan) || !unit.berserk || unit.offboard) return plan;
  const kept = onCourse(state, stack, plan);
  const isDashAstray = kept && marchOf(unit).dash && mustGoOn(kept.after[0]) && !canCharge(state, kept.after);
  if (kept && !isDashAstray) return kept;
  if (mustGoOn(unit) && !canCharge(state, stack)) return plan;
  const goals = goalsOf(state, unit);
  const isThere = goals.length === 0 || (goals.includes(unit.location) && !cornersOf(unit));
  const reason = isThere
    ? 'has no enemy to charge elsewhere'
    : `must charge ${inWords(goals, 'or')} by the shortest route`;
  return refuseStack(stack, bar('must-charge', 'A15.431', `is berserk, and ${reason}`), plan.after[0].location);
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

const chargersIn = memo((state: State): readonly Unit[] =>
  candidatesIn(state).filter(
    (unit) =>
      unit.berserk && !barsMoving(state, unit) && canCharge(state, mapStack(withFellows(state, [unit]), settingOut)),
  ),
);

export const hasBerserkers = (state: State): boolean => markedWith(state, state.attacker, 'berserk').length > 0;

/** Nothing else is done, and no move or phase is ended, while a charge can go on (A15.43). */
export function barsWaiting(state: State): Refusal | undefined {
  if (!hasBerserkers(state)) return undefined;
  const due = chargersIn(state);
  return isStack(due) ? refuse(due[0], bar('must-charge', 'A15.43', 'is berserk, and must charge first')) : undefined;
}

export function barsCompany(state: State, stack: Stack): Refusal | undefined {
  const wild = stack.find(({ berserk }) => berserk);
  if (!wild) return barsWaiting(state);
  const isMixed = stack.some(({ berserk, wounded }) => !berserk || wounded !== wild.wounded);
  return isMixed
    ? refuse(wild, bar('must-charge', 'A15.43', 'charges only with others as berserk and as fit'))
    : undefined;
}
