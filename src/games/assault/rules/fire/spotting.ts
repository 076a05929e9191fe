// 10.5.
import { sum } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import { cardOf, theatreOf } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import type { Marker } from '../../terms.js';
import type { Modifier } from '../../types.js';
import { has, hexOf, rangeBetween } from '../units.js';
import { covers } from './targets.js';

/** Firing and then moving does not give a unit away (10.5.1, 13.2). */
const CONSPICUOUS: readonly (Marker | null)[] = ['firing', 'turret', 'move-fire', 'fast', 'delayed'];
/** Any of the four fire markers (10.0), or a fast action, lets a hidden unit be looked for. */
const REVEALING: readonly (Marker | null)[] = ['firing', 'turret', 'move-fire', 'fire-move', 'fast'];

/** The terrain's dice, and the hill's (10.9.1). */
export function coverOf(state: State, unit: Unit): string {
  const { terrain, hill } = theatreOf(state);
  const [hex, { arm }] = [hexOf(state, unit), cardOf(state, unit)];
  return terrain(hex).cover[arm] + (hill(hex) ? state.scenario.components.terrain.hill.cover[arm] : '');
}

/** The marker that counts. A fallback is a fast action while it lasts (13.3), and a move and fire is a move until it fires. */
export function showing(state: State, unit: Unit): Marker | null {
  if (unit.flight !== null) return 'fast';
  const { activation } = state;
  return activation?.unit === unit.id && unit.marker === 'move-fire' && !activation.fired ? 'normal' : unit.marker;
}

export const isUnseen = (state: State, unit: Unit): boolean =>
  has(state, unit, 'hidden') && !REVEALING.includes(showing(state, unit));

export interface Spotting {
  /** How many rolls must succeed; none if it is automatic. */
  readonly rolls: number;
  /** The least that each die must show, after the modifiers. Above 6 it is hopeless. */
  readonly needs: number;
  readonly modifiers: readonly Modifier[];
}

const AUTOMATIC: Spotting = { rolls: 0, needs: 1, modifiers: [] };
const HOPELESS = 7;

export function spottingOf(state: State, spotter: Unit, target: Unit): Spotting {
  if (target.carrier !== null) return AUTOMATIC; // 10.10.1
  if (isUnseen(state, target))
    return {
      rolls: 1,
      needs: HOPELESS,
      modifiers: [{ rule: 'trait-hidden', reason: 'a hidden target', of: 'spotting roll', op: 'multiply', value: 0 }],
    };
  const hex = hexOf(state, target);
  const [isInArc, isCovered] = [covers(state, spotter, hex), coverOf(state, target) !== ''];
  const isPlain =
    (isInArc && !isCovered) ||
    theatreOf(state).terrain(hex).open === true ||
    CONSPICUOUS.includes(showing(state, target)) ||
    rangeBetween(state, spotter, target) <= 1;
  if (isPlain && !has(state, target, 'hidden')) return AUTOMATIC;
  const by = (holds: boolean, rule: RuleId, reason: string, value: number): Modifier[] =>
    holds ? [{ rule, reason, of: 'spotting roll', op: 'add', value }] : [];
  const modifiers = [
    ...by(has(state, spotter, 'scout'), 'trait-scout', 'a scout', 1),
    ...by(has(state, target, 'low-silhouette'), 'trait-low-silhouette', 'a low silhouette', -1),
    ...by(
      spotter.side === 'german' && state.lasting.includes('elite-spotter'),
      'card-elite-spotter',
      'Elite Spotter',
      1,
    ),
  ];
  const row = state.scenario.components.spotting[cardOf(state, spotter).arm];
  const printed = isInArc ? row.cover : isCovered ? row.outsideInCover : row.outside;
  return {
    rolls: has(state, target, 'camouflaged') ? 2 : 1,
    needs: printed - sum(modifiers.map(({ value }) => value)),
    modifiers,
  };
}

export const chanceToSpot = ({ rolls, needs }: Spotting): number =>
  (Math.max(0, Math.min(6, HOPELESS - needs)) / 6) ** rolls;
