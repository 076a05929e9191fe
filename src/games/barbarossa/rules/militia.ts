// Section 17: what calls a city's militia out, and how far it may stray.
import { bar } from '../../../core/citation.js';
import { type Hex, NOWHERE } from '../../../hex/grid.js';
import type { RuleId } from '../citations.js';
import type { State, Unit } from '../state.js';
import type { MilitiaCity } from '../terms.js';
import { theatreOf } from '../theatre.js';
import type { Bar, Play } from '../types.js';
import { claimantOf } from './control.js';

const ALARM_RANGE = 4;
/** Three hexes away is too far (17.3). */
export const MILITIA_RANGE = 2;
const MOSCOW_APPROACHES = ['Rzhev', 'Vyazma', 'Kaluga', 'Tula', 'Stalinogorsk', 'Ryazan'];

export const MILITIA_RULES: Readonly<Record<MilitiaCity, RuleId>> = { Leningrad: '17.1', Moscow: '17.2' };

export function isNear(state: State, city: MilitiaCity, hex: Hex, range: number): boolean {
  const { board, cities } = theatreOf(state);
  return board.distance(city === 'Moscow' ? cities.Moscow : cities.Leningrad, hex) <= range;
}

function call(play: Play, city: MilitiaCity): void {
  if (play.state.militia[city] !== 'quiet') return;
  play.set({ militia: { ...play.state.militia, [city]: 'called' } });
  play.emit({ type: 'militia-called', rule: MILITIA_RULES[city], city });
}

/** Only Germans alarm Leningrad; any Axis unit alarms Moscow. */
export function alarmMilitia(play: Play, unit: Unit, hex: Hex): void {
  if (unit.nation === 'german' && isNear(play.state, 'Leningrad', hex, ALARM_RANGE)) call(play, 'Leningrad');
  if (isNear(play.state, 'Moscow', hex, ALARM_RANGE)) call(play, 'Moscow');
}

/** The militia comes in the turn that a town falls (17.2), before the end phase can mark it, so a claim is enough. */
export function watchMoscowApproaches(play: Play): void {
  const { place } = theatreOf(play.state);
  const towns = MOSCOW_APPROACHES.map(place).filter((hex) => hex !== NOWHERE);
  if (place('Moscow') !== NOWHERE && towns.some((hex) => claimantOf(play.state, hex) === 'axis')) call(play, 'Moscow');
}

export const barsMilitia = (state: State, { home }: Unit, hex: Hex): Bar | undefined =>
  !home || isNear(state, home, hex, MILITIA_RANGE)
    ? undefined
    : bar('militia-range', '17.3', `must stay within ${MILITIA_RANGE} hexes of ${home}`);
