// 7.5: the side that is not phasing answers with one HQ and its units.
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import { MP, Side } from '../../terms.js';
import { ask, type Play } from '../../types.js';
import { markEach } from '../bookkeeping/markers.js';
import { movementSegment } from '../movement/segment.js';
import { hqPost } from '../muster.js';
import { barsReserveHq, checkHq, freshHqs, hasFreshHq } from './eligibility.js';
import { hqSegment } from './hq.js';
import type { Activation } from './terms.js';
import { activateHq } from './units.js';

/** In sixths of a point, for the units and for their HQ (7.5.1). */
export const RESERVE_ALLOWANCE = 5 * MP;

export const reserveActivation: MakeTask<{ side: Side }> = ask(
  'reserve-activation',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '7.5.1',
    isOpen: (state, { side }) => hasFreshHq(state, side, barsReserveHq),
    decline: 'pass',
    options: (state, { side }) =>
      freshHqs(state, side, barsReserveHq).map(({ id }) => ({ type: 'activate-hq', side, hq: id })),
    on: {
      'activate-hq': {
        check: (state, command) => checkHq(state, command, '7.5.1', barsReserveHq),
        answer: (play, { side, hq }) => activateHq(play, side, hq, true),
      },
      pass: goOn,
    },
  },
);

/** Reserves are spent before they move (7.5.3). */
export function moveReserves(play: Play, { side, hq: hqId, chosen }: Activation): void {
  markEach(play, side, chosen, '7.5.3', { spent: true });
  if (chosen.length > 0)
    play.later(movementSegment({ side, segment: 'reserve', movers: chosen, allowance: RESERVE_ALLOWANCE }));
  const hq = hqId === null ? undefined : hqPost(play.state, hqId);
  if (hq) play.later(hqSegment({ side, hq: hq.id, hex: hq.hex, reserve: true }));
}
