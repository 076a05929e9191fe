// 7.4.2, 13.4: deploying, in the clear or in one of a hex's terrains.
import { bar } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { shortOfPoints } from '../../../../systems/movement/movement.js';
import type { PlayerCommand } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { inPoints, MP } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import type { Bar, Play } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { barsStopping } from './fallout.js';
import { barsSpending, DECLARED, isUnit, type Mover, tellOfSpending } from './mover.js';

const CLEAR = 'clear';

/** The sixths of a point that a unit began with, and those that it has spent. */
export interface Purse {
  readonly allowance: number;
  readonly spent: number;
}

export const costToDeploy = (state: State, terrain: string): number =>
  terrain === CLEAR ? 0 : theatreOf(state).row(terrain).deploy * MP;

export function barsTerrain(state: State, unit: Unit, purse: Purse, terrain = CLEAR): Bar | undefined {
  if (!unit.mode && terrain === (unit.terrain ?? CLEAR))
    return bar('deployed', '7.4.2', `is deployed in ${terrain} terrain already`);
  if (terrain === CLEAR) return undefined;
  const { board, terrains } = theatreOf(state);
  const row = terrains(board.hex(unit.hex)).find(({ name }) => name === terrain);
  if (!row) return bar('no-such-terrain', '7.4.2', `finds no terrain ${quote(terrain)} in ${unit.hex}`);
  if (row.noDeployment) return bar('no-deployment', '7.4.2', `cannot deploy in ${terrain} terrain`);
  return shortOfPoints({ cite: { allowance: '7.4.2' }, inPoints }, purse, costToDeploy(state, terrain));
}

/** A unit that has placed a chit may still pay for terrain (7.4.6), unless it paid a road column's price for the chit. */
export function barsDeploying(state: State, mover: Mover, terrain = CLEAR): Bar | undefined {
  if (!isUnit(mover)) return bar('not-a-unit', '7.4.5', 'is an HQ, and does not deploy');
  const { force, segment, move } = mover;
  if (move.declared && (terrain === CLEAR || force.mode === 'road-column')) return DECLARED;
  return (
    barsSpending(mover) ??
    barsTerrain(state, force, { allowance: segment.allowance, spent: move.spent }, terrain) ??
    barsStopping(state, mover)
  );
}

export function deployments(state: State, unit: Unit, bars: (terrain: string) => Bar | undefined): PlayerCommand[] {
  const { board, terrains } = theatreOf(state);
  const { side, id } = unit;
  const found: PlayerCommand[] = bars(CLEAR) ? [] : [{ type: 'deploy', side, unit: id }];
  for (const { name } of terrains(board.hex(unit.hex))) {
    if (!bars(name)) found.push({ type: 'deploy', side, unit: id, terrain: name });
  }
  return found;
}

export const deploymentsOf = (state: State, mover: Mover): PlayerCommand[] =>
  isUnit(mover) ? deployments(state, mover.force, (terrain) => barsDeploying(state, mover, terrain)) : [];

/** `had` is the sixths of a point that the unit has left. */
export function deploy(play: Play, id: string, had: number, terrain = CLEAR): void {
  tellOfSpending(play, id, '7.4.2', `deploying in ${terrain} terrain`, costToDeploy(play.state, terrain), had);
  mark(play, id, '7.4.2', { mode: null, terrain: terrain === CLEAR ? null : terrain });
}
