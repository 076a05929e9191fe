// Whether a stack has the MF for a step (A4.11, A4.134, A4.61).
import { bar } from '../../../../core/citation.js';
import type { Bar, Refusal } from '../../types.js';
import { allowanceOf } from './allowance.js';
import type { Price } from './costs.js';
import type { Mover } from './mover.js';
import { marchOf, refuseAny, refuseStack } from './stack.js';
import type { Stride } from './terms.js';

/** Whether each unit has the MF. Assault Movement must leave some over (A4.61). */
export function barsSpending(mover: Mover, mf: number, price?: Price): Refusal | undefined {
  const isAll = price?.all === mf;
  const isByRoad = price?.isByRoad === true;
  if (!isAll && mf < mover.mfLeft(isByRoad)) return undefined;
  return refuseAny(mover.stack, (unit): Bar | undefined => {
    const { spent, assault } = marchOf(unit);
    const left = mover.mfLeftTo(unit, isByRoad);
    if (isAll ? spent > 0 || left < 1 : mf > left) {
      return bar('out-of-mf', 'A4.11', `needs ${isAll ? 'all its' : mf} MF, and has ${Math.max(0, left)} left`);
    }
    const isSpent = assault && (isAll || mf === left);
    return isSpent ? bar('out-of-mf', 'A4.61', 'cannot spend all its MF in Assault Movement') : undefined;
  });
}

/** As `barsSpending`, with no words for a step that is plainly too dear. */
export const canSpend = (mover: Mover, mf: number, price: Price): boolean =>
  (price.all === mf || mf <= mover.mfLeft(price.isByRoad)) && !barsSpending(mover, mf, price);

/** It walks along the edge of the map before it enters (A2.51). */
export const isFromAfar = ({ isOffboard }: Mover, { modifiers }: Price): boolean =>
  isOffboard && modifiers.some(({ rule }) => rule === 'A2.51');

export const isStraight = (mover: Mover, { bypass, overrun }: Stride, price: Price): boolean =>
  !bypass && !overrun && !isFromAfar(mover, price);

const OVERLADEN = bar('out-of-mf', 'A4.134', 'has not 1 MF left after portage');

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
