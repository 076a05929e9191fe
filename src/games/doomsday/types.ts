import type * as citation from '../../core/citation.js';
import type * as contract from '../../core/contract.js';
import type { Findings } from '../../core/findings.js';
import { swapper } from '../../core/house.js';
import type * as tasks from '../../core/tasks.js';
import { procedures } from '../../core/tasks.js';
import type { MovementPolicy } from '../../systems/movement/movement.js';
import type { StackingPolicy } from '../../systems/stacking/stacking.js';
import type { ChainPolicy } from '../../systems/supply/chain.js';
import type { ZocPolicy } from '../../systems/zoc/zoc.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import type { Force, Unit } from './counters.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Combat } from './rules/combat/terms.js';
import type { Scenario } from './scenario.js';
import type { QUESTIONS } from './sections.js';
import type { Sketch } from './sketch.js';
import type { Outcome, State } from './state.js';
import type { Mode, Side } from './terms.js';
import type { View } from './view.js';

/** What may come of a roll: a word such as `success` or, for a combat, who wins and by what spread. */
export interface Result {
  readonly effect: string;
  readonly winner?: Side;
  readonly spread?: number;
}

/** The game's own types, as the parameter of `Game`, `Decision` and `Preview`. */
export interface Doomsday {
  readonly side: Side;
  readonly rule: RuleId;
  readonly scenario: Scenario;
  readonly options: Options;
  readonly state: State;
  readonly command: PlayerCommand;
  readonly event: Event;
  readonly question: (typeof QUESTIONS)[number];
  readonly view: View;
  readonly result: Result;
  readonly outcome: Outcome;
  readonly sketch: Sketch;
  /** What a house rule may swap, and what each policy is asked about. Costs and ranges are in whole sixths of a point. */
  readonly policies: {
    readonly movement: { readonly policy: MovementPolicy<RuleId>; readonly subject: Force & { readonly mode: Mode } };
    readonly zoc: { readonly policy: ZocPolicy<Unit, RuleId>; readonly subject: Side };
    readonly stacking: { readonly policy: StackingPolicy<Unit, RuleId>; readonly subject: Side };
    readonly supply: { readonly policy: ChainPolicy<Force>; readonly subject: Side };
    /** The modifiers that need no roll, each `of` the `attack` or the `defence`. */
    readonly closeCombat: { readonly policy: { readonly modifiers: readonly Modifier[] }; readonly subject: Combat };
  };
}

export type Play = tasks.Play<Doomsday>;
export type RollingPlay = tasks.RollingPlay<Doomsday>;
export type Bar = citation.Bar<RuleId>;
/** Why a command or a query was refused, under one of this game's rules. */
export type Refusal = citation.Refusal<RuleId>;
/** One change to a figure, under one of this game's rules. */
export type Modifier = citation.Modifier<RuleId>;
export type Preview = Partial<contract.Preview<Doomsday>>;
export type Foreseen = contract.Applied<State, Event>;

/** What a section of the rules gives the game as a whole. */
export interface Section {
  /** For each of its commands, the rule that says when it may be given, and those words. */
  readonly timing?: { readonly [Type in PlayerCommand['type']]?: readonly [RuleId, string] };
  /** `undefined` for a command that is not its own. */
  readonly preview?: (command: PlayerCommand, foreseen: Foreseen) => Preview | undefined;
  /** Finds what is wrong with its part of a loaded state. */
  readonly check?: (state: State, findings: Findings) => void;
}

export const { step, ask, definitions } = procedures<Doomsday>();

export const swap = swapper<Doomsday>();
