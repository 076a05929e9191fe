// Section 3: who holds the towns and cities.
import { without } from '../../../core/lists.js';
import { latest } from '../../../core/memo.js';
import { nameHex } from '../../../hex/board.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Side, SIDES } from '../terms.js';
import { boardOf, theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import { isCombatUnit, isUntried, stackAt } from './units.js';
import { hexesOf } from './zoc.js';

const heldByAxis = latest((control: readonly string[]): ReadonlySet<string> => new Set(control));

export const controllerOf = (state: State, town: string): Side =>
  heldByAxis(state.control).has(town) ? 'axis' : 'soviet';

export function controls(state: State, side: Side, place: string): boolean {
  const hex = theatreOf(state).place(place);
  return hex !== NOWHERE && controllerOf(state, boardOf(state).label(hex)) === side;
}

export function isTownOf(state: State, side: Side, hex: Hex): boolean {
  const { towns, board } = theatreOf(state);
  return towns.has(hex) && controllerOf(state, board.label(hex)) === side;
}

/** Who would control a town if the turn ended now: its occupant, or else the last combat unit through it (3.2). */
export function claimantOf(state: State, town: string): Side {
  const controller = controllerOf(state, town);
  const occupant = SIDES.find(
    (side) =>
      hexesOf(state, side)(boardOf(state).hex(town)) && stackAt(state, side, town).some((unit) => !isUntried(unit)), // 11.2.1
  );
  return occupant ?? (state.taken.includes(town) ? enemyOf(controller) : controller);
}

export function passThrough(play: Play, unit: Unit): void {
  const { towns, board } = theatreOf(play.state);
  const hex = board.hex(unit.hex);
  if (!towns.has(hex) || !isCombatUnit(unit)) return;
  const { taken } = play.state;
  const isEnemys = controllerOf(play.state, unit.hex) !== unit.side;
  if (isEnemys === taken.includes(unit.hex)) return;
  play.set({ taken: isEnemys ? [...taken, unit.hex] : without(taken, unit.hex) });
  play.emit({ type: 'town-entered', rule: '3.2', hex: unit.hex, name: nameHex(board, hex), side: unit.side });
}

/** Control passes only in the end phase (3.3, 5.5.1). */
export function markControl(play: Play): void {
  const { state } = play;
  const { towns, board } = theatreOf(state);
  const control: string[] = [];
  for (const town of towns) {
    const hex = board.label(town);
    const side = claimantOf(state, hex);
    if (side === 'axis') control.push(hex);
    if (side !== controllerOf(state, hex)) {
      play.emit({ type: 'control-changed', rule: '3.3', hex, name: nameHex(board, town), side });
    }
  }
  play.set({ control, taken: [] });
}
