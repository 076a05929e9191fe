// Finds a table's header among its first rows, and the column that each heading names.
import { quote } from '../../core/codec.js';
import { inWords, unique } from '../../core/lists.js';
import { didYouMean } from '../../core/nearest.js';
import { type Problem, problem } from '../../core/problem.js';
import { columnLetters, DELIMITERS, type Line, linesOf } from './csv.js';
import { type Dated, dateIn, type DateOrder, typedAs } from './dates.js';
import { folded } from './typing.js';

/** How many rows may come before the header. */
const MOST_TITLE_ROWS = 50;
const MOST_TITLE_TEXT = 200_000;
const REMARKS = /^(#|(notes?|comments?|remarks?)$)/;

export interface Heading {
  readonly heading: string;
  /** The column may be left out, and its cells empty. */
  readonly optional?: boolean;
}

export interface Header {
  /** For each column of the file, the heading that it has, if it is one of those asked for. */
  readonly headings: readonly (string | undefined)[];
  readonly order: DateOrder;
}

export const placeOf = (row: number, index: number): string => `row ${row}, column ${columnLetters(index)}`;

/** Odds that became dates are those that no other column has. Once one is known, so is the order of the rest. */
export function headerOf({ cells }: Line, columns: readonly Heading[]): Header {
  const known = new Map(columns.map(({ heading }) => [folded(heading), heading]));
  const headings = cells.map(({ text }) => known.get(folded(text)));
  const dates = cells.map(({ text }, i) => (headings[i] === undefined ? dateIn(text) : undefined));
  const shown: Partial<Record<Dated['form'], ('same' | 'reversed')[]>> = {};
  const meant = (date: Dated, order: DateOrder): string | undefined => {
    const named = typedAs(date, order).flatMap((pair) => known.get(pair.join(':')) ?? []);
    const free = named.filter((heading) => !headings.includes(heading));
    return free.length === 1 ? free[0] : undefined;
  };
  for (const date of dates) {
    const heading = date && typedAs(date).length > 1 ? meant(date, {}) : undefined;
    if (date && heading) (shown[date.form] ??= []).push(folded(heading) === date.pair.join(':') ? 'same' : 'reversed');
  }
  const order: DateOrder = Object.fromEntries(
    Object.entries(shown).flatMap(([form, ways]) => (unique(ways).length === 1 ? [[form, ways[0]]] : [])),
  );
  return { headings: dates.map((date, i) => (date ? meant(date, order) : headings[i])), order };
}

/** The row and the delimiter that give the most headings. */
export function findHeader(text: string, columns: readonly Heading[]): { row: number; delimiter: string } | undefined {
  let [best, most]: [ReturnType<typeof findHeader>, number] = [undefined, 0];
  for (const delimiter of DELIMITERS) {
    for (const line of linesOf(text.slice(0, MOST_TITLE_TEXT), delimiter, MOST_TITLE_ROWS).lines) {
      const found = unique(headerOf(line, columns).headings.filter(Boolean)).length;
      // A title may be the same word as the only heading that is known beforehand.
      const score = found === 0 ? 0 : found + (line.cells.length > 1 ? 0.5 : 0);
      if (score > most) [best, most] = [{ row: line.row, delimiter }, score];
    }
  }
  return best;
}

export const isRemark = (heading: string): boolean => REMARKS.test(folded(heading));

export function faultsInHeader({ row, cells }: Line, { headings }: Header, columns: readonly Heading[]): Problem[] {
  const absent = columns.filter(({ heading }) => !headings.includes(heading));
  const names = absent.map(({ heading }) => heading);
  const strangers = cells.flatMap(({ text }, i) => {
    const [heading, place] = [headings[i], placeOf(row, i)];
    if (heading !== undefined) {
      return headings.indexOf(heading) < i ? [problem('repeated-id', place, `${quote(heading)} is given twice`)] : [];
    }
    if (text === '' || isRemark(text)) return [];
    if (dateIn(text)) {
      const cause = 'was turned into a date by a spreadsheet; type the heading again with an apostrophe before it';
      return [problem('changed-by-spreadsheet', place, `${quote(text)} ${cause}`)];
    }
    const hint = didYouMean(text, names, '; begin the heading of a column of your own with #');
    return [problem('unknown-name', place, `there is no column ${quote(text)}${hint}`)];
  });
  const needed = absent.filter(({ optional }) => !optional).map(({ heading }) => quote(heading));
  const message = `the header has no column ${inWords(needed, 'or')}`;
  return [...strangers, ...(needed.length > 0 ? [problem('hole-in-table', `row ${row}`, message)] : [])];
}
