import { isLeft, map as mapRight } from 'fp-ts/lib/Either.js';
import { isRecord } from '../../core/codec.js';
import { faultsIn, under } from '../../core/problem.js';
import { type Board, type BoardData, parseBoard } from '../../hex/board.js';
import type { FileProblem, Files, Read } from '../files.js';
import { type Faults, gather } from './faults.js';
import { FeatureReader } from './features.js';
import { Lattice } from './lattice.js';
import { readMap } from './map.js';
import { layoutOf, readSettings, Sheet, TiledOptions } from './sheet.js';
import { Palette, readGround } from './terrain.js';
import type { Finder } from './tilesets.js';
import { Tracer } from './tracing.js';

/** A board from a Tiled map, with the warnings that did not stop it. */
export interface TiledReading {
  readonly board: BoardData;
  /** What was passed over or made up, and might be a mistake. */
  readonly notes: readonly FileProblem[];
}

function compile(data: BoardData, faults: Faults): Board | undefined {
  const board = parseBoard(data);
  if (!isLeft(board)) return board.right;
  for (const { code, path, message } of board.left) faults.add(code, path, message);
  return undefined;
}

function readBoard(find: Finder, options: TiledOptions, faults: Faults): TiledReading | undefined {
  const mistakes = under('options', faultsIn(TiledOptions, options));
  for (const { code, path, message } of mistakes) faults.add(code, path, message);
  const map = mistakes.length === 0 ? readMap(find, faults) : undefined;
  if (!map) return undefined;
  const settings = readSettings(map, options, faults);
  const palette = new Palette(map, settings.legend, faults);
  const ground = readGround(map, palette, faults);
  if (!ground) return undefined;
  if (palette.isBare) {
    faults.note(
      'no-terrain',
      '',
      'no tile has a "terrain" property and there is no legend, so tiles go by their numbers',
    );
  }
  const { legend, rows, corner, base } = ground;
  const plain = { origin: settings.origin ?? 'published', layout: layoutOf(map, settings, corner), legend, rows };
  const grid = compile(plain, faults);
  if (!grid) return undefined;
  const sheet = new Sheet(grid, new Lattice(map.measures), corner);
  const reader = new FeatureReader(sheet, new Tracer(sheet, base.offset, faults), palette, faults);
  for (const layer of map.layers) reader.read(layer);
  if (settings.strict) for (const { code, path, message } of faults.notes) faults.add(code, path, message);
  const board = { ...plain, ...reader.features() };
  return compile(board, faults) && { board, notes: faults.notes };
}

/** As `inspectTiled`, for files that are fetched as the map asks for them. */
export const findTiled = (find: Finder, entry: string, options: TiledOptions = {}): Read<TiledReading> =>
  gather(typeof entry === 'string' ? entry : '', (faults) => readBoard(find, options, faults));

/** Paths match in any letter case, as they did for a map made on Windows. */
function finderOf(files: Files): Finder {
  const exact = new Map(Object.entries(isRecord(files) ? files : {}));
  const plain = (path: string): string => path.replaceAll('\\', '/').replace(/^\.\//, '').normalize().toLowerCase();
  const loose = new Map([...exact].map(([path, contents]) => [plain(path), contents]));
  return (path) => exact.get(path) ?? loose.get(plain(path));
}

/** As `readTiled`, with notes on what it passed over, for showing to the map's owner. */
export const inspectTiled = (files: Files, entry: string, options?: TiledOptions): Read<TiledReading> =>
  findTiled(finderOf(files), entry, options);

/** The board in a hexagonal Tiled map. `entry` is its path among `files`, which hold its outer tilesets too. */
export const readTiled = (files: Files, entry: string, options?: TiledOptions): Read<BoardData> =>
  mapRight(({ board }: TiledReading) => board)(inspectTiled(files, entry, options));
