// 11.3.2 and 11.4: command, and the anti-armour zones that it gives.
import { latest } from '../../../../core/memo.js';
import { type Hex, isWithin } from '../../../../hex/grid.js';
import { connects } from '../../../../hex/probe.js';
import type { CanStep } from '../../../../hex/search.js';
import type { State, Unit } from '../../state.js';
import { boardOf, hexside, type Theatre, theatreOf, WATER } from '../../theatre.js';
import { untilChanged } from '../lines.js';
import { hexOf, isLeader, type Post, triedPosts } from '../units.js';
import { groundOf } from '../weather.js';
import { isOpenTo } from '../zoc.js';

/** Command is traced like a line of communication, as far as the leader's rating (7.1.4, Q&A). */
function traces(state: State, start: Hex, rating: number, hex: Hex): boolean {
  const ground = groundOf(state);
  const canStep: CanStep = (from, way, to) => !(hexside(ground, from, way) & WATER) && isOpenTo(state, 'soviet', to);
  return connects(boardOf(state), start, hex, rating, canStep);
}

export const commands = (state: State, unit: Unit, hex: Hex): boolean =>
  unit.leader !== undefined && traces(state, hexOf(state, unit), unit.leader.rating, hex);

export function isOutOfCommand(state: State, unit: Unit): boolean {
  if (unit.side !== 'soviet' || isLeader(unit)) return false;
  const [board, hex] = [boardOf(state), hexOf(state, unit)];
  return !triedPosts(state).some(
    (post) => isWithin(board, post.hex, hex, post.rating) && traces(state, post.hex, post.rating, hex),
  );
}

/** A unit that has an anti-armour zone if a post commands it. A leader's post is its own. */
interface Candidate {
  readonly id: string;
  readonly hex: Hex;
  readonly post: Post;
}

/** Each unit with each leader that is in range of it, which holds whatever the Axis does. */
const candidatesIn = latest((units: readonly Unit[], posts: readonly Post[], { board, soviet }: Theatre) => {
  const candidates: Candidate[] = [];
  const muster = soviet.of(units);
  for (let i = 0; i < units.length; i++) {
    const hex = muster.placeAt(i);
    for (let p = 0; p < posts.length; p++) {
      const post = posts[p] as Post;
      if (!isWithin(board, post.hex, hex, post.rating)) continue;
      const unit = units[i] as Unit;
      if (!isLeader(unit) || (unit === post.unit && post.rating >= 1)) candidates.push({ id: unit.id, hex, post });
    }
  }
  return candidates;
});

/** Units in command (7.2.1), and leaders rated 1 or more (11.3.1). */
export const withAntiArmourZones: (state: State) => readonly string[] = untilChanged((state) => {
  const posts = triedPosts(state);
  const ids: string[] = [];
  if (posts.length === 0) return ids;
  for (const { id, hex, post } of candidatesIn(state.units.soviet, posts, theatreOf(state))) {
    if (id !== ids.at(-1) && traces(state, post.hex, post.rating, hex)) ids.push(id);
  }
  return ids;
});
