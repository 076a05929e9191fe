// What lies along each hexside or across it: walls and hedges, and the roads, gullies and buildings that join hexes.
import { groupBy } from '../../core/lists.js';
import { keyOf, step, towards } from '../../games/asl/map/geometry.js';
import { type Board, type Hexside, isBuilding } from '../../games/asl/map/index.js';
import { isHalfHex } from '../../games/asl/map/sheet.js';
import type { Direction } from '../../hex/layout.js';
import { spread } from '../../hex/links.js';
import type { Plot } from './plots.js';
import { roadsOf } from './roads.js';
import { pixelBy, type Survey } from './survey.js';
import { type Feature, kindOf } from './terrain.js';

interface Border {
  readonly from: Plot;
  readonly to: Plot;
  readonly direction: Direction;
}

/** In tenths of half a hexside: all along it, and its middle, which a wall on the next hexside does not reach. */
const ALONG = Array.from({ length: 21 }, (_, i) => i - 10);
const MIDDLE = ALONG.filter((along) => Math.abs(along) <= 5);
/** In tenths of the way out from the centre. A wall may be drawn a little to one side. */
const ACROSS = [9.3, 9.65, 10, 10.35, 10.7];
/** How many points along a hexside something must cover to cross it. */
const LEAST_CROSSING = 3;
const ROADS: readonly Feature[] = ['road', 'bridge'];
const BUILT: readonly Feature[] = ['wooden-building', 'stone-building', 'rowhouse'];

const featureAt = (survey: Survey, pixel: number | undefined): Feature | undefined =>
  pixel === undefined ? undefined : kindOf(survey.codes[pixel]).feature;

const isCrossed = (survey: Survey, { from, direction }: Border, features: readonly (Feature | undefined)[]): boolean =>
  ALONG.filter((along) => features.includes(featureAt(survey, pixelBy(survey, from, towards(direction, 10, along)))))
    .length >= LEAST_CROSSING;

/** Whether a feature runs along most of a hexside, or of the half of it that is on the board. */
export function runsAlong(survey: Survey, from: Plot, direction: Direction, feature: Feature): boolean {
  const cuts = MIDDLE.map((along) =>
    ACROSS.flatMap((out) => featureAt(survey, pixelBy(survey, from, towards(direction, out, along))) ?? []),
  ).filter((cut) => cut.length > 0);
  return 2 * cuts.filter((cut) => cut.includes(feature)).length > cuts.length;
}

/** A rowhouse's bar is only as long as the building is wide. */
const isBarred = (survey: Survey, { from, direction }: Border): boolean =>
  ALONG.filter(
    (along) =>
      Math.abs(along) < 8 &&
      ACROSS.some((out) => featureAt(survey, pixelBy(survey, from, towards(direction, out, along))) === 'rowhouse'),
  ).length >= LEAST_CROSSING;

/** Whether a road reaches the edge of the board in this hex. */
function leadsOff(survey: Survey, plot: Plot): boolean {
  const { columns, rows } = survey;
  const isRoad = (east: number, south: number): boolean =>
    ROADS.some((road) => road === featureAt(survey, pixelBy(survey, plot, [east, south])));
  const [[, north], [, south]] = [towards(0, 10, 0), towards(3, 10, 0)];
  const [east] = towards(1, 10, 10);
  return ALONG.some((along) => {
    if ((plot.column === 0 || plot.column === columns - 1) && isRoad(0, (south * along) / 10)) return true;
    if (plot.half === 0 || plot.half === 2 * rows) return isRoad((east * along) / 10, 0);
    const [x] = towards(0, 10, along);
    return (plot.half === 1 && isRoad(x, north)) || (plot.half === 2 * rows - 1 && isRoad(x, south));
  });
}

function neighboursBy(borders: readonly Border[]): (plot: Plot) => Plot[] {
  const ends = borders.flatMap(({ from, to }) => [
    { from, to },
    { from: to, to: from },
  ]);
  const byStart = groupBy(ends, ({ from }) => from);
  return (plot) => byStart.get(plot)?.map(({ to }) => to) ?? [];
}

