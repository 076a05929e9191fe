// The strength of an attack against each of its targets (A7.3).
import { joined, sum } from '../../../../core/lists.js';
import type { Aim, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Modifier } from '../../types.js';
import { HORSES } from '../cavalry/horses.js';
import { aimsAt, coverFrom, type Posture } from '../cover.js';
import { isFlaming } from '../flame/flamethrower.js';
import { isSwapped } from '../house.js';
import { drm, specialModifiers, totalOf } from '../modifiers.js';
import { leadershipOf } from '../morale/levels.js';
import { isHero, isInexperienced, isMmc, nationOf, typeOf } from '../personnel.js';
import { type Hindrance, hindranceIn, type Line, lineBetween, rangeBetween, supposedLine } from '../sight.js';
import { overstacking, stackOf } from '../stacking.js';
import { boardOf, placeAt, prisonersOf, unitsAt } from '../units.js';
import { isEncircled } from './encirclement.js';
import { shareOf } from './firepower.js';
import { type Firer, type Group, isDirected, membersOf } from './group.js';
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
  if (!state.exposure) return lineBetween(state, from, shot.to);
  const burden = (line: Line): number => {
    const cover = coverFrom(state, from, shot.to, line, postureOf(state, shot.to));
    return line.blocked ? Infinity : sum(line.hindrances.map((each) => each.drm)) + totalOf(cover.modifiers);
  };
  return aimsOf(state, shot, from)
    .map((aim) => lineBetween(state, from, shot.to, aim))
    .reduce((best, line) => (burden(line) < burden(best) ? line : best));
}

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
  if (!victim || victim.pinned) return [];
  if (victim.mounted !== undefined) return drm(-2, 'A13.5', 'Cavalry');
  if (victim.hazardous) return drm(-2, 'A4.62', 'Hazardous Movement');
  if (!victim.exposed || isSnapShot) return [];
  const isCareful = state.exposure?.assault && !victim.broken && !victim.berserk;
  return joined([drm(!isCareful && -1, 'A4.6', 'FFNAM'), drm(isOpen && -1, 'A4.6', 'FFMO')]);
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
  return joined([
    drm(members.some(({ cx }) => cx) && 1, 'A4.51', 'CX'),
    drm(members.some((unit) => isEncircled(state, unit)) && 1, 'A7.7', 'firer Encircled'),
    worst(members.map((unit) => overstacking(state, stackOf(state, unit), 'firer'))),
    isDirected(group) && skilled.length > 0 ? worst(joined(group.directors.map(led))) : [],
    joined(heroes.map(({ place, range }) => drm(rangeBetween(state, place, to) <= range && -1, 'A15.24', 'hero'))),
    joined(heroes.map(({ weapon, loader }) => drm(weapon && !loader && 1, 'A15.23', 'a hero alone on the gun'))),
    worst(members.map((unit) => specialModifiers(state, 'fire', unit, to))),
  ]);
}

/** Each side suffers only for its own overstacking, and prisoners for none (A5.131). */
function crowdOf(state: State, { group, stack }: Shot, victim?: Unit): readonly Unit[] {
  if (victim?.guard !== undefined) return [];
  return victim?.side === group.side ? stackOf(state, victim) : stack;
}

export const firepowerOn = (state: State, shot: Shot, victim?: Unit): number =>
  isSwapped(state, 'fire')
    ? reckon(state, shot, victim).firepower
    : shot.group.firers.reduce((total, firer) => total + shareOf(state, shot, firer, victim), 0);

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
  const roll = joined([
    worst(shields.map(({ modifiers }) => modifiers)),
    hindrance,
    movementDrm(state, victim, isOpen, attack.snapShot),
    overstacking(state, crowdOf(state, shot, victim), 'target'),
    own,
  ]);
  const modifiers: Modifier[] = [];
  const shares = group.firers.map((firer) => shareOf(state, shot, firer, victim, modifiers));
  const beyond = ({ hindrances }: Line): number => hindranceIn(hindrances.filter(({ hex }) => hex !== to.hex));
  return {
    firepower: sum(shares),
    shares,
    modifiers: joined([modifiers, roll]),
    drm: totalOf(roll),
    outside:
      lines.reduce((most, { line }) => Math.max(most, beyond(line)), 0) +
      shields.reduce((most, { hexside }) => Math.max(most, hexside), 0) +
      totalOf(own.filter(({ value }) => value > 0)),
  };
}

/** By how many columns doubles would weaken the attack (A7.9, A19.33). */
export function coweringOf(state: State, group: Group): number {
  if (isDirected(group)) return 0;
  const isTimid = ({ unit }: Firer): boolean =>
    isMmc(state, unit) &&
    !unit.berserk &&
    !unit.fanatic &&
    !nationOf(state, unit).neverCowers?.includes(typeOf(state, unit).class);
  if (!group.firers.some(isTimid)) return 0;
  return group.firers.some(({ unit }) => isInexperienced(state, unit)) ? 2 : 1;
}

/** The units' own order would tell which concealed counter is which, so those come last, by handle. */
export function inPublicOrder(units: readonly Unit[]): Unit[] {
  const key = ({ concealed, handle, hidden }: Unit): string => (hidden ? '~' : concealed ? (handle ?? '') : '');
  if (units.length < 2 || !units.some(({ concealed }) => concealed)) return units.slice();
  return units.toSorted((one, other) => Number(key(one) > key(other)) - Number(key(one) < key(other)));
}

/** First Fire hits only those who move (A8.1). Other fire hits all, with any friends in Melee or held there (A7.4, A20.54). */
export function victimsIn(state: State, side: Group['side'], location: string): Unit[] {
  const enemies = inPublicOrder(unitsAt(state, enemyOf(side), location));
  const free =
    state.phase === 'movement' && side !== state.attacker
      ? enemies.filter(({ exposed }) => exposed)
      : joined([
          enemies,
          unitsAt(state, side, location).filter(
            ({ melee, unarmed }) => melee ?? (unarmed && enemies.some(({ hidden }) => !hidden)),
          ),
        ]);
  return joined([free, joined(free.map((unit) => prisonersOf(state, unit)))]);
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
  const blows: { victims: Unit[]; strength: Figures }[] = [];
  for (const victim of victims) {
    const strength = strengthOn(victim);
    const alike = blows.find(
      ({ victims: others, strength: { firepower, drm } }) =>
        firepower === strength.firepower && drm === strength.drm && others[0]?.hidden === victim.hidden,
    );
    if (alike) alike.victims.push(victim);
    else blows.push({ victims: [victim], strength });
  }
  // Fire at a Location that looks empty must be told in the same way, whether or not it is.
  return victims.every(({ hidden }) => hidden) ? joined([[{ victims: [], strength: strengthOn() }], blows]) : blows;
}
