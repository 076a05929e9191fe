// A table with named and typed columns, from a file as people save it.
import { type Either, flatMap, isLeft, isRight, left, right } from 'fp-ts/lib/Either.js';
import { flag, listOf, quote, shape, text } from '../../core/codec.js';
import { faultsIn, type Problem, problem, under } from '../../core/problem.js';
import { type Contents, inFile, type Read } from '../files.js';
import { LIMITS, refuse } from '../limits.js';
import { readText } from '../text.js';
import { AnyCell, type Cell, type Fault, fault } from './cells.js';
import { type Line, linesOf, type Typed } from './csv.js';
import { faultsInHeader, findHeader, type Header, headerOf, type Heading, isRemark, placeOf } from './header.js';

/** A heading to look for, and how to read the cells beneath it. */
export interface Column extends Heading {
  readonly cell: Cell;
}

/** A file whose header has been found. */
export interface Table extends Header {
  readonly header: Line;
  readonly titles: readonly Line[];
  readonly lines: readonly Line[];
}

/** The values of one line of a spreadsheet, with its number for a message to cite. */
export interface TableRow {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  /** By heading. An empty cell has none. */
  readonly values: Readonly<Record<string, unknown>>;
}

const EMPTY: Typed = { text: '', isMarked: false };
export const HOLE: Fault = { code: 'hole-in-table', message: 'this cell is empty' };

export const openTable = (file: string, contents: Contents, columns: readonly Heading[]): Read<Table> =>
  flatMap(readText(file, contents), (text) => {
    const found = findHeader(text, columns);
    const { lines, fault: broken } = linesOf(text, found?.delimiter ?? ',', found ? Infinity : 1);
    if (broken) return left(inFile(file, [broken]));
    const at = lines.findIndex(({ row }) => row === found?.row);
    const header = lines[at];
    if (header)
      return right({ ...headerOf(header, columns), header, titles: lines.slice(0, at), lines: lines.slice(at + 1) });
    const needed = columns.filter(({ optional }) => !optional).map(({ heading }) => heading);
    return refuse(file, 'no-header', `there is no header row, which should name the columns ${needed.join(', ')}`);
  });

/** What is in a cell: `undefined` if it is empty, or its column is left out. */
export function valueIn({ headings, order }: Table, { cells }: Line, column: Column): Either<Fault, unknown> {
  const typed = cells[headings.indexOf(column.heading)] ?? EMPTY;
  return typed.text === '' ? right(undefined) : column.cell.read(typed, order);
}

/** Such as `row 4, column C (movement)`. */
export function cellPlace({ headings }: Table, { row }: Line, heading: string): string {
  const index = headings.indexOf(heading);
  return index < 0 ? `row ${row}` : `${placeOf(row, index)} (${heading})`;
}

/** Everything that would be passed over in silence: unknown columns, cells under no heading, rows above the header. */
export function faultsInLayout(table: Table, columns: readonly Column[]): Problem[] {
  const { header, titles, lines } = table;
  const needed = columns.filter(({ optional }) => !optional);
  const isFilled = (line: Line, column: Column): boolean => {
    const value = valueIn(table, line, column);
    return isRight(value) && value.right !== undefined;
  };
  const sorted = titles.filter((line) => needed.length > 1 && needed.every((column) => isFilled(line, column)));
  const strays = lines.flatMap(({ row, cells }) => {
    const index = cells.findIndex(({ text }, i) => text !== '' && !header.cells[i]?.text);
    const text = cells[index]?.text;
    if (text === undefined || (isRemark(text) && text.startsWith('#'))) return [];
    const cause = `${quote(text)} is under no heading; a comma inside a cell needs quotation marks around the cell`;
    return [problem('ragged-row', placeOf(row, index), cause)];
  });
  return [
    ...sorted.map(({ row }) => problem('above-header', `row ${row}`, 'this row is above the header; move it below')),
    ...faultsInHeader(header, table, columns),
    ...strays.slice(0, LIMITS.problems),
  ];
}

const readRows = (file: string, contents: Contents, columns: readonly Column[]): Read<TableRow[]> =>
  flatMap(openTable(file, contents, columns), (table) => {
    const problems = faultsInLayout(table, columns);
    const present = columns.filter(({ heading }) => table.headings.includes(heading));
    const rows: TableRow[] = [];
    for (const line of table.lines) {
      const values = present.flatMap((column): [string, unknown][] => {
        const read = valueIn(table, line, column);
        const isHole = isRight(read) && read.right === undefined && !column.optional;
        const value = isHole ? fault(HOLE.code, HOLE.message) : read;
        if (isLeft(value)) problems.push({ ...value.left, path: cellPlace(table, line, column.heading) });
        return isLeft(value) || value.right === undefined ? [] : [[column.heading, value.right]];
      });
      rows.push({ row: line.row, values: Object.fromEntries(values) });
      if (problems.length >= LIMITS.problems) break;
    }
    return problems.length > 0 ? left(inFile(file, problems.slice(0, LIMITS.problems))) : right(rows);
  });

const Columns = listOf(shape({ heading: text, cell: AnyCell }, { optional: flag }), 1, LIMITS.columns);

/** The rows of a CSV or TSV file, or every fault in it with its row and column. */
export function readTable(file: string, contents: Contents, columns: readonly Column[]): Read<TableRow[]> {
  const mistakes = [...under('file', faultsIn(text, file)), ...under('columns', faultsIn(Columns, columns))];
  return mistakes.length > 0 ? left(inFile(text.is(file) ? file : '', mistakes)) : readRows(file, contents, columns);
}
