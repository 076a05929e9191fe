import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import type { FileProblem, Read } from '../files.js';
import { LIMITS } from '../limits.js';

/** About how many cells of a layer take as long to read as each of these. */
export const COST = { point: 16, step: 32, chunk: 256, region: 2, sides: 8 } as const;

/** Ends a reading at a limit. It never leaves `gather`. */
class Halt extends Error {}

/** What is wrong with a map and what was passed over in it, and how much work it has cost so far. */
export class Faults {
  readonly problems: FileProblem[] = [];
  readonly notes: FileProblem[] = [];
  private spent = 0;

  constructor(readonly file: string) {}

  add(code: string, path: string, message: string, file = this.file): undefined {
    this.problems.push({ file, code, path, message });
    if (this.problems.length < LIMITS.problems) return undefined;
    return this.halt('too-many-problems', '', `reading stopped after ${LIMITS.problems} problems`);
  }

  note(code: string, path: string, message: string): void {
    if (this.notes.length < LIMITS.problems) this.notes.push({ file: this.file, code, path, message });
  }

  halt(code: string, path: string, message: string): never {
    this.problems.push({ file: this.file, code, path, message });
    throw new Halt();
  }

  /** What was read, or else nothing, with its problems kept. */
  take<A>(result: Read<A>, place?: string): A | undefined {
    if (!isLeft(result)) return result.right;
    for (const { code, path, message, file } of result.left) this.add(code, place ?? path, message, file);
    return undefined;
  }

  /** Counts cells and steps before they are made, so that a small file cannot ask for endless work. */
  spend(path: string, cells: number): void {
    this.spent += cells;
    if (this.spent <= LIMITS.cells) return;
    this.halt('too-large', path, `the layers and shapes of the map cover more than the limit of ${LIMITS.cells} cells`);
  }
}

export function gather<A>(file: string, read: (faults: Faults) => A | undefined): Read<A> {
  const faults = new Faults(file);
  try {
    const value = read(faults);
    if (value !== undefined && faults.problems.length === 0) return right(value);
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  return left(faults.problems);
}
