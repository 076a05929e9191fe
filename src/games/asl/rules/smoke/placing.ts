// Who may place a smoke grenade, where, and with what chance (A24.1, A24.11, A24.3).
import { bar } from '../../../../core/citation.js';
import { opposite } from '../../../../hex/layout.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Modifier } from '../../types.js';
import { drm } from '../modifiers.js';
import { cornersOf, waysOut } from '../movement/bypass.js';
import { marchOf } from '../movement/stack.js';
import { isArmed, isGoodOrder, isSquad, nationOf, typeOf } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { boardOf, placeOf } from '../units.js';
import { isInterior, isStormy } from './weather.js';

/** The Original dr that ends the squad's move. */
export const FUMBLE = 6;

export const grenadeCost = (unit: Unit, to: string): number => (to === unit.location ? 1 : 2);

/** One lower for WP (A24.3). */
export const exponentOf = (state: State, unit: Unit, wp?: true): number =>
  Math.max(0, (typeOf(state, unit).smoke ?? 0) - (wp ? 1 : 0));

export const grenadeDrm = (unit: Unit): Modifier[] => drm(unit.cx && 1, 'A4.51', 'CX');

/** A grenade that is thrown up a level needs a further dr. */
export const isLobbed = (from: Place, to: Place): boolean => to.level > from.level;
export const reachesUp = (die: number): boolean => die <= 3;

const hasPhosphorus = (state: State, unit: Unit): boolean =>
  Boolean(nationOf(state, unit).whitePhosphorus) || Boolean(state.scenario.whitePhosphorus?.includes(unit.side));

export function barsThrower(state: State, unit: Unit, wp?: true): Bar | undefined {
  if (!isSquad(state, unit) || !isGoodOrder(unit) || !isArmed(unit) || exponentOf(state, unit) === 0) {
    return bar('no-grenades', 'A24.1', 'is no Good Order squad with a Smoke Placement Exponent');
  }
  if (unit.mounted !== undefined) return bar('no-grenades', 'A24.1', 'is Cavalry, and only Infantry place SMOKE');
  if (marchOf(unit).threw) return bar('already-tried', 'A24.1', 'has tried to place SMOKE in this phase already');
  const isLacking = wp && (!hasPhosphorus(state, unit) || exponentOf(state, unit, wp) === 0);
  return isLacking ? bar('no-grenades', 'A24.3', 'has no WP grenades') : undefined;
}

/** Its own Location, those ADJACENT, and the ground beneath an outside window. From Bypass, only those at its vertex. */
export function withinThrow(state: State, unit: Unit): Place[] {
  const here = placeOf(state, unit);
  const ways = waysOut(unit);
  const adjacent = boardOf(state)
    .crossings(here)
    .filter(({ to, direction }) => ways?.some((way) => way === direction) ?? areAdjacent(state, here, to))
    .map(({ to }) => to);
  const isBelow = here.storey > 0 && !isInterior(state, here) && !adjacent.includes(here.ground);
  return [here, ...adjacent, ...(isBelow ? [here.ground] : [])];
}

/** A grenade that stays within one building is out of the weather (A24.6). */
function barsWeather(state: State, unit: Unit, to: Place): Bar | undefined {
  const from = placeOf(state, unit);
  const crossing = boardOf(state).crossing(from, to);
  const isWithin = from === to || (from.house === to.house && crossing !== undefined);
  if (from.building !== null && isWithin && !cornersOf(unit)) return undefined;
  const { wind, ground } = state.scenario.weather ?? {};
  if (isStormy(state) || ground) return bar('bad-weather', 'A24.11', 'can place SMOKE only indoors in this weather');
  const way = crossing?.direction ?? null;
  const isUpwind = wind && way !== null && [5, 0, 1].includes((way - opposite(wind.towards) + 6) % 6);
  return isUpwind ? bar('upwind', 'A24.1', `cannot place SMOKE in ${to.label}, which is upwind`) : undefined;
}

export const isMarsh = ({ terrain }: Place): boolean => terrain.includes('marsh');

/** For a Location that is within its throw. */
export function barsLanding(state: State, unit: Unit, to: Place): Bar | undefined {
  if (isMarsh(to)) return bar('no-smoke', 'A24.1', 'cannot place SMOKE in a marsh');
  const isTooHigh = to.level > placeOf(state, unit).level + 1;
  return isTooHigh ? bar('too-high', 'A24.1', 'cannot throw more than one level up') : barsWeather(state, unit, to);
}

export const barsTarget = (state: State, unit: Unit, to: Place): Bar | undefined =>
  withinThrow(state, unit).includes(to)
    ? barsLanding(state, unit, to)
    : bar('not-adjacent', 'A24.1', `is not ADJACENT to ${to.label}`);
