// All that passes between the host and the table, as JSON text. A server and its client could say the same.
import type { GameTypes, Refusal } from 'hexcounter';

export type Command = GameTypes['command'];
export type GameEvent = GameTypes['event'];

/** A bundled scenario by its name, or the text of a user's record, save or scenario. */
export type Source = { readonly game: string; readonly scenario: string } | { readonly file: string };

export interface Opening {
  readonly type: 'open';
  readonly source: Source;
  /** The game's options, with the seed. A record or a save has its own. */
  readonly options: object;
  /** The player's side, with the bot on the other; `null` for two players at one screen. */
  readonly side: string | null;
}

export type Request =
  | Opening
  | { readonly type: 'play'; readonly commands: readonly Command[] }
  /** At one screen, the player who was called has taken the seat. */
  | { readonly type: 'sit' }
  | { readonly type: 'undo' | 'redo' | 'save' | 'hurry' };

export interface Position {
  readonly type: 'position';
  /** A side, or `spectator` while the screen changes hands. */
  readonly viewer: string;
  readonly view: GameTypes['view'];
  /** The viewer's log is its first `kept` events as they were, and then these. */
  readonly log: { readonly kept: number; readonly events: readonly GameEvent[] };
  /** The side that is called to the screen. */
  readonly called: string | null;
  readonly isSaved: boolean;
}

export type Report =
  | { readonly type: 'opened'; readonly game: string; readonly scenario: object }
  | { readonly type: 'not-opened'; readonly problems: readonly string[] }
  | Position
  /** By a rule of the game, or without one by the history or the host. */
  | { readonly type: 'refused'; readonly refusal: Pick<Refusal, 'message'> & Partial<Refusal> }
  | { readonly type: 'saved'; readonly name: string; readonly text: string };