/** The hexes in groups that these borders join. */
function groupsOf(plots: readonly Plot[], borders: readonly Border[]): Plot[][] {
  const [beside, seen] = [neighboursBy(borders), new Set<Plot>()];
  return plots.flatMap((plot) => {
    if (seen.has(plot)) return [];
    const group = [...spread([plot], beside)].sort((a, b) => keyOf(a) - keyOf(b));
    for (const each of group) seen.add(each);
    return [group];
  });
}

export const namesOf = (plots: readonly Plot[], between = ' '): string => plots.map(({ name }) => name).join(between);

function buildingsOf(survey: Survey, plots: readonly Plot[], borders: readonly Border[]): Joins {
  const isBuilt = ({ terrain }: Plot): boolean => terrain.some(isBuilding);
  const joins = borders.filter((each) => isBuilt(each.from) && isBuilt(each.to) && isCrossed(survey, each, BUILT));
  const open = joins.filter((each) => !isBarred(survey, each));
  const buildings = groupsOf(plots.filter(isBuilt), joins).filter(({ length }) => length > 1);
  const houses = buildings.map((building) => groupsOf(building, open));
  return {
    buildings: houses.flatMap(([only, other]) => (only && !other ? [namesOf(only)] : [])),
    rowhouses: houses.filter(({ length }) => length > 1).map((row) => row.map((each) => namesOf(each, '+')).join(' ')),
  };
}

type Joins = Pick<Board, 'buildings' | 'rowhouses' | 'roads' | 'gullies' | 'walls' | 'hedges'>;

export function joinsOf(survey: Survey, plots: readonly Plot[]): Joins {
  const bySpot = new Map(plots.map((plot) => [keyOf(plot), plot]));
  const borders = plots.flatMap((from) =>
    ([1, 2, 3] as const).flatMap((direction): Border[] => {
      const to = bySpot.get(keyOf(step(from, direction)));
      return to ? [{ from, to, direction }] : [];
    }),
  );
  const lined = (kind: Hexside, among: readonly Border[]): Border[] =>
    among.filter(({ from, direction }) => runsAlong(survey, from, direction, kind));
  const walls = lined('wall', borders);
  const hedges = lined('hedge', borders).filter((each) => !walls.includes(each));
  const hexside = ({ from, to }: Border): string => namesOf([from, to], '-');

  const isGully = ({ terrain }: Plot): boolean => terrain.includes('gully');
  const gullies = borders.filter(
    (each) => isGully(each.from) && isGully(each.to) && isCrossed(survey, each, ['gully']),
  );
  const downstream = neighboursBy(gullies);
  const pits = plots.filter((plot) => isGully(plot) && downstream(plot).length === 0);

  // The road at each end of a standard board runs between two half-hexes, and serves both.
  const size = { columns: survey.columns, halves: 2 * survey.rows };
  const isExit = (plot: Plot): boolean => leadsOff(survey, plot);
  const isServed = (plot: Plot): boolean => plot.hasRoad || (isHalfHex(size, plot) && isExit(plot));
  const roads = borders.filter((each) => isServed(each.from) && isServed(each.to) && isCrossed(survey, each, ROADS));
  const isOnEdge = (plot: Plot): boolean => isHalfHex(size, plot) || plot.half === 1 || plot.half === size.halves - 1;
  const onward = neighboursBy(roads);
  // Such as the one that comes from the next board to the door of 3I1.
  const stubs = plots.filter((plot) => !isHalfHex(size, plot) && onward(plot).length === 0 && isExit(plot));
  return {
    ...buildingsOf(survey, plots, borders),
    roads: [
      ...roadsOf(plots, onward, isOnEdge, isExit).map((chain) => namesOf(chain)),
      ...stubs.map(({ name }) => name),
    ],
    gullies: [...gullies.map(({ from, to }) => namesOf([from, to])), ...pits.map(({ name }) => name)],
    walls: walls.map(hexside),
    hedges: hedges.map(hexside),
  };
}
