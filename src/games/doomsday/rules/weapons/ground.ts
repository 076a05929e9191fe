// 14.3, 16.1.2: the hexes where Spetsnaz and airmobile units may be set down.
import { bar, barred } from '../../../../core/citation.js';
import { memo } from '../../../../core/memo.js';
import { type Hex, labelled, NOWHERE } from '../../../../hex/grid.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { boardOf, type Theatre, theatreOf, waysNow } from '../../theatre.js';
import type { Bar, Refusal } from '../../types.js';
import type { Ways } from '../../ways.js';
import type { Presence } from '../presence.js';
import { unitPresence } from '../zoc.js';
import { noSuchHex } from './targets.js';

const NEUTRAL = bar('neutral', '17.0', 'is in a neutral country');
const FALLOUT = bar('fallout', '10.3.5', 'has fallout, where no unit may stop');

/** What the printed map bars. The reason of each bar follows the hex's name. */
function barsByMap({ isNeutral, isClosed }: Theatre, hex: Hex, rule: RuleId): Bar | undefined {
  if (isNeutral(hex)) return NEUTRAL;
  return isClosed(hex) ? bar('prohibited-terrain', rule, 'is terrain that no unit may enter') : undefined;
}

/** What the course of the war bars. */
function barsNow(enemies: Presence, { fallout }: Ways, hex: Hex, rule: RuleId): Bar | undefined {
  if (enemies.holds(hex)) return bar('enemy-occupied', rule, 'holds an enemy unit');
  return fallout[hex] === 1 ? FALLOUT : undefined;
}

/** The same hexes for both rules, which differ only in the number that a refusal cites. */
const openLand = memo((theatre: Theatre) => theatre.board.hexes.filter((hex) => !barsByMap(theatre, hex, '16.1.2')));

export function refusesHex(state: State, side: Side, hex: string, rule: RuleId): Refusal | undefined {
  const theatre = theatreOf(state);
  const at = theatre.board.hex(hex);
  if (at === NOWHERE) return noSuchHex(rule, hex);
  const found = barsByMap(theatre, at, rule) ?? barsNow(unitPresence(state, enemyOf(side)), waysNow(state), at, rule);
  return found && barred(found, `Hex ${hex}`, { hexes: [hex] });
}

function opennessTo(state: State, side: Side, rule: RuleId): (hex: Hex) => boolean {
  const enemies = unitPresence(state, enemyOf(side));
  const ways = waysNow(state);
  return (hex) => !barsNow(enemies, ways, hex, rule);
}

export const openHexes = (state: State, side: Side, rule: RuleId): string[] =>
  labelled(boardOf(state), openLand(theatreOf(state)).filter(opennessTo(state, side, rule)));

export const hasOpenHex = (state: State, side: Side, rule: RuleId): boolean =>
  openLand(theatreOf(state)).some(opennessTo(state, side, rule));
