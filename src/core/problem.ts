import { type Either, isLeft, left, mapLeft, right } from 'fp-ts/lib/Either.js';
import type * as t from 'io-ts';
import { type Codec, quote } from './codec.js';
import { excessOfText, excessOfValue, GAME_BULK } from './limits.js';

/** A fault in a scenario, a save, a view or a board. */
export interface Problem {
  readonly code: string;
  /** Where it lies, such as `counters.units[3].hex`. Empty when the whole value is at fault. */
  readonly path: string;
  readonly message: string;
}

/** A value, or else every problem that was found on the way to it. */
export type Checked<A> = Either<readonly Problem[], A>;

/** A fault for a game's own check of a scenario or a save to report, at a path such as `units[3].hex`. */
export const problem = (code: string, path: string, message: string): Problem => ({ code, path, message });

export const joinPath = (path: string, key: string): string =>
  /^\d+$/.test(key) ? `${path}[${key}]` : [path, key].filter(Boolean).join('.');

/** The same problems, as seen from the value that holds theirs at `path`. */
export const under = (path: string, problems: readonly Problem[]): Problem[] =>
  problems.map((each) => ({
    ...each,
    path: [path, each.path].filter(Boolean).join(each.path.startsWith('[') ? '' : '.'),
  }));

const pathOf = (context: t.Context): string => context.map(({ key }) => key).reduce(joinPath, '');

/** Checks outside data with a codec, and gives each fault as a problem with its path. */
export const decode = <A>(codec: Codec<A>, value: unknown): Checked<A> =>
  mapLeft((errors: t.Errors) =>
    errors.map(({ context, message }) => problem('malformed', pathOf(context), message ?? 'not valid')),
  )(codec.decode(value));

export const problemsOf = <A>(result: Checked<A>): readonly Problem[] => (isLeft(result) ? result.left : []);

export const faultsIn = <A>(codec: Codec<A>, value: unknown): readonly Problem[] => problemsOf(decode(codec, value));

export const unless = <A>(problems: readonly Problem[], value: A): Checked<A> =>
  problems.length > 0 ? left(problems) : right(value);

/** A problem on one line: its place, then its cause. */
export function describeProblem(fault: Problem): string {
  if (typeof fault?.message !== 'string')
    throw new Error(`describeProblem: problem: expected one problem, with a message, found ${quote(fault)}`);
  return fault.path ? `${fault.path}: ${fault.message}` : fault.message;
}

/** Refuses a value from outside that is past a limit, before anything else walks it. */
export const bounded = <A>(value: A, bulk = GAME_BULK): Checked<A> => within(excessOfValue(value, bulk), value);

const within = <A>(excess: string | undefined, value: A): Checked<A> =>
  excess === undefined ? right(value) : left([problem('too-large', '', excess)]);

/** Reads JSON text. Editors on Windows put a byte-order mark before it, which is not a fault. */
export function parseJson(json: unknown, bulk = GAME_BULK): Checked<unknown> {
  if (typeof json !== 'string') return left([problem('not-json', '', 'expected JSON text')]);
  const text = within(excessOfText(json, bulk), json);
  if (isLeft(text)) return text;
  try {
    return right(JSON.parse(json.replace(/^\uFEFF/, '')));
  } catch (error) {
    const cause = (error as Error).message.replace(/\s+/g, ' ');
    const [, position] = /at position (\d+)/.exec(cause) ?? [];
    const line = position === undefined ? '' : ` on line ${json.slice(0, Number(position)).split('\n').length}`;
    return left([problem('not-json', '', `not JSON, or cut short${line}: ${cause}`)]);
  }
}

/** The value of a check that cannot fail unless a state was altered by hand. `what` opens the error if it does. */
export function trusted<A>(result: Checked<A>, what: string): A {
  if (result._tag === 'Left') throw new Error(`${what}: ${result.left.map(describeProblem).join('; ')}`);
  return result.right;
}
