// The hexes that a unit may never enter, whether it moves, retreats, advances or is placed.
import { bar } from '../../../core/citation.js';
import type { Hex } from '../../../hex/grid.js';
import type { State, Unit } from '../state.js';
import { enemyOf } from '../terms.js';
import { type Theatre, theatreOf } from '../theatre.js';
import type { Bar } from '../types.js';
import { barsAlly } from './allies.js';
import { barsMilitia } from './militia.js';
import { occupies } from './units.js';

const ENEMY_HEX: Bar = bar('enemy-occupied', '8.0', 'cannot enter a hex that the enemy holds');
const TOO_DEEP: Bar = bar('too-deep', '8.1.5', 'cannot go more than one hex into an Axis country');

const isTooDeep = ({ board, depth, thawed }: Theatre, hex: Hex): boolean =>
  depth(hex) === 0 && !board.neighbours(hex).some((next) => depth(next) > 0 && thawed.terrain[next]);

export function barsEntry(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if (occupies(state, enemyOf(unit.side), hex)) return ENEMY_HEX;
  if (unit.side === 'axis') return barsAlly(state, unit, hex);
  return isTooDeep(theatreOf(state), hex) ? TOO_DEEP : barsMilitia(state, unit, hex);
}
