import { goOn } from '../../../../core/tasks.js';
import { ask } from '../../types.js';
export const eliminationPhase = ask(
  'elimination',
  {},
  { side: 'pact', rule: '8.1', decline: 'pass', on: { pass: goOn } },
);
