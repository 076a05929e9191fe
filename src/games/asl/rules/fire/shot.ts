// The firepower and the DRM of an attack, against each of its targets (A7.2, A7.3).
import { groupBy, sum } from '../../../../core/lists.js';
import { modified } from '../../../../systems/fire/volley.js';
import type { Aim, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Modifier } from '../../types.js';
import { HORSES } from '../cavalry/horses.js';
import { aimsAt, coverFrom, isOpenTo, type Posture } from '../cover.js';
import { flameFirepower, isFlaming } from '../flame/flamethrower.js';
import { isFlamethrower } from '../flame/stores.js';
import { isSwapped } from '../house.js';
import { drm, specialModifiers, times, totalOf } from '../modifiers.js';
import { leadershipOf } from '../morale/levels.js';
import { isHero, isInexperienced, isMmc, isSmc, nationOf, typeOf } from '../personnel.js';
import { areAdjacent, type Hindrance, type Line, lineBetween, rangeBetween, supposedLine } from '../sight.js';
import { excessOf, overstacking, stackOf } from '../stacking.js';
import { boardOf, placeAt, prisonersOf, unitsAt } from '../units.js';
import { isEncircled } from './encirclement.js';
import { type Firer, type Group, isDirected, membersOf, nameOf } from './group.js';
import { reckonByHouse } from './policy.js';
import { hexsideOnly, snapLine } from './snap-shot.js';
import type { Attack } from './terms.js';

/** A machine gun needs a leader to fire beyond this, and then cannot pick out infantry (A9.4). */
export const UNDIRECTED_RANGE = 16;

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

export const postureOf = (state: State, to: Place, victim?: Unit): Posture => ({
  ...(state.exposure?.location === to.label && (victim?.exposed ?? !victim) && state.exposure),
  ...(victim?.entrenched && { entrenched: true }),
  // Horses, ridden or not, have no cover in shellholes (A13.5).
  ...(victim?.mounted !== undefined && { bare: true, mounted: true }),
  ...(victim?.type === HORSES && { bare: true }),
});

function aimsOf(state: State, { attack, to }: Pick<Shot, 'attack' | 'to'>, from: Place): (Aim | undefined)[] {
  const posture = postureOf(state, to);
  const entered = posture.from === undefined ? undefined : boardOf(state).crossing(to, placeAt(state, posture.from));
  if (from.ground === to.ground) return [undefined];
  if (attack.snapShot && typeof entered?.direction === 'number') return [{ hexside: entered.direction }];
  if (attack.vertex === 'centre') return [undefined];
  const corner = posture.bypass && (attack.vertex ?? posture.bypass.corners.at(-1));
  return corner === undefined ? aimsAt(state, to, posture) : [{ corner }];
}

/** Against a unit on a road, the firer has the better of two lines (A4.132). */
export function lineOf(state: State, shot: Pick<Shot, 'attack' | 'to' | 'isTraced'>, from: Place): Line {
  if (!shot.isTraced) return supposedLine(state, from, shot.to);
  const burden = (line: Line): number => {
    const cover = coverFrom(state, from, shot.to, line, postureOf(state, shot.to));
    return line.blocked ? Infinity : sum(line.hindrances.map((each) => each.drm)) + totalOf(cover.modifiers);
  };
  return aimsOf(state, shot, from)
    .map((aim) => lineBetween(state, from, shot.to, aim))
    .reduce((best, line) => (burden(line) < burden(best) ? line : best));
}

/** A7.21 */
export function closeness(state: State, from: Place, to: Place): number {
  if (from === to) return 3;
  const isClose = rangeBetween(state, from, to) <= 1 && (to.level <= from.level + 1 || areAdjacent(state, from, to));
  return isClose ? 2 : 1;
}

