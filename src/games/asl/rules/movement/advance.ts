import { step } from '../../types.js';
export const advancePhase = step('advance-phase', {}, () => undefined);
