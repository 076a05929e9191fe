// The enemies that make a broken unit rout, and those that can Interdict it (A10.5, A10.53 to A10.532).
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit, Weapon } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { isOpenTo, type Posture } from '../cover.js';
import { isEncircled } from '../fire/encirclement.js';
import { levelsBetween } from '../flame/flamethrower.js';
import { isCharge, isFlamethrower } from '../flame/stores.js';
import { specialBan } from '../modifiers.js';
import { armsOf, firingTypeOf, isArmed, isOutnumberedGuard, isSmc } from '../personnel.js';
import { areAdjacent, rangeBetween, sees } from '../sight.js';
import { boardOf, placeOf, unconcealedAt, unitsOf } from '../units.js';

const LONGEST_RANGE = 16;

/** Concealed units are ignored (A10.533), and so are the unarmed (A20.54). */
export const armedEnemies = (state: State, side: Side): Unit[] =>
  unitsOf(state, enemyOf(side)).filter((enemy) => !enemy.concealed && isArmed(enemy));

/** ADJACENT, or in the same Location. */
export function isNextTo(state: State, place: Place, enemy: Unit): boolean {
  const there = placeOf(state, enemy);
  return there === place || areAdjacent(state, place, there);
}

export const enemiesKnownAt = (state: State, side: Side, place: Place): Unit[] =>
  armedEnemies(state, side).filter(
    (enemy) => isNextTo(state, place, enemy) || sees(state, place, placeOf(state, enemy)),
  );

/** The unbroken enemies beside whom it may not end the phase. */
export const enemiesBeside = (state: State, unit: Unit): Unit[] =>
  armedEnemies(state, unit.side).filter((enemy) => !enemy.broken && isNextTo(state, placeOf(state, unit), enemy));

function isInRange(state: State, enemy: Unit, place: Place, weapons = enemy.weapons): boolean {
  const fired = weapons.filter((weapon) => !isCharge(state, weapon));
  const ranges = [armsOf(state, enemy).range, ...fired.map((weapon) => firingTypeOf(state, weapon)?.range ?? 0)];
  const longest = Math.min(LONGEST_RANGE, Math.max(...ranges));
  return !enemy.broken && longest > 0 && rangeBetween(state, placeOf(state, enemy), place) <= longest;
}

/** The Known unbroken enemies that have it in their Normal Range and LOS. */
export function enemiesCovering(state: State, unit: Unit): Unit[] {
  const place = placeOf(state, unit);
  return armedEnemies(state, unit.side).filter(
    (enemy) => isInRange(state, enemy, place) && sees(state, placeOf(state, enemy), place),
  );
}

export const liesOpenTo = (state: State, enemy: Unit, unit: Unit): boolean =>
  isOpenTo(state, placeOf(state, enemy), placeOf(state, unit), unit.entrenched ? { entrenched: true } : {});

export const isInTheOpen = (state: State, unit: Unit): boolean =>
  enemiesCovering(state, unit).some((enemy) => !enemy.melee && liesOpenTo(state, enemy, unit));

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
    enemies.filter(
      (enemy) =>
        canInterdict(state, enemy, place) &&
        !isOccupied(state, enemy, unit) &&
        isOpenTo(state, placeOf(state, enemy), place, posture),
    );
  const crossing = boardOf(state).crossing(from, to);
  if (crossing?.rowhouse) {
    const ways = waysRound(state, from, crossing).map((posture) => firingOn(from, posture));
    return ways.toSorted((one, other) => one.length - other.length)[0] ?? [];
  }
  return firingOn(to, {
    from: from.label,
    ...(bare && (crossing?.road ? { road: true, bare } : { bare })),
    ...(entrenched && { entrenched }),
  });
}
