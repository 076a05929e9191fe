import type { Scenario } from '../../scenario.js';
import { farmland } from '../boards/farmland.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

/** Commissars, Conscripts and Partisans, against a few Finns who rally themselves. */
export const theSawmillRoad: Scenario = {
  game: 'asl',
  format: 1,
  title: 'The Sawmill Road',
  origin: 'stand-in',
  briefing:
    'Korpivaara, September 1941. A Finnish platoon has cut the forest road and holds the farms beside it. A hastily ' +
    'raised Russian company is sent to reopen it, while a Partisan band comes down through the woods.',
  date: '1941-09',
  components: componentsFor('finnish', 'russian', 'partisan'),
  variants: { russian: ['early-war-doctrine'] },
  map: { boards: [{ board: farmland, crop: { columns: ['I', 'Y'] } }], terrain: terrainChart, month: 9 },
  turns: 7,
  setsUpFirst: 'axis',
  movesFirst: 'allied',
  sides: { axis: { name: 'Finnish', elr: 4, san: 4 }, allied: { name: 'Russian', elr: 2, san: 2 } },
  forces: [
    {
      id: 'roadblock',
      name: 'The roadblock',
      side: 'axis',
      units: [
        { id: 'f-lieutenant', type: 'finnish-9-0' },
        ...numbered('f', 3, 'finnish-6-4-8'),
        { id: 'f-reservists', type: 'finnish-5-3-8' },
      ],
      weapons: [{ id: 'f-lmg', type: 'finnish-lmg-r' }],
      setUp: [{ columns: ['O', 'S'], rows: [3, 9] }],
    },
    {
      id: 'company',
      name: 'The scratch company',
      side: 'allied',
      units: [
        { id: 'r-captain', type: 'russian-8-1' },
        { id: 'r-lieutenant', type: 'russian-8-0' },
        { id: 'r-sergeant', type: 'russian-7-0' },
        ...numbered('r', 4, 'russian-4-4-7'),
        ...numbered('r-levy', 4, 'russian-4-2-6'),
      ],
      weapons: [
        { id: 'r-mmg', type: 'russian-mmg' },
        { id: 'r-lmg', type: 'russian-lmg' },
      ],
      setUp: [{ columns: ['I', 'K'] }],
    },
    {
      id: 'band',
      name: 'The Partisan band',
      side: 'allied',
      units: [{ id: 'p-leader', type: 'partisan-8-0' }, ...numbered('p', 3, 'partisan-3-3-7')],
      weapons: [{ id: 'p-lmg', type: 'partisan-lmg' }],
      entry: { turn: 2, edge: 'north', along: [{ columns: ['W', 'Y'] }] },
    },
  ],
  special: [
    { label: 'Forest paths', when: { nation: ['partisan'], terrain: ['woods'] }, add: { to: 'cost', value: -1 } },
    { label: 'One band', when: { nation: ['partisan'] }, forbid: 'deploy' },
  ],
  victory: {
    summary: 'The Russians win if they Control two of the buildings 2O3, 2P4, 2P7 and 2R6 at the end.',
    conditions: [
      {
        side: 'allied',
        all: [{ count: [{ type: 'buildings', in: [{ hexes: ['2O3', '2P4', '2P7', '2R6'] }] }], atLeast: 2 }],
      },
    ],
  },
  balance: {
    axis: {
      summary: 'The roadblock has an 8-0 as well.',
      add: { force: 'roadblock', units: [{ id: 'f-corporal', type: 'finnish-8-0' }] },
    },
    allied: { summary: 'The Russian ELR is 3.', elr: { allied: 3 } },
  },
};
