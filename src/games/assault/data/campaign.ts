// The Narew campaign (C6.0). Extra forces, set-up order, victory tables and branches are the book's; maps, turns,
// areas and objectives are stand-ins. The lettered forms of a sector share its ground.
import type { Battle, Classed, Force } from '../scenario.js';
import { blue, drawn, heldBy, red, some, type Table, type Troops, units } from './orders.js';
import { lay } from './tiles.js';

type Ground = Omit<Battle, 'id' | 'origin' | 'setUp' | 'forces'>;

const sector = (id: string, ground: Ground, setUp: Battle['setUp'], forces: readonly Force[]): Battle => ({
  id,
  origin: 'stand-in',
  ...ground,
  setUp,
  forces,
});

/** Each side's core formations, and what it has besides (C2.1). */
const coreAnd = (extraBlue: readonly Troops[], extraRed: readonly Troops[], count = 3): Force[] => [
  ...blue({ type: 'core', count }, ...extraBlue),
  ...red({ type: 'core', count }, ...extraRed),
];

const INFANTRY = drawn('infantry');
const VEHICLES = drawn('vehicle');
const BETTER_VEHICLES: Troops = { type: 'formation', deck: 'vehicle', how: 'better-of-two' };
const TWO_GUNS = units(2, 'medium-at');

/** A die that gives the first lot on 1-3 and the second on 4-6. */
const evenRoll = (low: readonly Classed[], high: readonly Classed[]): Troops => ({
  type: 'rolled',
  table: [
    { upTo: 3, units: low },
    { upTo: 6, units: high },
  ],
});

const ATTACKERS_ROLL = evenRoll([some(2, 'standard')], [some(1, 'special'), some(1, 'support')]);
const DEFENDERS_ROLL: Troops = {
  type: 'rolled',
  table: [
    { upTo: 3, units: [some(1, 'medium-at'), some(1, 'standard')] },
    { upTo: 5, units: [some(1, 'light-tank')] },
    { upTo: 6, units: [some(1, 'medium-tank')] },
  ],
};

const LAST_BATTLE: Table = { 0: 'defeat', 2: 'victory', 3: 'decisive victory' };

const thirdBattle = (afterDraw: string): Table => ({
  0: ['decisive defeat', '7a'],
  1: ['defeat', '7'],
  2: ['draw', afterDraw],
  3: ['victory', '4a'],
  4: ['decisive victory', '4'],
});

const RED_DAWN: Ground = {
  title: 'Red Dawn',
  board: lay([['farmland', 'hill']], { blue: '0101:0407', red: '0901:1607' }),
  turns: 7,
  objectives: ['1204', '1303', '1402'],
  victory: heldBy('blue', {
    0: ['decisive defeat', '8a'],
    1: ['defeat', '8'],
    2: ['victory', '2a'],
    3: ['decisive victory', '2'],
  }),
};

const JUNCTION: Ground = {
  title: 'The Front Moves Up',
  board: lay([['ridge', 'crossroads']], { blue: '0101:0507', red: '1001:1607' }),
  turns: 6,
  objectives: ['1103', '1305'],
  // A draw leads to a sector 3a that the book does not have, so sector 3 takes its place.
  victory: heldBy('blue', { 0: ['defeat', '6a'], 1: ['draw', '3'], 2: ['victory', '3'] }),
};

/** After a decisive first battle, Blue can also come at the junction from the north-west. */
const OUTFLANKED_JUNCTION: Ground = {
  ...JUNCTION,
  board: lay([['ridge', 'crossroads']], { blue: '0101:0507 0601:0702', red: '1001:1607' }),
};

const SALIENT: Ground = {
  title: 'Through the Line',
  board: lay(
    [
      ['farmland', 'woods'],
      ['heath', 'crossroads'],
    ],
    { blue: '0101:0414', red: '0901:1614' },
  ),
  turns: 8,
  objectives: ['1204', '1106', '1110', '1312'],
  victory: heldBy('blue', thirdBattle('4b')),
};

const BRIDGE: Ground = {
  title: 'Take the Bridge',
  board: lay([['farmland', 'mill']], { blue: '0101:0407', red: '0901:1607' }),
  turns: 8,
  objectives: ['1103', '1404', '1505'],
  victory: heldBy('blue', LAST_BATTLE),
  favours: 'blue',
};

