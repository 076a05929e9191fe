// All that follows when a force enters a hex, whether it moves, retreats, advances, lands or arrives.
import type { Force } from '../counters.js';
import type { Play } from '../types.js';
import { overrunAirfield } from './air/overrun.js';
import { abandonFieldworks } from './bookkeeping/boxes.js';
import { replaceForce } from './bookkeeping/markers.js';
import { takeControl } from './control.js';
import { isHq } from './forces.js';
import { overrunArrivals } from './logistics/overrun.js';
import { displaceHqs } from './movement/displacement.js';
import { noteInvasion } from './politics/invasion.js';
import { findObjectives } from './politics/objectives.js';
import { alertVkk } from './weapons/vkk.js';

/** An answer may call this: whatever needs a roll or a choice is left on the agenda. */
export function onEntry(play: Play, force: Force): void {
  takeControl(play, force);
  displaceHqs(play, force);
  overrunArrivals(play, force);
  noteInvasion(play, force);
  if (isHq(force) || force.side !== 'pact') return;
  overrunAirfield(play, force);
  findObjectives(play, force);
  alertVkk(play, force);
}

/** Moves a force, as it now stands, to a hex. The caller tells of the step first, in its own words. */
export function enter(play: Play, force: Force, hex: string): void {
  const moved = Object.assign({}, force, { hex });
  replaceForce(play, force, moved);
  abandonFieldworks(play, force.hex);
  onEntry(play, moved);
}
