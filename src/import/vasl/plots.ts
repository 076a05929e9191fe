// What each hex is, judged from its pixels. The centre dot is not enough: it may lie in a clearing, on a road through
// woods, or between shellholes.
import { sum, unique } from '../../core/lists.js';
import { HALF_ROW, type Point, type Spot } from '../../games/asl/map/geometry.js';
import { isBuilding, type Terrain, TERRAINS } from '../../games/asl/map/index.js';
import { hexName } from '../../games/asl/map/sheet.js';
import type { Note } from './metadata.js';
import { pixelBy, reachOf, spotsOf, type Survey } from './survey.js';
import { type Feature, type Kind, kindOf } from './terrain.js';

export interface Plot extends Spot {
  readonly name: string;
  /** Empty for Open Ground. */
  readonly terrain: readonly Terrain[];
  /** Of the ground, which for a gully is the ground on either side of it. */
  readonly level: number;
  readonly storeys: number;
  readonly stairs: boolean;
  /** Whether a road goes into the hex, and does not merely clip a corner. */
  readonly hasRoad: boolean;
  /** The share of the whole hex that each kind covers. */
  readonly shares: ReadonlyMap<Kind, number>;
}

/** About a pixel apart on a standard board. */
const SPACING = 6;
const STEPS = Math.floor(HALF_ROW / SPACING);
const OFFSETS = Array.from({ length: 2 * STEPS + 1 }, (_, i) => (i - STEPS) * SPACING);

/** The points of a hex within so much of the way to its hexsides. */
const within = (reach: number): Point[] =>
  OFFSETS.flatMap((east) => OFFSETS.map((south): Point => [east, south])).filter((point) => reachOf(point) < reach);
const [DOT, MIDDLE, BODY, WHOLE] = [within(0.12), within(0.6), within(0.85), within(1)];

/** Solid terrain counts if it covers this much of the middle of a hex. The woods of 2I9 cover 23%. */
const LEAST_SOLID = 0.15;
/** These are drawn as scattered marks, which need cover only this much of the body of a hex. */
const SCATTERED: readonly Terrain[] = ['shellholes', 'orchard', 'crag', 'graveyard', 'wooden-rubble', 'stone-rubble'];
const LEAST_SCATTERED = 0.04;

function sharesOf({ codes }: Survey, pixels: readonly number[]): Map<Kind, number> {
  const counts = new Map<Kind, number>();
  for (const pixel of pixels) {
    const kind = kindOf(codes[pixel]);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return new Map([...counts].map(([kind, count]) => [kind, count / pixels.length]));
}

const shareOf = (shares: ReadonlyMap<Kind, number>, feature: Feature): number =>
  sum([...shares].map(([kind, share]) => (kind.feature === feature ? share : 0)));

function commonest(levels: readonly number[]): number {
  const count = (level: number): number => levels.filter((each) => each === level).length;
  return unique(levels).sort((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}

const isBuilt = ({ feature }: Kind): boolean => isBuilding(feature as Terrain);

function plotAt(survey: Survey, spot: Spot, stairs: boolean, noted: Kind | undefined): Plot {
  const pixelsOf = (points: readonly Point[]): number[] =>
    points.map((point) => pixelBy(survey, spot, point)).filter((pixel) => pixel !== undefined);
  const [dot, middle] = [pixelsOf(DOT), pixelsOf(MIDDLE)];
  const [atDot, inMiddle, inBody] = [sharesOf(survey, dot), sharesOf(survey, middle), sharesOf(survey, pixelsOf(BODY))];
  const has = (terrain: Terrain): boolean =>
    SCATTERED.includes(terrain)
      ? shareOf(inBody, terrain) >= LEAST_SCATTERED
      : shareOf(inMiddle, terrain) >= LEAST_SOLID || shareOf(atDot, terrain) > 0.5;
  const drawn = TERRAINS.filter((terrain) => terrain !== 'open' && has(terrain));

  const [largest] = [...inMiddle].filter(([kind]) => isBuilt(kind)).sort(([, a], [, b]) => b - a);
  const building = drawn.some(isBuilding) ? (noted ?? largest?.[0]) : undefined;
  // A hex has one ground Location, so a bridge or a building takes the place of the gully under it.
  const isBridge = shareOf(inMiddle, 'bridge') >= LEAST_SCATTERED;
  const isGully = drawn.includes('gully') && !isBridge && !building;
  const floor = isGully ? middle.filter((pixel) => kindOf(survey.codes[pixel]).feature === 'gully') : dot;
  const levels = floor.map((pixel) => survey.levels[pixel] ?? 0);
  return {
    ...spot,
    name: hexName(spot),
    terrain: TERRAINS.filter((terrain) => {
      if (isBuilding(terrain)) return terrain === building?.feature;
      return terrain === 'gully' ? isGully : drawn.includes(terrain);
    }),
    level: isBridge ? Math.max(...levels) : commonest(levels) + Number(isGully),
    storeys: building?.storeys ?? 0,
    stairs: stairs && building !== undefined,
    hasRoad: isBridge || shareOf(inBody, 'road') > 0,
    shares: sharesOf(survey, pixelsOf(WHOLE)),
  };
}

/** A building's type in the metadata overrules that of its pixels. */
export function plotsOf(survey: Survey, notes: readonly Note[]): Plot[] {
  const types = new Map(notes.filter(({ kind }) => isBuilt(kind)).map(({ hex, kind }) => [hex, kind]));
  return spotsOf(survey).map((spot, i) => plotAt(survey, spot, survey.stairs[i] !== 0, types.get(hexName(spot))));
}
