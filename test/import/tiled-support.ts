import { deflateSync, gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { readTiled } from '../../src/import/tiled/read.js';

export const attributes = (values) =>
  Object.entries(values)
    .map(([key, value]) => ` ${key}="${value}"`)
    .join('');

export const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<property name="${name}" value="${value}"/>`)
    .join('')}</properties>`;

/** Tiles 1 to 3 are terrain, 4 and 5 have sides, and 6 has nothing. */
export const TILES = [
  { terrain: 'clear' },
  { terrain: 'forest' },
  { terrain: 'city' },
  { sides: 'NE' },
  { sides: 'n, s' },
];
export const tiles = TILES.map((tile, id) => `<tile id="${id}">${properties(tile)}</tile>`).join('');
export const TILESET = `<tileset firstgid="1" name="land" tilecount="6">${tiles}</tileset>`;

/** The centre of cell 0, 0 is at 20, 20. Columns are 30 apart and rows 40, and odd columns are 20 lower. */
export const MAP = {
  orientation: 'hexagonal',
  width: 3,
  height: 3,
  tilewidth: 40,
  tileheight: 40,
  hexsidelength: 20,
  staggeraxis: 'x',
  staggerindex: 'odd',
};

export const tmx = (inside, settings = {}, tileset = TILESET) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map${attributes({ ...MAP, ...settings })}>\n${tileset}\n${inside}\n</map>\n`;

export const layer = (gids, name = 'Ground', inside = '') =>
  `<layer name="${name}">${inside}<data encoding="csv">\n${gids}\n</data></layer>`;

export const CLEAR = layer(Array(9).fill(1));

export const objects = (name, ...inside) => `<objectgroup name="${name}">${inside.join('')}</objectgroup>`;
export const object = (values, inside = '') => `<object${attributes({ id: 1, ...values })}>${inside}</object>`;
export const polyline = (points, values = {}) => object(values, `<polyline points="${points}"/>`);

export function base64(gids, compression = '') {
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  return ({ zlib: deflateSync, gzip: gzipSync }[compression]?.(bytes) ?? bytes).toString('base64');
}

export function boardIn(map, options = undefined, files = {}) {
  const read = readTiled({ map, ...files }, 'map', options);
  expect(read.left).toBeUndefined();
  return read.right;
}

export const problemsIn = (map, options = undefined, files = {}) =>
  (readTiled({ map, ...files }, 'map', options).left ?? []).map(
    ({ file, path, message }) => `${file}: ${path}: ${message}`,
  );
