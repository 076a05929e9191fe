// Mounting and dismounting, and how rider and horse share their MF (A13.31, A13.32).
import { bar, isRefusal } from '../../../../core/citation.js';
import { unique } from '../../../../core/lists.js';
import type { Handler } from '../../../../core/tasks.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import { type Asl, type Bar, type Play, type Refusal } from '../../types.js';
import { changed, current, mark, note } from '../changes.js';
import { noSuchUnit } from '../modifiers.js';
import { allowanceOf } from '../movement/allowance.js';
import { blockersAt, cornersOf } from '../movement/bypass.js';
import { stackFor } from '../movement/declarations.js';
import { linger } from '../movement/loads.js';
import { isStack, marchOf, noteMarch, refuseAny, refuseStack, setOut, type Stack } from '../movement/stack.js';
import { barsManner } from '../movement/strides.js';
import { isDummy } from '../personnel.js';
import { placeOf, refsOf } from '../units.js';
import { noteHorse, release, takeInHand } from './counters.js';
import { barsSaddling, BULK, carries, findHorse, keepersOf, ridersOf, sizeFor } from './horses.js';
import { allotmentOf, isEscorting, lostUnder, RIDER_MF } from './pace.js';
import type { Horse } from './terms.js';
import { fit } from './upkeep.js';

export type Order<Type extends Asl['command']['type']> = Required<Handler<Asl, CommandOf<Type>, object>>;

const SADDLE_MF = 1;

/** One MF of the rider's is worth this many of the horse's. */
const quarterOf = (unit: Unit): number => allotmentOf(unit) / RIDER_MF;

const isOnFoot = ({ mounted }: Unit): boolean => mounted === undefined;

function barsStopping(unit: Unit): Bar | undefined {
  if (unit.offboard) return bar('offboard', 'A2.52', 'can do nothing until it enters');
  return cornersOf(unit) ? bar('in-bypass', 'A13.31', 'is in Bypass') : barsManner(unit, {}, undefined);
}

/** Those who only wait for the others spend the MF too, as a stack does (A4.2). */
function barsWaiting(state: State, unit: Unit, stack: Stack): Bar | undefined {
  const isShort = marchOf(unit).spent + SADDLE_MF > allowanceOf(state, unit, stack).value;
  return isShort ? bar('out-of-points', 'A4.11', 'has no MF left to wait for the others') : undefined;
}

function pause(play: Play, stack: Stack, waiting: readonly Unit[]): void {
  for (const unit of waiting) noteMarch(play, [unit], { spent: marchOf(unit).spent + SADDLE_MF });
  noteMarch(play, stack, { offRoad: true });
  for (const unit of stack) note(play, unit, { moved: true });
  play.later(linger({ stack: marchOf(stack[0]).stack, mf: SADDLE_MF }));
}

const shortOf = (mf: number): Bar | undefined =>
  mf > RIDER_MF ? bar('out-of-points', 'A13.31', `would have used ${mf} of its own ${RIDER_MF} MF`) : undefined;

export const horsesToMount = (state: State, { side, location }: Unit): Horse[] =>
  state.horses.filter(
    (horse) =>
      horse.side === side && horse.location === location && !keepersOf(state, horse).some(({ offboard }) => offboard),
  );

type Seating = ReadonlyMap<Unit, Horse>;

/** The largest units pick first. Each takes the smallest counter that has room, and a free one before a shared one. */
function seat(state: State, units: readonly Unit[], horses: readonly Horse[]): Seating {
  const seating = new Map<Unit, Horse>();
  const loadOf = (horse: Horse): Unit[] => [
    ...ridersOf(state, horse),
    ...units.filter((unit) => seating.get(unit) === horse),
  ];
  for (const unit of units.toSorted((one, other) => BULK[sizeFor(state, other)] - BULK[sizeFor(state, one)])) {
    const rank = (horse: Horse): number => {
      const isFree = loadOf(horse).length === 0;
      const isExact = horse.size === sizeFor(state, unit);
      return isFree && isExact ? 0 : !isFree && horse.size !== 'smc' ? 1 : 2;
    };
    const [horse] = horses
      .filter((each) => carries(state, each.size, [...loadOf(each), unit]))
      .sort((one, other) => rank(one) - rank(other));
    if (horse) seating.set(unit, horse);
  }
  return seating;
}

/** The rider's own MF that are gone once he is up: those spent, and one for each quarter that the horse has lost. */
const usedInMounting = (unit: Unit, { lost = 0 }: Horse): number =>
  marchOf(unit).spent + SADDLE_MF + Math.ceil(lost / quarterOf(unit));

function barsMounting(state: State, unit: Unit, horse: Horse | undefined): Bar | undefined {
  const { assault, doubleTime } = marchOf(unit);
  if (isDummy(unit)) return bar('dummy', 'A12.11', 'is a Dummy');
  if (unit.berserk) return bar('berserk', 'A15.431', 'is berserk, and must charge on foot');
  if (unit.entrenched) return bar('entrenched', 'A4.13', 'must leave its foxhole first');
  if (assault) return bar('no-assault', 'A13.5', 'cannot mount in Assault Movement');
  if (doubleTime) return bar('no-double-time', 'A4.5', 'cannot both Double Time and ride');
  if (unit.litter === 'carrying') return bar('overladen', 'A13.33', 'cannot mount while it carries a wounded man');
  if (!horse) return bar('no-horses', 'A13.32', 'finds no horses here with room for it');
  if (horse.worked) {
    return bar('horses-worked', 'A13.31', `cannot mount ${horse.id}, which has moved or lost a rider in this phase`);
  }
  return barsSaddling(state, unit) ?? shortOf(usedInMounting(unit, horse));
}

