import type { Scenario } from '../../scenario.js';
import type { Side } from '../../terms.js';

/** Every unit that the scenario gives a side. */
export const countersOf = (scenario: Scenario, side: Side): readonly { readonly id: string; readonly type: string }[] =>
  (scenario.start?.units ?? []).filter((unit) => unit.side === side);
