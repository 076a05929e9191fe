import type { Either } from 'fp-ts/lib/Either.js';
import type { Modifier, Refusal } from './citation.js';
import type { Problem } from './problem.js';

/** Plain data whose shape is the engine's own business. Keep it and pass it back; do not read it. */
export interface Opaque<Name extends string> {
  readonly opaque?: Name;
}

/** What the state of every game holds. */
export interface BaseState {
  readonly game: string;
  /** The version of the save format. */
  readonly format: number;
  readonly scenario: object;
  /** The units on the map, a list for each side. */
  readonly units: Readonly<Record<string, readonly { readonly id: string }[]>>;
  readonly outcome: BaseOutcome | null;
  readonly agenda: Opaque<'agenda'>;
  readonly dice: Opaque<'dice'>;
}

export interface BaseOutcome {
  readonly winner: string | null;
  readonly rule: string;
}

export interface BaseCommand {
  readonly type: string;
  readonly side: string;
  /** The id of the decision that this answers. A stale one is refused. */
  readonly decision?: number;
}

export interface BaseEvent {
  readonly type: string;
  readonly rule: string;
  /** The only sides that may see this event. Without it, everyone may. */
  readonly seenBy?: readonly string[];
}

/** The record of one game's own types. */
export interface GameTypes {
  readonly side: string;
  readonly rule: string;
  readonly scenario: object;
  readonly options: DiceOptions;
  readonly state: BaseState;
  /** The players' commands; those of chance are the same in every game. */
  readonly command: BaseCommand;
  readonly event: BaseEvent;
  /** The kinds of decision that players are asked for. */
  readonly question: string;
  readonly view: { readonly agenda: Opaque<'agenda'> };
  /** What a preview's outcomes hold. */
  readonly result: unknown;
  readonly outcome: BaseOutcome;
  /** A position stated in a few lines. */
  readonly sketch: object;
}

/** With a seed the engine rolls. With manual dice the host answers for chance. */
export type DiceOptions =
  { readonly seed: string; readonly dice?: undefined } | { readonly dice: 'manual'; readonly seed?: undefined };

export type Viewer<Side extends string> = Side | 'spectator' | 'referee';

export type ChanceCommand =
  | { readonly type: 'roll'; readonly side: 'chance'; readonly dice: readonly number[]; readonly decision?: number }
  | { readonly type: 'draw'; readonly side: 'chance'; readonly value: string; readonly decision?: number };

export interface Decision<T extends Pick<GameTypes, 'side' | 'question' | 'rule' | 'command'>> {
  readonly id: number;
  readonly side: T['side'] | 'chance';
  readonly kind: T['question'] | ChanceCommand['type'];
  readonly rule: T['rule'];
  readonly units: readonly string[];
  readonly hexes: readonly string[];
  /** What a roll or a draw is for. */
  readonly subject?: string;
  /** The command that does nothing, or nothing more, when the rules allow that. */
  readonly decline?: T['command'];
}

export interface Preview<T extends GameTypes> {
  readonly modifiers: readonly Modifier<T['rule']>[];
  readonly totals: Readonly<Record<string, number>>;
  /** Exact up to the next choice. Empty when nothing is left to chance. */
  readonly outcomes: readonly { readonly result: T['result']; readonly probability: number }[];
  readonly assumes: readonly { readonly rule: T['rule']; readonly reason: string }[];
  /** For a move, each hex entered and its cost. */
  readonly steps: readonly { readonly hex: string; readonly cost: number; readonly rule: T['rule'] }[];
}

export interface Applied<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** One game. Every function is pure, and none throws on bad input. */
export interface Game<T extends GameTypes> {
  readonly id: string;
  readonly sides: readonly T['side'][];
  readonly rules: Readonly<Record<T['rule'], { readonly title: string }>>;
  readonly scenarios: Readonly<Record<string, T['scenario']>>;

  /** Starts a game. Nothing is rolled or drawn: it opens on a decision. */
  readonly setup: (scenario: T['scenario'], options: T['options']) => Either<readonly Problem[], T['state']>;
  /** Who must decide what. Empty only when the game is over. */
  readonly pending: (state: T['state']) => readonly Decision<T>[];
  /** All that a side may do now, a pick at a time. */
  readonly legal: (state: T['state'], side: T['side']) => readonly T['command'][];
  /** With manual dice, the answers that chance may give now. */
  readonly chances: (state: T['state']) => readonly { readonly command: ChanceCommand; readonly probability: number }[];
  readonly apply: (
    state: T['state'],
    command: T['command'] | ChanceCommand,
  ) => Either<Refusal<T['rule']>, Applied<T['state'], T['event']>>;
  /** What a command would cost and what might come of it, from what its side knows. */
  readonly preview: (
    state: T['state'],
    command: T['command'] | ChanceCommand,
  ) => Either<Refusal<T['rule']>, Preview<T>>;
  readonly outcome: (state: T['state']) => T['outcome'] | undefined;

  /** What a viewer may know, without the scenario. */
  readonly view: (state: T['state'], viewer: Viewer<T['side']>) => T['view'];
  /** The events that a viewer may see. */
  readonly redact: (events: readonly T['event'][], viewer: Viewer<T['side']>) => readonly T['event'][];
  /** A state that gives the view's owner the same view, legal commands and previews, with its secrets invented. */
  readonly imagine: (scenario: T['scenario'], view: T['view'], seed: string) => Either<readonly Problem[], T['state']>;
  /** An event in a sentence. */
  readonly describe: (event: T['event']) => string;

  readonly save: (state: T['state']) => string;
  readonly load: (text: string) => Either<readonly Problem[], T['state']>;

  /** A whole scenario from a position stated in a few lines. What it does not check, `setup` will. */
  readonly sketch: (position: T['sketch']) => Either<readonly Problem[], T['scenario']>;
  /** The position as text, for debugging. */
  readonly diagram: (state: T['state']) => string;
}
