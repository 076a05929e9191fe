import { left } from 'fp-ts/lib/Either.js';
import { MOST_HEXES, MOST_NESTING, MOST_UNITS } from '../core/limits.js';
import type { Read } from './files.js';

const MEGABYTE = 2 ** 20;

/** The most that a reader takes. Each is well above real use, and a file past one is refused before it costs much. */
export const LIMITS = {
  /** Bytes in one file. */
  fileSize: 32 * MEGABYTE,
  /** Bytes that come out of one archive or compressed stream. */
  unpackedSize: 64 * MEGABYTE,
  /** Files in one archive. */
  entries: 10_000,
  /** Levels of XML elements, JSON values or layer groups inside each other. */
  nesting: MOST_NESTING,
  /** Elements in one XML file. */
  elements: 1_000_000,
  /** Hexes in the rectangle that holds a map. */
  hexes: MOST_HEXES,
  /** Hexes along one side of a map. */
  side: 1000,
  /** Cells in all the layers of a map, and steps along all its lines and shapes. */
  cells: 8_000_000,
  /** Counters in one scenario. */
  units: MOST_UNITS,
  /** Rows in one spreadsheet. */
  rows: 100_000,
  /** Columns in one spreadsheet. */
  columns: 1000,
  /** Problems listed for one file. */
  problems: 200,
} as const;

export const inMegabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE)} MB`;

/** The refusal of a whole file, for one cause. */
export const refuse = (file: string, code: string, message: string, path = ''): Read<never> =>
  left([{ file, code, path, message }]);

export const tooLarge = (file: string, size: number): Read<never> =>
  refuse(file, 'too-large', `the file has ${inMegabytes(size)}, and the limit is ${inMegabytes(LIMITS.fileSize)}`);
