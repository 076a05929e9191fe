// 3.6.5, 12.1: a side's lines as the book has them, traced on demand and kept while no force moves.
import { EMPTY } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import type { State } from '../../state.js';
import { MP } from '../../terms.js';
import { type Theatre, theatreOf, waysNow } from '../../theatre.js';
import type { Ways } from '../../ways.js';
import { cadrePost, postWith } from '../muster.js';
import type { Post } from '../posts.js';
import { isTop, needsCadre, sourcesOf, superiorsOf } from './echelons.js';
import { type Floor, floorTo, floorToAny } from './floors.js';
import { type Legs, legsOn, mayReach, reachesSuperior, stillServes } from './legs.js';
import { hasRoadLine, roadLine } from './roads.js';
import type { Ground } from './search.js';
import { cheapestLine, reaches } from './trace.js';

/** The markers on a superior that a chain must keep clear of. Each level heeds those of the one before it. */
export const Heeding = { nothing: 0, contact: 1, interdiction: 2 } as const;
export type Heeding = (typeof Heeding)[keyof typeof Heeding];

const LEVELS = Object.keys(Heeding).length;

export const isUsable = ({ outOfContact, interdicted }: Post, heeding: Heeding): boolean =>
  !(heeding >= Heeding.contact && outOfContact) && !(heeding >= Heeding.interdiction && interdicted);

/** The superiors that a force traces through, the nearest first. */
export type Chain = readonly Post[];

export interface Lines {
  /** For a force of the state, as it stands there. Any chain will do, so this is quicker than `chainOf`. */
  readonly hasChain: (post: Post, heeding: Heeding) => boolean;
  /** Through the first superior that will serve. */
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

/** For each force and level of heeding, the serial of the last lines to trace it; negative if they found no chain. */
const verdictsOn = memo(({ counters }: Theatre) => new Float64Array(counters.size * LEVELS));
let serials = 0;

export class BookLines implements Lines {
  private readonly serial = ++serials;
  private readonly verdicts: Float64Array;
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
    this.verdicts = verdictsOn(this.theatre);
  }

  hasChain(post: Post, heeding: Heeding): boolean {
    const { verdicts, serial } = this;
    const place = post.number * LEVELS + heeding;
    if (Math.abs(verdicts[place] as number) === serial) return verdicts[place] === serial;
    const has = this.keepsLeg(post, heeding) || !!this.superiorOf(post, heeding) || this.reachesSource(post);
    verdicts[place] = has ? serial : -serial;
    return has;
  }

  chainOf(post: Post, heeding: Heeding): Chain | undefined {
    const known = (this.chains[heeding] ??= new Array<undefined>(this.theatre.counters.size));
    if (known[post.number] === undefined) known[post.number] = this.trace(post, heeding) ?? null;
    return known[post.number] ?? undefined;
  }

  /** The ways up are to a superior within the superior's range (12.1), and then to a source. */
  private trace(post: Post, heeding: Heeding): Chain | undefined {
    const superior = this.superiorOf(post, heeding);
    if (superior) return headed(superior, this.chainOf(superior, heeding) as Chain);
    return this.reachesSource(post) ? DIRECT : undefined;
  }

  private leadsOn(superior: Post, heeding: Heeding): boolean {
    return isUsable(superior, heeding) && this.hasChain(superior, heeding);
  }

  /** Whether its last leg still serves. An HQ stays its superior until it moves, but a cadre may give way to another. */
  private keepsLeg(post: Post, heeding: Heeding): boolean {
    const leg = this.legs[post.number];
    if (!leg) return false;
    const superior = needsCadre(post)
      ? cadrePost(this.state, post.division, post.side)
      : postWith(this.state, leg.superior);
    return (
      superior?.face === leg.superior &&
      stillServes(this.ground, leg, post, superior) &&
      this.leadsOn(superior, heeding)
    );
  }

  private superiorOf(post: Post, heeding: Heeding): Post | undefined {
    for (const superior of superiorsOf(this.state, post)) {
      if (mayReach(this.theatre, post, superior) && this.leadsOn(superior, heeding) && this.reaches(post, superior))
        return superior;
    }
    return undefined;
  }

  private reachesSource(post: Post): boolean {
    const { state, theatre, ground, ways } = this;
    const sources = sourcesOf(theatre, post);
    if (sources.length === 0) return false;
    if (isTop(post) && hasRoadLine(theatre, ways, ground, post.at, sources)) return true;
    return reaches(ground, this.floorToAny(sources), post.at, state.scenario.sites.sourceRange); // 3.6.3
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
