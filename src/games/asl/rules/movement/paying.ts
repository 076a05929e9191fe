// Whether a stack has the MF for a step (A4.11, A4.134, A4.61).
import { bar } from '../../../../core/citation.js';
import type { Bar, Refusal } from '../../types.js';
import { allowanceOf } from './allowance.js';
import type { Price } from './costs.js';
import type { Mover } from './mover.js';
import { marchOf, refuseAny, refuseStack } from './stack.js';
import type { March, Stride } from './terms.js';

/** A cost of "all" is met by whoever has spent nothing, and has anything to spend. */
const hasMf = (mf: number, isAll: boolean, left: number, spent: number): boolean =>
  isAll ? spent === 0 && left >= 1 : mf <= left;

/** Assault Movement must leave some over (A4.61). */
const mayUse = (mf: number, isAll: boolean, left: number, { spent, assault }: March): boolean =>
  hasMf(mf, isAll, left, spent) && !(assault && (isAll || mf === left));

/** Whether each unit has the MF. */
export function canSpend(mover: Mover, mf: number, price?: Price): boolean {
  const isByRoad = price?.isByRoad === true;
  if (price?.all !== mf) return mayUse(mf, false, mover.mfLeft(isByRoad), mover.march);
  return mover.stack.every((unit) => mayUse(mf, true, mover.mfLeftTo(unit, isByRoad), marchOf(unit)));
}

export function barsSpending(mover: Mover, mf: number, price?: Price): Refusal | undefined {
  if (canSpend(mover, mf, price)) return undefined;
  const isAll = price?.all === mf;
  return refuseAny(mover.stack, (unit): Bar | undefined => {
    const march = marchOf(unit);
    const left = mover.mfLeftTo(unit, price?.isByRoad === true);
    if (mayUse(mf, isAll, left, march)) return undefined;
    return hasMf(mf, isAll, left, march.spent)
      ? bar('out-of-points', 'A4.61', 'cannot spend all its MF in Assault Movement')
      : bar('out-of-points', 'A4.11', `needs ${isAll ? 'all its' : mf} MF, and has ${Math.max(0, left)} left`);
  });
}

/** It walks along the edge of the map before it enters (A2.51). */
export const isFromAfar = ({ isOffboard }: Mover, { modifiers }: Price): boolean =>
  isOffboard && modifiers.some(({ rule }) => rule === 'A2.51');

/** A Minimum Move takes no Bypass, OVR or walk along the edge (A4.134). */
export const isStraight = (mover: Mover, { bypass, overrun }: Stride, price: Price): boolean =>
  !bypass && !overrun && !isFromAfar(mover, price);

const OVERLADEN = bar('out-of-points', 'A4.134', 'has not 1 MF left after portage');

/** A4.134 */
export function barsMinimumMove(mover: Mover, stride: Stride, mf: number, price: Price): Refusal | undefined {
  const { stack } = mover;
  if (!isStraight(mover, stride, price)) {
    return refuseStack(stack, bar('no-minimum-move', 'A4.134', 'can make a Minimum Move only straight into a hex'));
  }
  if (canSpend(mover, mf, price)) {
    return refuseStack(stack, bar('no-minimum-move', 'A4.134', 'has the MF, and needs no Minimum Move'));
  }
  return refuseAny(stack, (unit) => (allowanceOf(mover.state, unit, stack).value < 1 ? OVERLADEN : undefined));
}
