// One game between bots.
import { isLeft } from 'fp-ts/lib/Either.js';
import { AFunction, checkArgument, checkFields, insistOn } from '../core/arguments.js';
import { text } from '../core/codec.js';
import type { Game, GameTypes } from '../core/contract.js';
import { checkGame, checkState } from './arguments.js';
import { type Bot, seatOf } from './bot.js';

/** A game that has not ended after so many commands is taken never to end. */
export const MOST_COMMANDS = 300_000;

/** One command of a match, with the state and the events that it led to. */
export interface Turn<T extends GameTypes> {
  readonly command: T['command'];
  readonly state: T['state'];
  readonly events: readonly T['event'][];
}

export const FAULT_KINDS = ['crash', 'dead-end', 'refused', 'endless'] as const;

/** What stopped a game short of its end. `command` is the one that was being applied. */
export interface Fault<T extends GameTypes> {
  readonly kind: (typeof FAULT_KINDS)[number];
  readonly message: string;
  readonly command?: T['command'];
}

export const ENDLESS = { kind: 'endless', message: `No end after ${MOST_COMMANDS} commands` } as const;

/**
 * Plays on from a state with seeded dice, giving each command with what came of it. It returns nothing when the game
 * is over, or else the fault that stopped it. The same seed gives the same game. It throws at once on a malformed
 * argument.
 */
export function playMatch<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  bots: Readonly<Record<T['side'], Bot<T>>>,
  seed: string,
): Generator<Turn<T>, Fault<T> | undefined> {
  insistOn('playMatch', checkGame(game));
  insistOn('playMatch', [
    ...checkState(game, start),
    ...checkFields('bots', Object.fromEntries(game.sides.map((side) => [side, AFunction])), bots),
    ...checkArgument('seed', text, seed),
  ]);
  return playOn(game, start, bots, seed);
}

/** `playMatch`, for arguments that are known to be sound. */
export function* playOn<T extends GameTypes>(
  game: Game<T>,
  start: T['state'],
  bots: Readonly<Record<T['side'], Bot<T>>>,
  seed: string,
): Generator<Turn<T>, Fault<T> | undefined> {
  for (let [state, made] = [start, 0]; !game.outcome(state); made++) {
    if (made === MOST_COMMANDS) return ENDLESS;
    let command: T['command'] | undefined;
    let turn: Turn<T>;
    try {
      const [decision] = game.pending(state);
      const seat = decision && seatOf(game, state, decision.side, seed);
      if (!seat) {
        const message = decision
          ? `There is no legal command for ${decision.side} in the ${decision.kind} decision (${decision.rule})`
          : 'Nobody is pending, and the game is not over';
        return { kind: 'dead-end', message };
      }
      command = bots[seat.side](seat);
      const result = game.apply(state, command);
      if (isLeft(result))
        return {
          kind: 'refused',
          command,
          message: `A bot's command was refused (${result.left.rule ?? result.left.code}): ${result.left.message}`,
        };
      turn = { command, ...result.right };
    } catch (error) {
      return { kind: 'crash', message: String(error), ...(command && { command }) };
    }
    state = turn.state;
    yield turn;
  }
  return undefined;
}
