// SEAM: a placeholder, to be replaced by its owner.
import { Side } from '../../terms.js';
import { step } from '../../types.js';
/** 14.4: a side's chance, in the reinforcement phase, to pay for a new commander. */
export const paidRelief = step('paid-relief', { side: Side }, () => undefined);