/** A Dash is one only to a firer for whom neither of its ends is Open Ground, and until it is stopped (A4.63). */
function isDashing(state: State, { to, isTraced }: Shot, from: Place, victim: Unit | undefined): boolean {
  const dash = state.exposure?.location === to.label && state.exposure.dash;
  // A SMC who set out wounded is already `walking` or `carried`.
  const isJustWounded = victim?.wounded && !victim.litter;
  if (!dash || isJustWounded || victim?.pinned || victim?.broken || (victim?.berserk && !victim.march?.dash))
    return false;
  return !isTraced || [dash.from, dash.to].every((end) => !isOpenTo(state, from, placeAt(state, end)));
}

function shareOf(
  state: State,
  shot: Shot,
  firer: Firer,
  victim: Unit | undefined,
): Pick<Strength, 'firepower' | 'modifiers'> {
  const { unit, weapon, place, mode } = firer;
  const { attack, to } = shot;
  const range = rangeBetween(state, place, to);
  const name = nameOf(firer);
  const half = (holds: unknown, rule: Modifier['rule'], reason: string): Modifier[] =>
    times(Boolean(holds) && 0.5, rule, `${name}: ${reason}`);
  const isConcealed = victim?.concealed ?? !victim;
  const isIndistinct =
    weapon && range > UNDIRECTED_RANGE && !victim?.broken && !victim?.berserk && excessOf(state, shot.stack) === 0;
  const isAdvancing = state.phase === 'advancing-fire' && !unit.opportunity;
  const isFirstFire = state.phase === 'movement';
  if (isFlamethrower(state, weapon)) {
    const modifiers = [
      ...flameFirepower(state, firer, to, name),
      ...half(isConcealed, 'A7.23', 'concealed target'),
      ...half(isDashing(state, shot, place, victim), 'A4.63', 'target Dashing'),
    ];
    return { firepower: modified('firepower', firer.firepower, modifiers), modifiers };
  }
  const modifiers = [
    ...times(closeness(state, place, to), 'A7.21', `${name}: Point Blank Fire`),
    ...half(range > firer.range, 'A7.22', 'Long Range'),
    ...half(isConcealed, 'A7.23', 'concealed target'),
    ...half(!isConcealed && isIndistinct, 'A9.4', 'target too far to pick out'),
    ...half(isAdvancing, 'A7.24', 'Advancing Fire'),
    ...half(unit.pinned ?? firer.loader?.pinned, weapon ? 'A7.81' : 'A7.8', 'pinned'),
    ...half(mode === 'again', isFirstFire ? 'A8.3' : 'A8.4', 'firing again'),
    ...half(mode === 'protective', 'A8.31', 'Final Protective Fire'),
    ...half(weapon && isSmc(state, unit) && !isHero(state, unit) && !firer.loader, 'A9.12', 'one leader on the gun'),
    ...half(unit.mounted && !(isFirstFire && unit.side === state.attacker), 'A13.4', 'Mounted Fire'),
    ...half(attack.spray, weapon ? 'A9.5' : 'A7.34', 'Spraying Fire'),
    ...half(attack.snapShot, 'A8.15', 'Snap Shot'),
    ...half(isDashing(state, shot, place, victim), 'A4.63', 'target Dashing'),
  ];
  const firepower = modified('firepower', firer.firepower, modifiers);
  const isAssaulting =
    !weapon && !unit.mounted && isAdvancing && firepower > 0 && range <= firer.range && typeOf(state, unit).assaultFire;
  const bonus = [
    ...drm(isAssaulting && Math.ceil(firepower + 1) - firepower, 'A7.36', `${name}: Assault Fire`, 'firepower'),
    ...drm(firer.mol, 'A22.611', `${name}: MOL`, 'firepower'),
  ];
  return { firepower: firepower + totalOf(bonus), modifiers: [...modifiers, ...bonus] };
}

export const hindranceDrm = (hindrances: readonly Hindrance[]): Modifier[] =>
  hindrances.flatMap(({ hex, cause, drm: value }) =>
    drm(value, cause === 'smoke' ? 'A24.2' : 'A6.7', `${cause} in ${hex}`),
  );

