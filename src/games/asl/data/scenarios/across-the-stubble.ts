import type { Scenario } from '../../scenario.js';
import { farmland } from '../boards/farmland.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

/** Many slow squads, shoulder to shoulder, with little time and no cover: the ground for a Human Wave (A25.23). */
export const acrossTheStubble: Scenario = {
  game: 'asl',
  format: 1,
  title: 'Across the Stubble',
  origin: 'stand-in',
  briefing:
    'Near Malaya Lipovka, November 1941. A cut-off Russian battalion has lined the farm track before dawn. Its only ' +
    'way home lies over bare fields, and through the farms where a German platoon has sited its machine guns.',
  date: '1941-11',
  components: componentsFor('german', 'russian'),
  map: { boards: [{ board: farmland, crop: { columns: ['I', 'Y'] } }], terrain: terrainChart, month: 11 },
  turns: 4,
  setsUpFirst: 'axis',
  movesFirst: 'allied',
  sides: { axis: { name: 'German', elr: 4, san: 2 }, allied: { name: 'Russian', elr: 2, san: 3 } },
  forces: [
    {
      id: 'platoon',
      name: 'The platoon in the farms',
      side: 'axis',
      units: [{ id: 'g-sergeant', type: 'german-8-1' }, ...numbered('g', 4, 'german-4-6-7')],
      weapons: [
        { id: 'g-mmg', type: 'german-mmg' },
        { id: 'g-lmg', type: 'german-lmg' },
      ],
      setUp: [{ columns: ['O', 'S'] }],
    },
    {
      id: 'battalion',
      name: 'The battalion',
      side: 'allied',
      units: [
        { id: 'r-captain', type: 'russian-8-0' },
        { id: 'r-sergeant', type: 'russian-7-0' },
        ...numbered('r', 6, 'russian-4-4-7'),
        ...numbered('r-levy', 5, 'russian-4-2-6'),
      ],
      weapons: [{ id: 'r-lmg', type: 'russian-lmg' }],
      setUp: [{ hexes: ['2J3', '2J4', '2J5', '2J6', '2J7'] }],
    },
  ],
  victory: {
    summary: 'The Russians win if they Control three of the buildings 2O3, 2P4, 2P7 and 2R6 at the end.',
    conditions: [
      {
        side: 'allied',
        all: [{ count: [{ type: 'buildings', in: [{ hexes: ['2O3', '2P4', '2P7', '2R6'] }] }], atLeast: 3 }],
      },
    ],
  },
  balance: {
    axis: {
      summary: 'The platoon has a 7-0 as well.',
      add: { force: 'platoon', units: [{ id: 'g-corporal', type: 'german-7-0' }] },
    },
    allied: { summary: 'The Russian ELR is 3.', elr: { allied: 3 } },
  },
};
