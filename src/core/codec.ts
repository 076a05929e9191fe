// io-ts's own codecs take NaN for a number, pass over misspelt keys and report whole unions. These are bounded and
// strict, and none of them changes the value that it checks.
import { isLeft } from 'fp-ts/lib/Either.js';
import * as t from 'io-ts';
import { FieldChecks } from './field-checks.js';
import { MOST_FAULTS } from './limits.js';
import { didYouMean } from './nearest.js';

/** An io-ts codec that only checks: it never changes the value that it accepts. */
export type Codec<A> = t.Type<A, A, unknown> & { readonly form?: Form };
/** The type of the values that a codec accepts, so that a shape is written once. */
export type TypeOf<C extends { readonly _A: unknown }> = C['_A'];

/** What a composite asks of its parts. Unlike `Codec<unknown>`, every codec is one. */
export interface Part {
  readonly form?: Form;
  readonly _A: unknown;
  readonly name: string;
  /** Whether it accepts a value, without looking for the faults. */
  readonly is: (value: unknown) => boolean;
  readonly validate: t.Validate<unknown, unknown>;
  readonly decode: t.Decode<unknown, unknown>;
}

/** A JSON Schema, or a part of one. */
export type Schema = Readonly<Record<string, unknown>>;

/** How a codec is built, for what walks it: its JSON Schema, and the search for faults behind a fault. */
export type Form =
  | { readonly kind: 'plain'; readonly schema: Schema }
  | { readonly kind: 'choice'; readonly values: readonly unknown[] }
  | { readonly kind: 'either'; readonly parts: readonly [Part, Part] }
  | { readonly kind: 'list'; readonly item: Part; readonly fewest: number; readonly most: number }
  | { readonly kind: 'record'; readonly item: Part }
  | ({ readonly kind: 'shape' } & Keyed)
  | { readonly kind: 'union'; readonly type: Part; readonly members: ReadonlyMap<unknown, Part> };

/** The codecs of an object's fields, by name. */
export type Fields = Readonly<Record<string, Part>>;
/** The fields of an object that has none. */
export type NoFields = Record<never, never>;
type Flat<A> = { [K in keyof A]: A[K] } & {};
/** The object that has these required and optional fields. */
export type Values<Required extends Fields, Optional extends Fields = NoFields> = Flat<
  { readonly [K in keyof Required]: Required[K]['_A'] } & { readonly [K in keyof Optional]?: Optional[K]['_A'] }
>;

/** The fields that an object must have, and those that it may. */
export interface Keyed {
  readonly required: Fields;
  readonly optional: Fields;
}
/** A codec of an object that also lists its `required` and `optional` fields, as `union` needs. */
export interface Shape<A> extends Codec<A>, Keyed {}

const LONGEST_QUOTE = 40;
const LONGEST_LIST = 100_000;
const MOST_CHOICES_NAMED = 24;

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** A value as an error message shows it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === 'number' || typeof value === 'boolean' || value === null) return String(value);
  if (value === undefined) return 'nothing';
  if (isList(value)) return `a list of ${value.length}`;
  return isRecord(value) ? 'an object' : `a ${typeof value}`;
}

const namesIn = (form: Form | undefined): string[] =>
  form?.kind === 'either'
    ? form.parts.flatMap((part) => namesIn(part.form))
    : (form?.kind === 'choice' ? form.values : []).filter((each) => typeof each === 'string');

const unexpected = (name: string, form: Form | undefined, value: unknown, context: t.Context): t.Errors => [
  { value, context, message: `expected ${name}, found ${quote(value)}${didYouMean(value, namesIn(form))}` },
];

function gather<A>(items: Iterable<A>, faults: (item: A) => t.Errors): t.Errors {
  const found: t.Errors = [];
  for (const item of items) if (found.push(...faults(item)) >= MOST_FAULTS) break;
  return found;
}

const inside = (context: t.Context, key: string, type: Part, actual: unknown): t.Context => [
  ...context,
  { key, type, actual },
];

function faultsOf(part: Part, value: unknown, context: t.Context): t.Errors {
  const result = part.validate(value, context);
  return isLeft(result) ? result.left : [];
}

