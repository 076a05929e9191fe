// The tools take code as well as data, and JavaScript checks neither.
import { isRecord, quote } from '../core/codec.js';
import { type Problem, problem } from '../core/problem.js';

export const checkFunction = (path: string, value: unknown): Problem[] =>
  typeof value === 'function' ? [] : [problem('malformed', path, `expected a function, found ${quote(value)}`)];

/** The usual slip is to pass a game's whole module, or its id. */
export const checkGame = (game: unknown): Problem[] =>
  isRecord(game) && typeof game.setup === 'function'
    ? []
    : [problem('malformed', 'game', `expected a game, such as barbarossa, found ${quote(game)}`)];
