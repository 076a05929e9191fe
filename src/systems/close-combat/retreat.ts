import { type Bar, bar } from '../../core/citation.js';
import type { Grid, Hex } from '../../hex/grid.js';
import type { Direction } from '../../hex/layout.js';

/** Where one unit may go after a combat, whether it retreats or advances. */
export interface Ground<Rule extends string = string> {
  readonly board: Grid;
  /** What keeps the unit from taking this step, if anything does. */
  readonly bars: (from: Hex, direction: Direction, to: Hex) => Bar<Rule> | undefined;
  /** The rule, such as a stacking limit, that keeps the unit from stopping in a hex. */
  readonly barsStop: (hex: Hex) => Bar<Rule> | undefined;
}

/** Every step leads one hex further from the start. The retreat goes on past its length until the unit may stop. */
export interface RetreatPolicy<Rule extends string = string> extends Ground<Rule> {
  readonly length: number;
  /** The rules that a retreat must lead away, and that it must be able to end. */
  readonly cite: { readonly away: Rule; readonly end: Rule };
}

export const isRetreatOver = (policy: RetreatPolicy, origin: Hex, at: Hex): boolean =>
  policy.board.distance(origin, at) >= policy.length && !policy.barsStop(at);

function barsStep<Rule extends string>(
  policy: RetreatPolicy<Rule>,
  origin: Hex,
  from: Hex,
  to: Hex,
): Bar<Rule> | undefined {
  const { board, cite } = policy;
  const direction = board.direction(from, to);
  if (direction === undefined || board.distance(origin, to) <= board.distance(origin, from)) {
    return bar('not-away', cite.away, `must retreat to a neighbouring hex further from ${board.label(origin)}`);
  }
  return policy.bars(from, direction, to);
}

function canEnd(policy: RetreatPolicy, origin: Hex, at: Hex, tried: Set<Hex>): boolean {
  if (tried.has(at)) return false;
  tried.add(at);
  return (
    isRetreatOver(policy, origin, at) ||
    policy.board.neighbours(at).some((to) => !barsStep(policy, origin, at, to) && canEnd(policy, origin, to, tried))
  );
}

/** Why a retreating unit may not take this step. A step into a dead end is barred too. */
export const barsRetreat = <Rule extends string>(
  policy: RetreatPolicy<Rule>,
  origin: Hex,
  from: Hex,
  to: Hex,
): Bar<Rule> | undefined =>
  barsStep(policy, origin, from, to) ??
  (canEnd(policy, origin, to, new Set())
    ? undefined
    : bar('dead-end', policy.cite.end, `could not finish its retreat from ${policy.board.label(to)}`));

/** The next steps of every complete retreat; none if the unit is trapped. */
export const retreatSteps = (policy: RetreatPolicy, origin: Hex, from: Hex): Hex[] =>
  policy.board.neighbours(from).filter((to) => !barsRetreat(policy, origin, from, to));

/**
 * Every retreat from `start` whose length its owner chooses, of `most` steps or fewer. One may run past the policy's
 * length only while the unit cannot stop.
 */
export function retreatPaths(policy: RetreatPolicy, origin: Hex, start: Hex, most: number): Hex[][] {
  const beyond = (path: readonly Hex[], at: Hex): Hex[][] =>
    path.length >= most
      ? []
      : policy.board
          .neighbours(at)
          .filter((to) => !barsStep(policy, origin, at, to))
          .flatMap((to) => {
            const longer = [...path, to];
            if (policy.barsStop(to)) return beyond(longer, to);
            return longer.length < policy.length ? [longer, ...beyond(longer, to)] : [longer];
          });
  return beyond([], start);
}

/** Why a unit may not retreat along this path, as `retreatPaths` has it, but for the limit on its steps. */
export function barsRetreatPath<Rule extends string>(
  policy: RetreatPolicy<Rule>,
  origin: Hex,
  start: Hex,
  path: readonly Hex[],
): Bar<Rule> | undefined {
  for (const [i, to] of path.entries()) {
    const from = path[i - 1] ?? start;
    if (i >= policy.length && !policy.barsStop(from))
      return bar('too-far', policy.cite.end, `must end its retreat in ${policy.board.label(from)}`);
    const barred = barsStep(policy, origin, from, to);
    if (barred) return barred;
  }
  return policy.barsStop(path.at(-1) ?? start);
}
