import { Agenda } from '../../core/agenda.js';
import { Dice as DiceState } from '../../core/chance.js';
import { integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import { stateTest } from '../../core/is-state.js';
import type { Named } from '../../core/named.js';
import { RuleId } from './citations.js';
import { coveredMarkers, Foxhole, openMarkers, Smoke, weaponMarkers } from './counters.js';
import { Agreed } from './options.js';
import { Readings } from './readings.js';
import { FORMAT, Scenario } from './scenario.js';
import { stateFields, unitMarks, weaponMarks } from './sections.js';
import { bySide, Count, Id, Label, Phase, Ref, Side } from './terms.js';

/** A support weapon as a unit carries it. Its figures are in the components, under its `type`. */
export const Weapon = shape({ id: Id, type: text }, { ...weaponMarkers, ...weaponMarks });
export type Weapon = TypeOf<typeof Weapon>;

export const unitFields = {
  id: Id,
  side: Side,
  type: text,
  location: Label,
  weapons: listOf(Weapon),
};
export const unitOptions = {
  /** What it has gone by since it last took a "?". */
  handle: Ref,
  ...openMarkers,
  ...coveredMarkers,
  ...unitMarks,
};
/** A counter on the map, with its Location, its weapons and its markers. */
export const Unit = shape(unitFields, unitOptions);
export type Unit = TypeOf<typeof Unit>;

/** How a game ended, and under which rule. The `winner` of a draw is `null`. */
export const Outcome = shape({ winner: nullable(Side), rule: RuleId });
export type Outcome = TypeOf<typeof Outcome>;

/** What a state and a view hold in the same form. */
export const positionFields = {
  game: oneOf(['asl']),
  format: oneOf([FORMAT]),
  options: Agreed,
  readings: Readings,
  turn: integer(1, 99),
  /** The side whose Player Turn it is (A.13). */
  attacker: Side,
  phase: Phase,
  /** The weapons that nobody possesses. */
  weapons: listOf(shape({ location: Label, weapon: Weapon })),
  smoke: listOf(Smoke),
  wrecks: listOf(Label),
  foxholes: listOf(Foxhole),
  elr: bySide(integer(0, 6)),
  /** The sides whose units no longer surrender (A20.3). */
  noQuarter: listOf(Side),
  /** The sides that the scenario lets hide units, whether or not any is still hidden. */
  hiding: listOf(Side),
  /** The Victory Point value of what each side has lost (A26.221). */
  casualties: bySide(Count),
  /** The units and weapons that each side has picked to act together. */
  selected: bySide(listOf(Id)),
  /** The number of the latest handle or new counter. */
  serial: Count,
  ...stateFields,
  outcome: nullable(Outcome),
};

/** A whole game at one moment, as plain data. It holds the dice and every secret, so keep it on the host. */
export const State = shape({
  ...positionFields,
  scenario: Scenario,
  units: bySide(listOf(Unit)),
  agenda: Agenda,
  dice: DiceState,
});
export type State = Named<TypeOf<typeof State>>;

export const isState = stateTest('asl');
