// Hexes as polygons in the plane, worked out from their printed columns and rows alone.
import fc from 'fast-check';
import { boardOf, clearRows, layouts, pick } from './boards.js';

/**
 * A centre, with y downward. Across the grain the unit is half a hexside, and along it half the distance between
 * neighbours, so every corner has whole coordinates.
 */
export function centreOf({ hexes, shifted }, { column, row }) {
  const stagger = (line) => (Math.abs(line % 2) === (shifted === 'odd' ? 1 : 0) ? 1 : 0);
  return hexes === 'flat' ? [3 * column, 2 * row + stagger(column)] : [2 * column + stagger(row), 3 * row];
}

/** Degrees clockwise from direction 0, which is north on flat hexes and north-west on pointy ones. */
export function bearing(board, from, to) {
  const [[x0, y0], [x1, y1]] = [from, to].map((hex) => centreOf(board.layout, board.offset(hex)));
  const isFlat = board.layout.hexes === 'flat';
  const [east, north] = isFlat ? [x1 - x0, (y0 - y1) * Math.sqrt(3)] : [(x1 - x0) * Math.sqrt(3), y0 - y1];
  return (Math.atan2(east, north) * 180) / Math.PI + (isFlat ? 0 : 30);
}

/** The hex that some steps lead to, once each is turned clockwise. */
export const walked = (board, start, steps, turn = 0) =>
  steps.reduce((hex, direction) => board.neighbour(hex, (direction + turn) % 6), start);

/** A clear board of any layout, and two of its hexes. */
export const pairs = (side) =>
  fc.tuple(layouts, fc.nat(), fc.nat()).map(([layout, one, other]) => {
    const board = boardOf({ layout, rows: clearRows(side, side) });
    return { board, from: pick(board.hexes, one), to: pick(board.hexes, other) };
  });

/** A board of any layout with a hex that has 12 more on every side, and a turn to give to whatever is laid there. */
export const placings = fc.tuple(layouts, fc.nat(2), fc.nat(2), fc.nat(5)).map(([layout, across, down, turn]) => {
  const board = boardOf({ layout, rows: clearRows(27, 27) });
  return {
    board,
    turn,
    centre: board.at({ column: layout.firstColumn + 12 + across, row: layout.firstRow + 12 + down }),
  };
});

/** The way to each hex within a radius, as steps from the centre. */
export function waysWithin(radius) {
  const ways = [[]];
  for (let direction = 0; direction < 6; direction++) {
    for (let out = 1; out <= radius; out++) {
      for (let aside = 0; out + aside <= radius; aside++) {
        ways.push([...Array(out).fill(direction), ...Array(aside).fill((direction + 1) % 6)]);
      }
    }
  }
  return ways;
}
