// The Locations as the searches and the rule systems take them: numbered by `Place.index`, with eight ways out of each.
import { memo } from '../../../core/memo.js';
import { type Hex, type Network, NOWHERE } from '../../../hex/grid.js';
import type { Direction } from '../../../hex/layout.js';
import { cheapest, type Tree } from '../../../hex/search.js';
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

/** Each crossing, where `adjacency` has the Location that it leads to. */
const crossingsOf = memo((board: Mapboard): readonly (Crossing | undefined)[] => {
  const crossings = new Array<Crossing | undefined>(board.places.length * WAYS).fill(undefined);
  for (const from of board.places) {
    for (const crossing of board.crossings(from)) crossings[from.index * WAYS + wayOf(from, crossing)] = crossing;
  }
  return crossings;
});

/** A step that cannot be taken costs `Infinity`. */
type CostOf = (from: Place, crossing: Crossing) => number;

/** The cheapest way to each Location within a limit. It stops early, with that one last, if it reaches a goal. */
export function searchFrom(
  board: Mapboard,
  start: Place,
  limit: number,
  costOf: CostOf,
  isGoal?: (hex: Hex) => boolean,
): Tree {
  const { places } = board;
  const crossings = crossingsOf(board);
  const stepCost = (from: Hex, way: Way): number =>
    costOf(places[from] as Place, crossings[from * WAYS + way] as Crossing);
  return cheapest(locationsOf(board), [hexOf(start)], stepCost, limit, isGoal);
}

/** The least cost of each Location within a limit, cheapest first. */
export function costsFrom(board: Mapboard, start: Place, limit: number, costOf: CostOf): ReadonlyMap<Place, number> {
  const { hexes, costs } = searchFrom(board, start, limit, costOf);
  return new Map(hexes.map((hex, i) => [board.places[hex] as Place, costs[i] as number]));
}
