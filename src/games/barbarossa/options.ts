import { oneOf, type TypeOf } from '../../core/codec.js';
import { optionsWith } from '../../core/options.js';
import { SomeReadings } from './readings.js';

/** What `setup` takes: a `seed` or manual `dice`, the kind of set-up, and any readings. */
export const Options = optionsWith({
  /** `ready` takes the scenario's deployment, and is the default. With `free` the players place their units. */
  setUp: oneOf(['ready', 'free']),
  readings: SomeReadings,
});
export type Options = TypeOf<typeof Options>;
