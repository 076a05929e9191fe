// Stand-in positions of any size: two armies in ranks on open ground, with a long time to fight.
import * as asl from 'hexcounter/asl';
import * as assault from 'hexcounter/assault';
import * as barbarossa from 'hexcounter/barbarossa';
import * as doomsday from 'hexcounter/doomsday';
import { right } from './games.js';

export const TURNS = 99;

/** The hexes along an edge and the units of a side, and ten times as many of each. An ASL board has 60 rows at most. */
export const sizesOf = ({ id }) =>
  id === 'asl'
    ? [
        { edge: 19, army: 20 },
        { edge: 60, army: 200 },
      ]
    : [
        { edge: 31, army: 50 },
        { edge: 99, army: 500 },
      ];

const padded = (number) => String(number).padStart(2, '0');
const numbered = (column, row) => padded(column) + padded(row);
const lettered = (column, row) => String.fromCharCode(65 + ((column - 1) % 26)).repeat(Math.ceil(column / 26)) + row;

/** An army from the third column of its own edge, with a free column beside each rank. */
function ranks({ edge, army }, isWest, label, make) {
  return Array.from({ length: army }, (_, i) => {
    const column = 3 + 2 * Math.floor(i / (edge - 2));
    const at = (shift) => label(isWest ? column + shift : edge + 1 - column - shift, 2 + (i % (edge - 2)));
    return { counter: make(`${isWest ? 'w' : 'e'}${i}`, at(0), i), ahead: at(1) };
  });
}

const lasting = ({ turns, ...table }, count) => ({ ...table, turns: Array(count).fill(turns[0]) });

const SKETCHES = {
  barbarossa: (size) => ({
    movers: ranks(size, true, numbered, (id, hex) => barbarossa.infantry(id, hex)),
    others: ranks(size, false, numbered, (id, hex) => barbarossa.rifles(id, hex)),
    rest: {
      phase: 'axis-first-movement',
      victory: { lastTurn: TURNS, handicap: 999 },
      charts: {
        weather: lasting(barbarossa.charts.weather, TURNS),
        orders: lasting(barbarossa.charts.orders, TURNS - 1),
      },
    },
  }),
  assault: (size) => ({
    movers: ranks(size, true, numbered, (id, hex) => assault.unit(id, 'de-rifle', hex)),
    others: ranks(size, false, numbered, (id, hex) => assault.unit(id, 'su-rifle', hex)),
    rest: { battle: { turns: TURNS } },
    options: { cards: false, commandPoints: false },
  }),
  asl: (size) => ({
    movers: ranks(size, true, lettered, (id, hex) => asl.unit(id, 'german-4-6-7', hex)),
    others: ranks(size, false, lettered, (id, hex) => asl.unit(id, 'russian-4-4-7', hex)),
    rest: { phase: 'movement', scenario: { turns: TURNS } },
  }),
  doomsday: (size) => ({
    movers: ranks(size, false, numbered, (id, hex) => doomsday.division(id, hex)),
    others: ranks(size, true, numbered, (id, hex) => doomsday.brigade(id, hex)),
    staff: [doomsday.army('8GA', numbered(size.edge - 1, 6))],
    opening: [{ type: 'activate-hq', side: 'pact', hq: '8GA' }],
    rest: { victory: { lastTurn: TURNS } },
  }),
};

/** The scenario, its options, the commands that open its first move, and for each unit of the side to move a free hex beside it. */
export function positionOf(game, size) {
  const { movers, others, staff = [], opening = [], rest, options } = SKETCHES[game.id](size);
  const units = [...staff, ...[...movers, ...others].map(({ counter }) => counter)];
  return {
    scenario: right(game.sketch({ columns: size.edge, rows: size.edge, units, ...rest })),
    options: { seed: 'bench', ...options },
    opening,
    steps: movers.map(({ counter, ahead }) => ({ unit: counter.id, hex: ahead })),
  };
}
