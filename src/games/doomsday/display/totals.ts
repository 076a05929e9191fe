// A preview's totals in words.
import { type Display, TOTAL, totalsBy } from '../../../core/display/display.js';
import type { Doomsday } from '../types.js';
import { nameOf } from './words.js';

const read = totalsBy({
  attack: ['Attack', 'modifier'],
  defence: ['Defence', 'modifier'],
  attackSize: ['Attacking size'],
  defenceSize: ['Defending size'],
  spread: ['Spread'],
  value: ['Needs', 'atMost'],
  needed: ['Needs', 'atMost'],
  hitsOn: ['Hits on', 'atMost'],
  support: ['Support value'],
  die: ['Die modifier', 'modifier'],
  roll: ['Die modifier', 'modifier'],
  chance: ['Chance of support', 'chance'],
  bonus: ['Bonus', 'modifier'],
  sam: ['SAM value'],
  cost: ['Cost'],
  left: ['MP left'],
  sizeLoss: ['Size steps lost'],
  paid: ['Losses paid'],
  owed: ['Losses still owed'],
  zones: ['Enemy zones entered'],
  infrastructure: ['Infrastructure', 'modifier'],
  points: ['Known victory points'],
  enemyPoints: ['Victory points to the enemy'],
  enemyPointsOnFailure: ['If it fails'],
});

export const describeTotal: Display<Doomsday>['describeTotal'] = (state, key, value, totals) => {
  if (state.scenario.counters.aircraft.some(({ id }) => id === key))
    return TOTAL.count(`Rating of ${nameOf(state, key)}`, value);
  if (key === 'cost' && 'left' in totals) return TOTAL.count('MP spent', value);
  // Once there is a spread, the dice are in the totals.
  if ('spread' in totals && (key === 'attack' || key === 'defence'))
    return TOTAL.count(key === 'attack' ? 'Attack roll' : 'Defence roll', value);
  return read(key, value);
};
