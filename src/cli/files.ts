import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { isLeft } from 'fp-ts/lib/Either.js';
import { RECORD_BULK, tooLong } from '../core/limits.js';
import { type Checked, describeProblem, parseJson } from '../core/problem.js';
import type { FileProblem } from '../import/files.js';
import { inMegabytes, LIMITS } from '../import/limits.js';
import { decodeText } from '../import/text.js';
import { oneLine, UsageError } from './terminal.js';

/** The value, or else every problem with it, each on a line under the name of where it came from. */
export function orComplain<A>(source: string, result: Checked<A>): A {
  if (!isLeft(result)) return result.right;
  throw new UsageError(result.left.map((each) => `${source}: ${describeProblem(each)}`).join('\n'));
}

/** Refuses a file that is past every limit without reading it. */
export function readBytes(path: string): Uint8Array {
  if (statSync(path).size > RECORD_BULK.size) throw new Error(tooLong(RECORD_BULK));
  return readFileSync(path);
}

function readText(path: string): string {
  let bytes: Uint8Array;
  try {
    bytes = readBytes(path);
  } catch (error) {
    throw new UsageError(`${path}: cannot read it: ${(error as Error).message}`);
  }
  return orComplain(path, decodeText(path, bytes));
}

export const readJson = (path: string): unknown => orComplain(path, parseJson(readText(path), RECORD_BULK));

export const fileLine = (each: FileProblem): string => oneLine(`${each.file}: ${describeProblem(each)}`);

/** A map may name any path as its tileset, so nothing but an ordinary file within the limit is opened. */
export function contentsOf(path: string): Uint8Array | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const found = statSync(path);
    if (!found.isFile()) throw new Error('it is not a file');
    if (found.size > LIMITS.fileSize) throw new Error(`it is larger than the limit of ${inMegabytes(LIMITS.fileSize)}`);
    return readBytes(path);
  } catch (error) {
    throw new UsageError(`${path}: cannot read it: ${(error as Error).message}`);
  }
}

/** Makes sure of a folder before the work whose results go there. */
export function needFolder(path: string, { make }: { readonly make: boolean }): void {
  try {
    if (make) mkdirSync(path, { recursive: true });
    if (!statSync(path).isDirectory()) throw new Error('it is not a folder');
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new UsageError(`${path}: cannot write in it: ${(error as Error).message}`);
  }
}

/** Writes a new file, with a number added to its name if that is taken, and returns its path. */
export function writeNew(path: string, content: string): string {
  const ending = extname(path);
  for (let copy = 1; ; copy++) {
    const free = copy === 1 ? path : `${path.slice(0, path.length - ending.length)}.${copy}${ending}`;
    try {
      writeFileSync(free, `${content}\n`, { flag: 'wx' });
      return free;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EEXIST') throw new UsageError(`${free}: cannot write it: ${message}`);
    }
  }
}
