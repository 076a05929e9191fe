// What the two ways of resolving fire have in common.
import { type Modifier, type Refusal, refusal } from '../../core/citation.js';
import { counted } from '../../core/lists.js';
import type { Chance } from './symbols.js';

/** A shot with everything reckoned, so that only the dice are left. Its roll and its odds come from the same figures. */
export interface Volley<Result, Rule extends string = string> {
  readonly modifiers: readonly Modifier<Rule>[];
  readonly totals: Readonly<Record<string, number>>;
  /** How many faces each die has, in the order of the roll. */
  readonly dice: readonly number[];
  /** The result of a roll, which numbers each die's faces from 1. */
  readonly read: (roll: readonly number[]) => Result;
  /** The exact distribution of what `read` gives, over every roll. */
  readonly chances: () => readonly Chance<Result>[];
}

/** A figure after some modifiers, in their order, and with its fractions kept. */
export const applied = (base: number, modifiers: readonly Modifier[]): number =>
  modifiers.reduce((figure, { op, value }) => (op === 'multiply' ? figure * value : figure + value), base);

/** A figure after the modifiers that name it. */
export const modified = (of: string, base: number, modifiers: readonly Modifier[]): number =>
  applied(
    base,
    modifiers.filter((modifier) => modifier.of === of),
  );

/** Every roll of dice that have so many faces each. */
export const rollsOf = (dice: readonly number[]): number[][] =>
  dice.reduce<number[][]>(
    (rolls, faces) => rolls.flatMap((roll) => Array.from({ length: faces }, (_, face) => [...roll, face + 1])),
    [[]],
  );

/** The refusal of a roll that these dice cannot show. */
export function barsRoll<Rule extends string>(
  rule: Rule,
  dice: readonly number[],
  roll: readonly number[],
  what = 'shot',
): Refusal<Rule> | undefined {
  if (roll.length !== dice.length) {
    return refusal('impossible-chance', rule, `This ${what} needs ${counted(dice.length, 'die', 'dice')}`);
  }
  const wrong = dice.findIndex((faces, i) => (roll[i] ?? 0) > faces);
  if (wrong < 0) return undefined;
  return refusal('impossible-chance', rule, `Die ${wrong + 1} has ${counted(dice[wrong] ?? 0, 'face')}`);
}
