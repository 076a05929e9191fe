// Whether something that the thread crosses is high enough to matter (A6.2 to A6.43, A6.7).
import { opposite } from '../../../hex/layout.js';
import { isBuilding, isDuring, type Terrain } from './chart.js';
import { directionBetween, endsOf, rangeBetween, sideOf } from './geometry.js';
import type { Hex, Hexes } from './hexes.js';
import type { Stretch } from './thread.js';
import type { Block } from './types.js';

type Rule = Block['rule'];

export interface End {
  readonly hex: Hex;
  readonly level: number;
  /** For a LOS to a hexside, the hex across it. */
  readonly across?: Hex | undefined;
}

/** A LOS is always judged from its higher end, which makes it the same both ways (A6.5). */
export interface Slope {
  readonly high: End;
  readonly low: End;
}

export const slopeOf = (a: End, b: End): Slope => (a.level >= b.level ? { high: a, low: b } : { high: b, low: a });

const HEXES_PER_BLIND_HEX = 5;

/** A hexside may be seen though one of its hexes is blind (A8.15), so the farther counts. */
const hexesBehind = (hex: Hex, low: End): number =>
  Math.max(rangeBetween(hex, low.hex), rangeBetween(hex, low.across ?? low.hex));

function blindHexes({ high }: Slope, hex: Hex, top: number, bottom: number): number {
  const forRange = Math.floor(rangeBetween(high.hex, hex) / HEXES_PER_BLIND_HEX); // A6.41
  const forAdvantage = high.level - top - 1; // A6.42
  // Its own height (A6.4), and the rise or fall of the ground behind it (A6.43).
  return top - bottom + forRange - forAdvantage;
}

function obstacleRule(slope: Slope, hex: Hex, base: number, height: number): Rule | null {
  const { high, low } = slope;
  if (height < 1) return height > 0 && high.level === base && low.level === base ? 'A6.21' : null;
  const top = base + height;
  if (top <= low.level) return null;
  if (top >= high.level) return 'A6.2';
  const fullLevels = Math.floor(top);
  if (fullLevels <= low.level) return null;
  return hexesBehind(hex, low) <= Math.max(1, blindHexes(slope, hex, fullLevels, low.level)) ? 'A6.4' : null;
}

/** Whether a line would be blocked by something that filled this hex up to a level. */
export const passesBelow = (slope: Slope, hex: Hex, top: number): boolean =>
  obstacleRule(slope, hex, top - 1, 1) !== null;

/**
 * Ground as high as the higher end hides all that is lower, so only the edge of a plateau sees down; this is a
 * stand-in for chapter B. A lower Crest Line's first level makes no blind hex, and it may make none (A6.42, A6.43).
 */
export function groundRule(slope: Slope, hex: Hex, level: number): Rule | null {
  const { high, low } = slope;
  // The banks of a gully are a matter for A6.3.
  const bottom = Math.max(low.level, low.hex.level);
  if (level <= bottom) return null;
  if (level >= high.level) return 'A6.2';
  return hexesBehind(hex, low) <= blindHexes(slope, hex, level, bottom) - 1 ? 'A6.4' : null;
}

/** The heights of buildings, and the way that orchards block, are a stand-in for chapter B. */
function standingRule({ chart }: Hexes, slope: Slope, hex: Hex, terrain: Terrain, level: number): Rule | null {
  const { height, inLeaf } = chart[terrain];
  if (inLeaf && slope.high.level === slope.low.level) return null;
  if (isBuilding(terrain) && hex.terrain.some(isBuilding)) {
    return obstacleRule(slope, hex, hex.level, hex.storeys > 0 ? hex.storeys + 0.5 : height);
  }
  return obstacleRule(slope, hex, level, height);
}

/** The rule by which terrain on ground of this level would block the LOS. */
export function terrainRule(map: Hexes, slope: Slope, hex: Hex, terrain: Terrain, level: number): Rule | null {
  const { height, season, inLeaf } = map.chart[terrain];
  if (height === 0 || !isDuring(map.month, season) || !isDuring(map.month, inLeaf)) return null;
  return standingRule(map, slope, hex, terrain, level);
}

/** Terrain hinders a LOS at its own level (A6.7). A bare orchard also hinders one that it would block in leaf. */
export function hinders(map: Hexes, slope: Slope, hex: Hex, terrain: Terrain, level: number): boolean {
  const { hindrance, season, inLeaf } = map.chart[terrain];
  const { high, low } = slope;
  if (hindrance === 0 || !isDuring(map.month, season)) return false;
  if (high.level === low.level) return low.level === level || (hex.isGully && low.level === hex.level - 1);
  return !isDuring(map.month, inLeaf) && standingRule(map, slope, hex, terrain, level) !== null;
}

/** The hexes through which a line from IN a gully follows it, crossing its hexsides and no vertex (A6.3). */
export function alongGully(floor: Hex, outward: readonly Stretch[]): Hex[] {
  const followed: Hex[] = [];
  for (const { hex, leg } of outward) {
    const { thread } = leg;
    if (hex === floor) continue;
    const last = followed.at(-1) ?? floor;
    const direction = directionBetween(last, hex);
    if (direction === undefined || !last.has('gullies', direction)) break;
    if (endsOf(opposite(direction)).some((vertex) => sideOf(thread.start, thread.way, vertex) === 0)) break;
    followed.push(hex);
  }
  return followed;
}

/** To see INTO a gully takes a level of height for each hex of range, less those where the line follows it (A6.3). */
export function seesInto(viewer: End, floor: End, followed: readonly Hex[]): boolean {
  if (followed.includes(viewer.hex)) return true;
  const range = rangeBetween(viewer.hex, floor.hex) - followed.length;
  return viewer.level - floor.level >= range || (range <= 1 && !viewer.hex.isGully);
}
