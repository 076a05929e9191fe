// What a counter is, and what it can do as it stands (A1).
import { sum, unique } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Nation, WeaponType } from '../components.js';
import { DUMMY } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State, Unit, Weapon } from '../state.js';
import { type BySide, eachSide, enemyOf, type Side } from '../terms.js';
import { nationNamed, type Profile, typeOf, weaponTypeOf } from './figures.js';
import { countersOf } from './set-up/order-of-battle.js';
import { prisonersOf, unitsAt } from './units.js';

export { nationNamed, type Profile, typeOf, weaponTypeOf };

type Boxed = Pick<State, 'scenario'>;

export const nationOf = (state: Boxed, unit: Unit): Nation => nationNamed(state, typeOf(state, unit).nation);

const kinNamed = (state: Boxed, nation: string): string => nationNamed(state, nation).kin ?? nation;

/** Whether two nations count as one for leadership and weapons, as the SS and the Germans do. */
export const areKin = (state: Boxed, one: string, other: string): boolean =>
  one === other || kinNamed(state, one) === kinNamed(state, other);

/** The nations that the scenario gives a side, by their kin. Everyone knows them, whatever lies under a "?". */
const kinOf = memo((scenario: Scenario): BySide<readonly string[]> =>
  eachSide((side) =>
    unique(countersOf(scenario, side).map((unit) => kinNamed({ scenario }, typeOf({ scenario }, unit).nation))),
  ),
);

const fields = (state: Boxed, side: Side, nation: string): boolean =>
  kinOf(state.scenario)[side].includes(kinNamed(state, nation));

/** It faces an enemy to whom its nation neither surrenders nor loses heart (A25.11). */
export const isDefiant = (state: Boxed, unit: Unit): boolean =>
  nationOf(state, unit).defies?.some((nation) => fields(state, enemyOf(unit.side), nation)) ?? false;

export const isDummy = (unit: Unit): boolean => unit.type === DUMMY;
export const isSquad = (state: Boxed, unit: Unit): boolean => typeOf(state, unit).kind === 'squad';
export const isLeader = (state: Boxed, unit: Unit): boolean => typeOf(state, unit).kind === 'leader';
export const isHero = (state: Boxed, unit: Unit): boolean => unit.heroic ?? typeOf(state, unit).kind === 'hero';
export function isSmc(state: Boxed, unit: Unit): boolean {
  const { kind } = typeOf(state, unit);
  return kind === 'leader' || kind === 'hero' || unit.heroic === true;
}
export function isMmc(state: Boxed, unit: Unit): boolean {
  const { kind } = typeOf(state, unit);
  return (kind === 'squad' || kind === 'half-squad' || kind === 'crew') && unit.heroic !== true;
}

export const isCommissar = (state: Boxed, unit: Unit): boolean => typeOf(state, unit).commissar === true;

/** A Commissar heeds no other leader (A25.221), and Partisans and regulars do not heed each other's (A25.24). */
export const canInfluence = (state: Boxed, leader: Unit, led: Unit): boolean =>
  leader.id === led.id ||
  (!isCommissar(state, led) && Boolean(nationOf(state, leader).irregular) === Boolean(nationOf(state, led).irregular));

/** Whether its nation lets a squad of this type Deploy (A25.2, A25.61, A25.931). */
export function mayDeploy(state: Boxed, squad: { readonly type: string }): boolean {
  const { nation, class: quality } = typeOf(state, squad);
  const { deploys } = nationNamed(state, nation);
  return deploys !== 'never' && (deploys !== 'if-elite' || quality === 'elite');
}

/** A.7 */
export const isGoodOrder = (unit: Unit): boolean =>
  !unit.broken && !unit.berserk && !unit.melee && unit.guard === undefined && unit.type !== DUMMY;

/** A leader is armed even without a weapon (A1.21). */
export const isArmed = (unit: Unit): boolean => !unit.unarmed && unit.type !== DUMMY;

/** It has fired, directed fire or used a weapon in this Player Turn. */
export const hasFired = (unit: Unit): boolean => unit.fired !== undefined || unit.manned !== undefined;

const SIZES = {
  dummy: 0,
  leader: 1,
  hero: 1,
  crew: 2,
  'half-squad': 2,
  squad: 3,
};

/** The Unit Size Number (A1.6). */
export const sizeOf = (state: Boxed, unit: Unit): number => SIZES[typeOf(state, unit).kind];

/** Green troops are steadied by an unbroken leader, and Conscripts never are (A19.2, A19.3). */
export function isInexperienced(state: State, unit: Unit, company?: readonly Unit[]): boolean {
  const { class: quality } = typeOf(state, unit);
  if (quality === 'conscript' || (unit.unarmed && isMmc(state, unit))) return true;
  return (
    quality === 'green' &&
    !(company ?? unitsAt(state, unit.side, unit.location)).some(
      (other) => isLeader(state, other) && !other.broken && canInfluence(state, other, unit),
    )
  );
}

