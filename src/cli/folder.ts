// A scenario's folder on the disk.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { bimap } from 'fp-ts/lib/Either.js';
import type { FileProblem, Read } from '../import/files.js';
import { inspectFolder, type ScenarioReading } from '../import/folder/read.js';
import { contentsOf } from './files.js';
import { UsageError } from './terminal.js';

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    throw new UsageError(`${folder}: cannot read it: ${(error as Error).message}`);
  }
}

/** Only the files that the scenario needs are opened. Problems and notes name them by their whole paths. */
export function readFolder(folder: string): Read<ScenarioReading> {
  const whole = (path: string): string => (isAbsolute(path) ? path : join(folder, path));
  const placed = (problems: readonly FileProblem[]): FileProblem[] =>
    problems.map((each) => ({ ...each, file: whole(each.file) }));
  const read = inspectFolder({ names: namesIn(folder), find: (path) => contentsOf(whole(path)) });
  return bimap(placed, ({ scenario, notes }: ScenarioReading) => ({ scenario, notes: placed(notes) }))(read);
}
