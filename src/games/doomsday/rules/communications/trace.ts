// 3.6.8, 12.1: the ground that a line runs over, costed for an imaginary unit in road column.
import { houseKey } from '../../../../core/house.js';
import { memo } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { cheapest } from '../../../../hex/search.js';
import { isSupplied, type SupplyNetwork, traceSupply } from '../../../../systems/supply/supply.js';
import type { State } from '../../state.js';
import { enemyOf, MP, type Side } from '../../terms.js';
import { AUTOBAHN, boardOf, type Ways, waysNow } from '../../theatre.js';
import { enemyZone, hqCounts, unitCounts } from '../zoc.js';

/** How far from a road the top of a chain may stand (12.1). */
const OFF_ROAD = 3;

export type Ground = Pick<SupplyNetwork, 'isOpen' | 'step'>;

/** Steps cost sixths of a point. */
export function groundOf(state: State, side: Side): Ground {
  const costs = waysNow(state).costs['road-column'];
  const [units, hqs] = [unitCounts(state, enemyOf(side)), hqCounts(state, enemyOf(side))];
  const isInZone = enemyZone(state, side);
  return {
    isOpen: (hex) => units[hex] === 0 && hqs[hex] === 0,
    step: (from, direction, to) => (costs[from * 6 + direction] || Infinity) + (isInZone(to) ? MP : 0), // 3.6.6
  };
}

/** Enough for every HQ and cadre of a campaign to stand in many hexes, in about ten megabytes. */
const MOST_FLOORS = 1500;
const BEYOND = 0xffff;

const floorsOn = memo<Ways, Map<number, Uint16Array>>(() => new Map());

/** What a line to a hex costs from each other within so many points, on a map with no forces. */
function floorTo(state: State, end: Hex, points: number): Uint16Array {
  const [board, ways] = [boardOf(state), waysNow(state)];
  const floors = floorsOn(ways);
  const key = points * board.size + end;
  let floor = floors.get(key);
  if (floor) return floor;
  const costs = ways.costs['road-column'];
  const step: Ground['step'] = (from, direction) => costs[from * 6 + direction] || Infinity;
  const found = traceSupply(board, { sources: [end], isOpen: () => true, step, range: points * MP });
  floor = new Uint16Array(board.size).fill(BEYOND);
  for (const hex of found.hexes) floor[hex] = found.cost(hex);
  if (floors.size === MOST_FLOORS) floors.clear();
  floors.set(key, floor);
  return floor;
}

/** The network from a hex to those of these ends that an autobahn all the way would bring within so many points. */
export function rangeNetwork(
  state: State,
  ground: Ground,
  from: Hex,
  ends: readonly Hex[],
  points: number,
): SupplyNetwork {
  // A house rule may lengthen a range or cheapen a step, and the short cuts below would then be wrong.
  if (houseKey(state)) return { ...ground, sources: ends, range: points * MP };
  const { distance } = boardOf(state);
  const sources = ends.filter((end) => distance(from, end) * AUTOBAHN <= points * MP);
  let floors: Uint16Array[] | undefined;
  function floor(hex: Hex): number {
    let least = BEYOND;
    for (const each of (floors ??= sources.map((end) => floorTo(state, end, points))))
      least = Math.min(least, each[hex] ?? BEYOND);
    return least === BEYOND ? Infinity : least;
  }
  return { isOpen: ground.isOpen, step: ground.step, sources, range: points * MP, floor };
}

/** Whether a side can trace from one hex to another for so many movement points or fewer. */
export function isWithin(state: State, side: Side, from: string, to: string, points: number): boolean {
  const board = boardOf(state);
  const start = board.hex(from);
  return isSupplied(board, rangeNetwork(state, groundOf(state, side), start, [board.hex(to)], points), start);
}

/** Three hexes or fewer to a road, then roads for any distance, and no enemy zone on the way (3.6.5, 12.1). */
export function roadNetwork(state: State, side: Side, from: Hex, sources: readonly Hex[]): SupplyNetwork {
  const { roads, costs } = waysNow(state);
  const { isOpen: isEmpty } = groundOf(state, side);
  const isInZone = enemyZone(state, side);
  const isOpen = (hex: Hex): boolean => hex === from || (isEmpty(hex) && !isInZone(hex));
  const canStep = (hex: Hex, direction: number): boolean => costs['road-column'][hex * 6 + direction] !== 0;
  const near = cheapest(
    boardOf(state),
    [from],
    (hex, way, to) => (canStep(hex, way) && isOpen(to) ? 1 : Infinity),
    OFF_ROAD,
  );
  return {
    sources: sources.filter((hex) => roads.subarray(hex * 6, hex * 6 + 6).some(Boolean)),
    isOpen,
    step: (hex, way, to) => (canStep(hex, way) && (roads[hex * 6 + way] !== 0 || near.reaches(to)) ? 1 : Infinity),
  };
}
