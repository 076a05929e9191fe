// SEAM: a placeholder, to be replaced by its owner.
import { step } from '../../types.js';
export const airAllocation = step('air-allocation-phase', {}, () => undefined);
