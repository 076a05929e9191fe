// An ASL board as a map that Tiled can hold, and back: levels, storeys and buildings are regions.
import { isLeft, left, right } from 'fp-ts/lib/Either.js';
import { quote } from '../../core/codec.js';
import { Findings } from '../../core/findings.js';
import { groupBy, unique } from '../../core/lists.js';
import { didYouMean } from '../../core/nearest.js';
import type { Checked } from '../../core/problem.js';
import { type Board, LETTERS } from '../../games/asl/map/board.js';
import { Terrain, TERRAINS } from '../../games/asl/map/chart.js';
import type { Spot } from '../../games/asl/map/geometry.js';
import { type Cell, hexName, isHalfHex, sheetOf } from '../../games/asl/map/sheet.js';
import { type BoardData, parseBoard } from '../../hex/board.js';
import { type Direction, DIRECTIONS } from '../../hex/layout.js';
import { roadsOf } from '../vasl/roads.js';

/** Row 0 has only the half-hexes B0, D0 and so on. */
const LAYOUT = { hexes: 'flat', shifted: 'even', labels: 'letters', firstRow: 0 } as const;
const REGION = /^(level -?\d|storeys [1-3]|stairs|road exits|dead ends|(building|rowhouse|house) .+)$/;
const REGIONS = ['level 1', 'level 2', 'level 3', 'storeys 1', 'storeys 2', 'stairs', 'road exits'];
/** The first of the characters that stand for hexes of several terrains. */
const SPARE_MARK = 0x100;

export function aslToMap(board: Board): BoardData {
  const { cells, columns, halves, beside } = sheetOf(board);
  const terrainOf = (cell: Cell): string => cell.terrain.join('+') || 'open';
  const marks = new Map(
    unique([...TERRAINS, ...cells.map(terrainOf)]).map((name, i) => [
      name,
      Terrain.is(name) ? LETTERS[name] : String.fromCharCode(SPARE_MARK + i),
    ]),
  );
  const rows = Array.from({ length: halves / 2 + 1 }, () => new Array<string>(columns).fill('_'));
  for (const cell of cells) rows[cell.row]?.splice(cell.column, 1, marks.get(terrainOf(cell)) ?? '');

  const pairs = (between: string, has: (cell: Cell, way: Direction) => boolean): string[] =>
    cells.flatMap((cell) =>
      DIRECTIONS.slice(0, 3).flatMap((way) => {
        const next = beside(cell, way);
        return next && has(cell, way) ? `${cell.name}${between}${next.name}` : [];
      }),
    );
  const regions = new Map<string, string[]>(REGIONS.map((name) => [name, []]));
  const add = (region: string, { name }: Cell, isFirst = false): void =>
    void regions.set(region, isFirst ? [name, ...(regions.get(region) ?? [])] : [...(regions.get(region) ?? []), name]);
  const [buildings, houses] = [groupBy(cells, ({ building }) => building), groupBy(cells, ({ house }) => house)];
  for (const cell of cells) {
    const { level, storeys, stairs, roads, building, house } = cell;
    if (level !== 0) add(`level ${level}`, cell);
    if (storeys > 0) add(`storeys ${storeys}`, cell);
    if (stairs) add('stairs', cell);
    if (cell.roadEnds || [...roads].some((way) => !beside(cell, way))) add('road exits', cell);
    else if (roads.size === 1 && isOnEdge({ columns, halves }, cell)) add('dead ends', cell);
    const [whole = 0, part = 0] = [buildings.get(building)?.length, houses.get(house)?.length];
    if (building && whole > 1)
      add(`${part < whole ? 'rowhouse' : 'building'} ${building.name}`, cell, cell === building);
    if (house && part > 1 && part < whole) add(`house ${house.name}`, cell, cell === house);
  }
  return {
    origin: board.origin,
    layout: LAYOUT,
    legend: Object.fromEntries([...marks].map(([name, mark]) => [mark, name])),
    rows: rows.map((row) => row.join('')),
    hexsides: Object.fromEntries(
      ['wall', 'hedge'].map((kind) => [kind, pairs('|', (cell, way) => cell.hexsides.get(way) === kind)]),
    ),
    routes: {
      road: pairs(' ', (cell, way) => cell.roads.has(way)),
      gully: pairs(' ', (cell, way) => cell.gullies.has(way)),
    },
    regions: Object.fromEntries(regions),
  };
}

const isOnEdge = (size: { columns: number; halves: number }, spot: Spot): boolean =>
  isHalfHex(size, spot) || spot.half === 1 || spot.half === size.halves - 1;

