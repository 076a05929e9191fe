// What a cell may hold, and how it is read and written.
import { type Either, isLeft, isRight, left, right } from 'fp-ts/lib/Either.js';
import { type Codec, codec, isRecord, quote } from '../../core/codec.js';
import { groupBy, inWords, unique } from '../../core/lists.js';
import { didYouMean } from '../../core/nearest.js';
import type { Typed } from './csv.js';
import { dateIn, type DateOrder, typedAs } from './dates.js';
import { flagIn, folded, mayHaveThousands, numberIn, plainDigits, plainText } from './typing.js';

/** Why a cell cannot be read. The reader of the table adds its place. */
export interface Fault {
  readonly code: string;
  readonly message: string;
}

/** Turns what was typed in one column of a spreadsheet into a value, and back. */
export interface Cell<A = unknown> {
  /** It is never given an empty cell. A value of `undefined` counts as one. */
  read(typed: Typed, order: DateOrder): Either<Fault, A | undefined>;
  /** What to put in the cell so that `read` gives the value back. */
  write(value: A): string | number;
}

const MOST_CHOICES_NAMED = 16;
const RETYPE = 'type it again with an apostrophe before it';

export const fault = (code: string, message: string): Either<Fault, never> => left({ code, message });

export const AnyCell: Codec<Cell> = codec(
  'a kind of cell, such as textCell or numberCell',
  (value) => isRecord(value) && typeof value.read === 'function' && typeof value.write === 'function',
);

/** What a maker gives for a bad argument. It has no way to refuse, so each cell that is read tells the cause. */
const misbuilt = <A>(maker: string, wanted: string, given: unknown): Cell<A> => ({
  read: () => fault('malformed', `${maker} expected ${wanted}, found ${quote(given)}`),
  write: String,
});

const isListOf = (values: unknown, ...types: string[]): boolean =>
  Array.isArray(values) && Array.from(values).every((each) => types.includes(typeof each));

