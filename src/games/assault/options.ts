import { flag, oneOf, shape, type TypeOf } from '../../core/codec.js';
import { optionsWith } from '../../core/options.js';
import { SomeReadings } from './readings.js';

const choices = {
  /** The two optional rules (4.9). Both are on by default, except in the training scenarios. */
  cards: flag,
  commandPoints: flag,
  /** The Soviets are Blue (5.3, C1.4). */
  reversed: flag,
  /** How starting formations are got (5.6); `draw` by default. */
  formations: oneOf(['draw', 'choose', 'better-of-two']),
  /** An eliminated core unit may fall to Recruit (C4.2.1). */
  recruits: flag,
};

export const Agreed = shape(choices);
export type Agreed = TypeOf<typeof Agreed>;

export const withDefaults = (chosen: Partial<Agreed>): Agreed => ({
  cards: chosen.cards ?? true,
  commandPoints: chosen.commandPoints ?? true,
  reversed: chosen.reversed ?? false,
  formations: chosen.formations ?? 'draw',
  recruits: chosen.recruits ?? false,
});

/** What `setup` takes: a `seed` or manual `dice`, the optional rules, and any readings. */
export const Options = optionsWith({ ...choices, readings: SomeReadings });
export type Options = TypeOf<typeof Options>;
