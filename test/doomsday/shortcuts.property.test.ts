// Each short cut that is taken for speed, against the plain way to the same answer.
import fc from 'fast-check';
import { isLeft, isRight } from 'fp-ts/lib/Either.js';
import { aircraft, army, charts, division, doomsday, reach, supply, zoc } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { agendaOf } from '../../src/core/agenda.js';
import { mostMatched } from '../../src/core/matching.js';
import { Hq, Unit } from '../../src/games/doomsday/counters.js';
import { barsUnit, hasJoiner, joiners } from '../../src/games/doomsday/rules/activation/joining.js';
import { excessOf, stackingPolicy } from '../../src/games/doomsday/rules/activation/stacking.js';
import { barsLaunch } from '../../src/games/doomsday/rules/air/capacity.js';
import { hasLine, isHindered } from '../../src/games/doomsday/rules/communications/chain.js';
import { supplyPolicy } from '../../src/games/doomsday/rules/communications/policy.js';
import { findForce, forcesOf, hqsIn, unitsIn } from '../../src/games/doomsday/rules/forces.js';
import { postsOf, unitMuster } from '../../src/games/doomsday/rules/muster.js';
import { faceOf, newPost, postOf } from '../../src/games/doomsday/rules/posts.js';
import { unitPresence } from '../../src/games/doomsday/rules/zoc.js';
import { boardOf } from '../../src/games/doomsday/theatre.js';
import { overstacks } from '../../src/systems/stacking/stacking.js';
import { traceSupply } from '../../src/systems/supply/supply.js';
import { right, settings } from '../support/play.js';
import { forGames } from './random.js';
import { position } from './support.js';

const SIDES = ['pact', 'nato'];

/** Under any house rule, lines and reach go through the systems' own searches. */
const plain = doomsday.withHouseRules({ name: 'Changes nothing' });

const verdicts = (state, side) => supply(state, side).map(({ line, ...verdict }) => verdict);

test('lines and reach are those that the systems find from the policies', () => {
  let reached = 0;
  forGames(10, 250, (moments, scenario, start) => {
    let twin = right(plain.setup(scenario, { dice: 'manual', readings: start.readings }));
    for (const { state, options, random } of moments) {
      if (random(3) > 0) continue;
      twin = { ...state, scenario: twin.scenario };
      const [{ side, kind, units }] = doomsday.pending(state);
      if (side !== 'chance') expect(options).toEqual(plain.legal(twin, side));
      for (const each of SIDES) {
        const expected = verdicts(twin, each);
        const asked = forcesOf(state, each).map((force) => [!hasLine(state, force), isHindered(state, force)]);
        expect(asked).toEqual(expected.map(({ cutOff, doubled }) => [cutOff, doubled]));
        expect(verdicts(state, each)).toEqual(expected);
      }
      for (const unit of kind === 'movement' ? units : []) {
        for (const mode of ['cross-country', 'road-column']) {
          expect(reach(state, unit, mode)).toEqual(reach(twin, unit, mode));
          reached += reach(state, unit, mode).length;
        }
      }
    }
  });
  expect(reached).toBeGreaterThan(0);
}, 120_000);

test('each leg that is drawn is open from end to end, and one that has a range is the cheapest', () => {
  const met = new Set();
  forGames(6, 250, (moments) => {
    for (const { state, random } of moments) {
      if (random(12) > 0) continue;
      const side = SIDES[random(2)];
      const { board, links } = supplyPolicy(state, side);
      const costOf = ({ isOpen, step }, leg) =>
        leg.slice(1).reduce((cost, to, i) => {
          const way = board.direction(leg[i], to);
          return way !== undefined && isOpen(to) ? cost + step(leg[i], way, to) : Infinity;
        }, 0);
      for (const { unit, chain, line } of supply(state, side).filter(({ cutOff }) => !cutOff)) {
        const [force, superior] = [findForce(state, unit), findForce(state, chain[0])];
        const leg = line.slice(0, superior ? line.indexOf(superior.hex) + 1 : undefined).map(board.hex);
        const { network } = [...links(force)].find(
          (link) => link.superior === superior && traceSupply(board, link.network).reaches(leg[0]),
        );
        expect(line[0]).toBe(force.hex);
        expect(network.sources).toContain(leg.at(-1));
        if (network.range) expect(costOf(network, leg)).toBe(traceSupply(board, network).cost(leg[0]));
        else expect(costOf(network, leg)).toBeLessThan(Infinity);
        met.add(superior ? 'superior' : network.range ? 'source' : 'road');
      }
    }
  });
  expect([...met].sort()).toEqual(['road', 'source', 'superior']);
}, 120_000);

