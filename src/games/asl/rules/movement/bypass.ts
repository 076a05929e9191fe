// The way round a building or woods (A4.3, A4.31). Corner c of a hex lies between its hexsides c and c + 1.
import { bar } from '../../../../core/citation.js';
import { joined } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import type { Crossing, Mapboard, Place, Terrain } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { isArmed } from '../personnel.js';
import { boardOf, placeOf, stackIn } from '../units.js';
import { marchOf } from './stack.js';

const MOST_HEXSIDES = 4;

const turned = (direction: number, by: number): Direction => ((direction + by + 12) % 6) as Direction;

export interface Route {
  /** The hexes beyond the hexsides that it adds. */
  readonly along: readonly string[];
  /** Every vertex reached in the hex, with those of an earlier step. */
  readonly corners: readonly Direction[];
  /** The dearest terrain on the added hexsides. */
  readonly terrain: Terrain;
}

export const cornersOf = (unit: Unit): readonly Direction[] | undefined => marchOf(unit).stance?.bypass?.corners;

/** The hexsides by which a unit in Bypass may leave: the two at its vertex. */
export function waysOut(unit: Unit): readonly Direction[] | undefined {
  const corner = cornersOf(unit)?.at(-1);
  return corner === undefined ? undefined : [corner, turned(corner, 1)];
}

export const isWayOut = (unit: Unit, { direction }: Crossing): boolean =>
  waysOut(unit)?.some((way) => way === direction) ?? true;

/** Disrupted and unarmed units stand in nobody's way (A19.12, A20.54). */
export const blockersAt = (state: State, { side }: Unit, place: Place): Unit[] =>
  stackIn(state, enemyOf(side), place).filter((enemy) => !enemy.concealed && !enemy.disrupted && isArmed(enemy));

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

/** For each Location and hexside, the routes that begin there: clockwise, and then the other way. */
const routesKept = memo((_: Mapboard) => new Map<number, readonly (readonly Route[])[]>());

function routesBy(board: Mapboard, to: Place, entry: Direction): readonly (readonly Route[])[] {
  const kept = routesKept(board);
  const key = to.index * 6 + entry;
  let routes = kept.get(key);
  if (!routes)
    kept.set(key, (routes = [routesFrom(board, to, [entry], 1), routesFrom(board, to, [turned(entry, -1)], -1)]));
  return routes;
}

/** Every Bypass of `to` that the artwork leaves open to a unit, from its own hex, the next, or offboard. */
export function bypassRoutes(state: State, unit: Unit, to: Place): readonly Route[] {
  if (to.building === null && !to.terrain.includes('woods')) return [];
  const board = boardOf(state);
  if (unit.offboard) {
    return joined(DIRECTIONS.map((entry) => (board.beside(to, entry) ? [] : joined(routesBy(board, to, entry)))));
  }
  const from = placeOf(state, unit);
  const corners = cornersOf(unit);
  if (from === to) {
    const [first, second] = corners ?? [];
    if (!corners || first === undefined) return [];
    // The first two hexsides are paid for together, so a later step must go beyond them.
    return routesFrom(board, to, corners, second === turned(first, 1) ? 1 : -1).filter(
      (each) => each.corners.length > 3,
    );
  }
  const way = board.crossing(from, to)?.direction;
  if (way === undefined || way === null) return [];
  const routes = routesBy(board, to, turned(way, 3));
  const vertex = corners?.at(-1);
  return vertex === way ? (routes[1] ?? []) : vertex === turned(way, -1) ? (routes[0] ?? []) : joined(routes);
}

export function bypassRoute(state: State, unit: Unit, to: Place, along: readonly string[]): Route | Bar {
  const board = boardOf(state);
  if (board.storeys(to).some((place) => blockersAt(state, unit, place).length > 0)) {
    return bar('enemy-occupied', 'A4.3', `cannot Bypass a Known enemy unit in ${to.hex}`);
  }
  const isWanted = (route: Route): boolean =>
    route.along.length === along.length && along.every((label, i) => board.place(label)?.label === route.along[i]);
  return (
    bypassRoutes(state, unit, to).find(isWanted) ??
    bar('no-bypass', 'A4.3', `has no clear way round a building or woods in ${to.hex} past ${along.join(', ')}`)
  );
}
