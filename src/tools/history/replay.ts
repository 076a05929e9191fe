// Playing recorded moves again, and saying where today's rules part from them.
import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../../core/citation.js';
import type { Game, GameTypes } from '../../core/contract.js';
import { isSameData } from '../../core/same.js';
import type { Move } from './record.js';

/** The first move of a record that no longer plays as it did. */
export interface Divergence<T extends GameTypes> {
  /** `set-up` and `save`: the game cannot be set up as it was, or its moves do not end in the recorded save. */
  readonly code: 'set-up' | 'refused' | 'different-events' | 'save';
  /** Counted from 1; 0 for the set-up. */
  readonly move: number;
  readonly message: string;
  readonly command?: Move<T>['command'];
  readonly refusal?: Refusal<T['rule']>;
}

export function playAgain<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  { command, events }: Move<T>,
  move: number,
): Either<Divergence<T>, T['state']> {
  const result = game.apply(state, command);
  const named = (): string => `Move ${move}, ${JSON.stringify(command)},`;
  if (isLeft(result)) {
    const refusal = result.left;
    return left({
      code: 'refused',
      move,
      command,
      refusal,
      message: `${named()} is refused (${refusal.rule ?? refusal.code}): ${refusal.message}`,
    });
  }
  const now = result.right.events;
  if (isSameData(now, events)) return right(result.right.state);
  const at = [...now, undefined].findIndex((event, i) => !isSameData(event, events[i]));
  const told = (event: T['event'] | undefined): string =>
    event ? `[${event.rule}] ${game.describe(event)}` : 'nothing more.';
  const message = `${named()} plays differently. The record has: ${told(events[at])} It now gives: ${told(now[at])}`;
  return left({ code: 'different-events', move, command, message });
}
