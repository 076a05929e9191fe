// What the Warsaw Pact brings about by entering a hex: an invaded country (17.0), or a France at war (19.1).
import { unique } from '../../../../core/lists.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import type { Country, Nation } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import type { Play } from '../../types.js';
import { isInBerlin } from '../forces.js';
import { arriveOnEntry } from '../logistics/arrivals.js';
import type { Post } from '../posts.js';
import { exerting, unitPresence } from '../zoc.js';

export const mayFranceEnter = ({ scenario, franceEntered }: State): boolean =>
  franceEntered === null && scenario.victory.france === true;

/** Brings France into the war, unless it is in already or has no part in the scenario (19.0). */
export function provokeFrance(play: Play): void {
  if (!mayFranceEnter(play.state)) return;
  play.set({ franceEntered: play.state.turn });
  play.emit({ type: 'france-entered', rule: '19.1' });
  arriveOnEntry(play);
}

const isInFrenchZone = (state: State, { at, hex }: Post): boolean =>
  unitPresence(state, 'nato').hasZoneIn(at) &&
  exerting(state, 'nato', hex).some((unit) => unit.nation === 'france' && !isInBerlin(state, unit));

/** The countries whose roll an invasion changes. */
const WATCHED = ['denmark', 'netherlands', 'belgium'] as const;

const isWatched = (country: Country | undefined): country is (typeof WATCHED)[number] =>
  (WATCHED as readonly unknown[]).includes(country);

/** Those that a scenario names, and those in which the Warsaw Pact has taken a hex when it opens. */
export function invadedAtStart(scenario: Scenario, taken: readonly string[]): Nation[] {
  const { board, country } = theatreOf({ scenario });
  return unique([...(scenario.start.invaded ?? []), ...taken.map((hex) => country(board.hex(hex))).filter(isWatched)]);
}

export function noteInvasion(play: Play, force: Post): void {
  if (force.side !== 'pact') return;
  const { state } = play;
  const nation = theatreOf(state).country(force.at);
  if (mayFranceEnter(state) && (nation === 'france' || isInFrenchZone(state, force))) provokeFrance(play);
  if (!isWatched(nation) || force.isHq || state.invaded.includes(nation)) return;
  play.set({ invaded: [...state.invaded, nation] });
  play.emit({ type: 'invaded', rule: '17.0', nation });
}
