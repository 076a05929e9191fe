// What national traits add to the game's commands, events, state and scenarios.
import { listOf, recordOf, shape, text } from '../../../../core/codec.js';
import { Month } from '../../components.js';
import { Id, type Sentences } from '../../terms.js';

export const QUESTIONS = ['commissars'] as const;
export const commands = {
  /** Exchanges a leader of the order of battle for a Commissar, who keeps his id. */
  'appoint-commissar': shape({ unit: Id }),
};
export const events = { 'commissar-appointed': shape({ unit: Id, unitType: text }) };
export const sentences: Sentences<typeof events> = {
  'commissar-appointed': ({ unit, unitType }) => `${unit} is exchanged for a ${unitType}`,
};

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {
  /** The leaders of the orders of battle who have been exchanged for Commissars (A25.22). */
  commissars: listOf(Id),
};
export const initial = { commissars: [] };
export const scenarioFields = {
  /** Without one, no trait that depends on the date is in force. */
  date: Month,
  /** For each nation, the traits that a special rule must call for, such as `{ russian: ['early-war-doctrine'] }`. */
  variants: recordOf(listOf(text, 0, 99)),
};
