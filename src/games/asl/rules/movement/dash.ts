// What it is to cross a road (A4.63).
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { Mapboard, Place } from '../../map/index.js';

/**
 * Whether two neighbours of a road hex lie on opposite sides of its road. One that ends in the hex divides it as if it
 * ran straight on, and one that the Dash itself follows divides nothing.
 */
export function areAcrossRoad(board: Mapboard, from: Place, road: Place, to: Place): boolean {
  const [start, end] = [from, to].map((place) => DIRECTIONS.find((way) => board.beside(road, way) === place));
  if (start === undefined || end === undefined) return false;
  const all = board.crossings(road).flatMap((crossing) => (crossing.road ? (crossing.direction ?? []) : []));
  const ways = all.filter((way) => way !== start && way !== end);
  const endsHere = ways.length === 1 && all.length !== 2;
  const clockwise = (way: number): number => (way - start + 6) % 6;
  const dividing = (endsHere ? ways.flatMap((way) => [way, way + 3]) : ways).map(clockwise);
  return dividing.some((way) => way > 0 && way < clockwise(end)) && dividing.some((way) => way > clockwise(end));
}
