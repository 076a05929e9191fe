// 9.11 and 10.10.3: getting on and off vehicles.
import { bar, refusal } from '../../../../core/citation.js';
import { flag } from '../../../../core/codec.js';
import { sum } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import { cardOf } from '../../field.js';
import type { State, Unit } from '../../state.js';
import { Id } from '../../terms.js';
import { ask, type Bar, type Play, step } from '../../types.js';
import { eliminate } from '../elimination.js';
import { reaction } from '../fire/reaction.js';
import {
  alter,
  findUnit,
  friendsIn,
  has,
  isHalf,
  isInfantry,
  isTrackedArmour,
  isVehicle,
  mark,
  naming,
  passengersOf,
  standingIn,
} from '../units.js';
import { shift } from './moving.js';
import { emptyNeighbours, markerOnArrival } from './terrain.js';

const RIDERS = 4;

/** Damage markers count for nothing, but a counter's half side does (9.11). */
const loadOf = (state: State, unit: Unit): number => cardOf(state, unit).strength / (isHalf(state, unit) ? 2 : 1);

/** Tracked armour without the trait takes infantry on its back (9.11.1). */
const takesRiders = (state: State, carrier: Unit): boolean =>
  isTrackedArmour(state, carrier) && !has(state, carrier, 'transport');

export function isRider(state: State, unit: Unit): boolean {
  const carrier = findUnit(state, unit.carrier);
  return carrier !== undefined && takesRiders(state, carrier);
}

export function barsBoarding(state: State, unit: Unit, carrier: Unit): Bar | undefined {
  const { name, marker, morale, immobilised, melee } = carrier;
  if (isVehicle(state, unit) || !isVehicle(state, carrier))
    return bar('no-transport', '9.11', `cannot be carried by ${name}`);
  if (takesRiders(state, carrier) && !isInfantry(state, unit))
    return bar('riders-only', '9.11.1', `cannot ride on ${name}, as only infantry can`);
  const capacity = takesRiders(state, carrier)
    ? RIDERS
    : has(state, carrier, 'transport')
      ? (cardOf(state, carrier).capacity ?? 0)
      : 0;
  const load = sum([unit, ...passengersOf(state, carrier)].map((each) => loadOf(state, each)));
  if (load > capacity)
    return bar(
      'no-room',
      takesRiders(state, carrier) ? '9.11.1' : '9.11',
      `would make a load of ${load}, and ${name} carries ${capacity}`,
    );
  const isUnfit = marker === 'delayed' || marker === 'fast' || morale !== null || immobilised || melee !== null;
  return isUnfit ? bar('unfit-carrier', '9.11.2', `cannot board ${name} while it has that marker`) : undefined;
}

export const carriersFor = (state: State, unit: Unit, hex: string): Unit[] =>
  friendsIn(state, unit, hex).filter((carrier) => !barsBoarding(state, unit, carrier));

export function board(play: Play, unit: Unit, carrier: Unit): void {
  alter(play, unit, { carrier: carrier.id });
  play.emit({ type: 'boarded', rule: '9.11.2', ...naming(unit), carrier: carrier.id, carrierName: carrier.name });
  mark(play, unit, '9.11.2', { marker: 'loaded' });
}

/** A suppressed rider keeps that marker (10.10.3). */
export function alight(
  play: Play,
  unit: Unit,
  to: string,
  rule: RuleId,
  marker = markerOnArrival(play.state, unit, to),
): void {
  shift(play, unit, to, rule);
  if (!unit.morale) mark(play, unit, rule, { marker: to === unit.hex ? 'fast' : marker });
  play.later(reaction({ id: unit.id, hex: to }));
}

/** One infantry unit may stay to fight beside its vehicle (12.10). */
function exits(state: State, { id, mayStay }: { id: string; mayStay: boolean }): string[] {
  const unit = findUnit(state, id);
  if (!unit || unit.carrier === null) return [];
  const stays = mayStay && isInfantry(state, unit) && standingIn(state, unit.side, unit.hex).length < 2;
  return [...emptyNeighbours(state, unit), ...(stays ? [unit.hex] : [])];
}

const unloading = ask(
  'unloading',
  { id: Id, mayStay: flag },
  {
    side: (state, { id }) => findUnit(state, id)?.side ?? 'german',
    rule: (_, { mayStay }) => (mayStay ? '12.10' : '10.10.3'),
    isOpen: (state, payload) => exits(state, payload).length > 0,
    about: (state, payload) => ({ units: [payload.id], hexes: exits(state, payload) }),
    options: (state, payload, side) =>
      exits(state, payload).map((hex) => ({ type: 'move', side, unit: payload.id, path: [hex] })),
    on: {
      move: {
        check: (state, { unit, path, action }, payload) =>
          unit === payload.id && path.length === 1 && !action && exits(state, payload).includes(path[0] ?? '')
            ? undefined
            : refusal(
                'no-exit',
                payload.mayStay ? '12.10' : '10.10.3',
                `${findUnit(state, payload.id)?.name} must get off into an empty neighbouring hex that it can enter`,
                { units: [payload.id] },
              ),
        answer(play, { path: [to = ''] }, { id, mayStay }) {
          const unit = findUnit(play.state, id);
          if (unit) alight(play, unit, to, mayStay ? '12.10' : '10.10.3');
        },
      },
    },
  },
);

function unloadOrLose(play: Play, id: string, mayStay: boolean): void {
  const unit = findUnit(play.state, id);
  if (!unit || unit.carrier === null) return;
  if (exits(play.state, { id, mayStay }).length > 0) play.later(unloading({ id, mayStay }));
  else eliminate(play, unit, mayStay ? '12.10' : '10.10.3');
}

export const bailOut = step('bail-out', { id: Id }, (play, { id }) => unloadOrLose(play, id, false));
export const bailOutUnderAssault = step('bail-out-under-assault', { id: Id }, (play, { id }) =>
  unloadOrLose(play, id, true),
);
