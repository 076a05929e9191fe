// Nine stand-in map tiles. The printed ones are pictures, so these are original and copy none of them.
import type { BoardData } from '../../../hex/board.js';
import { type Layout, makeLabel } from '../../../hex/layout.js';

const LAYOUT: Layout = { hexes: 'flat', shifted: 'even', labels: 'CCRR' };

const LEGEND: BoardData['legend'] = {
  '.': 'clear',
  '=': 'road',
  '#': 'bridge',
  '~': 'river',
  b: 'brush',
  l: 'light-forest',
  r: 'rocks',
  f: 'forest',
  h: 'heavy-forest',
  w: 'wooden-building',
  s: 'stone-building',
};
/** Follows the mark of a hex that is on a hill. */
const HILL = '^';

/**
 * Each is 8 columns by 7 rows: an even width keeps the same columns low wherever a tile is laid. Roads leave by row 4
 * and column 4, and rivers by column 5.
 */
export const TILES = {
  farmland: [
    '.  .  b  .  .  .  l  l',
    '.  .  b  .  w  .  .  l',
    '.  l  .  .  .  b  .  .',
    '=  =  .  b  .  =  =  =',
    '.  .  =  =  =  .  .  .',
    'b  .  .  w  .  .  b  .',
    'b  .  .  .  l  .  b  .',
  ],
  heath: [
    '.  b  .  .  r  .  .  .',
    '.  .  .  b  .  .  l  .',
    '.  =  =  =  .  b  .  .',
    '=  .  b  .  =  =  =  =',
    '.  .  .  r^ .^ .  b  .',
    'l  .  b  .^ b^ .  .  .',
    'l  l  .  .  .  .  r  .',
  ],
  hill: [
    '.  .  .  l^ f^ .  .  .',
    '.  b  .^ .^ l^ r^ .  .',
    '.  .  b^ .^ s^ .^ b^ .',
    '=  =  .  r^ .^ b^ .  =',
    '.  .  =  .  b  =  =  .',
    'l  .  =  =  =  .  .  l',
    'f  l  .  .  .  w  .  .',
  ],
  ridge: [
    '.  .  b  .^ l^ f^ .  .',
    '.  .  .  b^ r^ .^ .  b',
    'l  .  .  .  .^ b  .  .',
    '=  =  =  =  =  =  =  =',
    '.  b  .  .^ b^ .  .  w',
    '.  .  r^ .^ l^ .^ .  .',
    '.  .  .  h^ f^ .  l  .',
  ],
  woods: [
    'l  f  .  =  l  f  h  f',
    '.  l  .  =  .  f  h  l',
    '.  .  l  =  .  l  f  .',
    '=  =  =  =  =  =  =  =',
    '.  l  .  .  =  .  l  .',
    'f  f  l  =  =  .  .  .',
    'h  f  .  =  .  l  f  l',
  ],
  crossroads: [
    '.  .  .  =  .  b  .  .',
    '.  l  .  =  .  .  .  l',
    '.  b  w  =  w  .  b  .',
    '=  =  =  =  =  =  =  =',
    '.  .  b  =  s  .  .  .',
    '.  .  .  =  .  l  l  .',
    'b  .  .  =  .  .  f  .',
  ],
  village: [
    '.  l  .  =  .  b  .  .',
    '.  .  w  =  w  .  l  .',
    '.  b  w  =  s  w  .  w',
    '=  =  =  =  =  =  =  =',
    '.  .  w  =  s  w  b  .',
    '.  l  .  =  w  .  .  .',
    '.  .  b  =  .  .  l  l',
  ],
  bridge: [
    '.  .  l  .  ~  b  .  .',
    '.  b  .  .  ~  .  .^ l^',
    '.  .  w  b  ~  w  .^ .^',
    '=  =  =  =  #  =  =  =',
    '.  .  l  ~  ~  b  s  .',
    'l  .  .  ~  b  .  .  .',
    'f  l  .  b  ~  .  l  f',
  ],
  mill: [
    'l  .  .  b  ~  .  .  l',
    '.  .^ .^ .  ~  ~  b  .',
    '.  b^ l^ .  w  ~  .  .',
    '=  =  =  =  =  #  =  =',
    '.  .  b  .  .  ~  w  .',
    '.  .  .  l  ~  .  s  .',
    'b  .  .  .  ~  b  .  .',
  ],
} satisfies Record<string, readonly string[]>;
export type Tile = keyof typeof TILES;

/** The rows of hexes that some tiles make side by side. */
const abreast = (tiles: readonly Tile[]): string[][] =>
  TILES.farmland.map((_, y) => tiles.flatMap((tile) => TILES[tile][y]?.split(/ +/) ?? []));

/** Lays rows of tiles, from the north-west (5.5). Each area is a region, written as `BoardData` writes one. */
export function lay(tiles: readonly (readonly Tile[])[], areas: Readonly<Record<string, string>> = {}): BoardData {
  const rows = tiles.flatMap(abreast);
  const hill = rows.flatMap((marks, y) =>
    marks.flatMap((mark, x) => (mark.endsWith(HILL) ? [makeLabel(LAYOUT, { column: x + 1, row: y + 1 })] : [])),
  );
  return {
    origin: 'stand-in',
    layout: LAYOUT,
    legend: LEGEND,
    rows: rows.map((marks) => marks.join(' ').replaceAll(HILL, '')),
    regions: { hill, ...Object.fromEntries(Object.entries(areas).map(([name, hexes]) => [name, [hexes]])) },
  };
}
