// When the ATTACKER may not yet end a move, or the Movement Phase (A2.5, A4.32, A4.63).
import { bar, isRefusal } from '../../../../core/citation.js';
import { latest } from '../../../../core/memo.js';
import { copy } from '../../copy.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { changed } from '../changes.js';
import { markedWith } from '../units.js';
import { canAdvanceAlone } from './advance.js';
import { planMove, stackFor } from './declarations.js';
import { canGoOn, mustGoOn } from './onward.js';
import { movingStack, refuseAny, settingOut } from './stack.js';
import { stridesFrom } from './ways.js';

/** Whether it could come on to the map by itself, if need be in Double Time or by a Minimum Move. */
function canEnterNow(state: State, { id, side }: Unit): boolean {
  const stack = stackFor(state, side, [id]);
  if (isRefusal(stack)) return false;
  return stridesFrom(state, stack).some((stride) =>
    ([{}, { minimum: true }, { doubleTime: true }] as const).some(
      (manner) =>
        !stride.overrun && !isRefusal(planMove(state, { type: 'move', side, path: [stride], ...manner }, stack)),
    ),
  );
}

const inAdvancePhase = latest((state: State): State => Object.assign(copy(state), { phase: 'advance' as const }));

const canWait = (state: State, unit: Unit): boolean =>
  canAdvanceAlone(inAdvancePhase(state), changed(settingOut(unit), { march: undefined }));

/** Whether it could go on, with its stack or else without it. */
function canFinish(state: State, { id, side }: Unit): boolean {
  return [[], [id]]
    .map((names) => stackFor(state, side, names))
    .some((stack) => !isRefusal(stack) && canGoOn(state, stack));
}

const unpicked = (state: State, side: Side): State =>
  state.selected[side].length === 0
    ? state
    : Object.assign(copy(state), {
        selected: changed(state.selected, side === 'axis' ? { axis: [] } : { allied: [] }),
      });

const LATE = bar('must-enter', 'A2.5', 'must enter the map now, since it could not do so in the Advance Phase');

/** A duty binds only a unit that has a way to do it, so that the ATTACKER always has a command. */
export const barsPassing = latest((state: State, side: Side): Refusal | undefined => {
  const moving = movingStack(state);
  return refuseAny(moving.length > 0 ? moving : markedWith(state, side, 'offboard'), (unit) => {
    if (unit.offboard) return !canWait(state, unit) && canEnterNow(unpicked(state, side), unit) ? LATE : undefined;
    const unfinished = mustGoOn(unit);
    return unfinished && canFinish(unpicked(state, side), unit) ? unfinished : undefined;
  });
});
