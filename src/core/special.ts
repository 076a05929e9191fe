// A scenario's special rules are data. Each game says which facts they may test and which effects they may have.
import type { Bar, Modifier } from './citation.js';

type Fact = string | number;

/** For each fact that a rule tests, the values that satisfy it. */
type Condition = Readonly<Record<string, readonly Fact[] | undefined>>;

export interface SpecialRule {
  readonly label: string;
  readonly when?: Condition;
}

/** What is so, under the same names. A fact may have several values, as a hex lies in several regions. */
export type Facts<Rule extends SpecialRule> = { readonly [Name in keyof Required<Rule>['when']]-?: readonly Fact[] };

export const holds = ({ when = {} }: SpecialRule, facts: Condition): boolean =>
  Object.entries(when).every(([name, wanted]) => wanted?.some((value) => facts[name]?.includes(value)) ?? true);

export const specialBar = ({ label }: SpecialRule, reason: string): Bar<'special'> => ({
  code: 'special-rule',
  rule: 'special',
  reason: `${reason} (${label})`,
  label,
});

export const specialModifier = (
  { label }: SpecialRule,
  of: string,
  op: Modifier['op'],
  value: number,
): Modifier<'special'> => ({ rule: 'special', reason: label, of, op, value, label });
