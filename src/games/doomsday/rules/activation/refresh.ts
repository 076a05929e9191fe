// 5.1, 6.1: as the enemy's turn opens, spent units that have a line of communication become fresh.
import { idsOf } from '../../../../core/lists.js';
import { Ids, Side } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { facesInterdiction, interdiction } from '../air/interdiction.js';
import { markEach } from '../bookkeeping/markers.js';
import { isInContact } from '../communications/chain.js';
import { unitMuster } from '../muster.js';

const refresh = (play: Play, side: Side, units: readonly string[]): void =>
  markEach(play, side, units, side === 'nato' ? '5.1' : '6.1', { spent: null });

/** 10.4.2 */
const refreshUnhindered = step('refresh-unhindered', { side: Side, units: Ids }, (play, { side, units }) => {
  const unhindered = units.filter((id) => !play.state.thwarted.includes(id));
  refresh(play, side, unhindered);
});

/** HQs are not among them: those cost supply (9.2). */
export const refreshPhase = step('refresh-phase', { side: Side }, (play, { side }) => {
  const { state } = play;
  const units = idsOf(unitMuster(state, side).posts.filter((post) => post.spent && isInContact(state, post)));
  if (units.length > 0 && facesInterdiction(state, side))
    play.later(interdiction({ side, action: 'refresh', forces: units }), refreshUnhindered({ side, units }));
  else refresh(play, side, units);
});
