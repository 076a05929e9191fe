// The places where players could fairly read a book in two ways.
import { type Codec, oneOf, shape } from './codec.js';

/** A question that a book leaves open, with each answer that a game can be played by. */
export interface Reading<Rule extends string = string> {
  /** The rules in dispute. */
  readonly rules: readonly Rule[];
  readonly question: string;
  /** What each value of the option means. The first is the default. */
  readonly answers: Readonly<Record<string, string>>;
}

/** A game's disputed rules, by the names that `options.readings` takes. */
export type ReadingTable<Rule extends string = string> = Readonly<Record<string, Reading<Rule>>>;

/** An answer to each question of a table. With `& {}` the compiler shows the answers, and not the whole table. */
export type Chosen<Table extends ReadingTable> = { readonly [Name in keyof Table]: keyof Table[Name]['answers'] } & {};

export interface ReadingCodecs<Table extends ReadingTable> {
  /** As a state holds them. */
  readonly All: Codec<Chosen<Table>>;
  /** As options give them. */
  readonly Some: Codec<Partial<Chosen<Table>>>;
  readonly withDefaults: (chosen?: Partial<Chosen<Table>>) => Chosen<Table>;
}

export function readingCodecs<Table extends ReadingTable>(table: Table): ReadingCodecs<Table> {
  const values = Object.entries(table).map(([name, { answers }]) => [name, Object.keys(answers)] as const);
  const fields = Object.fromEntries(values.map(([name, answers]) => [name, oneOf(answers)]));
  return {
    All: shape(fields) as Codec<object> as Codec<Chosen<Table>>,
    Some: shape({}, fields) as Codec<Partial<Chosen<Table>>>,
    withDefaults: (chosen = {}) =>
      Object.fromEntries(values.map(([name, [first]]) => [name, chosen[name] ?? first])) as Chosen<Table>,
  };
}