function planMounting(state: State, { side, units, horse: id }: CommandOf<'mount'>): Seating | Refusal {
  const stack = stackFor(state, side, units);
  if (isRefusal(stack)) return stack;
  const walkers = stack.filter(isOnFoot);
  if (walkers.length === 0) return refuseStack(stack, bar('mounted', 'A13.31', 'is mounted already'));
  const here = horsesToMount(state, stack[0]).filter((horse) => horse.id === (id ?? horse.id));
  if (id !== undefined && here.length === 0) return noSuchUnit('A13.31', id);
  const fresh = here.filter(({ worked }) => !worked);
  const seating = seat(state, walkers, fresh.length > 0 ? fresh : here);
  const bars = (unit: Unit): Bar | undefined =>
    barsStopping(unit) ??
    (isOnFoot(unit) ? barsMounting(state, unit, seating.get(unit)) : barsWaiting(state, unit, stack));
  return refuseAny(stack, bars) ?? seating;
}

export const mounting: Order<'mount'> = {
  check: (state, command) => [planMounting(state, command)].find(isRefusal),
  answer(play, command) {
    const picked = stackFor(play.state, command.side, command.units);
    const seating = planMounting(play.state, command);
    if (isRefusal(picked) || isRefusal(seating)) return;
    const stack = setOut(play, picked);
    const horses = unique([...seating.values()]);
    for (const horse of horses) {
      const riders = [...seating.keys()].filter((unit) => seating.get(unit) === horse);
      const losses = riders.map((unit) => Math.ceil(marchOf(unit).spent + SADDLE_MF) * quarterOf(unit));
      const lost = (horse.lost ?? 0) + Math.max(...losses);
      noteHorse(play, horse, { lost, ledBy: undefined });
      for (const unit of riders) {
        const ride = { ...unit.ride, own: usedInMounting(unit, horse), counted: lost };
        note(play, unit, { mounted: horse.id, ride });
        noteMarch(play, [unit], { spent: lost });
      }
    }
    const units = refsOf(stack.filter(isOnFoot));
    play.emit({ type: 'mounted', rule: 'A13.31', units, location: stack[0].location });
    for (const horse of horses) fit(play, findHorse(play.state, horse.id) ?? horse);
    pause(
      play,
      stack,
      stack.filter((unit) => !isOnFoot(unit)),
    );
  },
};

/** The rider's own MF that are gone once he is down: one for each quarter, or part of one, that the horse has used. */
function usedInDismounting(state: State, unit: Unit): number {
  const { own = 0, counted = 0 } = unit.ride ?? {};
  const ridden = marchOf(unit).spent - counted + lostUnder(state, unit);
  return own + (isEscorting(state, unit) ? ridden : Math.ceil(ridden / quarterOf(unit))) + SADDLE_MF;
}

export const dismounting: Order<'dismount'> = {
  check(state, { side, units }) {
    const stack = stackFor(state, side, units);
    if (isRefusal(stack)) return stack;
    if (stack.every(isOnFoot)) return refuseStack(stack, bar('not-mounted', 'A13.31', 'is not mounted'));
    return refuseAny(
      stack,
      (unit) =>
        barsStopping(unit) ??
        (isOnFoot(unit) ? barsWaiting(state, unit, stack) : shortOf(usedInDismounting(state, unit))),
    );
  },
  answer(play, { side, units }) {
    const picked = stackFor(play.state, side, units);
    if (isRefusal(picked)) return;
    const stack = setOut(play, picked);
    const { state } = play;
    const riders = stack.filter((unit) => !isOnFoot(unit));
    if (!isStack(riders)) return;
    const enemies = blockersAt(state, riders[0], placeOf(state, riders[0]));
    play.emit({ type: 'dismounted', rule: 'A13.31', units: refsOf(riders), location: riders[0].location });
    for (const unit of riders) {
      const ride = changed(unit.ride ?? {}, { gallop: undefined, target: undefined });
      note(play, unit, { mounted: undefined, ride });
      // On foot among the enemy, it stays to fight (A4.14, A11.71).
      noteMarch(play, [unit], { spent: usedInDismounting(state, unit), ...(enemies.length > 0 && { halted: true }) });
      if (enemies.some(({ melee }) => melee)) mark(play, unit, 'A11.71', { melee: true });
    }
    for (const horse of unique(riders.flatMap(({ mounted }) => findHorse(state, mounted) ?? []))) {
      const last = ridersOf(state, horse).find((unit) => riders.includes(unit)) ?? riders[0];
      noteHorse(play, horse, { lost: (horse.lost ?? 0) + quarterOf(last), worked: true });
      const left = ridersOf(play.state, horse);
      if (left.length > 0) fit(play, findHorse(play.state, horse.id) ?? horse);
      if (ridersOf(play.state, horse).length > 0) continue;
      if (horse.size === sizeFor(state, last)) takeInHand(play, horse, current(play, last));
      else release(play, horse);
    }
    pause(play, stack, stack.filter(isOnFoot));
  },
};
