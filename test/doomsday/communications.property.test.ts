// The engine's lines of communication against a plain reading of 3.6 and 12.1, which shares no code with it.
import fc from 'fast-check';
import { charts, supply } from 'hexcounter/doomsday';
import { expect, test } from 'vitest';
import { position } from './support.js';

const [COLUMNS, ROWS] = [9, 7];
const RIVER_COSTS = { 'minor-river': 1, canal: 1, 'major-river': 3 };

const label = (column, row) => [column, row].map((n) => `${n}`.padStart(2, '0')).join('');
const HEXES = Array.from({ length: COLUMNS * ROWS }, (_, i) => label((i % COLUMNS) + 1, Math.floor(i / COLUMNS) + 1));

/** Even columns stand half a hex lower. */
function around(hex) {
  const [column, row] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
  const other = column % 2 === 0 ? row + 1 : row - 1;
  const sideways = [column - 1, column + 1].flatMap((next) => [label(next, row), label(next, other)]);
  return [label(column, row - 1), label(column, row + 1), ...sideways].filter((each) => HEXES.includes(each));
}
const AROUND = Object.fromEntries(HEXES.map((hex) => [hex, around(hex)]));
const edge = (one, other) => [one, other].sort().join('|');
const edgesOf = (runs) => new Set(runs.flatMap((run) => run.slice(1).map((hex, i) => edge(run[i], hex))));

const PACT = ['ussr', 'poland', 'east-germany'];
const sideOf = ({ nation }) => (PACT.includes(nation) ? 'pact' : 'nato');
const isHq = ({ kind }) => ['corps', 'army', 'army-group'].includes(kind);

const ORDER_OF_BATTLE = [
  { id: 'NORTHAG', kind: 'army-group', nation: 'uk', sector: 'northag' },
  { id: 'CENTAG', kind: 'army-group', nation: 'us', sector: 'centag' },
  { id: 'V', kind: 'corps', nation: 'us' },
  { id: 'VII', kind: 'corps', nation: 'us' },
  { id: 'I', kind: 'corps', nation: 'uk' },
  { id: '1er', kind: 'corps', nation: 'france' },
  { id: '3ID', kind: 'cadre', nation: 'us', division: '3ID', hq: 'VII' },
  { id: '1/3ID', kind: 'brigade', nation: 'us', division: '3ID', hq: 'VII' },
  { id: '11 ACR', kind: 'brigade', nation: 'us', hq: 'V' },
  { id: 'Para', kind: 'brigade', nation: 'uk' },
  { id: '3RdC', kind: 'brigade', nation: 'france' },
  { id: 'GSFG', kind: 'army-group', nation: 'ussr' },
  { id: 'CGF', kind: 'army-group', nation: 'ussr' },
  { id: '8GA', kind: 'army', nation: 'ussr', hq: 'GSFG' },
  { id: '1P', kind: 'army', nation: 'poland' },
  { id: '3EG', kind: 'army', nation: 'east-germany' },
  { id: '79', kind: 'division', nation: 'ussr', hq: '8GA' },
  { id: '34', kind: 'division', nation: 'ussr', hq: 'GSFG' },
  { id: '8P', kind: 'division', nation: 'poland', hq: '1P' },
  { id: 'Rgt', kind: 'regiment', nation: 'ussr' },
];

const anyHex = fc.nat(HEXES.length - 1).map((i) => HEXES[i]);
const walk = (most) =>
  fc
    .tuple(anyHex, fc.array(fc.nat(5), { minLength: 1, maxLength: most }))
    .map(([start, turns]) =>
      turns.reduce((run, turn) => [...run, AROUND[run.at(-1)][turn % AROUND[run.at(-1)].length]], [start]),
    );
const highway = fc.integer({ min: 1, max: ROWS }).map((row) => HEXES.filter((hex) => Number(hex.slice(2)) === row));
const runs = fc.array(fc.oneof(walk(8), highway), { maxLength: 3 });
const hexsides = fc.array(walk(1), { maxLength: 6 });
const seldom = fc.nat(11).map((n) => n === 11);

