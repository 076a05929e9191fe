// What a Fire Group may fire at. Nothing here traces the line of fire, unless the players have agreed to (A6.11).
import { barred, refusal } from '../../../../core/citation.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { looseAt } from '../cavalry/horses.js';
import { mayInspect } from '../concealment/covering.js';
import { barsFlaming, isFlaming } from '../flame/flamethrower.js';
import { barsMolotov, throwerIn, withMolotov } from '../flame/molotov.js';
import { isSwapped } from '../house.js';
import { noSuchLocation } from '../modifiers.js';
import { outwardly } from '../set-up/fortifications.js';
import { rangeBetween } from '../sight.js';
import { boardOf, stackIn } from '../units.js';
import { arcsFor } from './arcs.js';
import { type Firer, type Group, nameOf } from './group.js';
import { barsLane } from './lane-course.js';
import { barsFirer, barsSnapShot, barsSpraying } from './limits.js';
import { barsByHouse } from './policy.js';
import { firepowerOn, lineOf, type Shot, victimsIn } from './shot.js';
import type { Attack } from './terms.js';

export type Aiming = Omit<Attack, 'firers'>;

/** Two Locations that share a hexside, or a floor (A9.5). */
export function canSprayAcross(state: State, one: Place, other: Place): boolean {
  const storeys = Math.abs(one.storey - other.storey);
  return one.ground === other.ground ? storeys === 1 : rangeBetween(state, one, other) === 1 && storeys === 0;
}

/** A Location that looks empty is worth a shot only if a unit could be hidden there (A12.3). */
export function mayHoldEnemy(state: State, side: Group['side'], place: Place): boolean {
  const enemy = enemyOf(side);
  return (
    (place.concealing && state.hiding.some((each) => each === enemy)) ||
    stackIn(state, enemy, place).some(({ hidden }) => !hidden) ||
    (state.horses.length > 0 && looseAt(state, place.label).some((horse) => horse.side === enemy))
  );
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
  to: Place,
  second: Place | undefined,
): Refusal | undefined {
  const { exposure } = state;
  const no = (code: string, rule: Bar['rule'], message: string): Refusal =>
    refusal(code, rule, message, { hexes: [to.label] });
  if (state.phase === 'movement' && exposure?.location !== to.label) {
    return no('not-moving', 'A8.1', 'First Fire can be aimed only at the units that have just spent MF');
  }
  if (
    state.phase !== 'movement' &&
    !(mayHoldEnemy(state, group.side, to) && (!second || mayHoldEnemy(state, group.side, second)))
  ) {
    return no('no-target', 'A7.4', 'There is nobody there to fire at');
  }
  if (second && !canSprayAcross(state, to, second)) {
    return no('not-adjacent', 'A9.5', 'The two Locations of Spraying Fire must share a hexside or a floor');
  }
  const from =
    aiming.snapShot && exposure?.entering && exposure.from !== undefined
      ? boardOf(state).place(exposure.from)
      : undefined;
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
  return barsMolotov(state, group, aiming, to) ?? (aiming.lanes && barsLane(state, group, aiming, to));
}

/** The attack as the firing side can reckon it. */
export function foreseenShot(state: State, group: Group, attack: Aiming, to: Place): Shot {
  const counted = stackIn(state, enemyOf(group.side), to).filter(({ concealed }) => !concealed);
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
  // A line that is only supposed is never blocked.
  for (const from of shot.isTraced ? group.places : []) {
    const { blocked } = lineOf(state, shot, from);
    if (blocked) {
      const message = `The line from ${from.label} to ${to.label} is blocked in ${blocked.hex}`;
      return refusal('no-line-of-sight', blocked.rule, message, { hexes: [blocked.hex] });
    }
  }
  if (!isSwapped(state, 'fire')) return undefined;
  const [barring, firer] = barsByHouse(state, shot, seenVictims(state, shot)) ?? [];
  return barring && firer && barred(barring, firer.id, { units: [firer.id], hexes: [to.label] });
}

function isFeeble(state: State, shot: Shot): boolean {
  const isWeakOn = (victim?: Unit): boolean => firepowerOn(state, shot, victim) < 1;
  // By the book, no target draws less firepower than an unknown one.
  if (!isSwapped(state, 'fire') && !isWeakOn()) return false;
  const victims = seenVictims(state, shot);
  return victims.length > 0 ? victims.every(isWeakOn) : !isSwapped(state, 'fire') || isWeakOn();
}

function barsShots(
  state: State,
  group: Group,
  aiming: Aiming,
  to: Place,
  second: Place | undefined,
): Refusal | undefined {
  const armed = withMolotov(state, group, throwerIn(state, group, aiming.mol), 'thrown');
  const shot = foreseenShot(state, armed, aiming, to);
  const sprayed = second && foreseenShot(state, armed, aiming, second);
  const blocked = barsShot(state, shot) ?? (sprayed && barsShot(state, sprayed));
  if (blocked || !isFeeble(state, shot) || (sprayed && !isFeeble(state, sprayed))) return blocked;
  return refusal('too-weak', 'A7.3', 'That attack would have less than 1 FP', { hexes: [to.label] });
}

const barsFlame = (state: State, group: Group, firer: Firer, aiming: Aiming, to: Place): Bar | undefined =>
  isFlaming(state, group) ? barsFlaming(state, firer, to, aiming) : undefined;

const barsMethod = (state: State, firer: Firer, { snapShot }: Aiming, to: Place, second?: Place): Bar | undefined =>
  (second && barsSpraying(state, firer, [to, second])) ?? (snapShot && barsSnapShot(state, firer, to));

export function barsAttack(state: State, group: Group, aiming: Aiming): Refusal | undefined {
  const board = boardOf(state);
  const { target, spray } = aiming;
  const to = board.place(target);
  const second = spray === undefined ? undefined : board.place(spray);
  if (!to) return noSuchLocation(target);
  if (spray !== undefined && !second) return noSuchLocation(spray);
  const misaimed = barsManner(state, group, aiming, to, second);
  if (misaimed) return misaimed;
  for (const firer of group.firers) {
    const barring =
      barsFlame(state, group, firer, aiming, to) ??
      barsFirer(state, group, firer, to) ??
      (second && barsFirer(state, group, firer, second)) ??
      barsMethod(state, firer, aiming, to, second);
    if (barring)
      return barred(barring, firer.weapon ? nameOf(firer) : firer.unit.id, {
        units: [firer.unit.id],
        hexes: [to.label],
      });
  }
  return barsShots(state, group, aiming, to, second);
}

/** Whether `barsAttack` would allow an attack on Locations that `barsFirer` has left open to every firer. */
export function canAttack(state: State, group: Group, aiming: Aiming, to: Place, second?: Place): boolean {
  if (barsManner(state, group, aiming, to, second)) return false;
  for (const firer of group.firers) {
    if (barsFlame(state, group, firer, aiming, to) ?? barsMethod(state, firer, aiming, to, second)) return false;
  }
  return !barsShots(state, group, aiming, to, second);
}
