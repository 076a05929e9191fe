import type { Scenario } from '../../scenario.js';
import { farmland } from '../boards/farmland.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

/** An attack behind a screen that drifts and then clears, after which the squads must make their own. */
export const whileTheScreenLasts: Scenario = {
  game: 'asl',
  format: 1,
  title: 'While the Screen Lasts',
  origin: 'stand-in',
  briefing:
    'The Ferme des Aulnes, October 1944. The mortars have spent their last rounds on a screen west of the farm, and ' +
    'a breeze from the north is drawing it across the road. It will be gone in two turns. After that the Americans ' +
    'have only their grenades, and the WP among them.',
  components: componentsFor('german', 'american'),
  map: { boards: [{ board: farmland, crop: { columns: ['G', 'W'] } }], terrain: terrainChart, month: 10 },
  date: '1944-10',
  weather: { wind: { force: 'mild', towards: 3 } },
  turns: 6,
  setsUpFirst: 'axis',
  movesFirst: 'allied',
  sides: { axis: { name: 'German', elr: 3, san: 3 }, allied: { name: 'American', elr: 4, san: 2 } },
  start: {
    smoke: [
      { location: '2N3', drm: 3, side: 'allied' },
      { location: '2O6', drm: 2, wp: true, side: 'allied' },
    ],
  },
  forces: [
    {
      id: 'garrison',
      name: 'The garrison',
      side: 'axis',
      units: [{ id: 'g-sergeant', type: 'german-8-1' }, ...numbered('g', 4, 'german-4-6-7')],
      weapons: [
        { id: 'g-mmg', type: 'german-mmg' },
        { id: 'g-lmg', type: 'german-lmg' },
      ],
      setUp: [{ columns: ['P', 'W'] }],
    },
    {
      id: 'platoons',
      name: 'The assault platoons',
      side: 'allied',
      units: [
        { id: 'a-lieutenant', type: 'american-9-1' },
        { id: 'a-sergeant', type: 'american-8-0' },
        ...numbered('a', 6, 'american-6-6-6'),
      ],
      weapons: [{ id: 'a-mmg', type: 'american-mmg' }],
      setUp: [{ columns: ['G', 'K'] }],
    },
  ],
  victory: {
    summary: 'The Americans win if they Control the buildings 2P4 and 2R6 at the end.',
    conditions: [
      {
        side: 'allied',
        all: [{ count: [{ type: 'buildings', in: [{ hexes: ['2P4', '2Q4', '2R6', '2S7'] }] }], atLeast: 2 }],
      },
    ],
  },
  balance: {
    axis: { summary: 'The American ELR is 3.', elr: { allied: 3 } },
    allied: { summary: 'The German ELR is 2.', elr: { axis: 2 } },
  },
};