/** FFNAM and FFMO, which a pinned unit is spared (A4.6, A7.83), or Hazardous Movement in their place (A4.62). */
export function movementDrm(state: State, victim: Unit | undefined, isOpen: boolean, isSnapShot = false): Modifier[] {
  if (!victim || victim.pinned) return [];
  if (victim.mounted !== undefined) return drm(-2, 'A13.5', 'Cavalry');
  if (victim.hazardous) return drm(-2, 'A4.62', 'Hazardous Movement');
  if (!victim.exposed || isSnapShot) return [];
  const isCareful = state.exposure?.assault && !victim.broken && !victim.berserk;
  return [...drm(!isCareful && -1, 'A4.6', 'FFNAM'), ...drm(isOpen && -1, 'A4.6', 'FFMO')];
}

const worst = (choices: readonly (readonly Modifier[])[]): readonly Modifier[] =>
  choices.reduce((most, each) => (totalOf(each) > totalOf(most) ? each : most), choices[0] ?? []);

/** What handicaps any member handicaps the whole group (A.5, A7.52). */
function firersDrm(state: State, { group, to }: Shot): Modifier[] {
  const members = membersOf(group);
  const led = (leader: Unit): Modifier[][] =>
    group.firers.map(({ unit }) => drm(leadershipOf(state, leader, unit), 'A7.531', 'leadership'));
  // Nobody's skill helps a FT (A22.2), nor a leader's a MOL that has no other fire with it (A22.62).
  const skilled = isFlaming(state, group) ? [] : group.firers.filter(({ firepower }) => firepower > 0);
  const heroes = skilled.filter(({ unit }) => isHero(state, unit));
  return [
    ...drm(members.some(({ cx }) => cx) && 1, 'A4.51', 'CX'),
    ...drm(members.some((unit) => isEncircled(state, unit)) && 1, 'A7.7', 'firer Encircled'),
    ...worst(members.map((unit) => overstacking(state, stackOf(state, unit), 'firer'))),
    ...(isDirected(group) && skilled.length > 0 ? worst(group.directors.flatMap(led)) : []),
    ...heroes.flatMap(({ place, range }) => drm(rangeBetween(state, place, to) <= range && -1, 'A15.24', 'hero')),
    ...heroes.flatMap(({ weapon, loader }) => drm(weapon && !loader && 1, 'A15.23', 'a hero alone on the gun')),
    ...worst(members.map((unit) => specialModifiers(state, 'fire', unit, to))),
  ];
}

/** Each side suffers only for its own overstacking, and prisoners for none (A5.131). */
function crowdOf(state: State, { group, stack }: Shot, victim?: Unit): readonly Unit[] {
  if (victim?.guard !== undefined) return [];
  return victim?.side === group.side ? stackOf(state, victim) : stack;
}

export const firepowerOn = (state: State, shot: Shot, victim?: Unit): number =>
  isSwapped(state, 'fire')
    ? reckon(state, shot, victim).firepower
    : sum(shot.group.firers.map((firer) => shareOf(state, shot, firer, victim).firepower));

/** With no victim, the attack is reckoned as if on a concealed unit. */
export const reckon = (state: State, shot: Shot, victim?: Unit): Reckoned =>
  isSwapped(state, 'fire') ? reckonByHouse(state, shot, victim) : reckonByBook(state, shot, victim);

