// What a bot is, and how it is seated so that it knows only its view.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import seedrandom from 'seedrandom';
import { checkArgument, insistOn } from '../core/arguments.js';
import { isRecord, oneOf, quote, text } from '../core/codec.js';
import type { Decision, Game, GameTypes } from '../core/contract.js';
import { type Checked, problem, trusted } from '../core/problem.js';
import { checkFunction, checkGame, checkState } from './arguments.js';

/** All that a bot may know. The view and the imagined state are worked out only if it asks for them. */
export interface Seat<T extends GameTypes> {
  readonly game: Game<T>;
  readonly side: T['side'];
  readonly decision: Decision<T>;
  /** Never empty. */
  readonly legal: readonly T['command'][];
  /** What the side may know, made only if it is asked for. */
  readonly view: () => T['view'];
  /** A state that fits the view, with other dice and invented secrets, for queries, previews and looking ahead. */
  readonly imagined: () => T['state'];
  /** From 0 up to 1. It follows from the seed and the decision alone. */
  readonly random: () => number;
}

/** Chooses one of the legal commands, or a whole that stands for several. It keeps nothing between decisions. */
export type Bot<T extends GameTypes> = (seat: Seat<T>) => T['command'];

const isSeat = (seat: unknown): boolean =>
  isRecord(seat) && Array.isArray(seat.legal) && typeof seat.random === 'function';

/** A bundled bot throws unless it has a seat and, if it plays only one `game`, a seat at that game. */
export function insistOnSeat<T extends GameTypes>(bot: string, seat: Seat<T>, game?: string): void {
  if (!isSeat(seat)) throw new Error(`${bot}: seat: expected a seat, as seatAt gives, found ${quote(seat)}`);
  if (game !== undefined && seat.game?.id !== game)
    throw new Error(`${bot}: seat.game: expected ${game}, found ${quote(seat.game?.id)}`);
}

/** Any legal command, each as likely as the next. */
export function randomBot<T extends GameTypes>(seat: Seat<T>): T['command'] {
  insistOnSeat('randomBot', seat);
  const { legal, random } = seat;
  return legal[Math.floor(random() * legal.length)] as T['command'];
}

function once<A>(work: () => A): () => A {
  let done: { readonly value: A } | undefined;
  return () => (done ??= { value: work() }).value;
}

/** `seatAt`, for arguments that are known to be sound. */
export function seatOf<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  side: T['side'],
  seed: string,
): Seat<T> | undefined {
  const decision = game.pending(state).find((each) => each.side === side);
  const legal = decision ? game.legal(state, side) : [];
  if (!decision || legal.length === 0) return undefined;
  const own = `bot ${seed} ${decision.id}`;
  const dice = once(() => seedrandom.alea(own));
  return {
    game,
    side,
    decision,
    legal,
    view: once(() => game.view(state, side)),
    imagined: once(() => trusted(game.guess(state, side, own), 'no state can be imagined')),
    random: () => dice()(),
  };
}

/**
 * A side's seat at the host's table; `undefined` if it has nothing to decide, or no command to decide it with. It throws
 * on a malformed argument.
 */
export function seatAt<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  side: T['side'],
  seed: string,
): Seat<T> | undefined {
  insistOn('seatAt', checkGame(game));
  insistOn('seatAt', [
    ...checkState(game, state),
    // A decision's side may be chance, which has no seat.
    ...(side === 'chance' || game.sides.includes(side) ? [] : checkArgument('side', oneOf(game.sides), side)),
    ...checkArgument('seed', text, seed),
  ]);
  return seatOf(game, state, side, seed);
}

/** A bot's command for a client that has only its view. With the same seed, it is the one that the host would get. */
export function askBot<T extends GameTypes>(
  bot: Bot<T>,
  client: {
    readonly game: Game<T>;
    readonly scenario: T['scenario'];
    readonly view: T['view'];
    readonly side: T['side'];
  },
  seed: string,
): Checked<T['command']> {
  const faults = [...checkFunction('bot', bot), ...checkGame(client?.game)];
  if (faults.length > 0) return left(faults);
  const { game, scenario, view, side } = client;
  const state = game.imagine(scenario, view, seed);
  if (isLeft(state)) return state;
  const seat = seatOf(game, state.right, side, seed);
  return seat ? right(bot(seat)) : left([problem('not-pending', 'side', `${side} has nothing to decide in this view`)]);
}
