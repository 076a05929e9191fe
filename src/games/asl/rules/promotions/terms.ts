// What Field Promotions add to the game's events.
import { shape, text } from '../../../../core/codec.js';
import { Die, Drm, Label, Modifiers, Ref, type Sentences, signed } from '../../terms.js';

export const QUESTIONS = [] as const;
export const commands = {};

export const events = {
  /** `unit` is the MMC whose figures gave the drm. */
  'promotion-rolled': shape({ unit: Ref, die: Die, modifiers: Modifiers, drm: Drm, final: Drm }),
  'leader-created': shape({ unit: Ref, unitType: text, location: Label, from: Ref }),
};

export const sentences: Sentences<typeof events> = {
  'promotion-rolled': ({ unit, die, drm }) => `${unit} rolls ${die}${signed(drm)} on the Leader Creation Table`,
  'leader-created': ({ unit, unitType, location, from }) =>
    `${unit}, a ${unitType}, rises from the ranks of ${from} in ${location}`,
};

export const unitMarks = {};
export const weaponMarks = {};
export const stateFields = {};
export const initial = {};
export const scenarioFields = {};
