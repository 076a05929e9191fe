import type { Victory } from '../../rules/victory/terms.js';
import type { Scenario } from '../../scenario.js';
import { farmland } from '../boards/farmland.js';
import { hills } from '../boards/hills.js';
import { componentsFor } from '../components.js';
import { terrainChart } from '../terrain.js';
import { numbered } from './counters.js';

const exiting = (points: number): Victory => ({
  summary:
    `The Americans win as soon as ${points} VP have left by the south edge, from 3I10 to 3Y10. ` +
    'They lose as soon as the Germans have 16 Casualty VP.',
  exits: [{ side: 'allied', edge: 'south', along: [{ columns: ['I', 'Y'] }] }],
  conditions: [{ side: 'allied', when: 'immediately', all: [{ count: [{ type: 'exits' }], atLeast: points }] }],
  caps: { allied: 16 },
});

/** A race across two boards, with Dummies in the way and reinforcements on both sides. */
export const beforeTheMistLifts: Scenario = {
  game: 'asl',
  format: 1,
  title: 'Before the Mist Lifts',
  origin: 'stand-in',
  briefing:
    'The Col de Brennay, September 1944. American infantry must cross the farms and get through the pass while ' +
    'the valley is still in mist. The German screen is thinner than it looks, but help is on the road.',
  date: '1944-09',
  components: componentsFor('german', 'american'),
  map: { boards: [{ board: farmland }, { board: hills }], terrain: terrainChart, month: 9 },
  turns: 10,
  halfTurn: true,
  setsUpFirst: 'axis',
  movesFirst: 'allied',
  sides: { axis: { name: 'German', elr: 3, san: 4 }, allied: { name: 'American', elr: 4, san: 3 } },
  forces: [
    {
      id: 'screen',
      name: 'The screen',
      side: 'axis',
      units: [
        { id: 'g-lieutenant', type: 'german-8-1' },
        { id: 'g-corporal', type: 'german-7-0' },
        ...numbered('g', 3, 'german-4-4-7'),
        { id: 'g-picket', type: 'german-2-3-7' },
      ],
      weapons: [
        { id: 'g-mmg', type: 'german-mmg' },
        { id: 'g-lmg', type: 'german-lmg' },
      ],
      concealment: 8,
      setUp: [
        { boards: ['2'], columns: ['I', 'Y'], rows: [6, 10] },
        { boards: ['3'], columns: ['I', 'Y'], rows: [0, 8] },
      ],
    },
    {
      id: 'relief',
      name: 'The relief platoon',
      side: 'axis',
      units: [{ id: 'g-sergeant', type: 'german-9-1' }, ...numbered('g-relief', 3, 'german-4-6-7')],
      weapons: [{ id: 'g-relief-lmg', type: 'german-lmg' }],
      concealment: 2,
      entry: { turn: 3, edge: 'east', along: [{ hexes: ['3GG5', '3GG6'] }] },
    },
    {
      id: 'vanguard',
      name: 'The vanguard',
      side: 'allied',
      units: [
        { id: 'a-captain', type: 'american-9-1' },
        { id: 'a-lieutenant', type: 'american-8-1' },
        ...numbered('a', 7, 'american-6-6-6'),
      ],
      weapons: [{ id: 'a-mmg', type: 'american-mmg' }],
      entry: { turn: 1, edge: 'north', along: [{ columns: ['I', 'Y'] }] },
    },
    {
      id: 'support',
      name: 'The support platoon',
      side: 'allied',
      units: [{ id: 'a-sergeant', type: 'american-8-0' }, ...numbered('a-support', 3, 'american-6-6-6')],
      weapons: [{ id: 'a-support-mmg', type: 'american-mmg' }],
      entry: { turn: 2, edge: 'north', along: [{ within: { range: 2, of: '2Q1' } }] },
    },
  ],
  special: [{ label: 'Valley mist', when: { turn: [1, 2, 3] }, add: { to: 'fire', value: 1 } }],
  victory: exiting(8),
  balance: {
    axis: { summary: 'One squad of the screen may set up hidden.', add: { force: 'screen', hip: 1 } },
    allied: { summary: 'The Americans need only 6 Exit VP.', victory: exiting(6) },
  },
};
