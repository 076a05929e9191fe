// The policies that a house rule may swap, and what each is asked about.
import { houseCodeOf, houseModifier, swapper } from '../../../core/house.js';
import { inWords } from '../../../core/lists.js';
import type { KillPolicy } from '../../../systems/close-combat/kill.js';
import type { FirePolicy } from '../../../systems/fire/fire.js';
import type { Band } from '../../../systems/fire/range.js';
import type { NetworkPolicy } from '../../../systems/movement/movement.js';
import type { StackingPolicy } from '../../../systems/stacking/stacking.js';
import type { RuleId } from '../citations.js';
import type { Locations, Way } from '../map/index.js';
import type { Standing } from '../scenario.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import type { Asl, Modifier } from '../types.js';

/** A unit as the rule systems take it, with its Location as `hex`. */
export type Counter = Omit<Standing, 'location'> & { readonly hex: string };

/** The movement system's policy over Locations, where a way may also be a stair. */
export interface Movement extends NetworkPolicy<RuleId, Way> {
  readonly board: Locations;
}

/** The parts of the fire system's policy that a game consults. */
export type Firing = Required<
  Pick<FirePolicy<Counter, unknown, Band, RuleId, Locations>, 'board' | 'bars' | 'modifiers'>
>;

export type Stacking = Pick<StackingPolicy<Counter, RuleId>, 'limits'>;

export type Fighting<F = Unit> = Required<Omit<KillPolicy<F, RuleId>, 'bars'>>;

export interface Policies {
  readonly movement: { readonly policy: Movement; readonly subject: Unit };
  /** The subject of these three is the side that stacks, fires or attacks. */
  readonly stacking: { readonly policy: Stacking; readonly subject: Side };
  readonly fire: { readonly policy: Firing; readonly subject: Side };
  readonly closeCombat: { readonly policy: Fighting; readonly subject: Side };
}

export const swap = swapper<Asl>();

export const counterOf = (unit: Unit, hex = unit.location): Counter => ({ ...unit, hex });

type Swaps = { readonly name: string } & Partial<Record<keyof Policies, unknown>>;

const rulesOf = ({ scenario }: State): readonly Swaps[] | undefined => houseCodeOf(scenario) as Swaps[] | undefined;

const hasSwap = (state: State, kind: keyof Policies): boolean =>
  rulesOf(state)?.some((rule) => rule[kind] !== undefined) ?? false;

/** Without a swap, the hot paths need not build a policy only to read the book's figure back from it. */
export const isSwapped = (state: State, kind: keyof Policies): boolean =>
  state.scenario.house !== undefined && hasSwap(state, kind);

/** The names of the house rules that swap a policy. */
export const swappedBy = (state: State, kind: keyof Policies): string =>
  inWords((rulesOf(state) ?? []).flatMap((rule) => (rule[kind] === undefined ? [] : rule.name)));

/** What the house rules add to the book's figure, where a policy gives only a number. */
export const houseChange = (state: State, kind: keyof Policies, of: string, change: number): Modifier[] =>
  change === 0 ? [] : [houseModifier(swappedBy(state, kind), of, 'add', change)];
