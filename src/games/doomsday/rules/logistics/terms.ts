// What this section adds to the game's commands, events and state.
import type { Sentences } from '../../../../core/sections.js';

export const QUESTIONS = [] as const;

export const commands = {};

export const events = {};

export const sentences: Sentences<typeof events> = {};

export const stateFields = {};
export const initial = {};
