// SEAM: a placeholder, to be replaced by its owner.
import type { Force, Unit } from '../../counters.js';
import type { Play } from '../../types.js';
/** 12.3: a force has entered a hex. Displaces the enemy HQs there, or an HQ that has itself entered fallout (10.3.5). */
export const displaceHqs = (_play: Play, _entered: Force): void => undefined;
import { Id } from '../../terms.js';
import { step } from '../../types.js';
/** 12.3: its owner moves the HQ away, or off the map into the `reinforcements` box, and it is spent. */
export const displacement = step('displace', { hq: Id }, () => undefined);
