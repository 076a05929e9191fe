// One list of a state's forces, as posts. Each muster is mended from the last, and none hangs on a state.
import { plus, removedAt, replacedAt } from '../../../core/lists.js';
import type { Force } from '../counters.js';
import type { Scenario } from '../scenario.js';
import { type Theatre, theatreOf } from '../theatre.js';
import { type Face, faceOf, facesIn, type Post, postOf } from './posts.js';
import { Overlay, Presence, standAlike } from './presence.js';

/** A side's units, or its HQs, in one state. */
export interface Muster<F extends Force = Force> {
  readonly theatre: Theatre;
  /** The state's own list. */
  readonly forces: readonly F[];
  /** Read it at once: the post of a force that is marked later takes the place of its old one. */
  readonly posts: readonly Post<F>[];
  /** Stays the same object until one of them moves, or gains or loses its zone of control. */
  readonly presence: Presence;
  /** Stays the same object for as long as the presence does, and the markers that bear on a line. */
  readonly standing: object;
}

const traceAlike = (one: Post, other: Post): boolean =>
  one.outOfContact === other.outOfContact && one.interdicted === other.interdicted;

/** A list with the item at a place taken out, replaced or, at its end, added. */
function amended<A>(items: readonly A[], place: number, item: A | undefined): A[] {
  if (item === undefined) return removedAt(items, place);
  return place < items.length ? replacedAt(items, place, item) : plus(items, item);
}

/** Follows one of a state's four lists through any states, in whatever order they are asked about. */
export class Roster {
  /** Of the list that it followed last. */
  muster!: Muster;
  private scenario: Scenario | undefined = undefined;
  /** By its number, where each force comes in the muster. The entry of one that has left is stale. */
  private places = new Int32Array(0);

  follow(scenario: Scenario, forces: readonly Force[]): this {
    if (this.scenario !== scenario || this.muster.forces !== forces) this.remuster(scenario, forces);
    return this;
  }

  find(face: Face): Post | undefined {
    const { posts } = this.muster;
    const place = this.places[face.number] ?? 0;
    const post = place < posts.length ? posts[place] : undefined;
    return post?.face === face ? post : undefined;
  }

  /** The list once a force has changed, left it, or joined its end. */
  amend(was: Post | undefined, now: Post | undefined): readonly Force[] {
    const last = this.muster;
    const before = last.forces;
    const place = was ? (this.places[was.number] as number) : before.length;
    const forces = amended(before, place, now?.stored);
    const isStill = was && now && standAlike(was, now);
    // A presence shares this list but reads only where its posts stand, so a marker needs no copy of it.
    const posts = isStill ? (last.posts as Post[]) : amended(last.posts, place, now);
    if (isStill) posts[place] = now;
    if (!was || !now) this.notePlaces(posts, place);
    const presence = isStill ? last.presence : last.presence.after(posts, was, now);
    const standing = isStill && traceAlike(was, now) ? last.standing : {};
    this.muster = { theatre: last.theatre, forces, posts, presence, standing };
    return forces;
  }

  /** The list once these forces have changed in no marker that bears on a zone or a line. */
  amendAll(changed: readonly Post[]): readonly Force[] {
    const { theatre, forces: before, posts, presence, standing } = this.muster;
    const forces = before.slice();
    for (const now of changed) {
      const place = this.places[now.number] as number;
      forces[place] = now.stored;
      (posts as Post[])[place] = now;
    }
    this.muster = { theatre, forces, posts, presence, standing };
    return forces;
  }

  /**
   * For a list that `amend` did not make. It keeps the posts of the forces that are as they were. The last
   * list is not read, since its owner may have edited it, or it may be an immer draft that has been revoked.
   */
  private remuster(scenario: Scenario, forces: readonly Force[]): void {
    if (this.scenario !== scenario) this.open(scenario);
    const last = this.muster;
    const { theatre } = last;
    const faces = facesIn(scenario);
    const posts = new Array<Post>(forces.length);
    let isInOrder = forces.length === last.posts.length;
    let isStill = isInOrder;
    let tracesAlike = true;
    // The next of the last muster's forces, which runs ahead where some have left the list.
    for (let i = 0, next = 0; i < forces.length; i++, next++) {
      const force = forces[i] as Force;
      if (next < last.posts.length && (last.posts[next] as Post).stored === force) {
        posts[i] = last.posts[next] as Post;
        continue;
      }
      // Its face is the scenario's, so that nothing carries over from a save that is refused for an altered counter.
      const face = faces.get(force.id) ?? faceOf(force);
      const was = this.find(face);
      const at = was?.hex === force.hex ? was.at : theatre.board.hex(force.hex);
      const now = (posts[i] = was?.stored === force ? was : postOf(force, face, at));
      next = was ? (this.places[face.number] as number) : next - 1;
      isInOrder &&= was !== undefined && next === i;
      isStill &&= isInOrder && was !== undefined && standAlike(was, now);
      tracesAlike &&= was !== undefined && traceAlike(was, now);
    }
    if (!isInOrder) this.notePlaces(posts, 0);
    const presence = isStill ? last.presence : new Presence(posts, last.presence.overlay);
    this.muster = { theatre, forces, posts, presence, standing: isStill && tracesAlike ? last.standing : {} };
  }

  private open(scenario: Scenario): void {
    const theatre = theatreOf({ scenario });
    this.muster = { theatre, forces: [], posts: [], presence: new Overlay(theatre).shown, standing: {} };
    this.places = new Int32Array(facesIn(scenario).size);
    this.scenario = scenario;
  }

  private notePlaces(posts: readonly Post[], from: number): void {
    for (let place = from; place < posts.length; place++) this.places[(posts[place] as Post).number] = place;
  }
}
