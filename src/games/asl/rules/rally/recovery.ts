import { step } from '../../types.js';
import { Id, Ref } from '../../terms.js';
/** One Recovery dr (A4.44). */
export const recover = step('recover', { unit: Ref, weapon: Id }, () => undefined);
