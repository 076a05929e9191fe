// All that follows when a force enters a hex, whether it moves, retreats, advances, lands or arrives.
import { boardOf } from '../theatre.js';
import type { Play } from '../types.js';
import { overrunAirfield } from './air/overrun.js';
import { abandonFieldworks } from './bookkeeping/boxes.js';
import { takeControl } from './control.js';
import { overrunArrivals } from './logistics/overrun.js';
import { displaceHqs } from './movement/displacement.js';
import { forcePost, repost } from './muster.js';
import { noteInvasion } from './politics/invasion.js';
import { findObjectives } from './politics/objectives.js';
import { newPost, type Post } from './posts.js';
import { alertVkk } from './weapons/vkk.js';

/** An answer may call this: whatever needs a roll or a choice is left on the agenda. */
export function onEntry(play: Play, force: Post): void {
  takeControl(play, force);
  displaceHqs(play, force);
  overrunArrivals(play, force);
  noteInvasion(play, force);
  if (force.isHq || force.side !== 'pact') return;
  overrunAirfield(play, force);
  findObjectives(play, force);
  alertVkk(play, force);
}

/** Moves a force to a hex. The caller tells of the step first, in its own words. */
export function enter(play: Play, id: string, hex: string): void {
  const was = forcePost(play.state, id);
  if (!was) return;
  const moved = newPost(was.face, was, hex, boardOf(play.state).hex(hex));
  repost(play, was, moved);
  abandonFieldworks(play, was.hex);
  onEntry(play, moved);
}
