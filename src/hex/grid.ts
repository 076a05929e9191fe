import { interned } from '../core/interned.js';
import {
  type Direction,
  type Layout,
  makeLabel,
  type Offset,
  STEPS,
  stepsAcross,
  toAxial,
  toOffset,
} from './layout.js';

declare const hexBrand: unique symbol;

/** A hex's place in its board's arrays. States, commands and events name hexes by label instead. */
export type Hex = number & { readonly [hexBrand]: true };

/** What lies beyond the edge of a board. */
export const NOWHERE = -1 as Hex;

/** Numbered places and the ways between them, which is all that a search needs. */
export interface Graph {
  /** The length of an array that has an entry for every place. */
  readonly size: number;
  /** As many entries for each place, one for each way out: six on a grid. `NOWHERE` where a way leads nowhere. */
  readonly adjacency: Int32Array;
}

export const waysOf = ({ size, adjacency }: Graph): number => adjacency.length / size;

/** Labelled places that need not lie in a plane, as the storeys of a building do not. Every `Grid` is one. */
export interface Network<Way extends number = number> extends Graph {
  /** The place with this label, or `NOWHERE`. */
  readonly hex: (label: string) => Hex;
  /** The place as the map prints it, and as commands and events name it. */
  readonly label: (hex: Hex) => string;
  /** The way from a place to its neighbour; `undefined` if they are not neighbours. */
  readonly direction: (from: Hex, to: Hex) => Way | undefined;
  /** `Infinity` from or to `NOWHERE`. */
  readonly distance: (from: Hex, to: Hex) => number;
}

/** The labels of some hexes. A plain loop, for lines that are drawn by the hundred. */
export function labelled({ label }: Network, hexes: readonly Hex[]): string[] {
  const labels = new Array<string>(hexes.length);
  for (let i = 0; i < hexes.length; i++) labels[i] = label(hexes[i] as Hex);
  return labels;
}

/** The hexes of a map, without what is printed on them. */
export interface Grid extends Network<Direction> {
  readonly layout: Layout;
  readonly columns: number;
  readonly rows: number;
  /** Every hex on the board, row by row. */
  readonly hexes: readonly Hex[];
  /** The hex at this column and row, or `NOWHERE`. */
  readonly at: (offset: Offset) => Hex;
  /** The hex's column and row, which `at` takes back. */
  readonly offset: (hex: Hex) => Offset;
  /** The next hex in a direction, or `NOWHERE`. */
  readonly neighbour: (hex: Hex, direction: Direction) => Hex;
  /** The adjacent hexes that are on the board. */
  readonly neighbours: (hex: Hex) => readonly Hex[];
  /** Every hex on the board at this distance or less. */
  readonly within: (centre: Hex, radius: number) => readonly Hex[];
}

/** Whether two hexes are at this distance or less. They are numbered row by row, which rules out most pairs at once. */
export const isWithin = (grid: Grid, from: Hex, to: Hex, radius: number): boolean =>
  Math.abs(from - to) < (radius + 1) * grid.columns && grid.distance(from, to) <= radius;

const ZERO = '0'.charCodeAt(0);

/** The number that the figures of a label make. Users' input comes here, so it may be no string. */
function figuresIn(label: string): number {
  let number = 0;
  for (let i = 0; typeof label === 'string' && i < label.length; i++) {
    const figure = label.charCodeAt(i) - ZERO;
    if (figure >= 0 && figure <= 9) number = (number * 10 + figure) | 0;
  }
  return number;
}

