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

/**
 * The edge Locations by which a unit that is offboard may enter now: any of its entry area that is not blocked, since
 * it may first move along the edge (A2.51). If all are, it waits, and each turn adds four hexes to either side.
 */
export function entryPlaces(state: State, unit: Unit): readonly Place[] {
  const force = forceOf(state, unit);
  if (!force?.entry) return [placeOf(state, unit)];
  const reach = WIDENING * (state.turn - force.entry.turn);
  return entryHexes(force, state.scenario, force.entry, reach).filter((place) => !isBlocked(state, unit, place));
}
