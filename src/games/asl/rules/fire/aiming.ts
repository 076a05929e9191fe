// What a Fire Group may fire at. Nothing here traces the line of fire, unless the players have agreed to (A6.11).
import { bar, barred, refusal } from '../../../../core/citation.js';
import { barsRange } from '../../../../systems/fire/range.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { looseAt } from '../cavalry/horses.js';
import { mayInspect } from '../concealment/covering.js';
import { barsFlaming, isFlaming } from '../flame/flamethrower.js';
import { barsMolotov, throwerIn, withMolotov } from '../flame/molotov.js';
import { isSwapped } from '../house.js';
import { noSuchLocation, specialBan } from '../modifiers.js';
import { isArmed, isGoodOrder, typeOf } from '../personnel.js';
import { outwardly } from '../set-up/fortifications.js';
import { areAdjacent, rangeBetween, sees } from '../sight.js';
import { boardOf, findUnit, placeOf, seenAt, unconcealedAt, unitsOf } from '../units.js';
import { barsShotAtWave } from '../wave/shots.js';
import { arcsFor, isInArc } from './arcs.js';
import { type Firer, type Group, nameOf } from './group.js';
import { barsLane } from './lane-course.js';
import { barsByHouse } from './policy.js';
import { firepowerOn, lineOf, type Shot, UNDIRECTED_RANGE, victimsIn } from './shot.js';
import type { Attack } from './terms.js';

export type Aiming = Omit<Attack, 'firers'>;

const SQUAD_SPRAYING_RANGE = 3;

/** One shot for each whole MF spent in the Location, and at least one (A8.3, A9.2). */
export function hasShotLeft(state: State, unit: Unit): boolean {
  const { shots = [], spent = 0 } = state.exposure ?? {};
  return shots.filter((ref) => findUnit(state, ref) === unit).length < Math.max(1, Math.floor(spent));
}

function isEnemyCloser(state: State, { unit, place }: Firer, range: number): boolean {
  return unitsOf(state, enemyOf(unit.side)).some((enemy) => {
    const there = placeOf(state, enemy);
    return !enemy.concealed && isArmed(enemy) && rangeBetween(state, place, there) < range && sees(state, place, there);
  });
}

function barsFiringAgain(state: State, firer: Firer, to: Place, range: number): Bar | undefined {
  if (firer.mode === 'protective') {
    const isClose = range === 0 || areAdjacent(state, firer.place, to);
    return isClose
      ? undefined
      : bar('not-adjacent', 'A8.31', 'has only Final Protective Fire left, which needs an ADJACENT target');
  }
  if (firer.mode !== 'again') return undefined;
  if (state.phase !== 'movement') {
    return range > 1
      ? bar('not-adjacent', 'A8.4', 'has First Fired, and may now fire only at an adjacent hex')
      : undefined;
  }
  if (range > firer.range) return bar('out-of-range', 'A8.3', 'may use Subsequent First Fire only within Normal Range');
  return isEnemyCloser(state, firer, range)
    ? bar('closer-enemy', 'A8.3', 'has a Known enemy closer than that')
    : undefined;
}

/** Those in one Location attack a target together or not at all, except for a rate of fire or a further MF (A7.55). */
function hasMissedGroup(state: State, firer: Firer, to: Place): boolean {
  const { unit, weapon, mode } = firer;
  const earlier = state.volleys.filter(({ from, target }) => from === unit.location && target === to.label);
  const names = earlier.flatMap(({ by }) => by);
  if (earlier.length === 0 || !isGoodOrder(unit)) return false;
  return mode === 'fresh'
    ? !(weapon && names.includes(weapon.id))
    : !names.some((name) => findUnit(state, name) === unit);
}

