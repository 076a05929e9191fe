// Section 13. Their moves are in movement/, their part in supply in supply.ts, and their return in reinforcements.ts.
import { boardOf } from '../theatre.js';
import type { Play } from '../types.js';
import { eliminate } from './elimination.js';
import { isCombatUnit, isSupplyCentre, ownUnit, stackAt } from './units.js';
import { exerting } from './zoc.js';

/** A centre alone in an enemy zone is lost (13.5). After a change in one hex, only those near it need a look. */
export function dropLoneCentres(play: Play, near?: string): void {
  const board = boardOf(play.state);
  for (const centre of play.state.units.axis) {
    if (!isSupplyCentre(centre)) continue;
    if (near !== undefined && board.distance(board.hex(near), board.hex(centre.hex)) > 1) continue;
    const { state } = play;
    const isAlone = !stackAt(state, 'axis', centre.hex).some(isCombatUnit);
    if (isAlone && ownUnit(state, 'axis', centre.id) && exerting(state, 'soviet', centre.hex).length > 0) {
      eliminate(play, centre, '13.5');
    }
  }
}
