// A force's line of communication as a UI draws it, or the link at which it fails.
import { idsOf } from '../../../../core/lists.js';
import type { Grid, Hex } from '../../../../hex/grid.js';
import type { RuleId } from '../../citations.js';
import { isState, type State } from '../../state.js';
import { Side } from '../../terms.js';
import { boardOf } from '../../theatre.js';
import { postsOf } from '../muster.js';
import type { Post } from '../posts.js';
import { linesOf } from './chain.js';
import { isTop, needsCadre, superiorsOf } from './echelons.js';
import { type Chain, Heeding, type Lines } from './lines.js';

/** The link at which a chain fails, which may be far above the force itself. */
export interface BrokenLink {
  readonly rule: RuleId;
  readonly message: string;
  /** The force that cannot trace, or that has an Out of Contact marker. */
  readonly from: string;
  /** The nearest of the superiors that it cannot reach; `null` if it lacks a source, any superior, or has a marker. */
  readonly to: string | null;
}

/** Whether a unit or an HQ has a line of communication now, and through whom. */
export interface SupplyStatus {
  /** The id of a unit or an HQ. */
  readonly unit: string;
  /** Whether it lacks a line of communication now. */
  readonly cutOff: boolean;
  /** The superiors that it traces through, the nearest first; empty if it traces straight to a source. */
  readonly chain: readonly string[] | null;
  /** The hexes of its line, from its own through those of its superiors to a source. */
  readonly line: readonly string[] | null;
  /** Whether an interdicted HQ doubles what is bought for it (3.6.8). */
  readonly doubled: boolean;
  readonly broken: BrokenLink | null;
}

function ownFault(state: State, post: Post): BrokenLink {
  const board = boardOf(state);
  const away = ({ at }: Post): number => board.distance(post.at, at);
  const [nearest] = superiorsOf(state, post).toSorted((one, other) => away(one) - away(other));
  const fault = (rule: RuleId, reason: string): BrokenLink => ({
    rule,
    message: `${post.name} ${reason}`,
    from: post.id,
    to: nearest?.id ?? null,
  });
  if (nearest) return fault('3.6.5', `cannot trace to ${nearest.name} within its range of ${nearest.range}`);
  if (needsCadre(post)) return fault('12.2.2', 'has no cadre on the map');
  if (isTop(post)) return fault('12.1', 'has no road to a source, from within 3 hexes and clear of enemy zones');
  return post.nation === 'france'
    ? fault('19.2', 'has no French HQ to trace to, and no source within range')
    : fault('3.6.5', 'has no HQ to trace to, and no source within range');
}

/**
 * For a force without a line. A superior that it reaches has none either, so the fault lies higher. A house
 * rule may let the way up lead back to one that is `below`.
 */
function faultOf(state: State, lines: Lines, post: Post, below: readonly string[] = []): BrokenLink {
  const { id } = post;
  if (post.outOfContact && lines.chainOf(post, Heeding.nothing))
    return { rule: '13.4', message: `${post.name} has an Out of Contact marker`, from: id, to: null };
  const reached = lines.firstReached(post);
  return reached && !below.includes(reached.id)
    ? faultOf(state, lines, reached, [...below, id])
    : ownFault(state, post);
}

/** Makes the function that gives the labels along a force's chain. Most lines share their upper legs. */
function drawer({ label }: Grid, lines: Lines): (post: Post, chain: Chain) => readonly string[] {
  const drawn = new Map<Post, { readonly chain: Chain; readonly line: readonly string[] }>();
  return function draw(post, chain): readonly string[] {
    const known = drawn.get(post);
    if (known?.chain.length === chain.length && known.chain.every((each, i) => each === chain[i])) return known.line;
    const superior = chain[0];
    const leg = lines.legOf(post, superior);
    const labels = [post.hex];
    for (let i = 1; i < leg.length - (superior ? 1 : 0); i++) labels.push(label(leg[i] as Hex));
    const above = superior ? draw(superior, chain.slice(1)) : [];
    const line = superior?.at === post.at ? above : labels.concat(above);
    drawn.set(post, { chain, line });
    return line;
  };
}

/** The lines of a side's HQs and units as they stand now, with the markers that they bear. */
export function supply(state: State, side: Side): readonly SupplyStatus[] {
  if (!isState(state) || !Side.is(side)) return [];
  const lines = linesOf(state, side);
  const draw = drawer(boardOf(state), lines);
  return postsOf(state, side).map((post) => {
    const first = post.outOfContact ? undefined : lines.chainOf(post, Heeding.contact);
    // Supply is drawn along a line that is clear of interdicted HQs, if there is one.
    const clear = first?.some(({ interdicted }) => interdicted) ? lines.chainOf(post, Heeding.interdiction) : first;
    const chain = clear ?? first;
    return {
      unit: post.id,
      cutOff: !chain,
      chain: chain ? idsOf(chain) : null,
      line: chain ? draw(post, chain) : null,
      doubled: chain !== clear,
      broken: chain ? null : faultOf(state, lines, post),
    };
  });
}
