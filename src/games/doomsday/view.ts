// Stacks are open (1.4) and nobody knows a face-down objective, so the two sides see the same position. A view lacks
// only the dice, the scenario and the rest of the other side's order.
import { Agenda } from '../../core/agenda.js';
import { listOf, shape, type TypeOf } from '../../core/codec.js';
import { decisionCodec } from '../../core/decisions.js';
import type { Named } from '../../core/named.js';
import { RuleId } from './citations.js';
import { PlayerCommand } from './commands.js';
import { QUESTIONS } from './sections.js';
import { positionFields } from './state.js';
import { SIDES } from './terms.js';

/** What one viewer may know of a state, with the pending decisions, and without the scenario or the dice. */
export const View = shape({
  ...positionFields,
  pending: listOf(decisionCodec(SIDES, QUESTIONS, RuleId, PlayerCommand)),
  agenda: Agenda,
});
export type View = Named<TypeOf<typeof View>>;
