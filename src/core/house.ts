// House rules: policies swapped in code. A state names them in its scenario, and the game that has them puts their
// code beside the names, out of JSON's sight. So every cache that goes by the scenario keeps them apart.
import type { Bar, Modifier } from './citation.js';
import { callable, isRecord, listOf, shape, text } from './codec.js';
import type { GameTypes } from './contract.js';
import { inWords } from './lists.js';
import { faultsIn, type Problem, under } from './problem.js';

/** The fields that any scenario may have: the house rules of a game in progress, and the schema for an editor. */
export const houseFields = { house: listOf(text, 1, 100), $schema: text };

/** Shared by name, since a program may load two copies of this module. */
const CODE = Symbol.for('hexcounter.house');

/** For each policy that a game lets a house rule swap: its type, and what it is asked about. */
type Policies<T> = T extends { readonly policies: infer P } ? P : Record<never, never>;
type PolicyOf<T, Kind extends keyof Policies<T>> = Policies<T>[Kind] extends { readonly policy: infer P } ? P : never;
type SubjectOf<T, Kind extends keyof Policies<T>> = Policies<T>[Kind] extends { readonly subject: infer S } ? S : never;

/** Each swap is given the policy that would hold without it, and returns the one that holds. It must be pure. */
export type HouseRule<T extends GameTypes> = { readonly name: string } & {
  readonly [Kind in keyof Policies<T>]?: (
    policy: PolicyOf<T, Kind>,
    state: T['state'],
    subject: SubjectOf<T, Kind>,
  ) => PolicyOf<T, Kind>;
};

/** The faults of house rules as they were given. If the game does not list its policies, any name passes for one. */
export const checkHouseRules = (rules: readonly unknown[], policies: readonly string[] | undefined): Problem[] =>
  rules.flatMap((rule, i) => {
    const kinds = policies ?? Object.keys(isRecord(rule) ? rule : {}).filter((key) => key !== 'name');
    const Rule = shape({ name: text }, Object.fromEntries(kinds.map((kind) => [kind, callable()])));
    return under(`houseRules[${i}]`, faultsIn(Rule, rule));
  });

const NO_RULES = [] as const;

interface Housed {
  readonly house?: readonly string[];
  readonly [CODE]?: readonly object[];
}

export const houseNamesOf = (scenario: object): readonly string[] => (scenario as Housed).house ?? NO_RULES;

export const houseCodeOf = (scenario: object): readonly object[] | undefined => (scenario as Housed)[CODE];

/** False for a copy, through bare JSON, of a state with house rules. A query cannot answer for one. */
export const hasItsHouseRules = (scenario: object): boolean =>
  (scenario as Housed).house === undefined || CODE in scenario;

export const underHouseRules = <S extends object>(scenario: S, rules: readonly { readonly name: string }[]): S =>
  rules.length === 0
    ? scenario
    : Object.freeze(
        Object.defineProperty({ ...scenario, house: Object.freeze(rules.map(({ name }) => name)) }, CODE, {
          value: rules,
        }),
      );

export const nameHouseRules = (names: readonly string[]): string =>
  names.length === 0 ? 'no house rules' : `the house rules ${inWords(names.map((name) => JSON.stringify(name)))}`;

/** Gives the policy that holds for a subject once the state's house rules have wrapped the book's own. */
export type Swapper<T extends GameTypes> = <Kind extends keyof Policies<T>>(
  state: T['state'],
  kind: Kind,
  policy: PolicyOf<T, Kind>,
  subject: SubjectOf<T, Kind>,
) => PolicyOf<T, Kind>;

/** Makes the function through which a game passes each of its policies, to get the one that its house rules leave. */
export const swapper =
  <T extends GameTypes>(): Swapper<T> =>
  (state, kind, policy, subject) => {
    type Swap = (now: typeof policy, state: T['state'], about: typeof subject) => typeof policy;
    const rules = houseCodeOf(state.scenario) as readonly Partial<Record<typeof kind, Swap>>[] | undefined;
    let now = policy;
    for (const rule of rules ?? NO_RULES) now = rule[kind]?.(now, state, subject) ?? now;
    return now;
  };

/** The reason follows the unit's name. */
export const houseBar = (name: string, reason: string): Bar<'house'> => ({
  code: 'house-rule',
  rule: 'house',
  reason: `${reason} (${name})`,
  label: name,
});

/** A modifier that cites rule `house`, with the house rule's name as its reason and its label. */
export const houseModifier = (name: string, of: string, op: Modifier['op'], value: number): Modifier<'house'> => ({
  rule: 'house',
  reason: name,
  of,
  op,
  value,
  label: name,
});

/** A house rule may read anything, so what is derived under one is good for that state alone. Add this to a cache's key. */
export const houseKey = (state: { readonly scenario: object }): object | undefined =>
  houseCodeOf(state.scenario) && state;

/** What each house rule adds to a figure that is read from a policy, such as the cost of a step. */
export function houseAdditions<T extends GameTypes, Kind extends keyof Policies<T>>(
  state: T['state'],
  kind: Kind,
  policy: PolicyOf<T, Kind>,
  subject: SubjectOf<T, Kind>,
  of: string,
  figure: (policy: PolicyOf<T, Kind>) => unknown,
): Modifier<'house'>[] {
  type Swap = (now: typeof policy, state: T['state'], about: typeof subject) => typeof policy;
  const rules = houseCodeOf(state.scenario) as readonly ({ name: string } & Partial<Record<Kind, Swap>>)[] | undefined;
  let now = policy;
  return (rules ?? NO_RULES).flatMap((rule) => {
    const was = figure(now);
    now = rule[kind]?.(now, state, subject) ?? now;
    const is = figure(now);
    const isChanged = typeof was === 'number' && typeof is === 'number' && is !== was;
    return isChanged ? [houseModifier(rule.name, of, 'add', is - was)] : [];
  });
}
