// The scenario book's fifteen battles. Special forces, special rules and victory tables are the book's. Maps, turns,
// areas, objectives and the numbers of ordinary formations are stand-ins, for the book has those only in pictures.
// A table that names no side is read as the attacker's. A formation of a given kind is listed before others from its
// deck, which could otherwise use up that kind.
import type { Battle, Force } from '../scenario.js';
import {
  arriving,
  ARTILLERY,
  blue,
  chosen,
  drawn,
  heldBy,
  INFANTRY,
  levels,
  placed,
  red,
  some,
  type Table,
  units,
  VEHICLES,
} from './orders.js';
import { lay } from './tiles.js';

const battle = (id: string, title: string, rest: Omit<Battle, 'id' | 'title' | 'origin'>): Battle => ({
  id,
  title,
  origin: 'stand-in',
  ...rest,
});

function bothNamed(german: readonly string[], soviet: readonly string[]): Force[] {
  return [...blue({ type: 'named', german, soviet }), ...red({ type: 'named', german, soviet })];
}

const FIVE_RESULTS: Table = { 0: 'decisive defeat', 1: 'defeat', 2: 'draw', 3: 'victory', 4: 'decisive victory' };
const WIDE_DRAW: Table = { 0: 'defeat', 1: 'draw', 3: 'victory', 4: 'decisive victory' };
const TANKS = ['light-tank', 'medium-tank', 'heavy-tank', 'support-tank'];
/** More infantry than any draw of formations gives. */
const ALL = 99;

export const infantryTraining = battle('infantry-training', 'Infantry Training', {
  board: lay([['village', 'farmland']], { blue: '0101:0207', red: '1401:1607' }),
  turns: 6,
  objectives: ['0803'],
  setUp: 'alternate',
  basic: true,
  forces: bothNamed(['de-rifle', 'de-rifle', 'de-mg34'], ['su-heavy-rifle', 'su-heavy-rifle', 'su-maxim']),
  victory: { type: 'majority' },
});

export const vehicleTraining = battle('vehicle-training', 'Vehicle Training', {
  board: lay([['heath', 'farmland']], { blue: '0101:0207', red: '1401:1607' }),
  turns: 5,
  objectives: ['0804'],
  setUp: 'alternate',
  basic: true,
  forces: bothNamed(['de-pz2', 'de-pz2', 'de-pz38'], ['su-t60', 'su-t60', 'su-bt7']),
  victory: { type: 'majority' },
});

export const tankAgainstTank = battle('tank-against-tank', 'Tank against Tank', {
  board: lay(
    [
      ['hill', 'crossroads'],
      ['farmland', 'woods'],
    ],
    { blue: '0101:0214', red: '1501:1614' },
  ),
  turns: 6,
  objectives: ['0804', '0907', '0911'],
  setUp: 'alternate',
  forces: [...blue(VEHICLES, VEHICLES), ...red(VEHICLES, VEHICLES)],
  victory: { type: 'majority', least: 2, decisiveAt: 3 },
});

export const breakThatFront = battle('break-that-front', 'Break That Front', {
  board: lay(
    [
      ['heath', 'village'],
      ['farmland', 'crossroads'],
    ],
    { blue: '0101:0514', red: '1001:1614', north: '0901:1601' },
  ),
  turns: 8,
  // The story has two objectives, but the victory table counts four.
  objectives: ['1103', '1305', '1110', '1312'],
  setUp: 'secret',
  forces: [
    ...blue({ ...drawn('vehicle'), kinds: TANKS }, VEHICLES, INFANTRY, units(2, 'standard'), units(1, 'support')),
    ...red(INFANTRY, ARTILLERY),
    ...arriving(
      3,
      'red',
      'north',
      { ...units(1, 'standard'), commandPoints: 2 },
      units(1, 'truck'),
      units(1, 'medium-at'),
    ).map((force) => ({ ...force, needs: 5 })),
  ],
  victory: heldBy('blue', FIVE_RESULTS),
});

