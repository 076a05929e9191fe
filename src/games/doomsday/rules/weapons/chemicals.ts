// SEAM: a placeholder, to be replaced by its owner.
import type { State } from '../../state.js';
import type { Play } from '../../types.js';
/** 18.1: the sixths of a point that a unit pays on top to leave a hex. */
export const costToLeave = (_state: State, _hex: string): number => 0;
/** 18.1: a unit has paid that. */
export const leaveChemicals = (_play: Play, _hex: string): void => undefined;
