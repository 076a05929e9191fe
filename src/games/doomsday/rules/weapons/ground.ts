// 14.3, 16.1.2: the units that wait off the map to be set down anywhere, and the hexes that can take them.
import { bar, barred } from '../../../../core/citation.js';
import { memo } from '../../../../core/memo.js';
import { type Hex, labelled, NOWHERE } from '../../../../hex/grid.js';
import type { RuleId } from '../../citations.js';
import type { Counter, Unit } from '../../counters.js';
import { findEach } from '../../quick.js';
import type { State } from '../../state.js';
import { type Box, enemyOf, type Side } from '../../terms.js';
import { boardOf, type Theatre, theatreOf, type Ways, waysNow } from '../../theatre.js';
import type { Bar, Refusal } from '../../types.js';
import { facesIn } from '../posts.js';
import type { Presence } from '../presence.js';
import { unitPresence } from '../zoc.js';
import { noSuchHex } from './targets.js';

export function countersIn(state: State, box: Box): Counter[] {
  const { counters } = theatreOf(state);
  return findEach(state.boxes[box], (id) => counters.get(id));
}

/** The ids of the units of a kind in the available box. */
export function availableOf(state: State, kind: Unit['kind']): string[] {
  const faces = facesIn(state.scenario);
  return state.boxes.available.filter((id) => faces.get(id)?.kind === kind);
}

const NEUTRAL = bar('neutral', '17.0', 'is in a neutral country');
const FALLOUT = bar('fallout', '10.3.5', 'has fallout, where no unit may stop');

/** The reason of each bar follows the hex's name. */
function barsLand({ isNeutral, isClosed }: Theatre, hex: Hex, rule: RuleId): Bar | undefined {
  if (isNeutral(hex)) return NEUTRAL;
  return isClosed(hex) ? bar('prohibited-terrain', rule, 'is terrain that no unit may enter') : undefined;
}

function barsNow(enemies: Presence, { fallout }: Ways, hex: Hex, rule: RuleId): Bar | undefined {
  if (enemies.holds(hex)) return bar('enemy-unit', rule, 'holds an enemy unit');
  return fallout[hex] === 1 ? FALLOUT : undefined;
}

const openLand = memo((theatre: Theatre) => theatre.board.hexes.filter((hex) => !barsLand(theatre, hex, '16.1.2')));

export function refusesHex(state: State, side: Side, hex: string, rule: RuleId): Refusal | undefined {
  const theatre = theatreOf(state);
  const at = theatre.board.hex(hex);
  if (at === NOWHERE) return noSuchHex(rule, hex);
  const found = barsLand(theatre, at, rule) ?? barsNow(unitPresence(state, enemyOf(side)), waysNow(state), at, rule);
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
