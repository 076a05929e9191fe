// The campaign's reinforcements. The French table is that of 19.2, and the errata give the exchange of 3/2AD. All the
// rest is a stand-in.
import { wordsOf } from '../../../core/lists.js';
import type { Arrival } from '../scenario.js';
import type { Box, Side } from '../terms.js';

export const forcesAt = (turn: number, hex: string, ids: string): Arrival => ({
  type: 'forces',
  turn,
  hex,
  ids: wordsOf(ids),
});

export const territorial = (turn: number, hex: string, id: string, fallback: string): Arrival => ({
  type: 'forces',
  turn,
  hex,
  ids: [id],
  fallback,
});

const aircraftAt = (turn: number, ids: string): Arrival => ({ type: 'aircraft', turn, ids: wordsOf(ids) });

const reforger = (turn: number, division: string, pomcus: string, transport: string, parts: string): Arrival => ({
  type: 'reforger',
  turn,
  division,
  pomcus,
  transport,
  ids: wordsOf(parts).map((part) => `${part}/${division}`),
});

const airmobile = (turn: number, ids: string): Arrival => ({ type: 'box', turn, box: 'airfield', ids: wordsOf(ids) });

const aces = (side: Side, turns: readonly number[]): Arrival[] => turns.map((turn) => ({ type: 'ace', turn, side }));

const refits = (turn: number, ids: string): Arrival[] =>
  wordsOf(ids).map((id) => ({ type: 'refit', turn, id, levels: 1 }));

/** The figures are for each turn from the second. */
export function points(side: Side, infrastructure: string, replacements: string): Arrival[] {
  const built = wordsOf(infrastructure).map(Number);
  return wordsOf(replacements).map((figure, i) => ({
    type: 'points',
    turn: i + 2,
    side,
    infrastructure: built[i] ?? 0,
    replacements: Number(figure),
  }));
}

const nato: readonly Arrival[] = [
  reforger(2, '2AD', '04.28', '60MAW', 'CDR 1 2'),
  { type: 'exchange', turn: 3, out: '3/2AD-Fw', in: '3/2AD' },
  reforger(4, '1ID', '13.44', '62MAW', 'CDR 1 2'),
  { type: 'exchange', turn: 5, out: '3/1ID-Fw', in: '3/1ID' },
  reforger(6, '1Cav', '03.30', '436MAW', 'CDR 1 2'),
  reforger(8, '4ID', '10.43', '437MAW', 'CDR 1 2 3'),
  reforger(10, '5ID', '06.15', '438MAW', 'CDR 1 2'),

  forcesAt(2, '01.27', 'UK-CDR/2ID UK-24/2ID'),
  forcesAt(3, '01.17', 'NL-CDR/5Div NL-51/5Div NL-52/5Div NL-53/5Div'),
  forcesAt(3, '01.33', 'BE-10/16Div BE-12/1Div'),
  forcesAt(4, '01.27', 'UK-15/2ID UK-49/2ID'),
  forcesAt(4, '01.21', 'NL-101IB'),
  forcesAt(5, '01.21', '3ACR'),
  airmobile(3, 'US-504AbnBn US-505AbnBn'),

  territorial(2, '08.17', '52Heim', 'I-Korps'),
  territorial(2, '08.27', '53Heim', 'I-Korps'),
  territorial(2, '05.41', '54Heim', 'III-Korps'),
  territorial(2, '19.50', '55Heim', 'II-Korps'),
  territorial(2, '36.55', '56Heim', 'II-Korps'),
  territorial(4, '20.02', '61Heim', 'LANDJUT'),
  territorial(4, '17.13', '62Heim', 'I-Korps'),
  territorial(4, '09.25', '63Heim', 'I-Korps'),
  territorial(5, '13.38', '64Heim', 'III-Korps'),
  territorial(5, '14.47', '65Heim', 'II-Korps'),
  territorial(5, '31.53', '66Heim', 'II-Korps'),

  aircraftAt(2, '1TFW UK-Marham-Wing UK-Wittering-Wing'),
  aircraftAt(3, '4TFW 354TFW'),
  aircraftAt(5, '388TFW 27TFW'),
  aircraftAt(7, '33TFW'),
  ...aces('nato', [3, 5, 7, 10]),
  ...[5, 10].flatMap((turn) => refits(turn, 'V-Corps VII-Corps I-Korps II-Korps III-Korps UK-I-Corps')),
  ...points('nato', '2 2 1 1 1 1 1 1 1 1 1 1 1 1', '2 2 3 3 3 4 4 4 4 4 4 4 4 4'),
];

