import { strengthOf } from '../../../systems/close-combat/losses.js';
import type { RuleId } from '../citations.js';
import type { Unit } from '../state.js';
import type { Play } from '../types.js';
import { dropLoneCentres } from './supply-centres.js';
import { isSupplyCentre, naming, removeUnit, replaceUnit } from './units.js';

/** A leader is gone for good (Q&A), and a supply centre comes back in the reinforcement phase (13.7). */
export function eliminate(play: Play, unit: Unit, rule: RuleId): void {
  removeUnit(play, unit);
  play.emit({ type: 'eliminated', rule, ...naming(unit), hex: unit.hex });
  const { leaders, waiting, eliminated } = play.state;
  if (unit.leader) play.set({ leaders: { ...leaders, eliminated: [...leaders.eliminated, unit.leader.id] } });
  else if (isSupplyCentre(unit)) play.set({ waiting: [...waiting, unit.id] });
  else play.set({ eliminated: [...eliminated, unit.id] });
  if (unit.side === 'axis') dropLoneCentres(play, unit.hex);
}

/** 1.2.3, 1.2.4. */
export function loseStep(play: Play, unit: Unit, rule: RuleId): void {
  if (unit.steps === 1) return eliminate(play, unit, rule);
  const reduced = { ...unit, steps: unit.steps - 1 };
  replaceUnit(play, reduced);
  play.emit({ type: 'step-lost', rule, ...naming(unit), steps: reduced.steps, strength: strengthOf(reduced) });
}
