// What the two ways of resolving fire have in common.
import type { Modifier } from '../../core/citation.js';
import type { Chance } from './symbols.js';

/** A shot with everything reckoned, so that only the dice are left. Its roll and its odds come from the same figures. */
export interface Volley<Result, Rule extends string = string> {
  readonly modifiers: readonly Modifier<Rule>[];
  readonly totals: Readonly<Record<string, number>>;
  /** How many faces each die has, in the order of the roll. */
  readonly dice: readonly number[];
  /** The result of a roll, which numbers each die's faces from 1. */
  readonly read: (roll: readonly number[]) => Result;
  readonly chances: () => readonly Chance<Result>[];
}

/** A figure after the modifiers that name it, in their order, and with its fractions kept. */
export const modified = (of: string, base: number, modifiers: readonly Modifier[]): number =>
  modifiers
    .filter((modifier) => modifier.of === of)
    .reduce((figure, { op, value }) => (op === 'multiply' ? figure * value : figure + value), base);
