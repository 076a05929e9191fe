// When a Fire Lane ends (A9.223).
import type { State } from '../../state.js';
import type { Play } from '../../types.js';
import { findWeapon, unconcealedAt } from '../units.js';
import type { Lane } from './terms.js';

function isKept(state: State, lane: Lane): boolean {
  const held = findWeapon(state, lane.weapon);
  if (!held || held.weapon.malfunctioned || held.unit.broken || held.unit.pinned) return false;
  return unconcealedAt(state, state.attacker, lane.from).length === 0;
}

export function liftLanes(play: Play): void {
  for (const lane of play.state.lanes) {
    if (isKept(play.state, lane)) continue;
    play.set({ lanes: play.state.lanes.filter((each) => each !== lane) });
    play.emit({ type: 'lane-lifted', rule: 'A9.223', weapon: lane.weapon });
  }
}
