import type { Unit } from '../../state.js';
import type { Play } from '../../types.js';
import { removeUnit } from '../changes.js';
/** Takes units off the map from their Location, with their prisoners, and counts them (A2.6, A26.221, A26.23). */
export function leaveMap(play: Play, units: readonly Unit[]): void {
  for (const unit of units) removeUnit(play, unit);
}
