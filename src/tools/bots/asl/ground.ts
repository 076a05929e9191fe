// The map as a player judges it by eye: how far things are, and what is likely to be in sight.
import { groupBy, sum } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { directionBetween } from '../../../games/asl/map/geometry.js';
import { type Hexes, hexesOf } from '../../../games/asl/map/hexes.js';
import {
  costsFrom,
  type Crossing,
  type Mapboard,
  type MapData,
  mapOf,
  type Place,
} from '../../../games/asl/map/index.js';
import { courseOf, type Stretch, stretchesOf } from '../../../games/asl/map/thread.js';
import { smokeAt } from '../../../games/asl/rules/smoke/clouds.js';
import { boardOf } from '../../../games/asl/rules/units.js';
import type { State } from '../../../games/asl/state.js';

/** In MF, to somewhere that cannot be reached. */
const FAR = 200;
const MARSH_MF = 6;
/** A line that spends less than this part of a hex in it is taken to miss the woods or building there. */
const GRAZE = 0.35;

/** Both ways cost much the same, so a march is measured outward from its goal. */
function roughCost(from: Place, { hexside, road, climb, direction }: Crossing): number {
  if (direction === null) return 1;
  const terrain = road ? 1 : from.mf === 'all' ? MARSH_MF : from.mf;
  return terrain * (climb < 0 ? 2 : 1) + (hexside && !road ? 1 : 0);
}

const marchesOn = memo((board: Mapboard) =>
  memo((goal: Place): Float32Array => {
    const costs = new Float32Array(board.places.length).fill(FAR);
    for (const [{ index }, cost] of costsFrom(board, goal, FAR, roughCost)) costs[index] = cost;
    return costs;
  }),
);

/** About how many MF it is to the nearest of some Locations. */
export function distance(state: State, from: Place, goals: readonly Place[]): number {
  const marchTo = marchesOn(boardOf(state));
  return goals.reduce((least, goal) => Math.min(least, marchTo(goal)[from.index] ?? FAR), FAR);
}

/** What the hexes between two Locations seem to do to the line. Along a hexspine, the clearer hex counts. */
function judge(hexes: Hexes, from: Place, to: Place, range: number): number {
  const [start, end] = [hexes.hexOf(from), hexes.hexOf(to)];
  const [low, high] = [Math.min(from.level, to.level), Math.max(from.level, to.level)];
  const lower = from.level < to.level ? start : end;
  const between = stretchesOf(hexes, start, courseOf(start, end)).filter(({ hex }) => hex !== start && hex !== end);
  const effectOf = ({ hex, leg: { from: enters, to: leaves } }: Stretch): number => {
    const isLevel = low === high && hex.level === low;
    const isWalled = between.some((next) => {
      const way = next.leg.from > enters ? directionBetween(hex, next.hex) : undefined;
      return way !== undefined && hex.hexside(way) !== null;
    });
    if (isLevel && isWalled) return Infinity;
    if ((leaves - enters) * range < GRAZE) return 0;
    const kinds = hex.terrain.map((name) => hexes.chart[name]);
    const tall = Math.max(0, ...kinds.map(({ height, hindrance }) => (hindrance > 0 ? 0 : height)));
    const top = hex.level + tall + (tall > 0 ? hex.storeys : 0);
    if (top > low && (top >= high || hex.neighbours.includes(lower))) return Infinity;
    return isLevel ? sum(kinds.map(({ hindrance }) => hindrance)) : 0;
  };
  const abreast = groupBy(between, ({ leg }) => Math.round(leg.from * 1000));
  return sum([...abreast.values()].map((stretches) => Math.min(...stretches.map(effectOf))));
}

const eyeFor = memo((map: MapData): ((from: Place, to: Place) => number) => {
  const hexes = hexesOf(map);
  const judged = new Map<number, number>();
  return (from, to) => {
    const [near, far] = from.index < to.index ? [from, to] : [to, from];
    const key = near.index * hexes.places.length + far.index;
    const known = judged.get(key);
    if (known !== undefined) return known;
    const range = mapOf(map).range(from, to);
    const found = range <= 1 ? 0 : judge(hexes, near, far, range);
    judged.set(key, found);
    return found;
  };
});

/**
 * The Hindrance that a line seems to have, or `Infinity` if it seems blocked. It goes by the terrain of the hexes
 * between and never by their artwork, since no line may be checked before it is fired along (A6.11).
 */
export function obstruction(state: State, from: Place, to: Place): number {
  const seen = eyeFor(state.scenario.map)(from, to);
  return state.smoke.length > 0 ? seen + smokeAt(state, from) + smokeAt(state, to) : seen;
}
