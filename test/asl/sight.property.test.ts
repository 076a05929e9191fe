import fc from 'fast-check';
import { expect, test } from 'vitest';
import { farmland } from '../../src/games/asl/data/boards/farmland.js';
import { hills } from '../../src/games/asl/data/boards/hills.js';
import { town } from '../../src/games/asl/data/boards/town.js';
import { terrainChart } from '../../src/games/asl/data/terrain.js';
import { checkMap, hindranceOf, mapOf, sketchMap, TERRAINS } from '../../src/games/asl/map/index.js';
import { makeGrid } from '../../src/hex/grid.js';
import { lineBetween } from '../../src/hex/line.js';
import { randomFrom, right, settings } from '../support/play.js';
import { byTerrain } from './terrain.js';

const SIZE = { columns: 11, rows: 6 };
const empty = mapOf(right(sketchMap(SIZE)));
const seeds = fc.integer({ min: 1, max: 2 ** 31 });
const pick = (random, items) => items[random(items.length)];

/** Crowded with every kind of terrain, but for its half-hexes, which other boards share. */
function randomBoard(random, id) {
  const sketch = { ...SIZE, terrain: {}, levels: {}, storeys: {}, buildings: [], roads: [], walls: [], hedges: [] };
  const inner = empty.places.filter(({ label }) => !/^[AK]|[BDFHJ][06]$/.test(label));
  for (const place of inner) {
    const [hex, next] = [place.label, pick(random, empty.crossings(place)).to];
    const terrain = pick(random, [...TERRAINS, 'gully', 'gully', 'grain', 'woods', ...Array(18).fill('open')]);
    sketch.terrain[hex] = terrain;
    sketch.levels[hex] = pick(random, [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3]);
    if (terrain.endsWith('building')) {
      sketch.storeys[hex] = random(3);
      const isFree = sketch.terrain[next.label]?.endsWith('building') && !sketch.buildings.flat().includes(next.label);
      if (isFree) sketch.buildings.push([hex, next.label]);
    }
    if (random(8) === 0) sketch.roads.push([hex, next.label]);
    if (random(4) === 0) sketch[hex < next.label ? 'walls' : 'hedges'].push(`${hex}-${next.label}`);
  }
  const named = new Set(sketch.walls.map((wall) => wall.split('-').reverse().join('-')));
  sketch.hedges = sketch.hedges.filter((hedge) => !named.has(hedge));
  const { board } = right(sketchMap({ ...sketch, terrain: byTerrain(sketch.terrain) })).boards[0];
  if (random(3) > 0) return { ...board, id };
  const row = () =>
    Array.from({ length: 20 }, () => `3${pick(random, [...'.........wgbS'])}${Number(random(9) === 0)}`);
  return { ...board, id, artwork: { width: 60, rows: Array.from({ length: 24 }, () => row().join(' ')) } };
}

function mapFrom(boards, month = 7) {
  const data = { boards, terrain: terrainChart, month };
  expect(checkMap(data)).toEqual([]);
  return mapOf(data);
}

function oneWayLines(map, random, count) {
  const faults = [];
  let clear = 0;
  for (let i = 0; i < count; i++) {
    const [a, b] = [pick(random, map.places), pick(random, map.places)];
    const [out, back] = [map.sight(a, b), map.sight(b, a)];
    if (!out.blocked) clear++;
    if (!out.blocked !== !back.blocked || hindranceOf(out) !== hindranceOf(back)) faults.push(`${a.label} ${b.label}`);
  }
  expect(Math.min(clear, count - clear)).toBeGreaterThan(0);
  return faults;
}

test('A6.5 on any boards, each of two Locations sees the other alike', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const random = randomFrom(seed);
      const second = { board: randomBoard(random, '2'), turned: random(2) === 0, ...pick(random, [{}, { across: 1 }]) };
      const map = mapFrom([{ board: randomBoard(random, '1') }, second], 1 + random(12));
      expect(oneWayLines(map, random, 300)).toEqual([]);
    }),
    settings(15),
  );
});

test('A6.5 on the stand-in boards, each of two Locations sees the other alike', () => {
  const map = mapFrom([{ board: town }, { board: hills, turned: true }, { board: farmland }]);
  fc.assert(
    fc.property(seeds, (seed) => void expect(oneWayLines(map, randomFrom(seed), 300)).toEqual([])),
    settings(4),
  );
});

