// The steps that lie open to a stack, and whether one leaves it able to finish its move (A4.32, A4.63).
import { bar } from '../../../../core/citation.js';
import { plus } from '../../../../core/lists.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { entryPlaces } from '../set-up/entry.js';
import { boardOf, placeOf, stackIn } from '../units.js';
import { bypassRoutes, cornersOf, isWayOut } from './bypass.js';
import { isRefusal, marchOf, type Stack } from './stack.js';
import { mustClimbOut, type Plan, planOf, planStride, refuseStack, weighStride } from './strides.js';
import type { Stride } from './terms.js';

function placesOpenTo(state: State, unit: Unit, here: Place): readonly Place[] {
  if (unit.offboard) return entryPlaces(state, unit);
  const crossings = boardOf(state).crossings(here);
  if (!cornersOf(unit)) return crossings.map(({ to }) => to);
  const beyond = crossings.filter((crossing) => isWayOut(unit, crossing)).map(({ to }) => to);
  return plus(beyond, here);
}

/** The steps worth checking from where a stack stands, less those to any Location that is not wanted. */
export function stridesFrom(state: State, stack: Stack, isWanted?: (to: Place) => boolean): Stride[] {
  const unit = stack[0];
  const strides: Stride[] = unit.entrenched ? [{ foxhole: 'leave' }] : [];
  if (mustClimbOut(state, unit)) return strides;
  const here = placeOf(state, unit);
  for (const place of placesOpenTo(state, unit, here)) {
    if (isWanted && !isWanted(place)) continue;
    const to = place.label;
    const first = strides.push({ to }) - 1;
    if (place.road && !place.terrain.includes('open')) strides.push({ to, cover: true });
    if (place.terrain.includes('shellholes')) strides.push({ to, bare: true });
    if (stackIn(state, enemyOf(unit.side), place).some(({ concealed }) => !concealed)) {
      const rates = strides.slice(first);
      for (const overrun of [true, 'each'] as const) strides.push(...rates.map((rate) => ({ ...rate, overrun })));
    }
    for (const { along } of bypassRoutes(state, unit, place)) strides.push({ to, bypass: along.slice() });
  }
  if (state.foxholes.some(({ location }) => location === here.label)) strides.push({ foxhole: 'enter' });
  if (here.edges.length > 0) strides.push({ exit: true });
  return strides;
}

/** A move may not end by choice in Bypass, nor halfway through a Dash (A4.32, A4.63). */
export function mustGoOn(unit: Unit): Bar | undefined {
  const { dash, entered, halted, faltered } = marchOf(unit);
  if (halted) return undefined;
  if (dash && entered === 1 && !faltered)
    return bar('no-dash', 'A4.63', `must be able to finish its Dash to ${dash.to}, and do so`);
  return cornersOf(unit) && bar('in-bypass', 'A4.32', 'cannot end its move in Bypass');
}

const barsFinishing = (state: State, { after }: Plan): Bar | undefined => {
  const unfinished = mustGoOn(after[0]);
  return unfinished && !canGoOn(state, after) ? unfinished : undefined;
};

/** A step that leaves the stack where it may stop, or with a way to get there. */
export function checkStride(state: State, stack: Stack, stride: Stride): Plan | Refusal {
  const plan = planStride(state, stack, stride);
  if (isRefusal(plan)) return plan;
  const unfinished = barsFinishing(state, plan);
  return unfinished ? refuseStack(stack, unfinished, placeOf(state, plan.after[0]).label) : plan;
}

/** Whether `checkStride` would pass it. Only a Bypass or a Dash needs a look at how the stack would then stand. */
export function canStride(state: State, stack: Stack, stride: Stride): boolean {
  const step = weighStride(state, stack, stride);
  if (isRefusal(step)) return false;
  return !(step.price.stance.bypass ?? marchOf(stack[0]).dash) || !barsFinishing(state, planOf(step));
}

/** From Bypass, the step into the obstacle is the likeliest, and needs no list. */
export const canGoOn = (state: State, stack: Stack): boolean =>
  (cornersOf(stack[0]) !== undefined && canStride(state, stack, { to: stack[0].location })) ||
  stridesFrom(state, stack).some((stride) => canStride(state, stack, stride));
