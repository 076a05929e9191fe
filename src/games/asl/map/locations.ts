// The Locations as the searches and the rule systems take them: numbered by `Place.index`, with eight ways out of each.
import { memo } from '../../../core/memo.js';
import { type Hex, type Network, NOWHERE } from '../../../hex/grid.js';
import type { Direction } from '../../../hex/layout.js';
import { cheapest } from '../../../hex/search.js';
import type { Crossing, Mapboard, Place } from './types.js';

const UP = 6;
const DOWN = 7;
const WAYS = 8;

/** A hexside, or the stairs: 6 is up and 7 is down. */
export type Way = Direction | typeof UP | typeof DOWN;

/** A map as the systems walk it: every Location, joined by hexsides and stairs. */
export interface Locations extends Network<Way> {
  /** The terrain, level and building of a Location that is on the map. */
  readonly place: (hex: Hex) => Place;
}

export const hexOf = ({ index }: Place): Hex => index as Hex;

const wayOf = (from: Place, { direction, to }: Crossing): Way => direction ?? (to.storey > from.storey ? UP : DOWN);

export const locationsOf = memo((board: Mapboard): Locations => {
  const { places } = board;
  const adjacency = new Int32Array(places.length * WAYS).fill(NOWHERE);
  for (const from of places) {
    for (const crossing of board.crossings(from))
      adjacency[from.index * WAYS + wayOf(from, crossing)] = crossing.to.index;
  }
  return {
    size: places.length,
    adjacency,
    place: (hex) => places[hex] as Place,
    hex: (label) => (board.place(label)?.index ?? NOWHERE) as Hex,
    label: (hex) => places[hex]?.label ?? '',
    direction(from, to) {
      const [start, end] = [places[from], places[to]];
      const crossing = start && end && board.crossing(start, end);
      return crossing && wayOf(start, crossing);
    },
    distance(from, to) {
      const [start, end] = [places[from], places[to]];
      return start && end ? board.range(start, end) : Infinity;
    },
  };
});

/** The least cost of each Location within a limit, cheapest first. A step that cannot be taken costs `Infinity`. */
export function costsFrom(
  board: Mapboard,
  start: Place,
  limit: number,
  costOf: (from: Place, crossing: Crossing) => number,
): ReadonlyMap<Place, number> {
  const locations = locationsOf(board);
  const { place } = locations;
  const stepCost = (from: Hex, _: Way, to: Hex): number =>
    costOf(place(from), board.crossing(place(from), place(to)) as Crossing);
  const { hexes, cost } = cheapest(locations, [hexOf(start)], stepCost, limit);
  return new Map(hexes.map((hex) => [place(hex), cost(hex)]));
}
