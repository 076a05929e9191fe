// Section 17: placing the militia that has been called out.
import { bar } from '../../../core/citation.js';
import type { Hex } from '../../../hex/grid.js';
import type { State, Unit } from '../state.js';
import { MILITIA_CITIES, type MilitiaCity } from '../terms.js';
import { boardOf, theatreOf } from '../theatre.js';
import { type Bar, step } from '../types.js';
import { bringOn } from './arrival.js';
import { isNear, MILITIA_RANGE, MILITIA_RULES, watchMoscowApproaches } from './militia.js';
import { askToPlace, barsPlacing } from './placement.js';
import { hexOf, isFinnish, militiaOf, unitOf } from './units.js';
import { exerting } from './zoc.js';

const UNITS_A_CITY = 6;
const ENEMY_ZONE: Bar = bar('enemy-zone', '17.5', 'cannot be placed in an enemy zone of control');

const wanting = (state: State): MilitiaCity[] =>
  MILITIA_CITIES.filter(
    (city) =>
      state.militia[city] === 'called' && state.units.soviet.filter(({ home }) => home === city).length < UNITS_A_CITY,
  );

const cityFor = (state: State, hex: Hex): MilitiaCity | undefined =>
  wanting(state).find((city) => isNear(state, city, hex, MILITIA_RANGE));

/** The two cities draw on the same counters, and go short when those run out (17.4). */
function available(state: State): Unit[] {
  if (wanting(state).length === 0) return [];
  const { counters } = theatreOf(state);
  return state.waiting
    .flatMap((id) => counters.get(id) ?? [])
    .filter(({ kind }) => kind === 'militia')
    .map((counter) => unitOf(counter, ''));
}

function barsLevy(state: State, unit: Unit, hex: Hex): Bar | undefined {
  const city = cityFor(state, hex);
  if (!city) {
    const cities = wanting(state);
    return bar(
      'militia-range',
      MILITIA_RULES[cities[0] ?? 'Leningrad'],
      `must be placed within ${MILITIA_RANGE} hexes of ${cities.join(' or ')}`,
    );
  }
  // Finns who are still behind their limit keep no militia out (17.1).
  const isThreatened = exerting(state, 'axis', hex).some((enemy) => state.finnsFree || !isFinnish(enemy));
  return barsPlacing(state, unit, hex, '8.1.3', MILITIA_RULES[city]) ?? (isThreatened ? ENEMY_ZONE : undefined);
}

const levy = askToPlace('militia', {
  rule: (state, unit) =>
    MILITIA_RULES[(unit?.hex ? cityFor(state, boardOf(state).hex(unit.hex)) : wanting(state)[0]) ?? 'Leningrad'],
  isOptional: false,
  units: available,
  hexes: (state) =>
    new Set(wanting(state).flatMap((city) => boardOf(state).within(theatreOf(state).place(city), MILITIA_RANGE))),
  bars: (state, unit) => (hex) => barsLevy(state, unit, hex),
  put(play, unit) {
    const city = cityFor(play.state, hexOf(play.state, unit));
    bringOn(play, city ? militiaOf(unit, city) : unit);
  },
});

/** Each city is raised once. Units for which there was no room or no counter never come. */
const closeLevy = step('close-levy', {}, (play) => {
  const closed = (city: MilitiaCity): 'quiet' | 'raised' => (play.state.militia[city] === 'quiet' ? 'quiet' : 'raised');
  play.set({ militia: { Leningrad: closed('Leningrad'), Moscow: closed('Moscow') } });
});

export const raiseMilitia = step('raise-militia', {}, (play) => {
  watchMoscowApproaches(play);
  play.later(levy(), closeLevy());
});
