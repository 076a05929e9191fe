// Who may fire, how often, and together with whom (A7.1, A7.35, A7.5, A8.3, A8.4, A9.1).
import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { bar, barred } from '../../../../core/citation.js';
import { groupBy, unique } from '../../../../core/lists.js';
import { chainAmong } from '../../../../hex/links.js';
import type { Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { isRiddenInto } from '../cavalry/horses.js';
import { barsFlamethrower, isFlaming } from '../flame/flamethrower.js';
import { isCharge, isFlamethrower } from '../flame/stores.js';
import { noSuchUnit } from '../modifiers.js';
import { canLead, leadershipOf } from '../morale/levels.js';
import { armsOf, canInfluence, firingTypeOf, handsOf, hasFired, isDummy, isHero } from '../personnel.js';
import { isLeader, isMachineGun, isOutnumberedGuard, isSmc, nationOf, typeOf } from '../personnel.js';
import { areAdjacent } from '../sight.js';
import { ownUnit, ownWeapon, placeOf, refOf } from '../units.js';

/** `again` is Subsequent First Fire, or Final Fire under a First Fire marker; `protective` is FPF. */
export type Mode = 'fresh' | 'again' | 'protective';

/** A unit's inherent firepower, or one of its weapons. */
export interface Firer {
  readonly unit: Unit;
  readonly weapon?: Weapon;
  /** The second SMC on a machine gun (A9.12). */
  readonly loader?: Unit;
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
export const membersOf = ({ firers, directors }: Group): Unit[] =>
  unique([...firers.flatMap(({ unit, loader }) => (loader ? [unit, loader] : unit)), ...directors]);

export const namesOf = (group: Group): string[] => [
  ...group.firers.flatMap((firer) => [nameOf(firer), ...(firer.loader ? [refOf(firer.loader)] : [])]),
  ...group.directors.map(refOf),
];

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
  [unit, ...unit.weapons].filter(({ fired }) => fired === 'final').length;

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

interface Pick {
  readonly unit: Unit;
  readonly weapon?: Weapon;
}

function firerOf(state: State, { unit, weapon }: Pick, picks: readonly Pick[], loader?: Unit): Firer | Bar {
  const isWithSubsequent = picks.some((other) => other.unit === unit && (other.weapon ?? unit).fired === 'first');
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
  return {
    unit,
    place: placeOf(state, unit),
    mode,
    firepower,
    range,
    ...(weapon && { weapon }),
    ...(loader && { loader }),
  };
}

/** A squad has two hands and any other unit one, and fresh fire also counts what they have done already (A7.35). */
function isOverworked(state: State, unit: Unit, own: readonly Firer[]): boolean {
  const taken = own.filter(({ mode, weapon }) => mode === 'fresh' && !weapon?.used).length;
  const busy = (unit.manned ?? 0) + (unit.fired ? 1 : 0);
  const isFinal = state.phase === 'defensive-fire' && own.some(({ mode }) => mode === 'again');
  if (isFinal && handsSpent(unit) + own.length > handsOf(state, unit)) return true;
  return own.length > handsOf(state, unit) || (taken > 0 && busy + taken > handsOf(state, unit));
}

/** A leader stays with the one unit or group that he first directed (A7.53). */
function barsHelping(leader: Unit, helped: readonly Firer[]): Bar | undefined {
  if (!hasFired(leader)) return undefined;
  const isSame = helped.every(({ unit, weapon }) => leader.directed?.includes(weapon?.id ?? unit.id));
  return isSame ? undefined : bar('has-directed', 'A7.53', 'may direct again only what he has directed already');
}

function barsDirector(state: State, leader: Unit, group: Group): Bar | undefined {
  const here = group.firers.filter(({ unit }) => unit.location === leader.location);
  if (leader.berserk) return bar('berserk', 'A15.41', 'is berserk, and leads nobody');
  if (!canLead(state, leader)) return bar('pinned', 'A7.831', 'is pinned, and cannot direct fire');
  if (here.length === 0) return bar('no-firepower', 'A7.5', 'has no firepower, and nobody in his Location to direct');
  if (group.firers.some(({ unit }) => unit === leader)) return bar('firing', 'A9.12', 'cannot both fire and direct');
  if (group.firers.some(({ unit }) => unit.berserk)) return bar('berserk', 'A15.42', 'cannot direct the berserk');
  if (!here.some(({ unit }) => canInfluence(state, leader, unit))) {
    return bar(
      'no-influence',
      here.every(({ unit }) => typeOf(state, unit).commissar) ? 'A25.221' : 'A25.24',
      'cannot lead those who are firing',
    );
  }
  if (group.directors.some((other) => other !== leader && other.location === leader.location)) {
    return bar('two-leaders', 'A10.7', 'cannot add his leadership to that of another');
  }
  return barsHelping(leader, group.firers);
}

/** The Locations that a chain of ADJACENT ones joins to the first (A7.5). */
export const chainFrom = (state: State, places: readonly Place[]): Place[] =>
  chainAmong(places, (from, to) => areAdjacent(state, from, to));

function barsGroup(state: State, group: Group): [Bar, Unit] | undefined {
  const [, second] = group.firers;
  if (second && isFlaming(state, group)) {
    return [bar('fires-alone', 'A22.31', 'cannot share an attack in which a FT fires'), second.unit];
  }
  for (const [unit, own] of groupBy(group.firers, (firer) => firer.unit)) {
    if (isOverworked(state, unit, own)) {
      return [bar('no-hands', handsOf(state, unit) > 1 ? 'A7.351' : 'A7.352', 'cannot fire so many things'), unit];
    }
    if (group.places.length === 1) continue;
    if (unit.berserk) return [bar('berserk', 'A7.54', 'is berserk, and fires only with its own Location'), unit];
    if (nationOf(state, unit).onlyEliteFireGroups && typeOf(state, unit).class !== 'elite') {
      return [bar('not-elite', 'A25.931', 'is not elite, and fires only with its own Location'), unit];
    }
    if (!chainFrom(state, group.places).includes(placeOf(state, unit))) {
      return [bar('not-adjacent', 'A7.5', 'is not ADJACENT to the rest of the Fire Group'), unit];
    }
  }
  for (const leader of group.directors) {
    const barring = barsDirector(state, leader, group);
    if (barring) return [barring, leader];
  }
  for (const firer of group.firers) {
    const barring = firer.loader && barsHelping(firer.loader, [firer]);
    if (barring && firer.loader) return [barring, firer.loader];
  }
  return undefined;
}

/** A hero who is also a leader directs if that does more good than his own fire, and has someone to direct (A15.21). */
function directs(state: State, unit: Unit, picks: readonly Pick[]): boolean {
  if (!isLeader(state, unit)) return false;
  const hasCompany = picks.some((other) => other.unit !== unit && other.unit.location === unit.location);
  return !isHero(state, unit) || (hasCompany && leadershipOf(state, unit) < -1);
}

const refused = (barring: Bar, name: string, unit: Unit): Either<Refusal, never> =>
  left(barred(barring, name, { units: [unit.id] }));

/** Makes a Fire Group of the named units and weapons. Another SMC beside a leader's machine gun helps him to fire it. */
export function muster(state: State, side: Side, names: readonly string[]): Either<Refusal, Group> {
  const picks: Pick[] = [];
  for (const name of names) {
    const { unit = ownUnit(state, side, name), weapon } = ownWeapon(state, side, name) ?? {};
    if (!unit) return left(noSuchUnit('A7.1', name));
    const isRepeated = picks.some((pick) => pick.unit === unit && pick.weapon === weapon);
    const barring = isRepeated ? bar('repeated-id', 'A7.33', 'is named twice') : barsFiring(state, unit);
    if (barring) return refused(barring, isRepeated ? name : unit.id, unit);
    picks.push({ unit, ...(weapon && { weapon }) });
  }
  const loaders = new Map<Pick, Unit>();
  for (const gun of picks.filter(({ unit, weapon }) => weapon && isMachineGun(state, weapon) && isSmc(state, unit))) {
    const isFree = ({ unit, weapon }: Pick): boolean =>
      !weapon &&
      !unit.mounted &&
      isSmc(state, unit) &&
      unit !== gun.unit &&
      unit.location === gun.unit.location &&
      ![...loaders.values()].includes(unit);
    const mate = isHero(state, gun.unit) && gun.unit.fired === undefined ? undefined : picks.find(isFree);
    if (mate) loaders.set(gun, mate.unit);
  }
  const firers: Firer[] = [];
  const directors: Unit[] = [];
  for (const pick of picks) {
    if (!pick.weapon && [...loaders.values()].includes(pick.unit)) continue;
    if (!pick.weapon && directs(state, pick.unit, picks)) directors.push(pick.unit);
    else {
      const firer = firerOf(state, pick, picks, loaders.get(pick));
      if ('code' in firer) return refused(firer, pick.weapon?.id ?? pick.unit.id, pick.unit);
      firers.push(firer);
    }
  }
  const group = { side, firers, directors, places: unique(firers.map(({ place }) => place)) };
  const fault = barsGroup(state, group);
  return fault ? refused(fault[0], fault[1].id, fault[1]) : right(group);
}

export function groupOf(state: State, side: Side, names: readonly string[]): Group | undefined {
  const group = muster(state, side, names);
  return isLeft(group) || group.right.firers.length === 0 ? undefined : group.right;
}

/** Leadership counts, and stops cowering, only with a leader in every Location (A7.531). */
export const isDirected = ({ places, directors }: Group): boolean => directors.length === places.length;
