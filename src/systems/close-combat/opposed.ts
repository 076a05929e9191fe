// An opposed roll: each side throws one die and adds its modifier, and the higher total wins by the difference.
import { type Chance, mergeChances } from '../fire/symbols.js';

/** One of the two parties that each roll a die. */
export type Contestant = 'attacker' | 'defender';

/** What each side's die shows. */
export type OpposedDice = Readonly<Record<Contestant, number>>;

/** A contest in which each side rolls one die and adds its modifier. */
export interface OpposedRoll {
  /** Each side's die is numbered from 1 to `faces`. */
  readonly attacker: { readonly faces: number; readonly modifier: number };
  readonly defender: { readonly faces: number; readonly modifier: number };
  /** Who wins when the totals are equal, and by what spread. */
  readonly ties: OpposedResult;
  /** The greatest spread, which may depend on the winner and on the natural dice. Without it there is no limit. */
  readonly cap?: number | ((winner: Contestant, dice: OpposedDice) => number);
}

/** Who rolled the higher total, and by how much once any limit is applied. */
export interface OpposedResult {
  readonly winner: Contestant;
  readonly spread: number;
}

/** Who wins with these dice, and by what spread. */
export function resolveOpposedRoll({ attacker, defender, ties, cap }: OpposedRoll, dice: OpposedDice): OpposedResult {
  const lead = dice.attacker + attacker.modifier - dice.defender - defender.modifier;
  const winner = lead === 0 ? ties.winner : lead > 0 ? 'attacker' : 'defender';
  const most = typeof cap === 'function' ? cap(winner, dice) : (cap ?? Infinity);
  return { winner, spread: Math.min(most, lead === 0 ? ties.spread : Math.abs(lead)) };
}

function facesOf(faces: number, thrown?: number): number[] {
  if (thrown !== undefined) return [thrown];
  const all: number[] = [];
  for (let face = 1; face <= faces; face++) all.push(face);
  return all;
}

const margin = ({ winner, spread }: OpposedResult): number => (winner === 'attacker' ? spread : -spread);

/**
 * The exact chance of each result, from the attacker's best to its worst, when the roll is one of several, each with
 * its own chance: a modifier may hang on an earlier roll, or a die on a draw. `thrown` holds any die that is known.
 */
export function mixedRollChances(
  rolls: readonly Chance<OpposedRoll>[],
  thrown: Partial<OpposedDice> = {},
): Chance<OpposedResult>[] {
  const chances = rolls.flatMap(({ value: roll, probability }) => {
    const throws = facesOf(roll.attacker.faces, thrown.attacker).flatMap((attacker) =>
      facesOf(roll.defender.faces, thrown.defender).map((defender) => ({ attacker, defender })),
    );
    return throws.map((dice) => ({ value: resolveOpposedRoll(roll, dice), probability: probability / throws.length }));
  });
  return mergeChances(chances, ({ winner, spread }) => `${winner} ${spread}`)
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => margin(b.value) - margin(a.value));
}

/** The exact chance of each result of one roll, from the attacker's best to its worst. */
export const opposedRollChances = (roll: OpposedRoll, thrown?: Partial<OpposedDice>): Chance<OpposedResult>[] =>
  mixedRollChances([{ value: roll, probability: 1 }], thrown);
