// 16.3, 18.2: asking for nuclear weapons, and carrying them by air.
import { refusal } from '../../../../core/citation.js';
import { listOf } from '../../../../core/codec.js';
import { capitalised, unique } from '../../../../core/lists.js';
import { goOn, type MakeTask } from '../../../../core/tasks.js';
import type { Aircraft } from '../../counters.js';
import type { State } from '../../state.js';
import { enemyOf, Id, Nation, NATION_NAMES, Side, SIDE_NAMES, sideOf } from '../../terms.js';
import { NUCLEAR_MARKERS } from '../../tracks.js';
import { ask, type Refusal, step } from '../../types.js';
import { aircraftOf, findAircraft, moveAircraft } from '../air/aircraft.js';
import { barsSupport, rollSupport } from '../bookkeeping/support.js';
import { score } from '../bookkeeping/tracks.js';
import { detonate } from './detonation.js';
import { refusesSupport } from './support.js';
import { nuclearTargets, POWERS, refusesNuclearTarget } from './targets.js';
import { DELIVERIES, Delivery } from './terms.js';

/** What a request gives the enemy, and what its failure gives on top. */
export const REQUEST_POINTS = 1;

export const released = ({ warheads }: State, nation: Nation, delivery: Delivery): number =>
  warheads.filter((each) => each.nation === nation && each.delivery === delivery).length;

const markersLeft = ({ warheads, detonations }: State): number => NUCLEAR_MARKERS - detonations - warheads.length;

/** `left` holds the requests that the side may still make, in their order. */
function refusesRequest(state: State, side: Side, nation: Nation, left: readonly Nation[]): Refusal | undefined {
  const name = capitalised(NATION_NAMES[nation]);
  if (!POWERS[side].includes(nation))
    return refusal('not-nuclear', '18.2', `${name} has no nuclear weapons to give ${SIDE_NAMES[side]}`);
  if (!left.includes(nation))
    return refusal(
      'out-of-order',
      '18.2',
      'NATO asks the United States, France and the United Kingdom once each, in that order',
    );
  return refusesSupport(state, nation, 'nuclear');
}

const release = step('nuclear-release', { nation: Nation, delivery: Delivery }, (play, { nation, delivery }) => {
  if (markersLeft(play.state) <= 0) return;
  if (rollSupport(play, { nation, asset: 'nuclear', rule: '18.2', subject: 'the release of a weapon' })) {
    play.set({ warheads: [...play.state.warheads, { nation, delivery }] });
    play.emit({ type: 'nuclear-released', rule: '18.2', nation, delivery });
  } else score(play, enemyOf(sideOf(nation)), REQUEST_POINTS, '18.2');
});

const nuclearRequest: MakeTask<{ side: Side; left: readonly Nation[] }> = ask(
  'nuclear-request',
  { side: Side, left: listOf(Nation, 0, 3) },
  {
    side: (_, { side }) => side,
    rule: '18.2',
    isOpen: (state, { side, left }) =>
      markersLeft(state) > 0 && left.some((nation) => !refusesRequest(state, side, nation, left)),
    decline: 'pass',
    options: (state, { side, left }) =>
      unique(left)
        .filter((nation) => !refusesRequest(state, side, nation, left))
        .flatMap((nation) =>
          DELIVERIES.map((delivery) => ({ type: 'request-nuclear', side, nation, delivery }) as const),
        ),
    on: {
      'request-nuclear': {
        check: (state, { nation }, { side, left }) => refusesRequest(state, side, nation, left),
        answer(play, { nation, delivery }, { side, left }) {
          play.emit({ type: 'nuclear-requested', rule: '18.2', nation });
          score(play, enemyOf(side), REQUEST_POINTS, '18.2');
          play.later(
            release({ nation, delivery }),
            nuclearRequest({ side, left: left.slice(left.indexOf(nation) + 1) }),
          );
        },
      },
      pass: goOn,
    },
  },
);

/** 18.2: the requests that open the politics phase. */
export const nuclearRequests = step('nuclear-requests', {}, (play) => {
  play.later(
    nuclearRequest({ side: 'nato', left: POWERS.nato }),
    nuclearRequest({ side: 'pact', left: ['ussr', 'ussr'] }),
  );
});

/** A NATO aircraft carries its own nation's weapon (16.0). The Warsaw Pact has one stock for all. */
const armourerOf = ({ side, nation }: Aircraft): Nation => (side === 'pact' ? 'ussr' : nation);

const bombers = (state: State, side: Side): Aircraft[] =>
  aircraftOf(state, side).filter(({ box }) => box === 'nuclear-strike');

/** 16.3, 18.2: whether a released weapon waits for this aircraft, given those already on the mission. */
export function hasWarheadFor(state: State, id: string): boolean {
  const aircraft = state.warheads.length > 0 ? findAircraft(state, id) : undefined;
  if (!aircraft) return false;
  const nation = armourerOf(aircraft);
  const armed = bombers(state, aircraft.side).filter((other) => other.id !== id && armourerOf(other) === nation);
  return released(state, nation, 'aircraft') > armed.length && !barsSupport(state, nation, 'nuclear');
}

const commitWarhead = step('commit-warhead', { aircraft: Id }, (play, { aircraft: id }) => {
  const aircraft = findAircraft(play.state, id);
  if (aircraft?.box !== 'nuclear-strike') return;
  const roll = {
    nation: armourerOf(aircraft),
    asset: 'nuclear',
    rule: '16.3',
    subject: `arming ${aircraft.name}`,
  } as const;
  if (!hasWarheadFor(play.state, id) || !rollSupport(play, roll)) moveAircraft(play, id, 'available', '16.3');
});

/** 16.3, 18.2: once a side has allocated, each aircraft in its nuclear strike box is armed, or else stands down. */
export const commitWarheads = step('commit-warheads', { side: Side }, (play, { side }) => {
  play.later(...bombers(play.state, side).map(({ id }) => commitWarhead({ aircraft: id })));
});

const nuclearTarget = ask(
  'nuclear-target',
  { nation: Nation },
  {
    side: (_, { nation }) => sideOf(nation),
    rule: '10.3.5',
    isOpen: (state, { nation }) => released(state, nation, 'aircraft') > 0,
    decline: 'pass',
    options: (state, _, side) => nuclearTargets(state, side).map((target) => ({ type: 'aim', side, target })),
    on: {
      aim: {
        check: (state, { side, target }) => refusesNuclearTarget(state, side, target, '10.3.5'),
        answer: (play, { target }, { nation }) => detonate(play, nation, 'aircraft', target),
      },
      pass: goOn,
    },
  },
);

/** 10.3.5: the owner picks a target and the strike is resolved. The caller sends the aircraft home. */
export const nuclearAirStrike = step('nuclear-air-strike', { aircraft: Id }, (play, { aircraft: id }) => {
  const aircraft = findAircraft(play.state, id);
  if (aircraft) play.later(nuclearTarget({ nation: armourerOf(aircraft) }));
});
