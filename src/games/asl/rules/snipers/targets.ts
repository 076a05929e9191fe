// Where a Sniper may strike (A14.2 to A14.22).
import { unique } from '../../../../core/lists.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { coverWithin, type Posture } from '../cover.js';
import type { DiceRoll } from '../dice.js';
import { totalOf } from '../modifiers.js';
import { outwardly } from '../set-up/fortifications.js';
import { smokeAt } from '../sight.js';
import { boardOf, placeAt, placeOf, seenAt, unitsOf } from '../units.js';

/** A stand-in for chapter B's Interior Building Hex: its own building lies on all six sides. */
const isInterior = (state: State, place: Place): boolean =>
  place.building !== null && DIRECTIONS.every((way) => boardOf(state).beside(place, way)?.building === place.building);

/** The enemy's counters there, Dummies and all, but for prisoners and hidden units (A14.22). */
export const targetsAt = (state: State, side: Side, place: Place): Unit[] =>
  isInterior(state, place) ? [] : seenAt(state, enemyOf(side), place.label);

export const holdsEnemySniper = ({ snipers }: State, side: Side, { hex }: Place): boolean =>
  snipers[enemyOf(side)]?.hex === hex;

function targetLocations(state: State, side: Side): Place[] {
  const held = unique(unitsOf(state, enemyOf(side)).map((unit) => placeOf(state, unit))).filter(
    (place) => targetsAt(state, side, place).length > 0,
  );
  const rival = state.snipers[enemyOf(side)]?.hex;
  const lone = typeof rival === 'string' && !held.some(({ hex }) => hex === rival) ? [placeAt(state, rival)] : [];
  return [...held, ...lone].sort((one, other) => one.index - other.index);
}

const lowest = (places: readonly Place[], measure: (place: Place) => number): Place[] => {
  const least = Math.min(...places.map(measure));
  return places.filter((place) => measure(place) === least);
};

/**
 * The Locations with a target that are in the hex of a Random Location DR, or else nearest to it (A14.21). That DR is
 * chapter C's: as a stand-in, the coloured die is the direction and the other the distance, even off the map.
 */
export function nearestTargets(state: State, side: Side, from: Place, { coloured, total }: DiceRoll): Place[] {
  const way = DIRECTIONS[coloured - 1] ?? 0;
  return lowest(targetLocations(state, side), (to) => boardOf(state).rangeFrom(from, way, total - coloured, to));
}

/** The least TEM and SMOKE that any target there has from every side. */
function coverAt(state: State, side: Side, place: Place): number {
  const postureOf = (unit: Unit): Posture => ({
    ...(unit.exposed && state.exposure?.bypass && { bypass: state.exposure.bypass }),
    ...(outwardly(state, unit).entrenched && { entrenched: true }),
  });
  const postures = [
    ...targetsAt(state, side, place).map(postureOf),
    ...(holdsEnemySniper(state, side, place) ? [{}] : []),
  ];
  const tem = Math.min(...postures.map((posture) => totalOf(coverWithin(state, place, posture).modifiers)));
  return Math.max(0, tem + smokeAt(state, place));
}

export const isOneHex = (places: readonly Place[]): boolean => places.every(({ hex }) => hex === places[0]?.hex);

/** Between hexes that are equally near, the lowest TEM decides (A14.21). */
export const leastCovered = (state: State, side: Side, places: readonly Place[]): readonly Place[] =>
  isOneHex(places) ? places : lowest(places, (place) => coverAt(state, side, place));
