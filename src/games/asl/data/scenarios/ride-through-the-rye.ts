import type { Victory } from '../../rules/victory/terms.js';
import type { Scenario } from '../../scenario.js';
import { farmland } from '../boards/farmland.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

const exiting = (points: number): Victory => ({
  summary: `The Russians win as soon as ${points} VP have left by the west edge.`,
  exits: [{ side: 'allied', edge: 'west' }],
  conditions: [{ side: 'allied', when: 'immediately', all: [{ count: [{ type: 'exits' }], atLeast: points }] }],
});

/** Cavalry against a thin line of infantry: too far to walk, and too open to ride without loss. */
export const rideThroughTheRye: Scenario = {
  game: 'asl',
  format: 1,
  title: 'Ride Through the Rye',
  origin: 'stand-in',
  briefing:
    'The farms of Velikaya Rudnya, August 1941. A Russian squadron has been cut off, and must ride the length of ' +
    'the valley before the German pickets there are reinforced.',
  date: '1941-08',
  components: componentsFor('german', 'russian'),
  map: { boards: [{ board: farmland }], terrain: terrainChart, month: 8 },
  turns: 5,
  halfTurn: true,
  setsUpFirst: 'axis',
  movesFirst: 'allied',
  sides: { axis: { name: 'German', elr: 3, san: 3 }, allied: { name: 'Russian', elr: 3, san: 2 } },
  forces: [
    {
      id: 'pickets',
      name: 'The pickets',
      side: 'axis',
      units: [
        { id: 'g-corporal', type: 'german-7-0' },
        ...numbered('g', 2, 'german-4-4-7'),
        ...numbered('g-post', 2, 'german-2-3-7'),
      ],
      weapons: [{ id: 'g-lmg', type: 'german-lmg' }],
      setUp: [{ columns: ['H', 'T'] }],
    },
    {
      id: 'squadron',
      name: 'The squadron',
      side: 'allied',
      cavalry: true,
      units: [
        { id: 'r-captain', type: 'russian-8-1' },
        { id: 'r-lieutenant', type: 'russian-8-0' },
        ...numbered('r', 7, 'russian-4-4-7'),
      ],
      weapons: [{ id: 'r-lmg', type: 'russian-lmg' }],
      setUp: [{ columns: ['DD', 'GG'] }],
    },
  ],
  victory: exiting(10),
  balance: {
    axis: { summary: 'One squad of the pickets may set up hidden.', add: { force: 'pickets', hip: 1 } },
    allied: { summary: 'The Russians need only 8 Exit VP.', victory: exiting(8) },
  },
};
