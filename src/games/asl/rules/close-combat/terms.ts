// What Close Combat adds to the game's commands, events and state.
import { flag, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { inWords, sum } from '../../../../core/lists.js';
import {
  capitalised,
  Dice,
  Die,
  Drm,
  Figure,
  Id,
  Label,
  Mark,
  Modifiers,
  Ref,
  Refs,
  type Sentences,
  Side,
  SIDE_NAMES,
  signed,
} from '../../terms.js';

export const QUESTIONS = [
  'close-combat',
  'pairing',
  'melee-withdrawal',
  'hand-to-hand',
  'commitment',
  'close-combat-attack',
  'infiltration',
  'ambush-withdrawal',
  'withdrawal',
  'captive',
  'captor',
] as const;

export const commands = {
  /** Picks the Location whose Close Combat is resolved next (A11.12). */
  fight: shape({ location: Label }),
  /** Stacks a SMC on the unit with which he will attack and defend (A11.14). */
  pair: shape({ unit: Id, with: Id }),
  /** Declares a withdrawal from Melee (A11.2) or, with `to`, leaves the Location (A11.21). */
  withdraw: shape({ unit: Id }, { to: Label, foxhole: Mark }),
  /** Makes the Close Combat Hand-to-Hand, for as long as its Melee lasts (A25.43). */
  'hand-to-hand': shape({}),
  /** Gives up a DEFENDER's concealment, so that it may attack (A11.19). */
  commit: shape({ unit: Id }),
  /** Adds an enemy unit, and those that defend with it, to the attack being declared. */
  engage: shape({ unit: Ref }),
  /** Declares a whole attack or, without `attackers` and `defenders`, the one that has been picked. */
  attack: shape({}, { attackers: listOf(Id, 1, 100), defenders: listOf(Ref, 1, 100), leader: Id, capture: Mark }),
  /** Chooses the unit that a partial capture takes (A20.22). */
  'give-up': shape({ unit: Id }),
  /** Chooses the Guard of a unit captured in Close Combat (A20.5). */
  'take-captive': shape({ guard: Id }, { deploy: Mark }),
};

/** What an attack's Final DR means for one target. A partial result then falls on only some of those that have it. */
export const Effect = oneOf(['none', 'partial-kill', 'eliminated', 'partial-capture', 'captured']);
export type Effect = TypeOf<typeof Effect>;

const declared = { side: Side, attackers: Refs, defenders: Refs };
const manner = { leader: Ref, capture: Mark };

export const events = {
  'close-combat-began': shape({ location: Label }),
  'strength-shown': shape({ unit: Ref, unitType: text }),
  'ambush-rolled': shape({ side: Side, die: Die, modifiers: Modifiers, drm: Drm, final: Drm }),
  ambushed: shape({ location: Label, by: Side }),
  paired: shape({ unit: Ref, with: Ref }),
  'withdrawal-declared': shape({ unit: Ref }),
  'unit-withdrew': shape({ unit: Ref, from: Label, to: Label }, { foxhole: Mark }),
  'hand-to-hand-declared': shape({ side: Side, location: Label }),
  'attack-declared': shape(declared, manner),
  /** `modifiers` hold against every target, and each target has its own besides. */
  'attack-rolled': shape({
    ...declared,
    attack: Figure,
    defence: Figure,
    odds: text,
    kill: Drm,
    dice: Dice,
    modifiers: Modifiers,
    targets: listOf(shape({ unit: Ref, modifiers: Modifiers, drm: Drm, final: Drm, effect: Effect })),
  }),
  'weapon-rolled': shape({ weapon: Id, die: Die, kill: Drm }),
  'capture-voided': shape({ unit: Ref }),
};

export const sentences: Sentences<typeof events> = {
  'close-combat-began': ({ location }) => `Close Combat begins in ${location}`,
  'strength-shown': ({ unit, unitType }) => `${unit} shows the strength of a ${unitType}, and stays concealed`,
  'ambush-rolled': ({ side, die, drm }) => `${capitalised(SIDE_NAMES[side])} rolls ${die}${signed(drm)} for Ambush`,
  ambushed: ({ location, by }) => `${capitalised(SIDE_NAMES[by])} springs an Ambush in ${location}`,
  paired: ({ unit, with: partner }) => `${unit} will fight beside ${partner}`,
  'withdrawal-declared': ({ unit }) => `${unit} will try to withdraw from the Melee`,
  'unit-withdrew': ({ unit, from, to }) => `${unit} withdraws from ${from} to ${to}`,
  'hand-to-hand-declared': ({ location }) => `The fighting in ${location} is Hand-to-Hand`,
  'attack-declared': ({ attackers, defenders, leader, capture }) =>
    `${inWords(attackers)} will ${capture ? 'try to capture' : 'attack'} ${inWords(defenders)}` +
    (leader === undefined ? '' : `, directed by ${leader}`),
  'attack-rolled': ({ attackers, odds, kill, dice, targets }) =>
    `The attack by ${inWords(attackers)} at ${odds} (Kill Number ${kill}) rolls ${sum(dice)}: ` +
    targets.map(({ unit, drm, effect }) => `${signed(drm)} against ${unit}, ${effect}`).join('; '),
  'weapon-rolled': ({ weapon, die, kill }) => `The dr for ${weapon} is ${die}, against a Kill Number of ${kill}`,
  'capture-voided': ({ unit }) => `${unit} stays free, since none of its captors is left`,
};

const Fate = shape({ unit: Ref, effect: Effect });
export type Fate = TypeOf<typeof Fate>;

/** A declared attack. Once rolled, it keeps its Original DR and black Kill Number, and its `fates` until they have been suffered. */
const Attack = shape(declared, { ...manner, dice: Dice, kill: Drm, fates: listOf(Fate), suffered: Mark });
export type Attack = TypeOf<typeof Attack>;

/** The Close Combat of one Location. It names a unit as it was called when the entry was made. */
const Fight = shape({
  location: Label,
  /** In an Infantry OVR, the only units that take part (A4.152). */
  only: nullable(Refs),
  /** What the concealed units have shown of themselves (A11.19). */
  shown: listOf(shape({ unit: Ref, type: text }, { wounded: Mark, heroic: Mark })),
  ambusher: nullable(Side),
  handToHand: flag,
  /** The escaping prisoners are making their attacks, which come before all others (A11.33). */
  isBreakout: flag,
  pairs: listOf(shape({ unit: Ref, with: Ref })),
  withdrawing: Refs,
  /** The DEFENDER's units that chose concealment over an attack. */
  abstaining: Refs,
  /** The targets picked for the attack being declared. */
  engaged: Refs,
  attacks: listOf(Attack),
});
export type Fight = TypeOf<typeof Fight>;

export const unitMarks = {
  /** It has fought back against an Infantry OVR in this Player Turn (A4.152). */
  struck: Mark,
};
export const weaponMarks = {};
export const stateFields = {
  fight: nullable(Fight),
  /** The Locations still to be fought over in this phase; `sprung` where a hidden unit has just appeared (A11.4). */
  contested: listOf(shape({ location: Label }, { sprung: Mark })),
  /** The Locations in which the latest Close Combat ended in a Hand-to-Hand Melee. */
  handToHand: listOf(Label),
};
export const initial = { fight: null, contested: [], handToHand: [] };
export const scenarioFields = {};