const pact: readonly Arrival[] = [
  forcesAt(2, '60.10', 'PL-16TD PL-15MD'),
  forcesAt(2, '60.37', '31TD 30GMRD 48MRD'),
  forcesAt(2, '60.47', 'CZ-3MRD'),
  forcesAt(3, '60.19', 'PL-2A PL-5TD PL-10TD PL-11TD'),
  forcesAt(3, '60.29', 'PL-2MD PL-4MD'),
  forcesAt(4, '60.19', 'EG-19MRD EG-20MRD'),
  forcesAt(4, '60.29', 'EG-6MRD EG-10MRD EG-17MRD'),
  forcesAt(4, '60.37', '28CAA 6GTD 28TD 50GMRD'),
  forcesAt(5, '60.10', '11GA 1TD 40GTD 1GMRD 26GMRD'),
  forcesAt(5, '60.47', 'CZ-EMD CZ-13TD CZ-14TD'),
  forcesAt(6, '60.19', '5GTA 8GTD 29TD 193TD'),
  forcesAt(7, '60.10', 'PL-4A PL-1MD PL-3MD PL-9MD'),
  forcesAt(8, '60.29', '7TA 3GTD 34TD 37GTD'),
  forcesAt(9, '60.37', '13CAA 17GMRD 97GMRD 161MRD'),
  airmobile(3, '104Abn 234Abn'),

  aircraftAt(2, '95FD 1FBD PL-3FBD'),
  aircraftAt(4, '32BD 368ADD'),
  aircraftAt(6, '9FD 22BD'),
  ...aces('pact', [4, 8]),
  ...[3, 6, 9, 12].flatMap((turn) => refits(turn, 'GSFG NGF CGF')),
  ...points('pact', '1 1 1 1 1 1 0 1 0 1 0 1 0 1', '4 4 4 4 3 3 3 3 2 2 2 2 2 2'),
];

const frenchIds = (ids: string): string[] => wordsOf(ids).map((id) => `FR-${id}`);

const frenchAt = (afterEntry: number, hex: string, ids: string): Arrival => ({
  type: 'forces',
  afterEntry,
  hex,
  ids: frenchIds(ids),
});

const frenchBox = (box: Box, ids: string): Arrival => ({ type: 'box', afterEntry: 0, box, ids: frenchIds(ids) });

const france: readonly Arrival[] = [
  {
    type: 'aircraft',
    afterEntry: 0,
    ids: wordsOf('2 3 4 5 7 11 12 13 30 33R 91 94').map((number) => `FR-Escadre-${number}`),
  },
  frenchBox('available', '1Bn 2Bn 3Bn 4Bn 5Bn 6Bn'),
  frenchBox('airfield', '1AbnBn 2AbnBn 3AbnBn'),
  frenchAt(2, '01.44', '1er-Corps 151RdI/1AD 35RdI/7AD CDR/3AD 3RdC/3AD'),
  { type: 'points', afterEntry: 2, side: 'nato', replacements: 6 },
  frenchAt(3, '01.57', 'CDR/7AD 3RdC/7AD 1RdD/7AD'),
  frenchAt(3, '01.49', '170RdI/7AD'),
  frenchAt(3, '01.30', '3e-Corps CDR/8ID 7RdCh/8ID 8RdI/8ID 67RdI/8ID 94RdI/8ID'),
  frenchAt(4, '01.57', '5RdD/7AD 19GdC/3AD'),
  frenchAt(4, '01.30', 'CDR/10AD 150RdI/10AD 151RdI/10AD 2RdCh/10AD 4RdD/10AD 503RdC/10AD 1GdC/10AD'),
  frenchAt(5, '01.30', 'CDR/2AD 6RdC/2AD 2RdD/2AD 501RdC/2AD 39RdI/2AD RMT/2AD 5RdI/2AD'),
  frenchAt(5, '01.49', '14LAD'),
  frenchAt(6, '01.57', 'CDR/15ID 92RdI/15ID 5RdC/15ID 99RdI/15ID 126RdI/15ID'),
  frenchAt(7, '01.49', '12LAD'),
];

export const schedule: readonly Arrival[] = [...nato, ...pact, ...france];
