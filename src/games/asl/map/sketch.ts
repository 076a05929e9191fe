// One board from a few lines, for stating a position.
import { flatMap, left, map } from 'fp-ts/lib/Either.js';
import { forSome, integer, listOf, quote, recordOf, shape, text, type TypeOf } from '../../../core/codec.js';
import { detached } from '../../../core/detached.js';
import { Findings } from '../../../core/findings.js';
import { wordsOf } from '../../../core/lists.js';
import { type Checked, unless } from '../../../core/problem.js';
import { decodeWorked, Lines } from '../../../hex/sketch.js';
import { terrainChart } from '../data/terrain.js';
import { type Board, LETTERS, Level, type MapData, MOST_COLUMNS, MOST_ROWS, Shapes, Storeys } from './board.js';
import { Month, TERRAINS } from './chart.js';
import { checkMap } from './configuration.js';
import type { Spot } from './geometry.js';
import { hexName } from './sheet.js';

const Hexes = listOf(text);
const Groups = listOf(listOf(text, 1));

export const mapSketchFields = {
  /** 33 by 10 unless given, as a printed board is. */
  columns: integer(2, MOST_COLUMNS),
  rows: integer(1, MOST_ROWS),
  /** The hexes of each terrain: `{ woods: 'D4 F2:G5' }`. A hex with two terrains is listed under both. */
  terrain: forSome(TERRAINS, Lines),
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

const noSuchHex = (name: string): string => `there is no hex ${quote(name)} on the board`;

type Spots = ReadonlyMap<string, Spot>;

/** The hexes that a word names: one, or all those in the columns and printed rows between two corners. */
function hexesIn(word: string, spots: Spots, path: string, found: Findings): string[] {
  const names = word.split(':');
  if (!found.insist(names.length <= 2, 'malformed', path, `${quote(word)} is not a rectangle: write two corners`))
    return [];
  for (const name of names) found.insist(spots.has(name), 'no-such-hex', path, noSuchHex(name));
  const [one, other] = [spots.get(names[0] ?? ''), spots.get(names.at(-1) ?? '')];
  if (!one || !other) return [];
  if (one === other) return names;
  const isBetween = (spot: Spot, measure: (spot: Spot) => number): boolean =>
    (measure(spot) - measure(one)) * (measure(spot) - measure(other)) <= 0;
  return [...spots]
    .filter(([, spot]) => isBetween(spot, ({ column }) => column) && isBetween(spot, ({ half }) => (half + 1) >> 1))
    .map(([name]) => name);
}

/** The letters of every terrain that each hex is listed under. */
function lettersByHex(terrain: MapSketch['terrain'] = {}, spots: Spots, found: Findings): Map<string, string> {
  const letters = new Map<string, string>();
  for (const name of TERRAINS) {
    const hexes = [terrain[name] ?? []]
      .flat()
      .flatMap((line, i) => wordsOf(line).flatMap((word) => hexesIn(word, spots, `terrain.${name}[${i}]`, found)));
    for (const hex of new Set(hexes)) letters.set(hex, (letters.get(hex) ?? '') + LETTERS[name]);
  }
  return letters;
}

function draw(sketch: MapSketch): Checked<MapData> {
  const { columns = 33, rows = 10, levels = {}, month } = sketch;
  const halves = Array.from({ length: 2 * rows + 1 }, (_, half) =>
    Array.from({ length: (columns + (half % 2)) >> 1 }, (_, i): Spot => ({ column: 2 * i + 1 - (half % 2), half })),
  );
  const [found, spots] = [new Findings(), new Map(halves.flat().map((spot) => [hexName(spot), spot]))];
  const letters = lettersByHex(sketch.terrain, spots, found);
  for (const hex of Object.keys(levels)) found.insist(spots.has(hex), 'no-such-hex', `levels.${hex}`, noSuchHex(hex));
  if (found.problems.length > 0) return left(found.problems);

  const wordFor = (hex: string): string => `${letters.get(hex) ?? LETTERS.open}${levels[hex] || ''}`;
  const lines = (groups: readonly (readonly string[])[] = []): string[] => groups.map((hexes) => hexes.join(' '));
  const board: Board = {
    origin: 'stand-in',
    rows: halves.map((line) => line.map(hexName).map(wordFor).join(' ')),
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
    terrain: terrainChart,
    ...(month === undefined ? {} : { month }),
  };
  const inSketch = (path: string): string => path.replace('boards[0].board.', '').replace(/^rows.*/, 'terrain');
  return unless(
    checkMap(data).map((each) => ({ ...each, path: inSketch(each.path) })),
    data,
  );
}

/** As `sketchMap`, but sharing the bundled Terrain Chart and the lists of `sketch`. */
export const sharedSketchMap = (sketch: MapSketch): Checked<MapData> => flatMap(decodeWorked(MapSketch, sketch), draw);

/** One board with no id, so that its Locations are `D4` and `D4h1`. It reads only its own fields of `sketch`. */
export function sketchMap(sketch: MapSketch = {}): Checked<MapData> {
  return map(detached<MapData>)(sharedSketchMap(sketch));
}
