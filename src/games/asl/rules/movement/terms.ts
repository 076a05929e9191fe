// What movement adds to the game's commands, events and state.
import type { Sentences } from '../../terms.js';

export const QUESTIONS = [] as const;
export const commands = {};
export const events = {};
export const sentences: Sentences<typeof events> = {};

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {};
export const initial = {};
export const scenarioFields = {};
