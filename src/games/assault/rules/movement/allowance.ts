// 9.1 to 9.3: the movement points of an action.
import type { RuleId } from '../../citations.js';
import { profileOf } from '../../theatre.js';
import type { Modifier } from '../../types.js';
import { hasCard } from '../cards/effects.js';
import type { Mover } from './stance.js';

/** The allowance. Each rule that goes into it is added to `cited`, in the order that they apply. Halving rounds up. */
export function pointsOf(
  { state, unit, activation: { action, penalty } }: Mover,
  reversed: boolean,
  cited?: Modifier[],
): number {
  const { movement, traits } = profileOf(state, unit);
  let value = movement;
  const apply = (rule: RuleId, reason: string, op: 'add' | 'multiply', by: number): void => {
    cited?.push({ rule, reason, of: 'allowance', op, value: by });
    value = Math.max(0, op === 'add' ? value + by : Math.ceil(value * by));
  };
  const withFire = action === 'move-fire' || action === 'fire-move';
  if (penalty > 0) apply('trait-error-prone', 'a mishap', 'add', -penalty);
  if (action === 'fast') apply('9.2', 'a fast action', 'add', 1);
  if (action === 'fast' && traits.includes('quick')) apply('trait-quick', 'being quick', 'add', 1);
  if (withFire) apply('9.3', 'firing as well', 'multiply', 0.5);
  if (withFire && hasCard(state, unit, 'steel-waltz')) apply('card-steel-waltz', 'Steel Waltz', 'add', 1);
  if (reversed) apply('9.10', 'reversing', 'multiply', 0.5);
  return value;
}

export function allowanceOf(mover: Mover, reversed: boolean): { value: number; modifiers: Modifier[] } {
  const modifiers: Modifier[] = [];
  return { value: pointsOf(mover, reversed, modifiers), modifiers };
}
