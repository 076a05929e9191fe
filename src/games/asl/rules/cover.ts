// What shields a unit from one line of fire, and so whether it is in Open Ground (A7.6, A10.531). Hexsides, heights
// and foxholes belong to chapter B; these are stand-ins that agree with the examples in chapter A.
import { without } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { type Aim, distance, type Place, type Terrain } from '../map/index.js';
import type { State } from '../state.js';
import type { Modifier } from '../types.js';
import type { Stance } from './fire/terms.js';
import { drm, totalOf } from './modifiers.js';
import { type Line, lineBetween, touchesHexside } from './sight.js';
import { boardOf, placeAt } from './units.js';

/** How a target lies in its Location. */
export interface Posture extends Stance {
  readonly entrenched?: true;
  /** Too high for a wall or hedge to cover (A13.5). */
  readonly mounted?: true;
}

export interface Cover {
  /** The TEM, which comes from one source alone. */
  readonly modifiers: readonly Modifier[];
  /** The part of it that is a hexside's (A8.26). */
  readonly hexside: number;
  /** Whether FFMO would apply (A4.6). */
  readonly isOpen: boolean;
}

const FOXHOLE_TEM = 2;
const WRECK_TEM = 1;

/** Terrain that may give cover, with its name. */
interface Ground {
  readonly terrain: readonly Terrain[];
  readonly words: string;
}

function groundOf(all: readonly Terrain[]): Ground {
  const terrain = all.filter((each) => each !== 'open');
  return { terrain, words: terrain.join(' and ').replaceAll('-', ' ') };
}

const printedIn = memo(groundOf);
const ROAD = groundOf([]);

function groundUnder(place: Place, { bypass, road, bare }: Posture, isScreened: boolean): Ground {
  if (bypass) return groundOf([bypass.terrain]);
  if (road && !isScreened) return ROAD;
  return bare ? groundOf(without(place.terrain, 'shellholes')) : printedIn(place.terrain);
}

const NONE: readonly Modifier[] = [];

/** Of two sources of TEM, the first unless the second gives more. */
const better = (one: readonly Modifier[], other: readonly Modifier[]): readonly Modifier[] =>
  other.length > 0 && totalOf(other) > totalOf(one) ? other : one;

/** The cover that a Location gives from every side, which is all that counts against Residual FP (A8.2). */
export function coverWithin(state: State, place: Place, posture: Posture, isScreened = false): Cover {
  const { chart } = boardOf(state);
  const { terrain, words } = groundUnder(place, posture, isScreened);
  let tem = 0;
  let hasNoCover = true;
  for (const each of terrain) {
    tem += chart[each].tem;
    hasNoCover &&= each === 'gully';
  }
  let modifiers = tem > 0 ? drm(tem, terrain.length > 1 ? 'A2.4' : 'A7.6', words) : NONE;
  if (posture.entrenched && !posture.bare) modifiers = better(modifiers, drm(FOXHOLE_TEM, 'A7.6', 'foxhole'));
  if (state.wrecks.includes(place.label)) modifiers = better(modifiers, drm(WRECK_TEM, 'A7.6', 'wreck'));
  return { modifiers, hexside: 0, isOpen: hasNoCover && modifiers.length === 0 };
}

/** A firer who is higher above a wall than he is far from it looks over it. */
export function hexsideCover(state: State, from: Place, to: Place, line: Line): Modifier[] {
  if (!line.hexside || to.storey > 0) return [];
  const board = boardOf(state);
  const overlooked = Math.max(0, from.level - to.level - distance(from, to));
  return drm(Math.max(0, board.chart[line.hexside].tem - overlooked), 'A7.6', line.hexside);
}

/** Height Advantage is lost by a unit that climbs into its hex over the very crest that the fire crosses. */
export function heightCover(state: State, from: Place, to: Place, posture: Posture): Modifier[] {
  if (to.level <= from.level || to.ground === from.ground) return [];
  const board = boardOf(state);
  const left = posture.from === undefined ? to : placeAt(state, posture.from);
  const crest = left.level < to.level ? board.bearing(to, left) : null;
  const fire = crest === null ? null : board.bearing(to, from);
  const isOverCrest = crest !== null && fire !== null && touchesHexside(fire, crest);
  return drm(!isOverCrest && 1, 'A7.6', 'Height Advantage');
}

export function coverFrom(state: State, from: Place, to: Place, line: Line, posture: Posture = {}): Cover {
  const within = coverWithin(state, to, posture, line.screened);
  const hexside = posture.mounted ? [] : hexsideCover(state, from, to, line);
  const modifiers = better(better(within.modifiers, hexside), heightCover(state, from, to, posture));
  const isOpen = within.isOpen && modifiers.length === 0 && line.hindrances.length === 0;
  return { modifiers, hexside: totalOf(hexside), isOpen };
}

/** The points that a unit may be seen at: its vertices in Bypass, and otherwise the centre, or the road (A6.12). */
export function aimsAt(state: State, to: Place, { bypass, road, from }: Posture): (Aim | undefined)[] {
  if (bypass) return bypass.corners.map((corner) => ({ corner }));
  const way = road && from !== undefined ? boardOf(state).crossing(to, placeAt(state, from))?.direction : undefined;
  return way === undefined || way === null ? [undefined] : [undefined, { road: way }];
}

/** Whether an enemy in `from` sees the Location as Open Ground: his First Fire would have FFMO (A10.531). */
export function isOpenTo(state: State, from: Place, to: Place, posture: Posture = {}): boolean {
  for (const aim of aimsAt(state, to, posture)) {
    // Most lines are blocked or hindered by the terrain alone, which is quicker to learn than all that a line meets.
    if (!aim && boardOf(state).hindrance(from, to) > 0) continue;
    const line = lineBetween(state, from, to, aim);
    if (!line.blocked && coverFrom(state, from, to, line, posture).isOpen) return true;
  }
  return false;
}
