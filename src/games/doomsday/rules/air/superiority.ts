// 10.3.1.1 to 10.3.1.4: the contest for the air superiority box, and what winning it brings.
import { idsOf } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, Ids, Side, SIDES } from '../../terms.js';
import { ask, step } from '../../types.js';
import { score } from '../bookkeeping/tracks.js';
import { airCombat } from './air-combat.js';
import { aircraftIn, checkInBox, moveAircraft, sendHome, stillIn } from './aircraft.js';
import { giveAdvantage, reduceAwacs } from './awacs.js';
import { freeAttacks } from './free-attacks.js';

const fightersOf = (state: State, side: Side): Aircraft[] => aircraftIn(state, side, 'air-superiority');

const sidesAloft = (state: State): Side[] => SIDES.filter((side) => fightersOf(state, side).length > 0);

/** 10.3.1.1: a side may spare as many as it outnumbers the enemy by. */
const spareFighters: MakeTask<{ side: Side }> = ask(
  'spare-fighters',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '10.3.1.1',
    isOpen: (state, { side }) => fightersOf(state, side).length > fightersOf(state, enemyOf(side)).length,
    about: (state, { side }) => ({ units: idsOf(fightersOf(state, side)) }),
    decline: 'pass',
    options: (state, { side }) =>
      fightersOf(state, side).map(({ id }) => ({ type: 'move-to-bounce', side, aircraft: id })),
    on: {
      pass: goOn,
      'move-to-bounce': {
        check: (state, { side, aircraft }) => checkInBox(state, side, aircraft, 'air-superiority', '10.3.1.1'),
        answer(play, { side, aircraft }) {
          moveAircraft(play, aircraft, 'bounce', '10.3.1.1');
          play.later(spareFighters({ side }));
        },
      },
    },
  },
);

/** 10.3.1.3. The winner may leave some, to fight them with its own aircraft in the bounce box. */
const clearBounceBox: MakeTask<{ side: Side }> = ask(
  'clear-bounce-box',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '10.3.1.3',
    isOpen: (state, { side }) => aircraftIn(state, enemyOf(side), 'bounce').length > 0,
    about: (state, { side }) => ({ units: idsOf(aircraftIn(state, enemyOf(side), 'bounce')) }),
    decline: 'pass',
    options(state, { side }) {
      const enemies = aircraftIn(state, enemyOf(side), 'bounce');
      const singly = enemies.length > 1 ? idsOf(enemies) : [];
      return [
        { type: 'drive-off', side },
        ...singly.map((aircraft) => ({ type: 'drive-off', side, aircraft }) as const),
      ];
    },
    on: {
      pass: goOn,
      'drive-off': {
        check: (state, { side, aircraft }) =>
          aircraft === undefined ? undefined : checkInBox(state, enemyOf(side), aircraft, 'bounce', '10.3.1.3'),
        answer(play, { side, aircraft }) {
          const enemies = aircraftIn(play.state, enemyOf(side), 'bounce');
          const driven = enemies.filter(({ id }) => id === (aircraft ?? id));
          sendHome(play, driven, '10.3.1.3');
          play.later(clearBounceBox({ side }));
        },
      },
    },
  },
);

export const concludeSuperiority: MakeTask<{ fired: readonly string[] }> = step(
  'conclude-air-superiority',
  { fired: Ids },
  (play, { fired }) => {
    const [side, rival] = sidesAloft(play.state);
    if (!side || rival) {
      for (const each of SIDES) sendHome(play, fightersOf(play.state, each), '10.3.1.4');
      return;
    }
    score(play, side, 1, '10.3.1.3');
    sendHome(play, stillIn(play.state, 'air-superiority', fired), '10.3.1.3');
    play.later(freeAttacks({ side }), clearBounceBox({ side }));
  },
);

/** 10.3.1.1 */
export const airSuperiority: MakeTask = step('air-superiority', {}, (play) => {
  const [side, rival] = sidesAloft(play.state);
  if (!side) return;
  if (rival) {
    play.later(spareFighters({ side }), spareFighters({ side: rival }));
    play.later(airCombat({ box: 'air-superiority', fired: [], last: null }));
    return;
  }
  giveAdvantage(play, side, '10.3.1.1');
  reduceAwacs(play, enemyOf(side), '10.3.1.1');
  play.later(spareFighters({ side }), freeAttacks({ side }));
});
