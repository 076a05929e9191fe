// Our game in boardgame.io's terms. It brings its own `flow` and `processMove`, which boardgame.io takes in place of
// its own. So no client can end a turn or the game by an event, and immer never sees a state.
import { AFunction, checkFields, insistOn, optional } from '../../core/arguments.js';
import { either, text } from '../../core/codec.js';
import type { Game, GameTypes } from '../../core/contract.js';
import { problemsOf } from '../../core/problem.js';
import { checkGame } from '../../tools/arguments.js';
import { COMMAND, type Ctx, type Match } from './framework.js';
import { type HostOptions, refereeOf, type Shown } from './referee.js';
import { inLines, opening, type SetupData } from './setup.js';
import type { Stored } from './shelf.js';

/** A game for boardgame.io's `Server` and `Client`. */
export interface BoardgameIoGame {
  readonly name: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  /** Every problem with a match's `setupData`, one to a line; `undefined` if it has none. */
  readonly validateSetupData: (setupData: unknown, numPlayers: number) => string | undefined;
}

/** Shared by name, since a program may load two copies of this module. */
export const OURS = Symbol.for('hexcounter.boardgame-io');

const HOST = { name: optional(text), seed: optional(either(text, AFunction)), onFault: optional(AFunction) };

function firstCtx(numPlayers: number): Ctx {
  const playOrder = Array.from({ length: numPlayers }, (_, seat) => String(seat));
  return { numPlayers, playOrder, playOrderPos: 0, currentPlayer: '0', activePlayers: null, turn: 1, phase: null };
}

/** Turns any game into a boardgame.io game. Player "0" has its first side, and the only move is `command`. */
export function toBoardgameIo<T extends GameTypes>(game: Game<T>, host: HostOptions<T> = {}): BoardgameIoGame {
  insistOn('toBoardgameIo', [...checkGame(game), ...checkFields('host', HOST, host)]);
  const { begin, obey, show } = refereeOf(game, host);
  const faults = host.setupData ? inLines(problemsOf(opening(game, host.setupData))) : '';
  if (faults) throw new Error(`The setupData is not valid:\n${faults}`);
  const seats = game.sides.length;
  const orDefault = (data: unknown): SetupData<T> => data ?? host.setupData ?? {};
  // A command names its own decision, so one side's answer must not make the other's simultaneous one late.
  const move = { move: obey, client: false, redact: true, ignoreStaleStateID: true };
  const moves = { [COMMAND]: move };

  const adapted = {
    [OURS]: true,
    name: host.name ?? game.id,
    minPlayers: seats,
    maxPlayers: seats,
    disableUndo: true,
    deltaState: false,
    // Every client is sent the seed of boardgame.io's own dice, which are never rolled.
    seed: 'unused',
    plugins: [],
    pluginNames: [],
    moves,
    moveNames: [COMMAND],
    validateSetupData(data: unknown, numPlayers: number): string | undefined {
      if (numPlayers !== seats) return `numPlayers: ${game.id} is for ${seats} players, not ${numPlayers}`;
      return inLines(problemsOf(opening(game, orDefault(data)))) || undefined;
    },
    setup: (_: unknown, data: unknown) => ({ setup: orDefault(data), save: null, answers: {} }),
    playerView: ({ G, playerID }: { G: Stored<T>; playerID: unknown }): Shown<T> => show(G, playerID),
    // This may change only `G`. A command changes `ctx` and the log too, so the flow carries it out.
    processMove: ({ G }: Match<Stored<T>>): Stored<T> => G,
    flow: {
      ctx: firstCtx,
      init: begin,
      isPlayerActive: (_: unknown, { activePlayers }: Ctx, playerID: unknown): boolean =>
        typeof playerID === 'string' && Object.hasOwn(activePlayers ?? {}, playerID),
      moveMap: moves,
      moveNames: [COMMAND],
      getMove: (_: Ctx, name: unknown) => (name === COMMAND ? move : null),
      processMove: obey,
      eventHandlers: {},
      eventNames: [],
      enabledEventNames: [],
      processEvent: (match: Match<Stored<T>>): Match<Stored<T>> => match,
    },
  };
  return adapted;
}
