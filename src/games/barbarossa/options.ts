import { oneOf, shape, text, type TypeOf } from '../../core/codec.js';
import type { DiceOptions } from '../../core/contract.js';
import { SomeReadings } from './readings.js';

/** What `setup` takes: a `seed` or manual `dice`, the kind of set-up, and any readings. */
export const Options = shape(
  {},
  {
    seed: text,
    dice: oneOf(['manual']),
    /** `ready` takes the scenario's deployment, and is the default. With `free` the players place their units. */
    setUp: oneOf(['ready', 'free']),
    readings: SomeReadings,
  },
);
export type Options = DiceOptions & Omit<TypeOf<typeof Options>, 'seed' | 'dice'>;
