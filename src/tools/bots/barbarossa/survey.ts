// What both sides read from the map: the cities, the ways to them, and where the armies stand.
import { memo, memoWith } from '../../../core/memo.js';
import { strength } from '../../../games/barbarossa/queries.js';
import { OBJECTIVES } from '../../../games/barbarossa/rules/orders.js';
import { terrainCost } from '../../../games/barbarossa/rules/terrain.js';
import { isCombatUnit, isMechanised } from '../../../games/barbarossa/rules/units.js';
import { cityPoints } from '../../../games/barbarossa/rules/victory.js';
import { groundOf } from '../../../games/barbarossa/rules/weather.js';
import type { State, Unit } from '../../../games/barbarossa/state.js';
import type { Side } from '../../../games/barbarossa/terms.js';
import { boardOf, type Ground, type Theatre, theatreOf } from '../../../games/barbarossa/theatre.js';
import type { Hex } from '../../../hex/grid.js';
import { cheapest, type Found } from '../../../hex/search.js';

/** How much a unit would like to stand in a hex. One point is about one hex of progress. */
export type Appeal = (hex: Hex) => number;

/** Further than anything on a map. */
const FAR = 200;
/** Moscow scores like any city, but wins the game (19.1). */
const MOSCOW_WORTH = 25;
const ORDER_WORTH = 10;

const citiesIn = memo(({ towns, thawed }: Theatre) =>
  [...towns].filter((hex) => thawed.terrain[hex]?.settlement === 'city'),
);

export const citiesOf = (state: State): readonly Hex[] => citiesIn(theatreOf(state));

export const isCity = (state: State, hex: Hex): boolean => groundOf(state).terrain[hex]?.settlement === 'city';

/** A city's victory points, and more if it is Moscow or Hitler has ordered it taken. */
export function worthOf(state: State, city: Hex): number {
  const name = boardOf(state).placeName(city) ?? '';
  const isOrdered = state.orders.some((order) => OBJECTIVES[order].includes(name));
  return (name === 'Moscow' ? MOSCOW_WORTH : cityPoints(name)) + (isOrdered ? ORDER_WORTH : 0);
}

const marchesOver = memo((_: Ground) => new Map<number, Found>());

/** The movement points between each hex and a city for an Axis unit, if no enemy were in the way. */
export function marchTo(state: State, unit: Unit, city: Hex): (hex: Hex) => number {
  const [board, known] = [boardOf(state), marchesOver(groundOf(state))];
  const key = city * 2 + Number(isMechanised(unit));
  const search = (): Found => {
    const cost = terrainCost(state, 'axis', isMechanised(unit));
    return cheapest(board, [city], (from, way, to) => {
      const points = cost(from, way, to);
      return typeof points === 'number' ? points : Infinity;
    });
  };
  const found = known.get(key) ?? search();
  known.set(key, found);
  return (hex) => (found.reaches(hex) ? found.cost(hex) : FAR + board.distance(hex, city));
}

const strengthsOf = memoWith((units: readonly Unit[], { board }: Theatre) => {
  const strengths = new Uint16Array(board.size);
  for (const unit of units.filter(isCombatUnit)) {
    const hex = board.hex(unit.hex);
    strengths[hex] = (strengths[hex] ?? 0) + strength(unit);
  }
  return strengths;
});

/** The strength of a side's combat units in each hex, leaving out the one that is choosing where to go. */
export function strengthIn(state: State, side: Side, but?: Unit): (hex: Hex) => number {
  const strengths = strengthsOf(state.units[side], theatreOf(state));
  const from = but && isCombatUnit(but) ? boardOf(state).hex(but.hex) : undefined;
  const own = but ? strength(but) : 0;
  return (hex) => (strengths[hex] ?? 0) - (hex === from ? own : 0);
}

export function sumAround(state: State, hex: Hex, count: (hex: Hex) => number): number {
  let total = 0;
  for (const next of boardOf(state).neighbours(hex)) total += count(next);
  return total;
}

const spreadOf = memoWith((units: readonly Unit[], { board, axisCountries }: Theatre) => {
  const hexes = units.filter(isCombatUnit).map(({ hex }) => board.hex(hex));
  return cheapest(board, hexes.length > 0 ? hexes : axisCountries, () => 1);
});

/** How many hexes from a side's nearest combat unit, or from the border while it has none on the map. */
export function distanceFrom(state: State, side: Side): (hex: Hex) => number {
  const spread = spreadOf(state.units[side], theatreOf(state));
  return (hex) => Math.min(FAR, spread.cost(hex));
}
