import type * as citation from '../../core/citation.js';
import type * as tasks from '../../core/tasks.js';
import { procedures } from '../../core/tasks.js';
import type { CombatResult } from '../../systems/close-combat/table.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Leader, Scenario } from './scenario.js';
import type { Sketch } from './sketch.js';
import type { Outcome, State } from './state.js';
import type { QUESTIONS, Side } from './terms.js';
import type { View } from './view.js';

/** One way in which a previewed command may turn out. */
export type Result =
  | ({ readonly type: 'combat' } & CombatResult)
  | { readonly type: 'leader'; readonly leader: string; readonly rating: Leader['rating'] }
  | { readonly type: 'rebuilt'; readonly unit: string; readonly steps: number };

/** The game's own types, as the parameter of `Game`, `Decision` and `Preview`. */
export interface Barbarossa {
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

export type Play = tasks.Play<Barbarossa>;
export type RollingPlay = tasks.RollingPlay<Barbarossa>;
export type Bar = citation.Bar<RuleId>;
export type Refusal = citation.Refusal<RuleId>;
export type Modifier = citation.Modifier<RuleId>;
export type Reckoning = citation.Reckoning<RuleId>;

export const { step, ask, definitions } = procedures<Barbarossa>();
