// Random positions on a small, crowded board, and random games from them.
import fc from 'fast-check';
import { aircraft, army, armyGroup, brigade, cadre, charts, corps, division, doomsday } from 'hexcounter/doomsday';
import { randomFrom, right, settings } from '../support/play.js';

const [COLUMNS, ROWS] = [14, 8];
const label = (column, row) => `${column}`.padStart(2, '0') + `${row}`.padStart(2, '0');
const across = (row) => Array.from({ length: COLUMNS }, (_, i) => label(i + 1, row)).join(' ');

const MARKS = [
  {},
  {},
  {},
  {},
  { spent: true },
  { sizeLoss: 1 },
  { quality: 'elite' },
  { quality: 'poor' },
  { lowMorale: true },
];
const WORSE = [{ morale: 'disrupted' }, { morale: 'routed' }, { outOfContact: true }, { primaryLoss: 3 }];
const SNAFUS = ['low-fuel', 'no-fuel', 'low-ammo', 'no-ammo', 'great-leader', 'poor-leader', 'radio-out'];
const PHASES = ['set-up', 'communications', 'air-allocation', 'pact-activation', 'pact-activation', 'nato-activation'];
const BOXES = ['available', 'available', 'damaged', 'interdiction', 'ground-support'];
const NATIONS = { nato: ['us', 'uk', 'denmark'], pact: ['ussr', 'ussr', 'poland'] };

function forces(random) {
  const pick = (items) => items[random(items.length)];
  const within = (first, last) => label(first + random(last - first + 1), 1 + random(ROWS - 1));
  const snafus = SNAFUS.filter(() => random(2));
  const marks = (i) => ({ ...pick(random(5) ? MARKS : WORSE), ...(snafus[i] && random(2) && { snafus: [snafus[i]] }) });
  const west = () => within(6, 7);
  const east = () => within(8, 9);
  const us = { division: '3ID', hq: 'V', primary: 'M1', secondary: 'M2' };
  const soviet = { hq: '8GA', primary: 'T80', secondary: 'BMP' };
  return [
    armyGroup('CENTAG', within(1, 3), { nation: 'us', sector: 'centag' }),
    corps('V', within(3, 7)),
    corps('1er', within(1, 3), { nation: 'france' }),
    cadre('CDR', west(), { ...us, ...marks(0) }),
    ...[1, 2].map((n) => brigade(`${n}/3`, west(), { ...us, ...marks(n) })),
    brigade('4AB', west(), { nation: 'uk', primary: 'Chieftain', ...marks(3) }),
    brigade('Jutland', west(), { nation: 'denmark', size: 2, primary: 'M113' }),
    brigade('RdC', within(1, 5), { nation: 'france', hq: '1er', size: 1, primary: 'AMX-30' }),
    brigade('VKK-1', west(), { nation: 'west-germany', kind: 'vkk', size: 0 }),
    brigade('VKK-2', { nation: 'west-germany', kind: 'vkk', size: 0, box: 'available' }),
    brigade('Bn', { kind: 'battalion', size: 1, box: 'available' }),
    brigade('Para', { kind: 'battalion', size: 1, box: 'airfield', base: 'uk' }),
    brigade('Lost', { ...us, box: 'replacements' }),
    ...['Late', 'Flown'].map((id) => brigade(id, { hq: 'V' })),
    armyGroup('GSFG', within(12, 14)),
    army('8GA', within(8, 12), { hq: 'GSFG' }),
    ...[0, 1, 2, 3].map((n) => division(`${n}GTD`, east(), { ...soviet, ...marks(n) })),
    division('8MD', east(), { nation: 'poland', primary: 'T55' }),
    division('Rgt', { kind: 'regiment', size: 3, box: 'available' }),
    division('VDV', { kind: 'regiment', size: 3, box: 'airfield', base: 'poland' }),
    division('Spetsnaz', { kind: 'spetsnaz', size: 0, box: 'available' }),
    division('Wreck', { ...soviet, box: 'replacements' }),
  ];
}

