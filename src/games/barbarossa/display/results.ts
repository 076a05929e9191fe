import { capitalised, counted } from '../../../core/lists.js';
import type { Result } from '../types.js';

export function describeResult(result: Result): string {
  if (result.type === 'leader')
    return `${result.name}, ${result.rating === '*' ? 'who cannot command' : `rated ${result.rating}`}`;
  if (result.type === 'rebuilt')
    return result.steps > 0
      ? `${result.name} returns with ${counted(result.steps, 'step')}`
      : `${result.name} has no reduced side, so the point is lost`;
  const { attacker, defender, retreat } = result;
  const defenders = [
    ...(defender > 0 ? [`loses ${counted(defender, 'step')}`] : []),
    ...(retreat ? [`retreats or loses ${defender > 0 ? 'another' : 'a step'}`] : []),
  ];
  const parts = [
    ...(attacker > 0 ? [`attacker loses ${counted(attacker, 'step')}`] : []),
    ...(defenders.length > 0 ? [`defender ${defenders.join(', then ')}`] : []),
  ];
  return capitalised(parts.join('; ')) || 'No effect';
}
