// SEAM: a placeholder, to be replaced by its owner.
import { oneOf } from '../../../../core/codec.js';
import { Count, Ids, Side } from '../../terms.js';
import { step } from '../../types.js';
/** Lets a side move these units, or this HQ, one at a time, each with an allowance in sixths of a point. It applies every limit of its kind of segment, such as who may take bonus movement. An hq or reserve-hq segment opens the interdiction window itself. */
export const movementSegment = step(
  'movement-segment',
  {
    side: Side,
    segment: oneOf(['initial', 'out-of-contact', 'reserve', 'bonus', 'exploitation', 'hq', 'reserve-hq']),
    movers: Ids,
    allowance: Count,
  },
  () => undefined,
);
