import type * as citation from '../../core/citation.js';
import type * as tasks from '../../core/tasks.js';
import { procedures } from '../../core/tasks.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Scenario } from './scenario.js';
import type { Sketch } from './sketch.js';
import type { Outcome, State } from './state.js';
import type { Morale, QUESTIONS, Side } from './terms.js';
import type { View } from './view.js';

/** What an attack does to its target. */
export interface Result {
  readonly eliminated: boolean;
  /** The damage points that it takes. */
  readonly damage: number;
  /** The morale marker that it gains, if any. */
  readonly morale: Morale | null;
  /** Whether this attack immobilises it. */
  readonly immobilised: boolean;
}

/** The game's own types, as the parameter of `Game`, `Decision` and `Preview`. */
export interface Assault {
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
}

export type Play = tasks.Play<Assault>;
export type RollingPlay = tasks.RollingPlay<Assault>;
export type Bar = citation.Bar<RuleId>;
export type Refusal = citation.Refusal<RuleId>;
export type Modifier = citation.Modifier<RuleId>;

export const { step, ask, definitions } = procedures<Assault>();
