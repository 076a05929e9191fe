// Fire resolved on a table, with a column for the firepower and a row for the modified dice.
import { flatMap } from 'fp-ts/lib/Either.js';
import type { Modifier } from '../../core/citation.js';
import { decimal, integer, listOf, shape, text, type TypeOf } from '../../core/codec.js';
import { groupBy, sum, wordsOf } from '../../core/lists.js';
import { type Checked, decode, problem, unless } from '../../core/problem.js';
import { modified, rollsOf, type Volley } from './volley.js';

/** The cell that does nothing, which is also the result of a shot too weak for the table. */
export const NO_EFFECT = '-';

/** A fire table, written so that a person can read it. */
export const FireTableData = shape({
  /** How many faces each die has. They are few, because the odds count every roll. */
  dice: listOf(integer(1, 20), 1, 3),
  /** The least firepower of each column, rising. */
  columns: listOf(decimal(0, 9999), 1),
  /** The total that the first row stands for. Totals beyond the table take its first or last row. */
  firstRow: integer(-9999, 9999),
  /** A word for each column, with spaces between. */
  rows: listOf(text, 1),
});
export type FireTableData = TypeOf<typeof FireTableData>;

/** A fire table with its rows checked and split into cells, as `parseFireTable` gives it. */
export interface FireTable extends Omit<FireTableData, 'rows'> {
  readonly rows: readonly (readonly string[])[];
}

function compile({ dice, columns, firstRow, rows: lines }: FireTableData): Checked<FireTable> {
  const rows = lines.map(wordsOf);
  const unsorted = columns.flatMap((least, i) =>
    least > (columns[i - 1] ?? -1) ? [] : [problem('malformed', `columns[${i}]`, 'each column must exceed the last')],
  );
  const ragged = rows.flatMap(({ length }, i) =>
    length === columns.length
      ? []
      : [problem('hole-in-table', `rows[${i}]`, `this row has ${length} cells, and needs ${columns.length}`)],
  );
  return unless([...unsorted, ...ragged], { dice: [...dice], columns: [...columns], firstRow, rows });
}

/** Checks a table and splits it into cells, or lists everything that is wrong with it. */
export const parseFireTable = (data: FireTableData): Checked<FireTable> =>
  flatMap(decode(FireTableData, data), compile);

/** One firer's share of a shot. */
export interface Firepower<Rule extends string = string> {
  readonly firepower: number;
  /** Each is `of` the `firepower`, and changes this share alone. */
  readonly modifiers?: readonly Modifier<Rule>[];
}

/** What `byTable` needs to find a column and a row: the firepower and its modifiers. */
export interface TableShot<Rule extends string = string> {
  readonly table: FireTable;
  readonly firers: readonly Firepower<Rule>[];
  /** Each is `of` the total `firepower`, the `column` or the `roll`. */
  readonly modifiers?: readonly Modifier<Rule>[];
  /** Modifiers of the `column` or the `roll` that the dice themselves bring about, as a double may. */
  readonly onRoll?: (roll: readonly number[]) => readonly Modifier<Rule>[];
}

/** The cell that a roll found, and how it came to that row and column. */
export interface TableResult<Rule extends string = string> {
  readonly cell: string;
  /** The heading of the column that was read; `null` if the shot fell off the table. */
  readonly column: number | null;
  /** The dice after their modifiers. */
  readonly total: number;
  /** What `onRoll` added. */
  readonly modifiers: readonly Modifier<Rule>[];
}

/** The place of the highest column that a firepower reaches, from 0; -1 if it reaches none. */
export function columnReached(columns: readonly number[], firepower: number): number {
  let place = columns.length - 1;
  while (place >= 0 && !((columns[place] as number) <= firepower)) place--;
  return place;
}

/** Firepower beyond a column is wasted, and shifts count from that column, so they also tell at the top of the table. */
export function byTable<Rule extends string = never>(shot: TableShot<Rule>): Volley<TableResult<Rule>, Rule> {
  const { table, firers, modifiers = [], onRoll } = shot;
  const { dice, columns, firstRow, rows } = table;
  const shares = firers.map((firer) => modified('firepower', firer.firepower, firer.modifiers ?? []));
  const firepower = modified('firepower', sum(shares), modifiers);
  const reached = columnReached(columns, firepower);
  const columnAfter = (shifts: readonly Modifier[]): number =>
    reached < 0 ? reached : Math.min(columns.length - 1, Math.floor(modified('column', reached, shifts)));

  const read = (roll: readonly number[]): TableResult<Rule> => {
    const brought = onRoll?.(roll) ?? [];
    const all = [...modifiers, ...brought];
    const place = columnAfter(all);
    const total = Math.floor(modified('roll', sum(roll), all));
    const row = rows[Math.max(0, Math.min(rows.length - 1, total - firstRow))];
    return { cell: row?.[place] ?? NO_EFFECT, column: columns[place] ?? null, total, modifiers: brought };
  };
  return {
    modifiers: [...firers.flatMap((firer) => firer.modifiers ?? []), ...modifiers],
    totals: { firepower, column: columns[columnAfter(modifiers)] ?? 0, roll: modified('roll', 0, modifiers) },
    dice,
    read,
    chances: () => {
      const results = rollsOf(dice).map(read);
      return [...groupBy(results, (result) => JSON.stringify(result)).values()].flatMap((same) =>
        same.slice(0, 1).map((value) => ({ value, probability: same.length / results.length })),
      );
    },
  };
}
