// Lines of sight, with what lies on the map as well as what is printed on it (A6, A24.2).
import { DIRECTIONS } from '../../../hex/layout.js';
import type { RuleId } from '../citations.js';
import { type Aim, distance, type Passage, type Place, type Sight, type Terrain } from '../map/index.js';
import type { State, Unit } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import { smokeAcross, smokeAt } from './smoke/clouds.js';
import { boardOf, placeAt, placeOf, unitsWhere } from './units.js';

export { smokeAt };

/** A hex that hinders a line of sight, and its DRM (A6.7). */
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

/** The total, less any that lie in the hex of `but`. */
export function hindranceIn(hindrances: readonly Hindrance[], but?: Place): number {
  let total = 0;
  for (const { hex, drm } of hindrances) if (hex !== but?.hex) total += drm;
  return total;
}

const hindering = (place: Place, cause: Hindrance['cause'], drm: number): Hindrance[] =>
  drm > 0 ? [{ hex: place.hex, cause, drm }] : [];

function liesNear(state: State, label: string, from: Place, to: Place): boolean {
  const place = placeAt(state, label);
  return distance(from, place) + distance(place, to) <= distance(from, to) + 2;
}

/** Whether any SMOKE or wreck lies near enough to a line to hinder it. */
function isLittered(state: State, from: Place, to: Place): boolean {
  for (const { location } of state.smoke) if (liesNear(state, location, from, to)) return true;
  for (const label of state.wrecks) if (liesNear(state, label, from, to)) return true;
  return false;
}

/** For a kept list that reads lines of sight. */
export const haveSameSight = (one: State, other: State): boolean =>
  one.smoke === other.smoke && one.wrecks === other.wrecks;

const printedIn = ({ place, hindrance, drm }: Passage): Hindrance[] =>
  hindrance ? hindering(place, hindrance, drm) : [];

/** Of the hexes at one range, which come together, only the worst counts (A6.7). */
function worstAtEachRange(through: readonly Passage[], inHex: (passage: Passage) => Hindrance[]): Hindrance[] {
  const all: Hindrance[] = [];
  for (let i = 0; i < through.length;) {
    const { range } = through[i] as Passage;
    let worst = inHex(through[i++] as Passage);
    while (i < through.length && through[i]?.range === range) {
      const other = inHex(through[i++] as Passage);
      if (hindranceIn(other) > hindranceIn(worst)) worst = other;
    }
    for (const hindrance of worst) all.push(hindrance);
  }
  return all;
}

function hindrancesOn(state: State, from: Place, to: Place, through: readonly Passage[]): readonly Hindrance[] {
  if (isLittered(state, from, to)) return withLitter(state, from, to, through);
  for (const { drm } of through) if (drm > 0) return worstAtEachRange(through, printedIn);
  return [];
}

function withLitter(state: State, from: Place, to: Place, through: readonly Passage[]): Hindrance[] {
  const board = boardOf(state);
  // A wreck hinders only a level line, and only if both ends can see it.
  const hasWreck = (place: Place): boolean =>
    state.wrecks.includes(place.label) &&
    [from, to].every((end) => end.level === place.level && !board.sight(end, place).blocked);
  const inHex = (passage: Passage): Hindrance[] => [
    ...printedIn(passage),
    ...hindering(passage.place, 'wreck', hasWreck(passage.place) ? 1 : 0),
    ...hindering(passage.place, 'smoke', smokeAcross(state, from, to, passage.place)),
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

/** ADJACENT, in the book's capitals: in sight, SMOKE apart, and one advance away (A.8). */
export function areAdjacent(state: State, from: Place, to: Place): boolean {
  if (distance(from, to) > 1) return false;
  const board = boardOf(state);
  return board.crossing(from, to) !== undefined && board.hindrance(from, to) < Infinity;
}

const unconcealedOf = unitsWhere(({ concealed }) => !concealed);

/** A side's Known enemy units, as seen from a Location: unconcealed, and in its line of sight. */
export const knownEnemies = (state: State, side: Side, from: Place): Unit[] =>
  unconcealedOf(state, enemyOf(side)).filter((enemy) => sees(state, from, placeOf(state, enemy)));
