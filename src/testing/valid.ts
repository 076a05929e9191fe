import { isLeft } from 'fp-ts/lib/Either.js';
import { type Checked, describeProblem } from '../core/problem.js';

/** The value, or else an error that fails the test with every problem. */
export function valid<A>(result: Checked<A>): A {
  if (isLeft(result)) throw new Error(['The position is not valid:', ...result.left.map(describeProblem)].join('\n  '));
  return result.right;
}
