// What pointing some units at a hex would do.
import { type Either, isLeft, left, right } from 'fp-ts/lib/Either.js';
import { apply, preview, previewInTurn } from '../apply.js';
import { type Refusal, refusal } from '../citation.js';
import type { GameTypes, Plan, Preview } from '../contract.js';
import { pending } from '../decisions.js';
import type { Attempt, Display } from './display.js';
import type { Rulebook } from '../rulebook.js';

/** The state when the side is next asked, if the others decline all they can; `undefined` if chance or a choice comes first. */
function backTo<T extends GameTypes>(book: Rulebook<T>, state: T['state'], side: T['side']): T['state'] | undefined {
  const decisions = pending(book, state);
  if (decisions.some((decision) => decision.side === side)) return state;
  const declined = decisions[0]?.decline && apply(book, state, decisions[0].decline);
  return !declined || isLeft(declined) ? undefined : backTo(book, declined.right.state, side);
}

/** The preview of the last command that shows any odds, or else of the last, with the steps of them all. */
function foresee<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  [command, ...rest]: Attempt<T>['commands'],
): Either<Refusal<T['rule']>, Preview<T>> {
  const first = preview(book, state, command);
  if (isLeft(first) || !command || rest.length === 0) return first;
  const applied = apply(book, state, command);
  const next = isLeft(applied) ? undefined : backTo(book, applied.right.state, command.side);
  // A roll on the way, such as for a mishap, should not hide the rest of a move.
  if (!next)
    return right((first.right.outcomes.length === 0 && previewInTurn(book, state, [command, ...rest])) || first.right);
  const later = foresee(book, next, rest);
  if (isLeft(later)) return later;
  const telling = later.right.outcomes.length === 0 && first.right.outcomes.length > 0 ? first : later;
  const [before, after] = [first.right.totals.cost, later.right.totals.cost];
  const totals = { ...telling.right.totals, ...(before !== undefined && { cost: before + (after ?? 0) }) };
  return right({ ...telling.right, totals, steps: [...first.right.steps, ...later.right.steps] });
}

/** `state` must be an imagined one with manual dice, as commands are tried on it and could meet a secret. */
export function plans<T extends GameTypes>(
  book: Rulebook<T>,
  state: T['state'],
  attempts: ReturnType<Display<T>['attempts']>,
  about: { readonly units: readonly string[]; readonly hexes: readonly string[] },
): Either<Refusal<T['rule']>, readonly Plan<T>[]> {
  const found: Plan<T>[] = [];
  let refused: Refusal<T['rule']> | undefined;
  for (const attempt of attempts) {
    const foreseen = 'code' in attempt ? left(attempt) : foresee(book, state, attempt.commands);
    if (isLeft(foreseen)) refused ??= foreseen.left;
    else if (!('code' in attempt)) found.push({ ...attempt, preview: foreseen.right });
  }
  if (found.length > 0) return right(found);
  if (refused) return left(refused);
  const [decision] = pending(book, state);
  if (!decision) return left(refusal('game-over', state.outcome?.rule ?? '', 'The game is over'));
  return left(refusal('nothing-to-do', decision.rule, `Nothing can be done in ${about.hexes.join(', ')} now`, about));
}
