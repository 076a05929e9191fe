// SEAM: a placeholder, to be replaced by its owner.
import { Id, Side } from '../../terms.js';
import type { State } from '../../state.js';
import { step } from '../../types.js';
/** 18.2: the requests that open the politics phase. */
export const nuclearRequests = step('nuclear-requests', {}, () => undefined);
/** 16.3, 18.2: whether a released weapon waits for this aircraft, given those already on the mission. */
export const hasWarheadFor = (_state: State, _aircraft: string): boolean => false;
/** 16.3, 18.2: after a side has allocated, rolls to commit each aircraft in its nuclear strike box; one that fails goes back to the available box. */
export const commitWarheads = step('commit-warheads', { side: Side }, () => undefined);
/** 10.3.5: the owner picks a target and the strike is resolved. The caller sends the aircraft home. */
export const nuclearAirStrike = step('nuclear-air-strike', { aircraft: Id }, () => undefined);
