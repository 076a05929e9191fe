// Who may fire, and how often (A7.1, A7.35, A8.3, A8.4, A9.1).
import { bar } from '../../../../core/citation.js';
import { chainAmong } from '../../../../hex/links.js';
import type { Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar } from '../../types.js';
import { isRiddenInto } from '../cavalry/horses.js';
import { barsFlamethrower } from '../flame/flamethrower.js';
import { isCharge, isFlamethrower } from '../flame/stores.js';
import { armsOf, firingTypeOf, handsOf, isDummy } from '../personnel.js';
import { isOutnumberedGuard, isSmc } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { placeOf, refOf } from '../units.js';

/** `again` is Subsequent First Fire, or Final Fire under a First Fire marker; `protective` is FPF. */
export type Mode = 'fresh' | 'again' | 'protective';

/** A unit's inherent firepower, or one of its weapons. */
export interface Firer {
  readonly unit: Unit;
  readonly weapon?: Weapon | undefined;
  /** The second SMC on a machine gun (A9.12). */
  readonly loader?: Unit | undefined;
  readonly place: Place;
  readonly mode: Mode;
  readonly firepower: number;
  readonly range: number;
  /** The firepower of its Molotov Cocktail, which nothing modifies (A22.611). */
  readonly mol?: number;
}

export interface Group {
  readonly side: Side;
  readonly firers: readonly Firer[];
  readonly directors: readonly Unit[];
  readonly places: readonly Place[];
}

/** The name that a firer goes by in public. */
export const nameOf = ({ unit, weapon }: Firer): string => weapon?.id ?? refOf(unit);

/** Everyone who has a part in the attack. */
export function membersOf({ firers, directors }: Pick<Group, 'firers' | 'directors'>): Unit[] {
  const members: Unit[] = [];
  for (const { unit, loader } of firers) {
    if (!members.includes(unit)) members.push(unit);
    if (loader && !members.includes(loader)) members.push(loader);
  }
  for (const leader of directors) if (!members.includes(leader)) members.push(leader);
  return members;
}

export function namesOf({ firers, directors }: Group): string[] {
  const names: string[] = [];
  for (const firer of firers) {
    names.push(nameOf(firer));
    if (firer.loader) names.push(refOf(firer.loader));
  }
  for (const leader of directors) names.push(refOf(leader));
  return names;
}

export function barsFiring(state: State, unit: Unit): Bar | undefined {
  if (isDummy(unit)) return bar('dummy', 'A12.11', 'is a Dummy');
  if (unit.offboard) return bar('offboard', 'A2.52', 'is not yet on the map');
  if (unit.broken) return bar('broken', 'A10.4', 'is broken');
  if (unit.unarmed) return bar('unarmed', 'A20.5', 'is unarmed');
  if (unit.melee) return bar('in-melee', 'A11.15', 'is locked in Melee');
  if (unit.ti) return bar('immobilised', 'A4.8', 'is Temporarily Immobilized');
  if (isOutnumberedGuard(state, unit)) return bar('guarding', 'A20.52', 'has too many prisoners to watch');
  if (state.phase !== 'prep-fire') return undefined;
  if (unit.berserk) return bar('berserk', 'A15.432', 'is berserk, and must charge instead');
  return unit.opportunity && bar('opportunity-firer', 'A7.25', 'is holding its fire for the Advancing Fire Phase');
}

/** Whether the unit has a hand free for this weapon, or has it in hand already (A7.351, A7.352). */
export const canMan = (state: State, unit: Unit, weapon: Weapon): boolean =>
  !weapon.fired && (weapon.used ?? (unit.manned ?? 0) + (unit.fired ? 1 : 0) < handsOf(state, unit));

/** How many hands a unit has taken up in Final Fire. */
export const handsSpent = (unit: Unit): number =>
  Number(unit.fired === 'final') + unit.weapons.filter(({ fired }) => fired === 'final').length;

function modeOf(state: State, unit: Unit, weapon: Weapon | undefined, isWithSubsequent: boolean): Mode | Bar {
  const { phase } = state;
  if (phase === 'movement' && unit.fired === 'final') return 'protective';
  // TPBF at Cavalry that has ridden in is FPF, whatever the unit has done before (A13.351).
  if (!unit.mounted && isRiddenInto(state, unit.location)) return 'protective';
  // A weapon that joins its unit's Subsequent First Fire shares in it, even with its rate of fire kept (A8.3).
  if (phase === 'movement' && weapon && isWithSubsequent) return 'again';
  if (weapon ? canMan(state, unit, weapon) : !unit.fired) return 'fresh';
  if ((weapon?.fired ?? unit.fired) === 'first') return 'again';
  if (weapon && !weapon.fired) return bar('no-hands', 'A7.35', 'has nobody free to fire it');
  const rule = phase === 'defensive-fire' ? 'A8.4' : weapon?.used ? 'A9.2' : 'A7.1';
  return bar('has-fired', rule, 'has no fire left in this Player Turn');
}

function barsWeapon(state: State, weapon: Weapon): Bar | undefined {
  const type = firingTypeOf(state, weapon);
  if (weapon.malfunctioned) return bar('malfunctioned', 'A9.7', 'has malfunctioned');
  if (isCharge(state, weapon)) return bar('not-fired', 'A23.1', 'is Placed, Thrown or Set, and never fired');
  if (!type) return bar('dismantled', 'A9.8', 'is dismantled');
  const isSettingUp = state.phase === 'advancing-fire' && weapon.carried && ['mmg', 'hmg'].includes(type.kind);
  return isSettingUp ? bar('carried', 'A4.41', 'was moved in this turn, and is too heavy to fire yet') : undefined;
}

/** A unit's own firepower, or one of its weapons, as it is picked. */
export interface Part {
  readonly unit: Unit;
  readonly weapon?: Weapon | undefined;
}

export function firerOf(state: State, { unit, weapon }: Part, picks: readonly Part[], loader?: Unit): Firer | Bar {
  const isWithSubsequent =
    weapon !== undefined && picks.some((other) => other.unit === unit && (other.weapon ?? unit).fired === 'first');
  const mode = modeOf(state, unit, weapon, isWithSubsequent);
  if (typeof mode !== 'string') return mode;
  if (weapon && unit.mounted) return bar('mounted', 'A13.4', 'cannot be used from horseback');
  const barring =
    weapon &&
    (barsWeapon(state, weapon) ?? (isFlamethrower(state, weapon) ? barsFlamethrower(state, unit, mode) : undefined));
  if (barring) return barring;
  if (mode !== 'fresh' && state.lanes.some((lane) => unit.weapons.some(({ id }) => id === lane.weapon))) {
    return bar('holding-lane', 'A9.223', 'is tied to a Fire Lane');
  }
  if (weapon && mode !== 'fresh' && isSmc(state, unit) && !loader) {
    return bar('lone-smc', 'A9.3', 'cannot give Sustained Fire with one man');
  }
  const { firepower, range } = (weapon && firingTypeOf(state, weapon)) ?? armsOf(state, unit);
  return { unit, weapon, loader, place: placeOf(state, unit), mode, firepower, range };
}

/** The Locations that a chain of ADJACENT ones joins to the first (A7.5). */
export const chainFrom = (state: State, places: readonly Place[]): Place[] =>
  places.length <= 1 ? places.slice() : chainAmong(places, (from, to) => areAdjacent(state, from, to));

/** Leadership counts, and stops cowering, only with a leader in every Location (A7.531). */
export const isDirected = ({ places, directors }: Group): boolean => directors.length === places.length;
