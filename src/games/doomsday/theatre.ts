// A scenario's map and charts, compiled once for searches.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { groupBy } from '../../core/lists.js';
import { memo } from '../../core/memo.js';
import { type Checked, trusted, under } from '../../core/problem.js';
import { type Board, parseBoard } from '../../hex/board.js';
import { type Hex, NOWHERE } from '../../hex/grid.js';
import { type Direction, DIRECTIONS, opposite } from '../../hex/layout.js';
import type { River, TerrainRow } from './charts.js';
import type { Counter } from './counters.js';
import type { Scenario } from './scenario.js';
import { COUNTRIES, type Country, MP, type Nation, type Sector, type Side } from './terms.js';

/** In sixths of a point (7.4.2). */
const ROAD = 3;
export const AUTOBAHN = 2;

const RIVERS: readonly River[] = ['major-river', 'minor-river', 'canal'];
const NEUTRALS: readonly (Country | undefined)[] = ['switzerland', 'austria'];
const PACT_COUNTRIES: readonly (Country | undefined)[] = ['east-germany', 'czechoslovakia', 'poland'];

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

export interface Theatre {
  readonly board: Board;
  /** As the map prints them. */
  readonly ways: Ways;
  /** The terrains other than clear that a hex holds, the primary first (7.4.2). */
  readonly terrains: (hex: Hex) => readonly TerrainRow[];
  /** The chart's row of this name; that of clear terrain for any other. */
  readonly row: (name?: string) => TerrainRow;
  readonly isCity: (hex: Hex) => boolean;
  readonly river: (hex: Hex, direction: Direction) => River | undefined;
  readonly country: (hex: Hex) => Country | undefined;
  /** Switzerland and Austria (17.0). */
  readonly isNeutral: (hex: Hex) => boolean;
  /** Whether the terrain chart bars a hex. */
  readonly isClosed: (hex: Hex) => boolean;
  /** Whether the terrain chart bars a step. It says nothing of neutral countries. */
  readonly isProhibited: (from: Hex, direction: Direction) => boolean;
  /** The side that controls a hex when the war begins (3.9). */
  readonly homeSide: (hex: Hex) => Side;
  readonly sector: (hex: Hex) => Sector;
  readonly sources: (nation: Nation) => readonly Hex[];
  /** Grows eastward. */
  readonly column: (hex: Hex) => number;
  readonly counters: ReadonlyMap<string, Counter>;
}

export const terrainNames = (board: Board, hex: Hex): string[] => board.terrain(hex).split('+');

type Ground = Pick<Theatre, 'board' | 'river' | 'isProhibited' | 'isNeutral'>;

/** The cost of a step by a road of this cost, or by none; 0 where it is barred. */
function costOf({ charts }: Scenario, ground: Ground, hex: Hex, way: Direction, road = 0): number {
  if (ground.isProhibited(hex, way) || ground.isNeutral(ground.board.neighbour(hex, way))) return 0;
  const water = ground.river(hex, way);
  const crossing = water && !(road && charts.terrain.bridges) ? charts.terrain.rivers[water].cost * MP : 0;
  return (road || MP) + crossing;
}

function waysOf(scenario: Scenario, ground: Ground, roads: Uint8Array): Ways {
  const overland = new Uint8Array(roads.length);
  const inColumn = new Uint8Array(roads.length);
  for (const hex of ground.board.hexes) {
    for (const way of DIRECTIONS) {
      const step = hex * 6 + way;
      overland[step] = costOf(scenario, ground, hex, way);
      inColumn[step] = roads[step] ? costOf(scenario, ground, hex, way, roads[step]) : overland[step];
    }
  }
  return new Ways(roads, overland, inColumn);
}

const NO_MODIFIERS = { primary: [0, 0, 0, 0], secondary: [0, 0, 0, 0] };
const BARE: TerrainRow = { name: 'clear', deploy: 0, defence: 0, tank: NO_MODIFIERS, carrier: NO_MODIFIERS };

