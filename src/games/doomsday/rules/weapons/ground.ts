// 14.3, 16.1.2: the units that wait off the map to be set down anywhere, and the hexes that can take them.
import { bar, barred } from '../../../../core/citation.js';
import { type Hex, NOWHERE } from '../../../../hex/grid.js';
import type { RuleId } from '../../citations.js';
import type { Counter } from '../../counters.js';
import type { State } from '../../state.js';
import { type Box, enemyOf, type Side } from '../../terms.js';
import { boardOf, theatreOf } from '../../theatre.js';
import type { Bar, Refusal } from '../../types.js';
import { unitPresence } from '../zoc.js';
import { noSuchHex } from './targets.js';

export function countersIn(state: State, box: Box): Counter[] {
  const { counters } = theatreOf(state);
  return state.boxes[box].map((id) => counters.get(id)).filter((counter) => counter !== undefined);
}

const NEUTRAL = bar('neutral', '17.0', 'is in a neutral country');
const FALLOUT = bar('fallout', '10.3.5', 'has fallout, where no unit may stop');

/** The reason of each bar follows the hex's name. */
function barsFor(state: State, side: Side, rule: RuleId): (hex: Hex) => Bar | undefined {
  const { board, isClosed, isNeutral } = theatreOf(state);
  const enemies = unitPresence(state, enemyOf(side));
  const fallout = state.fallout.map(board.hex);
  return (hex) => {
    if (isNeutral(hex)) return NEUTRAL;
    if (isClosed(hex)) return bar('prohibited-terrain', rule, 'is terrain that no unit may enter');
    if (enemies.holds(hex)) return bar('enemy-unit', rule, 'holds an enemy unit');
    return fallout.includes(hex) ? FALLOUT : undefined;
  };
}

export function refusesHex(state: State, side: Side, hex: string, rule: RuleId): Refusal | undefined {
  const at = boardOf(state).hex(hex);
  if (at === NOWHERE) return noSuchHex(rule, hex);
  const found = barsFor(state, side, rule)(at);
  return found && barred(found, `Hex ${hex}`, { hexes: [hex] });
}

export function openHexes(state: State, side: Side, rule: RuleId): string[] {
  const { hexes, label } = boardOf(state);
  const bars = barsFor(state, side, rule);
  const open: string[] = [];
  for (const hex of hexes) if (!bars(hex)) open.push(label(hex));
  return open;
}

export function hasOpenHex(state: State, side: Side, rule: RuleId): boolean {
  const bars = barsFor(state, side, rule);
  return boardOf(state).hexes.some((hex) => !bars(hex));
}
