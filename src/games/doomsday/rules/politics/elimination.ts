// 8.1: the friendly elimination phase, and the markers that last only a turn.
import { barred, refusal } from '../../../../core/citation.js';
import { goOn, type Handlers, type MakeTask } from '../../../../core/tasks.js';
import type { PlayerCommand } from '../../commands.js';
import type { Force } from '../../counters.js';
import type { State } from '../../state.js';
import { Ids, Side, SIDES } from '../../terms.js';
import { ask, type Doomsday, type Refusal, step } from '../../types.js';
import { eliminate } from '../bookkeeping/boxes.js';
import { mark } from '../bookkeeping/markers.js';
import { findHq, findUnit, forcesOf, isAtWar, isHq, notOnMap } from '../forces.js';
import { removeSnafu } from '../losses/snafu.js';
import { displacement } from '../movement/displacement.js';
import { barsHqMoving } from '../movement/mover.js';
import { postsOf } from '../muster.js';

const fields = { side: Side, /** The HQs that have been displaced in this phase. */ recalled: Ids };
interface Recalling {
  readonly side: Side;
  readonly recalled: readonly string[];
}

const mayBeRecalled = (state: State, { recalled }: Recalling, force: Force): boolean =>
  isAtWar(state, force.nation) && !recalled.includes(force.id) && !(isHq(force) && barsHqMoving(force));

const recallable = (state: State, payload: Recalling): Force[] =>
  forcesOf(state, payload.side).filter((force) => mayBeRecalled(state, payload, force));

function checkRecall(
  state: State,
  { side, recalled }: Recalling,
  id: string,
  what: 'unit' | 'HQ',
): Refusal | undefined {
  const force = what === 'HQ' ? findHq(state, id) : findUnit(state, id);
  if (force?.side !== side) return notOnMap('8.1', side, id, what);
  if (!isAtWar(state, force.nation))
    return refusal('not-at-war', '19.0', `${force.name} is not in the war`, { units: [id] });
  const grounded = isHq(force) && barsHqMoving(force);
  if (grounded) return barred(grounded, force.name, { units: [id] });
  if (!recalled.includes(id)) return undefined;
  return refusal('already-moved', '12.3', `${force.name} has been displaced in this phase already`, { units: [id] });
}

const removals: Handlers<Doomsday, Recalling> = {
  eliminate: {
    check: (state, { unit }, payload) => checkRecall(state, payload, unit, 'unit'),
    answer(play, { unit: id }, payload) {
      const unit = findUnit(play.state, id);
      if (unit) eliminate(play, unit, '8.1');
      play.later(elimination(payload));
    },
  },
  'recall-hq': {
    check: (state, { hq }, payload) => checkRecall(state, payload, hq, 'HQ'),
    answer: (play, { hq }, { side, recalled }) =>
      play.later(displacement({ hq }), elimination({ side, recalled: [...recalled, hq] })),
  },
};

const hasForces = (state: State, payload: Recalling): boolean =>
  forcesOf(state, payload.side).some((force) => mayBeRecalled(state, payload, force));

// The long list of forces comes a pick later, since a player nearly always passes.
const elimination: MakeTask<Recalling> = ask('elimination', fields, {
  side: (_, { side }) => side,
  rule: '8.1',
  isOpen: hasForces,
  decline: 'pass',
  options: (_, { side }) => [{ type: 'recall', side }],
  on: { pass: goOn, recall: { answer: (play, _, payload) => play.later(recall(payload)) }, ...removals },
});

const recall: MakeTask<Recalling> = ask('recall', fields, {
  side: (_, { side }) => side,
  rule: '8.1',
  isOpen: hasForces,
  decline: 'pass',
  options: (state, payload, side) =>
    recallable(state, payload).map((force): PlayerCommand =>
      isHq(force) ? { type: 'recall-hq', side, hq: force.id } : { type: 'eliminate', side, unit: force.id },
    ),
  on: { pass: goOn, ...removals },
});

const removeMarkers = step('end-of-day', {}, (play) => {
  const { night } = play.state;
  if (night !== null) {
    play.set({ night: null });
    play.emit({ type: 'night-ended', rule: '8.1.1', hex: night });
  }
  for (const side of SIDES) {
    for (const { id, interdicted, snafus } of postsOf(play.state, side)) {
      if (interdicted) mark(play, id, '10.4.2', { interdicted: null });
      if (snafus) removeSnafu(play, id, 'radio-out', '8.1.2');
    }
  }
});

export const eliminationPhase = step('elimination-phase', {}, (play) =>
  play.later(...SIDES.map((side) => elimination({ side, recalled: [] })), removeMarkers()),
);
