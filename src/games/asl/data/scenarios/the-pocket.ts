import type { Scenario } from '../../scenario.js';
import { farmland } from '../boards/farmland.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

const taking = (atLeast: number): NonNullable<Scenario['victory']> => ({
  summary:
    `The Germans win with ${atLeast} VP at the end. They have their Casualty VP, in which prisoners count double, ` +
    'and 1 for each of the buildings 2P4, 2P7 and 2R6 that they Control.',
  conditions: [
    {
      side: 'axis',
      all: [
        { count: [{ type: 'casualties' }, { type: 'buildings', in: [{ hexes: ['2P4', '2P7', '2R6'] }] }], atLeast },
      ],
    },
  ],
});

/** Every building and every defender dead would fall short, so the attacker must take prisoners, and then keep them. */
export const thePocket: Scenario = {
  game: 'asl',
  format: 1,
  title: 'The Pocket',
  origin: 'stand-in',
  briefing:
    'Dubrovy Farm, September 1941. What is left of a raw Russian company has been cut off at the crossroads. ' +
    'The Germans closing in from both sides want men to question, and have few of their own to spare as guards.',
  date: '1941-09',
  components: componentsFor('german', 'russian'),
  map: { boards: [{ board: farmland, crop: { columns: ['I', 'Y'] } }], terrain: terrainChart, month: 9 },
  turns: 7,
  setsUpFirst: 'allied',
  movesFirst: 'axis',
  sides: { axis: { name: 'German', elr: 4, san: 2 }, allied: { name: 'Russian', elr: 1, san: 2 } },
  friendlyEdges: { axis: ['west', 'east'], allied: [] },
  forces: [
    {
      id: 'remnant',
      name: 'The remnant',
      side: 'allied',
      units: [
        { id: 'r-sergeant', type: 'russian-7-0' },
        ...numbered('r', 2, 'russian-4-4-7'),
        ...numbered('r-levy', 4, 'russian-4-2-6'),
      ],
      weapons: [{ id: 'r-lmg', type: 'russian-lmg' }],
      setUp: [{ columns: ['O', 'S'] }],
    },
    {
      id: 'hammer',
      name: 'The western platoon',
      side: 'axis',
      units: [{ id: 'g-lieutenant', type: 'german-9-1' }, ...numbered('g', 3, 'german-4-6-7')],
      weapons: [{ id: 'g-mmg', type: 'german-mmg' }],
      setUp: [{ columns: ['I', 'K'] }],
    },
    {
      id: 'anvil',
      name: 'The eastern platoon',
      side: 'axis',
      units: [{ id: 'g-sergeant', type: 'german-8-1' }, ...numbered('g-east', 3, 'german-4-6-7')],
      weapons: [{ id: 'g-lmg', type: 'german-lmg' }],
      setUp: [{ columns: ['W', 'Y'] }],
    },
  ],
  victory: taking(18),
  balance: {
    axis: { summary: 'The Germans need only 17 VP.', victory: taking(17) },
    allied: { summary: 'The Russian ELR is 2.', elr: { allied: 2 } },
  },
};
