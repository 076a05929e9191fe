// The Cavalry Wave, which is a Human Wave but for these things (A13.62).
import { bar } from '../../../../core/citation.js';
import { memo } from '../../../../core/memo.js';
import type { Task } from '../../../../core/tasks.js';
import { costsFrom, type Crossing, distance, type Mapboard, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Play } from '../../types.js';
import { current, note } from '../changes.js';
import { blockersAt } from '../movement/bypass.js';
import { marchOf } from '../movement/stack.js';
import { boardOf, placeOf, unitsOf } from '../units.js';
import { chargeHome } from './charge.js';
import { barsGallop, gallop } from './gallop.js';
import { barsSaddling } from './horses.js';
import { cavalryCost, isClosedToHorses } from './pace.js';

const TOO_CLOSE = 3;
const FARTHEST_MF = 16;

export function barsRiding(state: State, unit: Unit): Bar | undefined {
  if (unit.mounted === undefined) return bar('no-wave', 'A13.62', 'is not mounted');
  const here = placeOf(state, unit);
  const isClose = (enemy: Unit): boolean => !enemy.hidden && distance(here, placeOf(state, enemy)) <= TOO_CLOSE;
  if (unitsOf(state, enemyOf(unit.side)).some(isClose)) {
    return bar('no-wave', 'A13.62', `is within ${TOO_CLOSE} hexes of the enemy`);
  }
  return barsGallop(state, unit) ?? barsSaddling(state, unit);
}

/** What the ground alone makes a step cost Cavalry. */
function groundCost(state: State, { to, road, climb, hexside }: Crossing): number {
  const terrain = road ? 1 : cavalryCost(state, to);
  if (terrain === 'all' || isClosedToHorses(state, to)) return Infinity;
  return terrain * (climb > 0 ? 2 : 1) + (hexside && !road ? boardOf(state).chart[hexside].mf : 0);
}

const searchesOn = memo<Mapboard, Map<Place, ReadonlyMap<Place, number>>>(() => new Map());

export function isWithinRide(state: State, unit: Unit, target: Place): boolean {
  const [searches, from] = [searchesOn(boardOf(state)), placeOf(state, unit)];
  const costs =
    searches.get(from) ?? costsFrom(boardOf(state), from, FARTHEST_MF, (_, crossing) => groundCost(state, crossing));
  searches.set(from, costs);
  return costs.has(target);
}

/** All Gallop, and every entry into a Known enemy's Location is then a Charge. */
export function spurWave(play: Play, units: readonly Unit[]): void {
  gallop(play, units);
  for (const unit of units) note(play, unit, { ride: { ...current(play, unit).ride, charged: true } });
}

export function chargeInWave(state: State, [unit]: readonly Unit[]): Task[] {
  const isEngaged = unit?.surge?.charging && blockersAt(state, unit, placeOf(state, unit)).length > 0;
  return isEngaged ? [chargeHome({ stack: marchOf(unit).stack, location: unit.location })] : [];
}
