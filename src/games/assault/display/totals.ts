// A preview's totals in words.
import { type Display, totalsBy } from '../../../core/display/display.js';
import type { Assault } from '../types.js';

const read = totalsBy({
  range: ['Range'],
  spotting: ['Chance to spot', 'chance'],
  attackDice: ['Attack dice'],
  defenceDice: ['Defence dice'],
  cost: ['MP spent'],
  allowance: ['Allowance'],
  left: ['MP left'],
});

export const describeTotal: Display<Assault>['describeTotal'] = (_, key, value) => read(key, value);
