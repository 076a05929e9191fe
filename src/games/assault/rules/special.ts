// The facts that a scenario's special rules may test.
import { type Facts, holds } from '../../../core/special.js';
import type { Hex } from '../../../hex/grid.js';
import { boardOf, cardOf } from '../field.js';
import type { SpecialRule } from '../scenario.js';
import type { State, Unit } from '../state.js';

export function specialRules<Type extends SpecialRule['type']>(
  state: State,
  type: Type,
  unit: Unit,
  hex: Hex,
): Extract<SpecialRule, { type: Type }>[] {
  return (state.scenario.special ?? []).filter((rule): rule is Extract<SpecialRule, { type: Type }> => {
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
    return rule.type === type && holds(rule, facts);
  });
}
