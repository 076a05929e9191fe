import { capitalised, inWords } from '../../../core/lists.js';
import type { Result } from '../types.js';

export function describeResult({ eliminated, damage, morale, immobilised }: Result): string {
  if (eliminated) return 'Eliminated';
  const effects = [
    damage > 0 && `${damage} damage`,
    immobilised && 'immobilised',
    morale !== null && (morale === 'fallback' ? 'falls back' : 'suppressed'),
  ];
  return capitalised(inWords(effects.filter((effect) => effect !== false))) || 'No effect';
}
