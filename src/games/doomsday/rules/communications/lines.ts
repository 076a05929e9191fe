// 3.6.5, 12.1: a side's lines as the book has them, traced on demand and kept while no force moves.
import { EMPTY } from '../../../../core/lists.js';
import type { Hex } from '../../../../hex/grid.js';
import type { State } from '../../state.js';
import { MP } from '../../terms.js';
import { type Theatre, theatreOf, waysNow } from '../../theatre.js';
import type { Ways } from '../../ways.js';
import type { Post } from '../posts.js';
import { isTop, sourcesOf, superiorsOf } from './echelons.js';
import { type Floor, floorTo, floorToAny } from './floors.js';
import { type Legs, legsOn, mayReach, reachesSuperior } from './legs.js';
import { hasRoadLine, roadLine } from './roads.js';
import type { Ground } from './search.js';
import { cheapestLine, reaches } from './trace.js';

/** The markers on a superior that a chain must keep clear of. Each level heeds those of the one before it. */
export const Heeding = { nothing: 0, contact: 1, interdiction: 2 } as const;
export type Heeding = (typeof Heeding)[keyof typeof Heeding];

export const isUsable = ({ outOfContact, interdicted }: Post, heeding: Heeding): boolean =>
  !(heeding >= Heeding.contact && outOfContact) && !(heeding >= Heeding.interdiction && interdicted);

/** The superiors that a force traces through, the nearest first. */
export type Chain = readonly Post[];

export interface Lines {
  /** For a force of the state, as it stands there. */
  readonly chainOf: (post: Post, heeding: Heeding) => Chain | undefined;
  /** The first superior that a force can trace to, whether or not that one has a line. */
  readonly firstReached: (post: Post) => Post | undefined;
  /** The hexes of one link of a chain, from a force to its superior or, without one, to a source. */
  readonly legOf: (post: Post, superior: Post | undefined) => readonly Hex[];
}

const DIRECT: Chain = EMPTY;

/** `[superior, ...above]`, at a fraction of the cost. */
function headed(superior: Post, above: Chain): Chain {
  const chain = new Array<Post>(above.length + 1);
  chain[0] = superior;
  for (let i = 0; i < above.length; i++) chain[i + 1] = above[i] as Post;
  return chain;
}

export class BookLines implements Lines {
  /** For each level of heeding, the chain of each force by its number; `null` if it has none. */
  private readonly chains: ((Chain | null | undefined)[] | undefined)[] = [undefined, undefined, undefined];
  private readonly theatre: Theatre;
  private readonly ways: Ways;
  private readonly legs: Legs;

  /** `state` may be changed for any in which the side stands as it did, on the same ground. */
  constructor(
    public state: State,
    readonly ground: Ground,
  ) {
    this.theatre = theatreOf(state);
    this.ways = waysNow(state);
    this.legs = legsOn(this.ways, this.theatre);
  }

  chainOf(post: Post, heeding: Heeding): Chain | undefined {
    const known = (this.chains[heeding] ??= new Array<undefined>(this.theatre.counters.size));
    if (known[post.number] === undefined) known[post.number] = this.trace(post, heeding) ?? null;
    return known[post.number] ?? undefined;
  }

  /** The ways up are to a superior within the superior's range (12.1), and then to a source. */
  private trace(post: Post, heeding: Heeding): Chain | undefined {
    const { state, theatre, ground, ways } = this;
    for (const superior of superiorsOf(state, post)) {
      const above = isUsable(superior, heeding) && mayReach(theatre, post, superior) && this.chainOf(superior, heeding);
      if (above && this.reaches(post, superior)) return headed(superior, above);
    }
    const sources = sourcesOf(theatre, post);
    if (sources.length === 0) return undefined;
    if (isTop(post) && hasRoadLine(theatre, ways, ground, post.at, sources)) return DIRECT;
    return reaches(ground, this.floorToAny(sources), post.at, state.scenario.sites.sourceRange) ? DIRECT : undefined; // 3.6.3
  }

  firstReached(post: Post): Post | undefined {
    return superiorsOf(this.state, post).find((superior) => this.reaches(post, superior));
  }

  legOf(post: Post, superior: Post | undefined): readonly Hex[] {
    const { state, theatre, ground, ways } = this;
    if (superior)
      return cheapestLine(ground, floorTo(theatre, superior.at, superior.range * MP), post.at, superior.range);
    const sources = sourcesOf(theatre, post);
    const byRoad = isTop(post) ? roadLine(theatre, ways, ground, post.at, sources) : undefined;
    return byRoad ?? cheapestLine(ground, this.floorToAny(sources), post.at, state.scenario.sites.sourceRange);
  }

  private reaches(post: Post, superior: Post): boolean {
    return reachesSuperior(this.theatre, this.ground, this.legs, post, superior);
  }

  private floorToAny(sources: readonly Hex[]): Floor {
    return floorToAny(sources, this.theatre, this.state.scenario.sites.sourceRange * MP);
  }
}
