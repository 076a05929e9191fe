// What this section gives the game as a whole.
import type { Findings } from '../../../../core/findings.js';
import type { State } from '../../state.js';
import { theatreOf } from '../../theatre.js';
import type { Section } from '../../types.js';
import { preview } from './preview.js';

const PURCHASE = [
  '9.1.1',
  'This is bought only in the supply and infrastructure phase, when the side is asked',
] as const;
const TRANSFER = ['12.2.1', 'A cadre gives to its units only in the reinforcement and replacement phase'] as const;

function check(state: State, findings: Findings): void {
  const { board, counters } = theatreOf(state);
  for (const [i, { id, hex, fallback }] of state.delayed.entries()) {
    findings.oneOf(`delayed[${i}].id`, 'counter', id, [...counters.keys()]);
    findings.onBoard(`delayed[${i}].hex`, board, hex);
    if (fallback !== undefined) findings.oneOf(`delayed[${i}].fallback`, 'counter', fallback, [...counters.keys()]);
  }
  for (const [i, { hex }] of state.lostSites.entries()) findings.onBoard(`lostSites[${i}].hex`, board, hex);
}

export const logistics: Section = {
  timing: {
    'resupply-by-air': ['16.1.1', 'A unit is resupplied by air only as it is found to be out of contact'],
    arrive: ['15.1.1', 'A source is chosen only as a delayed reinforcement or a displaced HQ arrives'],
    'assign-ace': ['13.3.3', 'An ace is assigned only as it arrives, and never moves'],
    refit: ['13.2.1', 'A unit is refitted only when the schedule says so'],
    'land-division': ['15.1.2', 'A Reforger division is chosen only when a transport has got through'],
    rebuild: ['15.2', 'Units are rebuilt only in the reinforcement and replacement phase, when the side is asked'],
    'transfer-size': TRANSFER,
    'transfer-equipment': TRANSFER,
    'repair-airfield': [
      '16.4.1',
      'Airfields are repaired only in the reinforcement and replacement phase, each tried once',
    ],
    'clear-refugees': PURCHASE,
    'improve-infrastructure': PURCHASE,
    fortify: PURCHASE,
    'restore-sam': PURCHASE,
    'end-shortage': PURCHASE,
    'concede-for-refugees': [
      '9.2',
      'Points are given for refugees only at the end of the supply and infrastructure phase',
    ],
  },
  preview: (command, foreseen) => preview(command, foreseen),
  check,
};
