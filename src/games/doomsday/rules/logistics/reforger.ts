// SEAM: a placeholder, to be replaced by its owner.
import { Count } from '../../terms.js';
import { step } from '../../types.js';
/** 15.1.2: call it once at the end of the strategic missions, with the number of transports that got through, even 0. */
export const reforgerArrival = step('reforger-arrival', { flights: Count }, () => undefined);
