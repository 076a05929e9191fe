import { type Graph, type Hex, NOWHERE, waysOf } from './grid.js';
import type { Direction } from './layout.js';
import { borrowSlate, giveBack } from './slate.js';

/** The cost of a step to a neighbour; `Infinity` where it cannot be taken. */
export type StepCost<Way extends number = Direction> = (from: Hex, direction: Way, to: Hex) => number;
/** Whether a search may cross from a hex to its neighbour, where every step costs the same. */
export type CanStep = (from: Hex, direction: Direction, to: Hex) => boolean;

/** The hexes that a search reached, with the cost of each and the way back from it. */
export interface Found {
  /** Every hex reached, the starts included, cheapest first. */
  readonly hexes: readonly Hex[];
  /** Whether the hex is among `hexes`. */
  readonly reaches: (hex: Hex) => boolean;
  /** `Infinity` for a hex that was not reached. */
  readonly cost: (hex: Hex) => number;
  /** The way back from a hex to its start, both included; empty if it was not reached. */
  readonly trail: (hex: Hex) => Hex[];
}

/** A search's findings as a tree. */
export interface Tree extends Found {
  /** For each of `hexes`, its cost, and the position there of the hex before it; -1 for a start. */
  readonly costs: readonly number[];
  readonly previous: readonly number[];
}

/** Among so few hexes, looking through them is quicker than a table of the whole board. */
const FEW = 40;

/** `known` holds one more than each hex's position in `hexes`, so that 0 means "not reached". */
function treeOf(size: number, hexes: readonly Hex[], costs: number[], previous: number[], known?: Int32Array): Tree {
  function positionOf(hex: Hex): number {
    if (!known) {
      if (hexes.length <= FEW) return hexes.indexOf(hex);
      known = new Int32Array(size);
      for (let i = 0; i < hexes.length; i++) known[hexes[i] as Hex] = i + 1;
    }
    return (known[hex] ?? 0) - 1;
  }
  return {
    hexes,
    costs,
    previous,
    reaches: (hex) => positionOf(hex) >= 0,
    cost(hex) {
      const at = positionOf(hex);
      return at < 0 ? Infinity : (costs[at] as number);
    },
    trail(hex) {
      const trail: Hex[] = [];
      for (let at = positionOf(hex); at >= 0; at = previous[at] as number) trail.push(hexes[at] as Hex);
      return trail;
    },
  };
}

/** Everything that can be reached at all. Its costs are numbers of steps. */
export function flood({ size, adjacency }: Graph, starts: Iterable<Hex>, canStep: CanStep): Tree {
  const known = new Int32Array(size);
  const [hexes, costs, previous]: [Hex[], number[], number[]] = [[], [], []];
  for (const start of starts) {
    if (known[start]) continue;
    known[start] = hexes.push(start);
    costs.push(0);
    previous.push(-1);
  }
  for (let at = 0; at < hexes.length; at++) {
    const from = hexes[at] as Hex;
    for (let way = 0; way < 6; way++) {
      const to = (adjacency[from * 6 + way] ?? NOWHERE) as Hex;
      if (to === NOWHERE || known[to] || !canStep(from, way as Direction, to)) continue;
      known[to] = hexes.push(to);
      costs.push((costs[at] as number) + 1);
      previous.push(at);
    }
  }
  return treeOf(size, hexes, costs, previous, known);
}

/** What waits at one cost, and the next dearer. A board has few distinct costs, so this beats a heap. */
export interface Bucket<A> {
  readonly cost: number;
  readonly waiting: A[];
  next: Bucket<A> | undefined;
}

/** What costs less than the cheapest bucket joins that one. */
export function enqueue<A>(cheapest: Bucket<A>, cost: number, item: A): void {
  let bucket = cheapest;
  while (bucket.next && bucket.next.cost <= cost) bucket = bucket.next;
  if (bucket.cost >= cost) bucket.waiting.push(item);
  else bucket.next = { cost, waiting: [item], next: bucket.next };
}

/** The cheapest way to everything within a limit. It stops early, with that hex last, if it reaches a goal. */
export function cheapest<Way extends number = Direction>(
  graph: Graph,
  starts: Iterable<Hex>,
  stepCost: StepCost<Way>,
  limit = Infinity,
  isGoal?: (hex: Hex) => boolean,
): Tree {
  const { size, adjacency } = graph;
  const ways = waysOf(graph) | 0;
  const slate = borrowSlate(size);
  const { seen, stamp, best, came } = slate;
  const [hexes, costs, previous]: [Hex[], number[], number[]] = [[], [], []];
  let bucket: Bucket<Hex> | undefined = { cost: 0, waiting: [], next: undefined };
  for (const start of starts) {
    if (seen[start] !== stamp) bucket.waiting.push(start);
    seen[start] = stamp;
    best[start] = 0;
    came[start] = -1;
  }
  search: for (; bucket; bucket = bucket.next) {
    const spent = bucket.cost;
    for (let i = 0; i < bucket.waiting.length; i++) {
      const from = bucket.waiting[i] as Hex;
      if (best[from] !== spent) continue;
      const at = hexes.push(from) - 1;
      costs.push(spent);
      previous.push(came[from] as number);
      if (isGoal?.(from)) break search;
      for (let way = 0; way < ways; way++) {
        const to = (adjacency[from * ways + way] ?? NOWHERE) as Hex;
        if (to === NOWHERE) continue;
        const least = seen[to] === stamp ? (best[to] as number) : Infinity;
        if (least <= spent) continue;
        // No step gives points back, though rounding may make one seem to.
        const total = Math.max(spent, spent + stepCost(from, way as Way, to));
        if (!(total <= limit && total < least)) continue;
        seen[to] = stamp;
        best[to] = total;
        came[to] = at;
        enqueue(bucket, total, to);
      }
    }
  }
  giveBack(slate);
  return treeOf(size, hexes, costs, previous);
}
