// Odds on a table whose columns are a list of ratios, which need not be whole.

/** The heading of a column, such as `3:2`. `<1:8` takes all lower odds, and `>10:1` any above 10:1. */
export interface Ratio {
  readonly bound: string;
  readonly attack: number;
  readonly defence: number;
}

export function parseRatio(text: string): Ratio | undefined {
  const [, bound, attack, defence] = /^([<>]?)([1-9]\d{0,2}):([1-9]\d{0,2})$/.exec(text) ?? [];
  return bound === undefined ? undefined : { bound, attack: Number(attack), defence: Number(defence) };
}

/** It multiplies across, because a quotient such as 1/6 is not exact and a halved strength is. */
export function reaches(attack: number, defence: number, column: Ratio): boolean {
  const excess = attack * column.defence - defence * column.attack;
  return column.bound === '>' ? excess > 0 : excess >= 0;
}

/** The place, from 0, of the column to which odds round down. The first column takes all that reach no other. */
export const ratioColumn = (columns: readonly (Ratio | undefined)[], attack: number, defence: number): number =>
  columns.filter((column, i) => i > 0 && attack > 0 && column && reaches(attack, defence, column)).length;