export function reckonByBook(state: State, shot: Shot, victim?: Unit): Reckoned {
  const { group, attack, to } = shot;
  const lines = group.places.map((from) => {
    const line = lineOf(state, shot, from);
    return { from, line: attack.snapShot ? snapLine(state, from, to, line) : line };
  });
  const covers = lines.map(({ from, line }) =>
    attack.snapShot
      ? hexsideOnly(state, from, to, line, Boolean(victim?.mounted))
      : coverFrom(state, from, to, line, postureOf(state, to, victim)),
  );
  // No TEM counts against a FT, though cover still denies it FFMO (A22.2).
  const shields = isFlaming(state, group) ? [] : covers;
  const hindrance = worst(lines.map(({ line }) => hindranceDrm(line.hindrances)));
  const own = firersDrm(state, shot);
  const isOpen = covers.every((cover) => cover.isOpen);
  const roll = [
    ...worst(shields.map(({ modifiers }) => modifiers)),
    ...hindrance,
    ...movementDrm(state, victim, isOpen, attack.snapShot),
    ...overstacking(state, crowdOf(state, shot, victim), 'target'),
    ...own,
  ];
  const shares = group.firers.map((firer) => shareOf(state, shot, firer, victim));
  const beyond = lines.map(({ line }) => sum(line.hindrances.map((each) => (each.hex === to.hex ? 0 : each.drm))));
  return {
    firepower: sum(shares.map(({ firepower }) => firepower)),
    shares: shares.map(({ firepower }) => firepower),
    modifiers: [...shares.flatMap(({ modifiers }) => modifiers), ...roll],
    drm: totalOf(roll),
    outside:
      Math.max(...beyond) +
      Math.max(0, ...shields.map(({ hexside }) => hexside)) +
      totalOf(own.filter(({ value }) => value > 0)),
  };
}

/** By how many columns doubles would weaken the attack (A7.9, A19.33). */
export function coweringOf(state: State, group: Group): number {
  if (isDirected(group)) return 0;
  const timid = group.firers
    .map(({ unit }) => unit)
    .filter((unit) => isMmc(state, unit) && !unit.berserk && !unit.fanatic)
    .filter((unit) => !nationOf(state, unit).neverCowers?.includes(typeOf(state, unit).class));
  return timid.length === 0 ? 0 : group.firers.some(({ unit }) => isInexperienced(state, unit)) ? 2 : 1;
}

/** The units' own order would tell which concealed counter is which, so those come last, by handle. */
export function inPublicOrder(units: readonly Unit[]): Unit[] {
  const key = ({ concealed, handle, hidden }: Unit): string => (hidden ? '~' : concealed ? (handle ?? '') : '');
  return units.toSorted((one, other) => Number(key(one) > key(other)) - Number(key(one) < key(other)));
}

/** First Fire hits only those who move (A8.1). Other fire hits all, with any friends in Melee or held there (A7.4, A20.54). */
export function victimsIn(state: State, side: Group['side'], location: string): Unit[] {
  const enemies = inPublicOrder(unitsAt(state, enemyOf(side), location));
  const free =
    state.phase === 'movement' && side !== state.attacker
      ? enemies.filter(({ exposed }) => exposed)
      : [
          ...enemies,
          ...unitsAt(state, side, location).filter(
            ({ melee, unarmed }) => melee ?? (unarmed && enemies.some(({ hidden }) => !hidden)),
          ),
        ];
  return [...free, ...free.flatMap((unit) => prisonersOf(state, unit))];
}

export interface Blow<Figures extends Strength = Strength> {
  readonly victims: readonly Unit[];
  readonly strength: Figures;
}

/** One roll is read apart for each set of targets that has its own firepower or DRM (A.5, A12.13). */
export function blowsOn<Figures extends Strength>(
  victims: readonly Unit[],
  strengthOn: (victim?: Unit) => Figures,
): Blow<Figures>[] {
  const each = victims.map((victim) => ({ victim, strength: strengthOn(victim) }));
  const alike = groupBy(each, ({ victim, strength }) => `${strength.firepower} ${strength.drm} ${victim.hidden}`);
  const blows = [...alike.values()].flatMap((same) =>
    same.slice(0, 1).map(({ strength }) => ({ victims: same.map(({ victim }) => victim), strength })),
  );
  // Fire at a Location that looks empty must be told in the same way, whether or not it is.
  return victims.every(({ hidden }) => hidden) ? [{ victims: [], strength: strengthOn() }, ...blows] : blows;
}
