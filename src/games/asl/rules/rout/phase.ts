import { step } from '../../types.js';
export const routPhase = step('rout-phase', {}, () => undefined);
