// A sheet's columns, made from the codec of its rows, so that a field which a game gains is in its sheets too.
import { isLeft, map } from 'fp-ts/lib/Either.js';
import { isRecord, type Part } from '../../core/codec.js';
import { groupBy } from '../../core/lists.js';
import { memo } from '../../core/memo.js';
import { type BoardData, parseBoard } from '../../hex/board.js';
import {
  type Cell,
  choiceCell,
  codeCell,
  eitherCell,
  flagCell,
  hexCell,
  listCell,
  nameCell,
  numberCell,
  textCell,
  wordCell,
} from '../sheets/cells.js';
import type { Heading } from '../sheets/header.js';
import { keysAt, type Path, pathOf, pathsLike, valueAt } from './paths.js';

/** A kind of cell that may depend on the rest of the scenario, as a hex does on the map. */
export type CellIn = (scenario: unknown) => Cell;

export interface Field extends Heading {
  readonly cell: CellIn;
  /** Within the row's own value or, if it has a `*` for the row's key, within the scenario. */
  readonly path: Path;
  /** A list, within the row's value, that is there even when it has nothing in it. */
  readonly list?: Path;
}

/** Both go by the name of a field. */
export interface Styles {
  /** The headings of the places in a short list. */
  readonly headings?: Readonly<Record<string, readonly string[]>>;
  readonly cells?: Readonly<Record<string, CellIn>>;
}

/** A list that can be no longer has a column for each place. */
const SHORT_LIST = 6;

/** The codec of the value at a path, in which `*` is any item. */
export function partAt(codec: Part, dotted: string): Part {
  return pathOf(dotted).reduce((part, key) => {
    const { form } = part;
    if (form?.kind === 'shape') return form.required[key] ?? form.optional[key] ?? part;
    return form?.kind === 'list' || form?.kind === 'record' ? form.item : part;
  }, codec);
}

/** A marker that is there or not. */
const markCell: Cell<boolean> = {
  ...flagCell,
  read: (typed, order) => map((isThere?: boolean) => isThere || undefined)(flagCell.read(typed, order)),
};

/** An empty code is written out, since an empty cell is a hole. */
const patternCell = (part: Part): Cell<string> => ({
  ...codeCell(part.name, (code) => [code, code.replace(/^(NONE|-)$/, '')].find(part.is)),
  write: (code) => code || 'none',
});

const isWord = (value: unknown): value is string | number => typeof value === 'string' || typeof value === 'number';

function cellOf(part: Part, what?: string): Cell | undefined {
  const { form } = part;
  if (form?.kind === 'choice') return part.is(true) ? markCell : choiceCell(form.values.filter(isWord), what);
  if (form?.kind === 'either') {
    const [word, other] = form.parts[0].form?.kind === 'choice' ? form.parts : [form.parts[1], form.parts[0]];
    const [one, two] = [cellOf(word, part.name), cellOf(other)];
    return one && two && eitherCell(one, two, word.is);
  }
  if (form?.kind !== 'plain') return undefined;
  if (form.schema.type === 'boolean') return flagCell;
  return form.schema.type !== 'string' ? numberCell : 'pattern' in form.schema ? patternCell(part) : textCell;
}

/** `brokenMorale` is `broken morale`. */
const inPlainWords = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

interface Spot {
  readonly path: Path;
  readonly words: readonly string[];
  readonly optional: boolean;
  readonly list?: Path;
}

function fieldsIn(part: Part, spot: Spot, styles: Styles): Field[] {
  const { form } = part;
  const { path, words, optional, list } = spot;
  const name = String(path.findLast((key) => typeof key === 'string') ?? '');
  const field = (cell: CellIn, more = {}): Field[] => [
    { heading: words.join(' '), path, optional, list, cell, ...more },
  ];
  const styled = (plain: Cell): CellIn => styles.cells?.[name] ?? (() => plain);
  const single = cellOf(part);
  if (single) return field(styled(single));
  switch (form?.kind) {
    case 'shape':
      return Object.entries({ ...form.required, ...form.optional }).flatMap(([key, each]) => {
        const within = { path: [...path, key], words: [...words, inPlainWords(key)] };
        return fieldsIn(each, { ...spot, ...within, optional: optional || !(key in form.required) }, styles);
      });
    case 'list': {
      const always = { list: !optional && form.fewest === 0 ? path : list };
      if (form.most <= SHORT_LIST) {
        return Array.from({ length: form.most }, (_, i) => {
          const own = styles.headings?.[name]?.[i];
          const within = { path: [...path, i], words: own ? [...words.slice(0, -1), own] : [...words, `${i + 1}`] };
          return fieldsIn(form.item, { ...always, ...within, optional: optional || i >= form.fewest }, styles);
        }).flat();
      }
      const item = cellOf(form.item);
      const more = { ...always, optional: optional || form.fewest === 0 };
      return item ? field((scenario) => listCell(styled(item)(scenario)), more) : [];
    }
    case 'either':
      return form.parts.flatMap((each) => fieldsIn(each, { ...spot, optional: true }, styles));
    case 'union': {
      const all = [...form.members.values()].flatMap((member) => fieldsIn(member, spot, styles));
      return [...groupBy(all, ({ heading }) => heading).values()].flatMap((same) =>
        same.slice(0, 1).map((first) => (same.length < form.members.size ? { ...first, optional: true, list } : first)),
      );
    }
    default:
      return [];
  }
}

/** `heading` is for a value with no fields of its own to name it. */
export const fieldsOf = (row: Part, styles: Styles = {}, heading?: string): Field[] =>
  fieldsIn(row, { path: [], words: heading === undefined ? [] : [heading], optional: false }, styles);

/** A column whose values lie apart from its rows, at a path such as `map.terrain.cavalry.*`. */
export const fieldAt = (codec: Part, heading: string, at: string, more: Partial<Field> = {}): Field[] =>
  fieldsOf(partAt(codec, at), {}, heading).map((field) => ({ ...field, path: pathOf(at), ...more }));

const valuesLike = (scenario: unknown, ...patterns: string[]): string[] =>
  patterns
    .flatMap((pattern) => pathsLike(scenario, pattern))
    .map((path) => valueAt(scenario, path))
    .filter((value) => typeof value === 'string');

/** A name from among the values at these patterns. */
export const valueOf =
  (...patterns: string[]): CellIn =>
  (scenario) =>
    nameCell(valuesLike(scenario, ...patterns));

/** A name from among the keys of an object. */
export const keyOf =
  (dotted: string): CellIn =>
  (scenario) =>
    nameCell(keysAt(scenario, pathOf(dotted)).map(String));

/** A terrain, spelt as the boards at a pattern spell it. */
export const terrainOn =
  (boards: string): CellIn =>
  (scenario) =>
    nameCell(
      valuesLike(scenario, `${boards}.legend.*`).flatMap((name) => name.split('+')),
      wordCell,
    );

const hexesOf = memo((data: object): Cell => {
  const board = parseBoard(data as BoardData);
  return isLeft(board) ? textCell : hexCell(board.right.hexes.map(board.right.label));
});

/** A hex of the scenario's `board`. */
export const hexOnBoard: CellIn = (scenario) => {
  const board = valueAt(scenario, ['board']);
  return isRecord(board) ? hexesOf(board) : textCell;
};
