// 10.4.2.2, 10.4.2.3, 10.4.3, 10.4.4: aircraft in the bounce box against a tactical mission.
import { refusal } from '../../../../core/citation.js';
import { oneOf, type Values } from '../../../../core/codec.js';
import { idsOf } from '../../../../core/lists.js';
import type { MakeTask, Task } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { enemyOf, Ids, Side } from '../../terms.js';
import { ask, type Play } from '../../types.js';
import { aircraftIn, aircraftName, checkInBox, hasAircraftIn } from './aircraft.js';
import { shot, standDown } from './shots.js';

const RULES = {
  interdiction: { declared: '10.4.2.2', resolved: '10.4.2.3' },
  'ground-support': { declared: '10.4.3.1', resolved: '10.4.3.2' },
  reconnaissance: { declared: '10.4.4', resolved: '10.4.4' },
} as const;

const fields = {
  side: Side,
  mission: oneOf(['interdiction', 'ground-support', 'reconnaissance']),
  targets: Ids,
  committed: Ids,
};
type Interception = Values<typeof fields>;

const uncommitted = (state: State, { side, committed }: Interception): string[] =>
  idsOf(aircraftIn(state, side, 'bounce')).filter((id) => !committed.includes(id));

/** All are chosen before any fires, and each is then done for the turn, even if it finds no target left. */
function engage(play: Play, { side, mission, targets, committed }: Interception): void {
  const rule = RULES[mission].resolved;
  for (const aircraft of committed)
    play.later(shot({ side, aircraft, mission, targets, rule }), standDown({ aircraft, rule }));
}

const interceptorChoice: MakeTask<Interception> = ask('interception', fields, {
  side: (_, { side }) => side,
  rule: (_, { mission }) => RULES[mission].declared,
  isOpen: (state, { side, committed }) => hasAircraftIn(state, side, 'bounce', (_, { id }) => !committed.includes(id)),
  about: (_, { targets }) => ({ units: targets }),
  decline: 'pass',
  options: (state, open, side) => uncommitted(state, open).map((aircraft) => ({ type: 'intercept', side, aircraft })),
  on: {
    pass: { answer: (play, _, open) => engage(play, open) },
    intercept: {
      check: (state, { side, aircraft }, { mission, committed }) =>
        committed.includes(aircraft)
          ? refusal('committed', RULES[mission].declared, `${aircraftName(state, aircraft)} may fire only once`, {
              units: [aircraft],
            })
          : checkInBox(state, side, aircraft, 'bounce', RULES[mission].declared),
      answer(play, { aircraft }, before) {
        const open = { ...before, committed: [...before.committed, aircraft] };
        play.emit({ type: 'interceptor-committed', rule: RULES[open.mission].resolved, aircraft });
        if (uncommitted(play.state, open).length > 0) play.later(interceptorChoice(open));
        else engage(play, open);
      },
    },
  },
});

/** The enemy's chance to intercept these aircraft of a side. */
export const interception = (side: Side, mission: Interception['mission'], targets: readonly string[]): Task =>
  interceptorChoice({ side: enemyOf(side), mission, targets, committed: [] });
