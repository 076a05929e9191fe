// A match on the server: who is active, what a command does, and what each client is shown.
import { isLeft } from 'fp-ts/lib/Either.js';
import type { Refusal } from '../../core/citation.js';
import { text } from '../../core/codec.js';
import type { Game, GameTypes } from '../../core/contract.js';
import { trusted } from '../../core/problem.js';
import { type Ctx, type Match, type MovePayload, sideOf } from './framework.js';
import { judge, mishap } from './judge.js';
import { entriesFor } from './log.js';
import { chosenScenario, type SetupData } from './setup.js';
import { type Answer, shelfOf, type Stored } from './shelf.js';

/** What the host decides. A client needs only the same `name`. */
export interface HostOptions<T extends GameTypes> {
  /** The game's name in the lobby, without spaces. By default, its `id`. */
  readonly name?: string;
  /** For a match that is created without `setupData`. */
  readonly setupData?: SetupData<T>;
  /**
   * Fixes the dice, so that a match goes as `setup` with this seed would. A function is called at a match's first
   * command. Without it, each command is rolled from a new seed, taken from the system's secure source.
   */
  readonly seed?: string | ((setupData: SetupData<T>) => string);
  /** Told when a stored match cannot be opened, or a rule throws. Clients get no detail, which could hold a secret. */
  readonly onFault?: (error: unknown) => void;
}

/** boardgame.io's `G` as one client gets it. */
export interface Shown<T extends GameTypes> {
  /** `null` for a spectator. */
  readonly side: T['side'] | null;
  /** The scenario's name, or `null` for one that was given whole. */
  readonly scenario: string | null;
  /** `null` if the server cannot open the match. */
  readonly view: T['view'] | null;
  readonly answer: Answer<T> | null;
}

interface Referee<T extends GameTypes> {
  readonly begin: (match: Match<Stored<T>>) => Match<Stored<T>>;
  readonly obey: (match: Match<Stored<T>>, move: MovePayload) => Match<Stored<T>>;
  readonly show: (stored: Stored<T>, playerID: unknown) => Shown<T>;
}

const secureSeed = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

const FAULT = mishap('server-fault', 'The server could not carry out the command, and the match is as it was');

/** The pending sides are the active players, each in a stage named for its decision. */
function ctxOf<T extends GameTypes>(game: Game<T>, state: T['state'], ctx: Ctx): Ctx {
  const gameover = game.outcome(state);
  if (gameover) return { ...ctx, activePlayers: null, gameover };
  const active = game.pending(state).map(({ side, kind }) => [game.sides.indexOf(side), kind] as const);
  const first = active[0]?.[0] ?? 0;
  return { ...ctx, activePlayers: Object.fromEntries(active), currentPlayer: String(first), playOrderPos: first };
}

export function refereeOf<T extends GameTypes>(game: Game<T>, { seed, onFault }: HostOptions<T>): Referee<T> {
  const shelf = shelfOf(game);
  const open = (stored: Stored<T>): T['state'] => trusted(shelf.open(stored), `cannot open a match of ${game.id}`);

  // boardgame.io catches nothing, so one match's error would end the process and every other match with it.
  function safely<A>(work: () => A, otherwise: A): A {
    try {
      return work();
    } catch (error) {
      onFault?.(error);
      return otherwise;
    }
  }

  function withDice(stored: Stored<T>): T['state'] {
    if (seed !== undefined && stored.save !== null) return open(stored);
    const chosen = typeof seed === 'function' ? seed(stored.setup) : (seed ?? secureSeed());
    return trusted(game.fork(open(stored), { seed: chosen }), 'cannot seed the dice').state;
  }

  function obey(match: Match<Stored<T>>, { playerID, args }: MovePayload): Match<Stored<T>> {
    const side = sideOf(game.sides, playerID);
    if (side === undefined) return { ...match, deltalog: [] };
    const [command, ticket] = Array.isArray(args) ? (args as unknown[]) : [args];
    const answered = (stored: Stored<T>, refusal: Refusal<T['rule']> | null): Match<Stored<T>> => {
      const answer = { ticket: text.is(ticket) ? ticket : null, refusal };
      return { ...match, G: { ...stored, answers: { ...stored.answers, [side]: answer } }, deltalog: [] };
    };
    return safely(
      () => {
        const judged = judge(game, withDice(match.G), side, command);
        if (isLeft(judged)) return answered(match.G, judged.left);
        const { state, events } = judged.right;
        return {
          ...answered(shelf.put(match.G, state), null),
          ctx: ctxOf(game, state, match.ctx),
          deltalog: entriesFor(game, match, command as T['command'], events),
        };
      },
      answered(match.G, FAULT),
    );
  }

  return {
    begin: (match) => safely(() => ({ ...match, ctx: ctxOf(game, open(match.G), match.ctx) }), match),
    obey,
    show(stored, playerID) {
      const side = sideOf(game.sides, playerID) ?? null;
      const blank: Shown<T> = { side, scenario: null, view: null, answer: null };
      return safely(() => {
        const view = game.view(open(stored), side ?? 'spectator');
        const scenario = chosenScenario(game, stored.setup);
        const answer = side === null ? null : (stored.answers[side] ?? null);
        return { side, scenario: typeof scenario === 'string' ? scenario : null, view, answer };
      }, blank);
    },
  };
}
