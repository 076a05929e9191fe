// Which units a command moves, and what it declares for them (A4.2, A4.134, A4.5, A4.61, A4.63).
import { bar, isRefusal, refusal } from '../../../../core/citation.js';
import { idsOf, inWords } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { draftOf } from '../../../../core/records.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Play, Refusal } from '../../types.js';
import { barsMannerWithHorses } from '../cavalry/pace.js';
import { mark } from '../changes.js';
import { barsCompany, charging, withFellows } from '../heat-of-battle/charge.js';
import { noSuchLocation } from '../modifiers.js';
import { boardOf, placeOf, refsOf, selectionOf } from '../units.js';
import { allowanceOf, hasKeptToRoad } from './allowance.js';
import { moverOf, mustClimbOut } from './mover.js';
import { checkStride } from './onward.js';
import { barsMoving, gather, mapStack, marchOf, movingStack } from './stack.js';
import { noteMarch, refuseAny, refuseStack, settingOut, type Stack } from './stack.js';
import type { Plan } from './strides.js';
import type { Stride } from './terms.js';

type Move = CommandOf<'move'>;

/** A unit that has spent MF which it owes to a SMC must end its move with him (A4.12, A4.42). */
function barsLeaving(state: State, unit: Unit, left: readonly Unit[], whole: readonly Unit[]): Bar | undefined {
  const mfWith = (stack: readonly Unit[]): number => allowanceOf(state, unit, stack, hasKeptToRoad(unit)).value;
  const isOwing = marchOf(unit).spent > mfWith(left) && mfWith(whole) > mfWith(left);
  return isOwing ? bar('leader-needed', 'A4.12', 'has spent MF that bind its leader to stay with it') : undefined;
}

const NO_NAMES: readonly string[] = [];

function stackNamed(state: State, side: Side, names: readonly string[]): Stack | Refusal {
  const moving = movingStack(state);
  const isUnnamed = names.length === 0 && selectionOf(state, side).length === 0;
  const named = gather(state, side, isUnnamed ? idsOf(moving) : names, 'A4.2');
  if (isRefusal(named)) return named;
  const stack = withFellows(state, named);
  const refused = refuseAny(stack, (unit) => barsMoving(state, unit)) ?? barsCompany(state, stack);
  if (refused) return refused;
  if (moving.length === 0) return mapStack(stack, settingOut);
  if (!stack.every((unit) => moving.includes(unit))) {
    const units = idsOf(moving);
    return refusal('unfinished', 'A4.2', `The move of ${inWords(units)} must be ended first`, { units });
  }
  if (stack.length === moving.length) return stack;
  const left = moving.filter((unit) => !stack.includes(unit));
  return refuseAny(left, (unit) => barsLeaving(state, unit, left, moving)) ?? stack;
}

const stackInHand = latest((state: State, side: Side) => stackNamed(state, side, NO_NAMES));

/** The units that a command is for, as they will be once under way: those named or selected, or else those moving. */
export const stackFor = (state: State, side: Side, names = NO_NAMES): Stack | Refusal =>
  names.length === 0 ? stackInHand(state, side) : stackNamed(state, side, names);

/** The stack of a unit that is to act. With none named, selected or moving, the unit sets out alone. */
export function stackWith(state: State, side: Side, name: string, units?: readonly string[]): Stack | Refusal {
  const isAlone = selectionOf(state, side).length + movingStack(state).length === 0;
  return stackFor(state, side, units ?? (isAlone ? [name] : []));
}

export function barsDoubleTime(unit: Unit): Bar | undefined {
  const { winded, assault } = marchOf(unit);
  if (unit.mounted ?? unit.ride) return bar('no-double-time', 'A4.5', 'cannot both ride and Double Time');
  if (unit.wounded) return bar('no-double-time', 'A17.2', 'is wounded, and cannot Double Time');
  if (unit.berserk) return bar('no-double-time', 'A15.431', 'is berserk, and cannot Double Time');
  if (unit.cx ?? winded) return bar('no-double-time', 'A4.5', 'is or has just been CX, and cannot Double Time');
  return assault && bar('no-double-time', 'A4.61', 'cannot Double Time in Assault Movement');
}

const gainOf = (unit: Unit): 1 | 2 => (marchOf(unit).spent > 0 ? 1 : 2);

export function doubleTime(play: Play, unit: Unit): void {
  noteMarch(play, [unit], { doubleTime: gainOf(unit) });
  mark(play, unit, 'A4.5', { cx: true });
}

