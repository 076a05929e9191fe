import type { Scenario } from '../../scenario.js';
import { town } from '../boards/town.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

/** Assault engineers with a flamethrower and Demolition Charges, against stone walls and Molotov Cocktails. */
export const fireAtTheHall: Scenario = {
  game: 'asl',
  format: 1,
  title: 'Fire at the Hall',
  origin: 'stand-in',
  briefing:
    'Tarnovets Ferry, October 1942. Rifle fire has made no mark on the stone houses east of the square, so the ' +
    'assault engineers are called up. The defenders have spent the night filling bottles.',
  date: '1942-10',
  components: componentsFor('german', 'russian'),
  map: { boards: [{ board: town, crop: { columns: ['K', 'Y'] } }], terrain: terrainChart, month: 10 },
  turns: 7,
  setsUpFirst: 'allied',
  movesFirst: 'axis',
  sides: { axis: { name: 'German', elr: 4, san: 2 }, allied: { name: 'Russian', elr: 3, san: 4 } },
  molotovs: [{ side: 'allied' }],
  forces: [
    {
      id: 'garrison',
      name: 'The garrison',
      side: 'allied',
      units: [
        { id: 'r-lieutenant', type: 'russian-8-1' },
        ...numbered('r', 4, 'russian-4-4-7'),
        ...numbered('r-smg', 2, 'russian-5-2-7'),
      ],
      weapons: [
        { id: 'r-mmg', type: 'russian-mmg' },
        { id: 'r-lmg', type: 'russian-lmg' },
      ],
      setUp: [{ columns: ['R', 'Y'] }],
    },
    {
      id: 'engineers',
      name: 'The assault engineers',
      side: 'axis',
      units: [{ id: 'e-lieutenant', type: 'german-9-1' }, ...numbered('e', 3, 'german-8-3-8')],
      weapons: [{ id: 'e-ft', type: 'german-ft' }, ...numbered('e-dc', 3, 'german-dc')],
      setUp: [{ columns: ['K', 'N'] }],
    },
    {
      id: 'riflemen',
      name: 'The covering platoon',
      side: 'axis',
      units: [{ id: 'g-sergeant', type: 'german-8-0' }, ...numbered('g', 2, 'german-4-6-7')],
      weapons: [{ id: 'g-mmg', type: 'german-mmg' }],
      setUp: [{ columns: ['K', 'N'] }],
    },
  ],
  victory: {
    summary: 'The Germans win if they Control three of the buildings 1R4, 1S6, 1V3 and 1V5 at the end.',
    conditions: [
      {
        side: 'axis',
        all: [{ count: [{ type: 'buildings', in: [{ hexes: ['1R4', '1S6', '1V3', '1V5'] }] }], atLeast: 3 }],
      },
    ],
  },
  balance: {
    axis: {
      summary: 'The engineers have a second FT.',
      add: { force: 'engineers', weapons: [{ id: 'e-ft2', type: 'german-ft' }] },
    },
    allied: { summary: 'The engineers have one DC fewer.', remove: ['e-dc3'] },
  },
};
