import {
  either,
  flag,
  fractions,
  integer,
  listOf,
  nullable,
  oneOf,
  recordOf,
  shape,
  text,
  type TypeOf,
  union,
} from '../../core/codec.js';
import { houseFields } from '../../core/house.js';
import { MOST_UNITS } from '../../core/limits.js';
import type { Named } from '../../core/named.js';
import { Origin } from '../../core/origin.js';
import { BoardData } from '../../hex/board.js';
import {
  Count,
  Forecast,
  Id,
  Kind,
  Label,
  Level,
  MilitiaCity,
  MilitiaStatus,
  Nation,
  Order,
  Phase,
  Side,
  Turn,
  VictoryPoints,
  Weather,
} from './terms.js';

const halves = (least: number): ReturnType<typeof integer> => fractions('whole or half points', 0.5, least, 99);

const Shift = integer(0, 9);
const Cost = either(halves(0.5), oneOf(['prohibited']));

/** The terrain chart's four columns: Axis foot, Axis mechanised, Soviet foot, Soviet tanks and leaders. */
const COLUMNS = 4;

const TerrainChart = shape({
  origin: Origin,
  /** By the names in the map's legend. `sea` and `lake` need no row, and `clear` must have one. */
  hexes: recordOf(
    shape(
      { costs: listOf(Cost, COLUMNS, COLUMNS) },
      {
        /** Columns in favour of Soviet units that defend here, and that attack from here (10.4.1). */
        defence: Shift,
        attack: Shift,
        settlement: oneOf(['town', 'city']),
        /** Counts as clear in frost and snow (15.3). */
        freezes: flag,
      },
    ),
  ),
  /** The cost of a normal move along a road, in place of the terrain's and the river's. */
  road: listOf(halves(0.5), COLUMNS, COLUMNS),
  river: shape({ costs: listOf(halves(0), COLUMNS, COLUMNS), defence: Shift }),
});

const DIE = 6;

/** A line for each face of the die, with thirteen cells from 1-4 to 10-1, such as `1/0`, `0/1R` and `0/0`. */
const ResultLines = listOf(text, DIE, DIE);

/** The tables that a scenario plays by, each with its `origin`, so that an owner can put in the printed ones. */
const Charts = shape({
  terrain: TerrainChart,
  results: shape({ origin: Origin, axis: ResultLines, soviet: ResultLines }),
  /** A line for each turn from the first, with six cells of weather and air units, such as `late-mud:2`. */
  weather: shape({ origin: Origin, turns: listOf(text, 1) }),
  /** A line for each turn from the second, with six cells, each an order or `-`. */
  orders: shape({ origin: Origin, turns: listOf(text) }),
});
export type Charts = TypeOf<typeof Charts>;

export const Strengths = listOf(integer(0, 99), 1, 4);
export const Movement = integer(1, 99);
export const Rating = integer(0, 9);

/** A counter other than a leader, and where the scenario finds it. Militia with no hex wait to be called. */
const Counter = shape(
  {
    id: Id,
    name: text,
    nation: Nation,
    kind: Kind,
    /** One figure a step, the full strength first. A starred counter has only one (1.2.4). */
    strengths: Strengths,
    movement: Movement,
  },
  {
    /** Where it stands in the ready-made deployment, and in free set-up too if it has no `area`. */
    hex: Label,
    /** The region in which free set-up places it. */
    area: text,
    /** The turn in whose reinforcement phase it arrives. */
    arrives: Turn,
    eliminated: flag,
    /** The steps that it has left, if not all. */
    steps: integer(1, 4),
    /** The city that a militia unit on the map belongs to. */
    home: MilitiaCity,
  },
);
export type Counter = TypeOf<typeof Counter>;

const Leader = shape({
  id: Id,
  name: text,
  rating: either(Rating, oneOf(['*'])),
  /** `starting` leaders are shuffled among the posts (2.1.3) and `later` ones arrive by the schedule. */
  set: oneOf(['starting', 'later', 'pool', 'eliminated']),
});
export type Leader = TypeOf<typeof Leader>;

/** A leader counter on the map at the start. It is untried unless `revealed` names the leader. */
const Post = shape({ id: Id, name: text }, { hex: Label, area: text, revealed: Id });
export type Post = TypeOf<typeof Post>;

const Counters = shape({
  origin: Origin,
  units: listOf(Counter, 0, MOST_UNITS),
  leaders: shape({
    movement: Movement,
    roster: listOf(Leader, 0, 200),
    posts: listOf(Post, 0, 200),
    /** How many leaders join the pool in each turn, from the first. */
    arrivals: listOf(Count),
  }),
});

/** The turn, the phase and any markers. Whatever is left out is as at the start of the campaign. */
const Start = shape(
  { turn: Turn, phase: Phase },
  {
    weather: Weather,
    forecast: Forecast,
    air: Count,
    /** The towns and cities that the Axis controls; by default, those in Axis countries (3.1). */
    control: listOf(Label),
    /** The towns that change hands in the end phase, because an enemy was the last to pass through (3.2). */
    taken: listOf(Label),
    orders: listOf(Order),
    ordersMissed: Count,
    moved: listOf(Id),
    interdicted: listOf(Label),
    railPoints: shape({ axis: Count, soviet: Count }),
    seaMoveUsed: flag,
    finnsFree: flag,
    romaniansFree: flag,
    militia: shape({}, { Leningrad: MilitiaStatus, Moscow: MilitiaStatus }),
  },
);
export type Start = TypeOf<typeof Start>;

const Victory = shape(
  {
    origin: Origin,
    lastTurn: Turn,
    /** From the best result for the Axis down. Each holds from `least` points up; the last needs no `least`. */
    levels: listOf(shape({ winner: nullable(Side), level: Level }, { least: VictoryPoints }), 1),
  },
  {
    /** Points that the Axis holds throughout, such as for cities off a small map. */
    handicap: integer(-9999, 9999),
  },
);

/** Every list that is given must hold the fact. `regions` and `terrain` are those of the hex entered or attacked. */
const Condition = shape(
  {},
  {
    turns: listOf(Turn),
    phases: listOf(Phase),
    weather: listOf(Weather),
    sides: listOf(Side),
    nations: listOf(Nation),
    kinds: listOf(Kind),
    units: listOf(Id),
    regions: listOf(text),
    terrain: listOf(text),
  },
);

/** A scenario's own rule, cited as `special` with its label. */
const SpecialRule = union(shape({ label: text }, { when: Condition }), {
  /** Columns in favour of a side that has such a unit in that role. */
  shift: shape({ role: oneOf(['attack', 'defence']), columns: integer(-9, 9) }),
  /** More movement points to enter a hex by normal or strategic movement. */
  cost: shape({ points: halves(0.5) }),
  prohibition: shape({ action: oneOf(['move', 'strategic', 'rail', 'sea', 'overrun', 'attack']) }),
});
export type SpecialRule = TypeOf<typeof SpecialRule>;

/** All that a game needs besides the rules: map, charts, counters and starting position. */
export const Scenario = shape(
  {
    game: oneOf(['barbarossa']),
    format: oneOf([1]),
    title: text,
    board: BoardData,
    charts: Charts,
    counters: Counters,
    start: Start,
    victory: Victory,
  },
  { special: listOf(SpecialRule, 0, 200), ...houseFields },
);
export type Scenario = Named<TypeOf<typeof Scenario>>;
