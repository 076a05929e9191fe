// 3.6.5, 12.1: a side's lines as the book has them, traced on demand and kept while no force moves.
import type { Hex } from '../../../../hex/grid.js';
import { MP } from '../../terms.js';
import type { Ways } from '../../theatre.js';
import type { Post } from '../posts.js';
import { type Army, isTop, sourcesOf, superiorsOf } from './echelons.js';
import { type Floor, floorTo, floorToAny } from './floors.js';
import { type Legs, legsOn, reachesSuperior } from './legs.js';
import { hasRoadLine, roadLine } from './roads.js';
import type { Ground } from './search.js';
import { cheapestLine, reaches } from './trace.js';

/** The markers on a superior that a chain must keep clear of. Each level heeds those of the one before it. */
export const Heeding = { nothing: 0, contact: 1, interdiction: 2 } as const;
export type Heeding = (typeof Heeding)[keyof typeof Heeding];

export const isUsable = (superior: Post, heeding: Heeding): boolean =>
  !(heeding >= Heeding.contact && superior.outOfContact) && !(heeding >= Heeding.interdiction && superior.interdicted);

/** The superiors that a force traces through, the nearest first. */
export type Chain = readonly Post[];

export interface Lines {
  readonly army: Army;
  /** For a force that stands as the army has it. */
  readonly chainOf: (post: Post, heeding: Heeding) => Chain | undefined;
  /** The first superior that a force can trace to, whether or not that one has a line. */
  readonly firstReached: (post: Post) => Post | undefined;
  /** The hexes of one link of a chain, from a force to its superior or, without one, to a source. */
  readonly legOf: (post: Post, superior: Post | undefined) => readonly Hex[];
}

const DIRECT: Chain = [];

export class BookLines implements Lines {
  /** For each level of heeding, the chain of each force by its number; `null` if it has none. */
  private readonly chains: (Chain | null | undefined)[][] = [];

  private readonly legs: Legs;

  constructor(
    readonly army: Army,
    private readonly ground: Ground,
    private readonly ways: Ways,
    private readonly sourceRange: number,
  ) {
    this.legs = legsOn(ways, army.theatre);
  }

  chainOf(post: Post, heeding: Heeding): Chain | undefined {
    const known = (this.chains[heeding] ??= new Array<undefined>(this.army.theatre.counters.size));
    if (known[post.number] === undefined) known[post.number] = this.trace(post, heeding) ?? null;
    return known[post.number] ?? undefined;
  }

  /** The ways up are to a superior within the superior's range (12.1), and then to a source. */
  private trace(post: Post, heeding: Heeding): Chain | undefined {
    for (const superior of superiorsOf(this.army, post)) {
      const above = isUsable(superior, heeding) && this.chainOf(superior, heeding);
      if (above && this.reaches(post, superior)) return [superior, ...above];
    }
    const { army, ground, ways } = this;
    const sources = sourcesOf(army.theatre, post);
    if (sources.length === 0) return undefined;
    if (isTop(post) && hasRoadLine(army.theatre, ways, ground, post.at, sources)) return DIRECT;
    return reaches(ground, this.floorToAny(sources), post.at, this.sourceRange) ? DIRECT : undefined; // 3.6.3
  }

  firstReached(post: Post): Post | undefined {
    return superiorsOf(this.army, post).find((superior) => this.reaches(post, superior));
  }

  legOf(post: Post, superior: Post | undefined): readonly Hex[] {
    const { army, ground, ways } = this;
    if (superior)
      return cheapestLine(ground, floorTo(army.theatre, superior.at, superior.range * MP), post.at, superior.range);
    const sources = sourcesOf(army.theatre, post);
    const byRoad = isTop(post) ? roadLine(army.theatre, ways, ground, post.at, sources) : undefined;
    return byRoad ?? cheapestLine(ground, this.floorToAny(sources), post.at, this.sourceRange);
  }

  private reaches(post: Post, superior: Post): boolean {
    return reachesSuperior(this.army.theatre, this.ground, this.legs, post, superior);
  }

  private floorToAny(sources: readonly Hex[]): Floor {
    return floorToAny(sources, this.army.theatre, this.sourceRange * MP);
  }
}
