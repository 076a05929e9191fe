// A preview's totals in words.
import { type Display, TOTAL, totalsBy } from '../../../core/display/display.js';
import { counted } from '../../../core/lists.js';
import type { Asl } from '../types.js';

const read = totalsBy({
  firepower: ['FP'],
  column: ['IFT column'],
  roll: ['DRM', 'modifier'],
  drm: ['DRM', 'modifier'],
  morale: ['Morale'],
  attack: ['Attack FP'],
  defence: ['Defence FP'],
  kill: ['Kill Number'],
  cost: ['MF spent'],
  mf: ['MF spent'],
  allowance: ['Allowance'],
  left: ['MF left'],
  interdictions: ['Interdictions'],
  exponent: ['Smoke exponent'],
  needs: ['Needs', 'atMost'],
});

export const describeTotal: Display<Asl>['describeTotal'] = (_, key, value) => {
  if (key.startsWith('drm against ')) return TOTAL.modifier(key.replace('drm', 'DRM'), value);
  if (key === 'dud') return { name: 'Dud on', value: `${value} or more` };
  if (key === 'mol') return TOTAL.chance('Chance of a MOL', value / 6);
  if (key === 'cowering')
    return { name: 'Cowering', value: value > 0 ? `${counted(value, 'column')} on doubles` : 'none' };
  return read(key, value);
};
