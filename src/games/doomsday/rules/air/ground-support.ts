// SEAM: a placeholder, to be replaced by its owner.
import { flag, integer } from '../../../../core/codec.js';
import type { State } from '../../state.js';
import { Label, Nation, type Side } from '../../terms.js';
import { step } from '../../types.js';
/** 10.2.7: the value set at allocation; 0 if the nation has no aircraft left in the box. */
export const groundSupportValue = (_state: State, _nation: Nation): number => 0;
/** 7.7.4.4: the support roll (automatic at night), the choice of up to so many aircraft, interception and SAM fire. It ends by setting state.airSupport to the sum of the survivors' tactical ratings, or 0. */
export const groundSupport = step(
  'ground-support',
  { nation: Nation, hex: Label, most: integer(1, 2), automatic: flag },
  (play) => play.set({ airSupport: 0 }),
);
/** 10.5 */
export const samValue = (_state: State, _side: Side): number => 0;
/** 10.4.4: whether NATO has reconnoitred this hex in this turn. */
export const isReconnoitred = (_state: State, _hex: string): boolean => false;
