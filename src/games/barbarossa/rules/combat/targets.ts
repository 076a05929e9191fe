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
import { hexOf, isAbout, isFinnish, isSupplyCentre, musterOf, occupies, unitsOf } from '../units.js';
import { groundOf } from '../weather.js';

const NO_STRENGTH: Bar = bar('supply-centre', '13.5', 'has no strength, and cannot attack');
const NOT_ADJACENT: Bar = bar('not-adjacent', '10.0', 'is not next to that hex');
const NO_ENEMY: Bar = bar('no-target', '10.0', 'has no enemy to attack in that hex');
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

/** The hexes next to a unit that hold an enemy and pass a test. */
export function enemiesBeside(state: State, unit: Unit, test: (hex: Hex) => boolean): string[] {
  const [board, from, enemy] = [boardOf(state), hexOf(state, unit), enemyOf(unit.side)];
  const labels: string[] = [];
  if (!isAbout(state, enemy, from)) return labels;
  for (const hex of board.neighbours(from)) if (occupies(state, enemy, hex) && test(hex)) labels.push(board.label(hex));
  return labels;
}

export const targetsOf = (state: State, unit: Unit): string[] =>
  enemiesBeside(state, unit, (hex) => !barsAttack(state, unit, hex));
