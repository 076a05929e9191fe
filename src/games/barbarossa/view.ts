// Nobody knows an untried leader, so the two sides see the same position. A view lacks only the dice, the scenario
// and the rest of the other side's path.
import { Agenda } from '../../core/agenda.js';
import { listOf, shape, type TypeOf } from '../../core/codec.js';
import { decisionCodec } from '../../core/decisions.js';
import type { Named } from '../../core/named.js';
import { RuleId } from './citations.js';
import { PlayerCommand } from './commands.js';
import type { Scenario } from './scenario.js';
import { positionFields, type State } from './state.js';
import { QUESTIONS, SIDES } from './terms.js';

const Decision = decisionCodec(SIDES, QUESTIONS, RuleId, PlayerCommand);

/** What one viewer may know of a state, with the pending decisions, and without the scenario or the dice. */
export const View = shape({ ...positionFields, pending: listOf(Decision), agenda: Agenda });
export type View = Named<TypeOf<typeof View>>;

export const view = ({ scenario, agenda, dice, ...position }: State): Omit<View, 'pending' | 'agenda'> => position;

export const imagine = (
  scenario: Scenario,
  { pending, agenda, ...position }: View,
): Omit<State, 'agenda' | 'dice'> => ({
  ...position,
  scenario,
});
