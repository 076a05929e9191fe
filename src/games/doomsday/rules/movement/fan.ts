// Every hex that a mover can get to. A UI asks on each hover, so the map answers for a step wherever it alone counts.
import { houseKey } from '../../../../core/house.js';
import type { Hex } from '../../../../hex/grid.js';
import { fanOut } from '../../../../systems/movement/fan.js';
import { reach, type Reached, withMinimumMoves } from '../../../../systems/movement/reach.js';
import type { State } from '../../state.js';
import { enemyOf, type Mode } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { hqPresence, unitPresence } from '../zoc.js';
import { chemicalCost, costsIn, isFallout, isSluggish, policyOf, progressOf } from './costs.js';
import { type Mover, pointsLeft } from './mover.js';

/** Whether a step out of a hex, and into one that is clear of the enemy, costs what the map says. */
function isOrdinary(state: State, mover: Mover, from: Hex): boolean {
  const { front, side } = mover.segment;
  const column = theatreOf(state).column(from);
  const isBehindFront = front === null || (side === 'nato' ? column < front : column > front);
  return isBehindFront && !isSluggish(mover) && !isFallout(state, from) && chemicalCost(state, mover.force, from) === 0;
}

/** Where more than the map counts: on or beside the enemy, and wherever a step out is not ordinary. */
function watchedBy(state: State, mover: Mover): (hex: Hex) => boolean {
  const enemy = enemyOf(mover.force.side);
  const units = unitPresence(state, enemy).cells();
  const hqs = hqPresence(state, enemy).cells();
  const isAllOrdinary =
    mover.segment.front === null && !isSluggish(mover) && state.fallout.length + state.chemicals.length === 0;
  return (hex) => units[hex] !== 0 || hqs[hex] !== 0 || !(isAllOrdinary || isOrdinary(state, mover, hex));
}

/** The hexes that a mover can get to, cheapest first, with costs in sixths of a point divided by `divisor`. */
export function reachedBy(state: State, mover: Mover, mode: Mode, divisor: number): Reached[] {
  const policy = policyOf(state, mover, mode);
  const progress = progressOf(mover);
  // The minimum move costs all that is left (3.4.3).
  const paid = ({ hex, cost, path }: Reached): Reached => ({
    hex,
    cost: Math.min(cost, pointsLeft(mover)) / divisor,
    path,
  });
  if (houseKey(state) ?? state.scenario.special) return reach(policy, progress).map(paid);
  const tariff = { costs: costsIn(state, mode), parts: 1, isWatched: watchedBy(state, mover) };
  const reached = fanOut(tariff, policy, progress, divisor);
  const afforded = reached.length;
  withMinimumMoves(reached, policy, progress);
  for (let i = afforded; i < reached.length; i++) reached[i] = paid(reached[i] as Reached);
  return reached;
}
