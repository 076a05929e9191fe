// SEAM: a placeholder, to be replaced by its owner.
import type { Force, Unit } from '../../counters.js';
import type { Play } from '../../types.js';
/** 15.1.1, 15.1.2: a force has entered a hex, perhaps a POMCUS site or an enemy arrival hex. */
export const overrunArrivals = (_play: Play, _entered: Force): void => undefined;
