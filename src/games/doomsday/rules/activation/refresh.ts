// SEAM: a placeholder, to be replaced by its owner.
import { Side } from '../../terms.js';
import { step } from '../../types.js';
export const refreshPhase = step('refresh-phase', { side: Side }, () => undefined);