/** A codec from a quick test, and a slower search for the faults that runs only when the test fails. */
export function codec<A>(
  name: string,
  test: (value: unknown) => boolean,
  faults: (value: unknown, context: t.Context) => t.Errors = () => [],
  form?: Form,
): Codec<A> {
  const is = test as (value: unknown) => value is A;
  const validate: t.Validate<unknown, A> = (value, context) => {
    if (is(value)) return t.success(value);
    const found = faults(value, context);
    return t.failures(found.length > 0 ? found : unexpected(name, form, value, context));
  };
  return Object.assign(new t.Type(name, is, validate, t.identity), form && { form });
}

/** A codec of a single value, with the JSON Schema that says the same as its test. */
export const plain = <A>(name: string, schema: Schema, test: (value: unknown) => boolean): Codec<A> =>
  codec(name, test, undefined, { kind: 'plain', schema });

export const matching = (name: string, pattern: RegExp, example: string): Codec<string> =>
  plain(
    name,
    { type: 'string', pattern: pattern.source, examples: [example] },
    (value) => typeof value === 'string' && pattern.test(value),
  );

/** A codec of `true` or `false`. */
export const flag: Codec<boolean> = plain('true or false', { type: 'boolean' }, (value) => typeof value === 'boolean');

/** A codec of a string that is not empty. */
export const text: Codec<string> = plain(
  'some text',
  { type: 'string', minLength: 1 },
  (value) => typeof value === 'string' && value !== '',
);

/** A codec of a function, where an argument is code and not data. */
export const callable = (name = 'a function'): Codec<unknown> => codec(name, (value) => typeof value === 'function');

/** A codec of a whole number within these bounds, both included. */
export const integer = (least: number, most: number): Codec<number> =>
  plain(
    `a whole number from ${least} to ${most}`,
    { type: 'integer', minimum: least, maximum: most },
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
  );

/** A codec of a number within these bounds, both included. It refuses `NaN`. */
export const decimal = (least: number, most: number): Codec<number> =>
  plain(
    `a number from ${least} to ${most}`,
    { type: 'number', minimum: least, maximum: most },
    (value) => typeof value === 'number' && value >= least && value <= most,
  );

/** A codec of the multiples of a half or a quarter within these bounds. Unlike tenths, they add up exactly. */
export const fractions = (name: string, step: 0.5 | 0.25, least: number, most: number): Codec<number> =>
  plain(
    `${name} from ${least} to ${most}`,
    { type: 'number', multipleOf: step, minimum: least, maximum: most },
    (value) => typeof value === 'number' && Number.isInteger(value / step) && value >= least && value <= most,
  );

/** A codec of just these values. A fault says that it expected `name`, and suggests a near spelling. */
export function oneOf<const A extends readonly (string | number | boolean | null)[]>(
  values: A,
  name = values.length === 1 ? quote(values[0]) : `one of ${values.map(quote).join(', ')}`,
): Codec<A[number]> {
  const known = new Set<unknown>(values);
  const [first, last] = [values[0], values.at(-1)];
  const isKnown = (value: unknown): boolean => known.has(value);
  // Every command's side comes here.
  const isEither = (value: unknown): boolean => value === first || value === last;
  return codec(name, values.length === 1 || values.length === 2 ? isEither : isKnown, undefined, {
    kind: 'choice',
    values,
  });
}

/** A codec of whatever one of these two accepts. For objects, `union` reports faults more exactly. */
export const either = <A, B>(one: Codec<A>, other: Codec<B>): Codec<A | B> =>
  codec(`${one.name} or ${other.name}`, (value) => one.is(value) || other.is(value), undefined, {
    kind: 'either',
    parts: [one, other],
  });

/** A codec that also accepts `null`, which survives JSON where `undefined` does not. */
export const nullable = <A>(item: Codec<A>): Codec<A | null> =>
  codec(
    `${item.name} or null`,
    (value) => value === null || item.is(value),
    (value, context) => faultsOf(item, value, context),
    { kind: 'either', parts: [item, oneOf([null])] },
  );

/** A codec of a read-only array, with at most 100,000 items unless it says otherwise. */
export function listOf<A>(item: Codec<A>, fewest = 0, most = LONGEST_LIST): Codec<readonly A[]> {
  const fits = (value: unknown): value is readonly unknown[] =>
    isList(value) && value.length >= fewest && value.length <= most;
  const range = fewest === most ? `${most}` : `${fewest} to ${most}`;
  return codec(
    most < LONGEST_LIST ? `a list of ${range}` : fewest > 0 ? `a list of ${fewest} or more` : 'a list',
    (value) => {
      if (!fits(value)) return false;
      for (let i = 0; i < value.length; i++) if (!item.is(value[i])) return false;
      return true;
    },
    (value, context) =>
      fits(value)
        ? gather(value.entries(), ([i, each]) => faultsOf(item, each, inside(context, `${i}`, item, each)))
        : [],
    { kind: 'list', item, fewest, most },
  );
}

