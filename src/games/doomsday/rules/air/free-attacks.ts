// 10.3.1.5: fighters that nobody opposes fall on one of the enemy's strategic missions.
import { refusal } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { enemyOf, Mission, Side, SIDE_NAMES } from '../../terms.js';
import { ask, step } from '../../types.js';
import { aircraftIn, checkInBox, hasAircraftIn, sendHome } from './aircraft.js';
import { pairings, shotOf, standDown } from './shots.js';
import { BOX_NAMES, STRIKES } from './terms.js';

const RULE = '10.3.1.5';
const STRATEGIC: readonly Mission[] = [...STRIKES, 'nuclear-strike', 'reforger'];

const fightersOf = (state: State, side: Side): string[] => idsOf(aircraftIn(state, side, 'air-superiority'));

const preyOf = (state: State, side: Side): Mission[] =>
  STRATEGIC.filter((mission) => hasAircraftIn(state, enemyOf(side), mission));

const freeAttack: MakeTask<{ side: Side; mission: Mission }> = ask(
  'free-attack',
  { side: Side, mission: Mission },
  {
    side: (_, { side }) => side,
    rule: RULE,
    isOpen: (state, { side, mission }) => fightersOf(state, side).length > 0 && preyOf(state, side).includes(mission),
    about: (state, { side, mission }) => ({ units: idsOf(aircraftIn(state, enemyOf(side), mission)) }),
    decline: 'pass',
    options: (state, { side, mission }) =>
      pairings('shoot', side, fightersOf(state, side), idsOf(aircraftIn(state, enemyOf(side), mission))),
    on: {
      pass: goOn,
      shoot: {
        check: (state, { side, aircraft, target }, { mission }) =>
          checkInBox(state, side, aircraft, 'air-superiority', RULE) ??
          (target === undefined ? undefined : checkInBox(state, enemyOf(side), target, mission, RULE)),
        answer(play, command, { side, mission }) {
          play.later(
            shotOf(command, mission, aircraftIn(play.state, enemyOf(side), mission), RULE),
            standDown({ aircraft: command.aircraft, rule: RULE }),
            freeAttack({ side, mission }),
          );
        },
      },
    },
  },
);

const boxChoice = ask(
  'free-attack-box',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: RULE,
    isOpen: (state, { side }) => fightersOf(state, side).length > 0 && preyOf(state, side).length > 0,
    about: (state, { side }) => ({ units: fightersOf(state, side) }),
    decline: 'pass',
    options: (state, { side }) => preyOf(state, side).map((mission) => ({ type: 'attack-mission', side, mission })),
    on: {
      pass: goOn,
      'attack-mission': {
        check(state, { side, mission }) {
          if (preyOf(state, side).includes(mission)) return undefined;
          const message = STRATEGIC.includes(mission)
            ? `There is no aircraft of ${SIDE_NAMES[enemyOf(side)]} in the ${BOX_NAMES[mission]} box`
            : `A free attack is made on a strategic mission, not on the ${BOX_NAMES[mission]} box`;
          return refusal('no-such-mission', RULE, message);
        },
        answer: (play, { side, mission }) => play.later(freeAttack({ side, mission })),
      },
    },
  },
);

const endFreeAttacks = step('end-free-attacks', { side: Side }, (play, { side }) =>
  sendHome(play, aircraftIn(play.state, side, 'air-superiority'), RULE),
);

export const freeAttacks = step('free-attacks', { side: Side }, (play, { side }) => {
  const [mission, another] = preyOf(play.state, side);
  play.later(mission && !another ? freeAttack({ side, mission }) : boxChoice({ side }), endFreeAttacks({ side }));
});
