// The Locations within a range of another.
import { rangeBetween } from './geometry.js';
import type { Hexes } from './hexes.js';
import type { Mapboard, Place } from './types.js';

/** The cache starts afresh when its lists hold this many Locations between them. */
const MOST_NEARBY_KEPT = 1_000_000;

function placesAround({ hexAt }: Hexes, centre: Place, range: number, isCoverOnly: boolean): Place[] {
  const found: Place[] = [];
  for (let across = -range; across <= range; across++) {
    const reach = 2 * range - Math.abs(across);
    for (let half = centre.half - reach; half <= centre.half + reach; half += 2) {
      const hex = hexAt(centre.column + across, half);
      if (hex) for (const place of hex.places) if (place.concealing || !isCoverOnly) found.push(place);
    }
  }
  return found.sort((one, other) => one.index - other.index);
}

function placesAmong(places: readonly Place[], centre: Place, range: number): Place[] {
  const found: Place[] = [];
  for (let i = 0; i < places.length; i++) {
    const place = places[i] as Place;
    if (rangeBetween(centre, place) <= range) found.push(place);
  }
  return found;
}

/** Finds all such Locations, or only those that are Concealment Terrain. */
export function nearbyOn(map: Hexes, isCoverOnly: boolean): Mapboard['within'] {
  const size = map.places.length;
  const places = isCoverOnly ? map.places.filter(({ concealing }) => concealing) : map.places;
  const kept = new Map<number, readonly Place[]>();
  let listed = 0;
  return (from, range) => {
    const key = range * size + from.ground.index;
    const known = kept.get(key);
    if (known) return known;
    if (listed > MOST_NEARBY_KEPT) {
      kept.clear();
      listed = 0;
    }
    // At a long range it is quicker to go through the whole map than to sort what lies around.
    const isLong = 20 * range * range > places.length;
    const found = isLong ? placesAmong(places, from, range) : placesAround(map, from, range, isCoverOnly);
    listed += found.length + 1;
    kept.set(key, found);
    return found;
  };
}
