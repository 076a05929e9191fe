// What flamethrowers and Molotov Cocktails add to the game's commands, events, state and scenarios.
import { flag, listOf, shape, text } from '../../../../core/codec.js';
import { Die, Drm, Mark, Modifiers, Ref, type Sentences, Side, signed } from '../../terms.js';

export const QUESTIONS = [] as const;
export const commands = {};

export const events = {
  'mol-check': shape({ unit: Ref, die: Die, modifiers: Modifiers, drm: Drm, passed: flag }),
  /** The coloured die was a 6, so the unit and its MOL are out of the attack (A22.6111). */
  'mol-mishap': shape({ unit: Ref }),
};

export const sentences: Sentences<typeof events> = {
  'mol-check': ({ unit, die, drm, passed }) =>
    `${unit} ${passed ? 'has a' : 'has no'} Molotov Cocktail ready (${die}${signed(drm)})`,
  'mol-mishap': ({ unit }) => `The Molotov Cocktail of ${unit} bursts among its own men`,
};

export const unitMarks = {
  /** It has had its one use of a FT or a DC in this Player Turn (A22.3). */
  usedFtOrDc: Mark,
};
export const weaponMarks = {};
export const stateFields = {};
export const initial = {};
export const scenarioFields = {
  /** Who has MOL capability: all of a side, or its units of some nations (A22.6). */
  molotovs: listOf(shape({ side: Side }, { nations: listOf(text, 1, 99) }), 0, 99),
};
