// Checks of arguments that hold code as well as data, so that no codec fits the whole.
import { callable, type Codec, codec, type Fields, isRecord } from './codec.js';
import { describeProblem, faultsIn, joinPath, type Problem, under } from './problem.js';

export const AnObject = codec<object>('an object', isRecord);
export const AList = codec<readonly unknown[]>('a list', Array.isArray);
export const AFunction = callable();

export const checkArgument = <A>(path: string, expected: Codec<A>, value: unknown): Problem[] =>
  expected.is(value) ? [] : under(path, faultsIn(expected, value));

/** The same codec for what may be left out. */
export const optional = <A>(given: Codec<A>): Codec<unknown> =>
  codec(given.name, (value) => value === undefined || given.is(value));

/** Unlike a `shape`, it lets other fields be, and finds those that an object inherits. */
export const checkFields = (path: string, fields: Fields, value: unknown): Problem[] =>
  isRecord(value)
    ? Object.entries(fields).flatMap(([key, { name, is }]) =>
        is(value[key]) ? [] : checkArgument(joinPath(path, key), codec(name, is), value[key]),
      )
    : checkArgument(path, AnObject, value);

/** For a function whose result has no room for a problem: it throws, under that function's name. */
export function insistOn(caller: string, problems: readonly Problem[]): void {
  if (problems.length > 0) throw new Error(`${caller}: ${problems.map(describeProblem).join('; ')}`);
}
