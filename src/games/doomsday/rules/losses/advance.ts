// SEAM: a placeholder, to be replaced by its owner.
import { Count, Ids, Label, Side } from '../../terms.js';
import { step } from '../../types.js';
/** 7.7.11, 7.7.12, 7.4.6: the attacker won. If the hex is empty, those of its units in the combat that may do so advance, and exploit with so many whole points. */
export const advanceAfterCombat = step(
  'advance-after-combat',
  { side: Side, hex: Label, units: Ids, exploitation: Count },
  () => undefined,
);
