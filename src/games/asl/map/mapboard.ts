// The joined boards as the rules ask about them, with what is kept so as not to be worked out twice.
import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import { arcsHolding, bearingOf, grainFrom } from './bearings.js';
import type { MapData } from './board.js';
import type { Terrain } from './chart.js';
import { bypassAlong, crossingsFrom } from './crossings.js';
import { rangeBetween, type Spot, step } from './geometry.js';
import { passesBelow, slopeOf } from './heights.js';
import { hexesOf } from './hexes.js';
import { hindrancesOn } from './hindrances.js';
import { nearbyOn } from './nearby.js';
import { endAt, sightBetween } from './sight.js';
import type { Aim, Crossing, Mapboard, Place, Sight } from './types.js';

/** Four boards have millions of lines, so the cache starts afresh at this size. */
const MOST_SIGHTS_KEPT = 50_000;
/** The centre, and six each of vertices, roads and hexsides. */
const AIMS = 19;

function numberOf(aim: Aim | undefined): number {
  if (!aim) return 0;
  if ('corner' in aim) return 1 + aim.corner;
  return 'road' in aim ? 7 + aim.road : 13 + aim.hexside;
}

/** The map of some data that has passed `checkMap`, and that is never changed afterwards. */
export const mapOf = memo((data: MapData): Mapboard => {
  const map = hexesOf(data);
  const { chart, places, hexOf } = map;
  const steps = new Array<readonly Crossing[] | undefined>(places.length).fill(undefined);
  const bypasses = new Array<readonly (Terrain | null)[] | undefined>(places.length);
  const sights = new Map<number, Sight>();
  const crossings = (from: Place): readonly Crossing[] => (steps[from.index] ??= crossingsFrom(map, from));
  const byLabel = Object.create(null) as Record<string, Place | undefined>;
  for (const [label, place] of map.byLabel) byLabel[label] = place;

  const buildings = groupBy(places, ({ building }) => building);
  const houses = groupBy(places, ({ house }) => house);

  return {
    chart,
    within: nearbyOn(map, false),
    coverWithin: nearbyOn(map, true),
    building: (building) => buildings.get(building) ?? [],
    rooms: (house) => houses.get(house) ?? [],
    places,
    place: (label) => byLabel[label],
    storeys: (place) => hexOf(place).places,
    beside: (place, direction) => hexOf(place).neighbours[direction]?.places[0],
    range: rangeBetween,
    rangeFrom(from, direction, distance, to): number {
      let spot: Spot = hexOf(from);
      for (let i = 0; i < distance; i++) spot = step(spot, direction);
      return rangeBetween(spot, hexOf(to));
    },
    crossings,
    crossing(from, to): Crossing | undefined {
      for (const crossing of steps[from.index] ?? crossings(from)) if (crossing.to === to) return crossing;
      return undefined;
    },
    hexside: (place, direction) => hexOf(place).hexside(direction),
    bypass: (place, direction) =>
      (bypasses[place.index] ??= DIRECTIONS.map((side) => bypassAlong(map, place, side)))[direction] ?? null,
    bearing: (from, to) => bearingOf(hexOf(from), hexOf(to)),
    arcs: (from, to) => arcsHolding(hexOf(from), hexOf(to)),
    grain: (from, clock, hand, length) =>
      grainFrom(hexOf(from), clock, hand, Math.min(length, places.length)).flatMap(
        (spot) => map.at(spot)?.places[0] ?? [],
      ),
    passesBelow: (from, to, hex, level) => passesBelow(slopeOf(endAt(map, from), endAt(map, to)), hexOf(hex), level),
    hindrance: hindrancesOn(map),
    sight: (from, to, aim) => {
      const key = (from.index * places.length + to.index) * AIMS + numberOf(aim);
      let sight = sights.get(key);
      if (sight) return sight;
      if (sights.size >= MOST_SIGHTS_KEPT) sights.clear();
      sights.set(key, (sight = sightBetween(map, from, to, aim)));
      return sight;
    },
  };
});
