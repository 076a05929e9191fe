// The one check that the engine leaves to its host: that a command comes from the side that it names.
import { type Either, left } from 'fp-ts/lib/Either.js';
import { type Refusal, refusal } from '../../core/citation.js';
import { isRecord } from '../../core/codec.js';
import type { Applied, Game, GameTypes } from '../../core/contract.js';

/** Another side's command never reaches the rules, whose refusal could tell what that side knows. */
export function judge<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  sender: T['side'] | undefined,
  command: unknown,
): Either<Refusal<T['rule']>, Applied<T['state'], T['event']>> {
  const named = isRecord(command) ? [...game.sides, 'chance'].find((side) => side === command.side) : undefined;
  const [open] = game.pending(state);
  if (!open || named === undefined || named === sender) return game.apply(state, command as T['command']);
  const nameOf = (side: T['side']): string => game.sideNames[side] ?? side;
  const who = sender === undefined ? 'A spectator' : `The player of ${nameOf(sender)}`;
  return left(refusal('wrong-side', open.rule, `${who} cannot give a command for ${nameOf(named)}`));
}

/** A failure of the server or of the connection, for which there is no rule to cite. */
export const mishap = (code: string, message: string): Refusal<never> => ({ code, message, units: [], hexes: [] });
