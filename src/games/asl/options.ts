import { flag, oneOf, shape, type TypeOf } from '../../core/codec.js';
import { optionsWith } from '../../core/options.js';
import { SomeReadings } from './readings.js';
import { SIDES } from './terms.js';

const choices = {
  /** The Incremental IFT (A7.37). */
  incrementalFire: flag,
  /** Lifts A6.11: previews and the `sight` query trace any line, and a blocked shot is refused instead of spent. */
  freeSight: flag,
  /** Battlefield Integrity (A16). */
  integrity: flag,
  /** The side that gets the scenario's Balance (A26.4). */
  balance: oneOf([...SIDES, 'none']),
};

export const Agreed = shape(choices);
export type Agreed = TypeOf<typeof Agreed>;

export const withDefaults = (chosen: Partial<Agreed>): Agreed => ({
  incrementalFire: chosen.incrementalFire ?? false,
  freeSight: chosen.freeSight ?? false,
  integrity: chosen.integrity ?? false,
  balance: chosen.balance ?? 'none',
});

/** What `setup` takes: a `seed` or manual `dice`, the optional rules, and any readings. */
export const Options = optionsWith({ ...choices, readings: SomeReadings });
export type Options = TypeOf<typeof Options>;
