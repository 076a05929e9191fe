// Stand-ins for the player aids and the air displays. The rulebook and its errata give who uses which model (7.7.4.2),
// M1 7, a higher T80, the Dutch Centurion 6, the VAB 4, French transport and engineers 6, and Polish transport 4.
import type { Charts } from '../charts.js';
import { chits } from './charts-chits.js';
import { terrain } from './charts-terrain.js';

type Aid = Charts['support']['nations']['us'];

/** The figures are artillery, helicopter, transport, engineer, SSM, nuclear and aircraft repair. */
function aid(figures: string, equipment: Aid['equipment']): Aid {
  const [artillery = 0, helicopter = 0, transport = 0, engineer = 0, ssm = 0, nuclear = 0, repair = 0] = figures
    .split(' ')
    .map(Number);
  return { equipment, artillery, helicopter, transport, engineer, ssm, nuclear, repair };
}

const TANKS = 'M1 M60 M48 Leopard-1 Leopard-2 Centurion Chieftain Challenger AMX-30 T80 T72 T64 T62 T55'.split(' ');
const CARRIERS = 'M2 M113 Marder YPR-765 YP-408 FV-432 AMX-10 VAB BMP BTR60 OT64'.split(' ');

const support: Charts['support'] = {
  origin: 'stand-in',
  models: Object.fromEntries([
    ...TANKS.map((model) => [model, 'tank'] as const),
    ...CARRIERS.map((model) => [model, 'carrier'] as const),
  ]),
  nations: {
    us: aid('7 8 8 8 4 3 7', { M1: 7, M60: 6, M2: 7, M113: 4 }),
    'west-germany': aid('7 6 6 7 0 0 6', { 'Leopard-2': 8, 'Leopard-1': 6, M48: 5, Marder: 6, M113: 4 }),
    uk: aid('6 5 6 7 3 2 6', { Challenger: 7, Chieftain: 6, Centurion: 5, 'FV-432': 4 }),
    canada: aid('5 3 4 5 0 0 5', { 'Leopard-1': 6, M113: 4 }),
    belgium: aid('5 2 3 5 0 0 4', { 'Leopard-1': 5, M113: 4 }),
    netherlands: aid('5 3 3 5 0 0 5', { 'Leopard-2': 7, 'Leopard-1': 5, Centurion: 6, 'YPR-765': 5, 'YP-408': 3 }),
    france: aid('6 6 6 6 3 3 6', { 'AMX-30': 5, 'AMX-10': 5, VAB: 4 }),
    denmark: aid('4 2 3 4 0 0 4', { 'Leopard-1': 5, M113: 4 }),
    ussr: aid('8 7 7 8 6 3 5', { T80: 8, T72: 7, T64: 7, T62: 6, BMP: 7 }),
    'east-germany': aid('6 4 4 6 0 0 4', { T72: 7, T55: 5, BMP: 6, BTR60: 4 }),
    poland: aid('5 3 4 5 0 0 3', { T55: 5, BMP: 5, OT64: 4 }),
    czechoslovakia: aid('5 3 3 5 0 0 3', { T55: 5, BMP: 5, OT64: 4 }),
  },
  awacs: { nato: 7, pact: 4 },
};

const air: Charts['air'] = {
  origin: 'stand-in',
  models: {
    F15: { airToAir: 8 },
    F16: { airToAir: 6, tactical: 3, strategic: 2, nuclear: true },
    F18: { airToAir: 6, tactical: 2, strategic: 2 },
    F4: { airToAir: 4, tactical: 2, strategic: 2 },
    F104: { airToAir: 2, tactical: 1, strategic: 1 },
    F5: { airToAir: 2, tactical: 2 },
    F111: { tactical: 2, strategic: 4, nuclear: true },
    A10: { tactical: 5 },
    AlphaJet: { tactical: 2 },
    Tornado: { tactical: 3, strategic: 4, nuclear: true, againstAirfields: 1 },
    Harrier: { airToAir: 2, tactical: 3, needsNoAirfield: true },
    Jaguar: { tactical: 3, strategic: 2, nuclear: true },
    Mirage3: { airToAir: 3, tactical: 1, strategic: 1 },
    Mirage4: { strategic: 3, nuclear: true },
    Mirage5: { tactical: 2, strategic: 1 },
    MirageF1: { airToAir: 4, tactical: 1 },
    Mirage2000: { airToAir: 6 },
    RF4: { reconnaissance: true },
    C141: { reforger: true },
    MiG21: { airToAir: 3, tactical: 1 },
    MiG23: { airToAir: 5, tactical: 1 },
    MiG25: { airToAir: 5 },
    MiG29: { airToAir: 7 },
    MiG27: { tactical: 3, strategic: 2, nuclear: true },
    Su17: { tactical: 3, strategic: 2, nuclear: true },
    Su24: { tactical: 2, strategic: 4, nuclear: true },
    Su25: { tactical: 4 },
    Tu22: { strategic: 3, nuclear: true },
  },
  sam: { 'infrastructure-strike': 2, 'airfield-strike': 1, 'sam-suppression': 1, interdiction: 2, 'ground-support': 2 },
  bases: {
    'west-germany': ['us', 'west-germany', 'uk', 'canada', 'belgium', 'netherlands', 'denmark'],
    uk: ['us', 'uk'],
    france: ['france'],
    'east-germany': ['ussr', 'east-germany'],
    czechoslovakia: ['ussr', 'czechoslovakia'],
    poland: ['ussr', 'poland'],
  },
};

const SNAFUS = { fuel: 4, ammo: 4, leader: 3, 'radio-out': 2, 'key-leader': 1 };

/** The tables and chits of the bundled scenarios. Each one's `origin` says whether it is a stand-in. */
export const charts: Charts = {
  terrain,
  chits,
  support,
  air,
  mix: {
    origin: 'stand-in',
    snafu: { pact: SNAFUS, nato: SNAFUS },
    objectives: [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4],
  },
};
