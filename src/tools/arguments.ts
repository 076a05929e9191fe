// The tools take code as well as data, and JavaScript checks neither.
import { callable, isRecord, quote } from '../core/codec.js';
import { faultsIn, type Problem, problem, under } from '../core/problem.js';

export const checkFunction = (path: string, value: unknown): Problem[] => under(path, faultsIn(callable(), value));

export const isGame = (value: unknown): boolean =>
  isRecord(value) && typeof value.setup === 'function' && Array.isArray(value.sides);

/** The usual slip is to pass a game's whole module, or its id. */
export const checkGame = (game: unknown): Problem[] =>
  isGame(game) ? [] : [problem('malformed', 'game', `expected a game, such as barbarossa, found ${quote(game)}`)];
