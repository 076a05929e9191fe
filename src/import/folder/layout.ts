// How a game's scenario is spread over a folder.
import type { Checked, Problem } from '../../core/problem.js';
import type { Contents, FileProblem, Files, Read } from '../files.js';
import type { Path } from './paths.js';
import type { Sheet } from './sheet.js';
import type { Source } from './sources.js';

/** Files that are fetched only as they are asked for. */
export interface Folder {
  readonly names: readonly string[];
  readonly find: (path: string) => Contents | undefined;
}

export interface MapReading {
  readonly board: unknown;
  readonly source: Source;
  readonly notes: readonly FileProblem[];
}

export interface Maps {
  /** Where the boards are, such as `battles.*.board`. */
  readonly at: string;
  /** A board's files, and what stands for it in the JSON. */
  readonly write: (scenario: unknown, path: Path) => Checked<{ readonly files: Files; readonly reference: unknown }>;
  /** Nothing, if the JSON holds the board itself. */
  readonly read: (reference: unknown, folder: Folder) => Read<MapReading> | undefined;
}

export interface Layout {
  /** What the game's `setup` finds. */
  readonly check: (scenario: unknown) => readonly Problem[];
  readonly maps: Maps;
  readonly sheets: readonly Sheet[];
}
