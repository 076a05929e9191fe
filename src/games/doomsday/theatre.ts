// A scenario's map and charts, compiled once for searches.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { groupBy } from '../../core/lists.js';
import { latest, memo } from '../../core/memo.js';
import { type Checked, trusted, under } from '../../core/problem.js';
import { type Board, parseBoard } from '../../hex/board.js';
import { type Hex, NOWHERE } from '../../hex/grid.js';
import type { Direction } from '../../hex/layout.js';
import type { River, TerrainRow } from './charts.js';
import type { Counter } from './counters.js';
import type { Scenario } from './scenario.js';
import { COUNTRIES, type Country, type Nation, type Sector, type Side } from './terms.js';
import { printedWays, type Ways, withFallout } from './ways.js';

const RIVERS: readonly River[] = ['major-river', 'minor-river', 'canal'];
const NEUTRALS: readonly (Country | undefined)[] = ['switzerland', 'austria'];
const PACT_COUNTRIES: readonly (Country | undefined)[] = ['east-germany', 'czechoslovakia', 'poland'];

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

const NO_MODIFIERS = { primary: [0, 0, 0, 0], secondary: [0, 0, 0, 0] };
const BARE: TerrainRow = { name: 'clear', deploy: 0, defence: 0, tank: NO_MODIFIERS, carrier: NO_MODIFIERS };

function compile(scenario: Scenario, board: Board): Theatre {
  const { rows, prohibited } = scenario.charts.terrain;
  const clear = rows.find(({ name }) => name === 'clear') ?? BARE;
  const named = new Map<string | undefined, TerrainRow>(rows.toReversed().map((row) => [row.name, row]));
  const terrains: (readonly TerrainRow[])[] = [];
  const countries: (Country | undefined)[] = [];
  const closed = new Uint8Array(board.size);
  const neutral = new Uint8Array(board.size);
  const cities = new Uint8Array(board.size);
  for (const hex of board.hexes) {
    const names = terrainNames(board, hex);
    terrains[hex] = rows.filter((row) => row !== clear && names.includes(row.name));
    countries[hex] = COUNTRIES.find((country) => board.regions.get(country)?.has(hex));
    neutral[hex] = Number(NEUTRALS.includes(countries[hex]));
    cities[hex] = Number(terrains[hex].some(({ name }) => name === 'city'));
    closed[hex] = Number(names.some((name) => prohibited.includes(name)));
  }
  const sources = groupBy(
    scenario.sites.sources.flatMap(({ hex, nations }) => nations.map((nation) => ({ nation, hex: board.hex(hex) }))),
    ({ nation }) => nation,
  );
  const columns = Int32Array.from({ length: board.size }, (_, hex) => hex % board.columns);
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
    ways: printedWays(scenario, ground),
    terrains: (hex) => terrains[hex] ?? [],
    row: (name) => named.get(name) ?? clear,
    isCity: (hex) => cities[hex] === 1,
    isClosed: (hex) => closed[hex] === 1,
    country: (hex) => countries[hex],
    homeSide: (hex) => (PACT_COUNTRIES.includes(countries[hex]) ? 'pact' : 'nato'),
    sector: (hex) => (north[hex] ? 'northag' : 'centag'),
    sources: (nation) => sources.get(nation)?.map(({ hex }) => hex) ?? [],
    column: (hex) => columns[hex] ?? NOWHERE,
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

const waysWith = latest((fallout: readonly string[], scenario: Scenario): Ways => {
  const { board, ways } = theatreOf({ scenario });
  return fallout.length === 0 ? ways : withFallout(board, ways, fallout);
});

/** The roads and costs as they now stand. They stay the same object until there is more fallout. */
export const waysNow = (state: { readonly scenario: Scenario; readonly fallout: readonly string[] }): Ways =>
  waysWith(state.fallout, state.scenario);
