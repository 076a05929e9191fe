// Moves a part of a scenario into a sheet.
import { isLeft } from 'fp-ts/lib/Either.js';
import { isRecord } from '../../core/codec.js';
import { csvOf } from '../sheets/csv.js';
import { copyOf, isEmpty, keysAt, type Path, removeAt, replaceAt, valueAt } from './paths.js';
import { openSheet, SheetReading } from './read-sheet.js';
import { fieldsAcross, pathIn, type Sheet } from './sheet.js';

/** Equal for values that differ only in the order of their keys. */
const canonical = (whole: unknown): string =>
  JSON.stringify(whole, (_, value: unknown) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );

function splitLines(scenario: unknown, { root }: Sheet): void {
  for (const i of keysAt(scenario, root)) {
    const line = valueAt(scenario, [...root, i]);
    if (typeof line === 'string') replaceAt(scenario, [...root, i], line.trim().split(/\s+/));
  }
}

/** Takes a sheet's rows out of `rest`. There are none if a row of a list would leave something behind. */
function takeRows(sheet: Sheet, rest: unknown, known: unknown): (string | number)[][] | undefined {
  const take = (path: Path | undefined): unknown => {
    const value = path && valueAt(rest, path);
    if (!path || value === undefined || isRecord(value)) return undefined;
    removeAt(rest, path);
    return value;
  };
  const { key, across } = sheet;
  const figures = across && (take(across.at) as number[]);
  const fields = across && figures ? fieldsAcross(across.cell, figures.map(String)) : sheet.fields;
  const columns = fields.map((field) => [field, field.cell(known)] as const);
  const slots = sheet.slots(rest);
  const rows = slots.map((slot) => {
    const cells = columns.map(([field, cell]) => {
      const value = take(pathIn(slot, field));
      return value === undefined ? '' : cell.write(value);
    });
    for (const path of [...fields.flatMap(({ list }) => (list ? [[...slot.at, ...list]] : [])), slot.at]) {
      if (isEmpty(valueAt(rest, path))) removeAt(rest, path);
    }
    return key ? [slot.key, ...cells] : cells;
  });
  if (slots.some(({ at }) => typeof at.at(-1) === 'number' && valueAt(rest, at) !== undefined)) return undefined;
  return [[...(key ? [key.heading] : []), ...(figures ?? fields.map(({ heading }) => heading))], ...rows];
}

/**
 * A sheet's text, and the scenario without what is in it. There is none if it would not read back the same, as a list
 * of ids with commas in them would not: that part then stays in the JSON.
 */
export function writeSheet(
  sheet: Sheet,
  scenario: unknown,
  known: unknown,
): { csv: string; rest: unknown } | undefined {
  const rest = copyOf(scenario);
  if (sheet.isInLines) splitLines(rest, sheet);
  const before = canonical(rest);
  const rows = takeRows(sheet, rest, known);
  if (!rows) return undefined;
  const csv = csvOf(rows);
  const [open, again] = [openSheet(sheet, sheet.name, csv), copyOf(rest)];
  if (isLeft(open) || new SheetReading(open.right, again, known).problems.length > 0) return undefined;
  return canonical(again) === before ? { csv, rest } : undefined;
}
