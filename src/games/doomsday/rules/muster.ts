// A side's units or HQs, as the rules that look at all of them read them. Each muster is mended from the last, and
// none hangs on a state.
import { groupBy, replacedAt } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Force, Hq, Unit } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import type { Side } from '../terms.js';
import { type Theatre, theatreOf } from '../theatre.js';
import { type Entry, entryOf, placeIn } from './places.js';
import { faceOf, type Post, postOf } from './posts.js';
import { Overlay, Presence } from './presence.js';

export interface Muster<F extends Force = Force> {
  readonly theatre: Theatre;
  readonly forces: readonly F[];
  readonly posts: readonly Post<F>[];
  /** Stays the same object until one of them moves, or gains or loses its zone of control. */
  readonly presence: Presence;
  /** Stays the same object for as long as the presence does, and the markers that bear on a line. */
  readonly standing: object;
}

/** Its face is the scenario's, so that nothing carries over from a saved game that is refused for an altered counter. */
function posted<F extends Force>(state: State, force: F, was?: Post<F>): Post<F> {
  const face = was ?? entryOf(state.scenario, force.id)?.face ?? faceOf(force);
  return postOf(force, face, was?.hex === force.hex ? was.at : theatreOf(state).board.hex(force.hex));
}

function presenceOf(posts: readonly Post[], overlay: Overlay): Presence {
  const hexes: Hex[] = [];
  const centres: Hex[] = [];
  for (const { at, hasZone } of posts) {
    hexes.push(at);
    centres.push(hasZone ? at : NOWHERE);
  }
  return new Presence(hexes, centres, overlay);
}

/** Keeps the posts of the forces that are as they were, though some have left the list or joined its end. */
function remade<F extends Force>(state: State, forces: readonly F[], last?: Muster<F>): Muster<F> {
  const theatre = theatreOf(state);
  const before = last?.posts ?? [];
  const posts: Post<F>[] = [];
  let next = 0;
  for (const force of forces) {
    if (next < before.length && last?.forces[next] === force) {
      posts.push(before[next++] as Post<F>);
      continue;
    }
    if (next + 1 < before.length && before[next + 1]?.id === force.id) next++;
    const was = next < before.length && before[next]?.id === force.id ? before[next++] : undefined;
    posts.push(was?.force === force ? was : posted(state, force, was));
  }
  return {
    theatre,
    forces,
    posts,
    presence: presenceOf(posts, last?.presence.overlay ?? new Overlay(theatre)),
    standing: {},
  };
}

/** Beyond this it is as quick to go through them all. */
const MOST_MENDED = 16;

function mended<F extends Force>(state: State, forces: readonly F[], last: Muster<F>): Muster<F> {
  if (forces.length !== last.posts.length) return remade(state, forces, last);
  const posts = last.posts.slice();
  const before = last.forces;
  let { presence, standing } = last;
  for (let i = 0, changes = 0; i < forces.length; i++) {
    if (forces[i] === before[i]) continue;
    const force = forces[i] as F;
    const was = posts[i] as Post<F>;
    if (was.id !== force.id || ++changes > MOST_MENDED) return remade(state, forces, last);
    const now = (posts[i] = posted(state, force, was));
    if (now.at !== was.at || now.hasZone !== was.hasZone) {
      const centre = now.hasZone ? now.at : NOWHERE;
      presence = new Presence(
        replacedAt(presence.hexes, i, now.at),
        replacedAt(presence.centres, i, centre),
        presence.overlay,
      );
      standing = {};
    } else if (now.outOfContact !== was.outOfContact || now.interdicted !== was.interdicted) standing = {};
  }
  return { theatre: last.theatre, forces, posts, presence, standing };
}

class Roll<F extends Force> {
  private scenario: object | undefined;
  private last: Muster<F> | undefined;

  call(state: State, forces: readonly F[]): Muster<F> {
    const last = state.scenario === this.scenario ? this.last : undefined;
    if (last?.forces === forces) return last;
    this.last = last ? mended(state, forces, last) : remade(state, forces);
    this.scenario = state.scenario;
    return this.last;
  }
}

const UNITS = { pact: new Roll<Unit>(), nato: new Roll<Unit>() };
const HQS = { pact: new Roll<Hq>(), nato: new Roll<Hq>() };

export const unitMuster = (state: State, side: Side): Muster<Unit> =>
  side === 'pact' ? UNITS.pact.call(state, state.units.pact) : UNITS.nato.call(state, state.units.nato);

export const hqMuster = (state: State, side: Side): Muster<Hq> =>
  side === 'pact' ? HQS.pact.call(state, state.hqs.pact) : HQS.nato.call(state, state.hqs.nato);

function postIn<F extends Force>({ forces, posts }: Muster<F>, entry: Entry, id: string): Post<F> | undefined {
  if (entry.guess < posts.length && posts[entry.guess]?.id === id) return posts[entry.guess];
  const place = placeIn(forces, entry, id);
  return place < 0 ? undefined : posts[place];
}

export function unitPost(state: State, id: string): Post<Unit> | undefined {
  const entry = entryOf(state.scenario, id);
  return entry && !entry.isHq ? postIn(unitMuster(state, entry.side), entry, id) : undefined;
}

export function hqPost(state: State, id: string): Post<Hq> | undefined {
  const entry = entryOf(state.scenario, id);
  return entry?.isHq ? postIn(hqMuster(state, entry.side), entry, id) : undefined;
}

export const forcePost = (state: State, id: string): Post | undefined => hqPost(state, id) ?? unitPost(state, id);

/** The HQs, and then the units. */
export const postsOf = (state: State, side: Side): readonly Post[] =>
  (hqMuster(state, side).posts as readonly Post[]).concat(unitMuster(state, side).posts);

const cadresIn = memo((scenario: Scenario) => {
  const cadres = scenario.counters.units.filter(({ kind, division }) => kind === 'cadre' && division !== undefined);
  return groupBy(
    cadres.map(({ id, division }) => ({ id, division, entry: entryOf(scenario, id) as Entry })),
    ({ division }) => division,
  );
});

export function hqIn(muster: Muster<Hq>, scenario: Scenario, id: string): Post<Hq> | undefined {
  const entry = entryOf(scenario, id);
  return entry?.isHq ? postIn(muster, entry, id) : undefined;
}

export function cadreIn(
  muster: Muster<Unit>,
  scenario: Scenario,
  division: string | undefined,
): Post<Unit> | undefined {
  for (const { id, entry } of cadresIn(scenario).get(division) ?? []) {
    const cadre = postIn(muster, entry, id);
    if (cadre) return cadre;
  }
  return undefined;
}
