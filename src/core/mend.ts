// A game's checks need a scenario of the right shape. So that one slip does not hide all that they would find, they
// are run on a mended copy, and what the mending could have caused is left out. No mended copy is ever played.
import { type Codec, type Fields, isRecord, type Part, type Schema } from './codec.js';
import { detached } from './detached.js';
import { nearest } from './nearest.js';
import { describeProblem, joinPath, type Problem } from './problem.js';

/** With more, it is hardly a scenario. */
const MOST_GUESSES = 200;

/** A place whose value had to be made up, since nothing says what was meant. */
interface Guess {
  readonly path: string;
  /** Other parts of the scenario may refer to what belongs here. */
  readonly holdsNames: boolean;
}

class Mender {
  readonly guesses: Guess[] = [];

  /** Whether a made-up value is the last that its codec takes, or the first. */
  constructor(private readonly isHigh: boolean) {}

  mend(part: Part, value: unknown, path: string): unknown {
    const { form } = part;
    if (part.is(value)) return value;
    if (typeof value === 'string' && /\d/.test(value) && part.is(Number(value))) return Number(value);
    switch (form?.kind) {
      case undefined:
        return this.guess(path, undefined);
      case 'plain':
        return this.guess(path, this.sample(form.schema));
      case 'choice':
        return meant(value, form.values) ?? this.guess(path, form.values.at(this.isHigh ? -1 : 0));
      case 'either':
        return this.mend(form.parts[0], value, path);
      case 'list': {
        const fits = Array.isArray(value) && value.length >= form.fewest && value.length <= form.most;
        const items = fits ? (value as unknown[]) : this.guess(path, new Array<unknown>(form.fewest));
        return Array.from(items, (item, i) => this.mend(form.item, item, joinPath(path, `${i}`)));
      }
      case 'record': {
        const entries = Object.entries(isRecord(value) ? value : this.guess(path, {}));
        return Object.fromEntries(entries.map(([key, item]) => [key, this.mend(form.item, item, joinPath(path, key))]));
      }
      case 'shape':
        return this.mendFields(form.required, form.optional, isRecord(value) ? value : this.guess(path, {}), path);
      case 'union': {
        const type = isRecord(value) ? meant(value.type, [...form.members.keys()]) : undefined;
        const member = form.members.get(type) ?? this.guess(path, [...form.members.values()][0]);
        return member && this.mend(member, value, path);
      }
    }
  }

  private mendFields(required: Fields, optional: Fields, value: Schema, path: string): object {
    const parts = new Map(Object.entries({ ...required, ...optional }));
    const absent = [...parts.keys()].filter((key) => value[key] === undefined);
    const given = new Map<string, unknown>(Object.keys(required).map((key) => [key, undefined]));
    for (const [key, item] of Object.entries(value).filter(([, each]) => each !== undefined)) {
      const name = parts.has(key) ? key : nearest(key, absent);
      if (name !== undefined) given.set(name, item);
      else if (typeof item === 'object') this.guess(joinPath(path, key), item);
    }
    return Object.fromEntries(
      [...parts].flatMap(([key, part]) =>
        given.has(key) ? [[key, this.mend(part, given.get(key), joinPath(path, key))]] : [],
      ),
    );
  }

  private sample({ type, minimum, maximum, examples }: Schema): unknown {
    if (Array.isArray(examples)) return examples[0];
    if (type === 'string') return this.isHigh ? 'z' : 'a';
    return type === 'boolean' ? this.isHigh : this.isHigh ? maximum : minimum;
  }

  private guess<A>(path: string, value: A): A {
    const isName = typeof value !== 'number' && /(^|\.)(id|name|side|nation)$|\]$/.test(path);
    this.guesses.push({ path, holdsNames: typeof value === 'object' || isName });
    return value;
  }
}

const meant = (value: unknown, known: readonly unknown[]): string | undefined =>
  typeof value === 'string'
    ? nearest(
        value,
        known.filter((each) => typeof each === 'string'),
      )
    : undefined;

/** The problems that say only that something is not there, or is there twice. Any other may hang on a made-up figure. */
const PLAIN_FACTS = ['no-such-hex', 'not-adjacent', 'repeated-id', 'unknown-name', 'unknown-terrain', 'ragged-row'];
const IN_THE_MAP = /(^|\.)(board|map)\b(?!.*\borigin$)|^battles\[\d+\]$/;

const isWithin = (inner: string, outer: string): boolean =>
  inner.startsWith(outer) && /^([.[]|$)/.test(inner.slice(outer.length));

function couldCause({ path, holdsNames }: Guess, found: Problem): boolean {
  if (!PLAIN_FACTS.includes(found.code) || isWithin(found.path, path) || isWithin(path, found.path)) return true;
  if (found.code === 'repeated-id') return false;
  return path === '' || IN_THE_MAP.test(path) || (holdsNames && found.code === 'unknown-name');
}

/** What `check` would find in a value that its codec refuses, however the codec's faults were put right. */
export function hiddenProblems<A>(codec: Codec<A>, value: unknown, check: (value: A) => readonly Problem[]): Problem[] {
  const attempt = (mender: Mender): Problem[] => {
    const mended = mender.mend(codec, value, '');
    if (!codec.is(mended) || mender.guesses.length > MOST_GUESSES) return [];
    return check(detached(mended)).filter((found) => !mender.guesses.some((guess) => couldCause(guess, found)));
  };
  const low = new Mender(false);
  const found = attempt(low);
  if (found.length === 0 || low.guesses.length === 0) return found;
  const again = new Set(attempt(new Mender(true)).map(describeProblem));
  return found.filter((each) => again.has(describeProblem(each)));
}
