// The way round a building or woods (A4.3, A4.31). Corner c of a hex lies between its hexsides c and c + 1.
import { bar } from '../../../../core/citation.js';
import { joined } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { turned } from '../../../../hex/facing.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import type { Crossing, Mapboard, Place, Terrain } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { isArmed } from '../personnel.js';
import { stackIn } from '../units.js';
import type { Mover } from './mover.js';

const MOST_HEXSIDES = 4;

export interface Route {
  /** The hexes beyond the hexsides that it adds. */
  readonly along: readonly string[];
  /** Every vertex reached in the hex, with those of an earlier step. */
  readonly corners: readonly Direction[];
  /** The dearest terrain on the added hexsides. */
  readonly terrain: Terrain;
}

export const cornersOf = (unit: Unit): readonly Direction[] | undefined => unit.march?.stance?.bypass?.corners;

/** The hexsides by which a unit in Bypass may leave: the two at its vertex. */
export function waysOut(unit: Unit): readonly Direction[] | undefined {
  const corner = cornersOf(unit)?.at(-1);
  return corner === undefined ? undefined : [corner, turned(corner, 1)];
}

/** Whether a unit that has passed these vertices, if any, may leave its hex that way. */
export function leadsOut(corners: readonly Direction[] | undefined, { direction }: Crossing): boolean {
  if (!corners) return true;
  const corner = corners[corners.length - 1] as Direction;
  return direction === corner || direction === turned(corner, 1);
}

/** Disrupted and unarmed units stand in nobody's way (A19.12, A20.54). */
const isBlocker = (enemy: Unit): boolean => !enemy.concealed && !enemy.disrupted && isArmed(enemy);

export function blockersAt(state: State, { side }: Unit, place: Place): readonly Unit[] {
  const enemies = stackIn(state, enemyOf(side), place);
  return enemies.length === 0 ? enemies : enemies.filter(isBlocker);
}

function routesFrom(board: Mapboard, place: Place, start: readonly Direction[], sense: number): Route[] {
  const costOf = (terrain: Terrain): number => Number(board.chart[terrain].mf);
  const routes: Route[] = [];
  for (let route: Route = { along: [], corners: start, terrain: 'open' }; route.corners.length <= MOST_HEXSIDES;) {
    const corner = route.corners.at(-1) ?? 0;
    const hexside = sense > 0 ? turned(corner, 1) : corner;
    const [terrain, beyond] = [board.bypass(place, hexside), board.beside(place, hexside)];
    if (!terrain || !beyond || board.chart[terrain].mf === 'all') break;
    route = {
      along: [...route.along, beyond.label],
      corners: [...route.corners, turned(corner, sense)],
      terrain: route.terrain === 'open' || costOf(terrain) > costOf(route.terrain) ? terrain : route.terrain,
    };
    routes.push(route);
  }
  return routes;
}

/** The routes that begin at one hexside of a Location. */
interface Routes {
  readonly clockwise: readonly Route[];
  readonly anticlockwise: readonly Route[];
  readonly all: readonly Route[];
}

const routesKept = memo((_: Mapboard) => new Map<number, Routes>());

function routesBy(board: Mapboard, to: Place, entry: Direction): Routes {
  const kept = routesKept(board);
  const key = to.index * 6 + entry;
  let routes = kept.get(key);
  if (!routes) {
    const clockwise = routesFrom(board, to, [entry], 1);
    const anticlockwise = routesFrom(board, to, [turned(entry, -1)], -1);
    kept.set(key, (routes = { clockwise, anticlockwise, all: clockwise.concat(anticlockwise) }));
  }
  return routes;
}

const NO_ROUTES: readonly Route[] = [];

/** The first two hexsides are paid for together, so a later step must go beyond them. */
function routesOnward({ board, place, corners }: Mover): readonly Route[] {
  if (!corners) return NO_ROUTES;
  const sense = corners[1] === turned(corners[0] as Direction, 1) ? 1 : -1;
  return routesFrom(board, place, corners, sense).filter((each) => each.corners.length > 3);
}

/** Every Bypass of `to` that the artwork leaves open to a stack, from its own hex, the next, or offboard. */
export function bypassRoutes(mover: Mover, to: Place, crossing: Crossing | undefined): readonly Route[] {
  if (to.storey > 0 || (to.building === null && !to.terrain.includes('woods'))) return NO_ROUTES;
  const { board, corners } = mover;
  if (mover.isOffboard) {
    return joined(DIRECTIONS.map((entry) => (board.beside(to, entry) ? NO_ROUTES : routesBy(board, to, entry).all)));
  }
  if (to === mover.place) return routesOnward(mover);
  const way = crossing?.direction;
  if (way === undefined || way === null) return NO_ROUTES;
  const routes = routesBy(board, to, turned(way, 3));
  const vertex = corners?.[corners.length - 1];
  return vertex === way ? routes.anticlockwise : vertex === turned(way, -1) ? routes.clockwise : routes.all;
}

/** The route past these hexes, if it is one of `bypassRoutes`. */
export function routeAlong(
  mover: Mover,
  to: Place,
  crossing: Crossing | undefined,
  labels: readonly string[],
): Route | undefined {
  const isWanted = ({ along }: Route): boolean =>
    along.length === labels.length && labels.every((label, i) => mover.board.place(label)?.label === along[i]);
  return bypassRoutes(mover, to, crossing).find(isWanted);
}

export function barsBypass(
  { state, board, first }: Mover,
  to: Place,
  along: readonly string[],
  route: Route | undefined,
): Bar | undefined {
  for (const place of board.storeys(to)) {
    if (blockersAt(state, first, place).length > 0)
      return bar('enemy-occupied', 'A4.3', `cannot Bypass a Known enemy unit in ${to.hex}`);
  }
  return route
    ? undefined
    : bar('no-bypass', 'A4.3', `has no clear way round a building or woods in ${to.hex} past ${along.join(', ')}`);
}
