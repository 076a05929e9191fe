// The parts of boardgame.io 0.50 that the adapter touches. They are written out here, so that neither its code nor
// its types need that package.

export interface Ctx {
  readonly numPlayers: number;
  readonly playOrder: readonly string[];
  readonly playOrderPos: number;
  readonly currentPlayer: string;
  readonly activePlayers: Readonly<Record<string, string>> | null;
  readonly turn: number;
  readonly phase: null;
  readonly gameover?: unknown;
}

export interface MovePayload {
  readonly type: string;
  readonly args?: unknown;
  readonly playerID?: string | null;
}

/** An entry of boardgame.io's log. With `redact`, its `args` reach the player that it names and nobody else. */
export interface LogEntry {
  readonly action: { readonly type: string; readonly payload: Partial<MovePayload> };
  readonly _stateID: number;
  readonly turn: number;
  readonly phase: string | null;
  readonly redact?: boolean;
  readonly metadata?: unknown;
}

export interface Match<G> {
  readonly G: G;
  readonly ctx: Ctx;
  readonly _stateID: number;
  readonly deltalog?: readonly LogEntry[];
}

export const MAKE_MOVE = 'MAKE_MOVE';

/** The only move: `client.moves.command(command)`. */
export const COMMAND = 'command';

/** Player "0" has the game's first side, and so on. */
export const sideOf = <Side extends string>(sides: readonly Side[], playerID: unknown): Side | undefined =>
  sides.find((_, seat) => String(seat) === playerID);