export function randomPosition(seed) {
  const random = randomFrom(seed);
  const pick = (items) => items[random(items.length)];
  const hexes = (count) => Array.from({ length: count }, () => label(1 + random(COLUMNS), 1 + random(ROWS - 1)));
  const units = forces(random);
  const phase = pick(PHASES);
  const track = () => ({
    infrastructure: pick([2, 3, 8, 15]),
    supply: random(16),
    replacements: pick([0, 2, 14, 15]),
    victoryPoints: pick([0, 1, 7, 12, 20]),
  });
  const posture = () => ({ posture: pick(['aggressive', 'defensive']) });
  const wing = (side, models) =>
    models.map((model, i) =>
      aircraft(`${side}-${model}`, NATIONS[side][i % 3], model, {
        box: i < 3 ? pick(BOXES) : phase.endsWith('activation') ? 'bounce' : 'available',
      }),
    );
  const empty = hexes(3).filter((hex) => units.every((unit) => unit.hex !== hex) && !/^(01|0604)/.test(hex));
  const held = units.find(({ id }) => id === '1/3').hex;
  return {
    columns: COLUMNS,
    rows: ROWS,
    turn: 1,
    phase,
    terrain: { forest: hexes(12), 'town+hills': hexes(6), city: hexes(8), lake: empty.slice(1) },
    hexsides: { 'minor-river': '0702|0802 0703|0802 0703|0803', 'major-river': '0705|0805 0706|0805 0706|0806' },
    routes: { autobahn: across(3), road: across(6) },
    regions: { austria: `0308:1008`, denmark: '0401:0501', france: '0107:0207', northag: seed % 5 ? '' : '0101:1402' },
    sites: { sourceRange: pick([3, 8, 99]), airfields: [{ hex: '0604', worth: 2 }] },
    units,
    aircraft: [
      ...wing('nato', ['F16', 'Tornado', 'Harrier', 'F15', 'F4']),
      ...wing('pact', ['MiG27', 'Su24', 'MiG21', 'MiG29', 'MiG23']),
      aircraft('Lift', 'us', 'C141', { box: 'reinforcements' }),
    ],
    schedule: [
      { type: 'forces', turn: 2, ids: ['Late'], hex: '0103' },
      { type: 'reforger', turn: 2, division: '1ID', ids: ['Flown'], pomcus: '0104', transport: 'Lift' },
      { type: 'ace', turn: 2, side: pick(['pact', 'nato']) },
      { type: 'points', turn: 2, side: 'nato', infrastructure: 4, replacements: 4 },
    ],
    charts: {
      mix: { ...charts.mix, objectives: [0, 1, 1, 2, 4] },
      chits: { ...charts.chits, heavy: charts.chits.heavy.slice(seed % 8, (seed % 8) + 1) },
    },
    tracks: { pact: track(), nato: track() },
    airfields: Object.fromEntries(
      ['west-germany', 'uk', 'france', 'east-germany', 'poland'].map((base) => [
        base,
        { intact: random(3), damaged: random(2) },
      ]),
    ),
    sams: { pact: { ready: random(24), suppressed: 2 }, nato: { ready: random(18), suppressed: 0 } },
    objectives: hexes(3).map((hex) => ({ hex })),
    fieldworks: [{ hex: held, side: 'nato', kind: pick(['dug-in', 'entrenched']) }],
    fallout: empty.slice(0, 1),
    warheads:
      seed % 3
        ? []
        : [
            { nation: 'us', delivery: pick(['ssm', 'aircraft']) },
            { nation: 'ussr', delivery: pick(['ssm', 'aircraft']) },
          ],
    commanders: seed % 2 ? { gsfg: posture(), centag: posture(), northag: posture() } : {},
    franceEntered: random(3) ? null : 1,
    victory: { lastTurn: 3, natoClaimsFrom: 2 },
  };
}

const readingsFor = (seed) =>
  seed % 3 === 2
    ? {
        randomEvents: 'in-combat',
        heavyBarrage: 'eliminates',
        pointsForLosses: 'any',
        exploitation: 'may-attack',
        objectives: 'at-once',
      }
    : {};

const IDLE = ['pass', 'recall', 'relocate-hq', 'deploy', 'relieve', 'eliminate-all'];

/** A kind of command is drawn first, so that rare kinds are played, and an attack is seldom passed up. */
export function* playFrom(start, seed, most) {
  const random = randomFrom(seed);
  for (let state = start, made = 0; made < most && !doomsday.outcome(state); made++) {
    const [decision] = doomsday.pending(state);
    const options =
      decision.side === 'chance'
        ? doomsday.chances(state).map(({ command }) => command)
        : doomsday.legal(state, decision.side);
    if (options.length === 0) throw new Error(`stuck at ${JSON.stringify(decision)}\n${doomsday.diagram(state)}`);
    const all = [...new Set(options.map(({ type }) => type))];
    const keen = all.filter((type) => (all.includes('attack') ? type === 'attack' : !IDLE.includes(type)));
    const kinds = keen.length > 0 && random(8) > 0 ? keen : all;
    const kind = kinds[random(kinds.length)];
    const alike = options.filter(({ type }) => type === kind);
    const command = alike[random(alike.length)];
    const result = right(doomsday.apply(state, command));
    yield { state, command, options, result, random };
    state = result.state;
  }
}

export function forGames(runs, most, check) {
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => {
      const scenario = right(doomsday.sketch(randomPosition(seed)));
      const dice = seed % 4 ? { seed: `${seed}` } : { dice: 'manual' };
      const start = right(doomsday.setup(scenario, { ...dice, readings: readingsFor(seed) }));
      check(playFrom(start, seed, most), scenario, start);
    }),
    settings(runs),
  );
}
