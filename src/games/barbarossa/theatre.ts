// A scenario's map, charts and counters, compiled once into what the rules look things up in.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { memo } from '../../core/memo.js';
import { type Checked, problemsOf, trusted, under } from '../../core/problem.js';
import { type Board, parseBoard } from '../../hex/board.js';
import { type Graph, type Hex, NOWHERE } from '../../hex/grid.js';
import { type Direction, DIRECTIONS } from '../../hex/layout.js';
import { flood } from '../../hex/search.js';
import { pruned } from '../../hex/sweep.js';
import { Muster } from '../../systems/muster.js';
import { parseTables, type Tables } from './charts.js';
import type { Charts, Counter, Leader, Scenario } from './scenario.js';
import type { State, Unit } from './state.js';
import type { Bar } from './types.js';

export const HEXSIDES = ['river', 'lake', 'sea', 'strait'];
export const ROUTES = ['first-class-road', 'second-class-road', 'railway'];
export const WATERS = ['sea', 'lake'];
const AXIS_COUNTRIES = ['east-prussia', 'poland', 'slovakia', 'hungary', 'romania', 'finland'];

/** What lies along or across a hexside, as bits. */
export const WATER = 1;
export const RIVER = 2;
export const FIRST_CLASS_ROAD = 4;
const SECOND_CLASS_ROAD = 8;
export const ROAD = FIRST_CLASS_ROAD | SECOND_CLASS_ROAD;
export const RAILWAY = 16;

export type Terrain = Charts['terrain']['hexes'][string];

/** The map in one season. */
export interface Ground {
  /** For each hex; `undefined` for open water. */
  readonly terrain: readonly (Terrain | undefined)[];
  readonly hexsides: Uint8Array;
  /** Every step that crosses no water. */
  readonly overland: Graph;
  /** The cost of a step for each column of the terrain chart, filled in as `terrainCost` is asked. */
  readonly costs: ((from: Hex, direction: Direction, to: Hex) => number | Bar)[];
}

export const hexside = ({ hexsides }: Ground, hex: Hex, direction: Direction): number =>
  hexsides[hex * 6 + direction] ?? WATER;

export interface Theatre extends Tables {
  readonly scenario: Scenario;
  readonly board: Board;
  readonly thawed: Ground;
  readonly frozen: Ground;
  /** Every town and city. */
  readonly towns: ReadonlySet<Hex>;
  readonly railways: readonly Hex[];
  readonly westEdge: readonly Hex[];
  /** The railway hexes of the east edge. */
  readonly eastEdge: ReadonlySet<Hex>;
  readonly axisCountries: ReadonlySet<Hex>;
  /** How many hexes from the nearest Axis country; 0 inside one. */
  readonly depth: (hex: Hex) => number;
  readonly isIn: (region: string, hex: Hex) => boolean;
  /** A named hex, or `NOWHERE` if this map does not show it. */
  readonly place: (name: string) => Hex;
  /** Likewise, the cities that the rules ask about at every step. */
  readonly cities: Readonly<Record<'Leningrad' | 'Moscow' | 'Odessa' | 'Sevastopol', Hex>>;
  readonly counters: ReadonlyMap<string, Counter>;
  readonly roster: ReadonlyMap<string, Leader>;
  /** Where each side's units stand. The notable ones are leaders and supply centres. */
  readonly axis: Muster<Unit>;
  readonly soviet: Muster<Unit>;
}

