import type * as citation from '../../core/citation.js';
import { swapper } from '../../core/house.js';
import type * as tasks from '../../core/tasks.js';
import { procedures } from '../../core/tasks.js';
import type { FirePolicy } from '../../systems/fire/fire.js';
import type { Marks } from '../../systems/fire/symbols.js';
import type { MovementPolicy } from '../../systems/movement/movement.js';
import type { StackingPolicy } from '../../systems/stacking/stacking.js';
import type { RuleId } from './citations.js';
import type { PlayerCommand } from './commands.js';
import type { UnitCard } from './components.js';
import type { Event } from './events.js';
import type { Options } from './options.js';
import type { Scenario } from './scenario.js';
import type { Sketch } from './sketch.js';
import type { Outcome, State, Unit } from './state.js';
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

/** A shot or a blow, as the fire system resolves it: to the symbols that the defence leaves. */
export type Firing = Required<FirePolicy<Unit, Marks, UnitCard['soft'][number], RuleId>>;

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
  /** What a house rule may swap, and what each policy is asked about. */
  readonly policies: {
    readonly movement: { readonly policy: MovementPolicy<RuleId>; readonly subject: Unit };
    readonly stacking: {
      readonly policy: StackingPolicy<Unit, RuleId>;
      readonly subject: { readonly side: Side; readonly inCloseCombat: boolean };
    };
    /** Cards and re-rolls come between the dice, so the game resolves a shot itself. */
    readonly fire: {
      readonly policy: Pick<Firing, 'board' | 'weapon' | 'sight' | 'bars' | 'modifiers'>;
      readonly subject: 'direct' | 'indirect';
    };
    /** One unit's blow. */
    readonly closeCombat: { readonly policy: Pick<Firing, 'board' | 'modifiers'>; readonly subject: Unit };
  };
}

export type Play = tasks.Play<Assault>;
export type RollingPlay = tasks.RollingPlay<Assault>;
export type Bar = citation.Bar<RuleId>;
/** Why a command or a query was refused, under one of this game's rules. */
export type Refusal = citation.Refusal<RuleId>;
export type Modifier = citation.Modifier<RuleId>;

export const { step, ask, definitions } = procedures<Assault>();

export const swap = swapper<Assault>();
