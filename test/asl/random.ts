// Random positions on a small, crowded board, and random games from them.
import fc from 'fast-check';
import { asl, unit } from 'hexcounter/asl';
import { randomFrom, right, settings } from '../support/play.js';
import { byTerrain } from './terrain.js';

const COLUMNS = [...'ABCDEFG'];
export const HEXES = COLUMNS.flatMap((column) => [1, 2, 3, 4].map((row) => `${column}${row}`));

const TERRAIN = [
  'open',
  'open',
  'open',
  'woods',
  'brush',
  'grain',
  'orchard',
  'stone-building',
  'wooden-building',
  'shellholes',
  'marsh',
];
const TYPES = {
  axis: ['4-6-7', '5-4-8', '8-3-8', '4-3-6', '2-4-7', 'crew-2-2-8', '9-2', '8-0', '6+1', 'hero'].map(
    (each) => `german-${each}`,
  ),
  allied: [
    'russian-4-4-7',
    'russian-6-2-8',
    'russian-4-2-6',
    'russian-2-3-7',
    'russian-8-1',
    'russian-7-0',
    'russian-commissar-9-0',
    'partisan-3-3-7',
    'american-5-3-6',
    'american-6-6-6',
  ],
};
const MARKERS = [
  {},
  {},
  {},
  { concealed: true },
  { concealed: true },
  { hidden: true },
  { broken: true, dm: true },
  { broken: true },
  { cx: true },
  { berserk: true },
];
const PHASES = ['rally', 'prep-fire', 'movement', 'defensive-fire', 'rout', 'advance', 'close-combat'];

export function randomPosition(seed) {
  const random = randomFrom(seed);
  const pick = (items) => items[random(items.length)];
  const terrain = Object.fromEntries(HEXES.map((hex) => [hex, pick(TERRAIN)]));
  const tall = HEXES.filter((hex) => terrain[hex] === 'stone-building');
  const locations = [...HEXES, ...tall.map((hex) => `${hex}h1`)];
  const units = ['axis', 'allied'].flatMap((side) => {
    const haunts = Array.from({ length: 4 }, () => pick(locations));
    return Array.from({ length: 3 + random(5) }, (_, i) => {
      const [id, location] = [`${side}-${i}`, pick(haunts)];
      if (random(9) === 0) return unit(id, 'dummy', location, { side });
      const type = pick(TYPES[side]);
      const gun = {
        id: `${id}-gun`,
        type: `${side === 'axis' ? 'german' : 'russian'}-${pick(['lmg', 'lmg', 'mmg', 'hmg', 'ft', 'dc', 'dc'])}`,
      };
      const markers = type.endsWith('hero') ? {} : pick(MARKERS);
      return unit(id, type, location, { ...markers, weapons: random(3) === 0 ? [gun] : [] });
    });
  });
  const guards = units.filter(({ type, hidden }, i) => type !== 'dummy' && !hidden && (seed + i) % 5 === 0);
  for (const [i, { id, side, location }] of guards.entries()) {
    const enemy = side === 'axis' ? 'allied' : 'axis';
    const type = TYPES[enemy][(seed + i) % TYPES[enemy].length];
    units.push(unit(`${enemy}-held${i}`, type, location, { guard: id }));
  }
  const horses = [];
  for (const [i, each] of units.entries()) {
    const { id, side, type, location, broken, guard, berserk } = each;
    const isFit = type !== 'dummy' && !broken && !guard && !berserk && !/building/.test(terrain[location.slice(0, 2)]);
    if (!isFit || seed % 3 !== 1 || i % 3 === 2) continue;
    const size = /-\d-\d-\d/.test(type) ? 'squad' : 'smc';
    horses.push({ id: `horses-${i}`, side, size, location, ...(i % 6 === 1 && { ledBy: id }) });
    if (i % 6 !== 1 && i % 6 !== 4) each.mounted = `horses-${i}`;
  }
  return {
    columns: COLUMNS.length,
    rows: 4,
    terrain: byTerrain(terrain),
    storeys: Object.fromEntries(tall.map((hex) => [hex, 1])),
    levels: random(2) ? { F3: 1, G3: 1, G4: 1 } : {},
    roads: [['B0', 'B1', 'B2', 'B3', 'B4']].filter(([, ...road]) =>
      road.every((hex) => !/building|marsh/.test(terrain[hex])),
    ),
    walls: ['C2-D2'],
    hedges: ['E2-E3'],
    foxholes: terrain.D1 === 'open' ? [{ location: 'D1', squads: 1 }] : [],
    smoke: seed % 3 === 0 ? [{ location: 'C1', drm: 3, side: 'axis' }] : [],
    horses,
    phase: pick(PHASES),
    units,
    scenario: {
      ...(seed % 2 === 0 && { weather: { wind: { force: 'mild', towards: 3 } }, whitePhosphorus: ['axis'] }),
      turns: 3,
      molotovs: [{ side: 'allied' }],
      sides: {
        axis: { name: 'Axis', elr: 3, san: seed % 3 ? 7 : 0 },
        allied: { name: 'Allied', elr: 1, san: seed % 3 ? 6 : 0 },
      },
    },
  };
}

export const optionsOf = (state) => {
  const [{ side }] = asl.pending(state);
  return side === 'chance' ? asl.chances(state).map(({ command }) => command) : asl.legal(state, side);
};

/** A kind of command is drawn first, so that rare kinds are played, and concealment is seldom given away. */
export function* playFrom(start, seed, most) {
  const random = randomFrom(seed);
  for (let state = start, made = 0; made < most && !asl.outcome(state); made++) {
    const options = optionsOf(state);
    if (options.length === 0) throw new Error(`stuck at ${JSON.stringify(asl.pending(state))}\n${asl.diagram(state)}`);
    const all = [...new Set(options.map(({ type }) => type))];
    const keen = all.filter((type) => !['reveal', 'handle-weapon', 'exit', 'drop'].includes(type));
    const kinds = keen.length > 0 && random(12) > 0 ? keen : all;
    const kind = kinds[random(kinds.length)];
    const alike = options.filter(({ type }) => type === kind);
    const command = alike[random(alike.length)];
    const result = right(asl.apply(state, command));
    yield { state, command, options, result, random };
    state = result.state;
  }
}

export function forGames(runs, most, check) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const scenario = right(asl.sketch(randomPosition(seed)));
      const options = { integrity: seed % 2 === 0, freeSight: seed % 5 === 0, incrementalFire: seed % 7 === 0 };
      const start = right(
        asl.setup(scenario, { ...options, ...(seed % 4 ? { seed: `${seed}` } : { dice: 'manual' }) }),
      );
      check(playFrom(start, seed, most), scenario, start);
    }),
    settings(runs),
  );
}
