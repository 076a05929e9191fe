// Reading the Infantry Fire Table, its incremental form, and the Close Combat Table.
import { getOrElse } from 'fp-ts/lib/Either.js';
import { memo } from '../../core/memo.js';
import type { Checked } from '../../core/problem.js';
import { killColumn, type KillTable } from '../../systems/close-combat/kill.js';
import { columnReached, type FireTable, NO_EFFECT, parseFireTable } from '../../systems/fire/table.js';
import type { Components, FireChart } from './components.js';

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

/** For a cell of a chart that has been checked. */
export const resultIn = (cell: string): FireResult => parseFireResult(cell) ?? NOTHING;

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

export const fireTableOf = (components: Components, incremental: boolean): FireTable =>
  compiled(incremental ? components.incrementalFire : components.fire);

/** The heading of the highest column that the firepower reaches (A7.3, A7.37); `null` if it reaches none. */
export function columnFor(components: Components, incremental: boolean, firepower: number): number | null {
  const { columns } = fireTableOf(components, incremental);
  return columns[columnReached(columns, firepower)] ?? null;
}

/** The standard column that lies `shifts` to the left of the highest one within this firepower. */
const standardColumn = ({ fire: { columns } }: Components, firepower: number, shifts: number): number | undefined =>
  columns[columnReached(columns, firepower) - shifts];

/** An incremental column first drops to a standard one, which is not counted as a shift (A7.371). */
export const shiftLeft = (components: Components, column: number, shifts: number): number | null =>
  shifts > 0 ? (standardColumn(components, column, shifts) ?? null) : column;

const resultsOn = memo(({ rows }: FireTable): readonly (readonly FireResult[])[] =>
  rows.map((row) => row.map(resultIn)),
);

/** A Final DR beyond the table takes its first or last row, and an attack with no column does nothing. */
export function fireResult(
  components: Components,
  incremental: boolean,
  column: number | null,
  finalDR: number,
): FireResult {
  if (column === null) return NOTHING;
  const table = fireTableOf(components, incremental);
  const row = Math.max(0, Math.min(table.rows.length - 1, Math.floor(finalDR) - table.firstRow));
  return resultsOn(table)[row]?.[columnReached(table.columns, column)] ?? NOTHING;
}

/**
 * The highest counter within half of the column (A8.2, A7.372), then a column lower for each reduction (A8.26), and
 * only then held to 12 FP. It is 0 if none is left. Nothing raises it.
 */
export const residualFor = (components: Components, column: number, reductions: number): number =>
  Math.min(MOST_RESIDUAL, standardColumn(components, column / 2, Math.max(0, reductions)) ?? 0);

const DR = [6, 6];

/** The Close Combat Table with its black Kill Numbers, or its red ones (A11.11). */
export const killTableOf = ({ closeCombat: chart }: Components, isHandToHand: boolean): KillTable => ({
  dice: DR,
  odds: chart.odds,
  kill: isHandToHand ? chart.handToHand : chart.kill,
});

export interface CloseCombatOdds {
  /** The column's heading, such as `3:2`. */
  readonly odds: string;
  readonly kill: number;
  readonly handToHand: number;
  /** How many columns it lies below 1:1 (A18.2). */
  readonly belowEven: number;
}

/** The odds round down to a column (A11.11). */
export function closeCombatOdds({ closeCombat: chart }: Components, attack: number, defence: number): CloseCombatOdds {
  const place = killColumn(chart, attack, defence);
  return {
    odds: chart.odds[place] ?? '',
    kill: chart.kill[place] ?? 0,
    handToHand: chart.handToHand[place] ?? 0,
    belowEven: Math.max(0, chart.odds.indexOf('1:1') - place),
  };
}
