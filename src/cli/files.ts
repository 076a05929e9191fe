import { accessSync, constants, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { isLeft } from 'fp-ts/lib/Either.js';
import { RECORD_BULK, tooLong } from '../core/limits.js';
import { type Checked, describeProblem, parseJson } from '../core/problem.js';
import { UsageError } from './terminal.js';

/** The value, or else every problem with it, each on a line under the name of where it came from. */
export function orComplain<A>(source: string, result: Checked<A>): A {
  if (!isLeft(result)) return result.right;
  throw new UsageError(result.left.map((each) => `${source}: ${describeProblem(each)}`).join('\n'));
}

/** JSON starts with an ASCII character, so a zero byte beside it gives away UTF-16 that has no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Refuses a file that is past every limit without reading it. */
export function readBytes(path: string): Uint8Array {
  if (statSync(path).size > RECORD_BULK.size) throw new Error(tooLong(RECORD_BULK));
  return readFileSync(path);
}

function readText(path: string): string {
  try {
    const bytes = readBytes(path);
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? 'it is neither UTF-8 nor UTF-16; save it as UTF-8' : message;
    throw new UsageError(`${path}: cannot read it: ${cause}`);
  }
}

export const readJson = (path: string): unknown => orComplain(path, parseJson(readText(path), RECORD_BULK));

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
