// SEAM: a placeholder, to be replaced by its owner.
import { oneOf } from '../../../../core/codec.js';
import type { State } from '../../state.js';
import { Ids, Side } from '../../terms.js';
import { step } from '../../types.js';
/** Whether the enemy of this side has an aircraft in its interdiction box. If not, a caller may skip the task. */
export const facesInterdiction = (_state: State, _side: Side): boolean => false;
/** 10.4.2: side is about to do this with these forces. The enemy may try once against each; state.thwarted is then those against which it succeeded. It marks a thwarted HQ as interdicted; every other effect is for the caller. */
export const interdiction = step(
  'interdiction-window',
  { side: Side, action: oneOf(['hq', 'refresh', 'support', 'replacements', 'road-column']), forces: Ids },
  (play) => play.set({ thwarted: [] }),
);
