// The ways out of a Location, and round the obstacle in it.
import { type Direction, DIRECTIONS, opposite } from '../../../hex/layout.js';
import { isBuilding, isDuring, type Terrain, TERRAINS } from './chart.js';
import { endsOf, minus, type Point, spanOf } from './geometry.js';
import type { Hexes } from './hexes.js';
import type { Crossing, Place } from './types.js';

/** What joins the Locations of a building is a stand-in for chapter B. */
export function crossingsFrom({ hexOf }: Hexes, from: Place): Crossing[] {
  const hex = hexOf(from);
  const isOutside = from.storey === 0;
  const sideways = DIRECTIONS.flatMap((direction): Crossing[] => {
    const next = hex.neighbours[direction];
    const to = next?.places[from.storey];
    if (!next || !to || (!isOutside && to.house !== from.house)) return [];
    return [
      {
        to,
        direction,
        hexside: isOutside ? hex.hexside(direction) : null,
        road: isOutside && hex.has('roads', direction) && next.has('roads', opposite(direction)),
        climb: to.level - from.level,
        rowhouse: to.building === from.building && to.house !== from.house,
      },
    ];
  });
  const stairs = hex.places
    .filter((to) => hex.hasStairs && Math.abs(to.storey - from.storey) === 1)
    .map((to) => ({ to, direction: null, hexside: null, road: false, climb: 0, rowhouse: false }));
  return [...sideways, ...stairs];
}

const BARS_BYPASS: readonly Terrain[] = ['gully', 'wooden-rubble', 'stone-rubble'];

/** Only a building or woods is Bypassed, and only along a hexside that it does not touch (A4.3, A4.31). */
export function bypassAlong({ hexOf, chart, month }: Hexes, place: Place, direction: Direction): Terrain | null {
  const hex = hexOf(place);
  const isObstacle = place.building === null ? (terrain: Terrain) => terrain === 'woods' : isBuilding;
  if (place.storey > 0 || !hex.terrain.some(isObstacle)) return null;
  if (hex.terrain.some((terrain) => BARS_BYPASS.includes(terrain))) return null;
  if (hex.isHalf && !hex.neighbours[direction]) return null;
  const [start, end] = endsOf(direction);
  const thread = { start, way: minus(end, start) };
  const touching = new Set(hex.terrain.filter((terrain) => chart[terrain].inherent));
  const touches = (outline: readonly Point[]): boolean => {
    const span = spanOf(thread, outline);
    return span !== undefined && span.right && span.from < span.to;
  };
  for (const { terrain, outlines } of hex.layers) if (outlines.some(touches)) touching.add(terrain);
  if ([...touching].some((terrain) => isObstacle(terrain) || isBuilding(terrain))) return null;
  const isMet = (terrain: Terrain): boolean =>
    touching.has(terrain) && hex.terrain.includes(terrain) && isDuring(month, chart[terrain].season);
  return TERRAINS.find(isMet) ?? 'open';
}
