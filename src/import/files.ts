// What every reader takes and gives.
import type { Either } from 'fp-ts/lib/Either.js';
import type { Problem } from '../core/problem.js';

/** A file as it was saved, or its text. */
export type Contents = Uint8Array | string;

/** The files that belong together, by their paths, with `/` between folders. */
export type Files = Readonly<Record<string, Contents>>;

/** A fault in a file. `path` is a place in it, such as `row 4, column C` or `layer "Rivers", hex 0304`. */
export interface FileProblem extends Problem {
  readonly file: string;
}

/** What a reader made of some files, or else its problems, each with its file and place. */
export type Read<A> = Either<readonly FileProblem[], A>;

export const inFile = (file: string, problems: readonly Problem[]): FileProblem[] =>
  problems.map((each) => ({ ...each, file }));
