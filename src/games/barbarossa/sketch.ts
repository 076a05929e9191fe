// A whole scenario from a few lines, for stating the position behind a ruling.
import { flatMap, isRight, right } from 'fp-ts/lib/Either.js';
import { codec, either, isRecord, listOf, oneOf, shape, text } from '../../core/codec.js';
import type { Checked } from '../../core/problem.js';
import type { BoardData } from '../../hex/board.js';
import { makeGrid } from '../../hex/grid.js';
import { type BoardSketch, boardSketchFields, decodeWorked, sketchBoard, sketchLayout } from '../../hex/sketch.js';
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

/**
 * A position on a small board of clear hexes, on turn 3 unless it says otherwise. The first column is Poland and the
 * last has a railway, so both sides have their lines, and the Axis has supply for eight hexes; a `poland` or a
 * `railway` given here replaces those. A named hex is a city, unless `terrain` says otherwise.
 */
export interface Sketch extends Partial<Start>, BoardSketch {
  readonly units?: readonly (Counter | LeaderPiece)[];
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

const LEADER_MOVEMENT = 8;

function boardOf(position: Sketch): BoardData {
  const { columns = 10, rows = 10, routes, regions } = position;
  const grid = makeGrid(sketchLayout(position), columns, rows, () => true);
  const column = (number: number): string =>
    grid.hexes
      .filter((hex) => hex % columns === number)
      .map(grid.label)
      .join(' ');
  return sketchBoard(
    {
      ...position,
      routes: { railway: rows > 1 ? column(columns - 1) : '', ...routes },
      regions: { poland: column(0), ...regions },
    },
    'city',
  );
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

const Ratings = listOf(either(Rating, oneOf(['*'])));
const Piece = codec<object>(
  'a counter, or a leader with a list of ratings',
  (value) => isRecord(value) && Ratings.is(value.ratings ?? []),
);

const Worked = shape(
  {},
  {
    units: listOf(Piece),
    ...boardSketchFields,
    pool: Ratings,
    later: Ratings,
    result: codec<string>(
      'a result such as 1/0 or 0/2R',
      (value) => text.is(value) && isRight(parseResultsTable([value], 0, 0)),
    ),
  },
);

export const sketch = (position: Sketch): Checked<Scenario> =>
  flatMap(decodeWorked(Worked, position), () => right(scenarioOf(position)));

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
