// The strength of an attack against each of its targets (A7.3).
import { type Aim, distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Modifier } from '../../types.js';
import { HORSES } from '../cavalry/horses.js';
import { aimsAt, coverFrom, type Posture } from '../cover.js';
import { isFlaming } from '../flame/flamethrower.js';
import { isSwapped } from '../house.js';
import { addDrm, append, specialModifiers, totalOf } from '../modifiers.js';
import { leadershipOf } from '../morale/levels.js';
import { isHero, isInexperienced, isMmc, nationOf, typeOf } from '../personnel.js';
import { type Hindrance, hindranceIn, type Line, lineBetween, supposedLine } from '../sight.js';
import { overstacking, stackOf } from '../stacking.js';
import { boardOf, placeAt } from '../units.js';
import { isEncircled } from './encirclement.js';
import { shareOf } from './firepower.js';
import type { Firer } from './firer.js';
import { type Group, isDirected, membersOf } from './group.js';
import { reckonByHouse } from './policy.js';
import { hexsideOnly, snapLine } from './snap-shot.js';
import type { Attack } from './terms.js';

/** An attack on one of its Locations. */
export interface Shot {
  readonly group: Group;
  readonly attack: Omit<Attack, 'firers'>;
  readonly to: Place;
  /** Whether lines are traced, or only supposed (A6.11). */
  readonly isTraced: boolean;
  /** The units there that count toward overstacking: all, or those that the firer can count. */
  readonly stack: readonly Unit[];
}

export interface Strength {
  readonly firepower: number;
  readonly modifiers: readonly Modifier[];
  readonly drm: number;
}

export interface Reckoned extends Strength {
  /** Each firer's part of the firepower. */
  readonly shares: readonly number[];
  /** The DRM that come from outside the target hex, and so thin its Residual FP (A8.26). */
  readonly outside: number;
}

const AT_REST: Posture = {};

export function postureOf(state: State, to: Place, victim?: Unit): Posture {
  const stance = state.exposure?.location === to.label && (victim?.exposed ?? !victim) ? state.exposure : AT_REST;
  const posture: Posture = victim?.entrenched ? { ...stance, entrenched: true } : stance;
  // Horses, ridden or not, have no cover in shellholes (A13.5).
  if (victim?.mounted !== undefined) return { ...posture, bare: true, mounted: true };
  return victim?.type === HORSES ? { ...posture, bare: true } : posture;
}

function aimsOf(
  state: State,
  { attack, to }: Pick<Shot, 'attack' | 'to'>,
  from: Place,
  posture: Posture,
): (Aim | undefined)[] {
  if (from.ground === to.ground) return [undefined];
  const left = attack.snapShot && posture.from;
  const entered = left === undefined ? undefined : boardOf(state).crossing(to, placeAt(state, left));
  if (typeof entered?.direction === 'number') return [{ hexside: entered.direction }];
  if (attack.vertex === 'centre') return [undefined];
  const corner = posture.bypass && (attack.vertex ?? posture.bypass.corners.at(-1));
  return corner === undefined ? aimsAt(state, to, posture) : [{ corner }];
}

/** Against a unit on a road, the firer has the better of two lines (A4.132). */
export function lineOf(state: State, shot: Pick<Shot, 'attack' | 'to' | 'isTraced'>, from: Place): Line {
  if (!shot.isTraced) return supposedLine(state, from, shot.to);
  if (!state.exposure) return lineBetween(state, from, shot.to);
  const posture = postureOf(state, shot.to);
  let best: Line | undefined;
  for (const aim of aimsOf(state, shot, from, posture)) {
    const line = lineBetween(state, from, shot.to, aim);
    if (!best || burdenOf(state, from, shot.to, line, posture) < burdenOf(state, from, shot.to, best, posture))
      best = line;
  }
  return best as Line;
}

const burdenOf = (state: State, from: Place, to: Place, line: Line, posture: Posture): number =>
  line.blocked ? Infinity : hindranceIn(line.hindrances) + totalOf(coverFrom(state, from, to, line, posture).modifiers);

export const hindranceDrm = (hindrances: readonly Hindrance[]): Modifier[] =>
  hindrances.map(({ hex, cause, drm: value }) => ({
    rule: cause === 'smoke' ? 'A24.2' : 'A6.7',
    reason: `${cause} in ${hex}`,
    of: 'roll',
    op: 'add',
    value,
  }));

/** FFNAM and FFMO, which a pinned unit is spared (A4.6, A7.83), or Hazardous Movement in their place (A4.62). */
export function movementDrm(state: State, victim: Unit | undefined, isOpen: boolean, isSnapShot = false): Modifier[] {
  const modifiers: Modifier[] = [];
  if (!victim || victim.pinned) return modifiers;
  if (victim.mounted !== undefined) addDrm(modifiers, -2, 'A13.5', 'Cavalry');
  else if (victim.hazardous) addDrm(modifiers, -2, 'A4.62', 'Hazardous Movement');
  else if (victim.exposed && !isSnapShot) {
    if (!state.exposure?.assault || victim.broken || victim.berserk) addDrm(modifiers, -1, 'A4.6', 'FFNAM');
    if (isOpen) addDrm(modifiers, -1, 'A4.6', 'FFMO');
  }
  return modifiers;
}

type Modifiers = readonly Modifier[];

/** The worse for the firer of the worst so far, if there has been one, and another. */
const worse = (worst: Modifiers | undefined, other: Modifiers): Modifiers =>
  !worst || totalOf(other) > totalOf(worst) ? other : worst;

/** Nobody's skill helps a FT (A22.2), nor a leader's a MOL that has no other fire with it (A22.62). */
const isSkilled = ({ isFlame, firepower }: Firer): boolean => !isFlame && firepower > 0;