export const doorKnocker = battle('door-knocker', "The Army's Door Knocker", {
  board: lay([['bridge', 'crossroads', 'farmland']], {
    blue: '0601:1407',
    red: '2101:2407',
    west: '0101:0307',
    east: '2201:2407',
  }),
  turns: 9,
  objectives: ['1104', '1305', '1404'],
  setUp: 'alternate',
  forces: [
    ...blue(chosen('vehicle', 'light-tank'), chosen('artillery', 'light-at'), INFANTRY),
    ...red(chosen('vehicle', 'heavy-tank'), chosen('vehicle', 'medium-tank'), INFANTRY),
    ...arriving(3, 'red', 'east', drawn('vehicle')),
    ...arriving(4, 'red', 'east', units(3, 'truck'), drawn('infantry')),
    ...arriving(6, 'blue', 'west', chosen('vehicle', 'support-tank')),
  ],
  // The book's table starts at one objective; with none, Red can hardly do better.
  victory: heldBy('red', { 0: 'defeat', 2: 'draw', 3: 'victory' }),
});

export const reconnaissanceInForce = battle('reconnaissance-in-force', 'Reconnaissance in Force', {
  board: lay([['farmland', 'bridge']], {
    blue: '0101:0407',
    dispersed: '0701:1107',
    defense: '1201:1607',
    entry: '1501:1607',
  }),
  turns: 8,
  objectives: ['1304'],
  setUp: 'alternate',
  forces: [
    ...blue(chosen('vehicle', 'light-tank'), chosen('artillery', 'light-at'), INFANTRY, INFANTRY, units(2, 'truck')),
    ...placed('red', ['dispersed'], INFANTRY, INFANTRY),
    ...placed('red', ['defense'], units(2, 'at-support'), units(1, 'medium-at')),
    ...arriving(3, 'red', 'entry', { ...units(3, 'standard'), sappers: true }),
  ],
  victory: { type: 'bridge', bridge: '1304', beyond: '1404' },
});

export const enemyTanks = battle('enemy-tanks', 'Enemy Tanks!', {
  board: lay([['village', 'farmland']], { blue: '0101:0807', red: '1401:1607' }),
  turns: 6,
  objectives: ['0404', '0605', '0803'],
  setUp: 'alternate',
  forces: [
    ...blue(INFANTRY, INFANTRY, { ...ARTILLERY, withoutClasses: ['heavy-at', 'heavy-aa'] }),
    ...red(VEHICLES, VEHICLES, INFANTRY),
  ],
  victory: { type: 'majority' },
});

export const breakthrough = battle('breakthrough', 'Breakthrough!', {
  board: lay(
    [
      ['farmland', 'woods'],
      ['heath', 'crossroads'],
    ],
    { blue: '0101:0414', north: '0801:1207', south: '0913:1614' },
  ),
  turns: 8,
  objectives: [],
  setUp: 'alternate',
  forces: [
    ...blue(VEHICLES, VEHICLES, VEHICLES, VEHICLES, ARTILLERY, { type: 'per-gun', classes: ['truck'] }),
    ...placed('red', ['north'], INFANTRY, { ...units(2, 'medium-at'), commandPoints: 2 }),
    ...arriving(5, 'red', 'south', drawn('vehicle')),
  ],
  victory: {
    type: 'exit',
    of: 'blue',
    hex: '1604',
    levels: levels('blue', { 0: 'defeat', 35: 'draw', 75: 'victory' }),
  },
});

export const closingTheRing = battle('closing-the-ring', 'Closing the Ring', {
  board: lay(
    [
      ['farmland', 'village', 'heath'],
      ['hill', 'crossroads', 'ridge'],
    ],
    { west: '0101:0314', east: '2201:2414', red: '0801:1714', south: '0913:1614' },
  ),
  turns: 8,
  objectives: ['0904', '1103', '1303', '1305', '1603', '0911', '1110', '1312', '1611'],
  setUp: 'red-first',
  forces: [
    ...placed('blue', ['west', 'east'], INFANTRY, INFANTRY, VEHICLES, VEHICLES, ARTILLERY),
    ...red(INFANTRY, ARTILLERY),
    ...arriving(3, 'red', 'south', drawn('vehicle')),
  ],
  victory: heldBy('blue', { 0: 'decisive defeat', 3: 'defeat', 5: 'draw', 6: 'victory', 8: 'decisive victory' }),
});

