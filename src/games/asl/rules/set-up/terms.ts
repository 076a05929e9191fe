// What setting up adds to the game's commands, events, state and scenarios.
import { codec, integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { inWords } from '../../../../core/lists.js';
import { coveredMarkers } from '../../counters.js';
import { Terrain } from '../../map/chart.js';
import { capitalised, Id, Label, Mark, Refs, type Sentences, Side, SIDE_NAMES } from '../../terms.js';

/** The Locations that meet every condition given. With none, it is the whole map. */
export const Area = shape(
  {},
  {
    boards: listOf(text, 1),
    /** With all their storeys. */
    hexes: listOf(Label, 1),
    locations: listOf(Label, 1),
    /** The first and the last, as the board prints them: `['A', 'Q']`. */
    columns: listOf(text, 2, 2),
    rows: listOf(integer(0, 99), 2, 2),
    within: shape({ range: integer(0, 999), of: Label }),
    terrain: listOf(Terrain, 1),
  },
);
export type Area = TypeOf<typeof Area>;

/** The Locations of any of these areas. */
export const Areas = listOf(Area, 1, 99);

export const Edge = oneOf(['north', 'east', 'south', 'west']);

const { elr, fanatic, stealthy, lax } = coveredMarkers;
const traits = { elr, fanatic, stealthy, lax };

const Recruit = shape({ id: Id, type: text }, traits);
export type Recruit = TypeOf<typeof Recruit>;

const Unsupported = listOf(codec<unknown>('anything', () => true));

/** What a force has, and what a Balance provision may add to it. */
export const strengthFields = {
  units: listOf(Recruit, 0, 99),
  /** The player shares them out among the force's units. One that is listed `dismantled` must start so (A9.8). */
  weapons: listOf(shape({ id: Id, type: text }, { dismantled: Mark }), 0, 99),
  /** Its "?" counters. One goes on top of each concealed stack on the map, and any other is a Dummy (A12.11). */
  concealment: integer(0, 99),
  /** How many squads, or their equivalent, may set up hidden (A12.3, A5.5). */
  hip: integer(0, 99),
  /** Each holds one squad. */
  foxholes: integer(0, 99),
  /** These two are here only so that a scenario that has them is told why it cannot be played. */
  vehicles: Unsupported,
  guns: Unsupported,
};

const { units, ...extras } = strengthFields;

/** A part of an order of battle. It has either a `setUp` area or an `entry`. Its traits are those of all its units. */
export const Force = shape(
  { id: Id, side: Side, units },
  {
    name: text,
    ...extras,
    ...traits,
    /** Each of its units has a horse counter of its own size (A13.1). */
    cavalry: Mark,
    setUp: Areas,
    /** By any hex of that edge, unless `along` narrows it (A2.5). */
    entry: shape({ turn: integer(1, 99), edge: Edge }, { along: Areas }),
  },
);
export type Force = TypeOf<typeof Force>;

export const QUESTIONS = ['set-up'] as const;

/** A unit of a cavalry force that sets up `dismounted` leads its horses. */
const postures = { concealed: Mark, hidden: Mark, entrenched: Mark, dismounted: Mark };

export const commands = {
  /**
   * Sets up the selected counter, or else `unit` with its `weapons`. A force's Dummies and foxholes go by its id, as
   * `guards-dummy` and `guards-foxhole`. A reinforcement is placed by the edge hex that it waits beside. A
   * weapon is left unpossessed by a `drop` and then a `place`, or at once by naming it as `unit`.
   */
  place: shape({ location: Label }, { unit: Id, weapons: listOf(Id, 0, 99), ...postures, dismantled: Mark }),
  /** Gives the selected weapon, or else `weapon`, to a unit of its force that has been placed. */
  equip: shape({ unit: Id }, { weapon: Id, dismantled: Mark }),
  /** Deploys a squad before it is placed (A2.9). The second half-squad takes its id with `/0` after it. */
  predeploy: shape({ unit: Id }),
};

export const events = {
  placed: shape({ counter: Id, location: Label }, { ...postures, offboard: Mark, dismantled: Mark }),
  equipped: shape({ unit: Id, weapon: Id }, { dismantled: Mark }),
  predeployed: shape({ unit: Id, other: Id }),
  /** The Locations in which, or beside which, the enemy now sees its counters. */
  'set-up-ended': shape({ side: Side, locations: listOf(Label) }),
  'stack-concealed': shape({ side: Side, location: Label, units: Refs }),
  'foxhole-revealed': shape({ location: Label, squads: integer(1, 3) }),
};

export const sentences: Sentences<typeof events> = {
  placed: ({ counter, location, concealed, hidden, entrenched, offboard }) =>
    `${counter} sets up ${hidden ? 'hidden ' : ''}${concealed ? 'concealed ' : ''}${entrenched ? 'in a foxhole ' : ''}${offboard ? 'offboard beside' : 'in'} ${location}`,
  equipped: ({ unit, weapon, dismantled }) => `${unit} takes ${weapon}${dismantled ? ', dismantled' : ''}`,
  predeployed: ({ unit, other }) => `${unit} Deploys into the half-squads ${unit} and ${other}`,
  'set-up-ended': ({ side, locations }) =>
    `${capitalised(SIDE_NAMES[side])} has set up${locations.length > 0 ? ` at ${inWords(locations)}` : ''}`,
  'stack-concealed': ({ location, units }) => `A "?" covers ${inWords(units)} at ${location}`,
  'foxhole-revealed': ({ location }) => `A foxhole comes to light in ${location}`,
};

/** A set-up in progress. Its side alone sees more of it than that it has begun. */
export const Muster = shape(
  {
    side: Side,
    picked: nullable(Id),
    deployed: listOf(Id),
    /** The name of a force's Dummies or foxholes, once for each such counter that is used up. */
    spent: listOf(Id),
  },
  {
    /** The picked weapon is to lie on the ground. */
    unpossessed: Mark,
  },
);
export type Muster = TypeOf<typeof Muster>;

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = { muster: nullable(Muster) };
export const initial = { muster: null };
export const scenarioFields = {
  forces: listOf(Force, 0, 20),
  /** The side that moves second, unless it says otherwise. */
  setsUpFirst: Side,
};
