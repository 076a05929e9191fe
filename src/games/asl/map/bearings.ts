// Directions across the grid, whatever lies on it.
import { sidesToward, turned } from '../../../hex/facing.js';
import { type Direction, DIRECTIONS } from '../../../hex/layout.js';
import { centreOf, cross, minus, type Point, type Spot, step, towards, wayBetween } from './geometry.js';

export function bearingOf(from: Spot, to: Spot): number | null {
  const way = wayBetween(from, to);
  if (way.q === 0 && way.r === 0) return null;
  const sides = sidesToward(way);
  const side = sides[0] ?? 0;
  const other = sides[1];
  return other === undefined ? 2 * side : 2 * (other === side + 1 ? side : other) + 1;
}

const ROWS = DIRECTIONS.map((direction) => towards(direction, 10, 0));

/** An arc lies between the hex rows on either side of its corner, and holds both. */
export function arcsHolding(from: Spot, to: Spot): Direction[] {
  const way = minus(centreOf(to), centreOf(from));
  const row = (direction: Direction): number => cross(ROWS[direction] as Point, way);
  return DIRECTIONS.filter((corner) => row(corner) >= 0 && row(turned(corner, 1)) <= 0);
}

/** An Alternate Hex Grain takes the hex on the same hand at every hexspine (A9.221). */
export function grainFrom(from: Spot, clock: number, hand: 'left' | 'right', length: number): Spot[] {
  const [left, right] = [turned(0, clock >> 1), turned(0, (clock + 1) >> 1)];
  const spots: Spot[] = [];
  for (let i = 0; i < length; i++)
    spots.push(step(spots.at(-1) ?? from, (i % 2 === 0) === (hand === 'left') ? left : right));
  return spots;
}
