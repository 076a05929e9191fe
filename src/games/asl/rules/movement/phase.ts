import { step } from '../../types.js';
export const movementPhase = step('movement-phase', {}, () => undefined);
