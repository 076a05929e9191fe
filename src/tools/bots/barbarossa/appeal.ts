import { barsStacking } from '../../../games/barbarossa/rules/stacking.js';
import type { State, Unit } from '../../../games/barbarossa/state.js';
import { boardOf } from '../../../games/barbarossa/theatre.js';
import { axisAppeal } from './axis.js';
import { sovietAppeal } from './soviet.js';

const OVERSTACKED = -1000;

/** How much a unit would like to end in each hex, whether it moves, retreats, advances or is placed. */
export function appealTo(state: State, unit: Unit): (hex: string) => number {
  const appeal = (unit.side === 'axis' ? axisAppeal : sovietAppeal)(state, unit);
  const board = boardOf(state);
  return (hex) => appeal(board.hex(hex)) + (barsStacking(state, unit, board.hex(hex)) ? OVERSTACKED : 0);
}
