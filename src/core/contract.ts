import type { Either } from 'fp-ts/lib/Either.js';
import type { Modifier, Refusal } from './citation.js';
import type { HouseRule } from './house.js';
import type { Atlas, Overlay, OverlayQuery, Scene } from './display/picture.js';
import type { Problem } from './problem.js';
import type { ReadingTable } from './readings.js';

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
  /** The answer to each of the game's readings. */
  readonly readings?: object;
  readonly outcome: BaseOutcome | null;
  readonly agenda: Opaque<'agenda'>;
  readonly dice: Opaque<'dice'>;
}

/** What the outcome of every game holds. */
export interface BaseOutcome {
  readonly winner: string | null;
  readonly rule: string;
}

/** What every player's command holds. */
export interface BaseCommand {
  readonly type: string;
  readonly side: string;
  /** The id of the decision that this answers. A stale one is refused. */
  readonly decision?: number;
}

/** What every event holds. */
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

/** Other dice or other readings for a game in progress. What is left out stays as it is. */
export type ForkOptions<T extends GameTypes> = Partial<DiceOptions> & {
  readonly readings?: Partial<T['state']['readings']>;
};

/** Whose eyes to look through. A `spectator` sees what is public, and the `referee` every side's secrets. */
export type Viewer<Side extends string> = Side | 'spectator' | 'referee';

/** The host's answer to a roll or a draw, under manual dice. `chances` lists those that fit. */
export type ChanceCommand =
  | { readonly type: 'roll'; readonly side: 'chance'; readonly dice: readonly number[]; readonly decision?: number }
  | { readonly type: 'draw'; readonly side: 'chance'; readonly value: string; readonly decision?: number };

/** Something that a side, or chance, must answer before play goes on, with the units and hexes concerned. */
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

/** What a command would cost and what might come of it, by its side's knowledge and under what it `assumes`. */
export interface Preview<T extends GameTypes> {
  readonly modifiers: readonly Modifier<T['rule']>[];
  readonly totals: Readonly<Record<string, number>>;
  /** Exact up to the next choice. Empty when nothing is left to chance. */
  readonly outcomes: readonly { readonly result: T['result']; readonly probability: number }[];
  readonly assumes: readonly { readonly rule: T['rule']; readonly reason: string }[];
  /** For a move, each hex entered and its cost. */
  readonly steps: readonly { readonly hex: string; readonly cost: number; readonly rule: T['rule'] }[];
}

/** The state after a command, and what happened on the way, in order. */
export interface Applied<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** An event's place in a log. A `detail` is left out of a brief log, and `noise` out of any. */
export type Rank = 'heading' | 'line' | 'detail' | 'noise';

/** Commands to give one after another, for as long as their side is asked, and what they would lead to. */
export interface Plan<T extends GameTypes> {
  readonly label: string;
  readonly commands: readonly T['command'][];
  readonly preview: Preview<T>;
}

/** What a UI needs in order to hold no rule of its own. A client calls these on a state that it has imagined. */
export interface Presenter<T extends GameTypes> {
  /** A pending decision in a sentence or two, for its own side. */
  readonly prompt: (state: T['state'], decision: Decision<T>) => string;
  /** A command in a few words, for a button. No two of a `legal` list are alike. */
  readonly label: (state: T['state'], command: T['command'] | ChanceCommand) => string;
  /** The units and hexes to highlight for a command, those that act first. */
  readonly concerns: (
    state: T['state'],
    command: T['command'] | ChanceCommand,
  ) => { readonly units: readonly string[]; readonly hexes: readonly string[] };
  /** One of a preview's results in a few words. */
  readonly describeResult: (result: T['result']) => string;
  /** A preview's totals as a player reads them, such as odds of "1-3". */
  readonly describeTotals: (
    state: T['state'],
    totals: Preview<T>['totals'],
  ) => readonly { readonly name: string; readonly value: string }[];
  /** A `describe` for a log. It calls things by the names that the scenario prints, where an event has only their ids. */
  readonly narrator: (scenario: T['scenario']) => (event: T['event']) => string;

  /** A scenario's map, to draw. */
  readonly atlas: (scenario: T['scenario']) => Either<readonly Problem[], Atlas>;
  /** The counters, markers and tracks that a view shows. */
  readonly scene: (scenario: T['scenario'], view: T['view']) => Either<readonly Problem[], Scene>;
  /** The overlays that mean something in this game. The others are empty. */
  readonly overlays: readonly OverlayQuery['type'][];
  /** Reach, zones, supply or sight as a side knows them, ready to draw. */
  readonly overlay: (
    state: T['state'],
    side: T['side'],
    query: OverlayQuery<T['side']>,
  ) => Either<Refusal<T['rule']>, Overlay>;
  /** What these units could do to a hex now, such as move there or attack it, the likeliest first; or why nothing. */
  readonly plans: (
    state: T['state'],
    side: T['side'],
    units: readonly string[],
    hex: string,
  ) => Either<Refusal<T['rule']>, readonly Plan<T>[]>;
}

