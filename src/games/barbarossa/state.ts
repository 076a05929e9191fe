import { Agenda } from '../../core/agenda.js';
import { Dice } from '../../core/chance.js';
import { barCodec } from '../../core/citation.js';
import { decimal, either, flag, integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import type { Named } from '../../core/named.js';
import { CombatResult } from '../../systems/close-combat/table.js';
import { RuleId } from './citations.js';
import { Readings } from './readings.js';
import { Movement, Rating, Scenario, Strengths } from './scenario.js';
import {
  Count,
  Forecast,
  Id,
  Kind,
  Label,
  Level,
  MilitiaCity,
  MilitiaStatus,
  Mode,
  Nation,
  Order,
  Phase,
  Side,
  Turn,
  VictoryPoints,
  Weather,
} from './terms.js';

export const FORMAT = 1;

/** A counter on the map. */
export const Unit = shape(
  {
    id: Id,
    name: text,
    side: Side,
    nation: Nation,
    kind: Kind,
    /** One figure a step, the full strength first. A leader's is its rating, or 0 while it is untried. */
    strengths: Strengths,
    /** The steps that it has left. */
    steps: integer(1, 4),
    movement: Movement,
    hex: Label,
  },
  {
    /** Who a leader has proved to be. */
    leader: shape({ id: Id, rating: Rating }),
    /** For an untried leader, the cup that its identity will be drawn from. */
    cup: Count,
    /** The city that a militia unit belongs to. */
    home: MilitiaCity,
  },
);
export type Unit = TypeOf<typeof Unit>;

/** A face-down leader counter: a leader's id if it was seen going in, or else the number of the cup it came from. */
const FaceDown = either(Id, Count);
export type FaceDown = TypeOf<typeof FaceDown>;

const Leaders = shape({
  /** Each shuffle makes a cup. Nobody, the engine included, knows who a counter is until it is turned over. */
  cups: listOf(listOf(FaceDown, 0, 200), 2, 200),
  pool: listOf(FaceDown, 0, 200),
  /** How many have yet to arrive by the schedule. */
  unarrived: Count,
  eliminated: listOf(Id),
  /** How many counters have left the pool. Each gets a new id, so that it cannot be followed through a shuffle. */
  issued: Count,
});
export type Leaders = TypeOf<typeof Leaders>;

export const Points = decimal(0, 99_999);

/** The move of one unit, or of a stack of armour, from its selection until it stops. */
const Move = shape({
  units: listOf(Id, 1),
  from: Label,
  path: listOf(Label),
  /** `null` until the first step or overrun. */
  mode: nullable(Mode),
  /** The allowance of each unit, fixed at the first step or overrun (11.4). */
  allowances: listOf(shape({ unit: Id, points: Points })),
  spent: Points,
  halted: nullable(barCodec(RuleId)),
  /** For German armour, the Soviet units whose zones stop it during this move (7.2.1, 11.4). */
  antiArmour: listOf(Id),
});
export type Move = TypeOf<typeof Move>;

const Attack = shape({ units: listOf(Id, 1), hexes: listOf(Label, 1) });
export type Attack = TypeOf<typeof Attack>;

/** A unit in a combat, and where it stood when the combat began. */
const Engaged = shape({ id: Id, hex: Label });

const Combat = shape({
  /** The attacking side. */
  side: Side,
  overrun: flag,
  hexes: listOf(Label, 1),
  attackers: listOf(Engaged),
  defenders: listOf(Engaged),
  air: flag,
  /** The part of the result that is still to be paid; `null` before the roll. */
  owed: nullable(CombatResult),
  /** Whether the defenders have lost a step or given ground. */
  hurt: flag,
  /** The units that have yet to finish a retreat. */
  retreating: listOf(Id),
  /** The units that have begun an advance, in order. Only the last may go further. */
  advanced: listOf(Id),
  /** The hexes that the last of them has entered. */
  advancePath: listOf(Label),
});
export type Combat = TypeOf<typeof Combat>;

/** How a game ended, and under which rule. The `winner` of a draw is `null`. */
export const Outcome = shape({ winner: nullable(Side), rule: RuleId, level: Level, victoryPoints: VictoryPoints });
export type Outcome = TypeOf<typeof Outcome>;

/** What both players can see. */
export const positionFields = {
  game: oneOf(['barbarossa']),
  format: oneOf([FORMAT]),
  readings: Readings,
  turn: Turn,
  phase: Phase,
  weather: Weather,
  forecast: Forecast,

  units: shape({ axis: listOf(Unit), soviet: listOf(Unit) }),
  /** The counters that set-up has yet to place. */
  undeployed: listOf(Id),
  /** Reinforcements, militia and lost supply centres that have yet to come on. */
  waiting: listOf(Id),
  eliminated: listOf(Id),
  leaders: Leaders,

  /** The towns and cities that the Axis controls. The Soviets control the rest. */
  control: listOf(Label),
  /** The towns whose owner's enemy was the last to pass through (3.2). */
  taken: listOf(Label),
  /** The Hitler orders in force, and how many have been charged for so far (18.1). */
  orders: listOf(Order),
  ordersMissed: Count,
  /** As of the last end phase. */
  victoryPoints: VictoryPoints,
  finnsFree: flag,
  romaniansFree: flag,
  militia: shape({ Leningrad: MilitiaStatus, Moscow: MilitiaStatus }),

  /** What is left for this turn. */
  air: Count,
  railPoints: shape({ axis: Count, soviet: Count }),
  seaMoveUsed: flag,
  /** The units that sit out the first turn in Romania (2.4.2). */
  idle: listOf(Id),

  /** The moving side's units that had no line or no supply when this phase began (4.5, 12.4). */
  cutOff: listOf(Id),
  /** Those of them that had a line, and lacked only supply (12.3). */
  unsupplied: listOf(Id),
  moved: listOf(Id),
  interdicted: listOf(Label),
  /** A leader's id for each replacement point that it has spent in this phase (11.3.3). */
  replacementsSpent: listOf(Id),
  /** The counter that is about to be placed, or the leader that is about to rebuild one. */
  selected: nullable(Id),
  move: nullable(Move),
  /** The declared attacks that are still to be resolved, in order. */
  attacks: listOf(Attack),
  combat: nullable(Combat),
  outcome: nullable(Outcome),
};

/** A whole game at one moment, as plain data. It holds the dice and every secret, so keep it on the host. */
export const State = shape({ ...positionFields, scenario: Scenario, agenda: Agenda, dice: Dice });
export type State = Named<TypeOf<typeof State>>;
