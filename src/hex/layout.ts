import { integer, oneOf, shape, text, type TypeOf } from '../core/codec.js';

/** How a map's hexes lie, and how it names them. */
export const Layout = shape(
  {
    /** Flat-topped hexes stand in columns; pointy-topped ones lie in rows. */
    hexes: oneOf(['flat', 'pointy']),
    /** Which columns are half a hex lower (or rows further right), by printed number, so a crop changes nothing. */
    shifted: oneOf(['odd', 'even']),
    /** `CCRR` is 3214, `CC.RR` is 23.37, and `letters` is F5, with A to Z and then AA, BB and so on. */
    labels: oneOf(['CCRR', 'CC.RR', 'letters']),
  },
  {
    /** Comes before every label, as the 1 of 1F5. */
    prefix: text,
    /** The number of the leftmost column; 1 by default. */
    firstColumn: integer(-9999, 9999),
    /** The number of the top row; 1 by default. */
    firstRow: integer(-9999, 9999),
  },
);
export type Layout = TypeOf<typeof Layout>;

/** A hex by its printed column and row. */
export interface Offset {
  readonly column: number;
  readonly row: number;
}

/** A hex on skewed axes, where a step in one direction is the same difference everywhere. */
export interface Axial {
  readonly q: number;
  readonly r: number;
}

/** Clockwise, from north on flat hexes and from north-west on pointy ones. */
export type Direction = 0 | 1 | 2 | 3 | 4 | 5;
/** The six ways out of a hex, clockwise. */
export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3, 4, 5];

/** The direction that leads back across the same hexside. */
export const opposite = (direction: Direction): Direction => ((direction + 3) % 6) as Direction;

export const STEPS: readonly Axial[] = [
  { q: 0, r: -1 },
  { q: 1, r: -1 },
  { q: 1, r: 0 },
  { q: 0, r: 1 },
  { q: -1, r: 1 },
  { q: -1, r: 0 },
];

/** How many steps it takes to cover a difference on the skewed axes. */
export const stepsAcross = (q: number, r: number): number => (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;

const skew = ({ shifted }: Layout, line: number): number => (shifted === 'odd' ? line : line + 1) >> 1;

export const toAxial = (layout: Layout, { column, row }: Offset): Axial =>
  layout.hexes === 'flat' ? { q: column, r: row - skew(layout, column) } : { q: column - skew(layout, row), r: row };

export const toOffset = (layout: Layout, { q, r }: Axial): Offset =>
  layout.hexes === 'flat' ? { column: q, row: r + skew(layout, q) } : { column: q + skew(layout, r), row: r };

const LETTERS = 26;
const lettered = (column: number): string =>
  String.fromCharCode(65 + ((column - 1) % LETTERS)).repeat(Math.max(0, Math.ceil(column / LETTERS)));

/** Every label of a map has as many digits as its largest number needs, and at least two. */
export function makeLabel(layout: Layout, { column, row }: Offset, digits = 2): string {
  const padded = (value: number): string => (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(digits, '0');
  const prefix = layout.prefix ?? '';
  if (layout.labels === 'letters') return `${prefix}${lettered(column)}${row}`;
  return `${prefix}${padded(column)}${layout.labels === 'CC.RR' ? '.' : ''}${padded(row)}`;
}
