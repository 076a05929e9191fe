// What it is to cross a road (A4.63).
import { memo } from '../../../../core/memo.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { Mapboard, Place } from '../../map/index.js';

/**
 * Whether two neighbours of a road hex lie on opposite sides of its road. One that ends in the hex divides it as if it
 * ran straight on, and one that the Dash itself follows divides nothing.
 */
function areAcrossRoad(board: Mapboard, from: Place, road: Place, to: Place): boolean {
  const wayTo = (place: Place): number => DIRECTIONS.findIndex((way) => board.beside(road, way) === place);
  const start = wayTo(from);
  const end = wayTo(to);
  if (start < 0 || end < 0) return false;
  const all = DIRECTIONS.filter((way) => board.crossings(road).some((each) => each.road && each.direction === way));
  const ways = all.filter((way) => way !== start && way !== end);
  const endsHere = ways.length === 1 && all.length !== 2;
  const clockwise = (way: number): number => (way - start + 6) % 6;
  const dividing = (endsHere ? [...ways, ...ways.map((way) => way + 3)] : ways).map(clockwise);
  return dividing.some((way) => way > 0 && way < clockwise(end)) && dividing.some((way) => way > clockwise(end));
}

const farSidesOn = memo((_: Mapboard) => new Map<number, readonly Place[]>());

/** The Locations that a Dash from one Location into a road could be for. */
export function farSides(board: Mapboard, from: Place, road: Place): readonly Place[] {
  const key = from.index * board.places.length + road.index;
  const known = farSidesOn(board).get(key);
  if (known) return known;
  const beyond = board.crossings(road).map(({ to }) => to);
  const places = beyond.filter((to) => board.range(from, to) === 2 && areAcrossRoad(board, from, road, to));
  farSidesOn(board).set(key, places);
  return places;
}
