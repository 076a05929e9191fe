// SEAM: a placeholder, to be replaced by its owner.
import type { Force, Unit } from '../../counters.js';
import type { Play } from '../../types.js';
/** 17.0, 19.1 */
export const noteInvasion = (_play: Play, _entered: Force): void => undefined;
/** 19.1: the Warsaw Pact has displaced a French HQ or attacked the French airfield box. Harmless if France is in. */
export const provokeFrance = (_play: Play): void => undefined;
