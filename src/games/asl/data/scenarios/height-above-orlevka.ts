import type { Scenario } from '../../scenario.js';
import { farmland } from '../boards/farmland.js';
import { hills } from '../boards/hills.js';
import { town } from '../boards/town.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

/** A battalion's attack on three boards. The town is turned, so that its mill lies at the east end. It is large enough for the `integrity` option. */
export const heightAboveOrlevka: Scenario = {
  game: 'asl',
  format: 1,
  title: 'The Height above Orlevka',
  origin: 'stand-in',
  briefing:
    'Orlevka, July 1943. The Germans hold the town, and are dug in on the height behind it. A Russian battalion ' +
    'has formed up among the farms to the south, and a company of submachine gunners is working round from the west.',
  date: '1943-07',
  components: componentsFor('german', 'russian'),
  map: { boards: [{ board: hills }, { board: town, turned: true }, { board: farmland }], terrain: terrainChart },
  turns: 9,
  setsUpFirst: 'axis',
  movesFirst: 'allied',
  sides: { axis: { name: 'German', elr: 3, san: 4 }, allied: { name: 'Russian', elr: 3, san: 3 } },
  forces: [
    {
      id: 'garrison',
      name: 'The garrison',
      side: 'axis',
      units: [
        { id: 'g-captain', type: 'german-9-2' },
        { id: 'g-sergeant', type: 'german-8-0' },
        ...numbered('g', 7, 'german-4-6-7'),
      ],
      weapons: [{ id: 'g-mmg', type: 'german-mmg' }, ...numbered('g-lmg', 3, 'german-lmg')],
      concealment: 8,
      hip: 1,
      setUp: [{ boards: ['1'], columns: ['I', 'Y'] }],
    },
    {
      id: 'outpost',
      name: 'The platoon on the height',
      side: 'axis',
      units: [
        { id: 'g-lieutenant', type: 'german-8-1' },
        ...numbered('g-outpost', 3, 'german-4-4-7'),
        { id: 'g-gunners', type: 'german-crew-2-2-8' },
      ],
      weapons: [{ id: 'g-hmg', type: 'german-hmg' }],
      hip: 1,
      foxholes: 4,
      setUp: [{ boards: ['3'], within: { range: 4, of: '3I5' } }],
    },
    {
      id: 'pioneers',
      name: 'The pioneers',
      side: 'axis',
      units: [{ id: 'g-pioneer-leader', type: 'german-9-1' }, ...numbered('g-pioneer', 2, 'german-8-3-8')],
      entry: { turn: 5, edge: 'north', along: [{ hexes: ['3Q1', '3Y1'] }] },
    },
    {
      id: 'battalion',
      name: 'The rifle battalion',
      side: 'allied',
      units: [
        { id: 'r-major', type: 'russian-9-1' },
        { id: 'r-captain', type: 'russian-8-1' },
        { id: 'r-lieutenant', type: 'russian-7-0' },
        ...numbered('r', 14, 'russian-4-4-7'),
        ...numbered('r-guards', 3, 'russian-4-5-8'),
      ],
      weapons: [
        { id: 'r-hmg', type: 'russian-hmg' },
        { id: 'r-mmg', type: 'russian-mmg' },
        ...numbered('r-lmg', 4, 'russian-lmg'),
      ],
      setUp: [{ boards: ['2'], columns: ['I', 'Y'], rows: [3, 7] }],
    },
    {
      id: 'flankers',
      name: 'The submachine gunners',
      side: 'allied',
      units: [{ id: 'r-flank-leader', type: 'russian-8-1' }, ...numbered('r-flank', 5, 'russian-6-2-8')],
      stealthy: true,
      entry: { turn: 3, edge: 'west', along: [{ boards: ['1', '3'] }] },
    },
  ],
  victory: {
    summary:
      'The Russians win with 12 points at the end, unless the Germans have more than 34 Casualty VP. The mill (1K3), ' +
      'the church (1R4) and the hall (1S6) are worth 4 each, and each of the six level 3 hexes of the height 1.',
    conditions: [
      {
        side: 'allied',
        all: [
          {
            count: [
              { type: 'buildings', in: [{ hexes: ['1K3', '1R4', '1S6'] }], worth: 4 },
              { type: 'hexes', in: [{ hexes: ['3H4', '3I4', '3I5', '3J4', '3J5', '3K5'] }] },
            ],
            atLeast: 12,
          },
          { count: [{ type: 'losses' }], atMost: 34 },
        ],
      },
    ],
  },
  balance: {
    axis: {
      summary: 'The platoon on the height has an LMG and four "?" counters as well.',
      add: { force: 'outpost', weapons: [{ id: 'g-outpost-lmg', type: 'german-lmg' }], concealment: 4 },
    },
    allied: {
      summary: "A 9-2 takes the place of the battalion's 9-1.",
      remove: ['r-major'],
      add: { force: 'battalion', units: [{ id: 'r-colonel', type: 'russian-9-2' }] },
    },
  },
};
