// What a Fire Group may fire at. Nothing here traces the line of fire, unless the players have agreed to (A6.11).
import { barred, refusal } from '../../../../core/citation.js';
import { distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Refusal } from '../../types.js';
import { looseAt } from '../cavalry/horses.js';
import { mayInspect } from '../concealment/covering.js';
import { barsFlaming } from '../flame/flamethrower.js';
import { barsMolotov, throwerIn, withMolotov } from '../flame/molotov.js';
import { isSwapped } from '../house.js';
import { noSuchLocation } from '../modifiers.js';
import { NOBODY } from '../roster.js';
import { outwardly } from '../set-up/fortifications.js';
import { boardOf, rosterOf } from '../units.js';
import { arcsFor } from './arcs.js';
import type { Firer } from './firer.js';
import { type Group, nameOf } from './group.js';
import { barsLane } from './lane-course.js';
import { barsFirer, barsSnapShot, barsSpraying } from './limits.js';
import { barsByHouse } from './policy.js';
import { firepowerOn, lineOf, type Shot } from './shot.js';
import type { Attack } from './terms.js';
import { victimsIn } from './victims.js';

export type Aiming = Omit<Attack, 'firers'>;

/** Two Locations that share a hexside, or a floor (A9.5). */
export function canSprayAcross(one: Place, other: Place): boolean {
  const storeys = Math.abs(one.storey - other.storey);
  return one.ground === other.ground ? storeys === 1 : distance(one, other) === 1 && storeys === 0;
}

/** A Location that looks empty is worth a shot only if a unit could be hidden there (A12.3). */
export function mayHoldEnemy(state: State, side: Group['side'], place: Place): boolean {
  const enemy = enemyOf(side);
  if (place.concealing && state.hiding.includes(enemy)) return true;
  for (const { hidden } of rosterOf(state, enemy).at(place)) if (!hidden) return true;
  return state.horses.length > 0 && hasLooseHorses(state, enemy, place);
}

const hasLooseHorses = (state: State, side: Group['side'], { label }: Place): boolean =>
  looseAt(state, label).some((horse) => horse.side === side);

/** Whether the line to the centre of a hex comes in over a hexside along which its movers have gone (A4.34). */
function crossesBypass(state: State, from: Place, to: Place): boolean {
  const corners = state.exposure?.bypass?.corners ?? [];
  const bearing = boardOf(state).bearing(to, from);
  const hasPassed = (at: number): boolean => corners.some((corner) => 2 * corner + 1 === (at + 12) % 12);
  return bearing !== null && (hasPassed(bearing) || (hasPassed(bearing - 1) && hasPassed(bearing + 1)));
}

const misaimed = (to: Place, code: string, rule: Bar['rule'], message: string): Refusal =>
  refusal(code, rule, message, { hexes: [to.label] });

function barsTarget(state: State, { side }: Group, to: Place, second: Place | undefined): Refusal | undefined {
  if (state.phase === 'movement') {
    if (state.exposure?.location !== to.label) {
      return misaimed(to, 'not-moving', 'A8.1', 'First Fire can be aimed only at the units that have just spent MF');
    }
  } else if (!mayHoldEnemy(state, side, to) || (second && !mayHoldEnemy(state, side, second))) {
    return misaimed(to, 'no-target', 'A7.4', 'There is nobody there to fire at');
  }
  if (second && !canSprayAcross(to, second)) {
    return misaimed(to, 'not-adjacent', 'A9.5', 'The two Locations of Spraying Fire must share a hexside or a floor');
  }
  return undefined;
}

function hasJustCrossed(state: State, to: Place): boolean {
  const { exposure } = state;
  const from = exposure?.entering && exposure.from !== undefined ? boardOf(state).place(exposure.from) : undefined;
  return from !== undefined && distance(from, to) === 1;
}

function barsVertex(state: State, group: Group, vertex: Aiming['vertex'], to: Place): Refusal | undefined {
  if (vertex === 'centre' && !group.places.every((place) => crossesBypass(state, place, to))) {
    const message = 'A line to the centre must first cross a hexside that the target has Bypassed';
    return misaimed(to, 'no-vertex', 'A4.34', message);
  }
  if (typeof vertex === 'number' && !state.exposure?.bypass?.corners.includes(vertex)) {
    return misaimed(to, 'no-vertex', 'A4.34', 'The target has not passed that vertex in Bypass');
  }
  return undefined;
}

function barsManner(state: State, group: Group, aiming: Aiming, to: Place): Refusal | undefined {
  const { snapShot, vertex, arc, mol, lanes } = aiming;
  if (snapShot && (!hasJustCrossed(state, to) || aiming.spray !== undefined || vertex !== undefined)) {
    const message = 'A Snap Shot is aimed at the hexside that a unit has just crossed, and at nothing else';
    return misaimed(to, 'no-hexside', 'A8.15', message);
  }
  const astray = vertex === undefined ? undefined : barsVertex(state, group, vertex, to);
  if (astray) return astray;
  if (arc !== undefined && !arcsFor(state, group, to).includes(arc)) {
    return misaimed(to, 'no-arc', 'A9.21', 'This shot fixes no weapon in that Covered Arc');
  }
  return (
    (mol === undefined ? undefined : barsMolotov(state, group, aiming, to)) ??
    (lanes && barsLane(state, group, aiming, to))
  );
}

