// What may come of a roll, in words.
import { spaced } from '../../../core/display/display.js';
import { capitalised, inWords } from '../../../core/lists.js';
import type { Result } from '../types.js';

/** The effects whose own names would leave a player guessing. A cell of the IFT stays as the table prints it. */
const EFFECTS = new Map([
  ['-', 'no effect'],
  ['none', 'no effect'],
  ['reduced', 'Casualty Reduction'],
  ['partial-kill', 'Casualty Reduction'],
  ['partial-capture', 'partial capture'],
  ['fate', 'Fate: Casualty Reduction'],
  ['destroyed', 'beyond repair'],
  ['enters', 'passes the NTC and enters'],
  ['balks', 'fails the NTC'],
  ['placed', 'SMOKE placed'],
  ['falls-back', 'the grenade falls back'],
  ['move-ends', 'no smoke, and the move ends'],
]);

const worded = (effect: string): string =>
  EFFECTS.get(effect) ?? spaced(effect).replace('mishap', 'a mishap with the MOL');

export function describeResult({ effect, targets = [] }: Result): string {
  if (targets.every((target) => target.effect === effect)) return capitalised(worded(effect));
  const each = targets.map(({ units, effect: own }) => `${worded(own)} for ${inWords(units) || 'anyone hidden'}`);
  return capitalised([...(effect.endsWith('mishap') ? [worded('mishap')] : []), ...each].join('; '));
}
