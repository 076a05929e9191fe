// Reading the Infantry Fire Table, its incremental form, and the Close Combat Table.
import { getOrElse } from 'fp-ts/lib/Either.js';
import { memo } from '../../core/memo.js';
import type { Checked } from '../../core/problem.js';
import { byTable, type FireTable, NO_EFFECT, parseFireTable } from '../../systems/fire/table.js';
import type { CloseCombatChart, Components, FireChart } from './components.js';

const MOST_RESIDUAL = 12;

export interface FireResult {
  readonly kind: 'none' | 'PTC' | 'MC' | 'K' | 'KIA';
  /** The # of a #MC, K/# or #KIA; otherwise 0. */
  readonly number: number;
  readonly text: string;
}

const NOTHING: FireResult = { kind: 'none', number: 0, text: NO_EFFECT };

const CELLS: readonly (readonly [FireResult['kind'], RegExp])[] = [
  ['none', /^-$/],
  ['PTC', /^PTC$/],
  ['MC', /^(?:N|([1-9]))MC$/],
  ['K', /^K\/([1-9])$/],
  ['KIA', /^([1-9])KIA$/],
];

/** A7.301 to A7.306. */
export function parseFireResult(text: string): FireResult | undefined {
  for (const [kind, pattern] of CELLS) {
    const match = pattern.exec(text);
    if (match) return { kind, number: Number(match[1] ?? 0), text };
  }
  return undefined;
}

export const parseFireChart = ({ dice, columns, firstRow, rows }: FireChart): Checked<FireTable> =>
  parseFireTable({ dice, columns, firstRow, rows });

// `checkComponents` reports a faulty chart, so here it only has to be harmless.
const compiled = memo((chart: FireChart): FireTable =>
  getOrElse((): FireTable => ({
    dice: chart.dice,
    columns: [],
    firstRow: 0,
    rows: [],
  }))(parseFireChart(chart)),
);

const shotOf = (components: Components, incremental: boolean, firepower: number): ReturnType<typeof byTable<never>> =>
  byTable({
    table: compiled(incremental ? components.incrementalFire : components.fire),
    firers: [{ firepower }],
  });

/** The heading of the highest column that the firepower reaches (A7.3, A7.37); `null` if it reaches none. */
export function columnFor(components: Components, incremental: boolean, firepower: number): number | null {
  const { column = 0 } = shotOf(components, incremental, firepower).totals;
  return column > 0 ? column : null;
}

/** The standard column that lies `shifts` to the left of the highest one within this firepower. */
function standardColumn({ fire: { columns } }: Components, firepower: number, shifts: number): number | undefined {
  const reached = columns.filter((least) => least <= firepower);
  return reached[reached.length - 1 - shifts];
}

/** An incremental column first drops to a standard one, which is not counted as a shift (A7.371). */
export const shiftLeft = (components: Components, column: number, shifts: number): number | null =>
  shifts > 0 ? (standardColumn(components, column, shifts) ?? null) : column;

/** A Final DR beyond the table takes its first or last row, and an attack with no column does nothing. */
export function fireResult(
  components: Components,
  incremental: boolean,
  column: number | null,
  finalDR: number,
): FireResult {
  if (column === null) return NOTHING;
  return parseFireResult(shotOf(components, incremental, column).read([finalDR]).cell) ?? NOTHING;
}

/**
 * The highest counter within half of the column (A8.2, A7.372), then a column lower for each reduction (A8.26), and
 * only then held to 12 FP. It is 0 if none is left. Nothing raises it.
 */
export const residualFor = (components: Components, column: number, reductions: number): number =>
  Math.min(MOST_RESIDUAL, standardColumn(components, column / 2, Math.max(0, reductions)) ?? 0);

/** The heading of a column of the Close Combat Table. */
interface Ratio {
  readonly bound: string;
  readonly attack: number;
  readonly defence: number;
}

export function parseOdds(text: string): Ratio | undefined {
  const [, bound, attack, defence] = /^([<>]?)([1-9]\d{0,2}):([1-9]\d{0,2})$/.exec(text) ?? [];
  return bound === undefined ? undefined : { bound, attack: Number(attack), defence: Number(defence) };
}

/** It multiplies across, because a quotient such as 1/6 is not exact and halved firepower is. */
export function reaches(attack: number, defence: number, column: Ratio): boolean {
  const excess = attack * column.defence - defence * column.attack;
  return column.bound === '>' ? excess > 0 : excess >= 0;
}

export interface CloseCombatOdds {
  /** The column's heading, such as `3:2`. */
  readonly odds: string;
  readonly kill: number;
  readonly handToHand: number;
  /** How many columns it lies below 1:1 (A18.2). */
  readonly belowEven: number;
}

const ratiosOf = memo(({ odds }: CloseCombatChart): readonly (Ratio | undefined)[] => odds.map(parseOdds));

/** The odds round down to a column (A11.11). */
export function closeCombatOdds({ closeCombat: chart }: Components, attack: number, defence: number): CloseCombatOdds {
  const place = ratiosOf(chart).filter(
    (column, i) => i > 0 && attack > 0 && column && reaches(attack, defence, column),
  ).length;
  return {
    odds: chart.odds[place] ?? '',
    kill: chart.kill[place] ?? 0,
    handToHand: chart.handToHand[place] ?? 0,
    belowEven: Math.max(0, chart.odds.indexOf('1:1') - place),
  };
}
