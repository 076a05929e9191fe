// Every hex that a mover can get to. A UI asks on each hover, so the map answers for a step wherever it alone counts.
import { houseKey } from '../../../../core/house.js';
import { memoWith } from '../../../../core/memo.js';
import type { Board } from '../../../../hex/board.js';
import type { Grid, Hex } from '../../../../hex/grid.js';
import { pruned } from '../../../../hex/sweep.js';
import { fanOut } from '../../../../systems/movement/fan.js';
import type { MovementState } from '../../../../systems/movement/movement.js';
import { reach, type Reached, withMinimumMoves } from '../../../../systems/movement/reach.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { boardOf, type Ground, hexside, RAILWAY, theatreOf } from '../../theatre.js';
import { isOrderedToStand } from '../orders.js';
import { halfPointsFor } from '../terrain.js';
import { isAlly, musterOf } from '../units.js';
import { groundOf } from '../weather.js';
import { type Mover, policyOf } from './mover.js';
import type { OverlandMode } from './policy.js';

const railwaysOn = memoWith((ground: Ground, board: Board): Grid => ({
  ...board,
  ...pruned(board, (from, way) => (hexside(ground, from, way) & RAILWAY) !== 0),
}));

/** Where more than the terrain counts: beside the enemy, for the Soviets in an Axis country (8.1.5), or everywhere. */
function watchedBy(state: State, { move, units }: Mover): (hex: Hex) => boolean {
  const { board, depth } = theatreOf(state);
  const hasLimits = (unit: Unit): boolean =>
    isAlly(unit) || unit.home !== undefined || isOrderedToStand(state, unit, board.hex(move.from));
  if (units.some(hasLimits)) return () => true;
  const { side } = units[0];
  const enemies = musterOf(state, enemyOf(side));
  return (hex) => enemies.isNear(hex) || (side === 'soviet' && depth(hex) === 0);
}

/** As the movement system's `reach`. */
export function reachOf(state: State, mover: Mover, mode: OverlandMode, progress: MovementState<RuleId>): Reached[] {
  const policy = policyOf(state, mover, mode);
  if (houseKey(state) ?? state.scenario.special) return reach(policy, progress);
  if (mode === 'rail') return reach({ ...policy, board: railwaysOn(groundOf(state), boardOf(state)) }, progress);
  const costs = halfPointsFor(state, mover.units[0], mode === 'strategic');
  const reached = fanOut({ costs, parts: 2, isWatched: watchedBy(state, mover) }, policy, progress);
  return withMinimumMoves(reached, policy, progress);
}
