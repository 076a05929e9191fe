// Aircraft, missiles, and units that come by air.
import type { Aircraft } from '../../../games/doomsday/counters.js';
import { aircraftIn, findAircraft } from '../../../games/doomsday/rules/air/aircraft.js';
import { barsCapability, ratingOf } from '../../../games/doomsday/rules/air/ratings.js';
import { findUnit } from '../../../games/doomsday/rules/forces.js';
import type { Target } from '../../../games/doomsday/rules/weapons/terms.js';
import type { State } from '../../../games/doomsday/state.js';
import { type Mission, MISSIONS, SIDES } from '../../../games/doomsday/terms.js';
import { best } from '../choosing.js';
import { accept, type Answer, type Answers, listed } from './choice.js';
import { enemyDistance, hexesBetween, isObjective } from './ground.js';

/** Added to an aircraft's rating. The bot flies no other mission. */
const PRIORITIES: Readonly<Partial<Record<Mission, number>>> = {
  reforger: 20,
  'ground-support': 3,
  'infrastructure-strike': 1.5,
  interdiction: 1,
  reconnaissance: 1,
  'air-superiority': 0,
  'airfield-strike': 0,
};

/** Each aircraft that is on a mission already makes the next worth less. */
function missionWorth(state: State, aircraft: Aircraft, mission: Mission): number {
  const priority = PRIORITIES[mission];
  if (priority === undefined || barsCapability(state.scenario, aircraft, mission)) return -Infinity;
  const crowding = aircraftIn(state, aircraft.side, mission).length * (mission === 'air-superiority' ? 0.3 : 0.8);
  return priority + ratingOf(state, aircraft, mission, '10.2.5').value - crowding;
}

const allocation: Answer = (seat, state) =>
  best(
    listed(seat, 'assign-mission').flatMap((command) =>
      (command.mission ? [command.mission] : MISSIONS).map((mission) => ({ ...command, mission })),
    ),
    ({ aircraft: id, mission }) => {
      const aircraft = findAircraft(state, id);
      return aircraft ? missionWorth(state, aircraft, mission) : -Infinity;
    },
  );

/** An aircraft that is reduced already is the one that a hit would destroy. */
const shot: Answer = (seat, state) =>
  best(listed(seat, 'shoot'), ({ target = '' }) => Number(findAircraft(state, target)?.reduced ?? false));

/** The objectives that nobody stands in, and that the Warsaw Pact is close to. */
const openObjectives = (state: State): string[] =>
  state.objectives
    .map(({ hex }) => hex)
    .filter((hex) => enemyDistance(state, 'nato', hex) <= 5)
    .filter((hex) => !SIDES.some((side) => state.units[side].some((unit) => unit.hex === hex)));

const landing: Answer = (seat, state) => {
  const open = openObjectives(state);
  return best(listed(seat, 'land'), ({ hex }) => -Math.min(99, ...open.map((each) => hexesBetween(state, hex, each))));
};

/** Spetsnaz go for NATO's airfields (14.3). */
const spetsnaz: Answer = (seat, state) => {
  const isFree = (hex: string): boolean =>
    !state.overrun.includes(hex) && !state.units.pact.some((unit) => unit.hex === hex);
  const worths = new Map(state.scenario.sites.airfields.map(({ hex, worth }) => [hex, isFree(hex) ? worth : 0]));
  return best(listed(seat, 'infiltrate'), ({ hex }) => worths.get(hex) ?? 0, 0);
};

/** Infrastructure, and then the holders of objectives. An attack on French airfields would bring France in (19.1). */
function targetWorth(state: State, target: Target): number {
  if (target.type === 'infrastructure') return 3;
  if (target.type === 'airfields') return target.base === 'france' ? -1 : 1;
  const unit = target.type === 'unit' ? findUnit(state, target.id) : undefined;
  return unit && isObjective(state, unit.hex) ? 2 + 1 / (1 + enemyDistance(state, unit.side, unit.hex)) : 0;
}

export const AIR: Answers = {
  'air-allocation': allocation,
  'air-mission': allocation,
  'spare-fighters': accept,
  'air-target': shot,
  'clear-bounce-box': accept,
  'free-attack-box': accept,
  'free-attack': shot,
  'airfield-strike-target': (seat, state) =>
    best(listed(seat, 'strike-airfields'), ({ base }) => (base === 'france' ? -1 : state.airfields[base].intact)),
  interdiction: accept,
  interception: accept,
  'ground-support-aircraft': (seat) => (seat.decision.decline ? undefined : seat.legal[0]),
  reconnaissance: accept,
  'reconnaissance-hex': (seat, state) =>
    best(listed(seat, 'reconnoitre'), ({ hex = '' }) =>
      isObjective(state, hex) && !state.reconnoitred.includes(hex) ? -enemyDistance(state, seat.side, hex) : -Infinity,
    ),
  'ssm-attack': (seat) => listed(seat, 'fire-ssm').find(({ warhead }) => warhead === 'conventional'),
  'ssm-target': (seat, state) => best(listed(seat, 'aim'), ({ target }) => targetWorth(state, target)),
  decontamination: accept,
  airmobile: (seat, state) => (openObjectives(state).length > 0 ? listed(seat, 'fly-in')[0] : undefined),
  'landing-zone': landing,
  spetsnaz,
};
