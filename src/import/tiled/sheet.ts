// Which hex of the board each of Tiled's cells is.
import { isLeft } from 'fp-ts/lib/Either.js';
import { flag, integer, oneOf, recordOf, shape, text, type TypeOf } from '../../core/codec.js';
import { Origin } from '../../core/origin.js';
import { decode } from '../../core/problem.js';
import type { Grid, Hex } from '../../hex/grid.js';
import type { Layout } from '../../hex/layout.js';
import { folded, isTrue, numberOf } from './document.js';
import type { Faults } from './faults.js';
import type { Cell, Lattice, Spot } from './lattice.js';
import type { TiledMap } from './map.js';

const LABELS = ['CCRR', 'CC.RR', 'letters'] as const satisfies readonly Layout['labels'][];

/** All but `legend` may be custom properties of the map instead. An option overrides a property. */
export const TiledOptions = shape(
  {},
  {
    /** Terrain for tiles with no `terrain` property, by `TILESET:ID` or by the tile's number in the map. */
    legend: recordOf(text),
    /** `CCRR` by default. */
    labels: oneOf(LABELS),
    prefix: text,
    /** The printed number of Tiled's column 0; 1 by default. */
    firstColumn: integer(-9999, 9999),
    /** The printed number of Tiled's row 0; 1 by default. */
    firstRow: integer(-9999, 9999),
    /** `published` by default. */
    origin: Origin,
    /** What would be a note is a problem. */
    strict: flag,
  },
);
export type TiledOptions = TypeOf<typeof TiledOptions>;

export function readSettings({ properties }: TiledMap, options: TiledOptions, faults: Faults): TiledOptions {
  const number = (key: string): unknown => {
    const given = properties.get(folded(key));
    return Number.isNaN(numberOf(given)) ? given : numberOf(given);
  };
  const labels = properties.get('labels');
  const own = {
    labels: LABELS.find((each) => folded(each) === folded(labels ?? '')) ?? labels,
    prefix: properties.get('prefix'),
    firstColumn: number('firstColumn'),
    firstRow: number('firstRow'),
    origin: properties.get('origin')?.toLowerCase(),
    strict: isTrue(properties.get('strict')),
  };
  const given = Object.entries(options).filter(([, value]: [string, unknown]) => value !== undefined);
  const settings = decode(TiledOptions, { ...own, ...Object.fromEntries(given) });
  if (!isLeft(settings)) return settings.right;
  for (const { code, path, message } of settings.left) faults.add(code, `map property ${path}`, message);
  return options;
}

/** Tiled tells the shifted lines by its own count from 0, and a layout by their printed numbers. Either gives the other. */
export const recount = (shifted: 'odd' | 'even', first: number): 'odd' | 'even' =>
  (shifted === 'odd') === (first % 2 === 0) ? 'odd' : 'even';

/** The layout of a board whose top left hex is this cell. */
export function layoutOf({ measures }: TiledMap, settings: TiledOptions, corner: Cell): Layout {
  const { labels = 'CCRR', prefix, firstColumn = 1, firstRow = 1 } = settings;
  const [column, row] = [firstColumn + corner.x, firstRow + corner.y];
  return {
    hexes: measures.axis === 'x' ? 'flat' : 'pointy',
    shifted: recount(measures.index, measures.axis === 'x' ? firstColumn : firstRow),
    labels,
    ...(prefix !== undefined && { prefix }),
    ...(column !== 1 && { firstColumn: column }),
    ...(row !== 1 && { firstRow: row }),
  };
}

/** A board's hexes, laid on a map with the top left one at `corner`. */
export class Sheet {
  private readonly zero: Cell;

  constructor(
    readonly grid: Grid,
    readonly lattice: Lattice,
    corner: Cell,
  ) {
    const { firstColumn = 1, firstRow = 1 } = grid.layout;
    this.zero = { x: firstColumn - corner.x, y: firstRow - corner.y };
  }

  hexIn({ x, y }: Cell): Hex {
    return this.grid.at({ column: this.zero.x + x, row: this.zero.y + y });
  }

  hexAt(centre: Spot): Hex {
    return this.hexIn(this.lattice.cell(centre));
  }

  centre(hex: Hex): Spot {
    const { column, row } = this.grid.offset(hex);
    return this.lattice.centre({ x: column - this.zero.x, y: row - this.zero.y });
  }

  /** A cell as a message names it: by its label if it is on the board, and as Tiled's status bar does. */
  name(cell: Cell): string {
    const label = this.grid.label(this.hexIn(cell));
    return label ? `hex ${label} (cell ${cell.x}, ${cell.y})` : `cell ${cell.x}, ${cell.y}`;
  }
}
