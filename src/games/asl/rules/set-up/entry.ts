// Where reinforcements come on to the map (A2.5).
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { isArmed } from '../personnel.js';
import { placeOf, unconcealedAt } from '../units.js';
import { entryHexes } from './ground.js';
import { forceOf } from './order-of-battle.js';

const WIDENING = 4;

/** A4.14 */
const isBlocked = (state: State, { side }: Unit, { label }: Place): boolean =>
  unconcealedAt(state, enemyOf(side), label).some((enemy) => isArmed(enemy) && !enemy.disrupted);

function entryArea(state: State, unit: Unit): readonly Place[] | undefined {
  const force = forceOf(state, unit);
  return force?.entry && entryHexes(force, state.scenario, force.entry, WIDENING * (state.turn - force.entry.turn));
}

/**
 * The edge Locations by which a unit that is offboard may enter now: any of its entry area that is not blocked, since
 * it may first move along the edge (A2.51). If all are, it waits, and each turn adds four hexes to either side.
 */
export const entryPlaces = (state: State, unit: Unit): readonly Place[] =>
  entryArea(state, unit)?.filter((place) => !isBlocked(state, unit, place)) ?? [placeOf(state, unit)];

/** Whether a Location is one of its `entryPlaces`. */
export function mayEnterAt(state: State, unit: Unit, place: Place): boolean {
  const area = entryArea(state, unit);
  return area ? area.includes(place) && !isBlocked(state, unit, place) : place === placeOf(state, unit);
}
