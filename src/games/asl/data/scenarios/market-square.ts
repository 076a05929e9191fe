import type { Scenario } from '../../scenario.js';
import { town } from '../boards/town.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

/** A first game: half a board, a few squads, and nothing hidden. */
export const marketSquare: Scenario = {
  game: 'asl',
  format: 1,
  title: 'The Market Square',
  origin: 'stand-in',
  briefing:
    'Tarnovets Ferry, August 1941. A Russian rearguard holds the stone buildings that command the only through road. ' +
    'A German company has reached the mill, and must open the square before its supply column arrives.',
  date: '1941-08',
  components: componentsFor('german', 'russian'),
  map: { boards: [{ board: town, crop: { columns: ['I', 'Y'] } }], terrain: terrainChart, month: 8 },
  turns: 6,
  setsUpFirst: 'allied',
  movesFirst: 'axis',
  sides: { axis: { name: 'German', elr: 4, san: 2 }, allied: { name: 'Russian', elr: 3, san: 3 } },
  forces: [
    {
      id: 'rearguard',
      name: 'The rearguard',
      side: 'allied',
      units: [{ id: 'r-lieutenant', type: 'russian-8-1' }, ...numbered('r', 5, 'russian-4-4-7')],
      weapons: [
        { id: 'r-mmg', type: 'russian-mmg' },
        { id: 'r-lmg', type: 'russian-lmg' },
      ],
      setUp: [{ columns: ['Q', 'Y'] }],
    },
    {
      id: 'company',
      name: 'The leading company',
      side: 'axis',
      units: [
        { id: 'g-lieutenant', type: 'german-9-1' },
        { id: 'g-sergeant', type: 'german-8-0' },
        ...numbered('g', 6, 'german-4-6-7'),
      ],
      weapons: [{ id: 'g-mmg', type: 'german-mmg' }, ...numbered('g-lmg', 2, 'german-lmg')],
      setUp: [{ columns: ['I', 'M'] }],
    },
  ],
  victory: {
    summary: 'The Germans win if they Control two of the buildings 1R4, 1S6, 1V3 and 1V5 at the end.',
    conditions: [
      {
        side: 'axis',
        all: [{ count: [{ type: 'buildings', in: [{ hexes: ['1R4', '1S6', '1V3', '1V5'] }] }], atLeast: 2 }],
      },
    ],
  },
  balance: {
    axis: { summary: 'The Russian ELR is 2.', elr: { allied: 2 } },
    allied: {
      summary: 'The rearguard has a 7-0 as well.',
      add: { force: 'rearguard', units: [{ id: 'r-sergeant', type: 'russian-7-0' }] },
    },
  },
};
