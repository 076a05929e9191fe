import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { refusal } from '../../core/citation.js';
import { groupBy, idsOf } from '../../core/lists.js';
import type { Grid, Network } from '../../hex/grid.js';
import { nameOf, type Piece, type PieceCommand, rearrange, type Reduced } from '../pieces.js';

/** One limit on a side's pieces in a hex. */
export interface StackingLimit<P, Rule extends string = string> {
  readonly rule: Rule;
  /** What a hex may hold: "two combat units". */
  readonly allows: string;
  /** The pieces that, between them, break the limit; none if it is kept. */
  readonly offenders: (stack: readonly P[]) => readonly P[];
  /** By how much a stack is over, for a game that charges for that. Without it, any breach counts as 1. */
  readonly excess?: (stack: readonly P[]) => number;
}

/** A game's limits on what one side may have in a hex. */
export interface StackingPolicy<P extends Piece = Piece, Rule extends string = string, Board extends Network = Grid> {
  readonly board: Board;
  /** The rule by which excess pieces are eliminated. */
  readonly rule: Rule;
  readonly limits: readonly StackingLimit<P, Rule>[];
}

/** Only the pieces are kept. They may be over a limit, as `overstacks` tells. */
export interface StackingState<P extends Piece = Piece> {
  readonly pieces: readonly P[];
}

/** Pieces may be put anywhere. Only one that is in excess may be eliminated. */
export type StackingCommand<P extends Piece = Piece> =
  PieceCommand<P> | { readonly type: 'eliminate'; readonly piece: string };

/** A hex that has gone over a limit or come back within it, or a piece that was lost as excess. */
export type StackingEvent<Rule extends string = string> =
  | { readonly type: 'overstacked' | 'relieved'; readonly rule: Rule; readonly side: string; readonly hex: string }
  | { readonly type: 'eliminated'; readonly rule: Rule; readonly piece: string };

/** A stack over a limit, and the pieces that its owner may choose from to meet it. */
export interface Overstack<Rule extends string = string> {
  readonly side: string;
  readonly hex: string;
  readonly rule: Rule;
  readonly pieces: readonly string[];
}

/**
 * The sizes of the pieces may add up to so much. A piece of size 0 stacks freely. `weigh` takes the place of the sum
 * where a stack weighs something else, as when fractions are dropped.
 */
export const atMost = <P, Rule extends string>(
  rule: Rule,
  allows: string,
  most: number,
  size: (piece: P) => number,
  weigh = (stack: readonly P[]): number => stack.reduce((total, piece) => total + size(piece), 0),
): StackingLimit<P, Rule> => ({
  rule,
  allows,
  offenders: (stack) => (weigh(stack) > most ? stack.filter((piece) => size(piece) > 0) : []),
  excess: (stack) => Math.max(0, weigh(stack) - most),
});

/** Pieces of different groups may not share a hex. A piece of no group mixes with any. */
export const unmixed = <P, Rule extends string>(
  rule: Rule,
  allows: string,
  group: (piece: P) => string | undefined,
): StackingLimit<P, Rule> => ({
  rule,
  allows,
  offenders: (stack) => {
    const grouped = stack.filter((piece) => group(piece) !== undefined);
    return grouped.some((piece) => group(piece) !== group(grouped[0] as P)) ? grouped : [];
  },
});

/** The first limit that these pieces would break by standing together. */
export const breach = <P, Rule extends string>(
  limits: readonly StackingLimit<P, Rule>[],
  stack: readonly P[],
): StackingLimit<P, Rule> | undefined => limits.find((limit) => limit.offenders(stack).length > 0);

/** How many pieces like this one may stand together, counted no further than `most`. */
export function roomFor<P>(limits: readonly StackingLimit<P>[], piece: P, most: number): number {
  const stack = [piece];
  while (stack.length <= most && !breach(limits, stack)) stack.push(piece);
  return stack.length - 1;
}

/** By how much these pieces would be over the limit that they break the most; 0 if they keep them all. */
export const excessOver = <P>(limits: readonly StackingLimit<P>[], stack: readonly P[]): number =>
  limits.reduce((most, limit) => Math.max(most, limit.excess?.(stack) ?? Math.sign(limit.offenders(stack).length)), 0);

/** Each hex in which one side's pieces break a limit, with the rule that they break. */
export function overstacks<P extends Piece, Rule extends string>(
  limits: readonly StackingLimit<P, Rule>[],
  pieces: readonly P[],
): Overstack<Rule>[] {
  const found: Overstack<Rule>[] = [];
  for (const [side, own] of groupBy(pieces, (piece) => piece.side)) {
    for (const [hex, stack] of groupBy(own, (piece) => piece.hex)) {
      const broken = breach(limits, stack);
      if (!broken) continue;
      const offenders = new Set(limits.flatMap((limit) => limit.offenders(stack)));
      found.push({ side, hex, rule: broken.rule, pieces: idsOf([...offenders]) });
    }
  }
  return found;
}

/** Rearranges or eliminates pieces, and tells which hexes have gone over a limit or come back within it. */
export function reduceStacking<P extends Piece, Rule extends string>(
  policy: StackingPolicy<P, Rule, Network>,
  state: StackingState<P>,
  command: StackingCommand<P>,
): Reduced<StackingState<P>, StackingEvent<Rule>, Rule> {
  const { rule, limits } = policy;
  const before = overstacks(limits, state.pieces);
  const events: StackingEvent<Rule>[] = [];
  const moved = rearrange(
    policy,
    state.pieces,
    command?.type === 'eliminate' ? { ...command, type: 'remove' } : command,
  );
  if (isLeft(moved)) return moved;
  const lost = command.type === 'eliminate' ? state.pieces.find(({ id }) => id === command.piece) : undefined;
  if (lost) {
    if (!before.some(({ pieces }) => pieces.includes(lost.id))) {
      return left(
        refusal('not-in-excess', rule, `${nameOf(lost)} is within the stacking limits`, { units: [lost.id] }),
      );
    }
    events.push({ type: 'eliminated', rule, piece: lost.id });
  }
  const after = overstacks(limits, moved.right);
  const tell = (type: 'overstacked' | 'relieved', these: typeof before, those: typeof before): void => {
    for (const { side, hex, rule: limit } of these) {
      if (!those.some((other) => other.side === side && other.hex === hex))
        events.push({ type, rule: limit, side, hex });
    }
  };
  tell('relieved', before, after);
  tell('overstacked', after, before);
  return right({ state: { pieces: moved.right }, events });
}