function compile(scenario: Scenario, board: Board): Theatre {
  const { columns } = board;
  const { rows, prohibited } = scenario.charts.terrain;
  const clear = rows.find(({ name }) => name === 'clear') ?? BARE;
  const named = new Map<string | undefined, TerrainRow>(rows.toReversed().map((row) => [row.name, row]));
  const terrains: (readonly TerrainRow[])[] = [];
  const countries: (Country | undefined)[] = [];
  const closed = new Uint8Array(board.size);
  const neutral = new Uint8Array(board.size);
  const cities = new Uint8Array(board.size);
  const roads = new Uint8Array(board.size * 6);
  for (const hex of board.hexes) {
    const names = terrainNames(board, hex);
    terrains[hex] = rows.filter((row) => row !== clear && names.includes(row.name));
    countries[hex] = COUNTRIES.find((country) => board.regions.get(country)?.has(hex));
    neutral[hex] = Number(NEUTRALS.includes(countries[hex]));
    cities[hex] = Number(terrains[hex].some(({ name }) => name === 'city'));
    closed[hex] = Number(names.some((name) => prohibited.includes(name)));
    for (const way of DIRECTIONS) {
      roads[hex * 6 + way] = board.hasRoute('autobahn', hex, way)
        ? AUTOBAHN
        : board.hasRoute('road', hex, way)
          ? ROAD
          : 0;
    }
  }
  const sources = groupBy(
    scenario.sites.sources.flatMap(({ hex, nations }) => nations.map((nation) => ({ nation, hex: board.hex(hex) }))),
    ({ nation }) => nation,
  );
  const north = new Uint8Array(board.size);
  for (const hex of board.regions.get('northag') ?? []) north[hex] = 1;
  const ground = {
    board,
    river: (hex, way) => RIVERS.find((river) => board.hasHexside(river, hex, way)),
    isNeutral: (hex) => neutral[hex] === 1,
    isProhibited: (from, way) => {
      const to = board.neighbour(from, way);
      return to === NOWHERE || closed[to] === 1 || prohibited.some((feature) => board.hasHexside(feature, from, way));
    },
  } satisfies Partial<Theatre>;
  return {
    board,
    river: ground.river,
    isNeutral: ground.isNeutral,
    isProhibited: ground.isProhibited,
    ways: waysOf(scenario, ground, roads),
    terrains: (hex) => terrains[hex] ?? [],
    row: (name) => named.get(name) ?? clear,
    isCity: (hex) => cities[hex] === 1,
    isClosed: (hex) => closed[hex] === 1,
    country: (hex) => countries[hex],
    homeSide: (hex) => (PACT_COUNTRIES.includes(countries[hex]) ? 'pact' : 'nato'),
    sector: (hex) => (north[hex] ? 'northag' : 'centag'),
    sources: (nation) => sources.get(nation)?.map(({ hex }) => hex) ?? [],
    column: (hex) => hex % columns,
    counters: new Map([...scenario.counters.units, ...scenario.counters.hqs].map((each) => [each.id, each])),
  };
}

export const parseTheatre: (scenario: Scenario) => Checked<Theatre> = memo((scenario) => {
  const board = parseBoard(scenario.board);
  return isLeft(board) ? left(under('board', board.left)) : right(compile(scenario, board.right));
});

const compiled: { scenario?: Scenario; theatre?: Theatre } = { scenario: undefined, theatre: undefined };

/** No state is made without its scenario being checked, so this fails only for a state that was altered by hand. */
function openTheatre(scenario: Scenario): Theatre {
  const theatre = trusted(parseTheatre(scenario), "the state's scenario is not valid");
  compiled.scenario = scenario;
  return (compiled.theatre = theatre);
}

export const theatreOf = ({ scenario }: { readonly scenario: Scenario }): Theatre =>
  compiled.scenario === scenario ? (compiled.theatre as Theatre) : openTheatre(scenario);

export const boardOf = (holder: { readonly scenario: Scenario }): Board => theatreOf(holder).board;

let blasted: { readonly fallout: readonly string[]; readonly theatre: Theatre; readonly ways: Ways } | undefined;

/** The roads and costs as they now stand: a nuclear strike leaves no road in its hex (10.3.5). */
export function waysNow(state: { readonly scenario: Scenario; readonly fallout: readonly string[] }): Ways {
  const { fallout } = state;
  const theatre = theatreOf(state);
  if (fallout.length === 0) return theatre.ways;
  if (blasted?.fallout === fallout && blasted.theatre === theatre) return blasted.ways;
  const { board } = theatre;
  const { roads, overland, inColumn } = theatre.ways;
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
  blasted = { fallout, theatre, ways };
  return ways;
}
