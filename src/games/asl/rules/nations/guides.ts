// Partisans pass on what a special rule grants their movement to the regulars in their stack (A25.241).
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Modifier } from '../../types.js';
import { specialBan, specialModifiers, totalOf } from '../modifiers.js';
import { nationOf } from '../personnel.js';

const guidesOf = (state: State, unit: Unit, stack: readonly Unit[]): Unit[] =>
  nationOf(state, unit).irregular ? [] : stack.filter((other) => nationOf(state, other).irregular);

/** What the special rules add to a unit's MF or to a cost, or to its guide's if that is better. */
export function guidedModifiers(
  state: State,
  to: 'cost' | 'allowance',
  unit: Unit,
  stack: readonly Unit[],
  place?: Place,
): Modifier[] {
  if (!state.scenario.special) return [];
  const gain = (modifiers: readonly Modifier[]): number => (to === 'cost' ? -1 : 1) * totalOf(modifiers);
  return guidesOf(state, unit, stack)
    .map((guide) => specialModifiers(state, to, guide, place))
    .reduce((best, each) => (gain(each) > gain(best) ? each : best), specialModifiers(state, to, unit, place));
}

export function guidedBan(state: State, unit: Unit, stack: readonly Unit[], to: Place): Bar | undefined {
  const ban = specialBan(state, 'enter', unit, to);
  return ban && guidesOf(state, unit, stack).every((guide) => specialBan(state, 'enter', guide, to)) ? ban : undefined;
}
