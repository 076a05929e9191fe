// The parts of the map that a scenario names: where a force sets up or enters, and what is fought for.
import type { Findings } from '../../../../core/findings.js';
import { unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { checkLocation } from '../../check-counters.js';
import { joinedParts } from '../../map/configuration.js';
import { type Edge, type MapData, mapOf, type Place } from '../../map/index.js';
import type { Scenario } from '../../scenario.js';
import type { Area } from './terms.js';

/** A hex, or half of one, as its own board prints it. */
interface Printed {
  readonly board: string;
  readonly column: string;
  readonly row: number;
}

const printedOn = memo((map: MapData): ReadonlyMap<string, readonly Printed[]> => {
  const hexes = joinedParts(map).map((parts) =>
    parts.map(({ sheet, cell }) => ({
      board: sheet.board.id ?? '',
      column: cell.name.replace(/\d+$/, ''),
      row: cell.row,
    })),
  );
  const nameOf = ([first]: readonly Printed[]): string => (first ? `${first.board}${first.column}${first.row}` : '');
  return new Map(hexes.map((parts) => [nameOf(parts), parts]));
});

/** AA comes after Z. */
const rankOf = (column: string): number => column.length * 1000 + column.charCodeAt(0);

const isBetween = (value: number, ends: readonly number[]): boolean =>
  value >= Math.min(...ends) && value <= Math.max(...ends);

function holds(map: MapData, area: Area, place: Place, { board, column, row }: Printed): boolean {
  const { place: named, range } = mapOf(map);
  const { boards, hexes, locations, columns, rows, within, terrain } = area;
  return (
    (!boards || boards.includes(board)) &&
    (!columns || isBetween(rankOf(column), columns.map(rankOf))) &&
    (!rows || isBetween(row, rows)) &&
    (!terrain || terrain.some((each) => place.terrain.includes(each))) &&
    (!within || range(named(within.of) ?? place, place) <= within.range) &&
    (!hexes || hexes.some((label) => named(label)?.ground === place.ground)) &&
    (!locations || locations.some((label) => named(label) === place))
  );
}

const finderOn = memo((map: MapData) =>
  memo((areas: readonly Area[]): readonly Place[] =>
    mapOf(map).places.filter((place) =>
      printedOn(map)
        .get(place.hex)
        ?.every((part) => areas.some((area) => holds(map, area, place, part))),
    ),
  ),
);

/** A hex that joins two boards belongs only if both of its halves do (A2.3). */
export const placesIn = ({ map }: Scenario, areas: readonly Area[]): readonly Place[] => finderOn(map)(areas);

export interface Border {
  readonly edge: Edge;
  readonly along?: readonly Area[];
}

const WHOLE_MAP: readonly Area[] = [{}];

/** The ground Locations of a stretch of the map's edge. */
export const placesAlong = (scenario: Scenario, { edge, along = WHOLE_MAP }: Border): Place[] =>
  placesIn(scenario, along).filter(({ storey, edges }) => storey === 0 && edges.includes(edge));

export function checkAreas(findings: Findings, scenario: Scenario, path: string, areas: readonly Area[]): boolean {
  const before = findings.problems.length;
  const printed = [...printedOn(scenario.map).values()].flat();
  const known = (part: 'board' | 'column'): string[] => unique(printed.map((each) => each[part])).filter(Boolean);
  areas.forEach((area, i) => {
    const at = `${path}[${i}]`;
    const earlier = findings.problems.length;
    area.boards?.forEach((id, j) => findings.oneOf(`${at}.boards[${j}]`, 'board', id, known('board')));
    area.columns?.forEach((name, j) => findings.oneOf(`${at}.columns[${j}]`, 'column', name, known('column')));
    for (const field of ['hexes', 'locations'] as const) {
      area[field]?.forEach((label, j) => checkLocation(findings, scenario, `${at}.${field}[${j}]`, label));
    }
    if (area.within) checkLocation(findings, scenario, `${at}.within.of`, area.within.of);
    if (findings.problems.length > earlier) return;
    findings.insist(placesIn(scenario, [area]).length > 0, 'empty-area', at, 'no Location meets all of this');
  });
  return findings.problems.length === before;
}

export function checkBorder(findings: Findings, scenario: Scenario, path: string, border: Border): boolean {
  if (border.along && !checkAreas(findings, scenario, `${path}.along`, border.along)) return false;
  const message = `none of these hexes lies on the ${border.edge} edge`;
  return findings.insist(placesAlong(scenario, border).length > 0, 'empty-area', `${path}.along`, message);
}
