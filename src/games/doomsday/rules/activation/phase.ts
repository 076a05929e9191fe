// SEAM: a placeholder, to be replaced by its owner.
import { Side } from '../../terms.js';
import { step } from '../../types.js';
export const activationPhase = step('activation-phase', { side: Side }, () => undefined);
