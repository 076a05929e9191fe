// Section 3: who holds the towns and cities.
import { plus, without } from '../../../core/lists.js';
import { latest } from '../../../core/memo.js';
import { isCopyOf } from '../../../core/same.js';
import { nameHex } from '../../../hex/board.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { boardOf, type Theatre, theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import { isCombatUnit, isUntried, occupies, stackIn } from './units.js';

const holdings = latest(
  (control: readonly string[], { board }: Theatre): ReadonlySet<Hex> => new Set(control.map(board.hex)),
);

export const controllerOf = (state: State, town: Hex): Side =>
  holdings(state.control, theatreOf(state)).has(town) ? 'axis' : 'soviet';

export function controls(state: State, side: Side, place: string): boolean {
  const hex = theatreOf(state).place(place);
  return hex !== NOWHERE && controllerOf(state, hex) === side;
}

const isTown = (state: State, hex: Hex): boolean => theatreOf(state).thawed.terrain[hex]?.settlement !== undefined;

export const isTownOf = (state: State, side: Side, hex: Hex): boolean =>
  isTown(state, hex) && controllerOf(state, hex) === side;

/** An untried leader holds nothing (11.2.1). */
const holds = (state: State, side: Side, town: Hex): boolean =>
  occupies(state, side, town) && !stackIn(state, side, town).every(isUntried);

/** Who would control a town if the turn ended now: its occupant, or else the last combat unit through it (3.2). */
export function claimantOf(state: State, town: Hex): Side {
  if (holds(state, 'axis', town)) return 'axis';
  if (holds(state, 'soviet', town)) return 'soviet';
  const controller = controllerOf(state, town);
  return state.taken.includes(boardOf(state).label(town)) ? enemyOf(controller) : controller;
}

export function passThrough(play: Play, unit: Unit, hex: Hex): void {
  if (!isTown(play.state, hex) || !isCombatUnit(unit)) return;
  const { taken } = play.state;
  const isEnemys = controllerOf(play.state, hex) !== unit.side;
  if (isEnemys === taken.includes(unit.hex)) return;
  play.set({ taken: isEnemys ? plus(taken, unit.hex) : without(taken, unit.hex) });
  play.emit({
    type: 'town-entered',
    rule: '3.2',
    hex: unit.hex,
    name: nameHex(boardOf(play.state), hex),
    side: unit.side,
  });
}

/** Control passes only in the end phase (3.3, 5.5.1). */
export function markControl(play: Play): void {
  const { state } = play;
  const { towns, board } = theatreOf(state);
  const control: string[] = [];
  for (const town of towns) {
    const hex = board.label(town);
    const side = claimantOf(state, town);
    if (side === 'axis') control.push(hex);
    if (side !== controllerOf(state, town)) {
      play.emit({ type: 'control-changed', rule: '3.3', hex, name: nameHex(board, town), side });
    }
  }
  // The same list keeps what is traced from it.
  play.set({ control: isCopyOf(state.control, control) ? state.control : control, taken: [] });
}
