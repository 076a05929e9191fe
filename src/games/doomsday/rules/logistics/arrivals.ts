// SEAM: a placeholder, to be replaced by its owner.
import type { Play } from '../../types.js';
/** 19.2: brings in the schedule's lines with afterEntry 0, as France enters. */
export const arriveOnEntry = (_play: Play): void => undefined;