const worlds = fc
  .record({
    road: runs,
    autobahn: runs,
    rivers: fc.record({ 'minor-river': hexsides, canal: hexsides, 'major-river': hexsides }),
    shores: hexsides,
    bridges: fc.boolean(),
    lakes: fc.uniqueArray(anyHex, { maxLength: 6 }),
    fallout: fc.uniqueArray(anyHex, { maxLength: 2 }),
    boundary: fc.integer({ min: 1, max: ROWS - 1 }),
    sourceRange: fc.nat(3),
    sources: fc.tuple(
      ...['us', 'us', 'uk', 'uk', 'france', 'ussr', 'ussr', 'poland'].map((nation) =>
        fc.record({ hex: anyHex, nation: fc.constant(nation) }),
      ),
    ),
    forces: fc.tuple(
      ...ORDER_OF_BATTLE.map((face) =>
        fc.record({
          face: fc.constant(face),
          hex: anyHex,
          range: fc.integer({ min: 1, max: 7 }),
          absent: fc.nat(4).map((n) => n === 4),
          marked: seldom,
          routed: seldom,
        }),
      ),
    ),
  })
  .map((world) => ({ ...world, lakes: world.lakes.filter((lake) => world.sources.every(({ hex }) => hex !== lake)) }))
  .map((world) => {
    const taken = new Map();
    const forces = world.forces.map(({ face, hex, range, absent, marked, routed }) => {
      const fits =
        !absent &&
        !world.lakes.includes(hex) &&
        !world.fallout.includes(hex) &&
        (taken.get(hex) ?? sideOf(face)) === sideOf(face);
      if (fits) taken.set(hex, sideOf(face));
      return {
        ...face,
        name: face.id,
        ...(isHq(face) || face.kind === 'cadre' ? { range } : {}),
        ...(isHq(face) ? {} : { size: 1 }),
        ...(fits ? { hex } : { box: 'removed' }),
        ...(fits && marked && { outOfContact: true }),
        ...(fits && routed && !isHq(face) && { morale: 'routed' }),
      };
    });
    const seen = new Set();
    const rivers = Object.entries(world.rivers).map(([river, sides]) => [
      river,
      [...edgesOf(sides)].filter((each) => !seen.has(each) && seen.add(each)),
    ]);
    return { ...world, forces, rivers: Object.fromEntries(rivers), shores: [...edgesOf(world.shores)] };
  });

const stateOf = (world) =>
  position({
    columns: COLUMNS,
    rows: ROWS,
    phase: 'weather',
    franceEntered: 1,
    terrain: { lake: world.lakes },
    hexsides: { ...world.rivers, lake: world.shores },
    routes: { road: world.road.map((run) => run.join(' ')), autobahn: world.autobahn.map((run) => run.join(' ')) },
    regions: { northag: `0101:${label(COLUMNS, world.boundary)}` },
    fallout: world.fallout,
    sites: {
      sources: world.sources.map(({ hex, nation }) => ({ hex, nations: [nation] })),
      sourceRange: world.sourceRange,
    },
    charts: {
      terrain: {
        ...charts.terrain,
        prohibited: ['lake'],
        bridges: world.bridges,
        rivers: Object.fromEntries(Object.entries(RIVER_COSTS).map(([river, cost]) => [river, { cost, attack: 0 }])),
      },
    },
    units: world.forces,
  }).state;