export function makeGrid(
  layout: Layout,
  columns: number,
  rows: number,
  exists: (across: number, down: number) => boolean,
): Grid {
  const { firstColumn = 1, firstRow = 1 } = layout;
  const size = columns * rows;
  const extremes = [firstColumn, firstRow, firstColumn + columns - 1, firstRow + rows - 1];
  const digits = Math.max(2, ...extremes.map((number) => String(Math.abs(number)).length));

  const offset = (hex: Hex): Offset => ({
    column: firstColumn + (hex % columns),
    row: firstRow + Math.floor(hex / columns),
  });
  const at = ({ column, row }: Offset): Hex => {
    const across = column - firstColumn;
    const down = row - firstRow;
    const isOnBoard =
      Number.isInteger(across) &&
      Number.isInteger(down) &&
      across >= 0 &&
      across < columns &&
      down >= 0 &&
      down < rows &&
      exists(across, down);
    return isOnBoard ? ((down * columns + across) as Hex) : NOWHERE;
  };

  const hexes: Hex[] = [];
  const labels = new Array<string>(size).fill('');
  const byLabel = new Map<string, Hex>();
  const adjacency = new Int32Array(size * 6).fill(NOWHERE);
  const qs = new Int32Array(size);
  const rs = new Int32Array(size);
  for (let index = 0; index < size; index++) {
    const hex = at(offset(index as Hex));
    if (hex === NOWHERE) continue;
    const { q, r } = toAxial(layout, offset(hex));
    hexes.push(hex);
    byLabel.set((labels[hex] = interned(makeLabel(layout, offset(hex), digits))), hex);
    qs[hex] = q;
    rs[hex] = r;
    STEPS.forEach((step, way) => (adjacency[hex * 6 + way] = at(toOffset(layout, { q: q + step.q, r: r + step.r }))));
  }

  // A label in figures is read as its column and row, which is quicker than a look in a table of thousands.
  const rowLimit = (10 ** digits) | 0;
  function lookUp(label: string): Hex {
    const number = layout.labels === 'letters' ? -1 : figuresIn(label);
    const hex = ((number % rowLimit) - firstRow) * columns + ((number / rowLimit) | 0) - firstColumn;
    return hex >= 0 && hex < size && labels[hex] === label && label !== ''
      ? (hex as Hex)
      : (byLabel.get(label) ?? NOWHERE);
  }
  // Rules ask for one unit's hex many times running.
  let [lastLabel, lastHex] = ['', NOWHERE];
  const hexOf = (label: string): Hex => (label === lastLabel ? lastHex : (lastHex = lookUp((lastLabel = label))));
  const neighbour = (hex: Hex, direction: Direction): Hex => (adjacency[hex * 6 + direction] ?? NOWHERE) as Hex;
  const neighbours = (hex: Hex): Hex[] => {
    const found: Hex[] = [];
    for (let way = 0; way < 6; way++) {
      const next = neighbour(hex, way as Direction);
      if (next !== NOWHERE) found.push(next);
    }
    return found;
  };
  const direction = (from: Hex, to: Hex): Direction | undefined => {
    for (let way = 0; way < 6 && to !== NOWHERE; way++) if (adjacency[from * 6 + way] === to) return way as Direction;
    return undefined;
  };
  const distance = (from: Hex, to: Hex): number => {
    if (from === NOWHERE || to === NOWHERE) return Infinity;
    return stepsAcross((qs[from] ?? 0) - (qs[to] ?? 0), (rs[from] ?? 0) - (rs[to] ?? 0));
  };
  const within = (centre: Hex, reach: number): Hex[] => {
    if (centre === NOWHERE) return [];
    const radius = Math.floor(reach);
    const { column, row } = offset(centre);
    const found: Hex[] = [];
    for (let y = Math.max(firstRow, row - radius); y <= row + radius && y < firstRow + rows; y++) {
      for (let x = Math.max(firstColumn, column - radius); x <= column + radius && x < firstColumn + columns; x++) {
        const hex = ((y - firstRow) * columns + x - firstColumn) as Hex;
        if (labels[hex] !== '' && distance(centre, hex) <= radius) found.push(hex);
      }
    }
    return found;
  };

  return {
    layout,
    columns,
    rows,
    size,
    hexes,
    adjacency,
    hex: hexOf,
    at,
    label: (hex) => labels[hex] ?? '',
    offset,
    neighbour,
    neighbours,
    direction,
    distance,
    within,
  };
}
