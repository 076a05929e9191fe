import { refusal } from '../../core/citation.js';
import type { PlayerCommand } from './commands.js';
import type { State } from './state.js';
import type { Phase } from './terms.js';
import type { Refusal } from './types.js';

const FIRE_PHASES: Readonly<Record<'attacker' | 'defender', readonly Phase[]>> = {
  attacker: ['prep-fire', 'advancing-fire'],
  defender: ['movement', 'defensive-fire'],
};

/** Fire out of its phase is refused by the rule that says when each side fires, not by whichever decision is open. */
export function misplaced(state: State, { type, side }: PlayerCommand): Refusal | undefined {
  const phases = FIRE_PHASES[side === state.attacker ? 'attacker' : 'defender'];
  if (type !== 'fire' || phases.includes(state.phase)) return undefined;
  return refusal('wrong-time', 'A7.1', `In this Player Turn you may fire only in the ${phases.join(' and ')} phases`);
}
