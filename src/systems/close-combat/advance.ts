import { type Bar, bar } from '../../core/citation.js';
import { counted, plus } from '../../core/lists.js';
import type { Hex } from '../../hex/grid.js';
import type { Ground } from './retreat.js';

/** An advance starts into a hex that the enemy has left. */
export interface AdvancePolicy<Rule extends string = string> extends Ground<Rule> {
  /** How far an advance through this hex may go; 0 if the combat did not empty it. */
  readonly length: (first: Hex) => number;
  /** The rules on where an advance starts, and how far it goes. */
  readonly cite: { readonly start: Rule; readonly length: Rule };
}

function barsWay<Rule extends string>(
  policy: AdvancePolicy<Rule>,
  start: Hex,
  path: readonly Hex[],
): Bar<Rule> | undefined {
  const { board, cite } = policy;
  const length = path[0] === undefined ? 0 : policy.length(path[0]);
  if (length === 0) return bar('not-vacated', cite.start, 'must advance first into a hex that the combat emptied');
  if (path.length > length) return bar('too-far', cite.length, `may advance only ${counted(length, 'hex', 'hexes')}`);
  for (let i = 0; i < path.length; i++) {
    const [from, to] = [i === 0 ? start : (path[i - 1] as Hex), path[i] as Hex];
    const direction = board.direction(from, to);
    if (direction === undefined)
      return bar('not-adjacent', cite.start, 'can advance only from hex to neighbouring hex');
    const barred = policy.bars(from, direction, to);
    if (barred) return barred;
  }
  return undefined;
}

export const barsAdvance = <Rule extends string>(
  policy: AdvancePolicy<Rule>,
  start: Hex,
  path: readonly Hex[],
): Bar<Rule> | undefined => barsWay(policy, start, path) ?? policy.barsStop(path.at(-1) ?? start);

/**
 * Why a unit that has advanced along `path`, which may be empty, may not step on to a hex. It may enter one where it
 * cannot stop only if it can go on from there.
 */
export function barsAdvanceStep<Rule extends string>(
  policy: AdvancePolicy<Rule>,
  start: Hex,
  path: readonly Hex[],
  to: Hex,
): Bar<Rule> | undefined {
  const longer = plus(path, to);
  const barred = barsWay(policy, start, longer);
  if (barred) return barred;
  const noStop = policy.barsStop(to);
  return noStop && advanceSteps(policy, start, longer).length === 0 ? noStop : undefined;
}

/** The next steps of every complete advance that begins with `path`. */
export function advanceSteps(policy: AdvancePolicy, start: Hex, path: readonly Hex[]): Hex[] {
  if (path[0] !== undefined && path.length >= policy.length(path[0])) return [];
  return policy.board
    .neighbours(path.at(-1) ?? start)
    .filter((to) => (path.length > 0 || policy.length(to) !== 0) && !barsAdvanceStep(policy, start, path, to));
}
