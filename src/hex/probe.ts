// Yes or no for a single hex, by looking at as few others as will tell.
import { memoWith } from '../core/memo.js';
import { type Grid, type Hex, NOWHERE } from './grid.js';
import type { Direction } from './layout.js';
import { type CanStep, flood, type StepCost } from './search.js';
import { borrowSlate, giveBack, type Slate } from './slate.js';

const [LINKED, CUT_OFF] = [1, 2];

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

/** With so few goals it is quicker to make for the nearest than to measure the whole map. */
const FEW_GOALS = 4;

/** How far each hex is from the nearest goal, with nothing in the way. */
const distancesFrom = memoWith((goals: ReadonlySet<Hex>, grid: Grid): Int32Array => {
  const { hexes, costs } = flood(grid, goals, () => true);
  const distances = new Int32Array(grid.size);
  hexes.forEach((hex, i) => (distances[hex] = costs[i] as number));
  return distances;
});

/**
 * Tells of any hex whether a way leads from it to one of the goals. It makes for the nearest, so in the open it looks
 * at few hexes, and it stops at a way that it has found before. The set of goals must not change afterwards.
 */
export function leadsTo(grid: Grid, goals: ReadonlySet<Hex>, canStep: CanStep): (start: Hex) => boolean {
  const { adjacency } = grid;
  const distances = goals.size > FEW_GOALS ? distancesFrom(goals, grid) : undefined;
  const known = new Uint8Array(grid.size);
  let heading = NOWHERE;
  const left = (hex: Hex): number => (distances ? (distances[hex] as number) : grid.distance(hex, heading));
  const isLinked = (hex: Hex): boolean =>
    known[hex] === LINKED || ((!distances || distances[hex] === 0) && goals.has(hex));

  /** An open step to a hex that is new to the search: on to a known way if it can, or else the nearest to the goals. */
  function stepFrom(from: Hex, { seen, stamp }: Slate): Hex {
    for (let barred = 0; ;) {
      let [best, least] = [-1, Infinity];
      for (let way = 0; way < 6; way++) {
        const to = adjacency[from * 6 + way] as Hex;
        if (to === NOWHERE || seen[to] === stamp || barred & (1 << way)) continue;
        const distance = known[to] === LINKED ? -1 : left(to);
        if (distance >= least && best >= 0) continue;
        best = way;
        least = distance;
      }
      const to = best < 0 ? NOWHERE : (adjacency[from * 6 + best] as Hex);
      if (to === NOWHERE || canStep(from, best as Direction, to)) return to;
      barred |= 1 << best;
    }
  }

  function search(start: Hex): void {
    if (!distances) heading = nearestOf(grid, start, goals);
    const slate = borrowSlate(grid.size);
    const { seen, stamp, came } = slate;
    const met = [start];
    seen[start] = stamp;
    came[start] = NOWHERE;
    let at = start;
    while (at !== NOWHERE && !isLinked(at)) {
      const next = stepFrom(at, slate);
      if (next !== NOWHERE) {
        seen[next] = stamp;
        came[next] = at;
        met.push(next);
      }
      at = next === NOWHERE ? (came[at] as Hex) : next;
    }
    if (at === NOWHERE) for (const hex of met) known[hex] = CUT_OFF;
    for (; at !== NOWHERE; at = came[at] as Hex) known[at] = LINKED;
    giveBack(slate);
  }

  return (start) => {
    if (known[start] === 0) search(start);
    return known[start] === LINKED;
  };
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
