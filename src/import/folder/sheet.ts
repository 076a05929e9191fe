// The few ways in which a part of a scenario is laid out as a spreadsheet.
import { right } from 'fp-ts/lib/Either.js';
import type { Part } from '../../core/codec.js';
import { type Cell, choiceCell, expected, numberCell, textCell } from '../sheets/cells.js';
import { numberIn } from '../sheets/typing.js';
import { type CellIn, type Field, fieldsOf, partAt, type Styles } from './fields.js';
import { keysAt, type Path, pathOf, valueAt } from './paths.js';

export type Key = string | number;

/** Where a row lies in the scenario. */
export interface Slot {
  readonly key: Key;
  readonly at: Path;
  /** For a row unlike the rest: where each field that it has goes. */
  readonly apart?: Readonly<Record<string, string>>;
}

export interface Sheet {
  /** The file's name, without its ending. */
  readonly name: string;
  /** The part of the scenario that it holds. */
  readonly root: Path;
  /** The first column, which says where each row goes. Without one, rows go in their order. */
  readonly key?: { readonly heading: string; readonly cell: CellIn; readonly repeats?: true };
  readonly fields: readonly Field[];
  /** Columns whose headings are data too, and are kept in a list at `at`. */
  readonly across?: { readonly at: Path; readonly heading: Cell; readonly cell: Cell };
  /** The scenario keeps each row as one line of words. */
  readonly isInLines?: true;
  readonly slots: (scenario: unknown) => Slot[];
  /** `nth` counts the earlier rows with the same key. */
  readonly slotFor: (key: Key, nth: number, scenario: unknown) => Slot;
  /** The keys that must have rows, given those that have. */
  readonly needs?: (keys: readonly Key[], scenario: unknown) => readonly Key[];
  /** What the scenario has even when no row adds to it. */
  readonly holders?: (scenario: unknown) => (readonly [Path, object])[];
}

/** Nothing, if the row has no such field. */
export function pathIn({ key, at, apart }: Slot, { path }: Field): Path | undefined {
  if (!apart) return path.includes('*') ? path.map((step) => (step === '*' ? key : step)) : [...at, ...path];
  const [first = '', ...rest] = path;
  const own = apart[first];
  return own === undefined ? undefined : [...pathOf(own), ...rest];
}

export const fieldsAcross = (cell: Cell, headings: readonly string[]): Field[] =>
  headings.map((heading, i) => ({ heading, path: [i], cell: () => cell }));

interface Options extends Styles {
  /** The columns, when they are not those of the row's codec. */
  readonly fields?: readonly Field[];
  /** The heading of a row that is a single value. */
  readonly heading?: string;
}

/** A row for each item of a list. */
export function list(codec: Part, name: string, at: string, options: Options = {}): Sheet {
  const root = pathOf(at);
  const slot = (i: Key): Slot => ({ key: i, at: [...root, i] });
  return {
    name,
    root,
    fields: options.fields ?? fieldsOf(partAt(codec, `${at}.*`), options, options.heading),
    slots: (scenario) => keysAt(scenario, root).map(slot),
    slotFor: (_, nth) => slot(nth),
    holders: () => [[root, []]],
  };
}

interface Named extends Options {
  /** Every name, if an owner cannot add to them. */
  readonly names?: readonly string[];
  readonly nameCell?: CellIn;
  readonly apart?: Readonly<Record<string, Slot['apart']>>;
}

/** A row for each name in an object. */
export function named(codec: Part, name: string, at: string, heading: string, options: Named = {}): Sheet {
  const root = pathOf(at);
  const { names, nameCell = () => textCell } = options;
  const apart = new Map<Key, Slot['apart']>(Object.entries(options.apart ?? {}));
  const fixed = [...(names ?? []), ...apart.keys()];
  const slot = (key: Key): Slot => ({ key, at: [...root, key], apart: apart.get(key) });
  return {
    name,
    root,
    key: { heading, cell: names ? () => choiceCell(fixed) : nameCell },
    fields: options.fields ?? fieldsOf(partAt(codec, `${at}.${names?.[0] ?? '*'}`), options, options.heading),
    slots: (scenario) => (names ? fixed : [...keysAt(scenario, root), ...fixed]).map(slot),
    slotFor: slot,
    needs: () => fixed,
    holders: () => [[root, {}]],
  };
}

interface Grouped extends Options {
  /** Each group's name, and the path of its list. */
  readonly groups: (scenario: unknown) => (readonly [string, Path])[];
  /** A group with no rows has no list. */
  readonly isOptional?: true;
}

/** A row for each item of several lists like the one `at`, each row naming its list. */
export function grouped(codec: Part, name: string, at: string, heading: string, options: Grouped): Sheet {
  const { groups, isOptional } = options;
  return {
    ...list(codec, name, at, options),
    key: { heading, cell: (scenario) => choiceCell(groups(scenario).map(([key]) => key)), repeats: true },
    slots: (scenario) =>
      groups(scenario).flatMap(([key, path]) => keysAt(scenario, path).map((i) => ({ key, at: [...path, i] }))),
    slotFor: (key, nth, scenario) => ({ key, at: [...(new Map(groups(scenario)).get(`${key}`) ?? []), nth] }),
    holders: (scenario) => (isOptional ? [] : groups(scenario).map(([, path]) => [path, []])),
  };
}

interface Charted {
  /** The number of the first row, or where the scenario gives it. */
  readonly first: number | string;
  /** How many rows there are, if that is fixed. */
  readonly count?: number;
  /** The headings, or where the scenario lists them as numbers. */
  readonly columns: readonly string[] | string;
  readonly cell: Cell;
}

const MOST_CHART_ROWS = 100;

/** A table with numbered rows and one kind of cell, which the scenario keeps as lines of words. */
export function chart(name: string, at: string, heading: string, { first, count, columns, cell }: Charted): Sheet {
  const root = pathOf(at);
  const firstIn = (scenario: unknown): number => {
    const given = typeof first === 'number' ? first : valueAt(scenario, pathOf(first));
    return typeof given === 'number' && Number.isSafeInteger(given) ? given : 0;
  };
  const rowCell = (least: number, most = least + (count ?? MOST_CHART_ROWS) - 1): Cell<number> => ({
    ...numberCell,
    read(typed) {
      const number = numberIn(typed.text) ?? NaN;
      const fits = Number.isInteger(number - least) && number >= least && number <= most;
      return fits ? right(number) : expected(`a whole number from ${least} to ${most}`, typed);
    },
  });
  const slotFor = (key: Key, _: number, scenario: unknown): Slot => ({
    key,
    at: [...root, Number(key) - firstIn(scenario)],
  });
  const upTo = (length: number, scenario: unknown): number[] => Array.from({ length }, (_, i) => i + firstIn(scenario));
  return {
    name,
    root,
    key: { heading, cell: (scenario) => rowCell(firstIn(scenario)) },
    ...(typeof columns === 'string'
      ? { fields: [], across: { at: pathOf(columns), heading: numberCell, cell } }
      : { fields: fieldsAcross(cell, columns) }),
    isInLines: true,
    slots: (scenario) => upTo(keysAt(scenario, root).length, scenario).map((key) => slotFor(key, 0, scenario)),
    slotFor,
    needs: (keys, scenario) => upTo(count ?? Math.max(...keys.map(Number)) - firstIn(scenario) + 1, scenario),
    holders: () => [[root, []]],
  };
}
