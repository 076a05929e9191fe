// 11.7: the leader withdrawal phase.
import { refusal } from '../../../../core/citation.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { State, Unit } from '../../state.js';
import { boardOf } from '../../theatre.js';
import { ask, type Refusal, step } from '../../types.js';
import { isOrderedToStand } from '../orders.js';
import { hasLine } from '../supply.js';
import { checkOwn, isLeader, leadersOf, ownUnit } from '../units.js';
import { returnToPool } from './reveal.js';

/** A leader that was itself keeping another's line open takes that line with it, so this looks again after each. */
export const withdrawCutOff = step('withdraw-cut-off', {}, (play) => {
  const cutOff = (): Unit | undefined => leadersOf(play.state).find((leader) => !hasLine(play.state, leader));
  for (let leader = cutOff(); leader; leader = cutOff()) returnToPool(play, leader, '11.7.1');
});

function checkWithdrawal(state: State, unit: Unit): Refusal | undefined {
  const about = { units: [unit.id], hexes: [unit.hex] };
  if (!isLeader(unit)) return refusal('not-a-leader', '11.7.1', `${unit.name} is not a leader`, about);
  if (!isOrderedToStand(state, unit, boardOf(state).hex(unit.hex))) return undefined;
  return refusal(
    'stalin-order',
    '18.2.1',
    `${unit.name} may not withdraw from the South-West Front before turn 3`,
    about,
  );
}

export const withdrawal: MakeTask = ask(
  'withdrawal',
  {},
  {
    side: 'soviet',
    rule: '5.3.2',
    decline: 'end-phase',
    options: (state) =>
      leadersOf(state)
        .filter((leader) => !checkWithdrawal(state, leader))
        .map(({ id }) => ({ type: 'withdraw', side: 'soviet', unit: id })),
    on: {
      'end-phase': { answer: (play) => play.later(withdrawCutOff()) },
      withdraw: {
        check: (state, command) => checkOwn(state, command, '11.7.1', (unit) => checkWithdrawal(state, unit)),
        answer(play, { unit: id }) {
          const unit = ownUnit(play.state, 'soviet', id);
          if (unit) returnToPool(play, unit, '11.7.1');
          play.later(withdrawal());
        },
      },
    },
  },
);
