// Yes or no for a single hex, by looking at as few others as will tell.
import { memo } from '../core/memo.js';
import { type Grid, type Hex, NOWHERE } from './grid.js';
import type { Direction } from './layout.js';
import type { CanStep, StepCost } from './search.js';
import { borrowSlate, giveBack } from './slate.js';

const [LINKED, CUT_OFF] = [1, 2];

const listed = memo((hexes: ReadonlySet<Hex>): readonly Hex[] => [...hexes]);

/** The first of the nearest hexes; `NOWHERE` if there are none. */
export function nearestOf(grid: Grid, start: Hex, hexes: ReadonlySet<Hex>): Hex {
  let nearest = NOWHERE;
  let least = Infinity;
  for (const hex of listed(hexes)) {
    const distance = grid.distance(start, hex);
    if (distance >= least) continue;
    nearest = hex;
    least = distance;
  }
  return nearest;
}

/**
 * Tells of any hex whether a way leads from it to one of the goals. It makes for the nearest, so in the open it looks
 * at few hexes, and it stops at a way that it has found before.
 */
export function leadsTo(grid: Grid, goals: ReadonlySet<Hex>, canStep: CanStep): (start: Hex) => boolean {
  const known = new Uint8Array(grid.size);
  for (const goal of listed(goals)) known[goal] = LINKED;

  function touchesWay(from: Hex): boolean {
    for (let way = 0; way < 6; way++) {
      const to = grid.neighbour(from, way as Direction);
      if (to !== NOWHERE && known[to] === LINKED && canStep(from, way as Direction, to)) return true;
    }
    return false;
  }

  function search(start: Hex): void {
    const heading = nearestOf(grid, start, goals);
    const slate = borrowSlate(grid.size);
    const { seen, stamp, came } = slate;
    /** The first open step to a new hex that is nearer than `left`. */
    function stepFrom(from: Hex, left: number): Hex {
      for (let way = 0; way < 6; way++) {
        const to = grid.neighbour(from, way as Direction);
        if (to === NOWHERE || seen[to] === stamp || grid.distance(to, heading) > left) continue;
        if (canStep(from, way as Direction, to)) return to;
      }
      return NOWHERE;
    }
    const met = [start];
    seen[start] = stamp;
    came[start] = NOWHERE;
    let at = start;
    while (at !== NOWHERE && known[at] !== LINKED && !touchesWay(at)) {
      const left = grid.distance(at, heading);
      let next = stepFrom(at, left - 1);
      if (next === NOWHERE) next = stepFrom(at, left);
      if (next === NOWHERE) next = stepFrom(at, Infinity);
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
    if (known[start] === 0 && touchesWay(start)) known[start] = LINKED;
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