/** The worst DRM that any of its leaders gives any of its firers (A7.531). */
const leadershipIn = (state: State, { directors, firers }: Group): number =>
  Math.max(...directors.flatMap((leader) => firers.map(({ unit }) => leadershipOf(state, leader, unit))));

/** What handicaps any member handicaps the whole group (A.5, A7.52). */
function firersDrm(state: State, { group, to }: Shot): Modifier[] {
  let isCx = false;
  let isSurrounded = false;
  let crowding: Modifiers | undefined;
  let special: Modifiers | undefined;
  for (const unit of membersOf(group)) {
    isCx ||= unit.cx === true;
    isSurrounded ||= isEncircled(state, unit);
    crowding = worse(crowding, overstacking(state, stackOf(state, unit), 'firer'));
    if (state.scenario.special) special = worse(special, specialModifiers(state, 'fire', unit, to));
  }
  const modifiers: Modifier[] = [];
  if (isCx) addDrm(modifiers, 1, 'A4.51', 'CX');
  if (isSurrounded) addDrm(modifiers, 1, 'A7.7', 'firer Encircled');
  append(modifiers, crowding);
  if (isDirected(group) && group.firers.some(isSkilled))
    addDrm(modifiers, leadershipIn(state, group), 'A7.531', 'leadership');
  const heroes: Firer[] = [];
  for (const firer of group.firers) if (isHero(state, firer.unit) && isSkilled(firer)) heroes.push(firer);
  for (const { place, range } of heroes) if (distance(place, to) <= range) addDrm(modifiers, -1, 'A15.24', 'hero');
  for (const { weapon, loader } of heroes)
    if (weapon && !loader) addDrm(modifiers, 1, 'A15.23', 'a hero alone on the gun');
  append(modifiers, special);
  return modifiers;
}

/** Each side suffers only for its own overstacking, and prisoners for none (A5.131). */
function crowdOf(state: State, { group, stack }: Shot, victim?: Unit): readonly Unit[] {
  if (victim?.guard !== undefined) return [];
  return victim?.side === group.side ? stackOf(state, victim) : stack;
}

export function firepowerOn(state: State, shot: Shot, victim?: Unit): number {
  if (isSwapped(state, 'fire')) return reckonByHouse(state, shot, victim).firepower;
  let firepower = 0;
  for (const firer of shot.group.firers) firepower += shareOf(state, shot, firer, victim);
  return firepower;
}

/** With no victim, the attack is reckoned as if on a concealed unit. */
export const reckon = (state: State, shot: Shot, victim?: Unit): Reckoned =>
  isSwapped(state, 'fire') ? reckonByHouse(state, shot, victim) : reckonByBook(state, shot, victim);

/** What lies between a group and its target, each at its worst for any of the group's lines (A7.52). */
interface Shelter {
  readonly tem: Modifiers | undefined;
  readonly hindrance: Modifiers | undefined;
  readonly isOpen: boolean;
  readonly outside: number;
}

function shelterOf(state: State, shot: Shot, victim: Unit | undefined): Shelter {
  const { group, attack, to } = shot;
  let tem: Modifiers | undefined;
  let hindrance: Modifiers | undefined;
  let isOpen = true;
  let beyond = 0;
  let hexside = 0;
  for (const from of group.places) {
    const line = attack.snapShot ? snapLine(state, from, to, lineOf(state, shot, from)) : lineOf(state, shot, from);
    const cover = attack.snapShot
      ? hexsideOnly(state, from, to, line, Boolean(victim?.mounted))
      : coverFrom(state, from, to, line, postureOf(state, to, victim));
    isOpen &&= cover.isOpen;
    tem = worse(tem, cover.modifiers);
    hexside = Math.max(hexside, cover.hexside);
    if (line.hindrances.length === 0) continue;
    hindrance = worse(hindrance, hindranceDrm(line.hindrances));
    beyond = Math.max(beyond, hindranceIn(line.hindrances, to));
  }
  // No TEM counts against a FT, though cover still denies it FFMO (A22.2).
  const isShielded = !isFlaming(group);
  return { tem: isShielded ? tem : undefined, hindrance, isOpen, outside: beyond + (isShielded ? hexside : 0) };
}

export function reckonByBook(state: State, shot: Shot, victim?: Unit): Reckoned {
  const modifiers: Modifier[] = [];
  const shares: number[] = [];
  let firepower = 0;
  for (const firer of shot.group.firers) {
    const share = shareOf(state, shot, firer, victim, modifiers);
    shares.push(share);
    firepower += share;
  }
  const shelter = shelterOf(state, shot, victim);
  const own = firersDrm(state, shot);
  const drm =
    append(modifiers, shelter.tem) +
    append(modifiers, shelter.hindrance) +
    append(modifiers, victim && movementDrm(state, victim, shelter.isOpen, shot.attack.snapShot)) +
    append(modifiers, overstacking(state, crowdOf(state, shot, victim), 'target')) +
    append(modifiers, own);
  let { outside } = shelter;
  for (const { value } of own) outside += Math.max(0, value);
  return { firepower, shares, modifiers, drm, outside };
}

const isTimid = (state: State, unit: Unit): boolean =>
  isMmc(state, unit) &&
  !unit.berserk &&
  !unit.fanatic &&
  !nationOf(state, unit).neverCowers?.includes(typeOf(state, unit).class);

/** By how many columns doubles would weaken the attack (A7.9, A19.33). */
export function coweringOf(state: State, group: Group): number {
  if (isDirected(group)) return 0;
  let cowers = false;
  let shifts = 1;
  for (const { unit } of group.firers) {
    cowers ||= isTimid(state, unit);
    if (isInexperienced(state, unit)) shifts = 2;
  }
  return cowers ? shifts : 0;
}
