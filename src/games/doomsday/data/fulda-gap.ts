// A stand-in for a short scenario on one front.
import { wordsOf } from '../../../core/lists.js';
import type { Counter } from '../counters.js';
import { FORMAT, type Scenario } from '../scenario.js';
import { aircraft } from './aircraft.js';
import { charts } from './charts.js';
import { countersOf, ground, objectivesIn } from './counters.js';
import { crop } from './crop.js';
import { forcesAt, points, territorial } from './schedule.js';

/** Each counter is followed by its hex, or by `-` if it is a reinforcement. */
const SET_UP = wordsOf(`
  CENTAG     13.38
  V-Corps    17.36   11ACR    23.33
  CDR/3AD    18.32   1/3AD    23.31   2/3AD    21.31   3/3AD    20.31
  CDR/8ID    19.37   1/8ID    22.33   2/8ID    22.35   3/8ID    18.34
  VII-Corps  23.42
  CDR/3ID    24.40   1/3ID    26.39   2/3ID    26.35   3/3ID    23.36
  III-Korps  -
  CDR/5PzD   -       13/5PzD  -       14/5PzD  -       15/5PzD  -       54Heim  -

  GSFG       35.30
  8GA        27.30   39GMRD   24.32   57GMRD   25.33   27GMRD   25.31   79GTD   26.30
  EG-3A      29.33   EG-4MRD  27.34   EG-7TD   28.33   EG-11MRD 30.34
  1GTA       33.30   11GTD    31.30   9TD      -       20GMRD   -
`);

/** These start in the same boxes as in the campaign. */
const BOXED = wordsOf('US-1Bn US-3Bn US-509AbnBn 3VKK 4VKK 1TR 5MRR 35Abn');
const AIRCRAFT = wordsOf('36TFW 50TFW 81TFW 26TRW JBG-31 JG-74 6GFD 16GFD 105FBD 125FBD 149BD 357ADD EG-1ADD');

function placed({ hex: _, ...counter }: Counter): Counter[] {
  if (BOXED.includes(counter.id)) return [counter];
  const hex = SET_UP.includes(counter.id) ? SET_UP[SET_UP.indexOf(counter.id) + 1] : undefined;
  if (hex === undefined) return [];
  return [hex === '-' ? counter : { ...counter, hex }];
}

const CONVENTIONAL = { nuclear: 0 };

/** Four days of the 8th Guards Army's drive on Frankfurt, without commanders, Spetsnaz or nuclear weapons. */
export const fuldaGap: Scenario = {
  game: 'doomsday',
  format: FORMAT,
  title: 'The Fulda Gap',
  board: crop('13.30', '37.43'),
  sites: {
    origin: 'stand-in',
    sources: [
      { hex: '13.31', nations: ['west-germany'] },
      { hex: '13.38', nations: ['us', 'west-germany'] },
      { hex: '15.43', nations: ['us', 'west-germany'] },
      { hex: '37.30', nations: ['ussr', 'east-germany'] },
      { hex: '37.31', nations: ['ussr', 'east-germany'] },
    ],
    sourceRange: 3,
    airfields: [{ hex: '15.38', worth: 2 }],
  },
  charts,
  counters: countersOf(
    ground.flatMap(placed),
    aircraft.filter(({ id }) => AIRCRAFT.includes(id)),
  ),
  schedule: [
    forcesAt(2, '37.31', '9TD 20GMRD'),
    forcesAt(3, '13.31', 'III-Korps CDR/5PzD 13/5PzD 14/5PzD 15/5PzD'),
    territorial(3, '16.37', '54Heim', 'III-Korps'),
    { type: 'ace', turn: 3, side: 'nato' },
    ...points('pact', '0 0 0', '2 2 2'),
    ...points('nato', '1 1 1', '1 1 2'),
  ],
  start: {
    turn: 1,
    phase: 'set-up',
    tracks: {
      pact: { infrastructure: 10, supply: 10, replacements: 6, victoryPoints: 2 },
      nato: { infrastructure: 4, supply: 4, replacements: 2 },
    },
    support: {
      ussr: CONVENTIONAL,
      us: CONVENTIONAL,
      uk: { ...CONVENTIONAL, ssm: 0 },
      france: { ...CONVENTIONAL, ssm: 0 },
    },
    airfields: { 'west-germany': { intact: 3 }, 'east-germany': { intact: 3 } },
    sams: { pact: { ready: 16, suppressed: 0 }, nato: { ready: 9, suppressed: 0 } },
    objectives: objectivesIn('Fulda Alsfeld Giessen Hanau Frankfurt Schweinfurt Würzburg'),
  },
  victory: { origin: 'stand-in', lastTurn: 4 },
};
