// What the Rally Phase and the possession of weapons add to the game's commands, events and state.
import { flag, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { sum } from '../../../../core/lists.js';
import {
  Count,
  Dice,
  Die,
  Drm,
  Id,
  Label,
  Mark,
  Modifiers,
  Phase,
  Ref,
  type Sentences,
  Side,
  signed,
} from '../../terms.js';

export const QUESTIONS = ['rally', 'salvage'] as const;

export const commands = {
  /** Without a leader, it is a Self-Rally (A10.63). */
  rally: shape({ unit: Id }, { leader: Id }),
  deploy: shape({ unit: Id }, { leader: Id }),
  /** The squad takes the name of `unit`. */
  recombine: shape({ unit: Id, other: Id }, { leader: Id }),
  repair: shape({ weapon: Id }),
  /** Keeps a unit under DM, so that it may rout again (A10.62). */
  'keep-dm': shape({ unit: Id }),
  drop: shape({ weapon: Id }),
  transfer: shape({ weapon: Id, to: Id }),
  recover: shape({ unit: Id, weapon: Id }),
};

export const events = {
  'rally-attempt': shape(
    {
      unit: Id,
      dice: Dice,
      modifiers: Modifiers,
      drm: Drm,
      morale: Drm,
      result: oneOf(['rallied', 'failed', 'fate']),
    },
    { leader: Ref },
  ),
  /** Two half-squads have become a squad, which has the name of the first and all that both held. */
  recombined: shape({ unit: Ref, other: Ref }, { unitType: text }),
  'repair-attempt': shape({ weapon: Id, die: Die, result: oneOf(['repaired', 'failed', 'destroyed']) }),
  'recovery-attempt': shape({ unit: Ref, weapon: Id, location: Label, die: Die, drm: Drm, recovered: flag }),
  transferred: shape({ weapon: Id, from: Ref, to: Ref }),
  'dm-kept': shape({ unit: Id }),
};

const RALLY_RESULTS = { rallied: 'rallies', failed: 'fails to rally', fate: 'meets its Fate' };
const REPAIR_RESULTS = { repaired: 'is repaired', failed: 'is not repaired', destroyed: 'is beyond repair' };

export const sentences: Sentences<typeof events> = {
  'rally-attempt': ({ unit, leader, dice, drm, morale, result }) =>
    `${unit} ${RALLY_RESULTS[result]} ${leader === undefined ? 'by itself' : `under ${leader}`}: ` +
    `${sum(dice)}${signed(drm)} against morale ${morale}`,
  recombined: ({ unit, other }) => `${unit} and ${other} Recombine into the squad ${unit}`,
  'repair-attempt': ({ weapon, die, result }) => `${weapon} ${REPAIR_RESULTS[result]} (${die})`,
  'recovery-attempt': ({ unit, weapon, location, die, drm, recovered }) =>
    `${unit} ${recovered ? 'Recovers' : 'fails to Recover'} ${weapon} in ${location} (${die}${signed(drm)})`,
  transferred: ({ weapon, from, to }) => `${from} hands ${weapon} to ${to}`,
  'dm-kept': ({ unit }) => `${unit} stays under DM`,
};

/** The steps of a side's Rally Phase, in order. */
export const RALLY_STEPS = ['start', 'deploy', 'weapons', 'rally', 'end'] as const;
export type RallyStep = (typeof RALLY_STEPS)[number];

/** A unit's one action in this Rally Phase (A3.1). `lead` is a leader's rallying of others. */
export const Action = shape(
  { kind: oneOf(['recombine', 'recover', 'deploy', 'repair', 'transfer', 'rally', 'lead']) },
  {
    /** The squad that a half-squad has just been Deployed from. */
    squad: Id,
    repairs: Count,
  },
);
export type Action = TypeOf<typeof Action>;

export const unitMarks = {
  /** Unlike the other marks, a "?" covers this one. */
  action: Action,
  keepsDm: Mark,
  /** The weapons that it has tried to Recover in this Movement Phase (A4.44). */
  sought: listOf(Id),
};
export const weaponMarks = {
  /** The phase of this Player Turn in which it last changed hands. */
  handed: Phase,
  /** Its repair has been attempted in this Rally Phase. */
  tended: Mark,
};
export const stateFields = {
  /** How far the side now rallying has got, and whether any MMC of its has yet tried to rally (A18.11). */
  rallying: nullable(shape({ side: Side, step: oneOf(RALLY_STEPS), hasMmcTried: flag })),
};
export const initial = { rallying: null };
export const scenarioFields = {};
