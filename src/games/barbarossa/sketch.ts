// A whole scenario from a few lines, for stating the position behind a ruling.
import { flatMap, isRight, right } from 'fp-ts/lib/Either.js';
import { codec, either, integer, isRecord, listOf, oneOf, recordOf, shape, text } from '../../core/codec.js';
import { type Checked, decode } from '../../core/problem.js';
import { type BoardData, parseBoard } from '../../hex/board.js';
import { makeGrid } from '../../hex/grid.js';
import type { Layout } from '../../hex/layout.js';
import { parseResultsTable } from '../../systems/close-combat/table.js';
import { charts, victory } from './data/charts.js';
import type { LeaderPiece } from './pieces.js';
import {
  type Charts,
  type Counter,
  type Leader,
  Rating,
  type Scenario,
  type SpecialRule,
  type Start,
} from './scenario.js';

/** Lists in the notation of `BoardData`, each as one line or several. */
type Lists = Readonly<Record<string, string | readonly string[]>>;

/**
 * A position on a small board of clear hexes, on turn 3 unless it says otherwise. The first column is Poland and the
 * last has a railway, so both sides have their lines, and the Axis has supply for eight hexes.
 */
export interface Sketch extends Partial<Start> {
  readonly units?: readonly (Counter | LeaderPiece)[];
  /** 10 by 10 from hex 0101, by default. */
  readonly columns?: number;
  readonly rows?: number;
  readonly firstColumn?: number;
  readonly firstRow?: number;
  /** The hexes of each terrain: `{ forest: '0304 0501:0503' }`. */
  readonly terrain?: Lists;
  readonly hexsides?: Lists;
  /** A `railway` or a `poland` given here replaces the default one. */
  readonly routes?: Lists;
  readonly regions?: Lists;
  /** A named hex is a city, unless `terrain` says otherwise. */
  readonly places?: Readonly<Record<string, string>>;
  /** The ratings of the leaders in the pool, named like `pool:2`, and of those yet to arrive, named like `later:2`. */
  readonly pool?: readonly Leader['rating'][];
  readonly later?: readonly Leader['rating'][];
  readonly arrivals?: readonly number[];
  /** Fills both results tables with one result, such as `0/1R`, so that a ruling does not rest on a stand-in table. */
  readonly result?: string;
  readonly charts?: Partial<Charts>;
  readonly victory?: Partial<Scenario['victory']>;
  readonly special?: readonly SpecialRule[];
}

const MARKS = [...'abcdefghijklmnopqrstuvwxyz'];
const LEADER_MOVEMENT = 8;

const asLines = (lists: Lists): Record<string, readonly string[]> =>
  Object.fromEntries(Object.entries(lists).map(([name, lines]) => [name, [lines].flat().filter(Boolean)]));

function boardOf({
  columns = 10,
  rows = 10,
  firstColumn = 1,
  firstRow = 1,
  terrain = {},
  places = {},
  ...sketch
}: Sketch): BoardData {
  const layout: Layout = { hexes: 'flat', shifted: 'even', labels: 'CCRR', firstColumn, firstRow };
  const grid = makeGrid(layout, columns, rows, () => true);
  const column = (number: number): string =>
    grid.hexes
      .filter((hex) => hex % columns === number)
      .map(grid.label)
      .join(' ');
  const painted = asLines(terrain);
  const names = [...new Set(['clear', 'city', ...Object.keys(painted)])];
  const legend = Object.fromEntries(names.map((name, i) => [MARKS[i] ?? '?', name]));
  const draw = (nameAt: (index: number) => string): string[] =>
    Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => MARKS[names.indexOf(nameAt(y * columns + x))]).join(''),
    );
  const plain: BoardData = {
    origin: 'stand-in',
    layout,
    legend,
    rows: draw(() => 'clear'),
    hexsides: asLines(sketch.hexsides ?? {}),
    routes: asLines({ railway: rows > 1 ? column(columns - 1) : '', ...sketch.routes }),
    regions: asLines({ poland: column(0), ...sketch.regions }),
    places,
  };
  // The terrain lists are read as regions. If that fails they stay regions, so that `setup` says what is wrong.
  const withTerrain = { ...plain, regions: { ...plain.regions, ...painted } };
  const board = parseBoard(withTerrain);
  if (!isRight(board)) return withTerrain;
  const nameAt = new Map<number, string>([...board.right.places.values()].map((hex) => [hex, 'city']));
  for (const name of Object.keys(painted)) for (const hex of board.right.regions.get(name) ?? []) nameAt.set(hex, name);
  return { ...plain, rows: draw((hex) => nameAt.get(hex) ?? 'clear') };
}

