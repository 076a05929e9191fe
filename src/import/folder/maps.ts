// Boards as the Tiled maps of a folder.
import { isLeft, map } from 'fp-ts/lib/Either.js';
import { didYouMean } from '../../core/nearest.js';
import { type BoardData, parseBoard } from '../../hex/board.js';
import type { Files, Read } from '../files.js';
import { refuse } from '../limits.js';
import { findTiled, type TiledReading } from '../tiled/read.js';
import { writeTiled } from '../tiled/write.js';
import type { Folder, Maps } from './layout.js';
import { valueAt } from './paths.js';
import { MAIN_FILE } from './sources.js';

export const missing = (file: string, { names }: Folder): Read<never> =>
  refuse(
    file,
    'no-such-file',
    `${MAIN_FILE} names this file, and the folder does not have it${didYouMean(file, names)}`,
  );

export const readMapFile = (file: string, folder: Folder): Read<TiledReading> =>
  folder.find(file) === undefined ? missing(file, folder) : findTiled(folder.find, file);

/** A path in a board, in the words of Tiled. */
function placeInMap(data: BoardData, within: string): string {
  const [, field, name] = /^(legend|hexsides|routes|regions)\.(.+?)(\[\d+\])?$/.exec(within) ?? [];
  if (field === undefined || name === undefined) return within;
  if (field !== 'legend') return `layer "${field.slice(0, -1)}: ${name}"`;
  const [board, terrain] = [parseBoard(data), data.legend[name]];
  const hex = isLeft(board) ? undefined : board.right.hexes.find((each) => board.right.terrain(each) === terrain);
  return isLeft(board) || hex === undefined ? 'tileset' : `hex ${board.right.label(hex)}`;
}

/** Several maps are told apart by the `id` of what holds each, or else by their places. */
export const tiledMaps = (at: string): Maps => ({
  at,
  write(scenario, path) {
    const idAt = (i: string | number): unknown => valueAt(scenario, [...path.slice(0, -2), i, 'id']);
    const [index = 0] = path.slice(-2, -1);
    const id = idAt(index);
    const isPlain = typeof id === 'string' && /^(?!no-)[a-z\d-]{1,40}$/.test(id);
    const name = idAt(1) === undefined ? 'map' : `map-${isPlain ? id : `no-${Number(index) + 1}`}`;
    const written = writeTiled(valueAt(scenario, path) as BoardData, name);
    return map((files: Files) => ({ files, reference: `${name}.tmx` }))(written);
  },
  read(file, folder) {
    if (typeof file !== 'string') return undefined;
    return map(({ board, notes }: TiledReading) => ({
      board,
      notes,
      source: { file, place: (within: string) => placeInMap(board, within) },
    }))(readMapFile(file, folder));
  },
});
