// Spending MF, drawing fire for it, and ending a move (A4.2, A8.1).
import { pushAll } from '../../../../core/lists.js';
import type { Draft } from '../../../../core/records.js';
import type { Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { Event } from '../../events.js';
import type { State, Unit } from '../../state.js';
import { Count, enemyOf, Refs } from '../../terms.js';
import { type Modifier, type Play, step } from '../../types.js';
import { tireHorses } from '../cavalry/gallop.js';
import { changed, changedAll, current, mark, note, relocate } from '../changes.js';
import { reveal } from '../concealment/covering.js';
import { riskConcealment } from '../concealment/loss.js';
import { drawFire, endExposure, expose, lastShots } from '../fire/first-fire.js';
import type { Spending } from '../fire/terms.js';
import { settle } from '../settle.js';
import { overstackOf } from '../stacking.js';
import { findUnits, refsOf, unitsAt } from '../units.js';
import { leaveMap } from '../victory/exit.js';
import { WOUNDED_MF } from './allowance.js';
import { cornersOf } from './bypass.js';
import { barsStirring, marchOf, membersOf, noteMarch, type Stack } from './stack.js';
import type { Plan } from './strides.js';

/** A cost is cited by the last rule that went into it. */
export const ruleOf = (modifiers: readonly Modifier[]): RuleId => modifiers.at(-1)?.rule ?? 'A4.13';

/** Puts the units where the plan has them, and says so. */
export function takeStride(play: Play, stack: Stack, { stride, after, mf, modifiers, isEntering }: Plan): void {
  const { location: from, offboard } = stack[0];
  const { location } = after[0];
  for (const unit of after) {
    const now = current(play, unit);
    const weapons = stride.foxhole ? now.weapons : changedAll(now.weapons, { carried: true });
    const { stack: number, halted } = marchOf(now);
    const march = changed(marchOf(unit), { stack: number, halted: halted ?? unit.march?.halted });
    relocate(play, unit, location, { entrenched: unit.entrenched, moved: true, weapons, march });
  }
  const rule = ruleOf(modifiers);
  const units = refsOf(stack);
  const { bypass, foxhole, exit } = stride;
  if (isEntering) {
    const moved: Draft<Extract<Event, { type: 'moved' }>> = { type: 'moved', rule, units, location, mf, modifiers };
    if (!offboard) moved.from = from;
    if (bypass) moved.bypass = bypass;
    return play.emit(moved);
  }
  const within = bypass ? 'bypass' : 'obstacle';
  const on = exit ? 'exit' : foxhole ? (foxhole === 'enter' ? 'entering-foxhole' : 'leaving-foxhole') : within;
  play.emit({ type: 'mf-spent', rule, units, location, mf, modifiers, on });
}

/** Spends MF on something other than moving. */
export function spend(
  play: Play,
  stack: Stack,
  mf: number,
  rule: RuleId,
  on: 'recovery' | 'search' | 'smoke' | 'demolition' | 'overrun',
): void {
  const [first] = stack;
  for (const unit of stack) noteMarch(play, [unit], { spent: marchOf(unit).spent + mf, offRoad: true });
  for (const unit of stack) note(play, unit, { moved: true });
  play.emit({ type: 'mf-spent', rule, units: refsOf(stack), location: first.location, mf, modifiers: [], on });
}

/** Overstacking costs everyone in the Location their concealment, at any range (A12.14). */
export const riskOverstacking = (state: State, unit: Unit): Task[] =>
  overstackOf(state, unit) > 0 ? riskConcealment(unitsAt(state, unit.side, unit.location), 'seen', 'A12.14') : [];

/** Lays a stack open to the DEFENDER for its latest MF. The tasks end with his fire. */
export function exposeStack(play: Play, stack: Stack, mf: number, isEntering: boolean): Task[] {
  const first = stack[0];
  const { stance, assault, dash, halted } = marchOf(first);
  const spending: Draft<Spending> = Object.assign({ location: first.location, mf }, stance);
  if (isEntering) spending.entering = true;
  if (assault) spending.assault = true;
  if (dash && !halted) spending.dash = dash;
  expose(play, stack, spending);
  const tasks = [settle()];
  pushAll(tasks, riskConcealment(stack, assault ? 'open' : 'near', 'A12.14'));
  if (isEntering) pushAll(tasks, riskOverstacking(play.state, first));
  tasks.push(settle());
  pushAll(tasks, drawFire());
  return tasks;
}

/** Whoever is stopped in Bypass is then in the obstacle, among any who lay concealed there (A4.33, A12.151). */
function uncoverNeighbours(play: Play, units: readonly Unit[]): void {
  for (const { side, location } of units.filter((unit) => cornersOf(unit))) {
    const enemies = unitsAt(play.state, enemyOf(side), location);
    if (enemies.length === 0) continue;
    for (const unit of [...enemies, ...units]) reveal(play, unit, 'A12.151');
  }
}

export function retire(play: Play, stale: readonly Unit[]): void {
  const units = findUnits(play.state, refsOf(stale));
  if (units.length === 0) return;
  noteMarch(play, units, { done: true });
  play.emit({ type: 'move-ended', rule: 'A4.2', units: refsOf(units) });
}

/** A SMC who is wounded after spending more than a wounded man's MF is pinned (A17.2). Returns the stack. */
function pinWounded(play: Play, stack: number): Unit[] {
  const members = membersOf(play.state, stack);
  const { state } = play;
  for (const unit of members) {
    if (!unit.wounded || unit.litter || unit.broken || unit.ride || unit.mounted) continue;
    note(play, unit, { litter: 'walking' });
    if (marchOf(unit).dash) noteMarch(play, [unit], { faltered: true });
    if (marchOf(unit).spent > WOUNDED_MF) mark(play, unit, 'A17.2', { pinned: true });
  }
  return play.state === state ? members : membersOf(play.state, stack);
}

const closeMove = step('close-move', { stack: Count }, (play, { stack }) => {
  const members = pinWounded(play, stack);
  endExposure(play);
  for (const unit of members) {
    if (!marchOf(unit).minimum || unit.broken) continue;
    mark(play, unit, 'A4.134', { cx: true, ...(unit.mounted === undefined && { pinned: true }) });
    tireHorses(play, [unit], 'A13.3');
  }
  retire(play, members);
});

export const endMove = step('end-move', { stack: Count }, (play, { stack }) => {
  const { exposure } = play.state;
  // A Dash that stops in the road is no Dash (A4.63).
  if (exposure?.dash) play.set({ exposure: changed(exposure, { dash: undefined }) });
  uncoverNeighbours(play, membersOf(play.state, stack));
  play.later(settle(), ...(exposure ? lastShots() : []), closeMove({ stack }));
});

/** Leaves behind those who can go no further, and ends the move if that is all of them. */
export const muster = step('muster', { stack: Count }, (play, { stack }) => {
  const members = pinWounded(play, stack);
  const stopped = members.filter((unit) => marchOf(unit).halted ?? barsStirring(unit, 'A4.1'));
  if (stopped.length === members.length) return play.later(endMove({ stack }));
  if (stopped.length === 0) return;
  uncoverNeighbours(play, stopped);
  retire(play, stopped);
  play.later(settle());
});

export const exitMap = step('exit-map', { units: Refs }, (play, { units }) => {
  endExposure(play);
  leaveMap(play, findUnits(play.state, units));
  play.later(settle());
});
