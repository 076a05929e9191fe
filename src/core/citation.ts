import { type Codec, decimal, oneOf, type Shape, shape, text } from './codec.js';
import { describeProblem, faultsIn } from './problem.js';

/** Why a command was refused. Only the code `malformed` comes without a rule. */
export interface Refusal<Rule extends string = string> {
  readonly code: string;
  readonly message: string;
  readonly rule?: Rule;
  /** The scenario's own name for a `special` rule. */
  readonly label?: string;
  readonly units: readonly string[];
  readonly hexes: readonly string[];
}

/** The units and hexes that a decision or a refusal concerns. */
export interface About {
  readonly units?: readonly string[];
  readonly hexes?: readonly string[];
}

/** Turns down a command from a question's `check`. The message is a whole sentence for the player. */
export const refusal = <Rule extends string>(
  code: string,
  rule: Rule,
  message: string,
  { units = [], hexes = [] }: About = {},
): Refusal<Rule> => ({ code, rule, message, units, hexes });

/** Tells a refusal from the result that a rule gives in its place. */
export const isRefusal = <A extends object>(value: A): value is Extract<A, Refusal> =>
  (value as Partial<Refusal>).message !== undefined;

export const malformed = (message: string): Refusal<never> => ({ code: 'malformed', message, units: [], hexes: [] });

/** The refusal of a value that its codec rejects. */
export const misshapen = <A>(codec: Codec<A>, value: unknown, what = 'command'): Refusal<never> =>
  malformed(`Malformed ${what}: ${faultsIn(codec, value).map(describeProblem).join('; ')}`);

/**
 * A rule that stands in a unit's way, before it is put into a sentence. Searches meet thousands of these, so most are
 * constants. The reason follows the unit's name: "cannot cross the sea".
 */
export interface Bar<Rule extends string = string> {
  readonly code: string;
  readonly rule: Rule;
  readonly reason: string;
  readonly label?: string;
}

/** Forbids something from a policy. The reason follows the unit's name in the refusal: "cannot enter a lake". */
export const bar = <Rule extends string>(code: string, rule: Rule, reason: string): Bar<Rule> => ({
  code,
  rule,
  reason,
});

/** Tells a bar from the result that a rule gives in its place. */
export const isBar = <A extends object>(value: A): value is Extract<A, Bar> =>
  (value as Partial<Bar>).reason !== undefined;

export const barCodec = <Rule extends string>(rule: Codec<Rule>): Codec<Bar<Rule>> =>
  shape({ code: text, rule, reason: text }, { label: text });

/** A bar, as it applies to the named unit. */
export function barred<Rule extends string>(
  { code, rule, reason, label }: Bar<Rule>,
  name: string,
  about?: About,
): Refusal<Rule> {
  const refused = refusal(code, rule, `${name} ${reason}`, about);
  return label === undefined ? refused : { ...refused, label };
}

/** One change to a figure, with the rule that makes it and the reason in a player's words. */
export interface Modifier<Rule extends string = string> {
  readonly rule: Rule;
  readonly reason: string;
  /** The figure that it changes, such as `allowance` or `odds`. */
  readonly of: string;
  readonly op: 'add' | 'multiply' | 'shift';
  readonly value: number;
  /** The scenario's own name for a `special` rule. */
  readonly label?: string;
}

export const modifierCodec = <Rule extends string>(rule: Codec<Rule>): Shape<Modifier<Rule>> =>
  shape(
    { rule, reason: text, of: text, op: oneOf(['add', 'multiply', 'shift']), value: decimal(-9999, 9999) },
    { label: text },
  );

/** A figure, and every rule that went into it. */
export interface Reckoning<Rule extends string = string> {
  readonly value: number;
  readonly modifiers: readonly Modifier<Rule>[];
}

/** The rule and the reason of a modifier that has no value yet. */
export interface Cause<Rule extends string> {
  readonly rule: Rule;
  readonly reason: string;
}

/** A cause for `halve` or `shift` if the condition holds, and otherwise nothing, which they pass over. */
export const when = <Rule extends string>(holds: boolean, rule: Rule, reason: string): Cause<Rule> | undefined =>
  holds ? { rule, reason } : undefined;

/** Halves a figure for each cause that holds, and rounds up once. */
export function halve<Rule extends string>(
  of: string,
  base: number,
  causes: readonly (Cause<Rule> | undefined)[],
): Reckoning<Rule> {
  const modifiers: Modifier<Rule>[] = [];
  for (const cause of causes) {
    if (cause) modifiers.push({ rule: cause.rule, reason: cause.reason, of, op: 'multiply', value: 0.5 });
  }
  return { value: Math.ceil(base / (1 << modifiers.length)), modifiers };
}

/** A shift of the odds, in the attacker's favour when positive; nothing if its cause does not hold or it is zero. */
export const shift = <Rule extends string>(columns: number, cause: Cause<Rule> | undefined): Modifier<Rule>[] =>
  cause && columns !== 0 ? [{ rule: cause.rule, reason: cause.reason, of: 'odds', op: 'shift', value: columns }] : [];
