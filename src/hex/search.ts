import { type Graph, type Grid, type Hex, NOWHERE, waysOf } from './grid.js';
import type { Direction } from './layout.js';

/** The cost of a step to a neighbour; `Infinity` where it cannot be taken. */
export type StepCost<Way extends number = Direction> = (from: Hex, direction: Way, to: Hex) => number;
export type CanStep = (from: Hex, direction: Direction, to: Hex) => boolean;

export interface Found {
  /** Every hex reached, the starts included, cheapest first. */
  readonly hexes: readonly Hex[];
  readonly reaches: (hex: Hex) => boolean;
  /** `Infinity` for a hex that was not reached. */
  readonly cost: (hex: Hex) => number;
  /** The way back from a hex to its start, both included; empty if it was not reached. */
  readonly trail: (hex: Hex) => Hex[];
}

/** `came` holds two more than the previous hex, so that a fresh array means "not reached" and 1 means "a start". */
const found = (hexes: readonly Hex[], came: Int32Array, cost: (hex: Hex) => number): Found => ({
  hexes,
  reaches: (hex) => Boolean(came[hex]),
  cost: (hex) => (came[hex] ? cost(hex) : Infinity),
  trail: (hex) => {
    const trail: Hex[] = [];
    for (let at = hex; came[at]; at = ((came[at] ?? 0) - 2) as Hex) trail.push(at);
    return trail;
  },
});

/** Everything that can be reached at all. Its costs are numbers of steps. */
export function flood({ size, adjacency }: Grid, starts: Iterable<Hex>, canStep: CanStep): Found {
  const came = new Int32Array(size);
  const hexes = [...new Set(starts)];
  for (const start of hexes) came[start] = 1;
  for (const from of hexes) {
    for (let way = 0; way < 6; way++) {
      const to = (adjacency[from * 6 + way] ?? NOWHERE) as Hex;
      if (to === NOWHERE || came[to] || !canStep(from, way as Direction, to)) continue;
      came[to] = from + 2;
      hexes.push(to);
    }
  }
  const result: Found = found(hexes, came, (hex) => result.trail(hex).length - 1);
  return result;
}

/** The cheapest way to everything within a limit. It stops early, with that hex last, if it reaches a goal. */
export function cheapest<Way extends number = Direction>(
  graph: Graph,
  starts: Iterable<Hex>,
  stepCost: StepCost<Way>,
  limit = Infinity,
  isGoal?: (hex: Hex) => boolean,
): Found {
  const { size, adjacency } = graph;
  const ways = waysOf(graph) | 0;
  const came = new Int32Array(size);
  const costs = new Float64Array(size);
  const hexes: Hex[] = [];
  // A board has few distinct costs, so a bucket for each is quicker than a heap.
  const buckets = new Map([[0, [...new Set(starts)]]]);
  for (const start of buckets.get(0) ?? []) came[start] = 1;
  while (buckets.size > 0) {
    const spent = Math.min(...buckets.keys());
    for (const from of buckets.get(spent) ?? []) {
      if (costs[from] !== spent) continue;
      hexes.push(from);
      if (isGoal?.(from)) return found(hexes, came, (hex) => costs[hex] ?? Infinity);
      for (let way = 0; way < ways; way++) {
        const to = (adjacency[from * ways + way] ?? NOWHERE) as Hex;
        const best = came[to] ? (costs[to] ?? 0) : Infinity;
        if (to === NOWHERE || best <= spent) continue;
        const total = spent + stepCost(from, way as Way, to);
        if (total > limit || total >= best) continue;
        came[to] = from + 2;
        costs[to] = total;
        if (!buckets.get(total)?.push(to)) buckets.set(total, [to]);
      }
    }
    buckets.delete(spent);
  }
  return found(hexes, came, (hex) => costs[hex] ?? Infinity);
}

/** Whether any way leads to one of the goals. It makes for the nearest, so in the open it looks at few hexes. */
export function leadsTo(grid: Grid, start: Hex, goals: ReadonlySet<Hex>, canStep: CanStep): boolean {
  let heading = NOWHERE;
  for (const goal of goals) {
    if (heading === NOWHERE || grid.distance(start, goal) < grid.distance(start, heading)) heading = goal;
  }
  const seen = new Uint8Array(grid.size);
  const [nearer, others]: [Hex[], Hex[]] = [[start], []];
  seen[start] = 1;
  for (let from = nearer.pop(); from !== undefined; from = nearer.pop() ?? others.pop()) {
    if (goals.has(from)) return true;
    const left = grid.distance(from, heading);
    for (let way = 0; way < 6; way++) {
      const to = grid.neighbour(from, way as Direction);
      if (to === NOWHERE || seen[to] || !canStep(from, way as Direction, to)) continue;
      seen[to] = 1;
      (grid.distance(to, heading) < left ? nearer : others).push(to);
    }
  }
  return false;
}

/** Whether so many steps or fewer lead from one hex to another. For short ranges, where a whole search is waste. */
export function connects(grid: Grid, from: Hex, to: Hex, steps: number, canStep: CanStep): boolean {
  if (from === to) return true;
  if (grid.distance(from, to) > steps) return false;
  for (let way = 0; way < 6; way++) {
    const next = grid.neighbour(from, way as Direction);
    if (next === NOWHERE || grid.distance(next, to) >= steps || !canStep(from, way as Direction, next)) continue;
    if (connects(grid, next, to, steps - 1, canStep)) return true;
  }
  return false;
}

/** Whether the cheapest step towards a hex, taken every time, gets there within a limit. A quick yes, but no proof of no. */
export function beeline(grid: Grid, start: Hex, goal: Hex, stepCost: StepCost, limit: number): boolean {
  let [at, spent] = [start, 0];
  for (let left = grid.distance(start, goal); left > 0 && spent <= limit; left--) {
    let [best, next] = [Infinity, at];
    for (let way = 0; way < 6; way++) {
      const to = grid.neighbour(at, way as Direction);
      const cost = grid.distance(to, goal) < left ? stepCost(at, way as Direction, to) : Infinity;
      if (cost < best) [best, next] = [cost, to];
    }
    [at, spent] = [next, spent + best];
  }
  return spent <= limit && at === goal;
}
