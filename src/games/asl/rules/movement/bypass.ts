// The way round a building or woods (A4.3, A4.31). Corner c of a hex lies between its hexsides c and c + 1.
import { bar } from '../../../../core/citation.js';
import { type Direction, DIRECTIONS } from '../../../../hex/layout.js';
import type { Place, Terrain } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar } from '../../types.js';
import { isArmed } from '../personnel.js';
import { boardOf, placeOf, unconcealedAt } from '../units.js';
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

/** Disrupted and unarmed units stand in nobody's way (A19.12, A20.54). */
export const blockersAt = (state: State, { side }: Unit, place: Place): Unit[] =>
  unconcealedAt(state, enemyOf(side), place.label).filter((enemy) => !enemy.disrupted && isArmed(enemy));

function routesFrom(state: State, place: Place, start: readonly Direction[], sense: number): Route[] {
  const board = boardOf(state);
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

/** Every Bypass of `to` that the artwork leaves open to a unit, from its own hex, the next, or offboard. */
export function bypassRoutes(state: State, unit: Unit, to: Place): Route[] {
  const [from, corners] = [placeOf(state, unit), cornersOf(unit)];
  if (unit.offboard) {
    return DIRECTIONS.filter((entry) => !boardOf(state).beside(to, entry)).flatMap((entry) => [
      ...routesFrom(state, to, [entry], 1),
      ...routesFrom(state, to, [turned(entry, -1)], -1),
    ]);
  }
  if (from === to) {
    const [first, second] = corners ?? [];
    if (!corners || first === undefined) return [];
    // The first two hexsides are paid for together, so a later step must go beyond them.
    return routesFrom(state, to, corners, second === turned(first, 1) ? 1 : -1).filter(
      (each) => each.corners.length > 3,
    );
  }
  const way = boardOf(state).crossing(from, to)?.direction;
  if (way === undefined || way === null) return [];
  const [entry, vertex] = [turned(way, 3), corners?.at(-1)];
  return [
    ...(vertex === way ? [] : routesFrom(state, to, [entry], 1)),
    ...(vertex === turned(way, -1) ? [] : routesFrom(state, to, [turned(entry, -1)], -1)),
  ];
}

export function bypassRoute(state: State, unit: Unit, to: Place, along: readonly string[]): Route | Bar {
  const board = boardOf(state);
  if (board.storeys(to).some((place) => blockersAt(state, unit, place).length > 0)) {
    return bar('enemy-occupied', 'A4.3', `cannot Bypass a Known enemy unit in ${to.hex}`);
  }
  const wanted = along.map((label) => board.place(label)?.label).join();
  return (
    bypassRoutes(state, unit, to).find((route) => route.along.join() === wanted) ??
    bar('no-bypass', 'A4.3', `has no clear way round a building or woods in ${to.hex} past ${along.join(', ')}`)
  );
}