function barsFirer(state: State, group: Group, firer: Firer, to: Place): Bar | undefined {
  const { unit, weapon, place } = firer;
  const range = rangeBetween(state, place, to);
  const tooFar = barsRange('A7.22', range, 0, 2 * firer.range);
  if (tooFar) return tooFar;
  if (place !== to && unconcealedAt(state, enemyOf(unit.side), place.label).length > 0) {
    return bar(
      'enemy-here',
      firer.mode === 'protective' ? 'A8.311' : 'A7.212',
      'must deal with the enemy in its own Location',
    );
  }
  if (weapon && range > UNDIRECTED_RANGE && !group.directors.some(({ location }) => location === unit.location)) {
    return bar('undirected', 'A9.4', `needs a leader to direct it beyond ${UNDIRECTED_RANGE} hexes`);
  }
  if (!isInArc(state, firer, to)) return bar('out-of-arc', 'A9.21', 'is fixed in another Covered Arc');
  // A FT attacks apart from all else in its Location, and only once (A7.55, A22.3).
  if (isFlaming(state, group)) return specialBan(state, 'fire', unit, to);
  if (state.phase === 'movement' && !hasShotLeft(state, unit)) {
    return bar(
      'no-mf-left',
      firer.mode === 'fresh' ? 'A9.2' : 'A8.3',
      'has fired once for each MF that the target spent there',
    );
  }
  const spent = barsShotAtWave(state, nameOf(firer));
  if (spent) return spent;
  if (hasMissedGroup(state, firer, to)) {
    return bar('missed-group', 'A7.55', 'had to join the attack that its Location has made on that target');
  }
  return barsFiringAgain(state, firer, to, range) ?? specialBan(state, 'fire', unit, to);
}

function barsSpraying(state: State, { unit, weapon, place }: Firer, targets: readonly Place[]): Bar | undefined {
  if (targets.includes(place)) return bar('own-location', 'A9.5', 'cannot spray its own Location');
  if (unit.mounted !== undefined) return bar('cannot-spray', 'A13.4', 'cannot use Spraying Fire from horseback');
  if (weapon) return undefined;
  if (!typeOf(state, unit).sprayingFire) return bar('cannot-spray', 'A7.34', 'is not capable of Spraying Fire');
  const isTooFar = targets.some((to) => rangeBetween(state, place, to) > SQUAD_SPRAYING_RANGE);
  return isTooFar ? bar('out-of-range', 'A7.34', `can spray only within ${SQUAD_SPRAYING_RANGE} hexes`) : undefined;
}

function barsSnapShot(state: State, { unit, place }: Firer, to: Place): Bar | undefined {
  if (place.ground === to.ground) return bar('own-hex', 'A8.15', 'gets no Snap Shot at a unit that enters its hex');
  const hasTaken = state.exposure?.snapShots.some((ref) => findUnit(state, ref) === unit);
  return hasTaken ? bar('has-snapped', 'A8.15', 'has had its Snap Shot at that hexside') : undefined;
}

/** Two Locations that share a hexside, or a floor (A9.5). */
export function canSprayAcross(state: State, one: Place, other: Place): boolean {
  const storeys = Math.abs(one.storey - other.storey);
  return one.ground === other.ground ? storeys === 1 : rangeBetween(state, one, other) === 1 && storeys === 0;
}

/** A Location that looks empty is worth a shot only if a unit could be hidden there (A12.3). */
export function mayHoldEnemy(state: State, side: Group['side'], place: Place): boolean {
  const enemy = enemyOf(side);
  if (looseAt(state, place.label).some((horse) => horse.side === enemy)) return true;
  return seenAt(state, enemy, place.label).length > 0 || (place.concealing && state.hiding.includes(enemy));
}

/** Whether the line to the centre of a hex comes in over a hexside along which its movers have gone (A4.34). */
function crossesBypass(state: State, from: Place, to: Place): boolean {
  const corners = state.exposure?.bypass?.corners ?? [];
  const bearing = boardOf(state).bearing(to, from);
  const hasPassed = (at: number): boolean => corners.some((corner) => 2 * corner + 1 === (at + 12) % 12);
  return bearing !== null && (hasPassed(bearing) || (hasPassed(bearing - 1) && hasPassed(bearing + 1)));
}

