// One board from a few lines, for stating a position.
import { flatMap, left } from 'fp-ts/lib/Either.js';
import { either, integer, listOf, quote, recordOf, shape, text, type TypeOf } from '../../../core/codec.js';
import { detached } from '../../../core/detached.js';
import { Findings } from '../../../core/findings.js';
import { type Checked, unless } from '../../../core/problem.js';
import { decodeWorked } from '../../../hex/sketch.js';
import { terrainChart } from '../data/terrain.js';
import { type Board, LETTERS, Level, type MapData, MOST_COLUMNS, MOST_ROWS, Shapes, Storeys } from './board.js';
import { Month, Terrain } from './chart.js';
import { checkMap } from './configuration.js';
import { hexName } from './sheet.js';

const Hexes = listOf(text);
const Groups = listOf(listOf(text, 1));

export const mapSketchFields = {
  /** 33 by 10 unless given, as a printed board is. */
  columns: integer(2, MOST_COLUMNS),
  rows: integer(1, MOST_ROWS),
  terrain: recordOf(either(Terrain, listOf(Terrain, 1))),
  /** Of the ground. The floor of a gully is one lower than this. */
  levels: recordOf(Level),
  /** Upper storeys. */
  storeys: recordOf(Storeys),
  /** The hexes of each building that has several. Other building hexes stand alone. */
  buildings: Groups,
  /** Buildings in which each hex is a house of its own. */
  rowhouses: Groups,
  stairs: Hexes,
  /** Chains of hexes. */
  roads: Groups,
  /** Chains of gully hexes, needed only where two neighbours do not run into each other. */
  gullies: Groups,
  /** Hexsides, as `D4-D5`. */
  walls: Hexes,
  hedges: Hexes,
  shapes: Shapes,
  month: Month,
};

/** A small map in a few lines, for `sketchMap`. Whatever it leaves out is open ground. */
export const MapSketch = shape({}, mapSketchFields);
export type MapSketch = TypeOf<typeof MapSketch>;

function draw(sketch: MapSketch): Checked<MapData> {
  const { columns = 33, rows = 10, terrain = {}, levels = {}, month } = sketch;
  const names = Array.from({ length: 2 * rows + 1 }, (_, half) =>
    Array.from({ length: (columns + (half % 2)) >> 1 }, (_, i) => hexName({ column: 2 * i + 1 - (half % 2), half })),
  );
  const [found, known] = [new Findings(), new Set(names.flat())];
  for (const [field, byHex] of Object.entries({ terrain, levels })) {
    for (const hex of Object.keys(byHex).filter((name) => !known.has(name))) {
      found.insist(false, 'no-such-hex', `${field}.${hex}`, `there is no hex ${quote(hex)} on the board`);
    }
  }
  if (found.problems.length > 0) return left(found.problems);

  const lettersOf = (each: Terrain | readonly Terrain[] = 'open'): string =>
    typeof each === 'string' ? LETTERS[each] : each.map((one) => LETTERS[one]).join('');
  const wordFor = (hex: string): string => `${lettersOf(terrain[hex])}${levels[hex] || ''}`;
  const lines = (groups: readonly (readonly string[])[] = []): string[] => groups.map((hexes) => hexes.join(' '));
  const board: Board = {
    origin: 'stand-in',
    rows: names.map((line) => line.map(wordFor).join(' ')),
    buildings: lines(sketch.buildings),
    rowhouses: lines(sketch.rowhouses),
    storeys: sketch.storeys ?? {},
    stairs: sketch.stairs ?? [],
    roads: lines(sketch.roads),
    gullies: lines(sketch.gullies),
    walls: sketch.walls ?? [],
    hedges: sketch.hedges ?? [],
    shapes: sketch.shapes ?? {},
  };
  const data: MapData = {
    boards: [{ board }],
    terrain: detached(terrainChart),
    ...(month === undefined ? {} : { month }),
  };
  const inSketch = (path: string): string => path.replace('boards[0].board.', '').replace(/^rows.*/, 'terrain');
  return unless(
    checkMap(data).map((each) => ({ ...each, path: inSketch(each.path) })),
    data,
  );
}

/** One board with no id, so that its Locations are `D4` and `D4h1`. It reads only its own fields of `sketch`. */
export function sketchMap(sketch: MapSketch = {}): Checked<MapData> {
  return flatMap(decodeWorked(MapSketch, sketch), draw);
}
