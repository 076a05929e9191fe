// SEAM: a placeholder, to be replaced by its owner.
import { Ids, Side } from '../../terms.js';
import { step } from '../../types.js';
/** 12.2.2: after an activation, offers to rebuild at once those of these cadres that are in the replacements box. */
export const cadreRebuilding = step('cadre-rebuilding', { side: Side, cadres: Ids }, () => undefined);
