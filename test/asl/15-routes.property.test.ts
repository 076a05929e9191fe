// The berserk routes, which are pruned and kept with the map, beside a plain search of every step.
import fc from 'fast-check';
import { asl } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { isRefusal } from '../../src/core/citation.js';
import { Routes } from '../../src/games/asl/rules/heat-of-battle/routes.js';
import { footingOf } from '../../src/games/asl/rules/heat-of-battle/waypoints.js';
import { marchOf } from '../../src/games/asl/rules/movement/stack.js';
import { planStride } from '../../src/games/asl/rules/movement/strides.js';
import { stridesFrom } from '../../src/games/asl/rules/movement/ways.js';
import { boardOf } from '../../src/games/asl/rules/units.js';
import { right, settings } from '../support/play.js';
import { german, russian } from './positions.js';
import { byTerrain } from './terrain.js';

const hex = fc.constantFrom(...[...'ABCDE'].flatMap((column) => [1, 2, 3, 4].map((row) => `${column}${row}`)));
const hexes = (maxLength) => fc.array(hex, { maxLength });
const ground = fc.constantFrom('woods', 'woods', 'stone-building', 'brush', 'marsh', 'shellholes');
const special = fc.oneof(
  fc.record({ when: fc.record({ hex: fc.tuple(hex, hex) }), forbid: fc.constant('enter') }),
  fc.record({
    when: fc.record({ terrain: fc.tuple(ground) }),
    add: fc.record({ to: fc.constant('cost'), value: fc.constantFrom(-1, 2) }),
  }),
);
const situation = fc.record({
  start: hex,
  isEncircled: fc.boolean(),
  smoke: hexes(3),
  crowds: hexes(2),
  enemies: hexes(2),
});
const maps = fc.record({
  terrain: fc.dictionary(hex, ground, { minKeys: 4, maxKeys: 14 }).map(byTerrain),
  levels: fc.dictionary(hex, fc.constantFrom(1, 1, 2), { maxKeys: 5 }),
  roads: fc.subarray([
    ['B1', 'B2', 'B3', 'B4'],
    ['D2', 'D3'],
  ]),
  walls: fc.subarray(['A2-A3', 'C1-C2', 'C2-C3', 'C3-C4', 'E2-E3']),
  openMf: fc.constantFrom(1, 1, 0.5),
  rules: fc.array(special, { maxLength: 1 }),
  situations: fc.tuple(situation, situation, situation),
});

function situated(state, { start, isEncircled, smoke, crowds, enemies }) {
  const placed = (unit, id, location) => ({ ...unit, id, location });
  const [[charger, friend], [enemy]] = [state.units.axis, state.units.allied];
  const friends = [...new Set(crowds)].flatMap((at) => [1, 2, 3].map((i) => placed(friend, `${at}-${i}`, at)));
  return {
    ...state,
    smoke: smoke.map((location) => ({ location, drm: 2 })),
    encircled: isEncircled ? [{ location: start, side: 'axis' }] : [],
    units: {
      axis: [placed(charger, 'a', start), ...friends],
      allied: enemies.map((at, i) => placed(enemy, `r${i}`, at)),
    },
  };
}

/** For the middle of each Location, the first steps of all the cheapest ways there. */
function plainOpenings(state, charger) {
  const best = new Map();
  const waiting = [{ unit: charger, cost: 0, openings: undefined }];
  while (waiting.length > 0) {
    const from = waiting.sort((one, other) => other.cost - one.cost).pop();
    const rested = [{ ...from.unit, march: { ...marchOf(from.unit), spent: 0, halted: undefined } }];
    for (const stride of stridesFrom(state, rested)) {
      const plan = planStride(state, rested, stride);
      if (isRefusal(plan) || stride.exit || stride.overrun) continue;
      const [[unit], cost] = [plan.after, from.cost + plan.mf];
      const key = [footingOf(unit), marchOf(unit).rate].join(' ').trim();
      const openings = from.openings ?? [`${footingOf(unit)} ${plan.mf}`];
      const rival = best.get(key);
      if (rival?.cost === cost) rival.openings = [...new Set([...rival.openings, ...openings])];
      if (rival?.cost <= cost) continue;
      best.set(key, { unit, cost, openings });
      waiting.push(best.get(key));
    }
  }
  return ({ label }) => best.get(label)?.openings ?? [];
}

