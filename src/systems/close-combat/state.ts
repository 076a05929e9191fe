import type { Modifier } from '../../core/citation.js';
import { integer, listOf, shape, text, type TypeOf, union } from '../../core/codec.js';
import type { Grid } from '../../hex/grid.js';
import type { Piece } from '../pieces.js';
import type { Stepped } from './losses.js';
import type { Ground } from './retreat.js';
import type { CombatResult, ResultsTable } from './table.js';

/** A piece whose strength falls as it loses steps. */
export interface Combatant extends Piece, Stepped {}

/** One attack on one hex, and how far its result has been carried out. */
export interface CloseCombatState<C extends Combatant = Combatant> {
  readonly attackers: readonly C[];
  readonly defenders: readonly C[];
  /** The defended hex. */
  readonly hex: string;
  readonly stage: 'roll' | 'losses' | 'retreat' | 'advance' | 'over';
  /** The part of the result that has not been paid yet. */
  readonly owed: CombatResult;
  /** The units that have retreated or advanced. */
  readonly moved: readonly string[];
}

/** A game's results table and column shifts, and its rules for losses, retreats and advances. */
export interface CloseCombatPolicy<C extends Combatant = Combatant, Rule extends string = string> {
  readonly board: Grid;
  readonly table: ResultsTable;
  /** The columns that terrain, support and the like move the odds by. Positive ones favour the attacker. */
  readonly shifts: (state: CloseCombatState<C>) => readonly Modifier<Rule>[];
  /** Where this unit may go when it leaves its hex after the roll. */
  readonly ground: (unit: C, state: CloseCombatState<C>) => Omit<Ground<Rule>, 'board'>;
  /** Whether a unit takes losses before the others; by default, units at full strength do. */
  readonly losesFirst?: (unit: C) => boolean;
  /** Whether the defender may lose one more step instead of retreating. */
  readonly mayHold: boolean;
  /** The least distance of a retreat, which always leaves the hex. */
  readonly retreatLength: number;
  /** How far the attackers may advance after a retreat, and after the last defender is eliminated. */
  readonly advanceLength: { readonly retreated: number; readonly eliminated: number };
  readonly cite: Readonly<Record<'roll' | 'losses' | 'retreat' | 'advance', Rule>>;
}

/** The die of a combat, or a player's choice in paying or following up its result. */
export const CloseCombatCommand = union(shape({}), {
  roll: shape({ die: integer(1, 100) }),
  /** Pays a loss or, when a retreat is due and the policy allows it, holds the hex for one more. */
  lose: shape({ unit: text }),
  retreat: shape({ unit: text, path: listOf(text, 1) }),
  advance: shape({ unit: text, path: listOf(text, 1) }),
  /** Ends the advance. */
  end: shape({}),
});
export type CloseCombatCommand = TypeOf<typeof CloseCombatCommand>;
