// Putting markers on forces and taking them off.
import { replacedAt } from '../../../../core/lists.js';
import type { RuleId } from '../../citations.js';
import type { Force } from '../../counters.js';
import { withSide } from '../../terms.js';
import type { Play } from '../../types.js';
import { findForce, isHq, placeOf } from '../forces.js';
import type { Marks } from './terms.js';

/** Puts a changed copy of a force in its place, and tells nobody. */
export function replaceForce(play: Play, before: Force, after: Force): void {
  const { state } = play;
  const place = placeOf(state, before.id);
  if (isHq(after)) play.set({ hqs: withSide(state.hqs, after.side, replacedAt(state.hqs[after.side], place, after)) });
  else play.set({ units: withSide(state.units, after.side, replacedAt(state.units[after.side], place, after)) });
}

export function withMarks<F extends Force>(force: F, marks: Marks): F {
  const has: Marks = force;
  const lost: string[] = [];
  let name: keyof Marks;
  for (name in marks) if (!marks[name] && has[name] !== undefined) lost.push(name);
  const kept: Record<string, unknown> = {};
  if (lost.length === 0) Object.assign(kept, force);
  else for (const field in force) if (!lost.includes(field)) kept[field] = force[field];
  for (name in marks) if (marks[name]) kept[name] = marks[name];
  return kept as F;
}

/** Changes the markers of a force, if it is still on the map, and tells of those that differ. */
export function mark(play: Play, id: string, rule: RuleId, wanted: Marks): void {
  const force = findForce(play.state, id);
  if (!force) return;
  const now: Marks = force;
  let marks: Record<string, unknown> | undefined;
  let name: keyof Marks;
  for (name in wanted) {
    const value = wanted[name];
    if (value !== undefined && value !== (now[name] ?? null)) (marks ??= {})[name] = value;
  }
  if (!marks) return;
  replaceForce(play, force, withMarks(force, marks));
  play.emit({ type: 'marked', rule, id, marks });
}
