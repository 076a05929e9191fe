// The book's DR, dr and Random Selection (A.1, A.9).
import type { Roll } from '../../../core/tasks.js';
import { mergeChances } from '../../../systems/fire/symbols.js';
import { rollsOf } from '../../../systems/fire/volley.js';
import type { RuleId } from '../citations.js';
import type { Unit } from '../state.js';
import type { Result, RollingPlay } from '../types.js';
import { refOf } from './units.js';

export interface DiceRoll extends Roll {
  readonly coloured: number;
  readonly isDoubles: boolean;
}

export const rollOf = (dice: readonly number[]): DiceRoll => {
  const coloured = dice[0] ?? 1;
  const white = dice[1] ?? 1;
  return {
    dice,
    total: coloured + white,
    coloured,
    isDoubles: coloured === white,
  };
};

/** A DR. Everyone may read the subject, so it names a unit by `refOf`. */
export const rollDice = (play: RollingPlay, rule: RuleId, subject: string): DiceRoll =>
  rollOf(play.roll(rule, '2d6', subject).dice);

/** A dr. */
export const rollDie = (play: RollingPlay, rule: RuleId, subject: string): number =>
  play.roll(rule, '1d6', subject).total;

/** The `count` highest rollers, and any that tie with the last of them. Nothing is rolled if all would be picked. */
export function selectAtRandom<A>(play: RollingPlay, items: readonly A[], nameOf: (item: A) => string, count = 1): A[] {
  if (items.length <= count) return items.slice();
  const dice = items.map((item) => rollDie(play, 'A.9', nameOf(item)));
  const least = dice.toSorted((one, other) => other - one)[count - 1] ?? 0;
  const selected = items.filter((_, i) => (dice[i] ?? 0) >= least);
  play.emit({
    type: 'random-selection',
    rule: 'A.9',
    among: items.map(nameOf),
    dice,
    selected: selected.map(nameOf),
  });
  return selected;
}

export const selectUnits = (play: RollingPlay, units: readonly Unit[], count = 1): Unit[] =>
  selectAtRandom(play, units, refOf, count);

const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS = rollsOf([6, 6]).map(rollOf);

export interface Outcome {
  readonly result: Result;
  readonly probability: number;
}

const chancesOver = <A>(rolls: readonly A[], read: (roll: A) => Result | string): Outcome[] =>
  mergeChances(
    rolls.map(read).map((value) => ({
      value: typeof value === 'string' ? { effect: value } : value,
      probability: 1 / rolls.length,
    })),
    (value) => JSON.stringify(value),
  ).map(({ value, probability }) => ({ result: value, probability }));

/** A preview's outcomes for one DR. */
export const diceOutcomes = (read: (roll: DiceRoll) => Result | string): Outcome[] => chancesOver(ROLLS, read);

export const dieOutcomes = (read: (die: number) => Result | string): Outcome[] => chancesOver(FACES, read);

/** The outcomes of a roll that depends on an earlier one: `then` with this chance, and `otherwise` with the rest. */
export function eitherOutcomes(chance: number, then: readonly Outcome[], otherwise: readonly Outcome[]): Outcome[] {
  const weighed = (outcomes: readonly Outcome[], weight: number): { value: Result; probability: number }[] =>
    weight > 0 ? outcomes.map(({ result, probability }) => ({ value: result, probability: probability * weight })) : [];
  return mergeChances([...weighed(then, chance), ...weighed(otherwise, 1 - chance)], (value) =>
    JSON.stringify(value),
  ).map(({ value, probability }) => ({ result: value, probability }));
}
