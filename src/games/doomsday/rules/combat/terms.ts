// What this section adds to the game's commands, events and state.
import { Ids } from '../../terms.js';
import type { Sentences } from '../../../../core/sections.js';

export const QUESTIONS = [] as const;

export const commands = {};

export const events = {};

export const sentences: Sentences<typeof events> = {};

export const stateFields = {
  /** The activated units that have fought a meeting engagement, and so have no bonus movement (7.6). */
  engaged: Ids,
};
export const initial = { engaged: [] };
