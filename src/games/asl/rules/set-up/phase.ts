// The order of setting up (A12.12), and the arrival of reinforcements (A2.51).
import { unique } from '../../../../core/lists.js';
import { enemyOf, Side, SIDES } from '../../terms.js';
import { type Play, step } from '../../types.js';
import { isWatchedFromNear } from '../concealment/gain.js';
import { reinforce } from '../integrity/tally.js';
import { appointments } from '../nations/appointments.js';
import { isGoodOrder } from '../personnel.js';
import { unitsOf } from '../units.js';
import { revealFortifications } from './fortifications.js';
import { muster } from './muster.js';
import { setsUpFirst } from './order-of-battle.js';
import { belongsTo, dueNow, newMuster } from './reserve.js';
import { concealStacks, inMapOrder } from './secrets.js';

function begin(play: Play, side: Side): void {
  if (dueNow(play.state, side).length === 0) return;
  play.set({ muster: newMuster(side) });
  play.later(muster(), endMuster({ side }));
}

const beginMuster = step('begin-set-up', { side: Side }, (play, { side }) => begin(play, side));

const endMuster = step('end-set-up', { side: Side }, (play, { side }) => {
  const { state } = play;
  const wave = dueNow(state, side);
  const shown = state.units[side].filter((unit) => !unit.hidden && belongsTo(state, wave, unit));
  const locations = unique(inMapOrder(state, shown).map(({ location }) => location));
  play.set({ muster: null });
  play.emit({ type: 'set-up-ended', rule: state.phase === 'set-up' ? 'A2.9' : 'A2.51', side, locations });
  concealStacks(
    play,
    side,
    shown.filter(({ concealed, offboard }) => concealed ?? offboard),
  );
  reinforce(play, side, wave);
});

/** The "?" that no order of battle has to pay for (A12.12). A side that does not want it may `reveal` the unit. */
const concealUnwatched = step('conceal-unwatched', {}, (play) => {
  revealFortifications(play);
  const { state } = play;
  for (const side of SIDES) {
    const open = unitsOf(state, side).filter((unit) => !unit.concealed && isGoodOrder(unit));
    concealStacks(
      play,
      side,
      open.filter((unit) => !isWatchedFromNear(state, unit)),
    );
  }
});

export const setUp = step('set-up-game', {}, (play) => {
  const first = setsUpFirst(play.state.scenario);
  play.later(
    ...[first, enemyOf(first)].flatMap((side) => [appointments({ side }), beginMuster({ side })]),
    concealUnwatched(),
  );
});

export const arrivals = step('arrivals', {}, (play) => begin(play, play.state.attacker));
