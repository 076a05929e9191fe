import { oneOf, shape, text } from '../../core/codec.js';
import type { DiceOptions } from '../../core/contract.js';
import { type Readings, SomeReadings } from './readings.js';

export const Options = shape({}, { seed: text, dice: oneOf(['manual']), readings: SomeReadings });
export type Options = DiceOptions & { readonly readings?: Partial<Readings> };
