// Every way out from a hex. A UI asks on each hover, so the policy is called only where more than the map counts.
import { houseKey } from '../../../../core/house.js';
import { plus } from '../../../../core/lists.js';
import type { Hex } from '../../../../hex/grid.js';
import type { Direction } from '../../../../hex/layout.js';
import { borrowSlate, giveBack } from '../../../../hex/slate.js';
import { nextSteps, reach, type Reached } from '../../../../systems/movement/reach.js';
import type { State } from '../../state.js';
import { enemyOf, type Mode } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { hqPresence, unitPresence } from '../zoc.js';
import { chemicalCost, costsIn, isFallout, isSluggish, type Policy, policyOf, progressOf } from './costs.js';
import { type Mover, pointsLeft } from './mover.js';

/** Whether a step out of a hex, and into one that is clear of the enemy, costs what the map says. */
function isOrdinary(state: State, mover: Mover, from: Hex): boolean {
  const { front, side } = mover.segment;
  const column = theatreOf(state).column(from);
  const isBehindFront = front === null || (side === 'nato' ? column < front : column > front);
  return isBehindFront && !isSluggish(mover) && !isFallout(state, from) && chemicalCost(state, mover.force, from) === 0;
}

/** As the movement system's `reach` without the minimum move, in the same order, with costs divided by `unit`. */
function fanOut(state: State, mover: Mover, mode: Mode, policy: Policy, unit: number): Reached[] {
  const { adjacency, size, label } = policy.board;
  const costs = costsIn(state, mode);
  const enemy = enemyOf(mover.force.side);
  const units = unitPresence(state, enemy).cells();
  const hqs = hqPresence(state, enemy).cells();
  const isAllOrdinary =
    mover.segment.front === null && !isSluggish(mover) && state.fallout.length + state.chemicals.length === 0;
  const start = mover.force.at;
  const limit = pointsLeft(mover);
  const slate = borrowSlate(size);
  const { seen, stamp, best, came } = slate;
  seen[start] = stamp;
  best[start] = 0;
  const waiting = new Array<Hex[] | undefined>(limit + 1);
  waiting[0] = [start];
  const reached: Reached[] = [];
  for (let spent = 0; spent <= limit; spent++) {
    const hexes = waiting[spent];
    if (!hexes) continue;
    for (const from of hexes) {
      if (best[from] !== spent) continue;
      if (from !== start) {
        const hex = label(from);
        const before = came[from] as number;
        reached.push({
          hex,
          cost: spent / unit,
          path: before < 0 ? [hex] : plus((reached[before] as Reached).path, hex),
        });
      }
      const isByMap = isAllOrdinary || isOrdinary(state, mover, from);
      if (!isByMap && from !== start && policy.halts?.(from)) continue;
      for (let way = 0; way < 6; way++) {
        // Nothing in the book makes a step cheaper than the map does.
        let total = spent + (costs[from * 6 + way] as number);
        const to = adjacency[from * 6 + way] as Hex;
        if (total === spent || total > limit || (seen[to] === stamp && (best[to] as number) <= total)) continue;
        if (!isByMap || units[to] !== 0 || hqs[to] !== 0) {
          const cost = policy.step(from, way as Direction, to);
          if (typeof cost !== 'number') continue;
          total = spent + cost;
          if (total > limit || (seen[to] === stamp && (best[to] as number) <= total)) continue;
        }
        seen[to] = stamp;
        best[to] = total;
        came[to] = reached.length - 1;
        (waiting[total] ??= []).push(to);
      }
    }
  }
  giveBack(slate);
  return reached;
}

/** The hexes that a mover can get to, cheapest first, with costs in so many sixths of a point. */
export function reachedBy(state: State, mover: Mover, mode: Mode, unit: number): Reached[] {
  const policy = policyOf(state, mover, mode);
  const progress = progressOf(mover);
  const left = pointsLeft(mover);
  if (houseKey(state) ?? state.scenario.special) {
    return reach(policy, progress).map(({ hex, cost, path }) => ({ hex, cost: Math.min(cost, left) / unit, path }));
  }
  const reached = fanOut(state, mover, mode, policy, unit);
  if (progress.begun) return reached;
  const dear = nextSteps(policy, progress).filter(({ cost }) => cost > left);
  for (const step of dear.sort((one, other) => one.cost - other.cost)) {
    const hex = policy.board.label(step.hex);
    if (!reached.some((each) => each.hex === hex)) reached.push({ hex, cost: left / unit, path: [hex] }); // 3.4.3
  }
  return reached;
}