test.each([
  ['is marked out of contact', ([hq]) => [{ ...hq, outOfContact: true }]],
  ['is out of range', ([hq]) => [{ ...hq, hex: '0101' }]],
  ['has left the map', () => []],
])('the way that a unit last found is no line once its HQ %s', (_, change) => {
  const { state } = position({
    sites: { sourceRange: 2 },
    units: [army('A', '0905', { range: 4 }), division('D', '0605', { hq: 'A' })],
  });
  const [unit] = state.units.pact;
  expect(hasLine(state, unit)).toBe(true);
  expect(hasLine({ ...state, hqs: { ...state.hqs, pact: change(state.hqs.pact) } }, unit)).toBe(false);
  expect(hasLine(state, unit)).toBe(true);
});

test('forces are found, and their presence is read, alike in whatever order the states are asked', () => {
  forGames(6, 400, (moments, scenario) => {
    const kept = [];
    for (const { state: latest, random } of moments) {
      kept.push({ state: latest, presence: SIDES.map((side) => unitPresence(latest, side)) });
      if (random(8) > 0) continue;
      const { state, presence } = kept[random(kept.length)];
      const { hexes, label } = boardOf(state);
      const where = (holds) => hexes.filter(holds).map(label);
      SIDES.forEach((side, i) => {
        const held = new Set(state.units[side].map(({ hex }) => hex));
        expect(new Set(where((hex) => presence[i].holds(hex)))).toEqual(held);
        expect(where((hex) => presence[i].hasZoneIn(hex))).toEqual(zoc(state, side).map(({ hex }) => hex));
        for (const { hex } of forcesOf(state, side)) {
          expect(unitsIn(state, side, hex)).toEqual(state.units[side].filter((unit) => unit.hex === hex));
          expect(hqsIn(state, side, hex)).toEqual(state.hqs[side].filter((hq) => hq.hex === hex));
        }
      });
      const forces = SIDES.flatMap((side) => forcesOf(state, side));
      for (const { id } of [...scenario.counters.units, ...scenario.counters.hqs]) {
        expect(findForce(state, id)).toBe(forces.find((force) => force.id === id));
      }
    }
  });
}, 120_000);

test('7.2 the units that are listed for an activation are those that it accepts', () => {
  let listed = 0;
  forGames(25, 300, (moments) => {
    for (const { state, options } of moments) {
      const [{ kind, side }] = doomsday.pending(state);
      if (kind !== 'unit-activation') continue;
      const orders = state.units[side].map(({ id }) => ({ type: 'activate', side, unit: id }));
      const accepted = orders.filter((order) => isRight(doomsday.apply(state, order)));
      expect(options.filter(({ type }) => type === 'activate')).toEqual(accepted);
      listed += accepted.length;
    }
  });
  expect(listed).toBeGreaterThan(0);
}, 120_000);

test('10.2.3 an aircraft may fly just when a matching of aircraft to airfields has room for it', () => {
  const BASES = ['east-germany', 'czechoslovakia', 'poland'];
  const NATIONS = ['ussr', ...BASES];
  const property = fc.property(
    fc.array(fc.record({ intact: fc.nat(1), fallout: fc.nat(2) }), { minLength: 3, maxLength: 3 }),
    fc.array(fc.subarray(NATIONS), { minLength: 3, maxLength: 3 }),
    fc.array(fc.constantFrom(...NATIONS), { maxLength: 7 }),
    (fields, users, flying) => {
      const byBase = (values) => Object.fromEntries(BASES.map((base, i) => [base, values[i]]));
      const { state } = position({
        phase: 'pact-activation',
        units: [army('A', '0905'), division('D', '0805')],
        airfields: byBase(fields),
        charts: { air: { ...charts.air, bases: { ...charts.air.bases, ...byBase(users) } } },
        aircraft: [
          ...NATIONS.map((nation) => aircraft(nation, nation, 'MiG27')),
          ...flying.map((nation, i) => aircraft(`aloft-${i}`, nation, 'MiG27', { box: 'interdiction' })),
        ],
      });
      const seated = (nations) =>
        mostMatched(
          nations.map((nation) => [0, 1, 2].filter((base) => users[base].includes(nation))),
          (base) => fields[base].intact * (3 - fields[base].fallout),
        );
      expect(NATIONS.map((_, i) => !barsLaunch(state, state.aircraft.pact[i]))).toEqual(
        NATIONS.map((nation) => seated([...flying, nation]) > seated(flying)),
      );
    },
  );
  fc.assert(property, settings(100));
}, 120_000);

test('a saved game that is refused for an altered counter leaves no trace on a sound one', () => {
  const { state } = position({ units: [army('A', '0905'), division('D', '0705', { hq: 'A' })] });
  const altered = { ...state, units: { ...state.units, pact: [{ ...state.units.pact[0], hq: 'Nobody' }] } };
  const before = supply(state, 'pact');
  supply({ ...state, units: { ...state.units, pact: [] } }, 'pact');
  expect(isLeft(doomsday.load(doomsday.save(altered)))).toBe(true);
  expect(before[1].chain).toEqual(['A']);
  expect(supply(state, 'pact')).toEqual(before);
});

