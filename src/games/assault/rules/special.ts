// The facts that a scenario's special rules may test.
import { type Facts, holds } from '../../../core/special.js';
import type { Hex } from '../../../hex/grid.js';
import { boardOf, cardOf } from '../theatre.js';
import type { SpecialRule } from '../scenario.js';
import type { State, Unit } from '../state.js';

const NONE: readonly never[] = [];

export function specialRules<Type extends SpecialRule['type']>(
  state: State,
  type: Type,
  unit: Unit,
  hex: Hex,
): readonly Extract<SpecialRule, { type: Type }>[] {
  const { special } = state.scenario;
  if (!special) return NONE;
  return special.filter((rule): rule is Extract<SpecialRule, { type: Type }> => {
    if (rule.type !== type) return false;
    const board = boardOf(state);
    const facts: Facts<SpecialRule> = {
      turns: [state.turn],
      sides: [unit.side],
      arms: [cardOf(state, unit).arm],
      cards: [unit.card],
      units: [unit.id],
      regions: rule.when?.regions?.filter((region) => board.regions.get(region)?.has(hex)) ?? [],
      terrain: [board.terrain(hex)],
    };
    return holds(rule, facts);
  });
}
