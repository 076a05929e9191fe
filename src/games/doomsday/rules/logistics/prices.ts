// 3.8.1, 9.2: the prices in supply points, and what stands in the way of paying them.
import { bar } from '../../../../core/citation.js';
import { counted } from '../../../../core/lists.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import { type Side, SIDE_NAMES } from '../../terms.js';
import type { Bar, Play } from '../../types.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { hasLine, supplyCost } from '../communications/chain.js';
import { isAtWar } from '../forces.js';

/** Those of an HQ depend on where it stands. */
export const PRICES = {
  'clear-refugees': 1,
  'improve-infrastructure': 2,
  'restore-sam': 1,
  'dug-in': 1,
  entrenched: 2,
  'low-fuel': 1,
  'low-ammo': 1,
  'no-fuel': 2,
  'no-ammo': 2,
} as const;

export function barsPaying(state: State, side: Side, cost: number): Bar | undefined {
  const { supply } = state.tracks[side];
  return cost <= supply
    ? undefined
    : bar('no-supply', '9.2', `needs ${counted(cost, 'supply point')}, and ${SIDE_NAMES[side]} has ${supply}`);
}

/** For a purchase that needs a line to this force. `price` is the table's, before any doubling. */
export function barsPurchase(state: State, force: Force, price: number): Bar | undefined {
  if (!isAtWar(state, force.nation)) return bar('not-at-war', '19.0', 'is not in the war');
  if (!hasLine(state, force)) return bar('no-line', '3.8.1', 'has no line of communication, so cannot draw supply');
  return barsPaying(state, force.side, supplyCost(state, force, price));
}

export const pay = (play: Play, side: Side, cost: number): void => void moveTrack(play, side, 'supply', -cost, '9.2');
