// Positions with charts of their own, so that rulings on movement, supply and weather outlive a change of stand-ins.
import { barbarossa } from 'hexcounter/barbarossa';
import { given } from 'hexcounter/testing';

const NO = 'prohibited';

/** Costs are for Axis foot, Axis mechanised, Soviet foot, and Soviet tanks and leaders. */
const terrain = {
  origin: 'stand-in',
  hexes: {
    clear: { costs: [1, 1, 1, 1] },
    // Each column differs, which shows the one that a unit reads.
    hills: { costs: [2, 3, 4, 5] },
    forest: { costs: [2, NO, 2, NO], defence: 1 },
    swamp: { costs: [3, NO, 3, NO], defence: 1, freezes: true },
    mountain: { costs: [3, NO, 3, NO], defence: 1 },
    town: { costs: [1, 1, 1, 1], settlement: 'town' },
    city: { costs: [1, 1, 1, 1], defence: 2, settlement: 'city' },
  },
  road: [1, 1, 1, 1],
  river: { costs: [1, 1, 1, 1], defence: 1 },
};

const orders = { origin: 'stand-in', turns: Array(9).fill('- - - - - -') };

/** The face of the die that gives each forecast, on every turn. */
export const ROLL = { clear: 1, mud: 2, 'late-mud': 3, frozen: 4, snow: 5, spring: 6 };

const forecasts = Object.keys(ROLL).map((forecast) => `${forecast}:0`);
const weather = { origin: 'stand-in', turns: Array(10).fill(forecasts.join(' ')) };

/** A sketch with these charts, in which combat has no effect unless it gives a `result`. */
export const position = (sketch, options) =>
  given(barbarossa, { result: '0/0', ...sketch, charts: { terrain, orders, weather, ...sketch.charts } }, options);

/** The hexes of one row from one label to another, in either direction: `row('0505', '0305')` is `'0505 0405 0305'`. */
export function row(from, to) {
  const [first, last] = [Number(from), Number(to)];
  const step = 100 * Math.sign(last - first);
  return Array.from({ length: Math.abs(last - first) / 100 + 1 }, (_, i) =>
    String(first + i * step).padStart(4, '0'),
  ).join(' ');
}

export const STRATEGIC = { mode: 'strategic' };
export const RAIL = { mode: 'rail' };
export const SEA = { mode: 'sea' };
