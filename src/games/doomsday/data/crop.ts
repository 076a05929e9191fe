// A part of the map, for a scenario on one front. Its hexes keep their numbers.
import { wordsOf } from '../../../core/lists.js';
import type { BoardData } from '../../../hex/board.js';
import { makeLabel, type Offset } from '../../../hex/layout.js';
import { map } from './map.js';

type Lines = NonNullable<BoardData['routes']>;

function offsetOf(label: string): Offset {
  const [column = 0, row = 0] = label.split('.').map(Number);
  return { column, row };
}

/** Cuts each line into those that are kept of it, and drops any list that is left empty. */
const cut = (lists: Lines = {}, keep: (words: string[]) => string[][]): Lines =>
  Object.fromEntries(
    Object.entries(lists)
      .map(
        ([name, lines]) =>
          [name, lines.flatMap((line) => keep(wordsOf(line)).map((words) => words.join(' '))).filter(Boolean)] as const,
      )
      .filter(([, lines]) => lines.length > 0),
  );

/** The rectangle between a north-west and a south-east corner. */
export function crop(northWest: string, southEast: string): BoardData {
  const [first, last] = [offsetOf(northWest), offsetOf(southEast)];
  const isInside = (label: string): boolean => overlap(label).length > 0;

  /** What lies inside of a hex, or of a rectangle such as `01.01:04.09`. */
  function overlap(word: string): string[] {
    const [from = first, to = from] = word.split(':').map(offsetOf);
    const near = { column: Math.max(from.column, first.column), row: Math.max(from.row, first.row) };
    const far = { column: Math.min(to.column, last.column), row: Math.min(to.row, last.row) };
    if (near.column > far.column || near.row > far.row) return [];
    return [`${makeLabel(map.layout, near)}:${makeLabel(map.layout, far)}`];
  }

  function runsInside(route: readonly string[]): string[][] {
    const runs: string[][] = [[]];
    for (const label of route) {
      if (isInside(label)) runs.at(-1)?.push(label);
      else runs.push([]);
    }
    return runs.filter((run) => run.length > 1);
  }

  return {
    ...map,
    layout: { ...map.layout, firstColumn: first.column, firstRow: first.row },
    rows: map.rows
      .slice(first.row - 1, last.row)
      .map((row) => row.replaceAll(' ', '').slice(first.column - 1, last.column)),
    hexsides: cut(map.hexsides, (words) => [words.filter((word) => word.split('|').every(isInside))]),
    routes: cut(map.routes, runsInside),
    regions: cut(map.regions, (words) => [words.flatMap(overlap)]),
    places: Object.fromEntries(Object.entries(map.places ?? {}).filter(([, label]) => isInside(label))),
  };
}
