import type { TypeOf } from '../../core/codec.js';
import { optionsWith } from '../../core/options.js';
import { SomeReadings } from './readings.js';

/** What `setup` takes: a `seed` or manual `dice`, and any readings. */
export const Options = optionsWith({ readings: SomeReadings });
export type Options = TypeOf<typeof Options>;
