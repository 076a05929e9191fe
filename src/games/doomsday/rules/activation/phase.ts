// 5.2, 6.2, 7.1: a side makes one activation after another.
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { Side } from '../../terms.js';
import { ask, step } from '../../types.js';
import { canReconnoitre, reconnaissance } from '../air/reconnaissance.js';
import { isInContact } from '../communications/chain.js';
import { unitMuster } from '../muster.js';
import type { Post } from '../posts.js';
import { airmobileLandings } from '../weapons/airmobile.js';
import {
  barsActing,
  barsHq,
  barsLoneUnit,
  barsRelocation,
  checkHq,
  checkUnit,
  freshHqs,
  hasFreshHq,
} from './eligibility.js';
import { relocate } from './hq.js';
import { activateAlone, activateHq } from './units.js';

/** The phase ends when no fresh unit is left, even if a fresh HQ is (7.1). A unit out of contact needs no HQ (5.7). */
function canGoOn(state: State, side: Side): boolean {
  const { posts } = unitMuster(state, side);
  return (
    posts.some((unit) => !unit.spent && !barsActing(state, unit, '7.1')) &&
    (hasFreshHq(state, side, barsRelocation) ||
      hasFreshHq(state, side, barsHq) ||
      posts.some((unit) => mayActAlone(state, unit)))
  );
}

/** What `barsLoneUnit` lets through, with no sentence for the many that it bars. */
const mayActAlone = (state: State, unit: Post<Unit>): boolean =>
  !unit.spent && !isInContact(state, unit) && !barsLoneUnit(state, unit);

function openings(state: State, side: Side): PlayerCommand[] {
  const found: PlayerCommand[] = [];
  for (const { id } of freshHqs(state, side, barsHq)) found.push({ type: 'activate-hq', side, hq: id });
  for (const unit of unitMuster(state, side).posts)
    if (mayActAlone(state, unit)) found.push({ type: 'activate', side, unit: unit.id });
  for (const { id } of freshHqs(state, side, barsRelocation)) found.push({ type: 'relocate-hq', side, hq: id });
  return found;
}

const hqActivation: MakeTask<{ side: Side }> = ask(
  'hq-activation',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '7.1',
    isOpen: (state, { side }) => canGoOn(state, side),
    decline: 'pass',
    options: (state, { side }) => openings(state, side),
    on: {
      'activate-hq': {
        check: (state, command) => checkHq(state, command, '7.1', barsHq),
        answer(play, { side, hq: id }) {
          activateHq(play, side, id, false);
          play.later(nextActivation({ side }));
        },
      },
      activate: {
        check: (state, command) => checkUnit(state, command, '7.1', (unit) => barsLoneUnit(state, unit)),
        answer(play, { side, unit: id }) {
          activateAlone(play, side, id);
          play.later(nextActivation({ side }));
        },
      },
      'relocate-hq': {
        check: (state, command) => checkHq(state, command, '12.3', barsRelocation),
        answer(play, { side, hq }) {
          relocate(play, side, hq);
          play.later(hqActivation({ side }));
        },
      },
      pass: goOn,
    },
  },
);

/** NATO may fly reconnaissance before each activation, its own or the enemy's (10.4.4). */
const nextActivation: MakeTask<{ side: Side }> = step('next-activation', { side: Side }, (play, { side }) => {
  if (canReconnoitre(play.state) && canGoOn(play.state, side)) play.later(reconnaissance());
  play.later(hqActivation({ side }));
});

export const activationPhase = step('activation-phase', { side: Side }, (play, { side }) =>
  play.later(airmobileLandings({ side }), nextActivation({ side })),
);
