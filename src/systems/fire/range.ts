import { type Bar, bar } from '../../core/citation.js';
import { counted } from '../../core/lists.js';
import type { Sight } from '../../hex/sight.js';

/** A span of ranges. A game adds what its weapons do there. */
export interface Band {
  readonly upTo: number;
}

/** The first band that reaches this range. Bands are listed nearest first. */
export const bandAt = <B extends Band>(bands: readonly B[], range: number): B | undefined =>
  bands.find(({ upTo }) => range <= upTo);

/** What forbids a shot at this range, if anything does. */
export function barsRange<Rule extends string>(
  rule: Rule,
  range: number,
  least: number,
  most: number,
): Bar<Rule> | undefined {
  if (range >= least && range <= most) return undefined;
  const reason = `cannot fire at a range of ${counted(range, 'hex', 'hexes')}`;
  if (most < least) return bar('out-of-range', rule, 'has no weapon for this target');
  if (range < least) return bar('too-close', rule, `${reason}: the least is ${least}`);
  return bar('out-of-range', rule, `${reason}: the most is ${most}`);
}

/** What forbids a shot, if its range or its line does. The line is traced only for a target in range. */
export const barsShot = <Rule extends string>(
  cite: { readonly range: Rule; readonly sight: Rule },
  range: number,
  { least, most }: { readonly least: number; readonly most: number },
  sight: () => Pick<Sight, 'blocked'>,
): Bar<Rule> | undefined =>
  barsRange(cite.range, range, least, most) ??
  (sight().blocked ? bar('no-line-of-sight', cite.sight, 'has no line of sight to the target') : undefined);
