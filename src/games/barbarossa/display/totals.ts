// A preview's totals in words.
import { type Display, totalsBy } from '../../../core/display/display.js';
import { columnName } from '../../../systems/close-combat/table.js';
import type { Barbarossa } from '../types.js';

const read = totalsBy({
  attack: ['Attack'],
  defence: ['Defence'],
  shift: ['Column shift', 'modifier'],
  cost: ['MP spent'],
  allowance: ['Allowance'],
  left: ['MP left'],
  railPoints: ['Rail points'],
  points: ['Replacement points'],
});

export const describeTotal: Display<Barbarossa>['describeTotal'] = (_, key, value) =>
  key === 'column' ? { name: 'Odds', value: columnName(value) } : read(key, value);
