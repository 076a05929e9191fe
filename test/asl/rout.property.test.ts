// Random Rout Phases, judged by the rules of A10.5 and A10.51 as they are stated again here.
import fc from 'fast-check';
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { lineBetween } from '../../src/games/asl/rules/sight.js';
import { placeAt } from '../../src/games/asl/rules/units.js';
import { randomPlay, right, settings } from '../support/play.js';
import { german, russian, weapon } from './positions.js';
import { byTerrain } from './terrain.js';

const COLUMNS = 'ABCDEFGHI';
const HEXES = [...COLUMNS].flatMap((column) => [1, 2, 3, 4, 5, 6].map((row) => `${column}${row}`));
const MF = { open: 1, orchard: 1, brush: 2, woods: 2, 'stone-building': 2, shellholes: 2 };
const MOST_COMMANDS = 400;

function range(one, other) {
  const spot = (hex) => [COLUMNS.indexOf(hex[0]), 2 * Number(hex.slice(1)) + (COLUMNS.indexOf(hex[0]) % 2)];
  const [across, down] = spot(one).map((each, i) => Math.abs(each - spot(other)[i]));
  return across + Math.max(0, (down - across) / 2);
}

const hex = fc.constantFrom(...HEXES);
const BROKEN = [{ broken: true, dm: true }, { broken: true }, { broken: true, dm: true, disrupted: true }];
const counter = fc.record({
  isGerman: fc.boolean(),
  isLeader: fc.constantFrom(false, false, false, true),
  location: hex,
  isEscorted: fc.constantFrom(false, false, true),
  gun: fc.constantFrom(null, null, 'lmg', 'hmg'),
  markers: fc.constantFrom(
    BROKEN[0],
    BROKEN[0],
    BROKEN[0],
    ...BROKEN,
    {},
    {},
    { cx: true },
    { concealed: true },
    { hidden: true },
  ),
});
const positions = fc.record({
  terrain: fc.dictionary(hex, fc.constantFrom('woods', ...Object.keys(MF)), { minKeys: 4, maxKeys: 30 }),
  counters: fc.array(counter, { minLength: 3, maxLength: 7 }),
  noQuarter: fc.subarray(['axis', 'allied']),
  seed: fc.nat(),
});

function startOf({ terrain, counters, noQuarter, seed }) {
  const units = counters.flatMap(({ isGerman, isLeader, location, isEscorted, gun, markers }, i) => {
    const [make, nation, squad] = isGerman ? [german, 'german', '4-6-7'] : [russian, 'russian', '4-4-7'];
    const weapons = gun ? [weapon(`w${i}`, `${nation}-${gun}`)] : [];
    const escort = isEscorted ? [make(`l${i}`, '8-1', location)] : [];
    return [make(`u${i}`, isLeader ? '8-0' : squad, location, { ...markers, weapons }), ...escort];
  });
  const scenario = right(
    asl.sketch({ columns: 9, rows: 7, phase: 'rout', terrain: byTerrain(terrain), units, noQuarter }),
  );
  return right(asl.setup(scenario, { seed: String(seed) }));
}

const everyone = (state) => [...state.units.axis, ...state.units.allied];
const enemiesOf = (state, { side }) =>
  everyone(state).filter((each) => each.side !== side && !each.concealed && !each.unarmed);
const inSight = (state, from, to) => !lineBetween(state, placeAt(state, from), placeAt(state, to)).blocked;

const BOARD = [...COLUMNS].flatMap((column, i) =>
  [0, 1, 2, 3, 4, 5, 6, 7].slice(1 - (i % 2)).map((row) => `${column}${row}`),
);

/** The least MF to each hex within reach, by steps that never near a Known enemy or end beside one. */
function distances(start, known, costOf) {
  const found = new Map([[start, 0]]);
  for (let pass = 0; pass < 6; pass++) {
    for (const [from, spent] of [...found]) {
      const isLawful = (to) =>
        known.every(
          ({ location }) => range(to, location) >= Math.max(range(from, location), location === from ? 1 : 2),
        );
      for (const to of BOARD.filter((each) => range(from, each) === 1 && isLawful(each)))
        found.set(to, Math.min(spent + costOf(to), found.get(to) ?? Infinity));
    }
  }
  return found;
}

