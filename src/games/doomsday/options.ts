import { oneOf, shape, text } from '../../core/codec.js';
import type { DiceOptions } from '../../core/contract.js';
import { type Readings, SomeReadings } from './readings.js';

/** What `setup` takes: a `seed` or manual `dice`, and any readings. */
export const Options = shape({}, { seed: text, dice: oneOf(['manual']), readings: SomeReadings });
export type Options = DiceOptions & { readonly readings?: Partial<Readings> };
