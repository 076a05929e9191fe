// What a mover can do next.
import { houseKey } from '../../../../core/house.js';
import { NOWHERE } from '../../../../hex/grid.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import { nextSteps } from '../../../../systems/movement/reach.js';
import type { PlayerCommand } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Mode, MODES } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import { barsEntry } from '../entry.js';
import { isOrderedToStand } from '../orders.js';
import { overrunTargets } from '../overrun.js';
import { costFor } from '../terrain.js';
import { isSupplyCentre } from '../units.js';
import { isInZoneOf } from '../zoc.js';
import { barsDeadEnd, barsMode, barsMover, barsVoyage } from './checks.js';
import { type Mover, moverOf, newMover, policyOf, progressOf } from './mover.js';

export function stepsIn(state: State, mover: Mover, mode: Mode): string[] {
  const steps: string[] = [];
  if (barsMode(state, mover, mode)) return steps;
  const { board, cities } = theatreOf(state);
  if (mode === 'sea') return barsVoyage(state, mover, cities.Sevastopol) ? steps : [board.label(cities.Sevastopol)];
  if (mover.move.halted) return steps;
  for (const { hex, cost } of nextSteps(policyOf(state, mover, mode), progressOf(state, mover))) {
    if (!barsDeadEnd(state, mover, mode, hex, cost)) steps.push(board.label(hex));
  }
  return steps;
}

/** The steps and overruns of the move in progress. */
export function actionsOf(state: State): PlayerCommand[] {
  const mover = moverOf(state);
  if (!mover) return [];
  const { side, id: unit } = mover.units[0];
  const actions: PlayerCommand[] = [];
  for (const mode of MODES) {
    for (const hex of stepsIn(state, mover, mode)) {
      actions.push(
        mode === 'normal' ? { type: 'move', side, unit, path: [hex] } : { type: 'move', side, unit, path: [hex], mode },
      );
    }
  }
  for (const hex of overrunTargets(state, mover)) actions.push({ type: 'overrun', side, unit, hex });
  return actions;
}

/** A quick yes for most units: a first step needs no allowance (8.1.4), and only a supply centre must end in a town. */
function hasPlainStep(state: State, mover: Mover): boolean {
  const { board, step, minimumMove, barsMinimumMove } = policyOf(state, mover, 'normal');
  if (!minimumMove || barsMinimumMove) return false;
  const from = board.hex(mover.units[0].hex);
  const isOpen = (way: Direction): boolean => {
    const to = board.neighbour(from, way);
    return to !== NOWHERE && Number.isFinite(step(from, way, to));
  };
  return !isSupplyCentre(mover.units[0]) && DIRECTIONS.some(isOpen);
}

/** A quicker yes, by the book alone, for a unit that no zone, order or special rule holds. */
function isInTheOpen(state: State, unit: Unit): boolean {
  const board = boardOf(state);
  const from = board.hex(unit.hex);
  if (houseKey(state) || state.scenario.special || isSupplyCentre(unit) || isOrderedToStand(state, unit, from))
    return false;
  if (isInZoneOf(state, enemyOf(unit.side), from)) return false;
  const cost = costFor(state, unit);
  return DIRECTIONS.some((way) => {
    const to = board.neighbour(from, way);
    return to !== NOWHERE && typeof cost(from, way, to) === 'number' && !barsEntry(state, unit, to);
  });
}

export function canMove(state: State, unit: Unit): boolean {
  if (barsMover(state, unit)) return false;
  if (isInTheOpen(state, unit)) return true;
  const mover = newMover(state, unit);
  return (
    hasPlainStep(state, mover) ||
    MODES.some((mode) => stepsIn(state, mover, mode).length > 0) ||
    overrunTargets(state, mover).length > 0
  );
}
