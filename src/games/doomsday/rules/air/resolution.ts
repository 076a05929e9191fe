// 4.7, 10.3: the strategic air resolution phase.
import { refusal } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import type { MakeTask } from '../../../../core/tasks.js';
import type { State } from '../../state.js';
import { Id, type Mission, type Side, SIDE_NAMES, SIDES } from '../../terms.js';
import { ask, type Play, step } from '../../types.js';
import { reforgerArrival } from '../logistics/reforger.js';
import { nuclearAirStrike } from '../weapons/nuclear.js';
import { airCombat } from './air-combat.js';
import { aircraftIn, hasAircraftIn, sendHome, stillIn } from './aircraft.js';
import { favouredSide } from './awacs.js';
import { STRIKE_RULES, strikeTasks } from './strikes.js';
import { airSuperiority } from './superiority.js';
import { BOX_NAMES, Strike, STRIKES } from './terms.js';

interface MissionBox {
  readonly owner: Side;
  readonly mission: Mission;
}

const ORDERED: readonly Mission[] = [...STRIKES, 'nuclear-strike'];

const BOXES: readonly MissionBox[] = SIDES.flatMap((owner) => ORDERED.map((mission) => ({ owner, mission })));

/** A box is empty once it has been resolved. */
const isUnresolved = (state: State, { owner, mission }: MissionBox): boolean => hasAircraftIn(state, owner, mission);

const unresolved = (state: State): MissionBox[] => BOXES.filter((box) => isUnresolved(state, box));

const afterNuclearStrike = step('after-nuclear-strike', { aircraft: Id }, (play, { aircraft }) =>
  sendHome(play, stillIn(play.state, 'nuclear-strike', [aircraft]), '10.3.5'),
);

function resolve(play: Play, { owner, mission }: MissionBox): void {
  const ids = idsOf(aircraftIn(play.state, owner, mission));
  const rule = Strike.is(mission) ? STRIKE_RULES[mission] : '10.3.5';
  play.emit({ type: 'mission-began', rule, side: owner, mission, aircraft: ids });
  if (Strike.is(mission)) play.later(...strikeTasks(owner, mission, ids));
  else for (const aircraft of ids) play.later(nuclearAirStrike({ aircraft }), afterNuclearStrike({ aircraft }));
  play.later(nextMission());
}

const missionOrder: MakeTask = ask(
  'mission-order',
  {},
  {
    side: (state) => favouredSide(state),
    rule: '10.3',
    isOpen: (state) => BOXES.some((box) => isUnresolved(state, box)),
    options: (state, _, side) =>
      unresolved(state).map(({ owner, mission }) => ({ type: 'resolve-mission', side, owner, mission })),
    on: {
      'resolve-mission': {
        check: (state, { owner, mission }) =>
          ORDERED.includes(mission) && isUnresolved(state, { owner, mission })
            ? undefined
            : refusal(
                'no-such-mission',
                '10.3',
                `There is no ${BOX_NAMES[mission]} mission of ${SIDE_NAMES[owner]} to resolve now`,
              ),
        answer: resolve,
      },
    },
  },
);

const nextMission: MakeTask = step('next-air-mission', {}, (play) => {
  const [box, another] = unresolved(play.state);
  if (another) play.later(missionOrder());
  else if (box) resolve(play, box);
});

/** 10.3.6: a transport that no free attack has hit gets through. */
const reforgerFlights = step('reforger-flights', {}, (play) => {
  const aircraft = idsOf(aircraftIn(play.state, 'nato', 'reforger'));
  if (aircraft.length > 0)
    play.emit({ type: 'mission-began', rule: '10.3.6', side: 'nato', mission: 'reforger', aircraft });
  play.later(reforgerArrival({ flights: aircraft.length }));
});

export const airResolution = step('air-resolution-phase', {}, (play) =>
  play.later(airSuperiority(), nextMission(), reforgerFlights(), airCombat({ box: 'bounce', fired: [], last: null })),
);
