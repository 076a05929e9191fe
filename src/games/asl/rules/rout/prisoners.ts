// Taking prisoners, and who guards them (A20.24, A20.5, A20.51).
import { idsOf, sum } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, SIDES } from '../../terms.js';
import type { Play } from '../../types.js';
import { current, dropWeapon, note, setUnits } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { isArmed, isSmc, sizeOf } from '../personnel.js';
import { leaveSpoils, rearm, spoilsOf } from '../prisoners/rearming.js';
import { findUnit, isRebel, prisonersOf, refOf, seenAt, unconcealedAt } from '../units.js';

const PRISONERS_PER_SIZE = 5;

const hasRoom = (state: State, guard: Unit, prisoners: readonly Unit[]): boolean =>
  sum(prisoners.map((prisoner) => sizeOf(state, prisoner))) <= PRISONERS_PER_SIZE * sizeOf(state, guard);

/** Whether it could hold these as well as the prisoners that it has. The berserk take none (A20.2, A20.51). */
export function canGuard(state: State, guard: Unit, units: readonly Unit[]): boolean {
  const held = prisonersOf(state, guard).filter(({ id }) => !units.some((unit) => unit.id === id));
  return isArmed(guard) && !guard.berserk && hasRoom(state, guard, [...held, ...units]);
}

/** Exchanges it for an unarmed counter, which keeps only its type and its wounds (A20.24, A20.5). */
function disarm(play: Play, stale: Unit): Unit | undefined {
  reveal(play, stale, 'A12.14');
  const unit = findUnit(play.state, stale.id);
  if (!unit) return undefined;
  for (const { id } of unit.weapons) dropWeapon(play, id, 'A20.24');
  const { id, side, type, location, wounded, tallied } = unit;
  const unarmed: Unit = {
    id,
    side,
    type,
    location,
    weapons: [],
    unarmed: true,
    ...(wounded && { wounded }),
    ...(tallied && { tallied }),
  };
  setUnits(
    play,
    side,
    play.state.units[side].map((each) => (each.id === id ? unarmed : each)),
  );
  return unarmed;
}

/** Leaves a unit where it is, unarmed and at liberty. */
export function setFree(play: Play, stale: Unit, rule: RuleId): void {
  const unit = disarm(play, stale);
  if (unit) play.emit({ type: 'freed', rule, unit: unit.id, location: unit.location });
}

/** Lets a prisoner go where he stands. A SMC at liberty is always armed (A20.551). */
export function release(play: Play, stale: Unit, rule: RuleId): void {
  const unit = current(play, stale);
  const isHeld = unconcealedAt(play.state, enemyOf(unit.side), unit.location).length > 0;
  note(play, unit, { guard: undefined, melee: isHeld ? unit.melee : undefined });
  play.emit({ type: 'freed', rule, unit: unit.id, location: unit.location });
  if (isSmc(play.state, unit)) rearm(play, unit, 'A20.551');
}

export function putUnder(play: Play, prisoner: Unit, guard: Unit): void {
  note(play, prisoner, { guard: guard.id, location: guard.location, entrenched: guard.entrenched });
}

/** Makes a unit the prisoner of a guard, in the guard's Location. One that he has no room for goes free, unarmed. */
export function capture(play: Play, stale: Unit, captor: Unit, rule: RuleId): void {
  const guard = current(play, captor);
  // A unit that surrenders gives its arms to its captor's unarmed friends (A20.551).
  if (!play.state.fight) {
    const among = idsOf(unconcealedAt(play.state, guard.side, guard.location).filter(({ unarmed }) => unarmed));
    leaveSpoils(
      play,
      spoilsOf(play.state, stale, guard.location).map((spoil) => ({ ...spoil, among })),
    );
  }
  if (!canGuard(play.state, guard, [current(play, stale)])) return setFree(play, stale, 'A20.51');
  const unit = disarm(play, stale);
  if (!unit) return;
  // Close Combat has its own rules for who loses concealment (A11.19, A11.4).
  if (!play.state.fight) reveal(play, guard, 'A20.5');
  putUnder(play, unit, guard);
  play.emit({ type: 'captured', rule, unit: unit.id, guard: refOf(current(play, guard)), location: guard.location });
}

function isHeld(state: State, prisoner: Unit): boolean {
  const guard = findUnit(state, prisoner.guard ?? '');
  return guard?.location === prisoner.location && isArmed(guard) && hasRoom(state, guard, prisonersOf(state, guard));
}

/** Those whose guard is gone, or is now too small for them, pass to another unit there or go free (A20.5). */
export function replaceGuards(play: Play): void {
  for (const side of SIDES) {
    for (const prisoner of play.state.units[side]) {
      const { state } = play;
      if (prisoner.guard === undefined || isHeld(state, prisoner)) continue;
      const able = seenAt(state, enemyOf(side), prisoner.location).filter((unit) => canGuard(state, unit, [prisoner]));
      // Those who are fighting their way out are handed to nobody.
      const guard = isRebel(prisoner) ? undefined : (able.find(({ concealed }) => !concealed) ?? able[0]);
      if (guard) {
        reveal(play, guard, 'A20.5');
        putUnder(play, prisoner, guard);
        play.emit({ type: 'guard-changed', rule: 'A20.5', unit: prisoner.id, guard: guard.id });
      } else release(play, prisoner, 'A20.5');
    }
  }
}
