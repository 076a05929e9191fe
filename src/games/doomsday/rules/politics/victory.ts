// SEAM: a placeholder, to be replaced by its owner.
import { step } from '../../types.js';
export const victoryCheck = step('victory-check', {}, () => undefined);
