// Reach and supply, against searches that know no rules.
import { parseBoard } from 'hexcounter';
import * as barbarossa from 'hexcounter/barbarossa';
import * as doomsday from 'hexcounter/doomsday';
import { defineHex, Grid, Orientation, rectangle } from 'honeycomb-grid';
import { largestOf, record, right, statesOf } from './games.js';
import { finding, rounded, sideBySide } from './measure.js';

/** The games that have zones of control and supply. */
const QUERIES = { barbarossa, doomsday };
const SAMPLES = 40;

const evenly = (items) => items.filter((_, i) => i % Math.ceil(items.length / SAMPLES) === 0);

/** The cheapest way to the first `most` hexes, on typed arrays, where clear costs 1 and all else 2. */
function bareSearch(board) {
  const { size, adjacency } = board;
  const price = Uint8Array.from({ length: size }, (_, hex) => (board.terrain(hex) === 'clear' ? 1 : 2));
  const costs = new Int32Array(size);
  const queues = [0, 1, 2].map(() => new Int32Array(size * 2));
  return (start, most) => {
    const counts = [1, 0, 0];
    let settled = 0;
    costs.fill(0x7fffffff);
    costs[start] = 0;
    queues[0][0] = start;
    for (let spent = 0; counts[0] + counts[1] + counts[2] > 0; counts[spent++ % 3] = 0) {
      for (let i = 0; i < counts[spent % 3]; i++) {
        const from = queues[spent % 3][i];
        if (costs[from] !== spent) continue;
        if (++settled > most) return 1;
        for (let way = from * 6; way < from * 6 + 6; way++) {
          const to = adjacency[way];
          if (to < 0 || costs[to] <= spent + price[to]) continue;
          costs[to] = spent + price[to];
          queues[costs[to] % 3][counts[costs[to] % 3]++] = to;
        }
      }
    }
    return 1;
  };
}

/** The nearest `most` hexes of a honeycomb grid, breadth first, with no terrain at all. */
function honeycombSearch(board) {
  const Tile = defineHex({ orientation: Orientation.FLAT });
  const grid = new Grid(Tile, rectangle({ width: board.columns, height: board.rows }));
  const WAYS = [0, 1, 3, 4, 5, 7];
  return (start, most) => {
    const first = grid.getHex({ col: start % board.columns, row: Math.floor(start / board.columns) });
    const steps = new Map([[first, 0]]);
    let settled = 0;
    for (const [from, spent] of steps) {
      if (++settled > most) break;
      for (const way of WAYS) {
        const to = grid.neighborOf(from, way, { allowOutside: false });
        if (to && !steps.has(to)) steps.set(to, spent + 1);
      }
    }
    return 1;
  };
}

const each = (samples, work) => () => (samples.forEach(work), samples.length);

export function searches(game) {
  if (!QUERIES[game.id]) return [];
  const { reach, supply } = QUERIES[game.id];
  const scenario = largestOf(game);
  const board = right(parseBoard(scenario.board));
  const played = record(game, scenario, 'b');
  const states = statesOf(game, played);
  const [bare, honeycomb] = [bareSearch(board), honeycombSearch(board)];

  // Five hovers over each of some moving units. The other searches stop at as many hexes as the rules let it reach.
  const moves = evenly(states.filter((_, i) => played.commands[i].type === 'move').map((at) => ({ at }))).flatMap(
    ({ at }) => {
      const { unit, side } = played.commands[states.indexOf(at)];
      const hex = at.units[side].find(({ id }) => id === unit)?.hex;
      const found = hex ? reach(at, unit).length : 0;
      return found >= 20 ? Array(5).fill({ at, unit, start: board.hex(hex), found }) : [];
    },
  );
  const [ours, byHoneycomb, byBare] = sideBySide([
    each(moves, ({ at, unit }) => reach(at, unit)),
    each(moves, ({ start, found }) => honeycomb(start, found)),
    each(moves, ({ start, found }) => bare(start, found)),
  ]);
  const hexes = Math.round(moves.reduce((sum, { found }) => sum + found, 0) / moves.length);

  // Each is a fresh copy of the lists, so that no earlier trace answers for it.
  const fresh = (at) => ({ ...at, units: Object.fromEntries(game.sides.map((side) => [side, [...at.units[side]]])) });
  const armies = evenly(states).flatMap((at) => game.sides.map((side) => ({ at, side })));
  const [, traced] = sideBySide([
    each(armies, () => bare(board.hexes[board.hexes.length >> 1], Infinity)),
    each(armies, ({ at, side }) => supply(fresh(at), side)),
  ]);

  const us = `${rounded(ours.us)} µs for ${hexes} hexes`;
  return [
    finding(
      'Reach, to honeycomb-grid',
      game.id,
      `${rounded(byHoneycomb.times)}× as fast (${us})`,
      '25× or more',
      byHoneycomb.times >= 25,
    ),
    finding(
      'Reach, to a bare search',
      game.id,
      `${rounded(1 / byBare.times)}× as long`,
      '3× or less',
      1 / byBare.times <= 3,
    ),
    finding(
      'Supply of an army, to a bare search',
      game.id,
      `${rounded(traced.times)}× as long (${rounded(traced.us)} µs)`,
      '3× or less',
      traced.times <= 3,
    ),
  ];
}
