// The tools take code as well as data, and JavaScript checks neither.
import { AFunction, checkArgument } from '../core/arguments.js';
import { isRecord, quote } from '../core/codec.js';
import { type Problem, problem } from '../core/problem.js';

export const checkFunction = (path: string, value: unknown): Problem[] => checkArgument(path, AFunction, value);

export const isGame = (value: unknown): boolean =>
  isRecord(value) && typeof value.setup === 'function' && Array.isArray(value.sides);

/** The usual slip is to pass a game's whole module, or its id. */
export const checkGame = (game: unknown): Problem[] =>
  isGame(game) ? [] : [problem('malformed', 'game', `expected a game, such as barbarossa, found ${quote(game)}`)];

/** The usual slip is to pass a view, or the `Either` that holds a state. A full check is `load`'s job. */
export const checkState = ({ id }: { readonly id: string }, state: unknown): Problem[] =>
  isRecord(state) && state.game === id && isRecord(state.scenario) && isRecord(state.dice)
    ? []
    : [
        problem(
          'malformed',
          'state',
          `expected a state of ${id}, from setup, apply, load or imagine, found ${quote(state)}`,
        ),
      ];