/** One game. Every function is pure, and none throws on bad input. */
export interface Game<T extends GameTypes> extends Presenter<T> {
  readonly id: string;
  readonly sides: readonly T['side'][];
  /** Each side as a sentence names it: "the Axis". */
  readonly sideNames: Readonly<Record<T['side'], string>>;
  readonly rules: Readonly<Record<T['rule'], { readonly title: string }>>;
  readonly scenarios: Readonly<Record<string, T['scenario']>>;
  /** The disputed rules, by the names that `options.readings` takes. */
  readonly readings: ReadingTable<T['rule']>;
  /** Whether one side's view shows what the other must not see, so that they cannot look at one screen together. */
  readonly hasPrivateViews: boolean;
  /** The names of the house rules that it plays by. */
  readonly houseRules: readonly string[];
  /**
   * The same game with these policies swapped. Its states and saves name the rules, and no other game opens them.
   * `setup` and `load` report a rule that is malformed.
   */
  readonly withHouseRules: (...rules: readonly HouseRule<T>[]) => Game<T>;

  /** Starts a game. Nothing is rolled or drawn: it opens on a decision. */
  readonly setup: (scenario: T['scenario'], options: T['options']) => Either<readonly Problem[], T['state']>;
  /** Who must decide what. Empty only when the game is over. */
  readonly pending: (state: T['state']) => readonly Decision<T>[];
  /** All that a side may do now, a pick at a time. For chance it is empty: see `chances`. */
  readonly legal: (state: T['state'], side: T['side'] | 'chance') => readonly T['command'][];
  /** With manual dice, the answers that chance may give now. */
  readonly chances: (state: T['state']) => readonly { readonly command: ChanceCommand; readonly probability: number }[];
  /** Carries out a command and all that follows up to the next decision, or refuses it under a rule. */
  readonly apply: (
    state: T['state'],
    command: T['command'] | ChanceCommand,
  ) => Either<Refusal<T['rule']>, Applied<T['state'], T['event']>>;
  /** What a command would cost and what might come of it, from what its side knows. */
  readonly preview: (
    state: T['state'],
    command: T['command'] | ChanceCommand,
  ) => Either<Refusal<T['rule']>, Preview<T>>;
  /** Who won and under which rule; `undefined` while the game goes on. */
  readonly outcome: (state: T['state']) => T['outcome'] | undefined;

  /** What a viewer may know, without the scenario. */
  readonly view: (state: T['state'], viewer: Viewer<T['side']>) => T['view'];
  /** The events that a viewer may see. */
  readonly redact: (events: readonly T['event'][], viewer: Viewer<T['side']>) => readonly T['event'][];
  /** A state that gives the view's owner the same view, legal commands and previews, with its secrets invented. */
  readonly imagine: (scenario: T['scenario'], view: T['view'], seed: string) => Either<readonly Problem[], T['state']>;
  /** For a host: `imagine` of a viewer's `view`, without the checks that a view from outside needs. */
  readonly guess: (
    state: T['state'],
    viewer: Viewer<T['side']>,
    seed: string,
  ) => Either<readonly Problem[], T['state']>;
  /** Whether an event shows a side something that it did not know, other than a roll or a draw. */
  readonly showsSecret: (event: T['event']) => boolean;
  /** An event in a sentence, from the event alone. A `narrator` knows more names. */
  readonly describe: (event: T['event']) => string;
  /** How a log should show an event. */
  readonly rank: (event: T['event']) => Rank;

  /** The same position under other dice or readings, with the events of any roll that it was waiting for. */
  readonly fork: (
    state: T['state'],
    options: ForkOptions<T>,
  ) => Either<readonly Problem[], Applied<T['state'], T['event']>>;
  /** JSON text that holds the scenario, the dice and every secret. */
  readonly save: (state: T['state']) => string;
  /** The state in a save, with its shape and references checked. Use it for anything from outside the program. */
  readonly load: (text: string) => Either<readonly Problem[], T['state']>;

  /** A whole scenario from a position stated in a few lines. What it does not check, `setup` will. */
  readonly sketch: (position: T['sketch']) => Either<readonly Problem[], T['scenario']>;
  /** The position as text, for debugging. */
  readonly diagram: (state: T['state']) => string;
}
