import { plus } from '../../../core/lists.js';
import { strengthOf } from '../../../systems/close-combat/losses.js';
import type { RuleId } from '../citations.js';
import { leadersWith } from '../copy.js';
import type { Unit } from '../state.js';
import type { Play } from '../types.js';
import { dropLoneCentres } from './supply-centres.js';
import { altered, hexOf, isSupplyCentre, removeUnit, replaceUnit } from './units.js';

/** A leader is gone for good (Q&A), and a supply centre comes back in the reinforcement phase (13.7). */
export function eliminate(play: Play, unit: Unit, rule: RuleId): void {
  removeUnit(play, unit);
  play.emit({ type: 'eliminated', rule, unit: unit.id, name: unit.name, hex: unit.hex });
  const { leaders, waiting, eliminated } = play.state;
  if (unit.leader) play.set({ leaders: leadersWith(leaders, { eliminated: [...leaders.eliminated, unit.leader.id] }) });
  else if (isSupplyCentre(unit)) play.set({ waiting: [...waiting, unit.id] });
  else play.set({ eliminated: plus(eliminated, unit.id) });
  if (unit.side === 'axis') dropLoneCentres(play, hexOf(play.state, unit));
}

/** 1.2.3, 1.2.4. */
export function loseStep(play: Play, unit: Unit, rule: RuleId): void {
  if (unit.steps === 1) return eliminate(play, unit, rule);
  const reduced = altered(unit, unit.steps - 1, unit.hex);
  replaceUnit(play, reduced);
  play.emit({
    type: 'step-lost',
    rule,
    unit: unit.id,
    name: unit.name,
    steps: reduced.steps,
    strength: strengthOf(reduced),
  });
}
