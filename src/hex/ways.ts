// The ways that a player could mean by pointing at a hex, where the rules judge a path a step at a time.
import { type Grid, type Hex, NOWHERE } from './grid.js';

function* straightWays(grid: Grid, from: Hex, to: Hex): Generator<Hex[]> {
  if (from === to) yield [];
  for (const next of grid.neighbours(from)) {
    if (grid.distance(next, to) < grid.distance(from, to))
      for (const rest of straightWays(grid, next, to)) yield [next, ...rest];
  }
}

/** Enough for every shortest way across four hexes. */
const MOST_WAYS = 6;

/** A few of the shortest paths, whatever lies on them. A hex that has none is given alone, for a rule to refuse. */
export function waysTo(grid: Grid, from: string, to: string): string[][] {
  const [start, end] = [grid.hex(from), grid.hex(to)];
  const ways: string[][] = [];
  if (start !== NOWHERE && end !== NOWHERE && start !== end) {
    for (const way of straightWays(grid, start, end)) if (ways.push(way.map(grid.label)) === MOST_WAYS) break;
  }
  return ways.length > 0 ? ways : [[to]];
}
