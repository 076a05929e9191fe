import { goOn } from '../../../../core/tasks.js';
import { ask } from '../../types.js';
export const firePhase = ask(
  'fire',
  {},
  {
    side: (s) => s.attacker,
    rule: 'A7.1',
    decline: 'pass',
    on: { pass: goOn },
  },
);
