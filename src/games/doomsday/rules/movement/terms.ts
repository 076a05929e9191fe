// What this section adds to the game's commands, events and state.
import { listOf, shape, text } from '../../../../core/codec.js';
import { Attack, Id, Label, Mode } from '../../terms.js';
import type { Sentences } from '../../../../core/sections.js';

export const QUESTIONS = [] as const;

export const commands = {
  move: shape({ unit: Id, path: listOf(Label, 1, 99) }, { mode: Mode }),
  deploy: shape({ unit: Id }, { terrain: text }),
  attack: shape({ unit: Id, hex: Label, attack: Attack }, { mode: Mode }),
};

export const events = {};

export const sentences: Sentences<typeof events> = {};

export const stateFields = {};
export const initial = {};
