// An answer rests on the arguments as they are now, and belongs to the caller.
import { asl, componentsFor, policies, sketchMap, unit } from 'hexcounter/asl';
import { expect, test } from 'vitest';
import { right } from '../support/play.js';

const copy = (data) => JSON.parse(JSON.stringify(data));
const sketched = () =>
  right(
    asl.sketch({
      columns: 5,
      rows: 4,
      phase: 'movement',
      units: [unit('a', 'german-4-6-7', 'B2'), unit('r', 'russian-4-4-7', 'D2')],
    }),
  );
const addType = ({ units: { types } }) => types.push({ ...types.find(({ id }) => id === 'german-4-6-7'), id: 'mine' });

test('a policy reads its map and components as they now are', () => {
  const { map, components } = copy(sketched());
  const cost = (data) => {
    const { board, step } = right(policies.movement(data, 'german-4-6-7'));
    const [from, to] = [board.hex('B2'), board.hex('C2')];
    return step(from, board.direction(from, to), to);
  };
  expect(cost(map)).toBe(1);
  map.terrain.open.mf += 1;
  expect(cost(map)).toBe(2);
  policies.movement(map, 'mine', components);
  addType(components);
  expect(policies.movement(map, 'mine', components)._tag).toBe('Right');
});

test('setup finds the problems that a scenario has now', () => {
  const scenario = { ...copy(sketched()), turns: 'many' };
  scenario.start.units[0].type = 'mine';
  asl.setup(scenario, { seed: '1' });
  addType(scenario.components);
  expect(asl.setup(scenario, { seed: '1' })).toEqual(asl.setup(copy(scenario), { seed: '1' }));
});

test('the fire policy sees a weapon that a piece has gained', () => {
  const { bars } = right(policies.fire(sketched().map));
  const firer = { id: 'a', side: 'axis', type: 'german-4-6-7', hex: 'B2', weapons: [{ id: 'g1', type: 'german-lmg' }] };
  const target = { id: 'r', side: 'allied', type: 'russian-4-4-7', hex: 'D2' };
  bars(firer, target, [firer]);
  firer.weapons.push({ id: 'g2', type: 'german-lmg' });
  expect(bars(firer, target, [firer])).toBeUndefined();
});

test("an atlas, or its problems, are the caller's to edit", () => {
  const scenario = sketched();
  const before = copy(asl.atlas(scenario));
  right(asl.atlas(scenario)).hexes.pop();
  expect(asl.atlas(scenario)).toEqual(before);
  const faulty = { ...scenario, start: { units: [unit('a', 'german-4-6-7', 'H2')] } };
  asl.atlas(faulty).left.length = 0;
  expect(asl.setup(faulty, { seed: '1' }).left).toHaveLength(1);
});

test("the refusal of a malformed state is the caller's to edit", () => {
  const before = copy(asl.apply({}, {}));
  asl.apply({}, {}).left.message = 'edited';
  expect(asl.apply({}, {})).toEqual(before);
});

test('a sketched map and a set of components share nothing with the next', () => {
  const made = () => [right(sketchMap({})), componentsFor('german')];
  const before = copy(made());
  const [map, components] = made();
  map.terrain.woods.mf += 1;
  components.units.types[0].firepower += 1;
  expect(made()).toEqual(before);
});

test('a sketch shares nothing with the next, nor with the position that it was made from', () => {
  const partsOf = (data) => (data instanceof Object ? [data, ...Object.values(data).flatMap(partsOf)] : []);
  const position = { walls: ['B2-B3'], units: [unit('a', 'german-4-6-7', 'B2')] };
  const others = new Set([position, right(asl.sketch(position)), componentsFor('german')].flatMap(partsOf));
  expect(partsOf(right(asl.sketch(position))).filter((part) => others.has(part))).toEqual([]);
});
