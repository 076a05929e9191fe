// What Heat of Battle adds to the game's commands, events, state and scenarios.
import { listOf, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { inWords, sum } from '../../../../core/lists.js';
import { Dice, Drm, Label, Mark, Modifiers, Ref, type Sentences, signed } from '../../terms.js';

export const QUESTIONS = ['battle-hardening', 'berserk-load'] as const;

export const commands = {
  /** Accepts Battle Hardening. To pass is to refuse it (A15.3). */
  harden: shape({}),
};

export const HeatResult = oneOf(['hero', 'hardening', 'berserk', 'surrender']);
export type HeatResult = TypeOf<typeof HeatResult>;

export const events = {
  'heat-of-battle': shape({ unit: Ref, dice: Dice, modifiers: Modifiers, drm: Drm, results: listOf(HeatResult, 1, 2) }),
  /** `unit` has come out of the MMC `from`. A leader who turns heroic is both. */
  'hero-created': shape({ unit: Ref, from: Ref, location: Label }, { unitType: text }),
  'battle-hardened': shape({ unit: Ref }, { fanatic: Mark }),
};

const RESULTS: Readonly<Record<HeatResult, string>> = {
  hero: 'a hero',
  hardening: 'Battle Hardening',
  berserk: 'berserk',
  surrender: 'surrender',
};

export const sentences: Sentences<typeof events> = {
  'heat-of-battle': ({ unit, dice, drm, results }) =>
    `Heat of Battle for ${unit} (${sum(dice)}${signed(drm)}): ${inWords(results.map((each) => RESULTS[each]))}`,
  'hero-created': ({ unit, from, location }) =>
    unit === from ? `${unit} becomes heroic` : `The hero ${unit} steps out of ${from} in ${location}`,
  'battle-hardened': ({ unit, fanatic }) => `${unit} is Battle Hardened${fanatic ? ', and becomes Fanatic' : ''}`,
};

export const unitMarks = {
  /** A leader who has gone berserk, and has yet to sway those with him (A15.41). */
  rousing: Mark,
  /** Where the nearest Known enemies stood when it went berserk (A15.431). */
  quarry: listOf(Label),
};
export const weaponMarks = {};
export const stateFields = {};
export const initial = {};
export const scenarioFields = {};
