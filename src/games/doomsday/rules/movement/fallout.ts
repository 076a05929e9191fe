// 10.3.5: a unit may pass through fallout, but not end its move there.
import { bar } from '../../../../core/citation.js';
import type { Hex } from '../../../../hex/grid.js';
import { cheapest, type StepCost } from '../../../../hex/search.js';
import type { State } from '../../state.js';
import type { Bar } from '../../types.js';
import { isFallout, type Policy, policyOf } from './costs.js';
import { barsMode, barsMover, isUnit, modeOf, type Mover, pointsLeft } from './mover.js';

export const ENDS_IN_FALLOUT = bar('fallout', '10.3.5', 'cannot end its move in fallout');

function hasWayOut(state: State, { board, step }: Policy, hex: Hex, points: number): boolean {
  const isClean = (each: Hex): boolean => !isFallout(state, each);
  const cost: StepCost = (from, direction, to) => {
    const price = step(from, direction, to);
    return typeof price === 'number' ? price : Infinity;
  };
  return cheapest(board, [hex], cost, points, isClean).hexes.some(isClean);
}

/** Bars a step to fallout, where the mover would have too few points to leave it. */
export const barsStranding = (state: State, mover: Mover, policy: Policy, to: Hex, cost: number): Bar | undefined =>
  isFallout(state, to) && isUnit(mover) && !hasWayOut(state, policy, to, pointsLeft(mover) - cost)
    ? ENDS_IN_FALLOUT
    : undefined;

/** A unit whose way out has closed since it came in has to stay, and so may one that never moved. */
export function barsStopping(state: State, mover: Mover): Bar | undefined {
  if (mover.move.spent === 0 || !isFallout(state, mover.force.at)) return undefined;
  const mode = modeOf(mover);
  if (barsMover(state, mover) ?? barsMode(mover, mode)) return undefined;
  return hasWayOut(state, policyOf(state, mover, mode), mover.force.at, pointsLeft(mover))
    ? ENDS_IN_FALLOUT
    : undefined;
}