/** A codec of an object with any keys, and the same kind of value under each. */
export const recordOf = <A>(item: Codec<A>): Codec<Readonly<Record<string, A>>> =>
  codec(
    'an object',
    (value) => isRecord(value) && Object.values(value).every(item.is),
    (value, context) =>
      gather(Object.entries(isRecord(value) ? value : {}), ([key, each]) =>
        faultsOf(item, each, inside(context, key, item, each)),
      ),
    { kind: 'record', item },
  );

function keyed<A>({ required, optional }: Keyed): Shape<A> {
  const needed = Object.keys(required);
  const parts = new Map([...Object.entries(required), ...Object.entries(optional)]);
  const checks = new FieldChecks(required, optional);
  const test = (value: unknown): boolean => isRecord(value) && checks.passes(value);
  const faults = (value: unknown, context: t.Context): t.Errors => {
    if (!isRecord(value)) return [];
    const known = parts.size > MOST_CHOICES_NAMED ? '' : `; the fields here are ${[...parts.keys()].join(', ')}`;
    const absent = [...parts.keys()].filter((key) => value[key] === undefined);
    return gather(new Set([...needed, ...Object.keys(value)]), (key) => {
      const part = parts.get(key);
      const place = inside(context, key, part ?? t.unknown, value[key]);
      if (part === undefined)
        return [
          {
            value: value[key],
            context: place,
            message: `unknown field${known}${didYouMean(key, [...absent, ...parts.keys()])}`,
          },
        ];
      return value[key] === undefined && !needed.includes(key) ? [] : faultsOf(part, value[key], place);
    });
  };
  return Object.assign(codec<A>('an object', test, faults, { kind: 'shape', required, optional }), {
    required,
    optional,
  });
}

/** An object with these fields and no others. */
export const shape = <Required extends Fields, Optional extends Fields = NoFields>(
  required: Required,
  optional?: Optional,
): Shape<Values<Required, Optional>> => keyed({ required, optional: optional ?? {} });

const under = (keys: readonly string[], item: Part): Fields => Object.fromEntries(keys.map((key) => [key, item]));

/** An object with the same kind of value under each of these keys. */
export const forEach = <Key extends string, A>(keys: readonly Key[], item: Codec<A>): Shape<Readonly<Record<Key, A>>> =>
  keyed({ required: under(keys, item), optional: {} });

/** As `forEach`, where any key may be left out. */
export const forSome = <Key extends string, A>(
  keys: readonly Key[],
  item: Codec<A>,
): Shape<Readonly<Partial<Record<Key, A>>>> => keyed({ required: {}, optional: under(keys, item) });

type Tagged<Common, Members extends Readonly<Record<string, Part>>> = {
  [Type in keyof Members]: Flat<{ readonly type: Type } & Common & Members[Type]['_A']>;
}[keyof Members];

/** A union told apart by `type`. Its faults are those of the member that the value claims to be. */
export function union<Common, Members extends Readonly<Record<string, Part & Keyed>>>(
  common: Shape<Common>,
  members: Members,
): Codec<Tagged<Common, Members>> {
  const type = oneOf(Object.keys(members));
  const byType = new Map<unknown, Part & Keyed>(
    Object.entries(members).map(([name, { required, optional }]) => [
      name,
      keyed({ required: { type, ...common.required, ...required }, optional: { ...common.optional, ...optional } }),
    ]),
  );
  // Finding a member's checks has vouched for its type.
  const checks = new Map<unknown, FieldChecks>(
    [...byType].map(([name, { required, optional }]) => [name, new FieldChecks({ ...required, type: text }, optional)]),
  );
  return codec(
    'an object',
    (value) => isRecord(value) && (checks.get(value.type)?.passes(value) ?? false),
    (value, context) => {
      if (!isRecord(value)) return [];
      const member = byType.get(value.type);
      return member
        ? faultsOf(member, value, context)
        : faultsOf(type, value.type, inside(context, 'type', type, value.type));
    },
    { kind: 'union', type, members: byType },
  );
}
