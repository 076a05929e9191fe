import { isLeft } from 'fp-ts/lib/Either.js';
import seedrandom from 'seedrandom';
import { pickWeighted } from '../core/chance.js';
import type { Applied, Game, GameTypes } from '../core/contract.js';

/** How likely a random player is to choose each command in a position, against the others. Weights are above 0. */
export type Leaning<T extends GameTypes> = (state: T['state']) => (command: T['command']) => number;

/** Plays a seeded game to its end with random legal commands, giving the state and events after each. */
export function* playAtRandom<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  seed: string,
  leaning: Leaning<T> = () => () => 1,
): Generator<Applied<T['state'], T['event']>> {
  const random = seedrandom.alea(`players ${seed}`);
  let state = start;
  for (let [decision] = game.pending(state); decision; [decision] = game.pending(state)) {
    const command = pickWeighted(game.legal(state, decision.side), leaning(state), random);
    if (!command) throw new Error(`${decision.side} has no legal command for the ${decision.kind} decision`);
    const result = game.apply(state, command);
    if (isLeft(result)) throw new Error(`a legal command was refused: ${result.left.message}`);
    state = result.right.state;
    yield result.right;
  }
}