/** A second leader of the same rating is named like `HQ:2:2`. */
const rosterOf = (prefix: string, ratings: readonly Leader['rating'][], set: Leader['set']): Leader[] =>
  ratings.map((rating, i) => {
    const earlier = ratings.slice(0, i).filter((other) => other === rating).length;
    const id = [prefix, rating, ...(earlier > 0 ? [earlier + 1] : [])].join(':');
    return { id, name: id, rating, set };
  });

function countersOf({ units = [], pool = [], later = [], arrivals = [] }: Sketch): Scenario['counters'] {
  const leaders = units.filter((unit): unit is LeaderPiece => 'ratings' in unit);
  const roster = leaders.flatMap(({ id, ratings, revealed }) =>
    rosterOf(id, ratings, 'starting').map((each) => (revealed ? { ...each, id, name: id } : each)),
  );
  return {
    origin: 'stand-in',
    units: units.filter((unit): unit is Counter => !('ratings' in unit)),
    leaders: {
      movement: LEADER_MOVEMENT,
      roster: [...roster, ...rosterOf('pool', pool, 'pool'), ...rosterOf('later', later, 'later')],
      posts: leaders.map(({ id, hex, revealed }) => ({ id, name: id, hex, ...(revealed && { revealed: id }) })),
      arrivals,
    },
  };
}

function filledWith(result: string): Charts['results'] {
  const lines = charts.results.axis.map((line) => line.replace(/\S+/g, () => result));
  return { origin: 'stand-in', axis: lines, soviet: lines };
}

const Lists = recordOf(
  either(
    codec<string>('text', (value) => typeof value === 'string'),
    listOf(text),
  ),
);
const Ratings = listOf(either(Rating, oneOf(['*'])));
const Piece = codec<object>(
  'a counter, or a leader with a list of ratings',
  (value) => isRecord(value) && Ratings.is(value.ratings ?? []),
);
const Line = integer(1, 99);

/** The fields that are read here. The rest pass into the scenario as they are, for `setup` to check. */
const Worked = shape(
  {},
  {
    units: listOf(Piece),
    columns: Line,
    rows: Line,
    firstColumn: Line,
    firstRow: Line,
    terrain: Lists,
    hexsides: Lists,
    routes: Lists,
    regions: Lists,
    places: recordOf(text),
    pool: Ratings,
    later: Ratings,
    result: codec<string>(
      'a result such as 1/0 or 0/2R',
      (value) => text.is(value) && isRight(parseResultsTable([value], 0, 0)),
    ),
  },
);

export function sketch(position: Sketch): Checked<Scenario> {
  const worked: unknown = isRecord(position)
    ? Object.fromEntries(Object.entries(position).filter(([key]) => key in Worked.optional))
    : position;
  return flatMap(decode(Worked, worked), () => right(scenarioOf(position)));
}

function scenarioOf(position: Sketch): Scenario {
  const { units, columns, rows, firstColumn, firstRow, terrain, hexsides, routes, regions, places, ...rest } = position;
  const { pool, later, arrivals, result, charts: ownCharts, victory: ownVictory, special, ...start } = rest;
  return {
    game: 'barbarossa',
    format: 1,
    title: 'A sketch',
    board: boardOf(position),
    charts: { ...charts, ...(result !== undefined && { results: filledWith(result) }), ...ownCharts },
    counters: countersOf(position),
    start: { turn: 3, phase: 'axis-first-movement', ...start },
    victory: { ...victory, ...ownVictory },
    ...(special && { special }),
  };
}
