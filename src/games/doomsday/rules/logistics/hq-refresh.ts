// 4.2.2, 7.5.5, 7.10, 9.2: a spent HQ turns fresh only for supply.
import { bar } from '../../../../core/citation.js';
import type { RuleId } from '../../citations.js';
import type { Hq } from '../../counters.js';
import type { State } from '../../state.js';
import { theatreOf } from '../../theatre.js';
import type { Bar, Play } from '../../types.js';
import { mark } from '../bookkeeping/markers.js';
import { moveTrack } from '../bookkeeping/tracks.js';
import { supplyCost } from '../communications/chain.js';
import { barsPurchase } from './prices.js';

/** In East Germany or Czechoslovakia, and anywhere else. */
const HQ_PRICES = { pact: { east: 1, elsewhere: 2 }, nato: { east: 3, elsewhere: 1 } } as const;

function refreshPrice(state: State, { side, hex }: Hq): number {
  const { board, country } = theatreOf(state);
  const where = country(board.hex(hex));
  return HQ_PRICES[side][where === 'east-germany' || where === 'czechoslovakia' ? 'east' : 'elsewhere'];
}

/** In supply points, with any doubling. */
export const refreshCost = (state: State, hq: Hq): number => supplyCost(state, hq, refreshPrice(state, hq));

export function barsRefresh(state: State, hq: Hq): Bar | undefined {
  if (!hq.spent) return bar('not-spent', '9.2', 'is already fresh');
  if (hq.interdicted) return bar('interdicted', '10.4.2', 'is interdicted, and cannot be refreshed in this turn');
  return barsPurchase(state, hq, refreshPrice(state, hq));
}

/** Pays, and flips it. */
export function refreshHq(play: Play, hq: Hq, rule: RuleId): void {
  moveTrack(play, hq.side, 'supply', -refreshCost(play.state, hq), rule);
  mark(play, hq.id, rule, { spent: null });
}
