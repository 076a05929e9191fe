// From a path in a scenario back to the file, row and column that it came from.
import { joinPath, type Problem } from '../../core/problem.js';
import type { FileProblem } from '../files.js';

export const MAIN_FILE = 'scenario.json';

export interface Source {
  readonly file: string;
  /** Or, for a map, what to call a path within it. */
  readonly place: string | ((within: string) => string);
  /** A fault in it has been reported, so whatever the game says of it follows from that. */
  readonly isInDoubt?: boolean;
  readonly isRowInDoubt?: boolean;
}

/** These are true of a cell whatever the rest of its row should have been. */
const OF_ONE_CELL = ['malformed', 'no-such-hex', 'repeated-id'];

/** A path, and then those of all that holds it. */
const outward = (path: string): string[] => [
  path,
  ...[...path.matchAll(/[.[]/g)].map(({ index }) => path.slice(0, index)).reverse(),
];

/** A game's problem at its file and place, unless it only repeats one that is known. */
export function locate(
  problem: Problem,
  sources: ReadonlyMap<string, Source>,
  inJson: ReadonlySet<string>,
): FileProblem[] {
  const { path, code } = problem;
  const nearest = outward(path).find((each) => sources.has(each) || inJson.has(each));
  const source = sources.get(nearest ?? '');
  if (nearest === undefined || !source) return [{ ...problem, file: MAIN_FILE }];
  const { file, place, isInDoubt, isRowInDoubt } = source;
  if (isInDoubt || (isRowInDoubt && !OF_ONE_CELL.includes(code))) return [];
  const within = path.slice(nearest.length).replace(/^\./, '');
  if (typeof place !== 'string') return [{ ...problem, file, path: place(within) }];
  // A fault in a row that is in no one cell, such as a list of several, still names its field.
  const field = /^[a-z]/i.test(within) ? `(${within})` : '';
  return [{ ...problem, file, path: [place, field].filter(Boolean).join(' ') }];
}

/** The path of everything in a value, as problems name them. */
export function pathsIn(value: unknown, path = '', found = new Set<string>()): Set<string> {
  if (typeof value !== 'object' || value === null) return found;
  for (const [key, part] of Object.entries(value)) pathsIn(part, joinPath(path, key), found.add(joinPath(path, key)));
  return found;
}
