// What a Commissar does to those who are with him (A25.221, A25.222).
import { bar } from '../../../../core/citation.js';
import type { State, Unit } from '../../state.js';
import type { Bar } from '../../types.js';
import { canInfluence, isCommissar, isDummy } from '../personnel.js';
import { unitsAt } from '../units.js';

/** The Commissar who raises a unit's morale, and keeps every other leader from swaying its checks. */
export function commissarOver(state: State, unit: Unit): Unit | undefined {
  if (unit.offboard ?? (unit.guard !== undefined || isDummy(unit) || isCommissar(state, unit))) return undefined;
  let wounded: Unit | undefined;
  for (const other of unitsAt(state, unit.side, unit.location)) {
    if (other === unit || !isCommissar(state, other) || other.broken || other.pinned || other.unarmed) continue;
    if (!canInfluence(state, other, unit)) continue;
    if (!other.wounded) return other;
    wounded ??= other;
  }
  return wounded;
}

/** The leader, unless a Commissar overrules him. */
export const unlessOverruled = (state: State, leader: Unit | undefined, led: Unit): Unit | undefined =>
  leader && !isCommissar(state, leader) && commissarOver(state, led) ? undefined : leader;

/** The Commissar who must try to rally a broken unit. */
export function rallyingCommissar(state: State, unit: Unit): Unit | undefined {
  const commissar = commissarOver(state, unit);
  return (commissar?.berserk ?? commissar?.melee) ? undefined : commissar;
}

/** A Commissar rallies himself, and nobody else rallies those who are with him. */
export function barsRallyBy(state: State, unit: Unit, leader: Unit | undefined): Bar | undefined {
  if (isCommissar(state, unit)) return leader && bar('commissar', 'A25.221', 'is a Commissar, and must Self-Rally');
  const commissar = rallyingCommissar(state, unit);
  if (!commissar || (leader && isCommissar(state, leader))) return undefined;
  return bar('commissar', 'A25.222', `must be rallied by the Commissar ${commissar.id}`);
}
