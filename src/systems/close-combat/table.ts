// Odds, and the results table that they are looked up in.
import { left } from 'fp-ts/lib/Either.js';
import { flag, integer, quote, shape, type TypeOf } from '../../core/codec.js';
import { groupBy } from '../../core/lists.js';
import { type Checked, type Problem, problem, unless } from '../../core/problem.js';

/** The steps that each side loses, and whether the defender must also give ground. */
export const CombatResult = shape({ attacker: integer(0, 9999), defender: integer(0, 9999), retreat: flag });
export type CombatResult = TypeOf<typeof CombatResult>;

/** Columns are numbered from 1-1, which is 0: 3-1 is 2, and 1-3 is -2. */
export interface ResultsTable {
  readonly lowest: number;
  readonly highest: number;
  /** A row for each face of the die. */
  readonly rows: readonly (readonly CombatResult[])[];
}

/** The two total strengths, their ratio, and the column of the table to read. */
export interface Odds {
  readonly attack: number;
  readonly defence: number;
  /** Before shifts, such as `24-1`. */
  readonly ratio: string;
  /** After shifts, and no higher than the table goes. It may be one below the table, where there is no roll. */
  readonly column: number;
}

/** A column as odds: 0 is `1-1`, 2 is `3-1` and -1 is `1-2`. */
export const columnName = (column: number): string => (column >= 0 ? `${column + 1}-1` : `1-${1 - column}`);

/** Fractions go to the defender. Shifts apply to the raw ratio, and the table's limits come last. */
export function reckonOdds(table: ResultsTable, attack: number, defence: number, shift: number): Odds {
  if (defence <= 0) return { attack, defence, ratio: `${attack}-0`, column: table.highest };
  if (attack <= 0) return { attack, defence, ratio: `0-${defence}`, column: table.lowest - 1 };
  const raw = attack >= defence ? Math.floor(attack / defence) - 1 : 1 - Math.ceil(defence / attack);
  const column = Math.max(table.lowest - 1, Math.min(table.highest, raw + shift));
  return { attack, defence, ratio: columnName(raw), column };
}

export const isHopeless = (table: ResultsTable, { column }: Odds): boolean => column < table.lowest;

/** Below the table, whatever the die, the attackers lose every step that they have. */
export const resultOf = (table: ResultsTable, odds: Odds, die: number, attackingSteps: number): CombatResult =>
  table.rows[die - 1]?.[odds.column - table.lowest] ?? { attacker: attackingSteps, defender: 0, retreat: false };

export const makeResult = ({ attacker, defender, retreat }: CombatResult): string =>
  `${attacker}/${defender}${retreat ? 'R' : ''}`;

/** The exact chance of each different result. */
export function combatChances(
  table: ResultsTable,
  odds: Odds,
  attackingSteps: number,
): { result: CombatResult; probability: number }[] {
  const results = table.rows.map((_, face) => resultOf(table, odds, face + 1, attackingSteps));
  return [...groupBy(results, makeResult).values()].flatMap((same) =>
    same.slice(0, 1).map((result) => ({ result, probability: same.length / results.length })),
  );
}

/** Reads a line for each face of the die. A cell is `attacker/defender`, then `R` for a retreat; `-` is no loss. */
export function parseResultsTable(lines: readonly string[], lowest: number, highest: number): Checked<ResultsTable> {
  if (!Array.isArray(lines) || !lines.every((line) => typeof line === 'string')) {
    return left([problem('malformed', '', 'expected a list with a line of text for each face of the die')]);
  }
  if (!Number.isInteger(lowest) || !Number.isInteger(highest) || lowest > highest) {
    return left([problem('malformed', '', 'the lowest and highest columns must be whole numbers, in that order')]);
  }
  if (lines.length === 0) return left([problem('hole-in-table', '', 'a table needs a line for each face of the die')]);
  const problems: Problem[] = [];
  const rows = lines.map((line, face) => {
    const cells = line.trim().split(/\s+/);
    if (cells.length !== highest - lowest + 1) {
      const wanted = `${highest - lowest + 1}, from ${columnName(lowest)} to ${columnName(highest)}`;
      problems.push(problem('hole-in-table', `[${face}]`, `this line has ${cells.length} cells, and needs ${wanted}`));
    }
    return cells.map((cell, i) => {
      const [whole, attacker, defender, retreat] = /^(\d|-)\/(\d|-)(R?)$/i.exec(cell) ?? [];
      if (!whole) {
        const message = `${quote(cell)} under ${columnName(lowest + i)} is not a result such as 1/0 or 0/2R`;
        problems.push(problem('malformed', `[${face}]`, message));
      }
      return { attacker: Number(attacker) || 0, defender: Number(defender) || 0, retreat: Boolean(retreat) };
    });
  });
  return unless(problems, { lowest, highest, rows });
}
