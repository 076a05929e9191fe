// boardgame.io's plain client, in the game's own types, with an answer to every command.
import { isLeft } from 'fp-ts/lib/Either.js';
import { AFunction, AnObject, checkFields, insistOn } from '../../core/arguments.js';
import { malformed, type Refusal } from '../../core/citation.js';
import { isRecord } from '../../core/codec.js';
import type { Game, GameTypes } from '../../core/contract.js';
import { latest } from '../../core/memo.js';
import type { Checked } from '../../core/problem.js';
import { checkGame } from '../../tools/arguments.js';
import { COMMAND } from './framework.js';
import { judge, mishap } from './judge.js';
import type { Shown } from './referee.js';
import { type ClientState, readMatch, type Seen } from './seen.js';
import { inLines } from './setup.js';
import type { Stored } from './shelf.js';

/** What is used of boardgame.io's `Client`. */
export interface BoardgameIoClient {
  readonly multiplayer?: unknown;
  /** Sends a move to the server, by its name. */
  readonly moves: Readonly<Record<string, (...args: unknown[]) => void>>;
  /** The match as the server last sent it; `null` until it has. */
  getState(): ClientState | null;
  /** The match as it was created. */
  getInitialState(): { readonly G: unknown } | null;
  /** Calls the listener whenever the client's state changes. */
  subscribe(listener: () => void): unknown;
}

/** One client's hold on a match. */
export interface Follower<T extends GameTypes> {
  /** The match as it stands, or why it cannot be shown. */
  readonly now: () => Checked<Seen<T>>;
  /** Calls the listener at each change of the match or of the connection. Call what it returns to stop that. */
  readonly subscribe: (listener: () => void) => () => void;
  /** Answers the decision now open. Resolves to the refusal, or to `undefined` once the command has been carried out. */
  readonly send: (command: T['command']) => Promise<Refusal<T['rule']> | undefined>;
}

const UNSENT = mishap('disconnected', 'There is no connection to the server, so the command was not sent');
const UNANSWERED = mishap('disconnected', 'The connection was lost, and the command may or may not have arrived');

const CLIENT = { moves: AnObject, getState: AFunction, getInitialState: AFunction, subscribe: AFunction };

/** Follows the match of a boardgame.io client, which you start and stop as usual. */
export function follow<T extends GameTypes>(game: Game<T>, client: BoardgameIoClient): Follower<T> {
  insistOn('follow', [...checkGame(game), ...checkFields('client', CLIENT, client)]);
  type Refused = Refusal<T['rule']> | undefined;
  const waiting = new Map<string, { readonly command: T['command']; readonly settle: (refusal: Refused) => void }>();
  const listeners = new Set<() => void>();
  let sent = 0;

  const read = latest((_G: unknown, _stateID: number | undefined): Checked<Seen<T>> => {
    const own = (client.getInitialState()?.G as Partial<Stored<T>> | undefined)?.setup?.scenario;
    return readMatch(game, client.getState(), typeof own === 'string' ? undefined : own);
  });
  function now(): Checked<Seen<T>> {
    const state = client.getState();
    return read(state?.G, state?._stateID);
  }
  const isCutOff = (): boolean => client.multiplayer !== undefined && !client.getState()?.isConnected;

  /** The server says nothing to a player who is not active, so the client works out that refusal itself. */
  function unheard(command: T['command']): Refused {
    const seen = now();
    if (isLeft(seen)) return mishap(seen.left[0]?.code ?? 'malformed', inLines(seen.left));
    if (seen.right.decision) return undefined;
    const judged = judge(game, seen.right.imagined, seen.right.side, command);
    return isLeft(judged) ? judged.left : malformed('Malformed state: a side that is not pending has a command');
  }

  client.subscribe(() => {
    for (const [ticket, { command, settle }] of waiting) {
      const answer = (client.getState()?.G as Shown<T> | undefined)?.answer;
      const isAnswered = answer?.ticket === ticket;
      const refusal = isAnswered ? answer.refusal : isCutOff() ? UNANSWERED : unheard(command);
      if (!isAnswered && !refusal) continue;
      waiting.delete(ticket);
      settle(refusal ?? undefined);
    }
    for (const listener of [...listeners]) listener();
  });

  return {
    now,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send: (command) =>
      new Promise((settle) => {
        const seen = now();
        const refusal = isCutOff() ? UNSENT : unheard(command);
        if (refusal || isLeft(seen)) return settle(refusal);
        const ticket = `${seen.right.stateID}.${++sent}`;
        const dated = isRecord(command)
          ? { ...command, decision: command.decision ?? seen.right.decision?.id }
          : command;
        waiting.set(ticket, { command, settle });
        client.moves[COMMAND]?.(dated, ticket);
      }),
  };
}
