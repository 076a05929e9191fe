// The part of `hexcounter import` that reads VASL boards.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isLeft, right } from 'fp-ts/lib/Either.js';
import { quote } from '../core/codec.js';
import { inWords } from '../core/lists.js';
import type { FileProblem, Files, Read } from '../import/files.js';
import { isVaslMember } from '../import/vasl/board.js';
import { readVaslMap, type VaslPlacement } from '../import/vasl/map.js';
import { describeUnmodelled } from '../import/vasl/unmodelled.js';
import { contentsOf } from './files.js';
import { isFolder } from './folder.js';
import { UsageError } from './terminal.js';

export const VASL_HELP = `Usage: hexcounter import BOARD... [--turn BOARD] [--crop BOARD=A-Q] [--at BOARD=1,0] [--id BOARD=ID] [--map]

Prints one VASL board as JSON, or several as the map of an ASL scenario. Terrain that is not modelled is noted on stderr.

  BOARD                   a board's archive, or the folder that it unpacks to. Each lies south of the one before
  --turn BOARD            turn it through 180 degrees. In an option, BOARD is its file's name, with or without the path
  --crop BOARD=A-Q        keep only these columns, or with numbers, as in 1-5, these rows
  --at BOARD=ACROSS,DOWN  its place, counted in boards from 0,0 at the north-west
  --id BOARD=ID           what comes before the names of its hexes, in place of its own number
  --map                   print a map, though there is only one board`;

const MANY = { type: 'string', multiple: true } as const;
export const VASL_OPTIONS = { turn: MANY, crop: MANY, at: MANY, id: MANY, map: { type: 'boolean' } } as const;

type Option = 'turn' | 'crop' | 'at' | 'id';
type Values = Partial<Readonly<Record<Option, readonly string[]>>> & { readonly map?: boolean };
type Lie = Omit<VaslPlacement, 'file' | 'contents'>;

function membersOf(folder: string): string[] {
  try {
    return readdirSync(folder).filter(isVaslMember);
  } catch (error) {
    throw new UsageError(`${folder}: cannot read it: ${(error as Error).message}`);
  }
}

export function isVasl(path: string): boolean {
  if (isFolder(path)) return membersOf(path).length > 0;
  const [first, second] = contentsOf(path) ?? [];
  return first === 0x50 && second === 0x4b;
}

function boardAt(path: string): Uint8Array | Files {
  const contents = isFolder(path)
    ? Object.fromEntries(membersOf(path).map((name) => [name, contentsOf(join(path, name)) ?? '']))
    : contentsOf(path);
  if (!contents) throw new UsageError(`${path}: there is no such file`);
  return contents;
}

const EXAMPLES = { turn: 'bd01', crop: 'bd01=A-Q or bd01=1-5', at: 'bd01=1,0', id: 'bd01=1b' };

/** How a board lies once an option has been applied, if its value has the right form. */
function applied(lie: Lie, option: Option, value: string): Lie | undefined {
  if (option === 'turn') return { ...lie, turned: true };
  if (option === 'id') return value === '' ? undefined : { ...lie, id: value };
  const numbers = (option === 'at' ? /^(\d+),(\d+)$/ : /^(\d+)-(\d+)$/).exec(value)?.slice(1).map(Number);
  if (option === 'at') return numbers && { ...lie, across: numbers[0] ?? 0, down: numbers[1] ?? 0 };
  if (numbers) return { ...lie, crop: { ...lie.crop, rows: numbers } };
  const columns = /^([A-Z]+)-([A-Z]+)$/.exec(value.toUpperCase())?.slice(1);
  return columns && { ...lie, crop: { ...lie.crop, columns } };
}

function liesOf(files: readonly string[], values: Values): Lie[] {
  const lies = files.map((): Lie => ({}));
  for (const option of ['turn', 'crop', 'at', 'id'] as const) {
    for (const given of values[option] ?? []) {
      const [, name = given, value = ''] = (option === 'turn' ? null : /^(.*)=([^=]*)$/.exec(given)) ?? [];
      const named = files.flatMap((file, i) =>
        (files.includes(name) ? file === name : basename(file) === name) ? [i] : [],
      );
      const [index = 0] = named;
      const lie = applied(lies[index] ?? {}, option, value.replace(/\s/g, ''));
      if (!lie) throw new UsageError(`--${option} is written like ${EXAMPLES[option]}, not ${quote(given)}`);
      if (named.length !== 1) {
        const cause = named.length === 0 ? 'is not one of the boards' : 'is more than one of the boards';
        throw new UsageError(`--${option}: ${quote(name)} ${cause}, which are ${inWords(files)}`);
      }
      lies[index] = lie;
    }
  }
  return lies;
}

/** One board as it is, or else the map that the boards make. */
export function fromVasl(
  files: readonly string[],
  values: Values,
): Read<{ readonly board: unknown; readonly notes: readonly FileProblem[] }> {
  const lies = liesOf(files, values);
  const read = readVaslMap(files.map((file, i) => ({ ...lies[i], file, contents: boardAt(file) })));
  if (isLeft(read)) return read;
  const { map, unmodelled } = read.right;
  const isMap = files.length > 1 || [values.map, values.turn, values.crop, values.at].some(Boolean);
  return right({
    board: isMap ? map : map.boards[0]?.board,
    notes: unmodelled.map((each) => ({
      file: each.file,
      code: 'unmodelled',
      path: '',
      message: describeUnmodelled(each),
    })),
  });
}
