import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { malformed } from '../../core/citation.js';
import { quote, text } from '../../core/codec.js';
import { idsOf } from '../../core/lists.js';
import type { Grid, Hex } from '../../hex/grid.js';
import { type Direction, opposite } from '../../hex/layout.js';
import { beeline, leadsTo, nearestOf, slides } from '../../hex/probe.js';
import { cheapest, flood, type Found, type StepCost } from '../../hex/search.js';
import { type Piece, type PieceCommand, rearrange, type Reduced } from '../pieces.js';

/** Where one side's lines may run, as the pieces now stand. */
export interface SupplyNetwork {
  /** A `Set` must not be changed once it has been used, as what is derived from it is kept. */
  readonly sources: Iterable<Hex>;
  /** Whether a line may start in, pass through or end in a hex. */
  readonly isOpen: (hex: Hex) => boolean;
  /** The cost of a step on the way from a unit to its source; `Infinity` where no line may cross. */
  readonly step: (from: Hex, direction: Direction, to: Hex) => number;
  /** The most that a line may cost. Without it any length will do, and costs are numbers of steps. */
  readonly range?: number;
  /**
   * With a range: what a line from each hex would cost if no piece stood in its way, or `Infinity` if that is beyond
   * the range. It changes no answer, but leads the search for one hex straight to its source.
   */
  readonly floor?: (hex: Hex) => number;
}

/** Gives each side its sources and the ways to them, as the pieces now stand. */
export interface SupplyPolicy<P extends Piece = Piece, Rule extends string = string> {
  readonly board: Grid;
  readonly rule: Rule;
  /** A side's sources and the ways to them, given the pieces of every side. */
  readonly network: (side: string, pieces: readonly P[]) => SupplyNetwork;
}

/** Supply is judged at set moments, so the verdict stands however the pieces move until the next `check`. */
export interface SupplyState<P extends Piece = Piece> {
  readonly pieces: readonly P[];
  readonly unsupplied: readonly string[];
}

/** A change to the pieces, or the `check` that traces one side's lines. */
export type SupplyCommand<P extends Piece = Piece> =
  PieceCommand<P> | { readonly type: 'check'; readonly side: string };

/** A piece whose status changed at a check, with its line if it has one again. */
export type SupplyEvent<Rule extends string = string> =
  | { readonly type: 'supply-cut'; readonly rule: Rule; readonly piece: string }
  | { readonly type: 'supply-restored'; readonly rule: Rule; readonly piece: string; readonly line: readonly string[] };

/** Traces outward from the sources once, which answers for every hex. A hex's `trail` is its line. */
export function traceSupply(board: Grid, { sources, isOpen, step, range }: SupplyNetwork): Found {
  const starts = [...sources].filter(isOpen);
  const inward = (from: Hex, direction: Direction, to: Hex): number =>
    isOpen(to) ? step(to, opposite(direction), from) : Infinity;
  return range === undefined
    ? flood(board, starts, (from, direction, to) => inward(from, direction, to) < Infinity)
    : cheapest(board, starts, inward, range);
}

/** As `traceSupply`, a hex at a time. With a range, or a `Set` of sources that has been used before, it is much quicker. */
export function supplyTest(board: Grid, { sources, isOpen, step, range, floor }: SupplyNetwork): (hex: Hex) => boolean {
  const goals: ReadonlySet<Hex> = sources instanceof Set ? sources : new Set(sources);
  const outward = (from: Hex, direction: Direction, to: Hex): number =>
    isOpen(to) ? step(from, direction, to) : Infinity;
  if (range === undefined) {
    const leads = leadsTo(board, goals, (from, direction, to) => isOpen(to) && step(from, direction, to) < Infinity);
    return (hex) => isOpen(hex) && leads(hex);
  }
  const isGoal = (hex: Hex): boolean => goals.has(hex);
  // With a floor, each step is charged only for what it wastes, so the search keeps to the best ways until they are blocked.
  const cost: StepCost = floor ? (from, way, to) => outward(from, way, to) + floor(to) - floor(from) : outward;
  return (hex) => {
    if (!isOpen(hex) || floor?.(hex) === Infinity) return false;
    if (isGoal(hex)) return true;
    if (
      floor
        ? slides(board, hex, floor, outward, range, isGoal)
        : beeline(board, hex, nearestOf(board, hex, goals), outward, range)
    )
      return true;
    return isGoal(cheapest(board, [hex], cost, range - (floor?.(hex) ?? 0), isGoal).hexes.at(-1) ?? hex);
  };
}

/** Whether one hex is in supply. */
export const isSupplied = (board: Grid, network: SupplyNetwork, hex: Hex): boolean => supplyTest(board, network)(hex);

/** Rearranges pieces or checks a side's lines. A piece's status changes only at a check. */
export function reduceSupply<P extends Piece, Rule extends string>(
  policy: SupplyPolicy<P, Rule>,
  state: SupplyState<P>,
  command: SupplyCommand<P>,
): Reduced<SupplyState<P>, SupplyEvent<Rule>, Rule> {
  const { board, rule } = policy;
  if (command?.type !== 'check') {
    const moved = rearrange(policy, state.pieces, command);
    if (isLeft(moved)) return moved;
    const unsupplied = state.unsupplied.filter((id) => idsOf(moved.right).includes(id));
    return right({ state: { pieces: moved.right, unsupplied }, events: [] });
  }
  if (!text.is(command.side))
    return left(malformed(`Malformed command: expected a side, found ${quote(command.side)}`));
  const traced = traceSupply(board, policy.network(command.side, state.pieces));
  const unsupplied = new Set(state.unsupplied);
  const events: SupplyEvent<Rule>[] = [];
  for (const { id, hex } of state.pieces.filter(({ side }) => side === command.side)) {
    const line = traced.trail(board.hex(hex)).map(board.label);
    if (line.length > 0) {
      if (unsupplied.delete(id)) events.push({ type: 'supply-restored', rule, piece: id, line });
    } else if (!unsupplied.has(id)) {
      unsupplied.add(id);
      events.push({ type: 'supply-cut', rule, piece: id });
    }
  }
  return right({ state: { pieces: state.pieces, unsupplied: [...unsupplied] }, events });
}
