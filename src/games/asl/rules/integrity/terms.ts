// What Battlefield Integrity adds to the game's events and state.
import { integer, nullable, shape, type TypeOf } from '../../../../core/codec.js';
import { sum } from '../../../../core/lists.js';
import { bySide, capitalised, Count, Dice, Drm, Mark, Modifiers, type Sentences } from '../../terms.js';
import { Side, SIDE_NAMES, signed } from '../../terms.js';

const Base = integer(1, 1_000_000);
/** Escaped prisoners may take it below zero. */
const Tally = integer(-1_000_000, 1_000_000);

export const QUESTIONS = [] as const;
export const commands = {};

export const events = {
  tallied: shape({ side: Side, bpv: Tally, tally: Tally }),
  'integrity-base-raised': shape({ side: Side, base: Base }),
  /** The tally has reached the base, and is left at `tally`. */
  'integrity-base-lost': shape({ side: Side, tally: Tally, basesLost: Count }),
  'integrity-check': shape({ side: Side, dice: Dice, modifiers: Modifiers, drm: Drm }),
  'integrity-restored': shape({ side: Side }),
  'elr-changed': shape({ side: Side, elr: integer(0, 6) }),
};

const named = (side: Side): string => capitalised(SIDE_NAMES[side]);

export const sentences: Sentences<typeof events> = {
  tallied: ({ side, bpv, tally }) => `${named(side)} has a Casualty Tally of ${tally} (${signed(bpv)})`,
  'integrity-base-raised': ({ side, base }) => `${named(side)} now has an Integrity Base of ${base}`,
  'integrity-base-lost': ({ side, tally }) => `${named(side)} has lost its Integrity Base, with ${tally} over`,
  'integrity-check': ({ side, dice, drm }) => `${named(side)} rolls for its ELR: ${sum(dice)}${signed(drm)}`,
  'integrity-restored': ({ side }) => `${named(side)} puts its earlier losses behind it`,
  'elr-changed': ({ side, elr }) => `${named(side)} now has an ELR of ${elr}`,
};

/** `basesLost` is the DRM of Case A (A16.2), and `elrLost` how many levels the side could regain. */
export const Integrity = shape({ base: Base, tally: Tally, basesLost: Count, elrLost: Count });
export type Integrity = TypeOf<typeof Integrity>;

export const unitMarks = {
  /** A prisoner whose BPV is on its side's Casualty Tally (A16.11). */
  tallied: Mark,
};
export const weaponMarks = {};
export const stateFields = {
  /** Null for a side that does not use the rule. */
  integrity: bySide(nullable(Integrity)),
};
export const initial = { integrity: { axis: null, allied: null } };
export const scenarioFields = {};
