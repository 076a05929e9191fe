// Taking prisoners, and who guards them (A20.24, A20.5, A20.51).
import { refusal } from '../../../../core/citation.js';
import { idsOf, sum } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { State, Unit } from '../../state.js';
import { enemyOf, Id, Side, SIDES } from '../../terms.js';
import { ask, type Play } from '../../types.js';
import { current, dropWeapon, note, setUnits } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { isArmed, isSmc, sizeOf } from '../personnel.js';
import { leaveSpoils, rearm, spoilsOf } from '../prisoners/rearming.js';
import {
  captivesOf,
  findUnit,
  findUnits,
  isRebel,
  ownUnit,
  prisonersOf,
  refOf,
  seenAt,
  unconcealedAt,
} from '../units.js';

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

/** The units that could hold a prisoner where he stands, with the unconcealed first. */
function heirsTo(state: State, prisoner: Unit): Unit[] {
  const able = seenAt(state, enemyOf(prisoner.side), prisoner.location).filter((unit) =>
    canGuard(state, unit, [prisoner]),
  );
  return [...able.filter(({ concealed }) => !concealed), ...able.filter(({ concealed }) => concealed)];
}

/** Any "?" might be able to, for all that the prisoner's side knows. */
const hasChoiceOfGuard = (state: State, prisoner: Unit): boolean =>
  seenAt(state, enemyOf(prisoner.side), prisoner.location).filter(
    (unit) => unit.concealed ?? canGuard(state, unit, [prisoner]),
  ).length > 1;

function passTo(play: Play, prisoner: Unit, guard: Unit): void {
  putUnder(play, prisoner, guard);
  play.emit({ type: 'guard-changed', rule: 'A20.5', unit: prisoner.id, guard: refOf(current(play, guard)) });
}

const otherHeirs = (state: State, id: string): Unit[] =>
  findUnits(state, [id]).flatMap((prisoner) => heirsTo(state, prisoner).filter((unit) => unit.id !== prisoner.guard));

/** The first able unit holds the prisoner while its side decides, and to pass is to leave him there. */
const newGuard = ask(
  'new-guard',
  { side: Side, unit: Id },
  {
    side: (_, { side }) => side,
    rule: 'A20.5',
    isOpen: (state, { unit }) => findUnit(state, unit)?.guard !== undefined,
    about: (_, { unit }) => ({ units: [unit] }),
    decline: 'pass',
    options: (state, { side, unit }) =>
      otherHeirs(state, unit).map(({ id }) => ({ type: 'transfer-prisoner', side, unit, to: id })),
    on: {
      pass: {
        answer(play, _, { side, unit }) {
          const guard = ownUnit(play.state, side, findUnit(play.state, unit)?.guard ?? '');
          if (guard) reveal(play, guard, 'A20.5');
        },
      },
      'transfer-prisoner': {
        check: (state, command, { unit }) =>
          command.unit === unit && idsOf(otherHeirs(state, unit)).includes(command.to)
            ? undefined
            : refusal('not-an-heir', 'A20.5', `Name ${unit}, and another armed unit there that has room for it`),
        answer(play, { unit, to }) {
          const [prisoner, guard] = findUnits(play.state, [unit, to]);
          if (!prisoner || !guard) return;
          reveal(play, guard, 'A20.5');
          passTo(play, prisoner, guard);
        },
      },
    },
  },
);

/** Those whose guard is gone, or is now too small for them, pass to another unit there or go free (A20.5). */
export function replaceGuards(play: Play): void {
  for (const side of SIDES) {
    for (const prisoner of captivesOf(play.state, side)) {
      const { state } = play;
      if (isHeld(state, prisoner)) continue;
      // Those who are fighting their way out are handed to nobody.
      const [guard] = isRebel(prisoner) ? [] : heirsTo(state, prisoner);
      if (guard) {
        if (hasChoiceOfGuard(state, prisoner)) play.later(newGuard({ side: guard.side, unit: prisoner.id }));
        else reveal(play, guard, 'A20.5');
        passTo(play, prisoner, guard);
      } else release(play, prisoner, 'A20.5');
    }
  }
}