function checkLayers(found: Findings, { layout, hexsides = {}, routes = {}, regions = {} }: BoardData): void {
  const isSo = Object.entries({ ...LAYOUT, firstColumn: 1, prefix: '' }).every(
    ([key, value]) => ({ firstColumn: 1, firstRow: 1, prefix: '', ...layout })[key] === value,
  );
  const settings = 'Stagger Axis X, Stagger Index Odd, the properties labels = letters and firstRow = 0, and no prefix';
  found.insist(isSo, 'malformed', '', `an ASL board needs ${settings}`);
  for (const name of Object.keys(hexsides)) found.oneOf(`layer "hexside: ${name}"`, 'hexside', name, ['wall', 'hedge']);
  for (const name of Object.keys(routes)) found.oneOf(`layer "route: ${name}"`, 'route', name, ['road', 'gully']);
  for (const name of Object.keys(regions)) {
    const hint = didYouMean(name, REGIONS, '; there are levels, storeys, stairs, buildings and road exits');
    found.insist(REGION.test(name), 'unknown-name', `layer "region: ${name}"`, `a board has no ${quote(name)}${hint}`);
  }
}

export function mapToAsl(data: BoardData): Checked<Board> {
  const parsed = parseBoard(data);
  if (isLeft(parsed)) return parsed;
  const [map, found] = [parsed.right, new Findings()];
  checkLayers(found, data);
  if (found.problems.length > 0) return left(found.problems);

  const size = { columns: map.columns, halves: 2 * (map.rows - 1) };
  const lines = Array.from({ length: size.halves + 1 }, (_, half) =>
    Array.from({ length: (size.columns + (half % 2)) >> 1 }, (_, i) => ({ column: 2 * i + 1 - (half % 2), half })),
  );
  const spots = new Map(lines.flat().map((spot) => [hexName(spot), spot]));
  const names = [...spots.keys()];
  const region = (name: string): string[] => [...(map.regions.get(name) ?? [])].map(map.label);
  const kinds = (kind: string): string[] => [...map.regions.keys()].filter((name) => name.startsWith(`${kind} `));
  /** Where regions overlap, as contours do, the highest holds. */
  const figures = (kind: string): Map<string, number> =>
    new Map(
      kinds(kind)
        .flatMap((name) => region(name).map((hex) => [hex, Number(name.slice(kind.length))] as const))
        .sort(([, a], [, b]) => a - b),
    );
  const levels = figures('level');
  const wordOf = (name: string): string => {
    if (!found.insist(map.hex(name) >= 0, 'hole-in-table', `hex ${name}`, 'this hex has no tile')) return '';
    const terrains = map.terrain(map.hex(name)).split('+');
    for (const terrain of terrains) found.oneOf(`hex ${name}`, 'terrain', terrain, TERRAINS);
    return `${terrains
      .filter(Terrain.is)
      .map((each) => LETTERS[each])
      .join('')}${levels.get(name) || ''}`;
  };
  const linked = (has: typeof map.hasHexside, kind: string, name: string): string[] =>
    DIRECTIONS.filter((way) => has(kind, map.hex(name), way)).map((way) =>
      map.label(map.neighbour(map.hex(name), way)),
    );
  const pairs = (has: typeof map.hasHexside, kind: string, between: string): string[] =>
    names.flatMap((name) =>
      linked(has, kind, name).flatMap((next) => (name < next || !spots.has(next) ? `${name}${between}${next}` : [])),
    );

  const road = (name: string): string[] => linked(map.hasRoute, 'road', name);
  const [exits, deadEnds] = [new Set(region('road exits')), new Set(region('dead ends'))];
  const isAtEdge = (name: string): boolean => isOnEdge(size, spots.get(name) ?? { column: 0, half: 0 });
  const isExit = (name: string): boolean =>
    isAtEdge(name) && (exits.has(name) || (road(name).length === 1 && !deadEnds.has(name)));
  const stubs = names.filter((name) => isExit(name) && road(name).length === 0).map((name) => [name]);
  const tied = new Map(
    kinds('house')
      .map(region)
      .flatMap((hexes) => hexes.map((hex) => [hex, hexes.join('+')])),
  );
  const asLines = (groups: readonly (readonly string[])[]): string[] =>
    groups.filter(({ length }) => length > 0).map((hexes) => hexes.join(' '));
  const storeys = [...groupBy([...figures('storeys')], ([, count]) => count)];
  const rows = lines.map((line) => line.map(hexName).map(wordOf).join(' '));
  if (found.problems.length > 0) return left(found.problems);
  return right({
    origin: data.origin,
    rows,
    buildings: asLines([...kinds('building'), ...kinds('rowhouse')].map(region)),
    rowhouses: asLines(kinds('rowhouse').map((name) => unique(region(name).map((hex) => tied.get(hex) ?? hex)))),
    storeys: Object.fromEntries(storeys.map(([count, hexes]) => [hexes.map(([hex]) => hex).join(' '), count])),
    stairs: asLines([region('stairs')]),
    roads: asLines([...roadsOf(names, road, isAtEdge, isExit), ...stubs]),
    gullies: pairs(map.hasRoute, 'gully', ' '),
    walls: pairs(map.hasHexside, 'wall', '-'),
    hedges: pairs(map.hasHexside, 'hedge', '-'),
  });
}