export const hill218 = battle('hill-218', 'Hill 218', {
  board: lay(
    [
      ['farmland', 'hill'],
      ['heath', 'ridge'],
    ],
    { blue: '0101:0514', red: '1001:1614', north: '0501:0802', south: '0513:0814' },
  ),
  turns: 8,
  objectives: ['1204', '1303', '1309', '1213'],
  setUp: 'alternate',
  dugIn: { red: ALL },
  forces: [
    ...blue(INFANTRY, INFANTRY, ARTILLERY, VEHICLES),
    ...red(INFANTRY, INFANTRY, ARTILLERY),
    ...arriving(4, 'blue', 'south', drawn('infantry')),
    ...arriving(5, 'blue', 'north', drawn('infantry')),
  ],
  victory: heldBy('blue', FIVE_RESULTS),
});

export const spearPoint = battle('spear-point', 'Spear Point', {
  board: lay([['mill', 'ridge', 'farmland']], { blue: '0101:1207', red: '2101:2407' }),
  turns: 8,
  objectives: ['0604', '0904', '1202', '1304', '1306', '1404'],
  setUp: 'alternate',
  forces: [
    ...blue(VEHICLES, INFANTRY, units(3, 'heavy-aa', 'heavy-at'), units(3, 'truck')),
    ...red(VEHICLES, VEHICLES, VEHICLES, INFANTRY, INFANTRY),
  ],
  victory: heldBy('red', { 0: 'decisive defeat', 1: 'defeat', 3: 'draw', 4: 'victory', 5: 'decisive victory' }),
});

export const shuttingTheBackDoor = battle('shutting-the-back-door', 'Shutting the Back Door', {
  // `river` is that formation's ground within four hexes of its symbol, which stands on the bridge.
  board: lay([['farmland', 'bridge', 'village']], {
    blue: '0101:0807',
    river: '1102:1606',
    red: '1701:2407',
    east: '2401:2407',
  }),
  turns: 9,
  objectives: ['1103', '1203', '1304', '1505', '1903'],
  setUp: 'alternate',
  forces: [
    ...blue(VEHICLES, VEHICLES, INFANTRY, INFANTRY, INFANTRY),
    ...placed('red', ['river'], INFANTRY),
    ...red(INFANTRY, ARTILLERY),
    ...arriving(3, 'red', 'east', drawn('vehicle')),
  ],
  victory: heldBy('blue', { 0: 'decisive defeat', 1: 'defeat', 3: 'draw', 4: 'victory', 5: 'decisive victory' }),
});

export const takingBalta = battle('taking-balta', 'Taking Balta', {
  board: lay([['heath', 'village']], { blue: '0101:0407', red: '0901:1607' }),
  turns: 8,
  objectives: ['1103', '1105', '1303', '1305'],
  setUp: 'alternate',
  forces: [
    ...blue(INFANTRY, INFANTRY, INFANTRY, ARTILLERY, VEHICLES),
    ...red(INFANTRY, INFANTRY, { ...units(2, 'heavy-tank'), reversed: some(3, 'medium-tank') }),
  ],
  victory: heldBy('blue', WIDE_DRAW),
});

export const riverCrossing = battle('river-crossing', 'River Crossing', {
  board: lay(
    [
      ['bridge', 'farmland'],
      ['mill', 'heath'],
    ],
    { blue: '0101:0914', red: '1201:1614' },
  ),
  turns: 8,
  objectives: ['0504', '0705', '0611', '0712'],
  setUp: 'alternate',
  forces: [
    ...blue(INFANTRY, INFANTRY, ARTILLERY, units(1, 'support')),
    ...red(chosen('vehicle', 'light-tank'), VEHICLES, INFANTRY, INFANTRY),
  ],
  victory: heldBy('red', WIDE_DRAW),
});

export const cemeteryHill = battle('cemetery-hill', 'Cemetery Hill', {
  board: lay([['farmland', 'hill', 'village']], { blue: '0101:0507', red: '1001:2407' }),
  turns: 8,
  objectives: ['1204', '1303', '1704'],
  setUp: 'alternate',
  dugIn: { red: 8 },
  forces: [
    ...blue(chosen('vehicle', 'heavy-recon'), VEHICLES, INFANTRY, INFANTRY, units(1, 'support-artillery')),
    ...red(INFANTRY, INFANTRY, units(2, 'medium-at'), units(1, 'support')),
  ],
  victory: heldBy('blue', { 0: 'defeat', 1: 'draw', 2: 'victory', 3: 'decisive victory' }),
});
