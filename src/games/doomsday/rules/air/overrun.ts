// SEAM: a placeholder, to be replaced by its owner.
import type { Force, Unit } from '../../counters.js';
import type { Play } from '../../types.js';
/** 10.2.2: a Warsaw Pact unit has entered a hex. */
export const overrunAirfield = (_play: Play, _entered: Unit): void => undefined;