const STAND: Ground = {
  title: 'Stand Fast',
  board: lay(
    [
      ['crossroads', 'heath'],
      ['woods', 'farmland'],
    ],
    { blue: '0101:0814', red: '1401:1614' },
  ),
  turns: 7,
  objectives: ['0505', '0703', '0411', '0712'],
  // The book sends a draw to a sector 7c, which it lacks, and nothing to its 7b.
  victory: heldBy('blue', thirdBattle('7b')),
};

const ENCOUNTER: Ground = {
  title: 'Tough Encounter',
  board: lay([['farmland', 'crossroads', 'heath']], { blue: '0101:0507', red: '1901:2407' }),
  turns: 7,
  objectives: ['1103', '1204', '1305'],
  // Sector 6 calls one objective a draw but has no branch for one, so it is a defeat, as in 6a.
  victory: heldBy('blue', {
    0: ['decisive defeat', '7a'],
    1: ['defeat', '7'],
    2: ['victory', '4a'],
    3: ['decisive victory', '4'],
  }),
};

const VILLAGE: Ground = {
  title: 'Take the Village',
  board: lay([['village', 'heath']], { blue: '0101:0807', red: '1301:1607' }),
  turns: 7,
  objectives: ['0503', '0505', '0803'],
  // Red attacks here, and no branch hangs on Blue's count.
  victory: heldBy('red', LAST_BATTLE),
  favours: 'red',
};

const COUNTERATTACK: Ground = {
  title: 'Throw Them Back',
  board: lay([['hill', 'farmland']], { blue: '0101:0807', red: '1301:1607' }),
  turns: 6,
  objectives: ['0503', '0703'],
  victory: heldBy('blue', { 0: ['defeat', '5a'], 1: ['draw', '5'], 2: ['victory', '6'] }),
};

const THIRD_SECTOR_FORCES = coreAnd(
  [VEHICLES, units(2, 'standard'), units(1, 'support'), evenRoll([some(2, 'standard')], [some(1, 'special')])],
  [DEFENDERS_ROLL],
);

// The book gives Red two rolls here, and in sector 5 the same one twice. The second is read as the defender's.
const STAND_FORCES = coreAnd([DEFENDERS_ROLL], [VEHICLES, units(1, 'standard'), units(1, 'support'), ATTACKERS_ROLL]);

const TANK_ROLL = evenRoll([some(2, 'light-tank')], [some(1, 'medium-tank')]);
const TWO_TANKS = units(2, 'light-tank');

export const campaignBattles: readonly Battle[] = [
  sector('red-dawn', RED_DAWN, 'secret', coreAnd([INFANTRY], [TWO_GUNS])),
  sector('2', OUTFLANKED_JUNCTION, 'blue-first', coreAnd([], [units(1, 'at-support')])),
  sector('2a', JUNCTION, 'red-first', coreAnd([], [units(1, 'at-support'), units(2, 'standard')])),
  sector('3', SALIENT, 'secret', THIRD_SECTOR_FORCES),
  sector('4', { ...BRIDGE, hands: { blue: 5, red: 3 } }, 'secret', coreAnd([INFANTRY, TANK_ROLL], [TWO_GUNS])),
  sector('4a', { ...BRIDGE, hands: { blue: 4, red: 4 } }, 'secret', coreAnd([INFANTRY, TWO_TANKS], [TWO_GUNS])),
  sector('4b', BRIDGE, 'secret', coreAnd([INFANTRY, TWO_TANKS], [TWO_GUNS, units(1, 'at-support')])),
  sector('5', STAND, 'secret', STAND_FORCES),
  sector('5a', STAND, 'secret', STAND_FORCES),
  sector('6', ENCOUNTER, 'secret', coreAnd([INFANTRY], [TWO_GUNS])),
  sector('6a', ENCOUNTER, 'secret', coreAnd([BETTER_VEHICLES], [BETTER_VEHICLES])),
  sector('7', VILLAGE, 'secret', coreAnd([VEHICLES], [VEHICLES, INFANTRY])),
  sector('7a', VILLAGE, 'blue-first', coreAnd([VEHICLES], [VEHICLES, INFANTRY])),
  sector('7b', VILLAGE, 'red-first', coreAnd([VEHICLES], [INFANTRY])),
  sector('8', COUNTERATTACK, 'blue-first', coreAnd([units(2, 'light-at'), units(1, 'at-rifle')], [INFANTRY], 1)),
  sector('8a', COUNTERATTACK, 'blue-first', coreAnd([units(1, 'light-at'), units(1, 'at-rifle')], [INFANTRY], 1)),
];
