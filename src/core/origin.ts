import { oneOf, type TypeOf } from './codec.js';

/** Where a table's figures came from. A stand-in is an invention that agrees with all that the rulebook reveals. */
export const Origin = oneOf(['rulebook', 'published', 'stand-in']);
export type Origin = TypeOf<typeof Origin>;
