// Directions across the grid, whatever lies on it.
import { type Axial, type Direction, DIRECTIONS, STEPS } from '../../../hex/layout.js';
import { dot } from '../../../hex/line.js';
import { centreOf, cross, minus, type Spot, step, towards, turn } from './geometry.js';

export function bearingOf(from: Spot, to: Spot): number | null {
  const q = to.column - from.column;
  const way: Axial = { q, r: (to.half - from.half - q) / 2 };
  if (way.q === 0 && way.r === 0) return null;
  const leanings = STEPS.map((each) => dot(way, each));
  const most = Math.max(...leanings);
  const corner = DIRECTIONS.find((side) => leanings[side] === most && leanings[turn(side, 1)] === most);
  return corner === undefined ? 2 * leanings.indexOf(most) : 2 * corner + 1;
}

/** An arc lies between the hex rows on either side of its corner, and holds both. */
export function arcsHolding(from: Spot, to: Spot): Direction[] {
  const way = minus(centreOf(to), centreOf(from));
  const row = (direction: Direction): number => cross(towards(direction, 10, 0), way);
  return DIRECTIONS.filter((corner) => row(corner) >= 0 && row(turn(corner, 1)) <= 0);
}

/** An Alternate Hex Grain takes the hex on the same hand at every hexspine (A9.221). */
export function grainFrom(from: Spot, clock: number, hand: 'left' | 'right', length: number): Spot[] {
  const [left, right] = [turn(clock >> 1, 0), turn((clock + 1) >> 1, 0)];
  const spots: Spot[] = [];
  for (let i = 0; i < length; i++)
    spots.push(step(spots.at(-1) ?? from, (i % 2 === 0) === (hand === 'left') ? left : right));
  return spots;
}
