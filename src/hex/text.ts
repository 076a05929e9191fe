import type { Grid, Hex } from './grid.js';
import { NOWHERE } from './grid.js';

const CELL = 8;

/** Part of a board as staggered text: each hex is its label above a short note. */
export function drawText(grid: Grid, around: readonly Hex[], note: (hex: Hex) => string, margin = 1): string {
  const offsets = (around.length > 0 ? around : grid.hexes).map(grid.offset);
  const span = (values: readonly number[]): number[] => {
    const first = values.reduce((least, each) => Math.min(least, each), Infinity) - margin;
    const last = values.reduce((most, each) => Math.max(most, each), -Infinity) + margin;
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
  };
  const isFlat = grid.layout.hexes === 'flat';
  const isShifted = (line: number): boolean => (line % 2 === 0) === (grid.layout.shifted === 'even');
  const lines: string[] = [];
  const write = (y: number, x: number, words: string): void => {
    lines[y] = (lines[y] ?? '').padEnd(x) + words.slice(0, CELL - 1);
  };
  const columns = span(offsets.map(({ column }) => column));
  const rows = span(offsets.map(({ row }) => row));
  columns.forEach((column, across) => {
    rows.forEach((row, down) => {
      const hex = grid.at({ column, row });
      if (hex === NOWHERE) return;
      const x = across * CELL + (!isFlat && isShifted(row) ? CELL / 2 : 0);
      const y = isFlat ? down * 4 + (isShifted(column) ? 2 : 0) : down * 3;
      write(y, x, grid.label(hex));
      write(y + 1, x, note(hex));
    });
  });
  return Array.from(lines, (line: string | undefined) => (line ?? '').trimEnd())
    .join('\n')
    .replace(/^\n+/, '');
}