function barsManner(
  state: State,
  group: Group,
  aiming: Aiming,
  [to, second]: readonly [Place, Place?],
): Refusal | undefined {
  const { exposure } = state;
  const about = { hexes: [to.label] };
  const no = (code: string, rule: Bar['rule'], message: string): Refusal => refusal(code, rule, message, about);
  if (state.phase === 'movement' && exposure?.location !== to.label) {
    return no('not-moving', 'A8.1', 'First Fire can be aimed only at the units that have just spent MF');
  }
  if (state.phase !== 'movement' && ![to, second ?? to].every((place) => mayHoldEnemy(state, group.side, place))) {
    return no('no-target', 'A7.4', 'There is nobody there to fire at');
  }
  if (second && !canSprayAcross(state, to, second)) {
    return no('not-adjacent', 'A9.5', 'The two Locations of Spraying Fire must share a hexside or a floor');
  }
  const from = exposure?.entering && exposure.from !== undefined ? boardOf(state).place(exposure.from) : undefined;
  if (aiming.snapShot && (!from || rangeBetween(state, from, to) !== 1 || second || aiming.vertex !== undefined)) {
    return no(
      'no-hexside',
      'A8.15',
      'A Snap Shot is aimed at the hexside that a unit has just crossed, and at nothing else',
    );
  }
  if (aiming.vertex === 'centre' && !group.places.every((place) => crossesBypass(state, place, to))) {
    return no('no-vertex', 'A4.34', 'A line to the centre must first cross a hexside that the target has Bypassed');
  }
  if (typeof aiming.vertex === 'number' && !exposure?.bypass?.corners.includes(aiming.vertex)) {
    return no('no-vertex', 'A4.34', 'The target has not passed that vertex in Bypass');
  }
  if (aiming.arc !== undefined && !arcsFor(state, group, to).includes(aiming.arc)) {
    return no('no-arc', 'A9.21', 'This shot fixes no weapon in that Covered Arc');
  }
  return barsMolotov(state, group, aiming, to) ?? barsLane(state, group, aiming, to);
}

/** The attack as the firing side can reckon it. */
export function foreseenShot(state: State, group: Group, attack: Aiming, to: Place): Shot {
  const counted = unconcealedAt(state, enemyOf(group.side), to.label);
  // By the book, fewer than four counters cannot overstack, so nobody need look through them.
  const stack =
    counted.length > 3 || isSwapped(state, 'stacking')
      ? counted.filter((unit) => mayInspect(state, group.side, unit))
      : [];
  return { group, attack, to, isTraced: state.options.freeSight, stack };
}

export const seenVictims = (state: State, { group, to }: Shot): Unit[] =>
  victimsIn(state, group.side, to.label)
    .filter(({ hidden }) => !hidden)
    .map((unit) => (unit.side === group.side ? unit : outwardly(state, unit)));

function barsShot(state: State, shot: Shot): Refusal | undefined {
  const { group, to } = shot;
  for (const from of group.places) {
    const { blocked } = lineOf(state, shot, from);
    if (blocked) {
      const message = `The line from ${from.label} to ${to.label} is blocked in ${blocked.hex}`;
      return refusal('no-line-of-sight', blocked.rule, message, { hexes: [blocked.hex] });
    }
  }
  const [barring, firer] = (isSwapped(state, 'fire') && barsByHouse(state, shot, seenVictims(state, shot))) || [];
  return barring && firer && barred(barring, firer.id, { units: [firer.id], hexes: [to.label] });
}

function isFeeble(state: State, shot: Shot): boolean {
  const victims = seenVictims(state, shot);
  return (victims.length > 0 ? victims : [undefined]).every((victim) => firepowerOn(state, shot, victim) < 1);
}

export function barsAttack(state: State, group: Group, aiming: Aiming): Refusal | undefined {
  const board = boardOf(state);
  const [to, second] = [board.place(aiming.target), aiming.spray === undefined ? undefined : board.place(aiming.spray)];
  if (!to) return noSuchLocation(aiming.target);
  if (aiming.spray !== undefined && !second) return noSuchLocation(aiming.spray);
  const targets = second ? ([to, second] as const) : ([to] as const);
  const misaimed = barsManner(state, group, aiming, targets);
  if (misaimed) return misaimed;
  for (const firer of group.firers) {
    const barring =
      (isFlaming(state, group) ? barsFlaming(state, firer, to, aiming) : undefined) ??
      targets.map((place) => barsFirer(state, group, firer, place)).find(Boolean) ??
      (second && barsSpraying(state, firer, targets)) ??
      (aiming.snapShot && barsSnapShot(state, firer, to));
    if (barring)
      return barred(barring, firer.weapon ? nameOf(firer) : firer.unit.id, {
        units: [firer.unit.id],
        hexes: [to.label],
      });
  }
  const armed = withMolotov(state, group, throwerIn(state, group, aiming.mol), 'thrown');
  const shots = targets.map((place) => foreseenShot(state, armed, aiming, place));
  const blocked = shots.map((shot) => barsShot(state, shot)).find(Boolean);
  if (blocked || !shots.every((shot) => isFeeble(state, shot))) return blocked;
  return refusal('too-weak', 'A7.3', 'That attack would have less than 1 FP', { hexes: [to.label] });
}
