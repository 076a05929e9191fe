import type { RuleId } from '../../citations.js';
import type { Unit } from '../../state.js';
import type { Play } from '../../types.js';
/** Makes a unit the prisoner of a guard, in the guard's Location. */
export function capture(_play: Play, _unit: Unit, _guard: Unit, _rule: RuleId): void {}
