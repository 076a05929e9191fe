import { asl, score } from 'hexcounter/asl';
import { givenScenario } from 'hexcounter/testing';
import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { mapOf } from '../../src/games/asl/map/index.js';
import { placesAlong, placesIn } from '../../src/games/asl/rules/set-up/areas.js';
import { pointsOf } from '../../src/games/asl/rules/personnel.js';

const { 'market-square': square, 'before-the-mist-lifts': mist, 'height-above-orlevka': height } = asl.scenarios;

function right(result) {
  expect(result.left).toBeUndefined();
  return result.right;
}

/** Sets both sides up with picks drawn from the legal ones. */
function setUpAtRandom(scenario, balance, visit?) {
  const random = seedrandom.alea(balance);
  let state = right(asl.setup(scenario, { seed: 'set-up', balance }));
  for (
    let picks = 0;
    state.phase === 'set-up' || ['set-up', 'sniper-placement'].includes(asl.pending(state)[0].kind);
    picks++
  ) {
    const legal = asl.legal(state, asl.pending(state)[0].side);
    state = right(asl.apply(state, legal[Math.floor(random() * legal.length)])).state;
    if (picks % 15 === 0) visit?.(state);
  }
  return state;
}

const groundOf = (scenario, { setUp, entry }) => (setUp ? placesIn(scenario, setUp) : placesAlong(scenario, entry));
const labels = (places) => places.map(({ label }) => label);

/** The fewest steps from any of some Locations to any of some others. */
function steps(scenario, from, to) {
  const board = mapOf(scenario.map);
  const reached = new Map(from.map((place) => [place, 0]));
  for (const [place, count] of reached) {
    for (const { to: next } of board.crossings(place)) if (!reached.has(next)) reached.set(next, count + 1);
  }
  return Math.min(...to.map((place) => reached.get(place) ?? Infinity));
}

describe.each(Object.entries(asl.scenarios))('%s', (_, scenario) => {
  test.each(['none', 'axis', 'allied'])('sets up by legal picks, with the Balance for %s', (balance) => {
    const state = setUpAtRandom(scenario, balance);
    const { add, remove = [] } = scenario.balance[balance] ?? {};
    const due = scenario.forces.filter(
      ({ side, entry }) => !entry || (entry.turn === 1 && side === scenario.movesFirst),
    );
    const listed = [...due, add ?? {}].flatMap(({ units = [], weapons = [] }) => [...units, ...weapons]);
    const counters = Object.values(state.units)
      .flat()
      .flatMap((unit) => [unit, ...unit.weapons])
      .concat(state.weapons.map(({ weapon }) => weapon))
      .filter(({ id, type }) => type !== 'dummy' && !id.includes('/'));
    expect(counters.map(({ id }) => id).sort()).toEqual(
      listed.flatMap(({ id }) => (remove.includes(id) ? [] : id)).sort(),
    );
    expect(state).toMatchObject({ turn: 1, attacker: scenario.movesFirst, outcome: null, muster: null });
  });

  test('can be saved, and imagined by either side, while it is being set up', () => {
    setUpAtRandom(scenario, 'none', (state) => {
      expect(right(asl.load(asl.save(state))).units).toEqual(state.units);
      for (const side of asl.sides) {
        const imagined = right(asl.imagine(scenario, asl.view(state, side), 'guess'));
        expect(asl.view(imagined, side)).toEqual(asl.view(state, side));
        expect(asl.legal(imagined, side)).toEqual(asl.legal(state, side));
      }
    });
  }, 60_000);

  test('is dated as its briefing says, and gives both sides a Sniper', () => {
    const date = new Date(scenario.date).toLocaleString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' });
    expect(scenario.briefing).toContain(date);
    const { snipers } = givenScenario(asl, scenario).state;
    expect(asl.sides.filter((side) => snipers[side] === null)).toEqual([]);
  });

  test('keeps the two sides apart, and gives the defender all that is fought for', () => {
    const [axis, allied] = asl.sides.map((side) =>
      scenario.forces.filter((force) => force.side === side).flatMap((force) => groundOf(scenario, force)),
    );
    expect(steps(scenario, axis, allied)).toBeGreaterThanOrEqual(3);
    const { conditions } = score(givenScenario(asl, scenario).state, 'referee');
    expect(conditions).toMatchObject([{ side: scenario.movesFirst, met: false }]);
    expect(conditions[0].all[0].total).toBe(0);
    expect(scenario.origin).toBe('stand-in');
  });

  test('puts every objective within three hexes a turn of an attacking force, or nine of a mounted one', () => {
    const { conditions, exits = [] } = scenario.victory;
    const areas = conditions.flatMap(({ all }) => all).flatMap(({ count }) => count.flatMap((tally) => tally.in ?? []));
    const objectives = [
      ...areas.flatMap((area) => placesIn(scenario, [area])),
      ...exits.flatMap((exit) => placesAlong(scenario, exit)),
    ];
    const attackers = scenario.forces.filter(({ side }) => side === scenario.movesFirst);
    const isInReach = (place) =>
      attackers.some(
        (force) =>
          steps(scenario, groundOf(scenario, force), [place]) <=
          (force.cavalry ? 9 : 3) * (scenario.turns + 1 - (force.entry?.turn ?? 1)),
      );
    expect(objectives.length).toBeGreaterThan(3);
    expect(labels(objectives.filter((place) => !isInReach(place)))).toEqual([]);
  });
});

test('the market square is fought for four separate stone buildings, all Russian at the start', () => {
  const places = square.victory.conditions[0].all[0].count[0].in[0].hexes.map(mapOf(square.map).place);
  const { control } = score(givenScenario(asl, square).state, 'spectator');
  expect(new Set(places.map(({ building }) => building)).size).toBe(4);
  for (const { terrain, building } of places) {
    expect([terrain, control.buildings[building]]).toEqual([['stone-building'], 'allied']);
  }
});

test('in the mist, the Americans can lose half their strength and still exit enough, and the relief comes by road', () => {
  const americans = mist.forces.filter(({ side }) => side === 'allied').flatMap(({ units }) => units);
  const strength = americans.reduce((total, unit) => total + pointsOf({ scenario: mist }, unit), 0);
  expect(strength / 2).toBeGreaterThanOrEqual(mist.victory.conditions[0].all[0].atLeast);
  const [screen, relief] = mist.forces.map((force) => groundOf(mist, force));
  expect(relief.map(({ roadOffMap }) => roadOffMap)).toEqual([true, true]);
  expect(labels(screen)).toContain('2Q10');
  expect(screen.filter(({ concealing }) => concealing).length).toBeGreaterThan(mist.forces[0].concealment);
});

test('at Orlevka, the hexes that count are the whole summit, and the town is turned', () => {
  const board = mapOf(height.map);
  const [buildings, summit] = height.victory.conditions[0].all[0].count.map((tally) => placesIn(height, tally.in));
  expect(summit).toEqual(board.places.filter(({ level, storey }) => level === 3 && storey === 0));
  expect(new Set(buildings.map(({ building }) => building)).size).toBe(3);
  expect(groundOf(height, height.forces[1])).toEqual(expect.arrayContaining(summit));
  expect(board.place('1A5').edges).toEqual(['east']);
  expect(height.forces.flatMap(({ units }) => units).length).toBeGreaterThanOrEqual(40);
});