/** Those whom the firer can count for overstacking. By the book, fewer than four need not be looked through. */
function countedIn(state: State, side: Group['side'], stack: readonly Unit[]): readonly Unit[] {
  const counted = stack.filter(({ concealed }) => !concealed);
  return counted.length > 3 || isSwapped(state, 'stacking')
    ? counted.filter((unit) => mayInspect(state, side, unit))
    : NOBODY;
}

/** The attack as the firing side can reckon it. */
export function foreseenShot(state: State, group: Group, attack: Aiming, to: Place): Shot {
  const there = rosterOf(state, enemyOf(group.side)).at(to);
  const stack = there.length === 0 ? there : countedIn(state, group.side, there);
  return { group, attack, to, isTraced: state.options.freeSight, stack };
}

export function seenVictims(state: State, { group: { side }, to }: Pick<Shot, 'group' | 'to'>): Unit[] {
  const seen: Unit[] = [];
  for (const unit of victimsIn(state, side, to.label)) {
    if (!unit.hidden) seen.push(unit.side === side ? unit : outwardly(state, unit));
  }
  return seen;
}

function barsLine(state: State, shot: Shot): Refusal | undefined {
  for (const from of shot.group.places) {
    const { blocked } = lineOf(state, shot, from);
    if (!blocked) continue;
    const message = `The line from ${from.label} to ${shot.to.label} is blocked in ${blocked.hex}`;
    return refusal('no-line-of-sight', blocked.rule, message, { hexes: [blocked.hex] });
  }
  return undefined;
}

function barsShot(state: State, shot: Shot): Refusal | undefined {
  // A line that is only supposed is never blocked.
  const blocked = shot.isTraced ? barsLine(state, shot) : undefined;
  if (blocked || !isSwapped(state, 'fire')) return blocked;
  const [barring, firer] = barsByHouse(state, shot, seenVictims(state, shot)) ?? [];
  return barring && firer && barred(barring, firer.id, { units: [firer.id], hexes: [shot.to.label] });
}

/** Whether it has less than 1 FP against all who are seen there, or else against whoever may be hidden. */
function isFeeble(state: State, shot: Shot): boolean {
  const victims = seenVictims(state, shot);
  for (const victim of victims) if (firepowerOn(state, shot, victim) >= 1) return false;
  return victims.length > 0 || firepowerOn(state, shot) < 1;
}

/** The book's firepower against a target that nobody can see, along a line that nobody has traced. */
const blindFirepower = (state: State, group: Group, attack: Aiming, to: Place): number =>
  firepowerOn(state, { group, attack, to, isTraced: false, stack: NOBODY });

function barsShots(
  state: State,
  group: Group,
  aiming: Aiming,
  to: Place,
  second: Place | undefined,
): Refusal | undefined {
  const armed =
    aiming.mol === undefined ? group : withMolotov(state, group, throwerIn(state, group, aiming.mol), 'thrown');
  // By the book no target draws less firepower than an unknown one, so with the lines untraced that may settle it.
  if (!state.options.freeSight && !isSwapped(state, 'fire') && blindFirepower(state, armed, aiming, to) >= 1)
    return undefined;
  const shot = foreseenShot(state, armed, aiming, to);
  const sprayed = second && foreseenShot(state, armed, aiming, second);
  const blocked = barsShot(state, shot) ?? (sprayed && barsShot(state, sprayed));
  if (blocked || !isFeeble(state, shot) || (sprayed && !isFeeble(state, sprayed))) return blocked;
  return misaimed(to, 'too-weak', 'A7.3', 'That attack would have less than 1 FP');
}

const barsMethod = (state: State, firer: Firer, aiming: Aiming, to: Place, second?: Place): Bar | undefined =>
  (second && barsSpraying(firer, to, second)) ?? (aiming.snapShot && barsSnapShot(state, firer, to));

export function barsAttack(state: State, group: Group, aiming: Aiming): Refusal | undefined {
  const board = boardOf(state);
  const { target, spray } = aiming;
  const to = board.place(target);
  const second = spray === undefined ? undefined : board.place(spray);
  if (!to) return noSuchLocation(target);
  if (spray !== undefined && !second) return noSuchLocation(spray);
  const refused = barsTarget(state, group, to, second) ?? barsManner(state, group, aiming, to);
  if (refused) return refused;
  for (const firer of group.firers) {
    const barring =
      (firer.isFlame ? barsFlaming(firer, to, aiming) : undefined) ??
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

/** Whether `barsAttack` would allow an attack on Locations that `barsTarget` and `barsFirer` have left open. */
export function canAttack(state: State, group: Group, aiming: Aiming, to: Place, second?: Place): boolean {
  if (barsManner(state, group, aiming, to)) return false;
  for (const firer of group.firers) {
    if ((firer.isFlame && barsFlaming(firer, to, aiming)) || barsMethod(state, firer, aiming, to, second)) return false;
  }
  return !barsShots(state, group, aiming, to, second);
}
