import type * as citation from '../../core/citation.js';
import { swapper } from '../../core/house.js';
import type * as tasks from '../../core/tasks.js';
import { procedures } from '../../core/tasks.js';
import type { CloseCombatPolicy } from '../../systems/close-combat/state.js';
import type { CombatResult } from '../../systems/close-combat/table.js';
import type { MovementPolicy } from '../../systems/movement/movement.js';
import type { StackingPolicy } from '../../systems/stacking/stacking.js';
import type { SupplyPolicy } from '../../systems/supply/supply.js';
import type { ZocPolicy } from '../../systems/zoc/zoc.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Leader, Scenario } from './scenario.js';
import type { Sketch } from './sketch.js';
import type { Combat, Outcome, State, Unit } from './state.js';
import type { Mode, QUESTIONS, Side } from './terms.js';
import type { View } from './view.js';

/** One way in which a previewed command may turn out. */
export type Result =
  | ({ readonly type: 'combat' } & CombatResult)
  | { readonly type: 'leader'; readonly leader: string; readonly name: string; readonly rating: Leader['rating'] }
  | { readonly type: 'rebuilt'; readonly unit: string; readonly name: string; readonly steps: number };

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
  /** What a house rule may swap, and what each policy is asked about. */
  readonly policies: {
    readonly movement: {
      readonly policy: MovementPolicy<RuleId>;
      readonly subject: Unit & { readonly mode: Exclude<Mode, 'sea'> };
    };
    readonly zoc: { readonly policy: ZocPolicy<Unit, RuleId>; readonly subject: Side };
    readonly stacking: { readonly policy: StackingPolicy<Unit, RuleId>; readonly subject: Side };
    /** Lines of communication (section 4). */
    readonly lines: { readonly policy: SupplyPolicy<Unit, RuleId>; readonly subject: Side };
    /** The supply of one Axis unit (section 12). */
    readonly supply: { readonly policy: SupplyPolicy<Unit, RuleId>; readonly subject: Unit };
    readonly closeCombat: {
      readonly policy: CloseCombatPolicy<Unit, RuleId>;
      readonly subject: Pick<Combat, 'side' | 'hexes' | 'overrun' | 'air'>;
    };
  };
}

export type Play = tasks.Play<Barbarossa>;
export type RollingPlay = tasks.RollingPlay<Barbarossa>;
export type Bar = citation.Bar<RuleId>;
/** Why a command or a query was refused, under one of this game's rules. */
export type Refusal = citation.Refusal<RuleId>;
export type Modifier = citation.Modifier<RuleId>;
/** A figure, with the modifiers that made it, under this game's rules. */
export type Reckoning = citation.Reckoning<RuleId>;

export const { step, ask, definitions } = procedures<Barbarossa>();

export const swap = swapper<Barbarossa>();