/** What a spreadsheet has done to a cell, if that shows. */
function damageTo({ text, isMarked }: Typed): Either<Fault, never> | undefined {
  if (isMarked) return undefined;
  const damaged = (cause: string): Either<Fault, never> => fault('changed-by-spreadsheet', `${quote(text)} ${cause}`);
  if (/^(#[A-Z/0]+[?!]|#N\/A|#{3,}|Err:\d+)$/.test(text)) return damaged(`is a spreadsheet's error; ${RETYPE}`);
  if (/^\d([.,]\d+)?E[+-]\d+$/.test(text)) return damaged(`is in a spreadsheet's scientific notation; ${RETYPE}`);
  if (dateIn(text) === undefined) return undefined;
  return numberIn(text) === undefined
    ? damaged(`was turned into a date or a time by a spreadsheet; ${RETYPE}`)
    : damaged(`may be a spreadsheet's number for a date or a time; ${RETYPE}`);
}

export const expected = (what: string, typed: Typed, more = ''): Either<Fault, never> =>
  damageTo(typed) ?? fault('malformed', `expected ${what}, found ${quote(typed.text)}${more}`);

/** Any text, unless a spreadsheet has visibly damaged it. */
export const textCell: Cell<string> = {
  read: (typed) => damageTo(typed) ?? right(typed.isMarked ? typed.text : plainDigits(typed.text)),
  write: (text) => text,
};

/** A number. One whose mark could be either for decimals or for thousands is refused. */
export const numberCell: Cell<number> = {
  read(typed) {
    const number = numberIn(typed.text);
    if (number !== undefined) return right(number);
    return mayHaveThousands(typed.text)
      ? fault('ambiguous', `${quote(typed.text)} may have a decimal mark or a thousands mark; write it more plainly`)
      : expected('a number', typed);
  },
  write: (number) => number,
};

/** Yes or no, in the ways that people and spreadsheets write them. */
export const flagCell: Cell<boolean> = {
  read(typed) {
    const flag = flagIn(typed.text);
    return flag === undefined ? expected('yes or no', typed) : right(flag);
  },
  write: (flag) => (flag ? 'yes' : 'no'),
};

/** Finds the name that some text is: the very one, or else the only one that differs just in how it is typed. */
export function spellings(names: readonly string[]): (text: string) => string | undefined {
  const [exact, alike] = [new Set(names), groupBy(unique(names), folded)];
  return (text) => {
    if (exact.has(text)) return text;
    const [only, other] = alike.get(folded(text)) ?? [];
    return other === undefined ? only : undefined;
  };
}

/** One of these words or numbers. */
export function choiceCell<A extends string | number>(values: readonly A[], what?: string): Cell<A> {
  if (!isListOf(values, 'string', 'number')) return misbuilt('choiceCell', 'a list of words or numbers', values);
  const names = values.map(String);
  const find = spellings(names);
  const wanted = what ?? (names.length > MOST_CHOICES_NAMED ? 'one of the known names' : inWords(names, 'or'));
  return {
    read(typed) {
      const value = values[names.indexOf(find(typed.text) ?? String(numberIn(typed.text)))];
      return value === undefined ? expected(wanted, typed, didYouMean(typed.text, names)) : right(value);
    },
    write: (value) => value,
  };
}

/** Text that is probably one of these names. Whether it must be is for the game to say. */
export function nameCell(names: readonly string[], otherwise: Cell<string> = textCell): Cell<string> {
  const find = spellings(names);
  return {
    ...textCell,
    read(typed, order) {
      const name = find(typed.text);
      return name === undefined ? otherwise.read(typed, order) : right(name);
    },
  };
}

/** A name in small letters, with hyphens between its words. */
export const wordCell: Cell<string> = {
  ...textCell,
  read: (typed) => damageTo(typed) ?? right(plainText(typed.text).toLowerCase().replace(/ /g, '-')),
};

function onlyReading(typed: Typed, readings: readonly string[]): Either<Fault, string> | undefined {
  const [only, other] = unique(readings);
  if (only === undefined || other === undefined) return only === undefined ? undefined : right(only);
  return fault('ambiguous', `${quote(typed.text)} is a spreadsheet's date for ${only} or ${other}; ${RETYPE}`);
}

/**
 * A short code, such as the result `1/2R`. `parse` is given it in capitals with no spaces, and returns its usual form.
 * If a spreadsheet has made a date of it, the two numbers are tried with `between` them.
 */
export function codeCell(what: string, parse: (code: string) => string | undefined, between?: string): Cell<string> {
  return {
    ...textCell,
    read(typed, order) {
      const date = between === undefined ? undefined : dateIn(typed.text);
      const codes = date
        ? typedAs(date, order).map((pair) => pair.join(between))
        : [plainText(typed.text).toUpperCase().replace(/ /g, '')];
      const readings = codes.flatMap((code) => parse(code) ?? []);
      return onlyReading(typed, readings) ?? expected(what, typed);
    },
  };
}

/** For `codeCell`: the code as it stands, if it has this form. */
export const like =
  (form: RegExp) =>
  (code: string): string | undefined =>
    form.test(code) ? code : undefined;

/** Odds, written with `between` their numbers however they were typed. */
export function oddsCell(between: '-' | ':'): Cell<string> {
  if (between !== '-' && between !== ':') return misbuilt('oddsCell', '"-" or ":"', between);
  return codeCell(
    `odds such as 3${between}1`,
    (code) => like(/^[<>]?[1-9]\d*[-:][1-9]\d*$/)(code.replace(/[-:/]|TO/, between)),
    between,
  );
}

/** The label of a hex. A spreadsheet makes 304 of 0304, 23.3 of 23.30, and in Germany a date of 13.10. */
export function hexCell(labels: readonly string[]): Cell<string> {
  if (!isListOf(labels, 'string')) return misbuilt('hexCell', 'a list of labels', labels);
  const find = spellings(labels);
  const numbered = labels.filter((label) => /^[\d.]+$/.test(label));
  const byNumber = groupBy(numbered, Number);
  return {
    ...textCell,
    read(typed, order) {
      const label = find(typed.text);
      if (label !== undefined) return right(label);
      const [date, number] = [dateIn(typed.text), numberIn(typed.text)];
      const [only, other] = byNumber.get(number ?? NaN) ?? [];
      if (only !== undefined && other === undefined) return right(only);
      const dotted = (date ? typedAs(date, order) : []).map((pair) => pair.map((n) => `${n}`.padStart(2, '0')));
      const readings = dotted.flatMap((pair) => find(pair.join('.')) ?? []);
      return onlyReading(typed, readings) ?? textCell.read(typed, order);
    },
  };
}

/** Several values, with commas between them. */
export function listCell<A>(item: Cell<A>): Cell<readonly A[]> {
  if (!AnyCell.is(item)) return misbuilt('listCell', AnyCell.name, item);
  return {
    read({ text, isMarked }, order) {
      const words = text.split(/[,;\n，、；]/).flatMap((word) => word.trim() || []);
      const items = words.map((word) => item.read({ text: word, isMarked }, order));
      const [first, ...others] = items.filter(isLeft).map((each) => each.left);
      if (first) return fault(first.code, [first, ...others].map(({ message }) => message).join('; also '));
      return right(items.filter(isRight).flatMap((each) => (each.right === undefined ? [] : [each.right])));
    },
    write: (values) => values.map((value) => item.write(value)).join(', '),
  };
}

/** A word, or a value of another kind. When a cell is neither, `word` says what is wanted. */
export const eitherCell = (word: Cell, other: Cell, isWord: (value: unknown) => boolean): Cell => ({
  read(typed, order) {
    const [one, two] = [word.read(typed, order), other.read(typed, order)];
    if (isRight(one)) return one;
    return isRight(two) || two.left.code !== 'malformed' ? two : one;
  },
  write: (value) => (isWord(value) ? word : other).write(value),
});
