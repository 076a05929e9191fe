import type * as citation from '../../core/citation.js';
import type * as contract from '../../core/contract.js';
import type * as tasks from '../../core/tasks.js';
import { procedures } from '../../core/tasks.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Policies } from './rules/house.js';
import type { Scenario } from './scenario.js';
import type { QUESTIONS } from './sections.js';
import type { Sketch } from './sketch.js';
import type { Outcome, State } from './state.js';
import type { Side } from './terms.js';
import type { View } from './view.js';

/** What may come of a roll: a cell of the IFT such as `1MC`, or a word such as `rallied`. */
export interface Result {
  readonly effect: string;
  /** Where one roll does different things to different targets, what it does to each. */
  readonly targets?: readonly {
    readonly units: readonly string[];
    readonly effect: string;
  }[];
}

/** The game's own types, as the parameter of `Game`, `Decision` and `Preview`. */
export interface Asl {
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
  readonly policies: Policies;
}

export type Play = tasks.Play<Asl>;
export type RollingPlay = tasks.RollingPlay<Asl>;
export type Bar = citation.Bar<RuleId>;
/** Why a command or a query was refused, under one of this game's rules. */
export type Refusal = citation.Refusal<RuleId>;
export type Modifier = citation.Modifier<RuleId>;

/** A section's part of `preview`; `undefined` for a command that is not its own. */
export type Previewer = (
  command: PlayerCommand,
  foreseen: contract.Applied<State, Event>,
) => Partial<contract.Preview<Asl>> | undefined;

export const { step, ask, definitions } = procedures<Asl>();
