// Section 16: where the Axis allies may go. Their shifts are in combat/shifts.ts, and their stacking in stacking.ts.
import { bar } from '../../../core/citation.js';
import type { Hex } from '../../../hex/grid.js';
import type { State, Unit } from '../state.js';
import { type Theatre, theatreOf } from '../theatre.js';
import type { Bar, Play } from '../types.js';
import { controls } from './control.js';
import { isAlly, isCombatUnit, isFinnish } from './units.js';

const LAST_FORBIDDEN_ROW = 26;

const TOO_FAR_NORTH: Bar = bar('allied-limit', '16.1', `must stay south of row ${LAST_FORBIDDEN_ROW}`);
const ROMANIAN_LIMIT: Bar = bar('romanian-limit', '16.4.1', 'cannot cross the Romanian limit until Odessa is taken');
export const FINNISH_LIMIT: Bar = bar('finnish-limit', '16.5.1', 'cannot move or attack beyond the Finnish limit');

/** A map that does not draw a limit has none. */
const isWithin = (theatre: Theatre, limit: string, hex: Hex): boolean =>
  theatre.isIn(limit, hex) || theatre.depth(hex) === 0 || !theatre.board.regions.has(limit);

export const isInFinnishLimit = (theatre: Theatre, hex: Hex): boolean => isWithin(theatre, 'finnish-limit', hex);

export function barsAlly(state: State, unit: Unit, hex: Hex): Bar | undefined {
  if (!isAlly(unit)) return undefined;
  const theatre = theatreOf(state);
  if (isFinnish(unit)) return state.finnsFree || isInFinnishLimit(theatre, hex) ? undefined : FINNISH_LIMIT;
  if (theatre.board.offset(hex).row <= LAST_FORBIDDEN_ROW) return TOO_FAR_NORTH;
  const isBound = unit.nation === 'romanian' && !state.romaniansFree;
  return isBound && !isWithin(theatre, 'romanian-limit', hex) ? ROMANIAN_LIMIT : undefined;
}

export function freeFinns(play: Play): void {
  if (play.state.finnsFree) return;
  play.set({ finnsFree: true });
  play.emit({ type: 'limit-lifted', rule: '16.5.2', nation: 'finnish' });
}

function freeRomanians(play: Play): void {
  if (play.state.romaniansFree) return;
  play.set({ romaniansFree: true });
  play.emit({ type: 'limit-lifted', rule: '16.4.1', nation: 'romanian' });
}

/** Odessa and Leningrad need only be occupied; Tikhvin must be controlled (16.4.1, 16.5.2). */
export function liftLimitsOnEntry(play: Play, unit: Unit, hex: Hex): void {
  const { Odessa, Leningrad } = theatreOf(play.state).cities;
  if (hex === Odessa && isCombatUnit(unit)) freeRomanians(play);
  if (hex === Leningrad && isCombatUnit(unit)) freeFinns(play);
}

export function liftLimitsOnControl(play: Play): void {
  if (controls(play.state, 'axis', 'Odessa')) freeRomanians(play);
  if (['Tikhvin', 'Leningrad'].some((place) => controls(play.state, 'axis', place))) freeFinns(play);
}
