// Section 13. Their moves are in movement/, their part in supply in supply.ts, and their return in reinforcements.ts.
import type { Hex } from '../../../hex/grid.js';
import type { State } from '../state.js';
import { boardOf } from '../theatre.js';
import type { Play } from '../types.js';
import { eliminate } from './elimination.js';
import { hexOf, isAbout, isCombatUnit, ownUnit, stackIn, supplyCentres } from './units.js';
import { isInZoneOf } from './zoc.js';

/** A centre alone in an enemy zone is lost (13.5). */
export const losesCentre = (state: State, hex: Hex): boolean =>
  isInZoneOf(state, 'soviet', hex) && !stackIn(state, 'axis', hex).some(isCombatUnit);

/** After a change in one hex, only the centres in or beside it need a look. */
export function dropLoneCentres(play: Play, near?: Hex): void {
  if (near !== undefined && !isAbout(play.state, 'axis', near)) return;
  for (const centre of supplyCentres(play.state)) {
    const hex = hexOf(play.state, centre);
    if (near !== undefined && boardOf(play.state).distance(near, hex) > 1) continue;
    if (losesCentre(play.state, hex) && ownUnit(play.state, 'axis', centre.id)) eliminate(play, centre, '13.5');
  }
}
