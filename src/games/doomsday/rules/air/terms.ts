// What this section adds to the game's commands, events and state.
import { Count, Ids } from '../../terms.js';
import type { Sentences } from '../../../../core/sections.js';

export const QUESTIONS = [] as const;

export const commands = {};

export const events = {};

export const sentences: Sentences<typeof events> = {};

export const stateFields = {
  /** The forces against which the last interdiction succeeded (10.4.2). */
  thwarted: Ids,
  /** What the last call for ground support adds to its combat (7.7.4.4). */
  airSupport: Count,
};
export const initial = { thwarted: [], airSupport: 0 };