test('A15.431 the routes begin as the cheapest of all ways do, whatever was on the map when it was last asked', () => {
  const property = fc.property(maps, ({ rules, situations, openMf, ...map }) => {
    const units = [
      german('a', '4-6-7', 'A1', { berserk: true }),
      german('b', '4-6-7', 'A1'),
      russian('r', '4-4-7', 'E4'),
    ];
    const scenario = rules.length > 0 ? { special: rules.map((rule) => ({ label: 'SSR 1', ...rule })) } : {};
    const sketch = right(asl.sketch({ columns: 5, rows: 4, phase: 'movement', ...map, units, scenario }));
    sketch.map.terrain.open.mf = openMf;
    const start = right(asl.setup(sketch, { seed: 'routes' }));
    for (const state of situations.map((each) => situated(start, each))) {
      const [charger] = state.units.axis;
      const [routes, plain] = [new Routes(state, [charger]), plainOpenings(state, charger)];
      for (const goal of boardOf(state).places.filter(({ label }) => label !== charger.location)) {
        expect([...routes.openingsTo(goal)].sort()).toEqual(plain(goal).toSorted());
        expect(routes.leadsTo(goal)).toBe(plain(goal).length > 0);
      }
    }
  });
  fc.assert(property, settings(25));
}, 60_000);

/** The steps that a berserk squad may begin with, under a Terrain Chart that has other costs. */
function firstSteps(from, goal, map, costs) {
  const units = [german('a', '4-6-7', from, { berserk: true }), russian('r', '4-4-7', goal)];
  const sketch = right(asl.sketch({ columns: 5, phase: 'movement', ...map, units }));
  for (const [terrain, mf] of Object.entries(costs)) sketch.map.terrain[terrain].mf = mf;
  const state = right(asl.setup(sketch, { seed: 'routes' }));
  const selected = right(asl.apply(state, { type: 'select', side: 'axis', counter: 'a' })).state;
  return asl.legal(selected, 'axis').flatMap(({ path }) => path ?? []);
}

test('A15.431 a charge goes round by ground that the Terrain Chart makes cheaper than a road', () => {
  const roads = [['D1', 'D2', 'D3', 'D4', 'D5', 'D6', 'D7']];
  // Six hexes of road cost 6 MF, and the seven steps beside it 3½.
  expect(firstSteps('D1', 'D7', { roads }, { open: 0.5 }).sort()).toEqual(['C2', 'E2']);
});

test('A15.431 a charge Bypasses a road hex that it could enter sooner, if the way on from the vertex is cheaper', () => {
  const map = { terrain: { woods: 'B1 C2 D1', brush: 'B2 D2' }, levels: { C3: 1 }, roads: [['C1', 'C2', 'C3']] };
  // The road costs 1 MF and then 2 uphill. Four hexsides of B1 or D1 cost 1, one of C2 ½, and the open hill 1.
  const steps = firstSteps('C1', 'C3', map, { open: 0.5 });
  expect(steps).toContainEqual({ to: 'B1', bypass: ['B0', 'A1', 'A2', 'B2'] });
  expect(steps).toContainEqual({ to: 'D1', bypass: ['D0', 'E1', 'E2', 'D2'] });
  expect(steps).not.toContain('C2');
});

test('A15.431 routes that meet the same fractions in another order are equally short', () => {
  // By B1 the brush comes first, and by A2 and C3 it comes third. Each way also has three hexes of Open Ground.
  const steps = firstSteps('A1', 'D3', { terrain: { brush: 'B1 C3' } }, { open: 1.25, brush: 1.5 });
  expect(steps.sort()).toEqual(['A2', 'B1']);
});

test('MF that would not add up exactly are refused, on a chart and in a special rule', () => {
  const sketch = right(asl.sketch({ units: [german('a', '4-6-7', 'A1')] }));
  sketch.map.terrain.open.mf = 0.8;
  const special = [{ label: 'SSR 1', when: {}, add: { to: 'cost', value: 0.1 } }];
  const problems = asl.setup({ ...sketch, special }, { seed: 'tenths' }).left;
  expect(problems.map(({ path }) => path).sort()).toEqual(['map.terrain.open.mf', 'special[0].add.value']);
  for (const { message } of problems) expect(message).toContain('half or quarter');
});
