// The map as a player judges it by eye: how far things are, and what is likely to be in sight.
import { sum } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { centreOf } from '../../../games/asl/map/geometry.js';
import { hexesOf } from '../../../games/asl/map/hexes.js';
import {
  costsFrom,
  type Crossing,
  type Mapboard,
  type MapData,
  mapOf,
  type Place,
} from '../../../games/asl/map/index.js';
import { stretchesOf } from '../../../games/asl/map/thread.js';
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

const eyeFor = memo((map: MapData): ((from: Place, to: Place) => number) => {
  const hexes = hexesOf(map);
  const judged = new Map<number, number>();
  function judge(from: Place, to: Place, range: number): number {
    const [start, end] = [hexes.hexOf(from), hexes.hexOf(to)];
    const [low, high] = [Math.min(from.level, to.level), Math.max(from.level, to.level)];
    const lower = from.level < to.level ? start : end;
    const between = stretchesOf(hexes, centreOf(start), centreOf(end)).filter(
      (each) => each.hex !== start && each.hex !== end && each.left && each.right,
    );
    return sum(
      between.map(({ hex, from: enters, to: leaves }) => {
        const kinds = hex.terrain.flatMap((name) => hexes.chart[name]);
        if ((leaves - enters) * range < GRAZE) return 0;
        const tall = Math.max(0, ...kinds.map(({ height, hindrance }) => (hindrance > 0 ? 0 : height)));
        const top = hex.level + tall + (tall > 0 ? hex.storeys : 0);
        if (top > low && (top >= high || hex.neighbours.includes(lower))) return Infinity;
        return low === high && hex.level === low ? sum(kinds.map(({ hindrance }) => hindrance)) : 0;
      }),
    );
  }
  return (from, to) => {
    const key = Math.min(from.index, to.index) * hexes.places.length + Math.max(from.index, to.index);
    const known = judged.get(key);
    if (known !== undefined) return known;
    const range = mapOf(map).range(from, to);
    const found = range <= 1 ? 0 : from.index < to.index ? judge(from, to, range) : judge(to, from, range);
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
