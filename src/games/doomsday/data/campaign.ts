// A stand-in for the campaign game, whose set-up is in the scenario book and not in the rules.
import { FORMAT, type Scenario } from '../scenario.js';
import { aircraft } from './aircraft.js';
import { charts } from './charts.js';
import { countersOf, ground, objectivesIn } from './counters.js';
import { map, sites } from './map.js';
import { schedule } from './schedule.js';

/** All Germany, from 1 to 15 August 1985. */
export const campaign: Scenario = {
  game: 'doomsday',
  format: FORMAT,
  title: 'The Battle for Germany',
  board: map,
  sites,
  charts,
  counters: countersOf(ground, aircraft),
  schedule,
  start: {
    turn: 1,
    phase: 'set-up',
    tracks: {
      pact: { infrastructure: 13, supply: 13, replacements: 6 },
      nato: { infrastructure: 6, supply: 6, replacements: 4 },
    },
    airfields: {
      'west-germany': { intact: 7 },
      uk: { intact: 2 },
      france: { intact: 3 },
      'east-germany': { intact: 5 },
      czechoslovakia: { intact: 2 },
      poland: { intact: 3 },
    },
    sams: { pact: { ready: 20, suppressed: 0 }, nato: { ready: 12, suppressed: 0 } },
    commanders: {
      gsfg: { posture: 'aggressive' },
      northag: { posture: 'defensive' },
      centag: { posture: 'defensive' },
    },
    objectives: objectivesIn(
      'Kiel Lübeck Hamburg Bremen Braunschweig Hannover Dortmund Köln',
      'Kassel Fulda Frankfurt Würzburg Nürnberg Regensburg Stuttgart München',
    ),
  },
  victory: { origin: 'stand-in', lastTurn: 15, natoClaimsFrom: 12, france: true },
};
