import { Agenda } from '../../core/agenda.js';
import { Dice as DiceState } from '../../core/chance.js';
import {
  type Codec,
  flag,
  integer,
  listOf,
  nullable,
  oneOf,
  type Shape,
  shape,
  text,
  type TypeOf,
} from '../../core/codec.js';
import type { Named } from '../../core/named.js';
import { Corner } from '../../hex/facing.js';
import { RuleId } from './citations.js';
import { Agreed } from './options.js';
import { Readings } from './readings.js';
import { Scenario } from './scenario.js';
import {
  Action,
  Card,
  Count,
  Dice,
  Experience,
  Face,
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

export const FORMAT = 1;

export type BySide<A> = Readonly<Record<Side, A>>;
export const bySide = <A>(item: Codec<A>): Shape<BySide<A>> => shape({ german: item, soviet: item });
export const ofSide = <A>(both: BySide<A>, side: Side): A => (side === 'german' ? both.german : both.soviet);
export const withSide = <A>({ german, soviet }: BySide<A>, side: Side, its: A): BySide<A> =>
  side === 'german' ? { german: its, soviet } : { german, soviet: its };

const identity = { id: Id, name: text, side: Side, /** The id of its unit card. */ card: Id, experience: Experience };
const roles = { /** Its place in the campaign's core. */ core: Count, sapper: flag };

/** A counter on the map, with its markers. */
export const Unit = shape(
  {
    ...identity,
    hex: Label,
    /** The corner that a gun or a vehicle faces. */
    facing: Corner,
    /** In all. From half its strength up, the counter shows its half side (4.3). */
    damage: Count,
    marker: nullable(Marker),
    morale: nullable(Morale),
    melee: nullable(MeleeMarker),
    immobilised: flag,
    /** It has the Attack Die -1 marker, for a fast action in the turn before. */
    winded: flag,
    /** While it is falling back, the movement points that it has spent on that (13.3). */
    flight: nullable(Count),
    carrier: nullable(Id),
  },
  roles,
);
export type Unit = TypeOf<typeof Unit>;

/** A counter that has yet to be placed. `force` is its place in the battle's forces. */
export const Recruit = shape({ ...identity, force: Count }, roles);
export type Recruit = TypeOf<typeof Recruit>;

/** The area that a side has chosen for a force. */
const Assignment = shape({ side: Side, force: Count, area: text });

/** A force whose formation card is face down. The first of its `cards` is the one kept, once its owner has chosen. */
export const faceDownFields = { side: Side, force: Count };

export const publicCardFields = {
  discards: listOf(Card),
  /** The cards in the hand that the enemy has seen, and those of them that cannot be played this turn. */
  shown: listOf(Card),
  barred: listOf(Card),
};

/** A deck has no order: a card is settled only as it is drawn. `blind` counts its share of the neutral cards that nobody has seen. */
export const Deck = shape({ known: listOf(Card), blind: Count });

const Cards = shape({ hand: listOf(Card), deck: Deck, ...publicCardFields });
export type Cards = TypeOf<typeof Cards>;

/** `unused` and `used` have a unit card's id for each point on it. `free` points are on no card. */
const CommandPoints = shape({ free: Count, unused: listOf(Id), used: listOf(Id) });
export type CommandPoints = TypeOf<typeof CommandPoints>;

const Played = shape({ card: Card, side: Side, units: listOf(Id) });
export type Played = TypeOf<typeof Played>;

/** One side's go in the support or the action phase: a pass, an activation, or a card and what it allows. */
const Go = shape({
  side: Side,
  /** The cards in effect, and the sides that have had their one card (8.3). */
  cards: listOf(Played),
  carded: listOf(Side),
  activated: listOf(Id),
  /** A unit that has got off a vehicle quickly, and may act again. */
  encore: nullable(Id),
  /** Whether the card just played has been answered by Miscommunication. */
  countered: flag,
});
export type Go = TypeOf<typeof Go>;

const Activation = shape(
  {
    unit: Id,
    action: Action,
    /** Movement points lost to Error Prone. */
    penalty: Count,
    spent: Count,
    /** The hexes entered or, for smoke, chosen. */
    path: listOf(Label),
    reversed: flag,
    /** Whether it has turned in the hex that it is in. */
    turned: flag,
    fired: flag,
    over: flag,
    observer: nullable(Id),
  },
  { /** The gun that it is driving at (9.10.3). */ overrunning: Id },
);
export type Activation = TypeOf<typeof Activation>;

export const StrikeKind = oneOf([
  'direct',
  'indirect',
  'stray',
  'last-shot',
  'terrain',
  'melee',
  'running-gear',
  'daredevil',
]);

/** One unit's dice against another's. */
const Strike = shape({
  kind: StrikeKind,
  /** `null` for terrain. */
  attacker: nullable(Id),
  target: Id,
  spotter: nullable(Id),
  mode: oneOf(['firing', 'turret', 'moving']),
  spotted: flag,
  /** The attack dice, where they come from no unit card. */
  dice: nullable(Dice),
  roll: nullable(
    shape({ dice: Dice, faces: listOf(Face), defence: listOf(Face), rerolled: listOf(Count), rerolls: listOf(RuleId) }),
  ),
});
export type Strike = TypeOf<typeof Strike>;

/** How a round of close combat came about. */
export const clashFields = {
  how: oneOf(['start', 'reinforce', 'resume']),
  /** The active unit, the hex that it came from, and whether it came by a fast action. */
  mover: Id,
  from: Label,
  fast: flag,
  /** Infantry that has just got off a vehicle into the fight (12.10). */
  exposed: listOf(Id),
};
const Clash = shape(clashFields);
export type Clash = TypeOf<typeof Clash>;

/** Strikes that take effect together: one shot, or both sides' blows in close combat. */
const Fight = shape({ strikes: listOf(Strike, 1, 2), clash: nullable(Clash), cards: listOf(Played) });
export type Fight = TypeOf<typeof Fight>;

const Campaign = shape({
  core: listOf(shape({ side: Side, formation: Id, card: Id, experience: Experience })),
  /** The formation cards that went into choosing the cores. */
  retired: listOf(Id),
  points: bySide(Count),
  battles: listOf(shape({ battle: Id, winner: nullable(Side), level: Level })),
});
export type Campaign = TypeOf<typeof Campaign>;

/** How a game ended, and under which rule. The `winner` of a draw is `null`. */
export const Outcome = shape({ winner: nullable(Side), rule: RuleId, level: Level });
export type Outcome = TypeOf<typeof Outcome>;

/** What a view shares with a state. Behind a screen it has only its viewer's part of `units` and `selected`. */
export const positionFields = {
  game: oneOf(['assault']),
  format: oneOf([FORMAT]),
  agreed: Agreed,
  readings: Readings,
  campaign: nullable(Campaign),
  battle: Id,
  turn: Turn,
  phase: Phase,
  initiative: Side,

  units: bySide(listOf(Unit)),
  reserve: listOf(Recruit),
  assignments: listOf(Assignment),
  /** Whether set-up is going on behind a screen, and who has finished. */
  screened: flag,
  ready: listOf(Side),
  selected: bySide(nullable(Id)),
  /** How many counters have been numbered, the formation cards drawn, and the forces that have arrived. */
  mustered: Count,
  formations: listOf(Id),
  arrived: listOf(Count),
  lost: listOf(Unit),
  exited: listOf(Unit),

  /** A label for each marker. */
  smoke: listOf(Label),
  trenches: listOf(Label),
  control: listOf(shape({ hex: Label, side: Side })),

  /** Who has passed in the support phase, and which guns have turned in it. */
  passed: listOf(Side),
  turnedGuns: listOf(Id),
  /** Passes in a row in the action phase. */
  passes: integer(0, 3),
  /** The cards that last for the turn. */
  lasting: listOf(Card),
  go: nullable(Go),
  activation: nullable(Activation),
  /** A stack, since one fight can interrupt another. */
  fights: listOf(Fight),
  outcome: nullable(Outcome),
};

/** A whole game at one moment, as plain data. It holds the dice and every secret, so keep it on the host. */
export const State = shape({
  ...positionFields,
  faceDown: listOf(shape({ ...faceDownFields, cards: listOf(Id, 1, 2) })),
  cards: bySide(Cards),
  /** The neutral cards that nobody has seen. */
  neutral: listOf(Card),
  commandPoints: bySide(CommandPoints),
  scenario: Scenario,
  agenda: Agenda,
  dice: DiceState,
});
export type State = Named<TypeOf<typeof State>>;
