// Puts a sheet's cells into a scenario, and remembers where each came from.
import { type Either, flatMap, isLeft, right } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { inWords } from '../../core/lists.js';
import type { Contents, FileProblem, Read } from '../files.js';
import { LIMITS, refuse } from '../limits.js';
import type { Fault } from '../sheets/cells.js';
import type { Line } from '../sheets/csv.js';
import { headerOf, isRemark, placeOf } from '../sheets/header.js';
import { cellPlace, type Column, faultsInLayout, HOLE, openTable, type Table, valueIn } from '../sheets/table.js';
import type { Field } from './fields.js';
import { keysAt, type Path, pathText, putAt, replaceAt, valueAt } from './paths.js';
import type { Source } from './sources.js';
import { fieldsAcross, type Key, pathIn, type Sheet, type Slot } from './sheet.js';

export interface OpenSheet {
  readonly sheet: Sheet;
  readonly file: string;
  readonly table: Table;
  readonly fields: readonly Field[];
}

const UNUSED: Fault = { code: 'malformed', message: 'this row has no use for this column; leave the cell empty' };
const CLASH: Fault = { code: 'malformed', message: 'another cell, or scenario.json, already gives this; keep one' };

export function openSheet(sheet: Sheet, file: string, contents: Contents): Read<OpenSheet> {
  const { key, across } = sheet;
  const keys = key ? [key] : [];
  return flatMap(openTable(file, contents, [...keys, ...sheet.fields]), (table) => {
    if (table.lines.length > LIMITS.units) return refuse(file, 'too-large', `there are over ${LIMITS.units} rows`);
    if (!across) return right({ sheet, file, table, fields: sheet.fields });
    const others = table.header.cells.flatMap(({ text }, i) =>
      table.headings[i] || !text || isRemark(text) ? [] : text,
    );
    const fields = fieldsAcross(across.cell, others);
    return right({ sheet, file, fields, table: { ...table, ...headerOf(table.header, [...keys, ...fields]) } });
  });
}

/** One reading of a sheet. A cell that cannot be read goes in as typed, so that the game can check the rest. */
export class SheetReading {
  readonly problems: FileProblem[] = [];
  readonly sources = new Map<string, Source>();
  private readonly columns: readonly (readonly [Field, Column])[];
  private readonly keyColumn: Column | undefined;
  private readonly rowsByKey = new Map<Key, number[]>();

  /** Names in cells are looked up in `known`, which is as much of the scenario as has been read. */
  constructor(
    private readonly open: OpenSheet,
    private readonly scenario: unknown,
    known: unknown,
  ) {
    const { sheet, table, fields } = open;
    this.columns = fields.map((field) => [field, { ...field, cell: field.cell(known) }]);
    this.keyColumn = sheet.key && { heading: sheet.key.heading, cell: sheet.key.cell(known) };
    const all = [...(this.keyColumn ? [this.keyColumn] : []), ...this.columns.map(([, column]) => column)];
    for (const { path, ...fault } of faultsInLayout(table, all)) this.complain(path, fault);
    for (const [path, empty] of sheet.holders?.(scenario) ?? []) putAt(scenario, path, empty);
    this.readHeadings();
    for (const line of table.lines) if (this.problems.length < LIMITS.problems) this.readLine(line);
    this.findHoles();
    this.sources.set(pathText(sheet.root), { file: open.file, place: '', isInDoubt: this.problems.length > 0 });
  }

  private complain(path: string, fault: Fault): void {
    this.problems.push({ ...fault, path, file: this.open.file });
  }

  /** Says whether all was well. */
  private put(path: Path, place: string, value: Either<Fault, unknown>, typed: string | undefined): boolean {
    if (isLeft(value)) this.complain(place, value.left);
    const given = isLeft(value) ? typed : value.right;
    const clashes = given !== undefined && !putAt(this.scenario, path, given) && !isLeft(value);
    if (clashes) this.complain(place, CLASH);
    return !isLeft(value) && !clashes;
  }

