import { step } from '../../types.js';
export const rallyPhase = step('rally-phase', {}, () => undefined);
