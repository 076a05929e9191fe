// 10.1, 10.2: the air allocation phase.
import { bar, barred, refusal } from '../../../../core/citation.js';
import { findEach } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { Aircraft } from '../../counters.js';
import type { Scenario } from '../../scenario.js';
import type { State } from '../../state.js';
import { enemyOf, Id, Mission, MISSIONS, NATIONS, Side } from '../../terms.js';
import { ask, type Bar, type Refusal, step } from '../../types.js';
import { commitWarheads, hasWarheadFor } from '../weapons/nuclear.js';
import {
  aircraftIn,
  aircraftName,
  checkInBox,
  findAircraft,
  hasAircraftIn,
  moveAircraft,
  sendHome,
  stillThere,
} from './aircraft.js';
import { awacsCheck, favouredSide } from './awacs.js';
import { barsLaunch } from './capacity.js';
import { barsCapability, groundSupportValues } from './ratings.js';

const NO_WARHEAD = bar('no-warhead', '18.2', 'has no released nuclear weapon to carry');

const barsMission = (state: State, aircraft: Aircraft, mission: Mission): Bar | undefined =>
  barsCapability(state.scenario, aircraft, mission) ??
  (lacksWarhead(state, aircraft.id, mission) ? NO_WARHEAD : undefined);

/** The missions that each aircraft has the ratings for. */
const capabilities = memo(
  (scenario: Scenario) =>
    new Map(
      scenario.counters.aircraft.map((each) => [
        each.id,
        MISSIONS.filter((mission) => !barsCapability(scenario, each, mission)),
      ]),
    ),
);

const lacksWarhead = (state: State, id: string, mission: Mission): boolean =>
  mission === 'nuclear-strike' && !hasWarheadFor(state, id);

const canFly = (state: State, aircraft: Aircraft): boolean =>
  !barsLaunch(state, aircraft) &&
  (capabilities(state.scenario).get(aircraft.id) ?? []).some((mission) => !lacksWarhead(state, aircraft.id, mission));

/** The missions open to an aircraft that waits in the available box. */
function missionsFor(state: State, side: Side, id: string): Mission[] {
  const aircraft = findAircraft(state, id);
  if (!aircraft || checkInBox(state, side, id, 'available', '10.2.1') || barsLaunch(state, aircraft)) return [];
  return (capabilities(state.scenario).get(id) ?? []).filter((mission) => !lacksWarhead(state, id, mission));
}

function checkAssignment(
  state: State,
  { side, aircraft: id, mission }: CommandOf<'assign-mission'>,
): Refusal | undefined {
  const aircraft = findAircraft(state, id);
  const refused = checkInBox(state, side, id, 'available', '10.2.1');
  if (!aircraft || refused) return refused;
  const barring =
    (mission && barsMission(state, aircraft, mission)) ??
    barsLaunch(state, aircraft) ??
    (mission !== undefined || canFly(state, aircraft)
      ? undefined
      : bar('no-mission', '10.2.5', 'has no mission that it can fly'));
  return barring && barred(barring, aircraft.name, { units: [id] });
}

const missionChoice = ask(
  'air-mission',
  { side: Side, aircraft: Id },
  {
    side: (_, { side }) => side,
    rule: '10.2.5',
    isOpen: (state, { side, aircraft }) => missionsFor(state, side, aircraft).length > 0,
    about: (_, { aircraft }) => ({ units: [aircraft] }),
    options: (state, { side, aircraft }) =>
      missionsFor(state, side, aircraft).map((mission) => ({ type: 'assign-mission', side, aircraft, mission })),
    on: {
      'assign-mission': {
        check: (state, command, { aircraft }) =>
          command.aircraft === aircraft && command.mission
            ? checkAssignment(state, command)
            : refusal('mission-needed', '10.2.4', `Name a mission for ${aircraftName(state, aircraft)} first`, {
                units: [aircraft],
              }),
        answer(play, { aircraft, mission }) {
          if (mission) moveAircraft(play, aircraft, mission, '10.2.4');
        },
      },
    },
  },
);

const allocation: MakeTask<{ side: Side }> = ask(
  'air-allocation',
  { side: Side },
  {
    side: (_, { side }) => side,
    rule: '4.4.2',
    isOpen: (state, { side }) => hasAircraftIn(state, side, 'available', canFly),
    decline: 'pass',
    options: (state, { side }) =>
      findEach(aircraftIn(state, side, 'available'), (aircraft) =>
        canFly(state, aircraft) ? { type: 'assign-mission', side, aircraft: aircraft.id } : undefined,
      ),
    on: {
      pass: goOn,
      'assign-mission': {
        check: checkAssignment,
        answer(play, { side, aircraft, mission }) {
          const open = mission ? [mission] : missionsFor(play.state, side, aircraft);
          const only = open.length === 1 && open[0];
          if (only) moveAircraft(play, aircraft, only, '10.2.4');
          else play.later(missionChoice({ side, aircraft }));
          play.later(allocation({ side }));
        },
      },
    },
  },
);

/** A repaired aircraft stays reduced (3.3.3). */
const repair = step('aircraft-repair', { id: Id }, (play, { id }) => {
  const aircraft = stillThere(play.state, 'damaged', id);
  if (!aircraft) return;
  const value = play.state.scenario.charts.support.nations[aircraft.nation].repair;
  const die = play.roll('10.1', '1d10', id).total;
  play.emit({ type: 'aircraft-repair-rolled', rule: '10.1', aircraft: id, die, value, success: die <= value });
  if (die <= value) moveAircraft(play, id, 'available', '10.1');
});

/** 10.2.7 */
const setGroundSupport = step('set-ground-support', { side: Side }, (play, { side }) => {
  const values = groundSupportValues(play.state, aircraftIn(play.state, side, 'ground-support'));
  play.set({ groundSupport: { ...play.state.groundSupport, ...values } });
  for (const nation of NATIONS) {
    const value = values[nation];
    if (value !== undefined) play.emit({ type: 'ground-support-set', rule: '10.2.7', nation, value });
  }
});

/** Clears away what is left of the last turn's missions. */
const recall = step('recall-aircraft', {}, (play) => {
  const { aircraft, groundSupport, reconnoitred } = play.state;
  const flying = aircraft.pact.concat(aircraft.nato).filter(({ box }) => Mission.is(box));
  sendHome(play, flying, '10.1');
  play.set({ groundSupport: {}, reconnoitred: [] });
  for (const nation of NATIONS)
    if (groundSupport[nation]) play.emit({ type: 'ground-support-set', rule: '10.2.7', nation, value: 0 });
  if (reconnoitred.length > 0) play.emit({ type: 'reconnaissance-lapsed', rule: '10.4.4', hexes: reconnoitred });
});

/** 4.4.2: the side with the AWACS advantage sees its enemy's missions before it chooses its own. */
const commitment = step('air-commitment', {}, (play) => {
  const last = favouredSide(play.state);
  for (const side of [enemyOf(last), last])
    play.later(allocation({ side }), commitWarheads({ side }), setGroundSupport({ side }));
});

export const airAllocation = step('air-allocation-phase', {}, (play) => {
  const damaged = [...aircraftIn(play.state, 'nato', 'damaged'), ...aircraftIn(play.state, 'pact', 'damaged')];
  play.later(awacsCheck(), recall(), ...damaged.map(({ id }) => repair({ id })), commitment());
});
