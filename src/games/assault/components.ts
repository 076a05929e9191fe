// What comes in the box, as data: dice, charts, unit cards, formation cards and command decks.
import { either, flag, integer, listOf, oneOf, recordOf, shape, text, type TypeOf } from '../../core/codec.js';
import { Origin } from '../../core/origin.js';
import { Arm, Card, Count, Dice, Experience, Face, Gait, Id, Side, Trait } from './terms.js';

const Faces = listOf(Face, 6, 6);
const Cost = either(integer(1, 99), oneOf(['closed']));
const Cover = shape({ infantry: Dice, artillery: Dice, vehicle: Dice });

const Terrain = shape(
  { costs: shape({ foot: Cost, gun: Cost, wheeled: Cost, tracked: Cost }), cover: Cover },
  {
    /** `blocks`, or the defence dice that the hex gives by hindering a line (10.9.2). Left out, it does neither. */
    sight: either(oneOf(['blocks']), Dice),
    /** As an obstacle, above the ground that it stands on (10.4). */
    height: integer(0, 9),
    /** The dice that attack a vehicle which enters (9.10.1). */
    damage: Dice,
    /** Clear ground and roads: a unit here is always spotted (10.5.1). */
    open: flag,
    /** Vehicles turn freely here (9.10). */
    road: flag,
    /** Heavy forest and buildings: no indirect fire from here (7.1). */
    enclosed: flag,
    /** `thin` serves Camouflage Master; `deep` serves that and Partisans. */
    hiding: oneOf(['thin', 'deep']),
  },
);
export type Terrain = TypeOf<typeof Terrain>;

const Need = integer(1, 7);
/** The least roll that spots a target in cover, and one outside the arc in the open or in cover (10.5). */
const SpottingRow = shape({ cover: Need, outside: Need, outsideInCover: Need });
/** Defence dice for an ordinary target, a fast vehicle, and a target that was not spotted (10.9.4, 10.9.5). */
const ModeRow = shape({ plain: Dice, fastVehicle: Dice, unspotted: Dice });

/** In order of range. A band that goes up to 0 is for close combat (10.1). */
const Bands = listOf(shape({ upTo: integer(0, 99), dice: Dice }), 0, 4);

const UnitCard = shape(
  {
    id: Id,
    name: text,
    side: Side,
    arm: Arm,
    /** Such as `standard` or `medium-tank`. Scenarios ask for units by class (5.7). A class that ends in `tank` is a tank's. */
    class: text,
    /** At full strength, then at half. */
    points: listOf(Count, 2, 2),
    strength: integer(1, 20),
    movement: integer(1, 20),
    gait: Gait,
    /** Infantry and artillery have one set of dice, and vehicles one for each impact area (10.9.3). */
    defence: either(Dice, shape({ front: Dice, side: Dice, rear: Dice, top: Dice })),
    /** Against armoured vehicles, and against all else. */
    hard: Bands,
    soft: Bands,
    traits: listOf(Trait),
  },
  {
    /** For the traits `indirect-fire` and `smoke`. */
    support: shape({ least: integer(1, 99), most: integer(1, 99), dice: Dice }),
    /** For the trait `transport`, in strength points. */
    capacity: Count,
    /** For the trait `mounted-patrol`, the card that it becomes on foot. */
    dismounted: Id,
  },
);
export type UnitCard = TypeOf<typeof UnitCard>;

const Formation = shape({
  id: Id,
  name: text,
  side: Side,
  deck: Arm,
  /** Such as `light-tank`. Scenarios may ask for formations by kind. */
  kind: text,
  experience: Experience,
  commandPoints: Count,
  /** A unit card's id for each unit. */
  units: listOf(Id, 1, 40),
});
export type Formation = TypeOf<typeof Formation>;

/** The dice, charts and cards that a scenario plays by, so that an owner can put in the printed ones. */
export const Components = shape({
  dice: shape({ origin: Origin, R: Faces, Y: Faces, G: Faces, B: Faces }),
  terrain: shape({
    origin: Origin,
    /** By the names in a map's legend. */
    hexes: recordOf(Terrain),
    /** The hexes of a map's region `hill` are at level 1. Going up costs this much more, and the cover adds (9.6.1). */
    hill: shape({ costs: shape({ foot: Count, gun: Count, wheeled: Count, tracked: Count }), cover: Cover }),
    /** The defence dice for each smoke marker on a line. */
    smoke: Dice,
  }),
  spotting: shape({ origin: Origin, infantry: SpottingRow, artillery: SpottingRow, vehicle: SpottingRow }),
  fireModes: shape({ origin: Origin, firing: ModeRow, turret: ModeRow, moving: ModeRow }),
  units: shape({ origin: Origin, cards: listOf(UnitCard, 1, 500) }),
  formations: shape({ origin: Origin, cards: listOf(Formation, 0, 500) }),
  /** A card is listed once for each copy. */
  decks: shape({
    origin: Origin,
    german: listOf(Card, 0, 200),
    soviet: listOf(Card, 0, 200),
    neutral: listOf(Card, 0, 200),
  }),
});
export type Components = TypeOf<typeof Components>;
