// When the ATTACKER may not yet end a move, or the Movement Phase (A2.5, A4.32, A4.63).
import { bar } from '../../../../core/citation.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { changed } from '../changes.js';
import { canAdvanceAlone } from './advance.js';
import { planMove, stackFor } from './declarations.js';
import { isRefusal, movingStack, refuseAny, settingOut } from './stack.js';
import { canGoOn, mustGoOn, stridesFrom } from './strides.js';

/** Whether it could come on to the map by itself, if need be in Double Time or by a Minimum Move. */
function canEnterNow(state: State, { id, side }: Unit): boolean {
  const stack = stackFor(state, side, [id]);
  if (isRefusal(stack)) return false;
  return [...stridesFrom(state, stack)].some((stride) =>
    ([{}, { minimum: true }, { doubleTime: true }] as const).some(
      (manner) =>
        !stride.overrun && !isRefusal(planMove(state, { type: 'move', side, path: [stride], ...manner }, stack)),
    ),
  );
}

const canWait = (state: State, unit: Unit): boolean =>
  canAdvanceAlone({ ...state, phase: 'advance' }, changed(settingOut(unit), { march: undefined }));

/** Whether it could go on, with its stack or else without it. */
function canFinish(state: State, { id, side }: Unit): boolean {
  return [[], [id]]
    .map((names) => stackFor(state, side, names))
    .some((stack) => !isRefusal(stack) && canGoOn(state, stack));
}

/** A duty binds only a unit that has a way to do it, so that the ATTACKER always has a command. */
export function barsPassing(picking: State, side: Side): Refusal | undefined {
  const state = { ...picking, selected: { ...picking.selected, [side]: [] } };
  const moving = movingStack(state);
  const late = bar('must-enter', 'A2.5', 'must enter the map now, since it could not do so in the Advance Phase');
  return refuseAny(moving.length > 0 ? moving : state.units[side], (unit) => {
    if (unit.offboard) return !canWait(state, unit) && canEnterNow(state, unit) ? late : undefined;
    const unfinished = moving.length > 0 ? mustGoOn(unit) : undefined;
    return unfinished && canFinish(state, unit) ? unfinished : undefined;
  });
}
