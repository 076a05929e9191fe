// Each index, cache and quick answer, beside the plain way to the same thing.
import fc from 'fast-check';
import { assault } from 'hexcounter/assault';
import { expect, test } from 'vitest';
import { boardOf } from '../../src/games/assault/theatre.js';
import { barsActivating, isAvailable } from '../../src/games/assault/rules/actions.js';
import { doublesOf, poolsOf } from '../../src/games/assault/rules/fire/pools.js';
import { isBlocked, isClear, sightBetween } from '../../src/games/assault/rules/fire/sight.js';
import { barsSmoke, hasSmokeHex } from '../../src/games/assault/rules/fire/smoke.js';
import { moverOf } from '../../src/games/assault/rules/movement/moving.js';
import { stanceOf } from '../../src/games/assault/rules/movement/stance.js';
import { leadsTo, manoeuvresFrom } from '../../src/games/assault/rules/movement/ways.js';
import { findUnit, passengersOf, standingIn } from '../../src/games/assault/rules/units.js';
import { inContact, stacked } from '../../src/games/assault/rules/whereabouts.js';
import { ACTIONS } from '../../src/games/assault/terms.js';
import { CORNERS, frontOf, isInArc, sidesEntered } from '../../src/hex/facing.js';
import { right, settings } from '../support/play.js';
import { forGames, playFrom, positions } from './positions.js';

const SLOW = 60_000;
const unitsOf = ({ units }) => [...units.german, ...units.soviet];
const startOf = (game, position) => right(game.setup(right(assault.sketch(position)), { seed: 'short' }));

function forStates(check) {
  forGames(15, 120, (moments) => {
    for (const { state } of moments) check(state);
  });
}

test('a house rule that changes nothing takes the long way to the same commands and events', { timeout: SLOW }, () => {
  const housed = assault.withHouseRules({ name: 'Nothing' });
  fc.assert(
    fc.property(positions, fc.nat(), (position, seed) => {
      let plain = startOf(housed, position);
      for (const { command, options, result } of playFrom(startOf(assault, position), seed, 150)) {
        expect(housed.legal(plain, command.side)).toEqual(options);
        const applied = right(housed.apply(plain, command));
        expect(applied.events).toEqual(result.events);
        plain = applied.state;
      }
    }),
    settings(25),
  );
});

test('the index of the units agrees with a look through them all', { timeout: SLOW }, () => {
  forStates((state) => {
    const all = unitsOf(state);
    const beside = (unit, isFriend) =>
      all.some((other) => other !== unit && other.hex === unit.hex && (other.side === unit.side) === isFriend);
    expect(all.map(({ id, side, hex }) => [findUnit(state, id), standingIn(state, side, hex)])).toEqual(
      all.map((unit) => [unit, state.units[unit.side].filter(({ hex, carrier }) => hex === unit.hex && !carrier)]),
    );
    expect(all.map((unit) => passengersOf(state, unit))).toEqual(
      all.map(({ id }) => all.filter(({ carrier }) => carrier === id)),
    );
    expect([...stacked(state, 'german'), ...stacked(state, 'soviet')]).toEqual(
      all.filter((unit) => beside(unit, true)),
    );
    expect(inContact(state)).toEqual(all.filter((unit) => beside(unit, false)));
  });
});

test('a line is blocked or clear just when a trace says so, in smoke and after it', { timeout: SLOW }, () => {
  fc.assert(
    fc.property(positions, (position) => {
      const start = startOf(assault, position);
      const { hexes } = boardOf(start);
      for (const smoke of [start.smoke, [...start.smoke, ...start.smoke, ...start.smoke], []]) {
        const state = { ...start, smoke };
        const isWrong = (from, to) => {
          const { blocked, hindrance } = sightBetween(state, from, to);
          return isBlocked(state, from, to) !== blocked || (isClear(state, from, to) && (blocked || hindrance > 0));
        };
        expect(hexes.filter((from) => hexes.some((to) => isWrong(from, to)))).toEqual([]);
      }
    }),
    settings(12),
  );
});

test('no hex that a long line crosses is more than two steps out of its way', () => {
  const state = right(assault.setup(right(assault.sketch({ columns: 40, rows: 40 })), { seed: 'short' }));
  const { hexes, distance } = boardOf(state);
  const [corner] = hexes;
  const detours = hexes.flatMap((to) =>
    sightBetween(state, corner, to)
      .crossed.flat()
      .filter((hex) => hex >= 0)
      .map((hex) => distance(corner, hex) + distance(hex, to) - distance(corner, to)),
  );
  expect(detours.filter((detour) => detour > 2)).toEqual([]);
});

test('a hex is in an arc just when the line to it leaves by a front hexside', () => {
  const board = boardOf(right(assault.setup(right(assault.sketch({ columns: 9, rows: 9 })), { seed: 'short' })));
  const from = board.hex('0505');
  for (const facing of CORNERS) {
    const isAhead = (to) => to === from || sidesEntered(board, to, from).some((side) => frontOf(facing).includes(side));
    expect(board.hexes.filter((to) => isInArc(board, from, facing, to))).toEqual(board.hexes.filter(isAhead));
  }
});

test('the search for any way finds the hexes that the search for the cheapest does', { timeout: SLOW }, () => {
  forStates((state) => {
    const mover = moverOf(state);
    if (!mover) return;
    const met = new Set();
    leadsTo(mover, stanceOf(mover), (_, { hex }) => met.add(hex) && false);
    expect(met).toEqual(new Set([...manoeuvresFrom(mover, stanceOf(mover))].map(({ stance }) => stance.hex)));
  });
});

test('units, smoke shots and doubles are passed over only when the full check agrees', { timeout: SLOW }, () => {
  forStates((state) => {
    for (const unit of state.go ? state.units[state.go.side] : []) {
      if (!isAvailable(state, unit)) expect(ACTIONS.filter((each) => !barsActivating(state, unit, each))).toEqual([]);
      if (state.phase !== 'support') continue;
      const canSmoke = boardOf(state).hexes.some((hex) => !barsSmoke(state, unit, unit, [], hex));
      expect(hasSmokeHex(state, unit, unit)).toBe(canSmoke);
    }
    for (const fight of state.fights)
      for (const strike of fight.strikes)
        expect(doublesOf(state, fight, strike)).toEqual(poolsOf(state, fight, strike)?.doubles);
  });
});
