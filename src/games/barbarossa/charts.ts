// Reads the charts that a scenario gives as lines of text.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { type Codec, quote } from '../../core/codec.js';
import { interned } from '../../core/interned.js';
import { type Checked, type Problem, problem, problemsOf, under, unless } from '../../core/problem.js';
import { parseResultsTable, type ResultsTable } from '../../systems/close-combat/table.js';
import type { Scenario } from './scenario.js';
import { Forecast, Order, type Side } from './terms.js';

/** The results tables run from 1-4 to 10-1 (10.3.6). */
const [LOWEST_COLUMN, HIGHEST_COLUMN] = [-3, 9];
const FACES = 6;

export interface Tables {
  readonly results: Readonly<Record<Side, ResultsTable>>;
  /** By turn, then by face of the die, both from 0. */
  readonly weather: readonly (readonly { readonly forecast: Forecast; readonly air: number }[])[];
  /** As `weather`, but from the second turn. */
  readonly orders: readonly (readonly (Order | null)[])[];
}

const expected = <A>(codec: Codec<A>, cell: string, more: string): Checked<never> =>
  left([problem('malformed', '', `expected ${codec.name}${more}, found ${quote(cell)}`)]);

function weatherCell(cell: string): Checked<Tables['weather'][number][number]> {
  const [, forecast, air] = /^(.*):(\d\d?)$/.exec(cell) ?? [];
  return Forecast.is(forecast)
    ? right({ forecast: interned(forecast), air: Number(air) })
    : expected(Forecast, cell, ', a colon and the air units');
}

const orderCell = (cell: string): Checked<Order | null> =>
  cell === '-' ? right(null) : Order.is(cell) ? right(interned(cell)) : expected(Order, cell, ' or "-"');

function byTurn<A>(lines: readonly string[], needed: number, read: (cell: string) => Checked<A>): Checked<A[][]> {
  const problems: Problem[] = [];
  if (lines.length < needed) {
    problems.push(
      problem('hole-in-table', '', `the game's length needs ${needed} lines, and there are ${lines.length}`),
    );
  }
  const rows = lines.map((line, i) => {
    const cells = line.trim().split(/\s+/).map(read);
    if (cells.length !== FACES) {
      problems.push(problem('hole-in-table', `[${i}]`, `this line has ${cells.length} cells, and needs ${FACES}`));
    }
    problems.push(...under(`[${i}]`, cells.flatMap(problemsOf)));
    return cells.flatMap((cell) => (isLeft(cell) ? [] : [cell.right]));
  });
  return unless(problems, rows);
}

export function parseTables({ charts, victory }: Scenario): Checked<Tables> {
  const axis = parseResultsTable(charts.results.axis, LOWEST_COLUMN, HIGHEST_COLUMN);
  const soviet = parseResultsTable(charts.results.soviet, LOWEST_COLUMN, HIGHEST_COLUMN);
  const weather = byTurn(charts.weather.turns, victory.lastTurn, weatherCell);
  const orders = byTurn(charts.orders.turns, victory.lastTurn - 1, orderCell);
  if (isLeft(axis) || isLeft(soviet) || isLeft(weather) || isLeft(orders)) {
    return left([
      ...under('charts.results.axis', problemsOf(axis)),
      ...under('charts.results.soviet', problemsOf(soviet)),
      ...under('charts.weather.turns', problemsOf(weather)),
      ...under('charts.orders.turns', problemsOf(orders)),
    ]);
  }
  return right({ results: { axis: axis.right, soviet: soviet.right }, weather: weather.right, orders: orders.right });
}
