// 14.4: whose posture counts in a hex, and what each posture allows.
import type { State } from '../state.js';
import type { HighCommand, Posture, Side } from '../terms.js';
import { theatreOf } from '../theatre.js';

function commandAt(state: State, side: Side, hex: string): HighCommand {
  const { board, sector } = theatreOf(state);
  return side === 'pact' ? 'gsfg' : sector(board.hex(hex));
}

export const postureAt = (state: State, side: Side, hex: string): Posture | undefined =>
  state.commanders[commandAt(state, side, hex)]?.posture;

export interface Allowances {
  /** Units in an activation, and in a reserve move. */
  readonly activated: number;
  readonly reserves: number;
  /** The victory points that may pay for losses, and the hexes of the longest retreat. */
  readonly points: number;
  readonly retreat: number;
}

const ALLOWANCES: Readonly<Record<Posture | 'none', Allowances>> = {
  none: { activated: 4, reserves: 4, points: 1, retreat: 3 },
  aggressive: { activated: 6, reserves: 2, points: 0, retreat: 2 },
  defensive: { activated: 3, reserves: 6, points: 2, retreat: 3 },
};

export const allowancesAt = (state: State, side: Side, hex: string): Allowances =>
  ALLOWANCES[postureAt(state, side, hex) ?? 'none'];
