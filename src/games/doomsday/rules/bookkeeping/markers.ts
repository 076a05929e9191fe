// Putting markers on forces and taking them off.
import type { RuleId } from '../../citations.js';
import type { Force } from '../../counters.js';
import type { Play } from '../../types.js';
import { findForce, isHq } from '../forces.js';
import type { Marks } from './terms.js';

/** Puts a changed copy of a force in its place, and tells nobody. */
export function replaceForce(play: Play, before: Force, after: Force): void {
  const { units, hqs } = play.state;
  const { side } = before;
  if (isHq(before) && isHq(after)) {
    play.set({ hqs: { ...hqs, [side]: hqs[side].with(hqs[side].indexOf(before), after) } });
  } else if (!isHq(before) && !isHq(after)) {
    play.set({ units: { ...units, [side]: units[side].with(units[side].indexOf(before), after) } });
  }
}

export function withMarks<F extends Force>(force: F, marks: Marks): F {
  const merged: Readonly<Record<string, unknown>> = { ...force, ...marks };
  const kept: Record<string, unknown> = {};
  for (const name in merged) if (merged[name] !== null && merged[name] !== undefined) kept[name] = merged[name];
  return kept as F;
}

/** Changes the markers of a force, if it is still on the map, and tells of those that differ. */
export function mark(play: Play, id: string, rule: RuleId, wanted: Marks): void {
  const force = findForce(play.state, id);
  if (!force) return;
  const now: Marks = force;
  const changed = Object.entries(wanted).filter(
    ([name, value]) => value !== undefined && value !== (now[name as keyof Marks] ?? null),
  );
  if (changed.length === 0) return;
  const marks: Marks = Object.fromEntries(changed);
  replaceForce(play, force, withMarks(force, marks));
  play.emit({ type: 'marked', rule, id, marks });
}
