// What the Warsaw Pact brings about by entering a hex: an invaded country (17.0), or a France at war (19.1).
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import { theatreOf } from '../../theatre.js';
import type { Play } from '../../types.js';
import { isHq, isInBerlin } from '../forces.js';
import { arriveOnEntry } from '../logistics/arrivals.js';
import { exerting, zoneOf } from '../zoc.js';

export const mayFranceEnter = ({ scenario, franceEntered }: State): boolean =>
  franceEntered === null && scenario.victory.france === true;

/** Brings France into the war, unless it is in already or has no part in the scenario (19.0). */
export function provokeFrance(play: Play): void {
  if (!mayFranceEnter(play.state)) return;
  play.set({ franceEntered: play.state.turn });
  play.emit({ type: 'france-entered', rule: '19.1' });
  arriveOnEntry(play);
}

const isInFrenchZone = (state: State, hex: string): boolean =>
  zoneOf(state, 'nato')[theatreOf(state).board.hex(hex)] === 1 &&
  exerting(state, 'nato', hex).some((unit) => unit.nation === 'france' && !isInBerlin(state, unit));

export function noteInvasion(play: Play, force: Force): void {
  if (force.side !== 'pact') return;
  const { state } = play;
  const { board, country } = theatreOf(state);
  const nation = country(board.hex(force.hex));
  if (mayFranceEnter(state) && (nation === 'france' || isInFrenchZone(state, force.hex))) provokeFrance(play);
  const isWatched = nation === 'denmark' || nation === 'netherlands' || nation === 'belgium';
  if (!isWatched || isHq(force) || state.invaded.includes(nation)) return;
  play.set({ invaded: [...state.invaded, nation] });
  play.emit({ type: 'invaded', rule: '17.0', nation });
}