test('A2.1 A6.1 sight and Bypass on a board do not depend on its place or on which way up it is', () => {
  fc.assert(
    fc.property(seeds, fc.boolean(), (seed, turned) => {
      const random = randomFrom(seed);
      const board = randomBoard(random, '1');
      const other = { board: { ...right(sketchMap(SIZE)).boards[0].board, id: '2' }, turned: random(2) === 0 };
      const alone = mapFrom([{ board }]);
      const slot = pick(random, [{ down: 1 }, { across: 1 }]);
      const moved = mapFrom(
        random(2)
          ? [other, { board, turned, ...slot }]
          : [
              { board, turned },
              { ...other, ...slot },
            ],
      );
      const inner = alone.places.filter(({ edges }) => edges.length === 0);
      // A joined half-hex may take its name from the other board (A2.2).
      const names = new Map(
        [alone, moved].flatMap((map) => alone.places.map(({ label }) => [map.place(label), label])),
      );
      for (let i = 0; i < 150; i++) {
        const [a, b] = [pick(random, inner).label, pick(random, inner).label];
        const [kind, side] = [pick(random, [null, null, null, 'corner', 'road', 'hexside']), random(6)];
        const seen = (map, direction) => {
          const [from, to] = [map.place(a), map.place(b)];
          const sight = map.sight(from, to, kind ? { [kind]: direction } : undefined);
          const through = sight.through.map(({ place, range, hindrance }) => [names.get(place), range, hindrance]);
          return JSON.stringify([a, b, kind, { ...sight, through }, map.range(from, to), map.bypass(to, direction)]);
        };
        expect(seen(moved, turned ? (side + 3) % 6 : side)).toBe(seen(alone, side));
      }
    }),
    settings(15),
  );
});

test('A6.1 the thread passes the hexes that the grid’s own straight line does', () => {
  const map = mapOf(right(sketchMap({})));
  const layout = { hexes: 'flat', shifted: 'even', labels: 'letters', firstRow: 0 };
  const grid = makeGrid(layout, 33, 11, (column, row) => row > 0 || column % 2 === 1);
  const place = fc.constantFrom(...map.places);
  fc.assert(
    fc.property(place, place, (a, b) => {
      const line = lineBetween(grid, grid.hex(a.label), grid.hex(b.label)).flat();
      const passed = map.sight(a, b).through.map((each) => each.place.label);
      expect(passed.sort()).toEqual(line.map(grid.label).filter(Boolean).sort());
      expect(map.range(a, b)).toBe(grid.distance(grid.hex(a.label), grid.hex(b.label)));
    }),
    settings(1000),
  );
});

test('A6.7 the quick look at a line gives the Hindrance of the whole trace', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const random = randomFrom(seed);
      const boards = [{ board: randomBoard(random, '1') }, { board: randomBoard(random, '2'), turned: true }];
      const map = mapFrom(boards, 1 + random(12));
      const from = pick(random, map.places);
      const traced = map.places.map((to) => map.sight(from, to));
      expect(map.places.map((to) => map.hindrance(from, to))).toEqual(
        traced.map((sight) => (sight.blocked ? Infinity : hindranceOf(sight))),
      );
    }),
    settings(25),
  );
});

test('A6.7 the hexes of a line that lie at one range come together, whatever it is aimed at', () => {
  const map = mapFrom([{ board: town }, { board: farmland }]);
  const places = fc.constantFrom(...map.places);
  const aims = fc.constantFrom(undefined, ...[0, 1, 2, 3, 4, 5].flatMap((way) => [{ corner: way }, { hexside: way }]));
  fc.assert(
    fc.property(places, places, aims, (from, to, aim) => {
      const ranges = map.sight(from, to, aim).through.map(({ range }) => range);
      expect(ranges).toEqual(ranges.toSorted((one, other) => one - other));
    }),
    settings(300),
  );
});

test('the Locations within a range are those that a count of hexes finds', () => {
  const map = mapFrom([{ board: town }, { board: hills, turned: true }, { board: farmland }]);
  const labelsOf = (places) => places.map(({ label }) => label);
  fc.assert(
    fc.property(fc.constantFrom(...map.places), fc.integer({ min: 0, max: 9 }), (from, range) => {
      expect(labelsOf(map.within(from, range))).toEqual(
        labelsOf(map.places.filter((to) => map.range(from, to) <= range)),
      );
      expect(labelsOf(map.coverWithin(from, range))).toEqual(
        labelsOf(map.places.filter((to) => to.concealing && map.range(from, to) <= range)),
      );
    }),
    settings(60),
  );
});
