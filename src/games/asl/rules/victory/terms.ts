// What Control and victory add to the game's events, state and scenarios.
import { integer, listOf, oneOf, recordOf, shape, text, type TypeOf, union } from '../../../../core/codec.js';
import { inWords } from '../../../../core/lists.js';
import { bySide, capitalised, Count, Id, Label, type Sentences, Side, SIDE_NAMES } from '../../terms.js';
import { Areas, Edge, strengthFields } from '../set-up/terms.js';

export const HOLDINGS = ['locations', 'hexes', 'buildings'] as const;
export type Holding = (typeof HOLDINGS)[number];

const Held = shape({ in: Areas });

/** Something that a side counts, at `worth` points each, or else one. */
export const Tally = union(shape({}, { worth: integer(-99, 99) }), {
  /** Those that it Controls. A building counts if any part of it is in the area. */
  locations: Held,
  hexes: Held,
  buildings: Held,
  /** Its Casualty VP (A26.22). */
  casualties: shape({}),
  /** The enemy's Casualty VP. */
  losses: shape({}),
  /** Its Exit VP (A26.23). */
  exits: shape({}),
});
export type Tally = TypeOf<typeof Tally>;

const Bound = integer(-9999, 9999);

/** A sum of tallies, and its bounds. */
export const Goal = shape({ count: listOf(Tally, 1, 99) }, { atLeast: Bound, atMost: Bound });
export type Goal = TypeOf<typeof Goal>;

/** A side wins by meeting `all` of some goals, and `any` one of some others. It is judged at the `game-end` unless it says. */
export const Condition = shape(
  { side: Side },
  {
    when: oneOf(['immediately', 'player-turn-end', 'game-turn-end', 'game-end']),
    all: listOf(Goal, 1, 99),
    any: listOf(Goal, 1, 99),
  },
);
export type Condition = TypeOf<typeof Condition>;

const forEitherSide = <Part>(part: Part): Record<Side, Part> => ({ axis: part, allied: part });

export const Victory = shape(
  /** If several are met at once, the first counts. */
  { conditions: listOf(Condition, 1, 99) },
  {
    /** The conditions in words, for the players. */
    summary: text,
    /** Where a side may leave the map for Exit VP. */
    exits: listOf(shape({ side: Side, edge: Edge }, { along: Areas }), 0, 99),
    /** A side loses as soon as the enemy has this many Casualty VP. */
    caps: shape({}, forEitherSide(integer(1, 9999))),
    /** Who wins if no condition is met. Otherwise it is a side that has no conditions (A26.3), or else nobody. */
    otherwise: Side,
  },
);
export type Victory = TypeOf<typeof Victory>;

/** What changes in one side's favour (A26.4). */
export const Provision = shape(
  { summary: text },
  {
    add: shape({ force: Id }, strengthFields),
    /** Units and weapons, of either side. */
    remove: listOf(Id),
    elr: shape({}, forEitherSide(integer(0, 5))),
    san: shape({}, forEitherSide(integer(0, 7))),
    victory: Victory,
  },
);
export type Provision = TypeOf<typeof Provision>;

/** Who Controls each building, by its first hex, and each Location and hex that the Victory Conditions count. */
export const Control = shape({ locations: recordOf(Side), hexes: recordOf(Side), buildings: recordOf(Side) });
export type Control = TypeOf<typeof Control>;

export const QUESTIONS = [] as const;
export const commands = {};

export const events = {
  'control-gained': shape({ side: Side, of: oneOf(HOLDINGS), places: listOf(Label) }),
  /** `points` are the Exit VP that it earns, and `lost` the Casualty VP that it gives the enemy. */
  'left-map': shape({
    unit: Id,
    location: Label,
    weapons: listOf(Id),
    prisoners: listOf(Id),
    points: Count,
    lost: Count,
  }),
};

const SINGULAR = { locations: 'Location', hexes: 'hex', buildings: 'building' };

export const sentences: Sentences<typeof events> = {
  'control-gained': ({ side, of, places }) =>
    `${capitalised(SIDE_NAMES[side])} Controls ${inWords(places.map((label) => `${SINGULAR[of]} ${label}`))}`,
  'left-map': ({ unit, location, prisoners, points, lost }) =>
    `${inWords([unit, ...prisoners], 'with')} leaves the map from ${location}${points > 0 ? `, for ${points} Exit VP` : ''}${lost > 0 ? ', and counts as eliminated' : ''}`,
};

const NO_CONTROL: Control = { locations: {}, hexes: {}, buildings: {} };
const NO_EXITS = { units: 0, prisoners: 0, evacuated: 0 };

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {
  /** Until the game ends, a player's view has the declared Control here too (A26.15). */
  control: Control,
  /** Control as it would be if no concealed or hidden unit counted. */
  declaredControl: Control,
  /** In VP: a side's `units` and `prisoners` that left by its exit area, and the prisoners `evacuated` by any edge. */
  exited: bySide(shape({ units: Count, prisoners: Count, evacuated: Count })),
};
export const initial = { control: NO_CONTROL, declaredControl: NO_CONTROL, exited: forEitherSide(NO_EXITS) };
export const scenarioFields = {
  victory: Victory,
  /** Chosen by the `balance` option. */
  balance: shape({}, forEitherSide(Provision)),
  /** What a side Controls at the start, in place of what its set-up area would give it (A26.11). */
  control: shape({}, forEitherSide(Areas)),
};