  private readHeadings(): void {
    const { sheet, file, table, fields } = this.open;
    const { across } = sheet;
    if (!across) return;
    this.sources.set(pathText(across.at), { file, place: `row ${table.header.row}` });
    fields.forEach(({ heading }, i) => {
      const place = placeOf(table.header.row, table.headings.indexOf(heading));
      const isSound = this.put(
        [...across.at, i],
        place,
        across.heading.read({ text: heading, isMarked: false }, {}),
        heading,
      );
      this.sources.set(pathText([...across.at, i]), { file, place, isInDoubt: !isSound });
    });
  }

  private slotOf(line: Line): Slot | undefined {
    const { sheet, table } = this.open;
    const { keyColumn } = this;
    if (keyColumn && !table.headings.includes(keyColumn.heading)) return undefined;
    const read = keyColumn ? valueIn(table, line, keyColumn) : right('');
    const place = cellPlace(table, line, keyColumn?.heading ?? '');
    if (isLeft(read) || read.right === undefined) return void this.complain(place, isLeft(read) ? read.left : HOLE);
    const key = read.right as Key;
    const rows = this.rowsByKey.get(key) ?? [];
    if (sheet.key && !sheet.key.repeats && rows.length > 0) {
      return void this.complain(place, { code: 'repeated-id', message: `${quote(key)} is in row ${rows[0]} too` });
    }
    this.rowsByKey.set(key, rows);
    return sheet.slotFor(key, rows.push(line.row) - 1, this.scenario);
  }

  private readLine(line: Line): void {
    const { file, table } = this.open;
    const slot = this.slotOf(line);
    if (!slot) return;
    const cells = this.columns.flatMap(([field, column]) => {
      const [path, place] = [pathIn(slot, field), cellPlace(table, line, field.heading)];
      const value = valueIn(table, line, column);
      const isEmpty = !isLeft(value) && value.right === undefined;
      if (!path && !isEmpty) this.complain(place, UNUSED);
      if (!path) return [];
      const isHole = isEmpty && !field.optional;
      const typed = line.cells[table.headings.indexOf(field.heading)]?.text;
      if (!isHole) return [{ path, place, isSound: this.put(path, place, value, typed) }];
      // A column that is missing altogether has been reported once.
      if (table.headings.includes(field.heading)) this.complain(place, HOLE);
      putAt(this.scenario, path, null);
      return [{ path, place, isSound: false }];
    });
    for (const { list } of this.open.fields) if (list) putAt(this.scenario, [...slot.at, ...list], []);
    if (!slot.apart) putAt(this.scenario, slot.at, {});
    const isRowInDoubt = cells.some(({ isSound }) => !isSound);
    this.sources.set(pathText(slot.at), { file, place: `row ${line.row}`, isInDoubt: isRowInDoubt });
    for (const { path, place, isSound } of cells) {
      this.sources.set(pathText(path), { file, place, isInDoubt: !isSound, isRowInDoubt });
    }
  }

  private findHoles(): void {
    const { sheet, table } = this.open;
    if (!sheet.key || !table.headings.includes(sheet.key.heading) || this.problems.length >= LIMITS.problems) return;
    const missing = sheet.needs?.([...this.rowsByKey.keys()], this.scenario).filter((key) => !this.rowsByKey.has(key));
    if (!missing?.length) return;
    const message = `there is no row for ${sheet.key.heading} ${inWords(missing.map(String), 'or')}`;
    this.complain('', { code: 'hole-in-table', message });
  }
}

/** Turns the rows of a chart into the lines of words that its game reads, with a mark for each hole. */
export function joinLines(scenario: unknown, { root }: Sheet): void {
  for (const i of keysAt(scenario, root)) {
    const words = valueAt(scenario, [...root, i]) ?? [null];
    if (Array.isArray(words))
      replaceAt(scenario, [...root, i], words.map((word) => (typeof word === 'string' ? word : '?')).join(' '));
  }
}
