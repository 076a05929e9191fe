// 10.0: whom a unit can attack.
import { bar } from '../../../../core/citation.js';
import type { Hex } from '../../../../hex/grid.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { boardOf, hexside, theatreOf, WATER } from '../../theatre.js';
import type { Bar } from '../../types.js';
import { FINNISH_LIMIT, isInFinnishLimit } from '../allies.js';
import { IDLE } from '../movement/checks.js';
import { prohibited } from '../special.js';
import { isAbout, isFinnish, isSupplyCentre, musterOf, occupies, unitsOf } from '../units.js';
import { groundOf } from '../weather.js';

const NO_STRENGTH: Bar = bar('supply-centre', '13.5', 'has no strength, and cannot attack');
const NOT_ADJACENT: Bar = bar('not-adjacent', '10.0', 'is not next to that hex');
const NO_ENEMY: Bar = bar('no-enemy', '10.0', 'has no enemy to attack in that hex');
const ACROSS_WATER: Bar = bar('water', '10.0', 'cannot attack across open water');

/** Terrain that the unit could not enter is no bar (8.1.6, 10.2.3). */
export function barsAttack(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if (isSupplyCentre(unit)) return NO_STRENGTH;
  if (state.idle.includes(unit.id)) return IDLE;
  const theatre = theatreOf(state);
  const from = theatre.board.hex(unit.hex);
  const direction = theatre.board.direction(from, hex);
  if (direction === undefined) return NOT_ADJACENT;
  if (!occupies(state, enemyOf(unit.side), hex)) return NO_ENEMY;
  if (hexside(groundOf(state), from, direction) & WATER) return ACROSS_WATER;
  if (isFinnish(unit) && !state.finnsFree && !isInFinnishLimit(theatre, hex)) return FINNISH_LIMIT;
  return prohibited(state, unit, hex, ['attack']);
}

/** The side's units that stand next to an enemy. */
export const inContact = (state: State, side: Side): Unit[] =>
  unitsOf(state, side).filter((_, i) => isAbout(state, enemyOf(side), musterOf(state, side).placeAt(i)));

export function targetsOf(state: State, unit: Unit): string[] {
  const board = boardOf(state);
  return board
    .neighbours(board.hex(unit.hex))
    .filter((hex) => occupies(state, enemyOf(unit.side), hex) && !barsAttack(state, unit, hex))
    .map(board.label);
}
