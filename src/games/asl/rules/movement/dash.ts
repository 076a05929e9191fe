// What it is to cross a road (A4.63).
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { Mapboard, Place } from '../../map/index.js';

/**
 * Whether two neighbours of a road hex lie on opposite sides of its road. One that ends in the hex divides it as if it
 * ran straight on, and one that the Dash itself follows divides nothing.
 */
export function areAcrossRoad(board: Mapboard, from: Place, road: Place, to: Place): boolean {
  let start = -1;
  let end = -1;
  for (const way of DIRECTIONS) {
    const next = board.beside(road, way);
    if (next === from) start = way;
    if (next === to) end = way;
  }
  if (start < 0 || end < 0) return false;
  let roads = 0;
  const dividing: number[] = [];
  for (const { road: isRoad, direction } of board.crossings(road)) {
    if (!isRoad || direction === null) continue;
    roads++;
    if (direction !== start && direction !== end) dividing.push(direction);
  }
  if (dividing.length === 1 && roads !== 2) dividing.push((dividing[0] as number) + 3);
  const clockwise = (way: number): number => (way - start + 6) % 6;
  const far = clockwise(end);
  return (
    dividing.some((way) => clockwise(way) > 0 && clockwise(way) < far) && dividing.some((way) => clockwise(way) > far)
  );
}

/** The Locations that a Dash from one Location into a road could be for. */
export function farSides(board: Mapboard, from: Place, road: Place): Place[] {
  const places: Place[] = [];
  for (const { to } of board.crossings(road)) {
    if (board.range(from, to) === 2 && areAcrossRoad(board, from, road, to)) places.push(to);
  }
  return places;
}
