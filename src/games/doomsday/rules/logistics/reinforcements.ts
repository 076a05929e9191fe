// 4.3, 15.0: the reinforcement and replacement phase. In each of its steps the Warsaw Pact goes first.
import { SIDES } from '../../terms.js';
import { step } from '../../types.js';
import { paidRelief } from '../politics/relief.js';
import { assignAces } from './aces.js';
import { arriveOnSchedule } from './arrivals.js';
import { recallLatecomers } from './latecomers.js';
import { rebuilding } from './rebuilding.js';
import { airfieldRepair } from './repairs.js';
import { cadreTransfer } from './transfers.js';

const scheduledArrivals = step('scheduled-arrivals', {}, (play) => arriveOnSchedule(play));

export const reinforcementPhase = step('reinforcement-phase', {}, (play) => {
  recallLatecomers(play);
  play.later(
    scheduledArrivals(),
    ...SIDES.map((side) => assignAces({ side })),
    ...SIDES.map((side) => rebuilding({ side, only: null })),
    ...SIDES.map((side) => cadreTransfer({ side })),
    ...SIDES.map((side) => airfieldRepair({ side, failed: [] })),
    ...SIDES.map((side) => paidRelief({ side })),
  );
});
