// Fire resolved by two pools of symbol dice.
import type { Modifier } from '../../core/citation.js';
import {
  addMarks,
  cancel,
  type Face,
  type Marks,
  marksOf,
  NO_MARKS,
  opposedChances,
  poolChances,
  type Single,
  type SymbolDie,
} from './symbols.js';
import { modified, type Volley } from './volley.js';

/** The two pools of symbol dice that `bySymbols` sets against each other. */
export interface SymbolShot<Die extends string = string, Rule extends string = string> {
  /** Each kind of die, in the order of the roll. */
  readonly dice: Readonly<Record<Die, SymbolDie>>;
  /** How many of each kind. */
  readonly attack: Readonly<Partial<Record<NoInfer<Die>, number>>>;
  readonly defence: Readonly<Partial<Record<NoInfer<Die>, number>>>;
  /** Each is `of` a pool and a kind of die, such as `defence.green`. */
  readonly modifiers?: readonly Modifier<Rule>[];
  /** Whether the attacker's doubles count as one mark. */
  readonly single?: Single;
  /** Marks that the attacker has before it rolls. */
  readonly bonus?: Marks;
}

const shown = (pool: readonly SymbolDie[], roll: readonly number[]): Face[] =>
  pool.map((die, i) => die[(roll[i] ?? 0) - 1] ?? '');

/** The attacker's dice are rolled first, and the result is the marks that the defender's leave uncancelled. */
export function bySymbols<Die extends string, Rule extends string = never>(
  shot: SymbolShot<Die, Rule>,
): Volley<Marks, Rule> {
  const { modifiers = [], single = false, bonus = NO_MARKS } = shot;
  const totals: Record<string, number> = {};
  const gather = (role: 'attack' | 'defence'): SymbolDie[] =>
    (Object.keys(shot.dice) as Die[]).flatMap((kind) => {
      const of = `${role}.${kind}`;
      const count = Math.max(0, Math.floor(modified(of, shot[role][kind] ?? 0, modifiers)));
      if (count > 0) totals[of] = count;
      return new Array<SymbolDie>(count).fill(shot.dice[kind]);
    });
  const attack = gather('attack');
  const defence = gather('defence');
  return {
    modifiers,
    totals,
    dice: [...attack, ...defence].map((die) => die.length),
    read: (roll) =>
      cancel(addMarks(marksOf(shown(attack, roll), single), bonus), marksOf(shown(defence, roll.slice(attack.length)))),
    chances: () =>
      opposedChances(
        poolChances(attack, single).map(({ value, probability }) => ({ value: addMarks(value, bonus), probability })),
        poolChances(defence),
      ),
  };
}
