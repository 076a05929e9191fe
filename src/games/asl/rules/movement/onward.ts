// Whether a step leaves a stack able to finish its move (A4.32, A4.63).
import { bar, isRefusal } from '../../../../core/citation.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Refusal } from '../../types.js';
import { cornersOf } from './bypass.js';
import { LEAST_MF } from './costs.js';
import { Mover } from './mover.js';
import { canSpend } from './paying.js';
import { marchOf, refuseStack, type Stack } from './stack.js';
import { barsAffording, planOf, priceWay, type Step, weighStride } from './strides.js';
import type { Stride } from './terms.js';
import { type Way, waysFrom } from './ways.js';

const IN_BYPASS = bar('in-bypass', 'A4.32', 'cannot end its move in Bypass');

/** A move may not end by choice in Bypass, nor halfway through a Dash (A4.32, A4.63). */
export function mustGoOn(unit: Unit): Bar | undefined {
  const { dash, entered, halted, faltered } = marchOf(unit);
  if (halted) return undefined;
  if (dash && entered === 1 && !faltered)
    return bar('no-dash', 'A4.63', `must be able to finish its Dash to ${dash.to}, and do so`);
  return cornersOf(unit) && IN_BYPASS;
}

/**
 * Whether the stack could finish its move after a step. Only a Bypass or a Dash needs a look at how it would then
 * stand, and the MF settle most Bypasses: on foot and by the book, nothing else bars the obstacle to those who may go
 * round it.
 */
export function canFinish(step: Step): boolean {
  const { paying, to, price, mf } = step;
  const { assault, dash } = paying.march;
  if (!price.stance.bypass && !dash) return true;
  if (price.stance.bypass && paying.isByTheBook && !paying.hasHorses && to && to.mf !== 'all') {
    const left = paying.mfLeft(false) - mf;
    const cost = Math.max(LEAST_MF, to.mf);
    if (assault ? cost < left : cost <= left) return true;
    // Assault Movement can end nowhere but in the obstacle (A4.61), which only shellholes give a second rate.
    if (left < LEAST_MF || (assault && !to.terrain.includes('shellholes'))) return false;
  }
  const { after } = planOf(step);
  return !mustGoOn(after[0]) || canGoOn(paying.state, after);
}

/** A step that leaves the stack where it may stop, or with a way to get there. */
export function checkStride(mover: Mover, stride: Stride): Step | Refusal {
  const step = weighStride(mover, stride);
  if (isRefusal(step) || canFinish(step)) return step;
  const unit = planOf(step).after[0];
  return refuseStack(mover.stack, mustGoOn(unit) ?? IN_BYPASS, unit.location);
}

export const canAfford = (mover: Mover, step: Step): boolean =>
  mover.march.minimum ? !barsAffording(mover, step) : canSpend(step.paying, step.mf, step.price);

/** Whether `checkStride` would pass a step that has been priced. */
export const canStep = (mover: Mover, step: Step): boolean => canAfford(mover, step) && canFinish(step);

function canTakeWay(mover: Mover, way: Way): boolean {
  const step = priceWay(mover, way);
  return !isRefusal(step) && canStep(mover, step);
}

/** `waysFrom`, less those that the MF spent or the manner of moving plainly rule out. */
export function waysLeft(mover: Mover): Way[] {
  const { entered, assault, minimum, dash } = mover.march;
  if (entered === 0) return waysFrom(mover);
  if (!minimum && !mover.hasHorses && mover.mfLeft(false) < LEAST_MF && mover.mfLeft(true) < LEAST_MF) return [];
  const only = assault ? mover.first.location : dash?.to;
  return only === undefined ? waysFrom(mover) : waysFrom(mover, ({ label }) => label === only);
}

export function canGoOn(state: State, stack: Stack): boolean {
  const mover = new Mover(state, stack);
  for (const way of waysLeft(mover)) if (canTakeWay(mover, way)) return true;
  return false;
}
