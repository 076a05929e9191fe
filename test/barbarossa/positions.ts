// Random small positions with every kind of unit and terrain, and random play from them.
import fc from 'fast-check';
import { parseBoard } from 'hexcounter';
import { armour, barbarossa, infantry, leader, rifles, supplyCentre, tanks, untried } from 'hexcounter/barbarossa';
import { randomPlay, right, settings } from '../support/play.js';

export { right, settings };

// The rows straddle the allies' northern limit.
const SIZE = { columns: 9, rows: 7, firstRow: 25 };
const grid = right(parseBoard(barbarossa.sketch(SIZE).right.board));
export const LABELS = grid.hexes.map(grid.label);
export const around = (label) => grid.neighbours(grid.hex(label)).map(grid.label);

const hex = fc.constantFrom(...LABELS);
const hexes = (most) => fc.array(hex, { maxLength: most }).map((list) => list.join(' '));
const walk = (most) =>
  fc
    .tuple(hex, fc.array(fc.nat(5), { minLength: 1, maxLength: most, size: 'max' }))
    .map(([start, turns]) =>
      turns.reduce((path, turn) => [...path, around(path.at(-1)).at(turn % around(path.at(-1)).length)], [start]),
    );
const sides = (most) =>
  fc.array(
    walk(1).map((pair) => pair.join('|')),
    { maxLength: most, size: 'max' },
  );
const runs = fc.array(
  walk(8).map((path) => path.join(' ')),
  { maxLength: 3 },
);

const AXIS = [
  infantry,
  infantry,
  armour,
  armour,
  supplyCentre,
  (id, at) => infantry(id, at, { nation: 'romanian' }),
  (id, at) => infantry(id, at, { nation: 'italian' }),
  (id, at) => infantry(id, at, { nation: 'finnish' }),
];
const SOVIET = [
  rifles,
  rifles,
  tanks,
  (id, at) => rifles(id, at, { steps: 1 }),
  (id, at) => leader(id, at, 2),
  (id, at) => leader(id, at, 0),
];
const HIDDEN = [(id, at) => untried(id, at, 3, '*'), (id, at) => untried(id, at, 1)];

const army = (prefix, makers, where) =>
  fc
    .array(fc.tuple(fc.constantFrom(...makers), fc.constantFrom(...where), fc.boolean()), {
      minLength: 2,
      maxLength: 9,
      size: 'max',
    })
    .map((list) =>
      list.map(([make, at, isStacked], i) => make(`${prefix}${i}`, isStacked && i % 2 ? list[i - 1][1] : at)),
    );

const OFF_MAP = [
  rifles('dead', { eliminated: true }),
  rifles('starred', { eliminated: true, strengths: [3] }),
  tanks('fresh', { arrives: 1 }),
  rifles('levy', { kind: 'militia', strengths: [2] }),
  infantry('reserve', { arrives: 1 }),
];

export const MOVEMENT_PHASES = ['axis-first-movement', 'axis-second-movement', 'soviet-movement'];
const PHASES = [
  ...MOVEMENT_PHASES,
  'start',
  'axis-combat',
  'leader-withdrawal',
  'soviet-combat',
  'soviet-reinforcement',
];

/** With `plain`, the position has no untried leaders and no national limits, which the naive searches leave out. */
export const positions = ({ phases = PHASES, plain = false } = {}) =>
  fc
    .record({
      turn: fc.integer({ min: plain ? 3 : 1, max: 10 }),
      phase: fc.constantFrom(...phases),
      weather: fc.constantFrom('clear', 'clear', 'mud', 'frozen', 'snow', 'spring'),
      air: fc.nat(plain ? 0 : 2),
      terrain: fc.record({ forest: hexes(6), swamp: hexes(4), mountain: hexes(2), town: hexes(8) }),
      hexsides: fc.record({ river: sides(14), lake: sides(3), sea: sides(3) }),
      routes: fc.record({ 'first-class-road': runs, 'second-class-road': runs, railway: runs }),
      axis: army(
        'A',
        plain ? AXIS.slice(0, 5) : AXIS,
        LABELS.filter((label) => label < '07'),
      ),
      soviet: army(
        'S',
        plain ? SOVIET : [...SOVIET, ...HIDDEN],
        LABELS.filter((label) => label > '03'),
      ),
    })
    .map(({ axis, soviet, routes, ...rest }) => ({
      ...SIZE,
      ...rest,
      // The last turn has no reinforcement phase (5.4).
      turn: rest.phase === 'soviet-reinforcement' ? Math.min(rest.turn, 9) : rest.turn,
      routes: {
        ...routes,
        railway: [...routes.railway, '0925 0926 0927 0928 0828 0728 0628 0528 0428 0328 0228 0128'],
      },
      places: plain ? {} : { Warsaw: '0128', Odessa: '0731', Sevastopol: '0931', Leningrad: '0825' },
      units: [...axis, ...soviet.filter((unit) => !axis.some((enemy) => enemy.hex === unit.hex)), ...OFF_MAP],
      ...(plain ? {} : { pool: [2, '*'], later: [1, 3], arrivals: [1, 0, 0, 1] }),
      victory: { handicap: 200 },
    }));

export const { optionsOf, playFrom } = randomPlay(barbarossa);

/** Runs a check on random games, with seeded and with manual dice. FC_SEED and FC_RUNS try others, and more. */
export function forGames(numRuns, most, check) {
  fc.assert(
    fc.property(positions(), fc.nat(), fc.boolean(), (position, seed, isManual) => {
      const scenario = barbarossa.sketch(position).right;
      const start = right(barbarossa.setup(scenario, isManual ? { dice: 'manual' } : { seed: `secret-${seed}` }));
      check(playFrom(start, seed, most), scenario, start);
    }),
    settings(numRuns),
  );
}
