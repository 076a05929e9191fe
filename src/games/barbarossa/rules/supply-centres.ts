// Section 13. Their moves are in movement/, their part in supply in supply.ts, and their return in reinforcements.ts.
import type { State } from '../state.js';
import { boardOf } from '../theatre.js';
import type { Play } from '../types.js';
import { eliminate } from './elimination.js';
import { isCombatUnit, ownUnit, stackAt, supplyCentres } from './units.js';
import { exerting } from './zoc.js';

/** A centre alone in an enemy zone is lost (13.5). */
export const losesCentre = (state: State, hex: string): boolean =>
  exerting(state, 'soviet', hex).length > 0 && !stackAt(state, 'axis', hex).some(isCombatUnit);

/** After a change in one hex, only the centres near it need a look. */
export function dropLoneCentres(play: Play, near?: string): void {
  const board = boardOf(play.state);
  for (const centre of supplyCentres(play.state)) {
    if (near !== undefined && board.distance(board.hex(near), board.hex(centre.hex)) > 1) continue;
    if (ownUnit(play.state, 'axis', centre.id) && losesCentre(play.state, centre.hex)) eliminate(play, centre, '13.5');
  }
}
