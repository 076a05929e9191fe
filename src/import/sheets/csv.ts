// The cells of a CSV or TSV file, before any of them has a meaning.
import { left, right } from 'fp-ts/lib/Either.js';
import Papa from 'papaparse';
import { listOf, plain, quote } from '../../core/codec.js';
import { type Checked, faultsIn, type Problem, problem, under } from '../../core/problem.js';
import { LIMITS } from '../limits.js';
import { dateIn } from './dates.js';
import { flagIn, plainDigits } from './typing.js';

/** What was typed in one cell. */
export interface Typed {
  readonly text: string;
  /** It was marked as text, so no spreadsheet has changed it. */
  readonly isMarked: boolean;
}

/** A row that is not empty, with the number that a spreadsheet gives it. */
export interface Line {
  readonly row: number;
  readonly cells: readonly Typed[];
}

export const DELIMITERS = [',', ';', '\t', '|'];

/** A formula, or what could be taken for a number, a date, a time or an error, or would not be read as it stands. */
const isAtRisk = (text: string): boolean =>
  /^[\s=+\-@#'’＝＋－＠]|\s$|\u00a0/.test(text) ||
  (/^[\p{N}\s.,:/%()$€£¥e+-]*(\s[ap]m?)?$/iu.test(text) && /\p{N}/u.test(text)) ||
  dateIn(text) !== undefined ||
  plainDigits(text) !== text ||
  (flagIn(text) !== undefined && text.length > 3);

/** An apostrophe marks text in every spreadsheet. A second one keeps any space at the end. */
const marked = (text: string): string => (isAtRisk(text) ? `'${text}${/[\s']$/.test(text) ? "'" : ''}` : text);

function unmarked(cell: string): Typed {
  const text = cell.replace(/[\u200b\u2060\ufeff]/g, '').trim();
  if (/^['’]/.test(text)) return { text: text.slice(1).replace(/(?<=[\s'])'$/, ''), isMarked: true };
  const [, quoted] = /^="([^"]*)"$/.exec(text) ?? [];
  return { text: quoted ?? text.replaceAll('\u00a0', ' '), isMarked: quoted !== undefined };
}

const Value = plain<string | number>(
  'text or a number',
  { type: ['string', 'number'] },
  (value) => typeof value === 'string' || Number.isFinite(value),
);
const Rows = listOf(listOf(Value, 0, LIMITS.columns), 0, LIMITS.rows);

/** Rows as CSV, in which text stays text and numbers stay numbers, or else a problem for each that is neither. */
export function writeTable(rows: readonly (readonly (string | number)[])[]): Checked<string> {
  const problems = under('rows', faultsIn(Rows, rows));
  return problems.length > 0 ? left(problems) : right(csvOf(rows));
}

/** Without the byte-order mark, Excel would garble whatever is not ASCII. */
export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? marked(cell) : cell)));
  // A spreadsheet may split at any of these, and would then meet the rest of a cell with no mark.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  const csv = Papa.unparse(cells, { newline: '\r\n', quotes });
  return `${/[^\0-\x7f]/.test(csv) ? '\ufeff' : ''}${csv}\r\n`;
}

/** The parser sees a quotation mark only at the very start of a cell. */
const withoutSpacesAtQuotes = (text: string, delimiter: string): string =>
  text.replace(new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`, 'gm'), '$1$2');

/** Splits a file into at most `most` lines. It stops at a fault, after which no cell can be trusted. */
export function linesOf(text: string, delimiter: string, most = Infinity): { lines: Line[]; fault?: Problem } {
  const lines: Line[] = [];
  let fault: Problem | undefined;
  let row = 0;
  const step = ({ data, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void => {
    const place = `row ${++row}`;
    const width = data.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (errors.length > 0) {
      const cause = `a quotation mark is not closed, or is not doubled inside its cell, near ${quote(data.at(-1))}`;
      fault = problem('not-csv', place, cause);
    } else if (width > LIMITS.columns) fault = problem('too-large', place, `there are over ${LIMITS.columns} columns`);
    else if (row > LIMITS.rows) fault = problem('too-large', '', `there are over ${LIMITS.rows} rows`);
    else {
      const cells = data.slice(0, width).map(unmarked);
      if (cells.some((cell) => cell.text !== '')) lines.push({ row, cells });
    }
    if (fault || lines.length >= most) parser.abort();
  };
  // Excel may save a million empty rows under a table.
  let end = text.length;
  while (end > 0 && `${delimiter}\n `.includes(text.charAt(end - 1))) end--;
  try {
    Papa.parse(withoutSpacesAtQuotes(text.slice(0, end), delimiter), { delimiter, newline: '\n', step });
  } catch {
    fault = problem('too-large', '', 'a cell is too long');
  }
  return { lines, ...(fault && { fault }) };
}

/** A, B and so on to Z, then AA. */
export const columnLetters = (index: number): string =>
  (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
