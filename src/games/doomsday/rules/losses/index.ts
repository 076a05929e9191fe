// What this section gives the game as a whole.
import type { Findings } from '../../../../core/findings.js';
import type { State } from '../../state.js';
import { boardOf } from '../../theatre.js';
import type { Section } from '../../types.js';
import { checkCup } from './cup.js';
import { preview } from './preview.js';

function check(state: State, findings: Findings): void {
  checkCup(state, findings, 'units');
  const { bill } = state;
  if (!bill) return;
  findings.onBoard('bill.hex', boardOf(state), bill.hex);
  findings.distinct(bill.units, (i) => `bill.units[${i}]`);
  findings.distinct(bill.cadres, (i) => `bill.cadres[${i}]`);
}

const WHEN_BEATEN = ['7.7.10', 'Losses are paid only by the side that has just lost a combat'] as const;

export const losses: Section = {
  timing: {
    retreat: ['7.7.10', 'A unit retreats only to pay for a combat that its side has just lost'],
    'spend-replacement': WHEN_BEATEN,
    'spend-size': WHEN_BEATEN,
    'spend-fieldwork': WHEN_BEATEN,
    'spend-victory-point': WHEN_BEATEN,
    'eliminate-all': WHEN_BEATEN,
    advance: ['7.7.11', 'Only an attacker advances, once it has won and the combat hex is empty'],
    'place-snafu': ['13.1.1', 'A SNAFU marker is placed only by the side that has just drawn it'],
  },
  preview,
  check,
};
