// The shapes of terrain in a hex. Those made here, for a board that has no artwork, are a stand-in for a painted
// board. They depend on their own board alone, so no arrangement of boards can alter them.
import { groupBy } from '../../../core/lists.js';
import { turned } from '../../../hex/facing.js';
import { type Direction, DIRECTIONS } from '../../../hex/layout.js';
import { paintedPatches, type Patch } from './artwork.js';
import { isBuilding, type Terrain, type TerrainChart } from './chart.js';
import { HEXAGON, type Point, towards } from './geometry.js';
import type { Cell, Sheet } from './sheet.js';

/** Sizes, in tenths of the hex. */
const WHOLE = 10;
const GROWTH = 8;
const BUILDING = 6;
const ROAD = 2;

type Outline = readonly Point[];

/** All of one terrain on ground of one level, in one hex. */
export interface Layer {
  readonly terrain: Terrain;
  readonly level: number;
  readonly outlines: readonly Outline[];
}

/** Corners are whole numbers already. A copy with no negative zero is stored like every other, and is quicker to read. */
const uniform = ({ outline }: Patch): Outline => Array.from(outline, ([x, y]): Point => [x | 0, y | 0]);

export const layersOf = (patches: readonly Patch[]): Layer[] =>
  Array.from(groupBy(patches, ({ terrain, level }) => `${terrain} ${level}`).values(), (alike) => {
    const { terrain, level } = alike[0] as Patch;
    return { terrain, level, outlines: Array.from(alike, uniform) };
  });

/** A smaller hexagon, with an arm to each hexside that it joins, less a strip for each road. */
function outlines(size: number, joins: (direction: Direction) => boolean, roads: ReadonlySet<Direction>): Outline[] {
  const pieces: Outline[] = roads.size > 0 ? [] : [DIRECTIONS.map((direction) => towards(direction, size, size))];
  for (const direction of DIRECTIONS) {
    const at = (out: number, along: number): Point => towards(direction, out, along);
    const gap = roads.has(direction) ? ROAD : 0;
    for (const hand of [-1, 1]) {
      if (roads.size > 0) {
        pieces.push([at(ROAD, hand * gap), at(ROAD, hand * ROAD), at(size, hand * size), at(size, hand * gap)]);
      }
      if (!joins(direction)) continue;
      // A corner is filled only where all three of its hexes join.
      const reach = joins(turned(direction, hand)) ? WHOLE : size;
      pieces.push([at(size, hand * gap), at(size, hand * size), at(WHOLE, hand * reach), at(WHOLE, hand * gap)]);
    }
  }
  return pieces;
}

function defaultOutlines(sheet: Sheet, cell: Cell, terrain: Terrain, chart: TerrainChart): Outline[] {
  if (chart[terrain].inherent) return outlines(WHOLE, () => false, cell.roads);
  if (isBuilding(terrain)) {
    return outlines(BUILDING, (way) => sheet.beside(cell, way)?.building === cell.building, new Set());
  }
  const joins = (way: Direction): boolean =>
    !cell.hexsides.has(way) && (sheet.beside(cell, way)?.terrain.includes(terrain) ?? false);
  return outlines(GROWTH, joins, cell.roads);
}

/** The ground and all that stands on it, in one board's part of a hex whose ground is at `level`. */
export function patchesOf(sheet: Sheet, cell: Cell, level: number, chart: TerrainChart): Patch[] {
  const { artwork } = sheet.board;
  const isDrawn = (terrain: Terrain): boolean => cell.shapes.some((shape) => shape.terrain === terrain);
  const ground: Patch[] = artwork
    ? paintedPatches(artwork, sheet, cell).map((patch) =>
        isDrawn(patch.terrain) ? { ...patch, terrain: 'open' } : patch,
      )
    : [{ terrain: 'open', level, outline: HEXAGON }];
  const cover = cell.terrain
    .filter((terrain) => !isDrawn(terrain) && (!artwork || chart[terrain].inherent))
    .flatMap((terrain) => defaultOutlines(sheet, cell, terrain, chart).map((outline) => ({ terrain, outline })));
  return [...ground, ...[...cover, ...cell.shapes].map((shape) => ({ ...shape, level }))];
}
