// What Demolition Charges add to the game's commands, events, state and scenarios.
import { flag, integer, listOf, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { sum } from '../../../../core/lists.js';
import { Count, Dice, Die, Drm, Id, Label, Mark, Modifiers, Ref, type Sentences, Side, signed } from '../../terms.js';

export const QUESTIONS = [] as const;

export const commands = {
  /** Its bearer's stack spends the MF that the target would cost to enter (A23.3). */
  'place-dc': shape({ weapon: Id, target: Label }, { assault: Mark }),
  /** Its bearer spends his whole Movement Phase on it, with a leader if one is named (A23.7). */
  'set-dc': shape({ weapon: Id }, { leader: Id }),
  'throw-dc': shape({ weapon: Id, target: Label }),
  /** Explodes a Placed DC, or has `unit` try to explode one that it has Set. */
  detonate: shape({ weapon: Id }, { unit: Id }),
};

const Manner = oneOf(['place', 'throw', 'set', 'detonate']);

export const events = {
  'dc-declared': shape({ unit: Ref, weapon: Id, location: Label, manner: Manner }),
  'dc-placed': shape({ weapon: Id, location: Label }),
  /** Its bearer has been stopped before he could finish. */
  'dc-interrupted': shape({ weapon: Id }),
  'dc-set-roll': shape({ weapon: Id, location: Label, die: Die, modifiers: Modifiers, drm: Drm, passed: flag }),
  /** The DR of a DC against one Location. */
  'dc-rolled': shape({ weapon: Id, location: Label, dice: Dice, dud: flag }),
  'dc-found': shape({ weapon: Id, location: Label }),
};

const VERBS = { place: 'tries to Place', throw: 'Throws', set: 'tries to Set', detonate: 'tries to detonate' };

export const sentences: Sentences<typeof events> = {
  'dc-declared': ({ unit, weapon, location, manner }) => `${unit} ${VERBS[manner]} ${weapon} in ${location}`,
  'dc-placed': ({ weapon, location }) => `${weapon} is Placed in ${location}`,
  'dc-interrupted': ({ weapon }) => `The work with ${weapon} is cut short`,
  'dc-set-roll': ({ weapon, location, die, drm, passed }) =>
    `${weapon} is ${passed ? '' : 'not '}Set in ${location} (${die}${signed(drm)})`,
  'dc-rolled': ({ weapon, location, dice, dud }) =>
    `${sum(dice)} (${dice.join(' and ')}) is rolled for ${weapon} in ${location}${dud ? ', and it is a dud' : ''}`,
  'dc-found': ({ weapon, location }) => `${weapon} is found, Set in ${location}`,
};

const lying = { id: Id, type: text, location: Label, side: Side };

/** It keeps the X# and the DRM of the unit that Placed it, whatever then becomes of that unit (A23.3). */
export const PlacedCharge = shape({ ...lying, dudOn: integer(-9, 12), modifiers: Modifiers });
export type PlacedCharge = TypeOf<typeof PlacedCharge>;

export const SetCharge = shape(lying, {
  /** The unit that Set it, which only its own side is shown. */
  by: Id,
  /** The state's `serial` when it was Set, which tells the half-squads made since from those made before. */
  serial: Count,
  /** It was Set in this Player Turn. */
  fresh: Mark,
  hidden: Mark,
});
export type SetCharge = TypeOf<typeof SetCharge>;

export const unitMarks = {
  /** The DC that were Placed in its Location while it was concealed (A23.1). */
  concealedFrom: listOf(Id),
};
export const weaponMarks = {};
export const stateFields = { placedCharges: listOf(PlacedCharge), setCharges: listOf(SetCharge) };
export const initial = { placedCharges: [], setCharges: [] };
export const scenarioFields = {
  /** The DC that are Set before play, each with the unit that can detonate it (A23.7). */
  setCharges: listOf(shape({ ...lying, by: Id }, { hidden: Mark }), 0, 99),
};
