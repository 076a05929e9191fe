import { quote } from './codec.js';
import { repeatsIn } from './lists.js';
import { didYouMean } from './nearest.js';
import { type Problem, problem } from './problem.js';

const MOST_NAMES_SHOWN = 12;
/** Each hint reads every known name, which would be slow for thousands of both. */
const MOST_HINTS = 200;

/** Gathers the problems of one check, so that all are reported at once. Each method says whether all was well. */
export class Findings {
  readonly problems: Problem[] = [];

  insist(holds: boolean, code: string, path: string, message: string): boolean {
    if (!holds) this.problems.push(problem(code, path, message));
    return holds;
  }

  oneOf(path: string, what: string, name: string, known: readonly string[]): boolean {
    if (known.includes(name)) return true;
    const choices = known.length > 0 && known.length <= MOST_NAMES_SHOWN ? `; there are ${known.join(', ')}` : '';
    return this.unknown(path, `there is no ${what} ${quote(name)}${choices}`, name, known);
  }

  /** Reports a name that is none of those known, with the one that was probably meant. */
  unknown(path: string, message: string, name: string, known: Iterable<string>): boolean {
    const hint = this.problems.length < MOST_HINTS ? didYouMean(name, known) : '';
    return this.insist(false, 'unknown-name', path, message + hint);
  }

  onBoard(path: string, board: { readonly hex: (label: string) => number }, label: string): boolean {
    return (
      board.hex(label) >= 0 || this.insist(false, 'no-such-hex', path, `there is no hex ${quote(label)} on the map`)
    );
  }

  distinct(items: readonly unknown[], pathOf: (index: number) => string): boolean {
    const repeats = repeatsIn(items);
    for (const i of repeats) this.insist(false, 'repeated-id', pathOf(i), `${quote(items[i])} is given twice`);
    return repeats.length === 0;
  }
}
