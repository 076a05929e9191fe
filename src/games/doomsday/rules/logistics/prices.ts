// 3.8.1, 9.2: what stands in the way of spending supply.
import { bar } from '../../../../core/citation.js';
import { counted } from '../../../../core/lists.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import { type Side, SIDE_NAMES } from '../../terms.js';
import type { Bar } from '../../types.js';
import { hasLine, supplyCost } from '../communications/chain.js';

export function barsPaying(state: State, side: Side, cost: number): Bar | undefined {
  const { supply } = state.tracks[side];
  return cost <= supply
    ? undefined
    : bar('no-supply', '9.2', `needs ${counted(cost, 'supply point')}, and ${SIDE_NAMES[side]} has ${supply}`);
}

/** For a purchase that needs a line to this force. `price` is the table's, before any doubling. */
export function barsPurchase(state: State, force: Force, price: number): Bar | undefined {
  if (!hasLine(state, force)) return bar('no-line', '3.8.1', 'has no line of communication, so cannot draw supply');
  return barsPaying(state, force.side, supplyCost(state, force, price));
}
