// The boards of an ASL folder: each is a Tiled map, or a VASL board.
import { flatMap, isLeft, left, map, right } from 'fp-ts/lib/Either.js';
import { isRecord } from '../../core/codec.js';
import type { Board } from '../../games/asl/map/board.js';
import { type Files, inFile, type Read } from '../files.js';
import { LIMITS, refuse } from '../limits.js';
import { isBytes } from '../text.js';
import { writeTiled } from '../tiled/write.js';
import { readVaslBoard, type VaslBoard } from '../vasl/board.js';
import { describeUnmodelled } from '../vasl/unmodelled.js';
import { aslToMap, mapToAsl } from './asl-board.js';
import { readJson, writeJson } from './json.js';
import type { Folder, MapReading, Maps } from './layout.js';
import { missing, readMapFile } from './maps.js';
import { valueAt } from './paths.js';

type Fields = Readonly<Record<string, unknown>>;

/** The game's messages name the hex, and its lists of hexes are not in the file. */
const place = (within: string): string =>
  within.replace(/^(rows|buildings|rowhouses|storeys|stairs|roads|gullies|walls|hedges)\b.*/, '$1');

function readVasl(file: string, { id, artwork, ...more }: Fields, folder: Folder): Read<MapReading> {
  const contents = folder.find(file);
  if (contents === undefined) return missing(file, folder);
  if (!isBytes(contents)) return refuse(file, 'not-zip', 'a board is a Tiled map, .tmx or .tmj, or a VASL archive');
  return map(({ board, unmodelled }: VaslBoard) => ({
    board: { ...board, ...(id !== undefined && { id }), ...more },
    source: { file, place },
    notes: unmodelled.map((each) => ({ file, code: 'unmodelled', path: '', message: describeUnmodelled(each) })),
  }))(readVaslBoard(file, contents, typeof id === 'string' ? id : undefined));
}

function readDrawn(file: string, { artwork, ...more }: Fields, folder: Folder): Read<MapReading> {
  const drawn = flatMap(readMapFile(file, folder), ({ board, notes }) => {
    const read = mapToAsl(board);
    return isLeft(read) ? left(inFile(file, read.left.slice(0, LIMITS.problems))) : right({ board: read.right, notes });
  });
  const picture = typeof artwork === 'string' ? readJson(artwork, folder) : right(artwork);
  if (isLeft(drawn) || isLeft(picture))
    return left([drawn, picture].flatMap((each) => (isLeft(each) ? each.left : [])));
  const board = { ...drawn.right.board, ...more, ...(artwork !== undefined && { artwork: picture.right }) };
  return right({ board, notes: drawn.right.notes, source: { file, place } });
}

export const aslMaps: Maps = {
  at: 'map.boards.*.board',
  write(scenario, path) {
    const board = valueAt(scenario, path) as Board;
    const { id, name, shapes, artwork } = board;
    const stem = id === undefined ? 'board' : `board-${id}`;
    const picture = `${stem}-artwork.json`;
    return map((files: Files) => ({
      files: { ...files, ...(artwork && { [picture]: writeJson(artwork) }) },
      reference: { file: `${stem}.tmx`, id, name, shapes, artwork: artwork && picture },
    }))(writeTiled(aslToMap(board), stem));
  },
  read(reference, folder) {
    const { file, ...more } = isRecord(reference) ? reference : { file: reference };
    if (typeof file !== 'string') return undefined;
    return (/\.(tmx|tmj|json)$/i.test(file) ? readDrawn : readVasl)(file, more, folder);
  },
};