/** Whether a first step declares no cover, or cover farther than the nearest that cannot be ignored. */
function missesNearest(state, unit, aim, { known, terrain, isCover, isIgnorable }) {
  const size = ({ type }) => (/-4-\d-7$/.test(type) ? 1 : /-2-\d-7$/.test(type) ? 0.5 : 0);
  const crowd = (label) =>
    state.units[unit.side]
      .filter(({ location, concealed, guard }) => location === label && !concealed && !guard)
      .reduce((total, each) => total + size(each), size(unit));
  const costOf = (label) =>
    (terrain[label] === 'shellholes' ? 1 : MF[terrain[label] ?? 'open']) + Math.max(0, Math.ceil(crowd(label) - 3));
  const found = distances(unit.location, known, costOf);
  const isClear = (label) => known.every(({ location, broken }) => broken || range(label, location) > 1);
  const binding = [...found].filter(
    ([label, mf]) => mf > 0 && mf <= 6 && isCover(label) && isClear(label) && !isIgnorable(label),
  );
  return binding.some(([, mf]) => mf < (found.get(aim) ?? Infinity));
}

/** What is wrong with a step, given the unit's rout so far. */
function faultsOf(state, terrain, { unit: id, path: [to], bare, lowCrawl, to: aim }, past) {
  const unit = everyone(state).find((each) => each.id === id);
  const from = unit.location;
  const known = enemiesOf(state, unit).filter(
    (enemy) => past.seen.has(enemy.id) || inSight(state, from, enemy.location),
  );
  const isCover = (label) => ['woods', 'stone-building'].includes(terrain[label]);
  const start = past.start ?? from;
  const isIgnorable = (label) => known.some(({ location }) => range(label, location) <= range(start, location));
  const cost = bare ? 1 : MF[terrain[to] ?? 'open'];
  const faults = {
    unbroken: !unit.broken || unit.pinned,
    leap: range(from, to) !== 1,
    overspent: past.spent + cost > (unit.wounded ? 3 : 6),
    closer: known.some(({ location }) => range(to, location) < range(from, location)),
    adjacent: known.some(({ location }) => location !== from && range(to, location) <= 1),
    crawl: lowCrawl && (past.spent > 0 || known.some(({ location }) => location === from)),
    aim: aim && (!isCover(aim) || range(to, aim) > 6 - past.spent - 1),
    nearest: past.spent === 0 && missesNearest(state, unit, aim, { known, terrain, isCover, isIgnorable }),
    leftCover:
      past.spent > 0 &&
      isCover(from) &&
      !isCover(to) &&
      !isIgnorable(from) &&
      known.every(({ location }) => range(from, location) > 1),
  };
  return { faults: Object.keys(faults).filter((name) => faults[name]), known, cost, start };
}

test('A10.5 A10.51 every listed step is accepted and lawful, and the phase never sticks and always ends', () => {
  const { playFrom } = randomPlay(asl);
  let judged = 0;
  fc.assert(
    fc.property(positions, (position) => {
      const pasts = new Map();
      const pastOf = (id) => pasts.get(id) ?? { spent: 0, seen: new Set() };
      const isOver = ({ phase, attacker, turn }) => phase !== 'rout' || attacker !== 'axis' || turn > 1;
      let last = startOf(position);
      for (const { state, command, options, result, random } of playFrom(last, position.seed, MOST_COMMANDS)) {
        if (isOver(state)) break;
        for (const option of options.filter(({ type }) => type === 'rout')) {
          expect(faultsOf(state, position.terrain, option, pastOf(option.unit)).faults, JSON.stringify(option)).toEqual(
            [],
          );
          judged++;
        }
        right(asl.preview(state, options[random(options.length)]));
        const seen = right(asl.imagine(state.scenario, asl.view(state, command.side), 'seed'));
        expect(asl.legal(seen, command.side)).toEqual(options);
        if (command.type === 'rout') {
          const past = pastOf(command.unit);
          const { known, cost, start } = faultsOf(state, position.terrain, command, past);
          pasts.set(command.unit, {
            start,
            spent: command.lowCrawl ? 6 : past.spent + cost,
            seen: new Set(known.map(({ id }) => id)),
          });
        }
        last = result.state;
      }
      expect(isOver(last) || last.outcome !== null).toBe(true);
      expect(last.rout).toBeNull();
    }),
    settings(60),
  );
  expect(judged).toBeGreaterThan(1000);
}, 120_000);
