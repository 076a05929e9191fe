// The rulebook shows only the black Kill Numbers from 1:4 to 3:2. The rest follow players' transcriptions of the chart.
import type { CloseCombatChart } from '../components.js';

export const closeCombat: CloseCombatChart = {
  origin: 'published',
  odds: ['<1:8', '1:8', '1:6', '1:4', '1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '6:1', '8:1', '10:1', '>10:1'],
  kill: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13],
  handToHand: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
};
