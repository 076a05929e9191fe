// SEAM: a placeholder, to be replaced by its owner.
import { flag, nullable, oneOf } from '../../../../core/codec.js';
import { Attack, Count, Id, Ids, Label, Side } from '../../terms.js';
import { step } from '../../types.js';
/** 7.7.10: the beaten side pays the spread, with its retreats and all that they bring. */
export const takeLosses = step(
  'take-losses',
  {
    side: Side,
    role: oneOf(['attacker', 'defender']),
    hex: Label,
    attack: Attack,
    /** Those of the side that are in the combat. */
    units: Ids,
    spread: Count,
    /** The HQ whose artillery the side declared, received or not. */
    artillery: nullable(Id),
    /** Whether the enemy's artillery was used in the combat. */
    shelled: flag,
    /** The attacker's successful artillery at level C or D (7.7.4.3), or the special attack on size 0, paid only by retreat (7.7.4.1). */
    terms: oneOf(['normal', 'barrage', 'heavy-barrage', 'retreat-only']),
  },
  () => undefined,
);
