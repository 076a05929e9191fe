// 7.4.2: what each step costs by the map alone.
import type { Board } from '../../hex/board.js';
import { type Hex, NOWHERE } from '../../hex/grid.js';
import { type Direction, DIRECTIONS, opposite } from '../../hex/layout.js';
import type { Scenario } from './scenario.js';
import { MP } from './terms.js';
import type { Theatre } from './theatre.js';

/** In sixths of a point (7.4.2). */
const ROAD = 3;
export const AUTOBAHN = 2;

/** Tables with six entries a hex, read at `hex * 6 + direction`. */
export class Ways {
  /** 1 for each hex that has fallout. This table has one entry a hex. */
  readonly fallout: Uint8Array;

  constructor(
    /** The cost of the road across a hexside, in sixths; 0 where there is none. */
    readonly roads: Uint8Array,
    /** The cost of a step in each mode, with any river and before any zone of control; 0 where it is barred. */
    readonly overland: Uint8Array,
    readonly inColumn: Uint8Array,
  ) {
    this.fallout = new Uint8Array(roads.length / 6);
  }
}

type Ground = Pick<Theatre, 'board' | 'river' | 'isProhibited' | 'isNeutral'>;

/** The cost of a step by a road of this cost, or by none; 0 where it is barred. */
function costOf({ charts }: Scenario, ground: Ground, hex: Hex, way: Direction, road = 0): number {
  if (ground.isProhibited(hex, way) || ground.isNeutral(ground.board.neighbour(hex, way))) return 0;
  const water = ground.river(hex, way);
  const crossing = water && !(road && charts.terrain.bridges) ? charts.terrain.rivers[water].cost * MP : 0;
  return (road || MP) + crossing;
}

const roadAt = (board: Board, hex: Hex, way: Direction): number =>
  board.hasRoute('autobahn', hex, way) ? AUTOBAHN : board.hasRoute('road', hex, way) ? ROAD : 0;

export function printedWays(scenario: Scenario, ground: Ground): Ways {
  const { board } = ground;
  const roads = new Uint8Array(board.size * 6);
  const overland = new Uint8Array(roads.length);
  const inColumn = new Uint8Array(roads.length);
  for (const hex of board.hexes) {
    for (const way of DIRECTIONS) {
      const step = hex * 6 + way;
      roads[step] = roadAt(board, hex, way);
      overland[step] = costOf(scenario, ground, hex, way);
      inColumn[step] = roads[step] ? costOf(scenario, ground, hex, way, roads[step]) : overland[step];
    }
  }
  return new Ways(roads, overland, inColumn);
}

/** A nuclear strike leaves no road in its hex (10.3.5). */
export function withFallout(board: Board, { roads, overland, inColumn }: Ways, fallout: readonly string[]): Ways {
  const ways = new Ways(roads.slice(), overland, inColumn.slice());
  const breakRoad = (hexside: number): void => {
    ways.roads[hexside] = 0;
    ways.inColumn[hexside] = overland[hexside] as number;
  };
  for (const hex of fallout.map(board.hex)) {
    ways.fallout[hex] = 1;
    for (const way of DIRECTIONS) {
      const next = board.neighbour(hex, way);
      breakRoad(hex * 6 + way);
      if (next !== NOWHERE) breakRoad(next * 6 + opposite(way));
    }
  }
  return ways;
}
