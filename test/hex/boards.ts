// Small boards, and the plainest possible searches, for the tests of boards and systems.
import fc from 'fast-check';
import { describeProblem, parseBoard } from 'hexcounter';

export const DIRECTIONS = [0, 1, 2, 3, 4, 5];

/** Checks a property with a fixed seed, so that a failure repeats. */
export const check = (property, numRuns = 100) => fc.assert(property, { seed: 1941, numRuns });

export const clearRows = (columns, rows) => Array.from({ length: rows }, () => '.'.repeat(columns));

/** Flat hexes with the even columns lower, unless the layout says otherwise. */
export const boardData = ({ layout = {}, ...more } = {}) => ({
  origin: 'stand-in',
  layout: { hexes: 'flat', shifted: 'even', labels: 'CCRR', ...layout },
  legend: { '.': 'clear', f: 'forest', '~': 'lake' },
  rows: clearRows(5, 5),
  ...more,
});

export function boardOf(data) {
  const parsed = parseBoard(boardData(data));
  if (parsed._tag === 'Left') throw new Error(parsed.left.map(describeProblem).join('\n'));
  return parsed.right;
}

export const labelsOf = (board, hexes) => [...hexes].map(board.label).sort();

export const layouts = fc.record({
  hexes: fc.constantFrom('flat', 'pointy'),
  shifted: fc.constantFrom('odd', 'even'),
  firstColumn: fc.integer({ min: -12, max: 12 }),
  firstRow: fc.integer({ min: -12, max: 12 }),
});

/** Boards of any layout, drawn with these marks. The first hex is always clear, so that none is empty. */
export const boards = (marks = '...._', least = 1, most = 6) =>
  fc
    .record({
      layout: layouts,
      columns: fc.integer({ min: least, max: most }),
      rows: fc.integer({ min: least, max: most }),
      cells: fc.array(fc.constantFrom(...marks), { minLength: most * most, maxLength: most * most }),
    })
    .map(({ layout, columns, rows, cells }) => {
      const drawn = ['.', ...cells].join('');
      return boardOf({ layout, rows: Array.from({ length: rows }, (_, y) => drawn.substr(y * columns, columns)) });
    });

export const pick = (items, number) => items[number % items.length];

/** A function that gives each step one of these values, not the same both ways. */
export const stepValues = (...values) =>
  fc
    .array(fc.constantFrom(...values), { minLength: 53, maxLength: 53 })
    .map((table) => (from, direction) => pick(table, from * 6 + direction));

/** The least cost of every hex that can be reached, by trying every step until nothing improves. */
export function relax(board, starts, stepCost) {
  const costs = new Map(starts.map((hex) => [hex, 0]));
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const [from, spent] of costs) {
      for (const to of board.neighbours(from)) {
        const total = spent + stepCost(from, board.direction(from, to), to);
        if (total >= (costs.get(to) ?? Infinity)) continue;
        costs.set(to, total);
        isSettled = false;
      }
    }
  }
  return costs;
}

/** What it costs to walk these hexes in order; `NaN` if two of them are not neighbours. */
export const costOfWalk = (board, hexes, stepCost) =>
  hexes.slice(1).reduce((total, to, i) => {
    const direction = board.direction(hexes[i], to);
    return direction === undefined ? NaN : total + stepCost(hexes[i], direction, to);
  }, 0);
