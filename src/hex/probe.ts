// Yes or no for a single hex, by looking at as few others as will tell.
import { memo, memoWith } from '../core/memo.js';
import { type Graph, type Grid, type Hex, NOWHERE } from './grid.js';
import type { Direction } from './layout.js';
import { type CanStep, flood, type StepCost } from './search.js';
import { borrowSlate, giveBack, type Slate } from './slate.js';

/** Those of the hexes that another does not hide on every side. Only they can be the nearest from outside. */
const rimOf = memoWith((hexes: ReadonlySet<Hex>, grid: Grid): readonly Hex[] =>
  [...hexes].filter((hex) => grid.neighbours(hex).some((next) => !hexes.has(next))),
);

/** The first of the nearest hexes; `NOWHERE` if there are none. */
export function nearestOf(grid: Grid, start: Hex, hexes: ReadonlySet<Hex>): Hex {
  if (hexes.has(start)) return start;
  let nearest = NOWHERE;
  let least = Infinity;
  for (const hex of rimOf(hexes, grid)) {
    const distance = grid.distance(start, hex);
    if (distance >= least) continue;
    nearest = hex;
    least = distance;
  }
  return nearest;
}

/** The ways to some goals with nothing in the way, and what has been found out about the hexes. */
interface Slope {
  /** How far each hex is from the nearest goal; -1 if no way leads there. */
  readonly distances: Int32Array;
  /** The first step of a shortest way from each hex, and where it leads. */
  readonly down: Uint8Array;
  readonly below: Int32Array;
  /** Each test marks a hex with its own serial number if a way leads from it, and with the negative if none does. */
  readonly marks: Float64Array;
}

const slopesOn = memo((graph: Graph) =>
  memo((goals: ReadonlySet<Hex>): Slope => {
    const { size, adjacency } = graph;
    const { hexes, costs, previous } = flood(graph, goals, () => true);
    const [distances, down, below] = [new Int32Array(size).fill(-1), new Uint8Array(size), new Int32Array(size)];
    hexes.forEach((hex, i) => {
      distances[hex] = costs[i] as number;
      if (costs[i] === 0) return;
      below[hex] = hexes[previous[i] as number] as Hex;
      down[hex] = adjacency.indexOf(below[hex], hex * 6) - hex * 6;
    });
    return { distances, down, below, marks: new Float64Array(size) };
  }),
);

let serial = 0;

/** An open step to a hex that is new to the search: on to a known way if it can, or else the nearest to the goals. */
function sidestep({ adjacency }: Graph, slope: Slope, mark: number, slate: Slate, from: Hex, canStep: CanStep): Hex {
  for (let barred = 0; ;) {
    let best = -1;
    let least = 0;
    for (let way = 0; way < 6; way++) {
      const to = adjacency[from * 6 + way] as Hex;
      if (to === NOWHERE || slate.seen[to] === slate.stamp || barred & (1 << way)) continue;
      const distance = slope.marks[to] === mark ? -1 : (slope.distances[to] as number);
      if (distance >= least && best >= 0) continue;
      best = way;
      least = distance;
    }
    if (best < 0) return NOWHERE;
    const to = adjacency[from * 6 + best] as Hex;
    if (canStep(from, best as Direction, to)) return to;
    barred |= 1 << best;
  }
}

/** A quick yes, where the shortest way is open. */
function fallsClear({ distances, down, below, marks }: Slope, mark: number, start: Hex, canStep: CanStep): boolean {
  let end = start;
  for (let left = distances[start] as number; left > 0 && marks[end] !== mark; left--) {
    if (!canStep(end, down[end] as Direction, below[end] as Hex)) return false;
    end = below[end] as Hex;
  }
  for (let at = start; at !== end; at = below[at] as Hex) marks[at] = mark;
  return true;
}

function descend(graph: Graph, slope: Slope, mark: number, start: Hex, canStep: CanStep): boolean {
  const { distances, down, below, marks } = slope;
  const slate = borrowSlate(graph.size);
  const { seen, stamp, came } = slate;
  const deadEnds: Hex[] = [];
  seen[start] = stamp;
  came[start] = NOWHERE;
  let at = start;
  while (at !== NOWHERE && distances[at] !== 0 && marks[at] !== mark) {
    const way = down[at] as Direction;
    let next = below[at] as Hex;
    if (seen[next] === stamp || !canStep(at, way, next)) next = sidestep(graph, slope, mark, slate, at, canStep);
    if (next === NOWHERE) {
      deadEnds.push(at);
      at = came[at] as Hex;
    } else {
      seen[next] = stamp;
      came[next] = at;
      at = next;
    }
  }
  const leads = at !== NOWHERE;
  if (!leads) for (const hex of deadEnds) marks[hex] = -mark;
  for (; at !== NOWHERE; at = came[at] as Hex) marks[at] = mark;
  giveBack(slate);
  return leads;
}

/**
 * Tells of any hex whether a way leads from it to one of the goals, on a grid or one that is `pruned` alike in both
 * directions. It makes for the nearest, so in the open it looks at few hexes, and it stops at a way that it has found
 * before. The map is measured once for each set of goals, which must not change afterwards.
 */
export function leadsTo(graph: Graph, goals: ReadonlySet<Hex>, canStep: CanStep): (start: Hex) => boolean {
  const slope = slopesOn(graph)(goals);
  const mark = ++serial;
  return (start) =>
    (slope.distances[start] ?? -1) >= 0 &&
    slope.marks[start] !== -mark &&
    (fallsClear(slope, mark, start, canStep) || descend(graph, slope, mark, start, canStep));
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
  if (goal === NOWHERE) return false;
  let at = start;
  let spent = 0;
  for (let left = grid.distance(start, goal); left > 0 && spent <= limit; left--) {
    let best = Infinity;
    let next = at;
    for (let way = 0; way < 6; way++) {
      const to = grid.neighbour(at, way as Direction);
      const cost = grid.distance(to, goal) < left ? stepCost(at, way as Direction, to) : Infinity;
      if (cost >= best) continue;
      best = cost;
      next = to;
    }
    at = next;
    spent += best;
  }
  return spent <= limit && at === goal;
}

/**
 * Whether the steps that lose the least on the way down a `floor`, taken every time, get to a goal within a limit. It too is
 * a quick yes, but no proof of no.
 */
export function slides(
  { adjacency }: Graph,
  start: Hex,
  floor: (hex: Hex) => number,
  stepCost: StepCost,
  limit: number,
  isGoal: (hex: Hex) => boolean,
): boolean {
  let at = start;
  let spent = 0;
  for (let height = floor(start); height > 0 && spent + height <= limit; height = floor(at)) {
    const from = at;
    let best = Infinity;
    let cost = Infinity;
    for (let way = 0; way < 6 && best > height; way++) {
      const to = adjacency[from * 6 + way] as Hex;
      const below = to === NOWHERE ? Infinity : floor(to);
      const step = below < height ? stepCost(from, way as Direction, to) : Infinity;
      if (step + below >= best) continue;
      best = step + below;
      cost = step;
      at = to;
    }
    if (at === from) return false;
    spent += cost;
  }
  return spent <= limit && isGoal(at);
}
