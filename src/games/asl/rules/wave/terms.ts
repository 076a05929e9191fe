// What Human Waves add to the game's commands, events, state and scenarios.
import { integer, listOf, nullable, oneOf, shape, text, type TypeOf } from '../../../../core/codec.js';
import { inWords } from '../../../../core/lists.js';
import { Count, Figure, Id, Label, Mark, Refs, type Sentences } from '../../terms.js';
import { Hand } from '../fire/terms.js';

export const QUESTIONS = ['impulse'] as const;

export const WAVE_NAMES = ['human', 'cavalry'] as const;
export const WaveName = oneOf(WAVE_NAMES);
export type WaveName = TypeOf<typeof WaveName>;

/**
 * The line through the `target`, and the way along it (A25.231). `clock` is 0 for north and 6 for south. An odd one is
 * an Alternate Hex Grain, which leaves the target by the hex on its `hand`: the left, unless given.
 */
const headingFields = { target: Label, clock: integer(0, 11) };
export const Heading = shape(headingFields, { hand: Hand });
export type Heading = TypeOf<typeof Heading>;

export const commands = {
  /** Starts a wave of the units selected and named. Left out, its `kind` is a Human Wave (A25.23). */
  wave: shape(headingFields, { hand: Hand, units: listOf(Id, 1, 200), kind: WaveName }),
};

export const events = {
  'wave-declared': shape({ kind: WaveName, units: Refs, heading: Heading }),
  /** Every unit of the wave has acted, and has spent the highest MF that any of them paid. */
  'impulse-made': shape({ number: Count, mf: Figure }),
  /** A Range counter has been put on a unit, or taken off (A25.2321). */
  'range-counter': shape({ unit: Id }, { on: Mark }),
  'wave-ended': shape({}),
};

export const sentences: Sentences<typeof events> = {
  'wave-declared': ({ kind, units, heading }) => `${inWords(units)} make a ${kind} wave toward ${heading.target}`,
  'impulse-made': ({ number, mf }) => `Impulse ${number} of the wave costs ${mf} MF`,
  'range-counter': ({ unit, on }) => `${unit} ${on ? 'takes a' : 'loses its'} Range counter`,
  'wave-ended': () => 'The wave is over',
};

export const Wave = shape({
  kind: WaveName,
  heading: Heading,
  impulse: Count,
  /** The MF of the latest Impulse, and a name for each shot that a weapon or a unit's own firepower has had at it. */
  mf: Figure,
  shots: listOf(text),
});
export type Wave = TypeOf<typeof Wave>;

/** A unit's part in a wave. It stood in `began` at the start of this Impulse, and in `before` at that of the last. */
export const Surge = shape(
  { began: Label },
  {
    before: Label,
    paid: Figure,
    ranged: Mark,
    /** Its step in this Impulse is a Charge (A13.62). */
    charging: Mark,
  },
);
export type Surge = TypeOf<typeof Surge>;

export const unitMarks = {
  surge: Surge,
  /** It has been in a wave in this Player Turn, and so is Lax. */
  waved: Mark,
  /** That has raised its morale, until it breaks. */
  elated: Mark,
};
export const weaponMarks = {};
export const stateFields = { wave: nullable(Wave) };
export const initial = { wave: null };
export const scenarioFields = {};
