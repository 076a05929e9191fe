// The enemies that make a broken unit rout, and those that can Interdict it (A10.5, A10.53 to A10.532).
import { type Crossing, distance, type Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { changed } from '../changes.js';
import { coverWithin, isOpenTo, type Posture } from '../cover.js';
import { isEncircled } from '../fire/encirclement.js';
import { levelsBetween } from '../flame/flamethrower.js';
import { isCharge, isFlamethrower } from '../flame/stores.js';
import { specialBan } from '../modifiers.js';
import { armsOf, firingTypeOf, isArmed, isOutnumberedGuard, isSmc } from '../personnel.js';
import { isInPlay } from '../roster.js';
import { areAdjacent, sees } from '../sight.js';
import { boardOf, placeOf, sieve, unconcealedAt, unitsWhere } from '../units.js';

const LONGEST_RANGE = 16;

const openlyArmed = unitsWhere((unit) => !unit.concealed && isArmed(unit));

/** Concealed units are ignored (A10.533), and so are the unarmed (A20.54). */
export const armedEnemies = (state: State, side: Side): readonly Unit[] => openlyArmed(state, enemyOf(side));

/** ADJACENT, or in the same Location. */
export function isNextTo(state: State, place: Place, enemy: Unit): boolean {
  const there = placeOf(state, enemy);
  return there === place || areAdjacent(state, place, there);
}

export function isKnownAt(state: State, place: Place, enemy: Unit): boolean {
  const there = placeOf(state, enemy);
  return there === place || sees(state, place, there) || areAdjacent(state, place, there);
}

/** An unbroken armed unit that is not concealed, with how far it reaches at Normal Range. */
export interface Threat {
  readonly enemy: Unit;
  readonly place: Place;
  readonly reach: number;
}

/** The longest Normal Range of a unit and these weapons; -1 if it has none. */
function reachOf(state: State, enemy: Unit, weapons: readonly Weapon[]): number {
  let reach = armsOf(state, enemy).range;
  for (const weapon of weapons) {
    if (!isCharge(state, weapon)) reach = Math.max(reach, firingTypeOf(state, weapon)?.range ?? 0);
  }
  return reach > 0 && !enemy.broken ? Math.min(reach, LONGEST_RANGE) : -1;
}

const threatsBy = sieve((enemy, state): Threat | undefined =>
  !enemy.concealed && !enemy.broken && isArmed(enemy) && isInPlay(enemy)
    ? { enemy, place: placeOf(state, enemy), reach: reachOf(state, enemy, enemy.weapons) }
    : undefined,
);

export const threatsTo = (state: State, side: Side): readonly Threat[] => threatsBy(state, enemyOf(side));

/** The unbroken enemies beside whom it may not end the phase. */
export function enemiesBeside(state: State, unit: Unit): Unit[] {
  const place = placeOf(state, unit);
  const beside: Unit[] = [];
  for (const { enemy, place: there } of threatsTo(state, unit.side)) {
    if (distance(there, place) <= 1 && isNextTo(state, place, enemy)) beside.push(enemy);
  }
  return beside;
}

const isInRange = (state: State, enemy: Unit, place: Place, weapons = enemy.weapons): boolean =>
  distance(placeOf(state, enemy), place) <= reachOf(state, enemy, weapons);

/** Whether one of these is beside a Location, or has it in his Normal Range and LOS. */
export function isMenaced(state: State, threats: readonly Threat[], place: Place): boolean {
  for (const { enemy, place: there, reach } of threats) {
    const apart = distance(there, place);
    if ((apart <= reach && sees(state, there, place)) || (apart <= 1 && isNextTo(state, place, enemy))) return true;
  }
  return false;
}

/** Cover that holds from every side spares the tracing of each enemy's line. */
const mayBeOpen = (state: State, place: Place, posture: Posture): boolean => coverWithin(state, place, posture).isOpen;

export function isInTheOpen(state: State, unit: Unit): boolean {
  const place = placeOf(state, unit);
  const posture: Posture = unit.entrenched ? { entrenched: true } : {};
  const isCovering = ({ enemy, place: there, reach }: Threat): boolean =>
    distance(there, place) <= reach &&
    !enemy.melee &&
    sees(state, there, place) &&
    isOpenTo(state, there, place, posture);
  return mayBeOpen(state, place, posture) && threatsTo(state, unit.side).some(isCovering);
}

/** A10.5 */
export const mustRout = (state: State, unit: Unit): boolean =>
  unit.broken === true && !unit.melee && (enemiesBeside(state, unit).length > 0 || isInTheOpen(state, unit));

const firesFreely = (state: State, unit: Unit): boolean =>
  !unit.mounted && !unit.broken && !unit.pinned && !unit.cx && !unit.ti && !unit.melee && !isEncircled(state, unit);

/** Its fire must be neither halved nor penalised, so not even a hero Interdicts alone with a MG (A10.532, A15.23). */
function canInterdict(state: State, enemy: Unit, place: Place): boolean {
  const isMate = (other: Unit): boolean =>
    other.id !== enemy.id && isSmc(state, other) && isArmed(other) && firesFreely(state, other);
  const isManned = !isSmc(state, enemy) || unconcealedAt(state, enemy.side, enemy.location).some(isMate);
  const isFull = (weapon: Weapon): boolean =>
    isFlamethrower(state, weapon) ? levelsBetween(placeOf(state, enemy), place) < 2 : isManned;
  return (
    isInRange(state, enemy, place, enemy.weapons.filter(isFull)) &&
    firesFreely(state, enemy) &&
    !isOutnumberedGuard(state, enemy) &&
    !specialBan(state, 'fire', enemy, place)
  );
}

/** A Known enemy in its own Location leaves it no other target (A7.212). The unit that routs has left by then. */
const isOccupied = (state: State, enemy: Unit, routing: string): boolean =>
  unconcealedAt(state, enemyOf(enemy.side), enemy.location).some(({ id }) => id !== routing);

/** How a routing unit enters a Location. */
export interface Entry {
  readonly unit: string;
  readonly from: Place;
  readonly to: Place;
  readonly bare?: true | undefined;
  readonly entrenched?: true | undefined;
}

/** The two ways round a rowhouse's dividing wall, each by a vertex that has no building beyond it. */
function waysRound(state: State, from: Place, { direction }: Crossing): Posture[] {
  if (direction === null) return [];
  const turned = (by: number): typeof direction => ((direction + by) % 6) as typeof direction;
  const ways = [
    { corner: turned(5), beyond: turned(5) },
    { corner: direction, beyond: turned(1) },
  ];
  const outside = ways.filter(({ beyond }) => boardOf(state).beside(from, beyond)?.building === null);
  return outside.map(({ corner }) => ({ bypass: { terrain: 'open', corners: [corner] } }));
}

/** Those of some enemies who Interdict an entry. A unit goes round a rowhouse by the safer way. */
export function interdictorsOf(state: State, enemies: readonly Unit[], entry: Entry): Unit[] {
  const { unit, from, to, bare, entrenched } = entry;
  const firingOn = (place: Place, posture: Posture): Unit[] =>
    (mayBeOpen(state, place, posture) ? enemies : []).filter(
      (enemy) =>
        isInRange(state, enemy, place) &&
        canInterdict(state, enemy, place) &&
        !isOccupied(state, enemy, unit) &&
        isOpenTo(state, placeOf(state, enemy), place, posture),
    );
  const crossing = boardOf(state).crossing(from, to);
  if (crossing?.rowhouse) {
    const ways = waysRound(state, from, crossing).map((posture) => firingOn(from, posture));
    return ways.toSorted((one, other) => one.length - other.length)[0] ?? [];
  }
  const road = bare && crossing?.road ? true : undefined;
  return firingOn(to, changed<Posture>({ from: from.label }, { road, bare, entrenched }));
}
