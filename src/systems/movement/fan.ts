// Every way out from a hex. A UI asks on each hover, so the policy is called only where more than the map counts.
import { plus } from '../../core/lists.js';
import { type Hex, NOWHERE } from '../../hex/grid.js';
import type { Direction } from '../../hex/layout.js';
import { borrowSlate, giveBack } from '../../hex/slate.js';
import type { MovementPolicy, MovementState } from './movement.js';
import type { Reached } from './reach.js';

/** What the map alone says of a mover's steps. */
export interface Tariff {
  /** For each step, in the order of `adjacency`: the least that the policy charges, or 0 if it never allows it. */
  readonly costs: Uint8Array | Uint16Array;
  /** How many of those make one of the policy's points. Whatever it charges must be a whole number of them. */
  readonly parts: number;
  /** Whether the policy may halt the mover in a hex, or treat a step into or out of it otherwise than `costs` does. */
  readonly isWatched: (hex: Hex) => boolean;
}

/** As `reach` without the minimum move, in the same order. Its costs are the tariff's, divided by `divisor`. The allowance must be finite. */
export function fanOut<Rule extends string>(
  { costs, parts, isWatched }: Tariff,
  policy: MovementPolicy<Rule>,
  state: MovementState<Rule>,
  divisor = parts,
): Reached[] {
  const { adjacency, size, label } = policy.board;
  const reached: Reached[] = [];
  const start = policy.board.hex(state.hex);
  const limit = Math.floor((state.allowance - state.spent) * parts) | 0;
  if (state.halted || start === NOWHERE || limit <= 0) return reached;
  const slate = borrowSlate(size);
  const { seen, stamp, best, came } = slate;
  seen[start] = stamp;
  best[start] = 0;
  const waiting = new Array<Hex[] | undefined>(limit + 1);
  waiting[0] = [start];
  for (let spent = 0; spent <= limit; spent++) {
    const hexes = waiting[spent];
    if (!hexes) continue;
    for (const from of hexes) {
      if (best[from] !== spent) continue;
      if (from !== start) {
        const hex = label(from);
        const before = came[from] as number;
        const path = before < 0 ? [hex] : plus((reached[before] as Reached).path, hex);
        reached.push({ hex, cost: spent / divisor, path });
      }
      if (spent === limit) continue;
      const isByMap = !isWatched(from);
      if (!isByMap && from !== start && policy.halts?.(from)) continue;
      for (let way = 0; way < 6; way++) {
        let total = spent + (costs[from * 6 + way] as number);
        if (total === spent || total > limit) continue;
        const to = adjacency[from * 6 + way] as Hex;
        const least = seen[to] === stamp ? (best[to] as number) : limit + 1;
        if (total >= least) continue;
        if (!isByMap || isWatched(to)) {
          const cost = policy.step(from, way as Direction, to);
          if (typeof cost !== 'number' || spent + cost * parts >= least) continue;
          total = (spent + cost * parts) | 0;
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