export function barsDeclaring(
  unit: Unit,
  { assault, minimum, dash, doubleTime: isHurried }: Partial<Move>,
): Bar | undefined {
  const march = marchOf(unit);
  if (assault && !march.assault) {
    if (march.spent > 0) return bar('too-late', 'A4.61', 'had to declare Assault Movement before it moved');
    if (unit.berserk ?? march.doubleTime ?? isHurried ?? minimum ?? dash) {
      return bar('no-assault', 'A4.61', 'cannot use Assault Movement while berserk or in haste');
    }
  }
  const isUnmoved = march.entered === 0 && march.spent === (march.climbedOut ? 1 : 0);
  if (minimum && (!isUnmoved || march.assault || dash)) {
    return bar('no-minimum-move', 'A4.134', 'can make a Minimum Move only as its whole move');
  }
  if (dash && (march.spent > (march.onSmoke ?? 0) || march.assault || unit.offboard))
    return bar('too-late', 'A4.63', 'can Dash only as its whole move');
  return isHurried && barsDoubleTime(unit);
}

export const strideOf = (item: Move['path'][number]): Stride => (typeof item === 'string' ? { to: item } : item);

export function declared(state: State, stack: Stack, move: Partial<Move>): Stack | Refusal {
  const { assault, minimum, dash } = move;
  if (!(assault ?? minimum ?? dash ?? move.doubleTime)) return stack;
  const refused = refuseAny(stack, (unit) => barsMannerWithHorses(state, unit, move) ?? barsDeclaring(unit, move));
  if (refused) return refused;
  const board = boardOf(state);
  const from = placeOf(state, stack[0]);
  const far = typeof dash === 'string' ? board.place(dash) : undefined;
  if (typeof dash === 'string' && !far) return noSuchLocation(dash);
  if (dash && (!far || board.range(from, far) !== 2)) {
    return refuseStack(stack, bar('no-dash', 'A4.63', 'must Dash to a Location on the far side of a road'));
  }
  return mapStack(stack, (unit) => {
    const march = draftOf(marchOf(unit));
    if (assault) march.assault = true;
    if (minimum) march.minimum = true;
    if (far) march.dash = { from: from.label, to: far.label };
    const ready = draftOf(unit);
    ready.march = march;
    if (move.doubleTime) {
      march.doubleTime = gainOf(unit);
      ready.cx = true;
    }
    return ready;
  });
}

/** A move of one step. `stack` is that of the command, where the caller has it already. */
export function planMove(state: State, move: Move, stack = stackFor(state, move.side, move.units)): Plan | Refusal {
  const ready = isRefusal(stack) ? stack : declared(state, stack, move);
  if (isRefusal(ready)) return ready;
  const item = move.path[0];
  if (item === undefined || move.path.length > 1) {
    return refuseStack(ready, bar('no-overrun', 'A4.15', 'cannot plan a path beyond an Infantry OVR'));
  }
  const mover = moverOf(state, ready);
  const step = checkStride(mover, strideOf(item));
  return isRefusal(step) ? step : charging(mover, step);
}

/** Announces and marks what the command declares. */
export function declare(play: Play, stack: Stack, move: Move, { after, stride }: Plan): void {
  const { assault, minimum, dash } = marchOf(after[0]);
  if (!(move.assault ?? move.minimum ?? move.dash ?? move.doubleTime)) return;
  const units = refsOf(stack);
  if (move.doubleTime) for (const unit of stack) doubleTime(play, unit);
  if (move.assault && !marchOf(stack[0]).assault) {
    play.emit({ type: 'move-declared', rule: 'A4.61', units, manner: 'Assault Movement' });
  }
  if (move.minimum) play.emit({ type: 'move-declared', rule: 'A4.134', units, manner: 'a Minimum Move' });
  if (move.dash) play.emit({ type: 'move-declared', rule: 'A4.63', units, manner: 'a Dash' });
  // Any other step is taken at once, and brings these with it.
  if (stride.overrun) noteMarch(play, stack, { assault, minimum, dash });
}

/** The single steps of a path. A stack in a foxhole climbs out first. */
export function stepsOf(state: State, move: Move): Move[] | undefined {
  const stack = stackFor(state, move.side, move.units);
  if (isRefusal(stack) || (move.path.length === 1 && !stack[0].entrenched)) return undefined;
  const { type, side, path, minimum, dash, units, ...declarations } = move;
  const strides = path.map(strideOf);
  if (strides.slice(0, -1).some(({ overrun }) => overrun)) return undefined;
  const climbing: Stride[] = mustClimbOut(state, stack[0]) && !strides[0]?.foxhole ? [{ foxhole: 'leave' }] : [];
  const far = dash === true ? (strides[1]?.to ?? dash) : dash;
  const firstOut =
    (climbing.length > 0 || strides[0]?.foxhole === 'leave') && climbing.length + path.length > 1 ? 1 : 0;
  // Every step names its units, so that the rest of a path cannot fall to those that they have split from.
  return [...climbing, ...path].map((item, i) => ({
    type,
    side,
    units: idsOf(stack),
    path: [item],
    ...(i === 0 && declarations),
    ...(i === firstOut && { ...(minimum && { minimum }), ...(far && { dash: far }) }),
  }));
}
