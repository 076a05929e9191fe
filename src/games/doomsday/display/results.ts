// What may come of a roll, in a few words.
import { spaced } from '../../../core/display/display.js';
import { capitalised } from '../../../core/lists.js';
import { SIDE_NAMES } from '../terms.js';
import type { Result } from '../types.js';

export function describeResult({ effect, winner, spread }: Result): string {
  if (winner === undefined) return effect === 'removed' ? 'Out of the game' : capitalised(spaced(effect));
  return `${capitalised(SIDE_NAMES[winner])} wins${spread === undefined ? '' : ` by ${spread}`}`;
}
