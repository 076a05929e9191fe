// Whom a berserk unit charges: the nearest Known enemy in its sight (A15.43, A15.431, A15.45).
import { unique } from '../../../../core/lists.js';
import { distance } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import { marchOf } from '../movement/stack.js';
import { knownEnemies } from '../sight.js';
import { placeAt, placeOf, unconcealedAt } from '../units.js';
import { routesOf } from './routes.js';

const rangeTo = (state: State, unit: Unit, location: string): number =>
  distance(placeOf(state, unit), placeAt(state, location));

/** The Locations of the Known enemies in sight that are nearest in hexes, of those that it could get to (A15.45). */
export function nearestEnemies(state: State, unit: Unit): string[] {
  const seen = unique(knownEnemies(state, unit.side, placeOf(state, unit)).map(({ location }) => location));
  if (seen.includes(unit.location)) return [unit.location];
  const ranges = unique(seen.map((location) => rangeTo(state, unit, location))).sort((one, other) => one - other);
  for (const range of ranges) {
    const nearest = seen.filter(
      (each) => rangeTo(state, unit, each) === range && routesOf(state, [unit]).leadsTo(placeAt(state, each)),
    );
    if (nearest.length > 0) return nearest.sort();
  }
  return [];
}

/**
 * The Locations that it may be charging. Its owner chooses among equals by the steps that he takes. It keeps to a goal,
 * in sight or not, until it sees a nearer enemy, or any enemy if the goal is empty (A15.431).
 */
export function goalsOf(state: State, unit: Unit): readonly string[] {
  const nearest = nearestEnemies(state, unit);
  const [closest] = nearest;
  const held = marchOf(unit).goals ?? [];
  if (closest === undefined) return held.length > 0 ? held : (unit.quarry ?? []);
  if (closest === unit.location) return nearest;
  const kept = held.filter(
    (goal) =>
      unconcealedAt(state, enemyOf(unit.side), goal).length > 0 &&
      rangeTo(state, unit, goal) <= rangeTo(state, unit, closest),
  );
  return kept.length > 0 && kept.length === held.length ? kept : unique([...kept, ...nearest]);
}