/** In frost and snow, rivers, lakes and swamps have no effect (15.3, 15.4). */
function groundOf(board: Board, chart: Charts['terrain'], isFrozen: boolean): Ground {
  const rows = new Map(Object.entries(chart.hexes));
  const terrain = Array.from({ length: board.size }, (_, hex) => {
    const name = board.terrain(hex as Hex);
    const row = WATERS.includes(name) ? undefined : rows.get(name);
    return isFrozen && (name === 'lake' || row?.freezes) ? rows.get('clear') : row;
  });
  const hexsides = new Uint8Array(board.size * 6);
  for (const hex of board.hexes) {
    for (const way of DIRECTIONS) {
      const has = (feature: string): boolean => board.hasHexside(feature, hex, way);
      const isShore = !terrain[hex] || !terrain[board.neighbour(hex, way)];
      hexsides[hex * 6 + way] =
        (isShore || has('sea') || has('strait') || (!isFrozen && has('lake')) ? WATER : 0) |
        (!isFrozen && has('river') ? RIVER : 0) |
        (board.hasRoute('first-class-road', hex, way) ? FIRST_CLASS_ROAD : 0) |
        (board.hasRoute('second-class-road', hex, way) ? SECOND_CLASS_ROAD : 0) |
        (board.hasRoute('railway', hex, way) ? RAILWAY : 0);
    }
  }
  const overland = pruned(board, (from, way) => !((hexsides[from * 6 + way] ?? WATER) & WATER));
  return { terrain, hexsides, overland, costs: [] };
}

/** A leader or a supply centre. */
export const isStaff = ({ kind }: Unit): boolean => kind === 'leader' || kind === 'supply-centre';

function compile(scenario: Scenario, board: Board, tables: Tables): Theatre {
  const thawed = groundOf(board, scenario.charts.terrain, false);
  const isIn = (region: string, hex: Hex): boolean => board.regions.get(region)?.has(hex) ?? false;
  const place = (name: string): Hex => board.places.get(name) ?? NOWHERE;
  const land = board.hexes.filter((hex) => thawed.terrain[hex]);
  const railways = land.filter((hex) => board.hasRoute('railway', hex));
  const axisCountries = land.filter((hex) => AXIS_COUNTRIES.some((country) => isIn(country, hex)));
  const outward = flood(board, axisCountries, () => true);
  const depths = new Float64Array(board.size).fill(Infinity);
  for (const hex of outward.hexes) depths[hex] = outward.cost(hex);
  return {
    results: tables.results,
    weather: tables.weather,
    orders: tables.orders,
    scenario,
    board,
    thawed,
    frozen: groundOf(board, scenario.charts.terrain, true),
    towns: new Set(land.filter((hex) => thawed.terrain[hex]?.settlement)),
    railways,
    westEdge: land.filter((hex) => hex % board.columns === 0),
    eastEdge: new Set(railways.filter((hex) => hex % board.columns === board.columns - 1)),
    axisCountries: new Set(axisCountries),
    depth: (hex) => depths[hex] ?? Infinity,
    isIn,
    place,
    cities: {
      Leningrad: place('Leningrad'),
      Moscow: place('Moscow'),
      Odessa: place('Odessa'),
      Sevastopol: place('Sevastopol'),
    },
    counters: new Map(scenario.counters.units.map((counter) => [counter.id, counter])),
    roster: new Map(scenario.counters.leaders.roster.map((leader) => [leader.id, leader])),
    axis: new Muster(board, isStaff),
    soviet: new Muster(board, isStaff),
  };
}

export const parseTheatre: (scenario: Scenario) => Checked<Theatre> = memo((scenario) => {
  const board = parseBoard(scenario.board);
  const tables = parseTables(scenario);
  return isLeft(board) || isLeft(tables)
    ? left([...under('board', problemsOf(board)), ...problemsOf(tables)])
    : right(compile(scenario, board.right, tables.right));
});

/** No state is made without its scenario being checked, so this fails only for a state that was altered by hand. */
export const theatreFor = memo((scenario: Scenario) =>
  trusted(parseTheatre(scenario), "the state's scenario is not valid"),
);

// Every rule comes through here, so the usual case is kept small enough to be inlined.
let latest: Theatre | undefined;
export const theatreOf = ({ scenario }: State): Theatre =>
  latest?.scenario === scenario ? latest : (latest = theatreFor(scenario));

export const boardOf = (state: State): Board => theatreOf(state).board;
