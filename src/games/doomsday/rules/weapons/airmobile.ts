// SEAM: a placeholder, to be replaced by its owner.
import { Side } from '../../terms.js';
import { step } from '../../types.js';
/** 16.1.2: the landings that open an activation phase. */
export const airmobileLandings = step('airmobile-landings', { side: Side }, () => undefined);
