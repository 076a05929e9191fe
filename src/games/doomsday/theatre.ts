// A scenario's map and charts, compiled once for searches.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { groupBy } from '../../core/lists.js';
import { memo, memoWith } from '../../core/memo.js';
import { type Checked, trusted, under } from '../../core/problem.js';
import { type Board, parseBoard } from '../../hex/board.js';
import { type Hex, NOWHERE } from '../../hex/grid.js';
import { type Direction, DIRECTIONS, opposite } from '../../hex/layout.js';
import type { River, TerrainRow } from './charts.js';
import type { Counter } from './counters.js';
import type { Scenario } from './scenario.js';
import { COUNTRIES, type Country, MP, type Nation, type Sector, type Side } from './terms.js';

/** In sixths of a point (7.4.2). */
export const ROAD = 3;
export const AUTOBAHN = 2;

const RIVERS: readonly River[] = ['major-river', 'minor-river', 'canal'];
const NEUTRALS: readonly (Country | undefined)[] = ['switzerland', 'austria'];
const PACT_COUNTRIES: readonly (Country | undefined)[] = ['east-germany', 'czechoslovakia', 'poland'];

/** Tables with six entries a hex, read at `hex * 6 + direction`. */
export interface Ways {
  /** The cost of the road across a hexside, in sixths; 0 where there is none. */
  readonly roads: Uint8Array;
  /** The cost of a step in each mode, with any river and before any zone of control; 0 where it is barred. */
  readonly costs: Readonly<Record<'cross-country' | 'road-column', Uint8Array>>;
}

export interface Theatre extends Ways {
  readonly board: Board;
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

function waysOf(
  { charts }: Scenario,
  theatre: Pick<Theatre, 'board' | 'river' | 'isProhibited' | 'isNeutral'>,
  roads: Uint8Array,
): Ways {
  const { board, river, isProhibited, isNeutral } = theatre;
  const costs = { 'cross-country': new Uint8Array(roads.length), 'road-column': new Uint8Array(roads.length) };
  for (const hex of board.hexes) {
    for (const way of DIRECTIONS) {
      if (isProhibited(hex, way) || isNeutral(board.neighbour(hex, way))) continue;
      const [water, road] = [river(hex, way), roads[hex * 6 + way] ?? 0];
      const crossing = water ? charts.terrain.rivers[water].cost * MP : 0;
      costs['cross-country'][hex * 6 + way] = MP + crossing;
      costs['road-column'][hex * 6 + way] = (road || MP) + (road && charts.terrain.bridges ? 0 : crossing);
    }
  }
  return { roads, costs };
}

const NO_MODIFIERS = { primary: [0, 0, 0, 0], secondary: [0, 0, 0, 0] };
const BARE: TerrainRow = { name: 'clear', deploy: 0, defence: 0, tank: NO_MODIFIERS, carrier: NO_MODIFIERS };

function compile(scenario: Scenario, board: Board): Theatre {
  const { rows, prohibited } = scenario.charts.terrain;
  const clear = rows.find(({ name }) => name === 'clear') ?? BARE;
  const terrains: (readonly TerrainRow[])[] = [];
  const countries: (Country | undefined)[] = [];
  const closed = new Uint8Array(board.size);
  const roads = new Uint8Array(board.size * 6);
  for (const hex of board.hexes) {
    const names = terrainNames(board, hex);
    terrains[hex] = rows.filter((row) => row !== clear && names.includes(row.name));
    countries[hex] = COUNTRIES.find((country) => board.regions.get(country)?.has(hex));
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
  const north = board.regions.get('northag');
  const ground = {
    board,
    river: (hex, way) => RIVERS.find((river) => board.hasHexside(river, hex, way)),
    isNeutral: (hex) => NEUTRALS.includes(countries[hex]),
    isProhibited(from, way) {
      const to = board.neighbour(from, way);
      return to === NOWHERE || closed[to] === 1 || prohibited.some((feature) => board.hasHexside(feature, from, way));
    },
  } satisfies Partial<Theatre>;
  return {
    ...ground,
    ...waysOf(scenario, ground, roads),
    terrains: (hex) => terrains[hex] ?? [],
    row: (name) => rows.find((row) => row.name === name) ?? clear,
    isCity: (hex) => terrains[hex]?.some(({ name }) => name === 'city') ?? false,
    isClosed: (hex) => closed[hex] === 1,
    country: (hex) => countries[hex],
    homeSide: (hex) => (PACT_COUNTRIES.includes(countries[hex]) ? 'pact' : 'nato'),
    sector: (hex) => (north?.has(hex) ? 'northag' : 'centag'),
    sources: (nation) => sources.get(nation)?.map(({ hex }) => hex) ?? [],
    column: (hex) => hex % board.columns,
    counters: new Map([...scenario.counters.units, ...scenario.counters.hqs].map((each) => [each.id, each])),
  };
}

export const parseTheatre: (scenario: Scenario) => Checked<Theatre> = memo((scenario) => {
  const board = parseBoard(scenario.board);
  return isLeft(board) ? left(under('board', board.left)) : right(compile(scenario, board.right));
});

/** No state is made without its scenario being checked, so this fails only for a state that was altered by hand. */
export function theatreOf({ scenario }: { readonly scenario: Scenario }): Theatre {
  return trusted(parseTheatre(scenario), "the state's scenario is not valid");
}

export const boardOf = (holder: { readonly scenario: Scenario }): Board => theatreOf(holder).board;

const waysAround = memoWith((fallout: readonly string[], scenario: Scenario): Ways => {
  const theatre = theatreOf({ scenario });
  const roads = theatre.roads.slice();
  for (const hex of fallout.map(theatre.board.hex)) {
    for (const way of DIRECTIONS) {
      const next = theatre.board.neighbour(hex, way);
      roads[hex * 6 + way] = 0;
      if (next !== NOWHERE) roads[next * 6 + opposite(way)] = 0;
    }
  }
  return waysOf(scenario, theatre, roads);
});

/** The roads and costs as they now stand: a nuclear strike leaves no road in its hex (10.3.5). */
export const waysNow = (state: { readonly scenario: Scenario; readonly fallout: readonly string[] }): Ways =>
  state.fallout.length === 0 ? theatreOf(state) : waysAround(state.fallout, state.scenario);
