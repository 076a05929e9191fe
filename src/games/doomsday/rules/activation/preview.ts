// What this section's commands cost, and their odds.
import type { PlayerCommand } from '../../commands.js';
import type { Hq, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import type { Preview } from '../../types.js';
import { facesInterdiction } from '../air/interdiction.js';
import { chanceOfAtMost, eitherWay } from '../bookkeeping/support.js';
import { findHq, findUnit } from '../forces.js';
import { refreshCost } from '../logistics/hq-refresh.js';
import { doubling } from '../logistics/preview.js';
import { penaltyFor } from './recovery.js';
import type { Shortage } from './terms.js';

function previewSupplies(state: State, { nation }: Unit, marker: Shortage): Preview {
  const [value, die] = [state.support[nation].transport, penaltyFor(marker)];
  const reason = 'the unit has none left';
  return {
    modifiers: die === 0 ? [] : [{ rule: '16.1.1', reason, of: 'die', op: 'add', value: die }],
    totals: { value, die },
    outcomes: eitherWay(chanceOfAtMost(value - die)),
  };
}

const previewRefresh = (state: State, hq: Hq): Preview => ({
  modifiers: doubling(state, hq),
  totals: { cost: refreshCost(state, hq) },
  assumes: facesInterdiction(state, hq.side) ? [{ rule: '10.4.2', reason: 'the HQ is not interdicted' }] : [],
});

export function preview(state: State, command: PlayerCommand): Preview | undefined {
  if (command.type === 're-equip') return { totals: { cost: 1 } };
  if (command.type === 'fly-in-supplies') {
    const unit = findUnit(state, command.unit);
    return unit && previewSupplies(state, unit, command.marker);
  }
  const hq = command.type === 'refresh-hq' ? findHq(state, command.hq) : undefined;
  return hq && previewRefresh(state, hq);
}
