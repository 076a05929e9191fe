// What Battlefield Integrity adds to the game's commands, events, state and scenarios.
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
