// A side's units or HQs as posts. Each muster is mended from the last, and none hangs on a state.
import { groupBy, plus, removedAt, replacedAt } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Force, Hq, Unit } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import { type Side, SIDES, withSide } from '../terms.js';
import { type Theatre, theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import { type Face, faceOf, facesIn, type Post, postOf } from './posts.js';
import { Overlay, Presence, standAlike } from './presence.js';

export interface Muster<F extends Force = Force> {
  readonly theatre: Theatre;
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

/** The musters of one of a state's four lists, in one scenario. */
class Roll {
  private last: Muster;
  /** By its number, where each force comes in the last muster. The entry of one that has left is stale. */
  private readonly places: Int32Array;

  constructor(
    private readonly theatre: Theatre,
    private readonly faces: ReadonlyMap<string, Face>,
    private readonly isHq: boolean,
    private readonly isPact: boolean,
  ) {
    this.last = { theatre, forces: [], posts: [], presence: new Overlay(theatre).shown, standing: {} };
    this.places = new Int32Array(faces.size);
  }

  call({ units, hqs }: State): Muster {
    const { pact, nato } = this.isHq ? hqs : units;
    const forces = this.isPact ? pact : nato;
    return this.last.forces === forces ? this.last : this.recall(forces);
  }

  /** In the last muster. */
  find(face: Face): Post | undefined {
    const { posts } = this.last;
    const place = this.places[face.number] ?? 0;
    const post = place < posts.length ? posts[place] : undefined;
    return post?.face === face ? post : undefined;
  }

  /** The list once a force has changed, left it, or joined its end. */
  amend(state: State, was: Post | undefined, now: Post | undefined): readonly Force[] {
    const last = this.call(state);
    const before = last.forces;
    const place = was ? (this.places[was.number] as number) : before.length;
    const forces = amended(before, place, now?.stored);
    const isStill = was && now && standAlike(was, now);
    // A presence keeps these posts too, but reads only where they stand.
    const posts = isStill ? (last.posts as Post[]) : amended(last.posts, place, now);
    if (isStill) posts[place] = now;
    if (!was || !now) this.number(posts, place);
    const presence = isStill ? last.presence : last.presence.after(posts, was, now);
    const standing = isStill && traceAlike(was, now) ? last.standing : {};
    this.last = { theatre: this.theatre, forces, posts, presence, standing };
    return forces;
  }

  /** The list once these forces have changed in no marker that bears on a zone or a line. */
  amendAll(state: State, changed: readonly Post[]): readonly Force[] {
    const { theatre, forces: before, posts, presence, standing } = this.call(state);
    const forces = before.slice();
    for (const now of changed) {
      const place = this.places[now.number] as number;
      forces[place] = now.stored;
      (posts as Post[])[place] = now;
    }
    this.last = { theatre, forces, posts, presence, standing };
    return forces;
  }

  /** For a list that came some other way. It keeps the posts of the forces that are as they were. */
  private recall(forces: readonly Force[]): Muster {
    const { theatre, last } = this;
    const posts = new Array<Post>(forces.length);
    let isStill = forces.length === last.posts.length;
    let tracesAlike = true;
    // The next of the last muster's forces, which runs ahead where some have left the list.
    for (let i = 0, next = 0; i < forces.length; i++, next++) {
      const force = forces[i] as Force;
      if (next < last.forces.length && last.forces[next] === force) {
        posts[i] = last.posts[next] as Post;
        continue;
      }
      // Its face is the scenario's, so that nothing carries over from a save that is refused for an altered counter.
      const face = this.faces.get(force.id) ?? faceOf(force);
      const was = this.find(face);
      const at = was?.hex === force.hex ? was.at : theatre.board.hex(force.hex);
      const now = (posts[i] = was?.stored === force ? was : postOf(force, face, at));
      next = was ? (this.places[face.number] as number) : next - 1;
      isStill &&= was !== undefined && next === i && standAlike(was, now);
      tracesAlike &&= was !== undefined && traceAlike(was, now);
    }
    if (!isStill) this.number(posts, 0);
    const presence = isStill ? last.presence : new Presence(posts, last.presence.overlay);
    return (this.last = { theatre, forces, posts, presence, standing: isStill && tracesAlike ? last.standing : {} });
  }

  private number(posts: readonly Post[], from: number): void {
    for (let place = from; place < posts.length; place++) this.places[(posts[place] as Post).number] = place;
  }
}

/** Only the last scenario has any. */
let rolls: Rolls | undefined;

interface Rolls {
  readonly scenario: Scenario;
  readonly faces: ReadonlyMap<string, Face>;
  /** Each side's units, and then each side's HQs. */
  readonly lists: readonly Roll[];
}

function openRolls(scenario: Scenario): Rolls {
  const [theatre, faces] = [theatreOf({ scenario }), facesIn(scenario)];
  const lists = [false, true].flatMap((isHq) => SIDES.map((side) => new Roll(theatre, faces, isHq, side === 'pact')));
  return (rolls = { scenario, faces, lists });
}

const rollsOf = ({ scenario }: State): Rolls => (rolls?.scenario === scenario ? rolls : openRolls(scenario));

const rollOf = (state: State, side: Side, isHq: boolean): Roll =>
  rollsOf(state).lists[(isHq ? 2 : 0) + (side === 'pact' ? 0 : 1)] as Roll;

export const unitMuster = (state: State, side: Side): Muster<Unit> =>
  rollOf(state, side, false).call(state) as Muster<Unit>;

export const hqMuster = (state: State, side: Side): Muster<Hq> => rollOf(state, side, true).call(state) as Muster<Hq>;

function postWith(state: State, face: Face): Post | undefined {
  const roll = rollOf(state, face.side, face.isHq);
  roll.call(state);
  return roll.find(face);
}

export function forcePost(state: State, id: string): Post | undefined {
  const face = rollsOf(state).faces.get(id);
  return face && postWith(state, face);
}

export function unitPost(state: State, id: string): Post<Unit> | undefined {
  const post = forcePost(state, id);
  return post?.isHq ? undefined : (post as Post<Unit> | undefined);
}

export function hqPost(state: State, id: string): Post<Hq> | undefined {
  const post = forcePost(state, id);
  return post?.isHq ? (post as Post<Hq>) : undefined;
}

/** The HQs, and then the units. */
export const postsOf = (state: State, side: Side): readonly Post[] =>
  (hqMuster(state, side).posts as readonly Post[]).concat(unitMuster(state, side).posts);

/** Puts a force on the map, changes one that is there, or takes it off, and tells nobody. */
export function repost(play: Play, was: Post | undefined, now: Post | undefined): void {
  const { state } = play;
  const { side, isHq } = (was ?? now) as Post;
  const own = rollOf(state, side, isHq).amend(state, was, now);
  play.set(
    isHq ? { hqs: withSide(state.hqs, side, own as Hq[]) } : { units: withSide(state.units, side, own as Unit[]) },
  );
}

/** Changes some of a side's units at once, in no marker that bears on a zone or a line, and tells nobody. */
export function repostAll(play: Play, side: Side, changed: readonly Post[]): void {
  const { state } = play;
  play.set({ units: withSide(state.units, side, rollOf(state, side, false).amendAll(state, changed) as Unit[]) });
}

const cadresIn = memo((scenario: Scenario) =>
  groupBy(
    [...facesIn(scenario).values()].filter(({ kind, division }) => kind === 'cadre' && division !== undefined),
    ({ division }) => division,
  ),
);

/** The cadre of a division, if it is on the map. */
export function cadrePost(state: State, division: string | undefined, side: Side): Post<Unit> | undefined {
  for (const face of cadresIn(state.scenario).get(division) ?? []) {
    const cadre = postWith(state, face);
    if (cadre && face.side === side) return cadre as Post<Unit>;
  }
  return undefined;
}
