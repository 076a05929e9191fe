// The search of a whole map, on typed arrays alone: no function is called for a step.
import { type Graph, type Grid, type Hex, NOWHERE } from './grid.js';
import { DIRECTIONS } from './layout.js';
import type { CanStep, Found } from './search.js';

/** A grid with only the steps that pass a test, such as those over land. */
export function pruned(grid: Grid, canStep: CanStep): Graph {
  const adjacency = new Int32Array(grid.adjacency.length).fill(NOWHERE);
  for (const from of grid.hexes) {
    for (const way of DIRECTIONS) {
      const to = grid.neighbour(from, way);
      if (to !== NOWHERE && canStep(from, way, to)) adjacency[from * 6 + way] = to;
    }
  }
  return { size: grid.size, adjacency };
}

/** As `flood` over a `pruned` grid, keeping out of the hexes that `closed` marks. */
export function sweep({ size, adjacency }: Graph, starts: Iterable<Hex>, closed: Uint8Array): Found {
  const both = new Int32Array(size * 2);
  // `came` holds two more than the previous hex, so that 0 means "not reached" and 1 means "a start".
  const [came, queue] = [both.subarray(0, size), both.subarray(size)];
  let count = 0;
  for (const start of starts) {
    if (came[start] !== 0 || closed[start] !== 0) continue;
    came[start] = 1;
    queue[count++] = start;
  }
  count = spread(adjacency, closed, came, queue, count);

  let hexes: Hex[] | undefined;
  function trail(hex: Hex): Hex[] {
    const way: Hex[] = [];
    for (let at = hex; came[at]; at = ((came[at] as number) - 2) as Hex) way.push(at);
    return way;
  }
  return {
    get hexes() {
      return (hexes ??= Array.from(queue.subarray(0, count)) as Hex[]);
    },
    reaches: (hex) => Boolean(came[hex]),
    cost: (hex) => (came[hex] ? trail(hex).length - 1 : Infinity),
    trail,
  };
}

function spread(
  adjacency: Int32Array,
  closed: Uint8Array,
  came: Int32Array,
  queue: Int32Array,
  starts: number,
): number {
  let count = starts;
  for (let at = 0; at < count; at++) {
    const from = queue[at] as number;
    for (let way = from * 6; way < from * 6 + 6; way++) {
      const to = adjacency[way] as number;
      if (to === NOWHERE || came[to] !== 0 || closed[to] !== 0) continue;
      came[to] = from + 2;
      queue[count++] = to;
    }
  }
  return count;
}
