// Lines of sight, with what lies on the map as well as what is printed on it (A6, A24.2).
import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import type { RuleId } from '../citations.js';
import type { Aim, Place, Sight, Terrain } from '../map/index.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { smokeAcross, smokeAt } from './smoke/clouds.js';
import { boardOf, placeAt, placeOf, unitsWhere } from './units.js';

export { smokeAt };

export interface Hindrance {
  readonly hex: string;
  readonly cause: Terrain | 'smoke' | 'wreck';
  readonly drm: number;
}

export interface Line extends Pick<Sight, 'hexside' | 'screened'> {
  readonly blocked: { readonly rule: RuleId; readonly hex: string } | null;
  readonly hindrances: readonly Hindrance[];
}

const BLINDING = 6;

export const hindranceIn = (hindrances: readonly Hindrance[]): number =>
  hindrances.reduce((total, { drm }) => total + drm, 0);

const hindering = (place: Place, cause: Hindrance['cause'], drm: number): Hindrance[] =>
  drm > 0 ? [{ hex: place.hex, cause, drm }] : [];

/** Whether any SMOKE or wreck lies near enough to a line to hinder it. */
function isLittered(state: State, from: Place, to: Place): boolean {
  if (state.smoke.length === 0 && state.wrecks.length === 0) return false;
  const { range } = boardOf(state);
  const isNear = (label: string): boolean =>
    range(from, placeAt(state, label)) + range(placeAt(state, label), to) <= range(from, to) + 2;
  return state.smoke.some(({ location }) => isNear(location)) || state.wrecks.some(isNear);
}

/** For a kept list that reads lines of sight. */
export const haveSameSight = (one: State, other: State): boolean =>
  one.smoke === other.smoke && one.wrecks === other.wrecks;

const printedHindrances = memo((through: Sight['through']): readonly Hindrance[] =>
  worstAtEachRange(through, ({ place, hindrance, drm }) => (hindrance ? hindering(place, hindrance, drm) : [])),
);

/** Of two hexes at one range, only the worse counts (A6.7). */
const worstAtEachRange = (
  through: Sight['through'],
  inHex: (passage: Sight['through'][number]) => Hindrance[],
): Hindrance[] =>
  [...groupBy(through, ({ range }) => range).values()].flatMap((hexes) =>
    hexes.map(inHex).reduce((worst, each) => (hindranceIn(each) > hindranceIn(worst) ? each : worst)),
  );

function hindrancesOn(state: State, from: Place, to: Place, through: Sight['through']): readonly Hindrance[] {
  if (!isLittered(state, from, to)) return through.some(({ drm }) => drm > 0) ? printedHindrances(through) : [];
  const board = boardOf(state);
  // A wreck hinders only a level line, and only if both ends can see it.
  const hasWreck = (place: Place): boolean =>
    state.wrecks.includes(place.label) &&
    [from, to].every((end) => end.level === place.level && !board.sight(end, place).blocked);
  const inHex = ({ place, hindrance, drm }: Sight['through'][number]): Hindrance[] => [
    ...(hindrance ? hindering(place, hindrance, drm) : []),
    ...hindering(place, 'wreck', hasWreck(place) ? 1 : 0),
    ...hindering(place, 'smoke', smokeAcross(state, from, to, place)),
  ];
  const between = worstAtEachRange(through, inHex);
  // It is harder to see out of SMOKE than into it, or down through it (A24.8).
  const outward = smokeAt(state, from) > 0 ? 1 : 0;
  return [
    ...hindering(from, 'smoke', smokeAcross(state, from, to, from) + outward),
    ...between,
    ...(to.ground === from.ground ? [] : hindering(to, 'smoke', smokeAcross(state, from, to, to))),
  ];
}

export function lineBetween(state: State, from: Place, to: Place, aim?: Aim): Line {
  const sight = boardOf(state).sight(from, to, aim);
  const { hexside, screened } = sight;
  if (sight.blocked) return { blocked: sight.blocked, hindrances: [], hexside, screened };
  const hindrances = hindrancesOn(state, from, to, sight.through);
  const isBlinded = from !== to && hindranceIn(hindrances) >= BLINDING;
  const blocked = isBlinded ? { rule: 'A6.7' as const, hex: hindrances.at(-1)?.hex ?? to.hex } : null;
  return { blocked, hindrances, hexside, screened };
}

/** Whether a line on this bearing crosses the hexside on that one, or passes through one of its corners. */
export const touchesHexside = (bearing: number, hexside: number): boolean => (bearing - hexside + 13) % 12 <= 2;

/** What a player may suppose of a line before he fires along it: only what lies at its two ends (A6.11). */
export function supposedLine(state: State, from: Place, to: Place): Line {
  const board = boardOf(state);
  const bearing = board.bearing(to, from);
  const sides = bearing === null ? [] : DIRECTIONS.filter((side) => touchesHexside(bearing, 2 * side));
  const hexside = sides.map((side) => board.hexside(to, side)).find(Boolean) ?? null;
  return { blocked: null, hindrances: hindrancesOn(state, from, to, []), hexside, screened: false };
}

export function sees(state: State, from: Place, to: Place, aim?: Aim): boolean {
  if (aim) return !lineBetween(state, from, to, aim).blocked;
  if (boardOf(state).hindrance(from, to) >= BLINDING) return false;
  return !isLittered(state, from, to) || !lineBetween(state, from, to).blocked;
}

export const rangeBetween = (state: State, from: Place, to: Place): number => boardOf(state).range(from, to);

/** ADJACENT, in the book's capitals: in sight, SMOKE apart, and one advance away (A.8). */
export function areAdjacent(state: State, from: Place, to: Place): boolean {
  const board = boardOf(state);
  return board.range(from, to) <= 1 && board.crossing(from, to) !== undefined && board.hindrance(from, to) < Infinity;
}

const unconcealedOf = unitsWhere(({ concealed }) => !concealed);

/** A side's Known enemy units, as seen from a Location: unconcealed, and in its line of sight. */
export const knownEnemies = (state: State, side: Side, from: Place): Unit[] =>
  unconcealedOf(state, enemyOf(side)).filter((enemy) => sees(state, from, placeOf(state, enemy)));
