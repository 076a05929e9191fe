// 13.3.3: an ace stays with the aircraft that it is given to.
import { refusal } from '../../../../core/citation.js';
import { quote } from '../../../../core/codec.js';
import { idsOf } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { Side, SIDE_NAMES, withSide } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { findAircraft, makeAce } from '../air/aircraft.js';
import { isAtWar } from '../forces.js';

/** A Reforger transport has no rating for an ace to raise. */
const candidates = (state: State, side: Side): string[] =>
  state.aces[side] === 0
    ? []
    : idsOf(
        state.aircraft[side].filter(
          ({ ace, box, nation, model }) =>
            !ace &&
            box !== 'reinforcements' &&
            box !== 'removed' &&
            isAtWar(state, nation) &&
            !state.scenario.charts.air.models[model]?.reforger,
        ),
      );

function assign(play: Play, side: Side, aircraft: string): void {
  const { aces } = play.state;
  play.set({ aces: withSide(aces, side, aces[side] - 1) });
  makeAce(play, aircraft);
  play.later(assignAces({ side }));
}

/** An ace with no aircraft to join waits for a later reinforcement phase. */
export const assignAces: MakeTask<{ side: Side }> = step('assign-aces', { side: Side }, (play, { side }) => {
  const [first, ...others] = candidates(play.state, side);
  if (others.length >= play.state.aces[side]) play.later(aceChoice({ side }));
  else if (first !== undefined) assign(play, side, first);
});

const aceChoice = ask(
  'ace',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '13.3.3',
    isOpen: (state, { side }) => candidates(state, side).length > 0,
    options: (state, { side }) => candidates(state, side).map((aircraft) => ({ type: 'assign-ace', side, aircraft })),
    on: {
      'assign-ace': {
        check(state, { aircraft: id }, { side }) {
          if (candidates(state, side).includes(id)) return undefined;
          const aircraft = findAircraft(state, id);
          return aircraft?.side === side && aircraft.ace
            ? refusal('has-ace', '13.3.3', `${aircraft.name} has an ace already`, { units: [id] })
            : refusal(
                'no-such-aircraft',
                '13.3.3',
                `${quote(id)} is no combat aircraft of ${SIDE_NAMES[side]} in play`,
              );
        },
        answer: (play, { aircraft }, { side }) => assign(play, side, aircraft),
      },
    },
  },
);
