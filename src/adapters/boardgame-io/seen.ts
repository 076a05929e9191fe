// A match as one client sees it, read from what boardgame.io hands over.
import { flatMap, left, right } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../../core/citation.js';
import { isRecord } from '../../core/codec.js';
import type { Decision, Game, GameTypes } from '../../core/contract.js';
import { type Checked, problem } from '../../core/problem.js';
import { checkGame } from '../../tools/arguments.js';
import type { LogEntry } from './framework.js';
import { eventsIn } from './log.js';
import type { Shown } from './referee.js';
import { scenarioOf } from './setup.js';

/** The state of boardgame.io's plain client, or the props of its React board. */
export interface ClientState {
  readonly G: unknown;
  readonly log: readonly LogEntry[];
  readonly _stateID: number;
  readonly isConnected?: boolean;
}

/** A match as one client sees it. */
export interface Seen<T extends GameTypes> {
  /** `undefined` for a spectator. */
  readonly side: T['side'] | undefined;
  readonly scenario: T['scenario'];
  readonly view: T['view'];
  /** A state that fits the view, for `legal`, `preview`, `plans` and the queries. */
  readonly imagined: T['state'];
  /** What this side is asked now, if anything. */
  readonly decision: Decision<T> | undefined;
  readonly outcome: T['outcome'] | undefined;
  /** Why the server refused this side's latest command, if it did. */
  readonly refusal: Refusal<T['rule']> | undefined;
  /** Rises with each update. */
  readonly stateID: number;
  /** The events that this client may see: all of them, or those after an earlier `stateID`. */
  readonly events: (since?: number) => readonly T['event'][];
}

const lacking = (code: string, message: string): Checked<never> => left([problem(code, '', message)]);

/** The view in it is for `imagine` to check. */
const isShown = <T extends GameTypes>(G: unknown): G is Shown<T> => isRecord(G) && 'view' in G;

/** Reads a client's state. It needs the `scenario` only if the match was created with a whole one. */
export function readMatch<T extends GameTypes>(
  game: Game<T>,
  state: ClientState | null,
  scenario?: T['scenario'],
): Checked<Seen<T>> {
  const faults = checkGame(game);
  if (faults.length > 0) return left(faults);
  if (!state) return lacking('not-synced', 'the server has not sent the match yet');
  if (!isShown<T>(state.G)) return lacking('malformed', `expected a match of ${game.id}`);
  const { side, scenario: name, view, answer } = state.G;
  if (!view) return lacking('server-fault', 'the server cannot open this match');
  const chosen = name ?? scenario;
  if (chosen === undefined) return lacking('no-scenario', "this match has its own scenario: pass its setupData's");
  const playerID = side === null ? undefined : String(game.sides.indexOf(side));
  return flatMap(scenarioOf(game, chosen), (whole) =>
    flatMap(game.imagine(whole, view, 'client'), (imagined) =>
      right({
        side: side ?? undefined,
        scenario: whole,
        view,
        imagined,
        decision: game.pending(imagined).find((each) => each.side === side),
        outcome: game.outcome(imagined),
        refusal: answer?.refusal ?? undefined,
        stateID: state._stateID,
        events: (since = 0) => eventsIn<T>(state.log, playerID, since),
      }),
    ),
  );
}
