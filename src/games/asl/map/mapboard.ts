import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import { arcsHolding, bearingOf, grainFrom } from './bearings.js';
import type { MapData } from './board.js';
import type { Terrain } from './chart.js';
import { bypassAlong, crossingsFrom } from './crossings.js';
import { rangeBetween, type Spot, step } from './geometry.js';
import { passesBelow, slopeOf } from './heights.js';
import { type Hexes, hexesOf } from './hexes.js';
import { endAt, hindranceBetween, sightBetween } from './sight.js';
import type { Aim, Crossing, Mapboard, Place, Sight } from './types.js';

/** Four boards have millions of lines, so the cache starts afresh at this size. */
const MOST_SIGHTS_KEPT = 50_000;
const AIMS = 19;
/** Likewise for the bytes that hold each line's Hindrance. A byte is 0 until it is known, and then one more than that. */
const MOST_BYTES_KEPT = 16_000_000;
const BLOCKED = 255;
/** And for the Locations that lie in all the lists of those within a range. */
const MOST_NEARBY_KEPT = 1_000_000;

function numberOf(aim: Aim | undefined): number {
  if (!aim) return 0;
  if ('corner' in aim) return 1 + aim.corner;
  return 'road' in aim ? 7 + aim.road : 13 + aim.hexside;
}

/** `places` are all those of the map, or with `isCover` all that are Concealment Terrain. */
function placesWithin(
  { hexAt }: Hexes,
  places: readonly Place[],
  centre: Place,
  range: number,
  isCover: boolean,
): Place[] {
  const found: Place[] = [];
  if (20 * range * range > places.length) {
    for (let i = 0; i < places.length; i++)
      if (rangeBetween(centre, places[i] as Place) <= range) found.push(places[i] as Place);
    return found;
  }
  for (let across = -range; across <= range; across++) {
    const reach = 2 * range - Math.abs(across);
    for (let half = centre.half - reach; half <= centre.half + reach; half += 2) {
      const hex = hexAt(centre.column + across, half);
      if (hex) for (const place of hex.places) if (place.concealing || !isCover) found.push(place);
    }
  }
  return found.sort((one, other) => one.index - other.index);
}

function keptByRange(size: number, find: Mapboard['within']): Mapboard['within'] {
  const nearby = new Map<number, readonly Place[]>();
  let listed = 0;
  return (from, range) => {
    const key = range * size + from.ground.index;
    const known = nearby.get(key);
    if (known) return known;
    if (listed > MOST_NEARBY_KEPT) {
      nearby.clear();
      listed = 0;
    }
    const found = find(from, range);
    listed += found.length + 1;
    nearby.set(key, found);
    return found;
  };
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

  const hindrances = new Array<Uint8Array | undefined>(places.length).fill(undefined);
  let bytes = 0;
  function measure(from: Place, to: Place): number {
    if (!hindrances[from.index] && (bytes += places.length) > MOST_BYTES_KEPT) {
      hindrances.fill(undefined);
      bytes = places.length;
    }
    const hindrance = hindranceBetween(map, from, to);
    const byte = hindrance === Infinity ? BLOCKED : Math.min(hindrance + 1, BLOCKED - 1);
    return ((hindrances[from.index] ??= new Uint8Array(places.length))[to.index] = byte);
  }

  const within = keptByRange(places.length, (from, range) => placesWithin(map, places, from, range, false));
  const cover = places.filter(({ concealing }) => concealing);
  const coverWithin = keptByRange(places.length, (from, range) => placesWithin(map, cover, from, range, true));
  const buildings = groupBy(places, ({ building }) => building);
  const houses = groupBy(places, ({ house }) => house);

  return {
    chart,
    within,
    coverWithin,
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
    hindrance(one, other): number {
      // A line is the same both ways (A6.5), so it is kept only once.
      const from = one.index < other.index ? one : other;
      const to = from === one ? other : one;
      const known = hindrances[from.index]?.[to.index] ?? 0;
      const byte = known === 0 ? measure(from, to) : known;
      return byte === BLOCKED ? Infinity : byte - 1;
    },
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