/** A11.18, A19.36, A15.432 */
export const isLax = (state: State, unit: Unit): boolean =>
  Boolean(unit.lax ?? unit.berserk ?? unit.waved ?? nationOf(state, unit).lax?.includes(typeOf(state, unit).class)) ||
  isInexperienced(state, unit);

/** A11.17, A19.2 */
export function isStealthy(state: State, unit: Unit): boolean {
  const { class: quality } = typeOf(state, unit);
  if (!isGoodOrder(unit) || quality === 'green' || isLax(state, unit)) return false;
  return isHero(state, unit) || Boolean(unit.stealthy ?? nationOf(state, unit).stealthy?.includes(quality));
}

/** A dismantled weapon weighs half as much (A9.8). */
export function portageOf(state: Boxed, weapons: readonly Weapon[]): number {
  let total = 0;
  for (const each of weapons) total += Math.ceil(weaponTypeOf(state, each).portage / (each.dismantled ? 2 : 1));
  return total;
}

/** The Inherent Portage Capacity (A4.42, A4.52, A17.2). */
export function capacityOf(state: Boxed, unit: Unit): number {
  if (unit.wounded) return 0;
  return (isSmc(state, unit) ? 1 : 3) - (unit.cx ? 1 : 0);
}

/** How many weapons it may use in a phase. Its inherent firepower takes the place of one (A7.351, A7.352). */
export const handsOf = (state: Boxed, unit: Unit): number => (typeOf(state, unit).kind === 'squad' ? 2 : 1);

type Arms = Pick<Profile, 'firepower' | 'range'>;

const NO_ARMS: Arms = { firepower: 0, range: 0 };
const HERO_ARMS: Arms = { firepower: 1, range: 4 };
const WOUNDED_HERO_ARMS: Arms = { firepower: 1, range: 3 };

/** Its inherent firepower and Normal Range; a wounded hero has a shorter range (A15.2). */
export function armsOf(state: Boxed, unit: Unit): Arms {
  if (!isArmed(unit) || unit.broken) return NO_ARMS;
  const { heroic, wounded } = unit;
  const { kind, firepower, range } = typeOf(state, unit);
  if (heroic || kind === 'hero') return wounded ? WOUNDED_HERO_ARMS : HERO_ARMS;
  return { firepower, range };
}

export function isMachineGun(state: Boxed, weapon: Weapon): boolean {
  const { kind } = weaponTypeOf(state, weapon);
  return kind === 'lmg' || kind === 'mmg' || kind === 'hmg';
}

/** The figures that a weapon fires with; none if it cannot fire (A9.7, A9.8). */
export function firingTypeOf(state: Boxed, weapon: Weapon): WeaponType | undefined {
  const type = weaponTypeOf(state, weapon);
  if (weapon.malfunctioned) return undefined;
  if (!weapon.dismantled) return type;
  return type.dismantledAs === undefined ? undefined : weaponTypeOf(state, { type: type.dismantledAs });
}

/** A weapon of a nation that the unit's side does not field (A21.1), but for the exceptions of A25.35, A25.56 and A25.75. */
export function isCaptured(state: Boxed, unit: Unit, weapon: Weapon): boolean {
  const user = nationOf(state, unit);
  const { nation } = weaponTypeOf(state, weapon);
  if (user.familiarWeapons?.includes(weapon.type)) return false;
  return nationNamed(state, nation).unsharedWeapons
    ? !areKin(state, user.id, nation)
    : !fields(state, unit.side, nation);
}

/** A25.936 */
export function isUntrainedGunner(state: Boxed, unit: Unit, weapon: Weapon): boolean {
  const men = typeOf(state, unit);
  const gun = weaponTypeOf(state, weapon);
  const isHeavy = gun.nation === men.nation && (gun.kind === 'mmg' || gun.kind === 'hmg');
  const isRanker = men.kind === 'squad' || men.kind === 'half-squad';
  return isHeavy && isRanker && nationOf(state, unit).untrainedGunners?.includes(men.class) === true;
}

/** A Guard who is outnumbered by his prisoners can attend to nothing else (A20.52). */
export function isOutnumberedGuard(state: State, unit: Unit): boolean {
  const prisoners = prisonersOf(state, unit);
  return prisoners.length > 0 && sum(prisoners.map((prisoner) => sizeOf(state, prisoner))) > sizeOf(state, unit);
}

/** A26.211 */
export function pointsOf(state: Boxed, unit: { readonly type: string }): number {
  const { kind, leadership = 0 } = typeOf(state, unit);
  if (kind === 'leader') return 1 + Math.max(0, -leadership);
  return { dummy: 0, hero: 1, 'half-squad': 1, crew: 2, squad: 2 }[kind];
}
