// 3.6.5, 12.1: the top of a chain goes three hexes or fewer to a road, then by road for any distance, and through no
// enemy zone on the way.
import { memo, memoWith } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { cheapest, type Found } from '../../../../hex/search.js';
import type { SupplyNetwork } from '../../../../systems/supply/supply.js';
import type { Theatre } from '../../theatre.js';
import type { Ways } from '../../ways.js';
import { type Floor, floorOf } from './floors.js';
import { ANY_LENGTH, BARRED, detour, type Ground, runsStraight, straightLine, tollAlong, tollAt } from './search.js';

const OFF_ROAD = 3;

/** 1 for each step that goes by road, and 0 for any other. */
const roadSteps = memo(({ roads, inColumn }: Ways) => {
  const steps = new Uint8Array(roads.length);
  for (let i = 0; i < steps.length; i++) steps[i] = roads[i] !== 0 && inColumn[i] !== 0 ? 1 : 0;
  return steps;
});

const onRoad = ({ roads }: Ways, sources: readonly Hex[]): Hex[] =>
  sources.filter((hex) => roads.subarray(hex * 6, hex * 6 + 6).some(Boolean));

const printedFloor = memoWith((sources: readonly Hex[], theatre: Theatre): Floor =>
  floorOf(theatre, roadSteps(theatre.ways), onRoad(theatre.ways, sources), ANY_LENGTH),
);

/** The printed map's floor holds until fallout leaves a source with no road. */
const roadFloor = memoWith((sources: readonly Hex[], ways: Ways, theatre: Theatre): Floor => {
  const ends = onRoad(ways, sources);
  return ends.length === onRoad(theatre.ways, sources).length
    ? printedFloor(sources, theatre)
    : floorOf(theatre, roadSteps(ways), ends, ANY_LENGTH);
});

const nearHexes = (ground: Ground, from: Hex): Found =>
  cheapest(
    ground.board,
    [from],
    (hex, way, to) => (ground.costs[hex * 6 + way] !== 0 && tollAt(ground, to) === 0 ? 1 : Infinity),
    OFF_ROAD,
  );

/** The last line that was found from each hex to each list of sources. Few moves cut one. */
const lastLines = memoWith((_sources: readonly Hex[], _ways: Ways) => new Map<Hex, readonly Hex[]>());

export function hasRoadLine(theatre: Theatre, ways: Ways, ground: Ground, from: Hex, sources: readonly Hex[]): boolean {
  const known = lastLines(sources, ways);
  const last = known.get(from);
  if (last && tollAlong(ground, last) === 0) return true;
  const line = roadLine(theatre, ways, ground, from, sources);
  if (line) known.set(from, line);
  return line !== undefined;
}

/** The hexes of a line from the top of a chain to one of its sources. */
export function roadLine(
  theatre: Theatre,
  ways: Ways,
  ground: Ground,
  from: Hex,
  sources: readonly Hex[],
): readonly Hex[] | undefined {
  const floor = roadFloor(sources, ways, theatre);
  const { board, enemyUnits, enemyHqs, friends } = ground;
  const byRoad = { board, costs: roadSteps(ways), enemyUnits, enemyHqs, friends, toll: BARRED, searched: undefined };
  if (runsStraight(byRoad, floor, from, ANY_LENGTH)) return straightLine(ground.board, floor, from);
  const near = nearHexes(ground, from);
  const road = detour(byRoad, floor, near.hexes, ANY_LENGTH);
  if (!road) return undefined;
  const toRoad = near.trail(road[0] as Hex).reverse();
  return toRoad.concat(road.slice(1));
}

/** The same lines as the supply system takes them, for a house rule to alter. */
export function roadNetwork(ways: Ways, ground: Ground, from: Hex, sources: readonly Hex[]): SupplyNetwork {
  const near = nearHexes(ground, from);
  return {
    sources: onRoad(ways, sources),
    isOpen: (hex) => hex === from || tollAt(ground, hex) === 0,
    step: (hex, way, to) =>
      ground.costs[hex * 6 + way] !== 0 && (ways.roads[hex * 6 + way] !== 0 || near.reaches(to)) ? 1 : Infinity,
  };
}
