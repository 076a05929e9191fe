// Which units go together, and what a Location is worth to them.
import { groupBy, sum } from '../../../core/lists.js';
import type { Place } from '../../../games/asl/map/index.js';
import { isStack, type Stack } from '../../../games/asl/rules/movement/stack.js';
import { isDummy, isMmc } from '../../../games/asl/rules/personnel.js';
import { MOST_SQUADS, squadsIn } from '../../../games/asl/rules/stacking.js';
import { placeOf, unitsAt } from '../../../games/asl/rules/units.js';
import type { State, Unit } from '../../../games/asl/state.js';
import { enemyOf, type Side } from '../../../games/asl/terms.js';
import { type Aim, aimOf, turnsToSpare } from './aims.js';
import { dangerAt } from './danger.js';
import { distance } from './ground.js';

/** Worth is counted in squads broken, and these are what 1 MF nearer its aim is worth to a stack. */
const [AT_LEISURE, IN_GOOD_TIME, IN_HASTE] = [0.06, 0.16, 0.35];
/** Those who can be fired on can fire back. */
const CAUTION = 0.7;
const COVER = 0.04;
const CROWDING = 0.08;
const ARRIVAL = 0.2;

export interface Party {
  readonly stack: Stack;
  readonly aim: Aim;
  readonly haste: number;
}

export function partyOf(state: State, stack: Stack): Party {
  const [unit] = stack;
  const [aim, spare] = [aimOf(state, unit), turnsToSpare(state, unit)];
  const isUrgent = aim.kind === 'take' || aim.kind === 'exit';
  return { stack, aim, haste: !isUrgent ? AT_LEISURE : spare < 1 ? IN_HASTE : IN_GOOD_TIME };
}

/** A leader does not go on alone from troops who stay, unless it is to others who need him. */
function isNeeded(state: State, stack: Stack): boolean {
  const [unit] = stack;
  const isAlone = !unit.offboard && !stack.some((each) => isMmc(state, each));
  const isWithTroops = unitsAt(state, unit.side, unit.location).some((each) => isMmc(state, each));
  return isAlone && isWithTroops && !['join', 'exit'].includes(aimOf(state, unit).kind);
}

/**
 * The stacks of those who are free to go, each with one aim. They take their turns in the order of the side's units,
 * so those listed before the last that went have chosen to stay.
 */
export function* partiesOf(
  state: State,
  side: Side,
  isFree: (unit: Unit) => boolean,
  hasGone: (unit: Unit) => boolean,
): Generator<Party> {
  const isTroop = (unit: Unit): boolean => isMmc(state, unit);
  const [troops, others] = [state.units[side].filter(isTroop), state.units[side].filter((unit) => !isTroop(unit))];
  const gone = [...groupBy(troops.filter(hasGone), ({ location }) => location).values()];
  const last = Math.max(-1, ...gone.map((stack) => troops.findIndex((unit) => stack.includes(unit))));
  const units = [...troops.filter((unit, i) => i > last || unit.offboard), ...others];
  const free = units.filter((unit) => isFree(unit) && (unit.offboard ?? !isDummy(unit)));
  const stacks = groupBy(free, (unit) => [unit.location, unit.offboard, unit.entrenched, !unit.mounted].join());
  for (const together of stacks.values()) {
    const keyOf = (unit: Unit): string =>
      aimOf(state, unit)
        .places.map(({ index }) => index)
        .join();
    for (const stack of groupBy(together, keyOf).values()) {
      if (isStack(stack) && !isNeeded(state, stack)) yield partyOf(state, stack);
    }
  }
}

/** What it is worth to end the phase there; `-Infinity` if the stack would not fit. */
export function worthOfStanding(state: State, { stack, aim, haste }: Party, place: Place): number {
  const [{ side }] = stack;
  const others = unitsAt(state, side, place.label).filter(({ id }) => !stack.some((unit) => unit.id === id));
  const crowd = squadsIn(state, [...others, ...stack]);
  if (crowd > MOST_SQUADS && others.length > 0) return -Infinity;
  const mf = distance(state, place, aim.places);
  const isDugIn = stack[0].entrenched && place === placeOf(state, stack[0]);
  const isMelee = unitsAt(state, enemyOf(side), place.label).length > 0;
  return sum([
    -haste * mf,
    mf === 0 ? ARRIVAL : 0,
    COVER * (isDugIn ? 2 : place.tem),
    isMelee ? 0 : -dangerAt(state, side, place).still * (isDugIn ? CAUTION / 2 : CAUTION),
    aim.kind === 'join' ? 0 : -CROWDING * squadsIn(state, others),
  ]);
}
