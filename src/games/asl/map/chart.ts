import { decimal, either, flag, fractions, integer, listOf, oneOf, shape, type TypeOf } from '../../../core/codec.js';
import { Origin } from '../../../core/origin.js';

export const TERRAINS = [
  'open',
  'woods',
  'brush',
  'orchard',
  'grain',
  'wooden-building',
  'stone-building',
  'shellholes',
  'marsh',
  'graveyard',
  'crag',
  'wooden-rubble',
  'stone-rubble',
  'gully',
] as const;
/** What can fill a hex or a Location, by its name in the terrain chart. */
export const Terrain = oneOf(TERRAINS);
export type Terrain = TypeOf<typeof Terrain>;

export const Hexside = oneOf(['wall', 'hedge']);
export type Hexside = TypeOf<typeof Hexside>;

export const Month = integer(1, 12);
/** The first month and the last. */
const Months = listOf(Month, 2, 2);
const Mf = fractions('whole, half or quarter MF', 0.25, 0, 12);
const Tem = integer(-6, 6);

const TerrainRow = shape(
  {
    mf: either(Mf, oneOf(['all'])),
    tem: Tem,
    /** The DRM for each hex of it that a LOS crosses at its level (A6.7). */
    hindrance: integer(0, 6),
    /** As an obstacle, in levels; 0 if it is none. A building with upper storeys is half a level above the top one. */
    height: decimal(0, 4),
    concealment: flag,
    /** It fills its hex, hexsides included, whatever the artwork shows (A6.1). */
    inherent: flag,
  },
  {
    /** Outside these months it is Open Ground. */
    season: Months,
    /** It costs its MF in these months, though it may be out of season. */
    mfSeason: Months,
    /** Its height blocks only a LOS between different levels, and outside these months merely hinders that. */
    inLeaf: Months,
  },
);
export type TerrainRow = TypeOf<typeof TerrainRow>;

/** `mf` is paid on top of the cost of the hex entered (A4.131). */
const HexsideRow = shape({ mf: Mf, tem: Tem });

const terrainRows = Object.fromEntries(TERRAINS.map((name) => [name, TerrainRow])) as Record<
  Terrain,
  typeof TerrainRow
>;

const CavalryCost = either(Mf, oneOf(['all', 'closed']));
const cavalryCosts = Object.fromEntries(TERRAINS.map((name) => [name, CavalryCost])) as Record<
  Terrain,
  typeof CavalryCost
>;

/** What each terrain costs Cavalry, or that it is closed to horses (A13.3). Hexsides cost what they do Infantry. */
const CavalryColumn = shape({ origin: Origin, ...cavalryCosts });

/** The costs, cover and heights of terrain, which stand in for chapter B. */
export const TerrainChart = shape({
  origin: Origin,
  ...terrainRows,
  wall: HexsideRow,
  hedge: HexsideRow,
  cavalry: CavalryColumn,
});
export type TerrainChart = TypeOf<typeof TerrainChart>;

export const isBuilding = (terrain: Terrain): boolean => terrain === 'wooden-building' || terrain === 'stone-building';

/** A season may run over the new year. With none given, every month is in it. */
export function isDuring(month: number, months: readonly number[] | undefined): boolean {
  if (!months) return true;
  const [first = 1, last = 12] = months;
  return first <= last ? month >= first && month <= last : month >= first || month <= last;
}
