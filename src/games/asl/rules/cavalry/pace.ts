// How far horses go, at what cost, and where they cannot go (A13.3, A13.34 to A13.36, A13.6, A13.7, A20.53).
import { bar } from '../../../../core/citation.js';
import { sum } from '../../../../core/lists.js';
import type { Place, Terrain } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Modifier } from '../../types.js';
import { drm, specialModifiers } from '../modifiers.js';
import { blockersAt } from '../movement/bypass.js';
import type { Stride } from '../movement/terms.js';
import { boardOf, placeOf, prisonersOf, unconcealedAt } from '../units.js';
import { barsSaddling, findHorse, hasHorses } from './horses.js';

const HORSE_MF = 12;
/** The allotment of anyone who mounts, rides or dismounts (A4.11). */
export const RIDER_MF = 4;
export const CHARGE_MF = 3;

const TOO_ROUGH: readonly Terrain[] = ['woods', 'marsh', 'crag', 'graveyard'];

/** A13.34, A13.36 */
export const allotmentOf = ({ ride }: Unit): number => HORSE_MF + (ride?.gallop ?? 0);

/** The MF that its horse has lost to others' mounting and dismounting (A13.31). */
export const lostUnder = (state: State, { mounted, ride }: Unit): number =>
  (findHorse(state, mounted)?.lost ?? 0) - (ride?.counted ?? 0);

/** Prisoners walk, and so hold a mounted Guard to the pace and the costs of Infantry (A20.53). */
export const isEscorting = (state: State, unit: Unit): boolean => prisonersOf(state, unit).length > 0;

export const paysAsCavalry = (state: State, unit: Unit): boolean =>
  unit.mounted !== undefined && !isEscorting(state, unit);

export function mountedAllowance(state: State, unit: Unit): Modifier[] {
  const escorted = RIDER_MF - (unit.ride?.own ?? 0) + (unit.ride?.counted ?? 0);
  return [
    ...drm(HORSE_MF, 'A13.34', 'horses', 'allowance'),
    ...drm(unit.ride?.gallop, 'A13.36', 'Gallop', 'allowance'),
    ...drm(-lostUnder(state, unit), 'A13.31', 'others mounting or dismounting', 'allowance'),
    ...drm(isEscorting(state, unit) && escorted - allotmentOf(unit), 'A20.53', 'prisoners on foot', 'allowance'),
    ...specialModifiers(state, 'allowance', unit),
  ];
}

export const isClosedToHorses = (state: Pick<State, 'scenario'>, { terrain, storey }: Place): boolean =>
  storey > 0 || terrain.some((each) => boardOf(state).chart.cavalry[each] === 'closed');

/** The Cost of Terrain in the Cavalry column. Building on the Infantry cost keeps its seasons. */
export function cavalryCost(state: State, { terrain, mf }: Place): number | 'all' {
  const { chart } = boardOf(state);
  const costs = terrain.map((each) => chart.cavalry[each]);
  if (costs.includes('all')) return 'all';
  const own = sum(costs.map((cost) => (typeof cost === 'number' ? cost : 0)));
  return mf === 'all' ? own : own + mf - sum(terrain.map((each) => Number(chart[each].mf)));
}

/** Whether entering this Location would be a Charge: the declared one, or any after it (A13.6). */
export function isCharging(state: State, unit: Unit, to: Place): boolean {
  const { mounted, ride } = unit;
  if (mounted === undefined || !ride) return false;
  return ride.target === to.label
    ? unconcealedAt(state, enemyOf(unit.side), to.label).length > 0
    : ride.charged === true && blockersAt(state, unit, to).length > 0;
}

/** A13.36 */
function barsGalloping(state: State, unit: Unit, to: Place, { bypass, cover }: Stride): Bar | undefined {
  if (bypass) return bar('galloping', 'A13.36', 'cannot Bypass at a Gallop');
  const crossing = unit.offboard ? undefined : boardOf(state).crossing(placeOf(state, unit), to);
  const isByRoad = (unit.offboard ? to.roadOffMap : crossing?.road) && !cover;
  const rough = to.terrain.find((each) => TOO_ROUGH.includes(each) && !(each === 'woods' && isByRoad));
  if (rough) return bar('galloping', 'A13.36', `cannot Gallop into ${rough}`);
  const isSteep = Math.abs(crossing?.climb ?? 0) > 1;
  return isSteep ? bar('galloping', 'A13.36', 'cannot Gallop up or down more than one level at a step') : undefined;
}

/** What horses, ridden or led, keep a unit from doing at a step. The berserk let theirs go, and so are free. */
export function barsHorses(state: State, unit: Unit, stride: Stride, to: Place | undefined): Bar | undefined {
  if (unit.berserk || !hasHorses(state, unit)) return undefined;
  const isMounted = unit.mounted !== undefined;
  if (to && !stride.bypass && isClosedToHorses(state, to)) {
    const reason = isMounted ? `cannot ride into ${to.label}` : `cannot lead horses into ${to.label}`;
    return bar('closed-to-horses', isMounted ? 'A13.3' : 'A13.7', reason);
  }
  if (!isMounted) return undefined;
  if (stride.foxhole ?? stride.bare)
    return bar('no-cover', 'A13.5', 'has no use of foxholes or shellholes on horseback');
  if (stride.overrun) return bar('no-overrun', 'A13.35', "can ride into an enemy's Location only by a Charge");
  return barsSaddling(state, unit) ?? (to && unit.ride?.gallop && barsGalloping(state, unit, to, stride));
}

/** The manners of moving that are for Infantry without horses. */
export function barsMannerWithHorses(
  state: State,
  unit: Unit,
  { assault, dash }: { readonly assault?: unknown; readonly dash?: unknown },
): Bar | undefined {
  if (assault && hasHorses(state, unit)) {
    return bar('no-assault', unit.mounted === undefined ? 'A13.7' : 'A4.61', 'cannot use Assault Movement with horses');
  }
  return dash && unit.mounted !== undefined ? bar('no-dash', 'A4.63', 'cannot Dash on horseback') : undefined;
}

/** Two SMC on one SMC's counter cannot part, since only a larger counter gives off another (A13.32). */
export function pillionsOf(state: State, units: readonly Unit[]): Unit[] {
  const shared = units.flatMap(({ mounted }) => (findHorse(state, mounted)?.size === 'smc' ? [mounted] : []));
  const [first] = units;
  if (!first || shared.length === 0) return [];
  return state.units[first.side].filter((unit) => shared.includes(unit.mounted) && !units.includes(unit));
}
