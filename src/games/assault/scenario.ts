import { flag, integer, listOf, nullable, oneOf, recordOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import { houseFields } from '../../core/house.js';
import type { Named } from '../../core/named.js';
import { Origin } from '../../core/origin.js';
import { BoardData } from '../../hex/board.js';
import { Corner } from '../../hex/facing.js';
import { Components } from './components.js';
import {
  Action,
  Arm,
  Card,
  Colour,
  Count,
  Dice,
  Experience,
  Id,
  Label,
  Level,
  Marker,
  MeleeMarker,
  Morale,
  Phase,
  Side,
  Turn,
} from './terms.js';

const classed = { classes: listOf(text, 1), count: integer(1, 40) };
/** So many units, each of any of these classes that its owner likes (5.7). */
const Classed = shape(classed);
export type Classed = TypeOf<typeof Classed>;

/** Part of a side's strength: where it comes from, where it is placed, and when. */
const Force = union(
  shape(
    {
      colour: Colour,
      /** The regions in which it may be placed. Given several, the owner picks one before anyone deploys, and a starting formation stays face down until it is placed. */
      areas: listOf(text, 1),
    },
    {
      /** The turn at whose end it arrives (6.7). Without it, the force is there from the start. */
      arrives: Turn,
      /** The least roll of a die that brings it on in that turn. Each later turn needs one less. Forces that share a turn and a roll come together. */
      needs: integer(1, 6),
      commandPoints: Count,
      /** These units are the ones that can blow the bridge. */
      sappers: flag,
    },
  ),
  {
    formation: shape(
      {
        deck: Arm,
        /** `agreed` is as the players chose under 5.6. `better-of-two` draws two and keeps one. */
        how: oneOf(['agreed', 'draw', 'choose', 'better-of-two']),
      },
      { kinds: listOf(text, 1), withoutClasses: listOf(text, 1) },
    ),
    /** `reversed` replaces it in a reversed scenario. */
    units: shape(classed, { reversed: Classed }),
    /** Unit cards by id, for whichever side has the colour. */
    named: shape({ german: listOf(Id, 1), soviet: listOf(Id, 1) }),
    /** One die: the first line that it does not exceed. */
    rolled: shape({ table: listOf(shape({ upTo: integer(1, 6), units: listOf(Classed, 1) }), 1) }),
    /** A unit of these classes for each artillery unit that the side has so far. */
    'per-gun': shape({ classes: listOf(text, 1) }),
    /** So many of the campaign's three core formations, the owner choosing which (C1.2). */
    core: shape({ count: integer(1, 3) }),
  },
);
export type Force = TypeOf<typeof Force>;

/** From the highest count down; each holds from `least` up. In a campaign `next` names the following battle (C4.5). */
const Levels = listOf(shape({ least: Count, winner: nullable(Colour), level: Level }, { next: Id }), 1);

const Victory = union(shape({}), {
  /** By the objectives that one side holds after the last turn. */
  objectives: shape({ of: Colour, levels: Levels }),
  /** The side with more objectives wins if it has `least` of them, and decisively from `decisiveAt` up. */
  majority: shape({}, { least: Count, decisiveAt: Count }),
  /** By the point value that one side takes off the map from this hex. */
  exit: shape({ of: Colour, hex: Label, levels: Levels }),
  /** Blue wins as a tank goes from `bridge` to `beyond`; Red, when two sappers are dug in beside `bridge`. */
  bridge: shape({ bridge: Label, beyond: Label }),
});
export type Victory = TypeOf<typeof Victory>;

/** A unit that is on the map as a battle opens, with any markers. */
const Standing = shape(
  { id: Id, card: Id, hex: Label },
  {
    facing: Corner,
    damage: Count,
    experience: Experience,
    marker: Marker,
    morale: Morale,
    melee: MeleeMarker,
    immobilised: flag,
    /** It has the Attack Die -1 marker. */
    winded: flag,
    carrier: Id,
    sapper: flag,
  },
);
export type Standing = TypeOf<typeof Standing>;

/** A position part-way through a battle. */
const Start = shape(
  {},
  {
    turn: Turn,
    phase: Phase,
    initiative: Side,
    units: listOf(Standing, 0, 2000),
    /** A label for each marker. */
    smoke: listOf(Label),
    trenches: listOf(Label),
    control: recordOf(Side),
    hands: shape({}, { german: listOf(Card), soviet: listOf(Card) }),
    /** For each unused command point, the unit card that it is on. */
    commandPoints: shape({}, { german: listOf(Id), soviet: listOf(Id) }),
  },
);
export type Start = TypeOf<typeof Start>;

const Battle = shape(
  {
    id: Id,
    title: text,
    /** That of the turns, areas, objectives and formation counts, which the book gives only in pictures. */
    origin: Origin,
    board: BoardData,
    turns: Turn,
    objectives: listOf(Label),
    /** `alternate` is a unit at a time, from whoever wins a roll (5.8). `secret` is at once, behind a screen. */
    setUp: oneOf(['alternate', 'secret', 'blue-first', 'red-first']),
    forces: listOf(Force, 0, 100),
    victory: Victory,
  },
  {
    /** No command cards and no command points, whatever the options say. */
    basic: flag,
    /** The side that has the initiative on turn 1 without a roll. */
    first: Colour,
    hands: shape({ blue: Count, red: Count }),
    /** How many of a side's infantry start dug in. */
    dugIn: shape({}, { blue: Count, red: Count }),
    /** In a campaign that ends here, the only side that can win a major victory (C5.1, C5.2). */
    favours: Colour,
    start: Start,
  },
);
export type Battle = TypeOf<typeof Battle>;

/** Every list that is given must hold the fact. `regions` and `terrain` are those of the hex entered or attacked. */
const Condition = shape(
  {},
  {
    turns: listOf(Turn),
    sides: listOf(Side),
    arms: listOf(Arm),
    cards: listOf(Id),
    units: listOf(Id),
    regions: listOf(text),
    terrain: listOf(text),
  },
);

/** A scenario's own rule, cited as `special` with its label. */
const SpecialRule = union(shape({ label: text }, { when: Condition }), {
  /** More dice for such a unit, in fire and in close combat. */
  dice: shape({ pool: oneOf(['attack', 'defence']), dice: Dice }),
  cost: shape({ points: integer(1, 99) }),
  prohibition: shape({ action: Action }),
});
export type SpecialRule = TypeOf<typeof SpecialRule>;

/** One battle, or a campaign that starts with the first of its battles. */
export const Scenario = shape(
  {
    game: oneOf(['assault']),
    format: oneOf([1]),
    title: text,
    components: Components,
    battles: listOf(Battle, 1, 100),
  },
  { campaign: flag, special: listOf(SpecialRule, 0, 200), ...houseFields },
);
export type Scenario = Named<TypeOf<typeof Scenario>>;
