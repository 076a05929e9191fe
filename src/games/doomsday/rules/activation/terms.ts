// What this section adds to the game's commands, events and state.
import { shape } from '../../../../core/codec.js';
import { Id, Ids } from '../../terms.js';
import type { Sentences } from '../../../../core/sections.js';

export const QUESTIONS = [] as const;

export const commands = {
  'activate-hq': shape({ hq: Id }),
  activate: shape({ unit: Id }),
};

export const events = {};

export const sentences: Sentences<typeof events> = {};

export const stateFields = {
  /** The phasing side's units in the present activation. They turn spent when it ends. */
  activated: Ids,
};
export const initial = { activated: [] };
