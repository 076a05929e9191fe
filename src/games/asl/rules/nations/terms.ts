// What national traits add to the game's commands, events, state and scenarios.
import { listOf, recordOf, text } from '../../../../core/codec.js';
import { Month } from '../../components.js';
import type { Sentences } from '../../terms.js';

export const QUESTIONS = [] as const;
export const commands = {};
export const events = {};
export const sentences: Sentences<typeof events> = {};

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {};
export const initial = {};
export const scenarioFields = {
  /** Without one, no trait that depends on the date is in force. */
  date: Month,
  /** For each nation, the traits that a special rule must call for, such as `{ russian: ['early-war-doctrine'] }`. */
  variants: recordOf(listOf(text, 0, 99)),
};
