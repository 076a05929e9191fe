import type { Scenario } from '../../scenario.js';
import { hills } from '../boards/hills.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

/** Two allies who do not cower alike, against Italians and Eritreans. */
export const theCustomsPost: Scenario = {
  game: 'asl',
  format: 1,
  title: 'The Customs Post',
  origin: 'stand-in',
  briefing:
    'The Adi Sellem pass, March 1941. Italian infantry and Eritrean askari hold the hamlet at the head of the only ' +
    'motor road. A British platoon attacks from the north, and Free French legionnaires follow it.',
  date: '1941-03',
  components: componentsFor('british', 'free-french', 'italian', 'eritrean'),
  map: { boards: [{ board: hills, crop: { columns: ['I', 'Y'] } }], terrain: terrainChart, month: 3 },
  turns: 7,
  setsUpFirst: 'axis',
  movesFirst: 'allied',
  sides: { axis: { name: 'Italian', elr: 2, san: 3 }, allied: { name: 'British', elr: 4, san: 2 } },
  forces: [
    {
      id: 'garrison',
      name: 'The garrison',
      side: 'axis',
      units: [
        { id: 'i-captain', type: 'italian-8-1' },
        { id: 'i-lieutenant', type: 'italian-7-0' },
        { id: 'i-grenadiers', type: 'italian-4-4-7' },
        ...numbered('i', 2, 'italian-3-4-6'),
        ...numbered('e', 2, 'eritrean-3-4-7'),
      ],
      weapons: [
        { id: 'i-mmg', type: 'italian-mmg' },
        { id: 'i-lmg', type: 'italian-lmg' },
      ],
      setUp: [{ columns: ['N', 'V'], rows: [4, 9] }],
    },
    {
      id: 'platoon',
      name: 'The leading platoon',
      side: 'allied',
      units: [{ id: 'b-lieutenant', type: 'british-9-1' }, ...numbered('b', 7, 'british-4-5-7')],
      weapons: numbered('b-lmg', 2, 'british-lmg'),
      entry: { turn: 1, edge: 'north' },
    },
    {
      id: 'legion',
      name: 'The legionnaires',
      side: 'allied',
      units: [{ id: 'ff-sergeant', type: 'free-french-8-0' }, ...numbered('ff', 2, 'free-french-4-5-8')],
      weapons: [{ id: 'ff-lmg', type: 'british-lmg' }],
      entry: { turn: 2, edge: 'north' },
    },
  ],
  victory: {
    summary: 'The British win if they Control two of the buildings 3O5, 3R4, 3P6 and 3R7 at the end.',
    conditions: [
      {
        side: 'allied',
        all: [{ count: [{ type: 'buildings', in: [{ hexes: ['3O5', '3R4', '3P6', '3R7'] }] }], atLeast: 2 }],
      },
    ],
  },
  balance: {
    axis: { summary: 'The Italian ELR is 3.', elr: { axis: 3 } },
    allied: {
      summary: 'The leading platoon has an 8-0 as well.',
      add: { force: 'platoon', units: [{ id: 'b-sergeant', type: 'british-8-0' }] },
    },
  },
};