/** The rules for one side, with costs in sixths of a point. */
function bookFor(world, side) {
  const [roads, autobahns] = [edgesOf(world.road), edgesOf(world.autobahn)];
  const onMap = world.forces.filter(({ hex }) => hex);
  const friends = onMap.filter((force) => sideOf(force) === side);
  const enemies = onMap.filter((force) => sideOf(force) !== side);
  const sectorOf = (hex) => (Number(hex.slice(2)) <= world.boundary ? 'northag' : 'centag');

  const canEnter = (from, to) =>
    AROUND[from].includes(to) && !world.lakes.includes(to) && !world.shores.includes(edge(from, to));
  const isHeld = (hex) => enemies.some((enemy) => enemy.hex === hex);
  const isInZone = (hex) =>
    enemies.some((enemy) => !isHq(enemy) && enemy.morale !== 'routed' && canEnter(enemy.hex, hex)) &&
    !friends.some((friend) => !isHq(friend) && friend.hex === hex);
  function roadRate(from, to) {
    if (world.fallout.includes(from) || world.fallout.includes(to)) return undefined;
    return autobahns.has(edge(from, to)) ? 2 : roads.has(edge(from, to)) ? 3 : undefined;
  }
  function stepCost(from, to) {
    if (!canEnter(from, to) || isHeld(to)) return Infinity;
    const river = Object.keys(RIVER_COSTS).find((each) => world.rivers[each].includes(edge(from, to)));
    const crossing = river && !(world.bridges && roadRate(from, to)) ? RIVER_COSTS[river] * 6 : 0;
    return (roadRate(from, to) ?? 6) + crossing + (isInZone(to) ? 6 : 0);
  }
  function spread(starts, cost, limit) {
    const best = new Map(starts.map((hex) => [hex, 0]));
    const open = [...starts];
    for (const from of open) {
      for (const to of AROUND[from]) {
        const total = best.get(from) + cost(from, to);
        if (total > limit || total >= (best.get(to) ?? Infinity)) continue;
        best.set(to, total);
        open.push(to);
      }
    }
    return [...best.keys()];
  }
  const isWithin = (force, hex, range) => spread([force.hex], stepCost, range * 6).includes(hex);
  function byRoad(force) {
    const isClear = (from, to) => canEnter(from, to) && !isHeld(to) && !isInZone(to);
    const near = spread([force.hex], (from, to) => (isClear(from, to) ? 1 : Infinity), 3);
    const ramps = near.filter((hex) => AROUND[hex].some((next) => roadRate(hex, next)));
    return spread(ramps, (from, to) => (isClear(from, to) && roadRate(from, to) ? 0 : Infinity), 0);
  }

  const isTop = (force) => force.kind === 'army-group' || (isHq(force) && force.nation === 'france');
  const isInDivision = (force) => force.division && force.kind !== 'cadre';
  function mayUse(force, other) {
    if (isTop(force)) return false;
    if (isInDivision(force)) return other.kind === 'cadre' && other.division === force.division;
    if (!isHq(other)) return false;
    if (force.nation === 'france') return other.nation === 'france';
    const isItsGroup = other.kind === 'army-group' && (side === 'pact' || other.sector === sectorOf(force.hex));
    if (isHq(force)) return isItsGroup;
    const isOwnOrSoviet = [force.nation, 'ussr'].includes(other.nation);
    if (!force.hq) return other.sector ? isItsGroup : isOwnOrSoviet;
    return (
      other.id === force.hq || (side === 'pact' && force.nation !== 'ussr' && other.kind === 'army' && isOwnOrSoviet)
    );
  }
  const sourcesOf = (force) =>
    world.sources
      .filter(({ nation }) => nation === force.nation && !isInDivision(force))
      .map(({ hex }) => hex)
      .filter(
        (hex) =>
          side === 'pact' || force.nation === 'france' || sectorOf(hex) === (force.sector ?? sectorOf(force.hex)),
      );
  const reachesSource = (force) =>
    sourcesOf(force).some(
      (hex) => isWithin(force, hex, world.sourceRange) || (isTop(force) && byRoad(force).includes(hex)),
    );
  const reaches = (force, other) => mayUse(force, other) && isWithin(force, other.hex, other.range);
  const hasLine = (force) =>
    !force.outOfContact && (reachesSource(force) || friends.some((other) => reaches(force, other) && hasLine(other)));

  return { friends, stepCost, sourcesOf, reachesSource, reaches, hasLine };
}

test('3.6.5 3.6.8 12.1 the supply query agrees with a plain trace on random maps', () => {
  const depths = new Set();
  const property = fc.property(worlds, (world) => {
    const state = stateOf(world);
    for (const side of ['pact', 'nato']) {
      const book = bookFor(world, side);
      const named = (id) => book.friends.find((force) => force.id === id);
      const statuses = supply(state, side);
      expect(Object.fromEntries(statuses.map(({ unit, cutOff }) => [unit, !cutOff]))).toEqual(
        Object.fromEntries(book.friends.map((force) => [force.id, book.hasLine(force)])),
      );
      for (const { unit, chain, line, broken } of statuses) {
        depths.add(chain?.length ?? 'none');
        if (!chain) {
          const at = named(broken.from);
          expect(book.hasLine(at)).toBe(false);
          if (broken.rule === '13.4') expect(at.outOfContact).toBe(true);
          else expect(book.reachesSource(at) || book.friends.some((other) => book.reaches(at, other))).toBe(false);
          continue;
        }
        const links = [unit, ...chain].map(named);
        expect(links.slice(1).every((other, i) => book.reaches(links[i], other) && !other.outOfContact)).toBe(true);
        expect(book.reachesSource(links.at(-1))).toBe(true);
        expect(book.sourcesOf(links.at(-1))).toContain(line.at(-1));
        expect(line).toEqual(expect.arrayContaining(links.map(({ hex }) => hex)));
        expect(line.slice(1).every((hex, i) => book.stepCost(line[i], hex) < Infinity)).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 1985, numRuns: 200 });
  expect(depths).toEqual(new Set(['none', 0, 1, 2, 3]));
});
