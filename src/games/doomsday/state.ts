import { Agenda } from '../../core/agenda.js';
import { Dice } from '../../core/chance.js';
import { forEach, listOf, nullable, oneOf, shape, type TypeOf } from '../../core/codec.js';
import { stateTest } from '../../core/is-state.js';
import type { Named } from '../../core/named.js';
import { assetFields } from './charts.js';
import { RuleId } from './citations.js';
import { Aircraft, Hq, Unit } from './counters.js';
import { Readings } from './readings.js';
import { FORMAT, Scenario } from './scenario.js';
import { stateFields } from './sections.js';
import { BASES, BOXES, Ids, NATIONS, Phase, Side, SIDES, Turn } from './terms.js';
import { Airfields, markerFields, trackFields } from './tracks.js';

/** How a game ended, and under which rule. The `winner` of a draw is `null`. */
export const Outcome = shape({ winner: nullable(Side), rule: RuleId });
export type Outcome = TypeOf<typeof Outcome>;

/** All of a state that both sides see. */
export const positionFields = {
  game: oneOf(['doomsday']),
  format: oneOf([FORMAT]),
  readings: Readings,
  turn: Turn,
  phase: Phase,

  units: forEach(SIDES, listOf(Unit)),
  hqs: forEach(SIDES, listOf(Hq)),
  /** The ids of the units and HQs that are off the map. */
  boxes: forEach(BOXES, Ids),
  aircraft: forEach(SIDES, listOf(Aircraft)),

  tracks: forEach(SIDES, shape(trackFields)),
  support: forEach(NATIONS, shape(assetFields)),
  airfields: forEach(BASES, Airfields),
  ...markerFields,
  ...stateFields,
  outcome: nullable(Outcome),
};

/** A whole game at one moment, as plain data. It holds the dice and every secret, so keep it on the host. */
export const State = shape({ ...positionFields, scenario: Scenario, agenda: Agenda, dice: Dice });
export type State = Named<TypeOf<typeof State>>;

export const isState = stateTest('doomsday');
