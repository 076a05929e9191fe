// A side's units or HQs, as the rules that look at all of them read them. Each muster is mended from the last, and
// none hangs on a state.
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { Force, Hq, Unit } from '../counters.js';
import type { State } from '../state.js';
import type { Side } from '../terms.js';
import { type Theatre, theatreOf } from '../theatre.js';
import { type Post, postOf } from './posts.js';

/** Where the forces stand. It stays the same object until one of them moves, or gains or loses its zone of control. */
export interface Footprint {
  readonly hexes: readonly Hex[];
  /** As `hexes`, with `NOWHERE` for a force that has no zone. */
  readonly centres: readonly Hex[];
  /** Made when it is first asked for. */
  presence: Uint8Array | undefined;
}

export interface Muster<F extends Force = Force> {
  readonly theatre: Theatre;
  readonly forces: readonly F[];
  readonly posts: readonly Post<F>[];
  readonly footprint: Footprint;
  /** Stays the same object for as long as the footprint does, and the markers that bear on a line. */
  readonly standing: object;
}

function footprintOf(posts: readonly Post[]): Footprint {
  const hexes: Hex[] = [];
  const centres: Hex[] = [];
  for (const { at, hasZone } of posts) {
    hexes.push(at);
    centres.push(hasZone ? at : NOWHERE);
  }
  return { hexes, centres, presence: undefined };
}

/** Keeps the posts of the forces that are as they were, though some have left the list or joined its end. */
function remade<F extends Force>(state: State, forces: readonly F[], before: readonly Post<F>[]): Muster<F> {
  let next = 0;
  const posts = forces.map((force) => {
    if (before[next]?.force !== force && before[next + 1]?.id === force.id) next++;
    const was = before[next];
    if (was?.force !== force && was?.id !== force.id) return postOf(state, force);
    next++;
    return was.force === force ? was : postOf(state, force, was);
  });
  return { theatre: theatreOf(state), forces, posts, footprint: footprintOf(posts), standing: {} };
}

function mended<F extends Force>(state: State, forces: readonly F[], last: Muster<F>): Muster<F> {
  if (forces.length !== last.forces.length) return remade(state, forces, last.posts);
  const posts = last.posts.slice();
  let { footprint, standing } = last;
  for (let i = 0; i < forces.length; i++) {
    if (forces[i] === last.forces[i]) continue;
    const force = forces[i] as F;
    const was = posts[i] as Post<F>;
    if (was.id !== force.id) return remade(state, forces, last.posts);
    const now = (posts[i] = postOf(state, force, was));
    if (now.at !== was.at || now.hasZone !== was.hasZone) {
      if (footprint === last.footprint)
        footprint = { hexes: footprint.hexes.slice(), centres: footprint.centres.slice(), presence: undefined };
      (footprint.hexes as Hex[])[i] = now.at;
      (footprint.centres as Hex[])[i] = now.hasZone ? now.at : NOWHERE;
      standing = {};
    } else if (now.outOfContact !== was.outOfContact || now.interdicted !== was.interdicted) standing = {};
  }
  return { theatre: last.theatre, forces, posts, footprint, standing };
}

class Roll<F extends Force> {
  private scenario: object | undefined;
  private last: Muster<F> | undefined;

  call(state: State, forces: readonly F[]): Muster<F> {
    const last = state.scenario === this.scenario ? this.last : undefined;
    if (last?.forces === forces) return last;
    this.last = last ? mended(state, forces, last) : remade(state, forces, []);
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

/** The HQs, and then the units. */
export const postsOf = (state: State, side: Side): readonly Post[] =>
  (hqMuster(state, side).posts as readonly Post[]).concat(unitMuster(state, side).posts);
