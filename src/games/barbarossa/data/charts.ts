// Stand-ins: the rulebook prints none of these charts. They agree with every figure that its text gives.
import type { Charts, Scenario } from '../scenario.js';

const NO = 'prohibited';

/** The tables of the bundled scenarios. Each one's `origin` says whether it is a stand-in. */
export const charts: Charts = {
  terrain: {
    origin: 'stand-in',
    // Costs are for Axis foot, Axis mechanised, Soviet foot, and Soviet tanks and leaders.
    hexes: {
      clear: { costs: [1, 1, 1, 1] },
      forest: { costs: [2, NO, 2, NO], defence: 1, attack: 1 },
      swamp: { costs: [3, NO, 2, NO], defence: 1, freezes: true },
      mountain: { costs: [3, NO, 3, NO], defence: 2, attack: 1 },
      town: { costs: [1, 1, 1, 1], defence: 1, attack: 1, settlement: 'town' },
      city: { costs: [1, 1, 1, 1], defence: 2, attack: 1, settlement: 'city' },
    },
    road: [1, 1, 1, 1],
    river: { costs: [1, 2, 1, 2], defence: 1 },
  },
  results: {
    origin: 'stand-in',
    axis: [
      // 1-4 1-3 1-2 1-1  2-1  3-1  4-1  5-1  6-1  7-1  8-1  9-1  10-1
      '  2/0 2/0 2/0 1/0  1/0  1/1  1/1R 0/1  0/1R 0/1R 0/2  0/2R 0/2R',
      '  2/0 2/0 1/0 1/0  0/0  0/0R 0/0R 0/1R 0/1R 0/2  0/2R 0/2R 0/3R',
      '  2/0 1/0 1/0 0/0  1/1  0/0R 0/1  0/1R 0/2  0/2R 0/2R 0/3R 0/3R',
      '  1/0 1/0 0/0 1/1  0/0R 0/1  0/1R 0/2  0/2R 0/2R 0/3R 0/3R 0/4R',
      '  1/0 1/0 1/1 0/0R 0/0R 0/1R 0/1R 0/2R 0/2R 0/3R 0/3R 0/4R 0/4R',
      '  1/0 0/0 0/0 0/0R 0/1R 0/1R 0/2R 0/2R 0/3R 0/3R 0/4R 0/4R 0/5R',
    ],
    soviet: [
      // 1-4 1-3 1-2 1-1  2-1  3-1  4-1  5-1  6-1  7-1  8-1  9-1  10-1
      '  3/0 2/0 2/0 2/0  2/0  1/0  2/1  1/1  1/1  1/1R 1/1R 0/1R 0/2R',
      '  2/0 2/0 2/0 1/0  1/0  1/0  1/0R 1/0R 1/1R 1/1R 0/1R 0/2R 0/2R',
      '  2/0 2/0 1/0 1/0  1/0  1/0R 1/1  1/1R 0/1R 0/1R 0/2R 0/2R 0/2R',
      '  2/0 1/0 1/0 1/0  0/0  1/1  0/0R 0/1R 0/1R 0/2R 0/2R 0/2R 0/3R',
      '  1/0 1/0 1/0 0/0  1/1  0/0R 0/1R 0/1R 0/2R 0/2R 0/2R 0/3R 0/3R',
      '  1/0 1/0 0/0 1/1  0/0R 0/1R 0/1R 0/2R 0/2R 0/2R 0/3R 0/3R 0/4R',
    ],
  },
  weather: {
    origin: 'stand-in',
    turns: [
      'clear:5    clear:5    clear:5    clear:6    clear:6    clear:6', // 22 June 1941
      'clear:3    clear:4    clear:4    clear:4    clear:5    clear:5', // 20 July
      'clear:3    clear:3    clear:3    clear:4    clear:4    clear:4', // 17 August
      'late-mud:2 clear:2    clear:3    clear:3    clear:3    clear:4', // 14 September
      'mud:1      mud:1      mud:1      late-mud:2 late-mud:2 late-mud:3', // 12 October
      'mud:1      snow:1     frozen:1   frozen:2   frozen:2   frozen:2', // 9 November
      'snow:0     snow:0     snow:0     snow:1     snow:1     frozen:1', // 7 December
      'snow:0     snow:0     snow:0     snow:0     snow:1     snow:1', // 4 January 1942
      'snow:0     snow:1     snow:1     frozen:1   frozen:1   frozen:2', // 1 February
      'snow:1     frozen:1   frozen:2   spring:2   spring:2   spring:2', // 1 March
    ],
  },
  orders: {
    origin: 'stand-in',
    // An order costs points every turn until it is met (18.1), so they are few, and the hardest come late.
    turns: [
      'smolensk          -          -     - - -', // turn 2
      'kiev              -          -     - - -',
      'smolensk          kiev       -     - - -',
      'typhoon           kiev       -     - - -',
      'south             -          -     - - -',
      'south             -          -     - - -',
      'isolate-leningrad -          -     - - -',
      'sevastopol        -          -     - - -',
      'leningrad         sevastopol south - - -', // turn 10
    ],
  },
};

/** 19.2 and 19.4. */
export const victory: Scenario['victory'] = {
  origin: 'rulebook',
  lastTurn: 10,
  levels: [
    { least: 95, winner: 'axis', level: 'decisive' },
    { least: 85, winner: 'axis', level: 'strategic' },
    { least: 75, winner: 'axis', level: 'tactical' },
    { least: 70, winner: null, level: 'draw' },
    { least: 60, winner: 'soviet', level: 'tactical' },
    { least: 50, winner: 'soviet', level: 'strategic' },
    { winner: 'soviet', level: 'decisive' },
  ],
};
