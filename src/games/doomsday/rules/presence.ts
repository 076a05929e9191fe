// Which hexes a side's forces hold, and which lie in their zones, for searches.
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Theatre } from '../theatre.js';
import type { Post } from './posts.js';

/** A cell counts the zones that reach its hex, and from this bit up the forces that stand there. */
const ONE_FORCE = 1 << 16;

/** A zone reaches the hexes that a unit could enter (3.7.1). */
export const zoneCrosses = ({ ways }: Theatre, hexside: number): boolean => ways.overland[hexside] !== 0;

/** Whether two posts make the same mark on the map. */
export const standAlike = (one: Post, other: Post): boolean =>
  one.at === other.at && one.exertsZone === other.exertsZone;

/** One table of the board, which is redrawn, where it differs, for whichever presence is being read. */
export class Overlay {
  readonly cells: Int32Array;
  shown: Presence = new Presence([], this);

  /** `zones` take the place of the book's, for a house rule. */
  constructor(
    private readonly theatre: Theatre,
    private readonly zones?: ArrayLike<number>,
  ) {
    this.cells = zones ? Int32Array.from(zones) : new Int32Array(theatre.board.size);
  }

  /** Erases each post that is not in the next presence, and draws each that is new. */
  show(next: Presence): void {
    const before = this.shown.posts;
    const after = next.posts;
    let kept = 0;
    for (let i = 0; i < before.length; i++) {
      const was = before[i] as Post;
      if (kept < after.length && (was === after[kept] || standAlike(was, after[kept] as Post))) kept++;
      else {
        this.draw(was, -1);
        // Where the list has grown shorter, the force may have left it, and the next one have taken its place.
        if (before.length - i <= after.length - kept) this.draw(after[kept++] as Post, 1);
      }
    }
    while (kept < after.length) this.draw(after[kept++] as Post, 1);
    this.shown = next;
  }

  /** A `sign` of -1 erases it. */
  draw(post: Post, sign: number): void {
    const { cells, theatre } = this;
    const { at } = post;
    if (at === NOWHERE) return;
    (cells[at] as number) += sign * ONE_FORCE;
    if (this.zones || !post.exertsZone) return;
    for (let hexside = at * 6; hexside < at * 6 + 6; hexside++) {
      if (zoneCrosses(theatre, hexside)) (cells[theatre.board.adjacency[hexside] as Hex] as number) += sign;
    }
  }
}

/** Where some forces stand. Each reading brings the overlay back to it first, so it holds however long it is kept. */
export class Presence {
  constructor(
    readonly posts: readonly Post[],
    readonly overlay: Overlay,
  ) {}

  /** The presence of these posts, which differ from its own by one that has gone, one that has come, or both. */
  after(posts: readonly Post[], gone: Post | undefined, come: Post | undefined): Presence {
    const { overlay } = this;
    const next = new Presence(posts, overlay);
    if (overlay.shown !== this) return next;
    if (gone) overlay.draw(gone, -1);
    if (come) overlay.draw(come, 1);
    return (overlay.shown = next);
  }

  /** For a search: 0 in each hex with no force and no zone. It holds until the side's presence in another state is read. */
  cells(): Int32Array {
    const { overlay } = this;
    if (overlay.shown !== this) overlay.show(this);
    return overlay.cells;
  }

  holds(hex: number): boolean {
    return (this.cells()[hex] as number) >= ONE_FORCE;
  }

  /** Whether or not an enemy unit stands there to negate it. */
  hasZoneIn(hex: number): boolean {
    return ((this.cells()[hex] as number) & (ONE_FORCE - 1)) !== 0;
  }
}
