// Horse counters: whose they are, and what they can carry (A13.1, A13.32, A13.33, A13.7).
import { bar } from '../../../../core/citation.js';
import { sum } from '../../../../core/lists.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Bar } from '../../types.js';
import { capacityOf, portageOf, typeOf, weaponTypeOf } from '../personnel.js';
import { markedWith, ownUnit } from '../units.js';
import type { Horse, HorseSize } from './terms.js';

type Boxed = Pick<State, 'scenario'>;
type Typed = Pick<Unit, 'type'>;

/** The type of the figure that stands for a riderless horse counter when an attack on it is reckoned. */
export const HORSES = 'horses';

/** In SMC, five of whom make a half-squad (A5.5). */
export const BULK: Readonly<Record<HorseSize, number>> = { squad: 10, 'half-squad': 5, smc: 1 };
const MOST_SMC: Readonly<Record<HorseSize, number>> = { squad: Infinity, 'half-squad': 4, smc: 2 };
const TIMES_OWN_SIZE = 3;

export function sizeFor(state: Boxed, unit: Typed): HorseSize {
  const { kind } = typeOf(state, unit);
  return kind === 'squad' ? kind : kind === 'half-squad' || kind === 'crew' ? 'half-squad' : 'smc';
}

/** A13.32 */
export function carries(state: Boxed, size: HorseSize, riders: readonly Typed[]): boolean {
  const sizes = riders.map((rider) => sizeFor(state, rider));
  const mmc = sizes.filter((each) => each !== 'smc');
  return sum(mmc.map((each) => BULK[each])) <= BULK[size] && sizes.length - mmc.length <= MOST_SMC[size];
}

/** A13.7 */
export const canLeadAll = (state: Boxed, unit: Typed, horses: readonly Pick<Horse, 'size'>[]): boolean =>
  sum(horses.map(({ size }) => BULK[size])) <= TIMES_OWN_SIZE * BULK[sizeFor(state, unit)];

export const findHorse = (state: State, id: string | undefined): Horse | undefined =>
  state.horses.find((horse) => horse.id === id);

/** The largest comes first, and the counter goes where that one goes. */
export const ridersOf = (state: State, { id, side }: Horse): Unit[] =>
  state.units[side]
    .filter(({ mounted }) => mounted === id)
    .sort((one, other) => BULK[sizeFor(state, other)] - BULK[sizeFor(state, one)]);

export const horsesLedBy = (state: State, { id }: Unit): Horse[] => state.horses.filter(({ ledBy }) => ledBy === id);

export const hasHorses = (state: State, unit: Unit): boolean =>
  unit.mounted !== undefined || (state.horses.length > 0 && state.horses.some(({ ledBy }) => ledBy === unit.id));

/** Those who ride it, or the one who leads it. */
export function keepersOf(state: State, horse: Horse): Unit[] {
  const leader = horse.ledBy === undefined ? undefined : ownUnit(state, horse.side, horse.ledBy);
  return leader ? [leader] : ridersOf(state, horse);
}

/** It shares the "?" of those who have it (A12.2). */
export function isCovered(state: State, horse: Horse): boolean {
  const keepers = keepersOf(state, horse);
  return keepers.length > 0 && keepers.every(({ concealed }) => concealed);
}

export const looseAt = (state: State, location: string): Horse[] =>
  state.horses.filter((horse) => horse.location === location && keepersOf(state, horse).length === 0);

/** A13.33 */
export function barsSaddling(state: State, unit: Unit, weapons: readonly Weapon[] = unit.weapons): Bar | undefined {
  const whole = weapons.find((weapon) => weaponTypeOf(state, weapon).dismantles && !weapon.dismantled);
  if (whole) return bar('not-dismantled', 'A13.33', `cannot carry ${whole.id} on horseback unless it is dismantled`);
  const isOverladen = portageOf(state, weapons) > capacityOf(state, unit);
  return isOverladen ? bar('overladen', 'A13.33', 'cannot carry more than its IPC on horseback') : undefined;
}

/** Whether those who have just spent MF in this Location are Cavalry (A13.351). */
export const isRiddenInto = (state: State, location: string): boolean =>
  state.exposure?.location === location && markedWith(state, state.attacker, 'mounted').some(({ exposed }) => exposed);
