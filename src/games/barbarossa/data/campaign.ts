import type { Scenario } from '../scenario.js';
import { charts, victory } from './charts.js';
import { counters } from './counters.js';
import { map } from './map.js';

/** The book's ten turns, from June 1941 to March 1942, with the stand-in map, counters and charts. */
export const campaign: Scenario = {
  game: 'barbarossa',
  format: 1,
  title: 'Barbarossa, June 1941 to March 1942 (stand-in components)',
  board: map,
  charts,
  counters,
  start: { turn: 1, phase: 'start' },
  victory,
};