test('a force that is made from its post keeps every field that a unit or an HQ may have', () => {
  const named = { id: 'A', name: 'The first', nation: 'us', side: 'nato', hex: '0905', range: 7, hq: 'B' };
  const marked = { spent: true, outOfContact: true };
  const unit = {
    ...named,
    kind: 'cadre',
    size: 0,
    division: '3',
    primary: 'M1',
    secondary: 'M2',
    ...marked,
    mode: 'road-column',
    terrain: 'city',
    sizeLoss: 1,
    primaryLoss: 2,
    secondaryLoss: 3,
    quality: 'elite',
    morale: 'routed',
    lowMorale: true,
    snafus: ['no-fuel'],
  };
  const hq = {
    ...named,
    kind: 'army',
    sector: 'centag',
    artillery: true,
    ...marked,
    interdicted: true,
    artilleryLoss: 1,
  };
  for (const [force, codec] of [
    [unit, Unit],
    [hq, Hq],
  ]) {
    expect(Object.keys(force).sort()).toEqual(Object.keys({ ...codec.required, ...codec.optional }).sort());
    expect(newPost(faceOf(force), force, force.hex, 0).stored).toStrictEqual(force);
  }
});

test('posts agree with the lists of forces, whether they were mended in play or read from an old state', () => {
  forGames(6, 400, (moments) => {
    const kept = [];
    for (const { state: latest, random } of moments) {
      kept.push(latest);
      for (const state of random(10) > 0 ? [latest] : [kept[random(kept.length)], latest]) {
        for (const side of SIDES) {
          const posts = postsOf(state, side);
          expect(posts).toHaveLength(forcesOf(state, side).length);
          forcesOf(state, side).forEach((force, i) => {
            const at = boardOf(state).hex(force.hex);
            expect(posts[i]).toEqual(postOf(force, faceOf(force, posts[i].number), at));
          });
        }
      }
    }
  });
}, 120_000);

test('3.5.1 the stacks that are over the limit are those that the stacking system finds among all the units', () => {
  const stacked = fc.record({
    hex: fc.constantFrom('0605', '0705'),
    size: fc.integer({ min: 1, max: 7 }),
    stripe: fc.constantFrom({}, { division: '1' }, { division: '2' }),
    marks: fc.constantFrom({}, { spent: true }, { spent: true }, { spent: true, morale: 'disrupted' }),
  });
  const property = fc.property(fc.array(stacked, { maxLength: 7 }), (units) => {
    const { state } = position({ units: [army('A', '0905'), division('D', '0805')] });
    const counters = units.map(({ hex, size, stripe, marks }, i) => ({
      id: `N${i}`,
      name: `N${i}`,
      nation: 'us',
      kind: 'brigade',
      hex,
      size,
      ...stripe,
      ...marks,
    }));
    const nato = counters.map((counter) => ({ ...counter, side: 'nato' }));
    const { scenario } = state;
    const crowded = {
      ...state,
      scenario: { ...scenario, counters: { ...scenario.counters, units: [...scenario.counters.units, ...counters] } },
      units: { ...state.units, nato },
    };
    expect(excessOf(crowded, 'nato')).toEqual(overstacks(stackingPolicy(crowded, 'nato').limits, nato));
  });
  // A fresh unit counts for nothing, but puts its hex first.
  const [fresh, spent] = [{}, { spent: true }].map((marks) => (hex) => ({ hex, size: 4, stripe: {}, marks }));
  const examples = [[[fresh('0705'), spent('0605'), spent('0605'), spent('0705'), spent('0705')]]];
  fc.assert(property, { ...settings(200), examples });
}, 120_000);

test('7.2 the quick tests ask a side only when it can do more than pass, and miss no unit that may join', () => {
  const asked = new Set();
  forGames(15, 300, (moments) => {
    for (const { state, options } of moments) {
      const [{ kind, side }] = doomsday.pending(state);
      if (!['hq-activation', 'reserve-activation', 'unit-activation', 'movement', 'supply'].includes(kind)) continue;
      asked.add(kind);
      expect(options.filter(({ type }) => type !== 'pass')).not.toEqual([]);
      if (kind !== 'unit-activation') continue;
      const activation = agendaOf(state).tasks.at(-1).payload;
      // Each further pick, which may be the one that fills the count and ends the question.
      for (const { id } of joiners(state, activation)) {
        const next = { ...activation, chosen: [...activation.chosen, id] };
        const allowed = unitMuster(state, side).posts.some((unit) => !barsUnit(state, next, unit));
        expect(hasJoiner(state, next)).toBe(allowed);
      }
    }
  });
  expect(asked).toContain('unit-activation');
}, 120_000);
