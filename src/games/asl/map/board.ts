// Boards and their configuration, as a scenario holds them.
import { flag, integer, listOf, matching, recordOf, shape, text, type TypeOf } from '../../../core/codec.js';
import { Origin } from '../../../core/origin.js';
import { Month, Terrain, TerrainChart } from './chart.js';

export const MOST_COLUMNS = 78;
export const MOST_ROWS = 60;
export const MOST_BOARDS = 16;
export const MOST_PIXELS = 4000;

/** The letter of each terrain, in a board's `rows` and in its artwork. */
export const LETTERS: Readonly<Record<Terrain, string>> = {
  open: '.',
  woods: 'w',
  brush: 'b',
  orchard: 'o',
  grain: 'g',
  'wooden-building': 'H',
  'stone-building': 'S',
  shellholes: 's',
  marsh: 'm',
  graveyard: 'y',
  crag: 'c',
  'wooden-rubble': 'r',
  'stone-rubble': 'R',
  gully: 'u',
};

export const TERRAIN_OF: ReadonlyMap<string, Terrain> = new Map(
  Object.entries(LETTERS).map(([terrain, letter]) => [letter, terrain as Terrain]),
);

/** It must end in a digit or a small letter, or a label such as 1AA5 could be read in two ways. */
const BoardId = matching('an id of up to 8 digits and small letters', /^[0-9a-z]{1,8}$/, '1');

export const Level = integer(-3, 9);
export const Storeys = integer(0, 3);

/**
 * Convex outlines that replace the default shape of their terrain in a hex. Points are [east, south] of the centre,
 * on a scale that puts the hex's corners at [±100, 0] and [±50, ±100].
 */
export const Shapes = recordOf(
  listOf(shape({ terrain: Terrain, points: listOf(listOf(integer(-100, 100), 2, 2), 3, 24) }), 1, 24),
);

/**
 * A picture of the whole board, from the centre line of its first column to that of its last. Each row of pixels is
 * a list of runs, and a run is a count, a letter and perhaps a level: `'120. 35w 40w1 1605.1'`.
 */
export const Artwork = shape(
  { width: integer(1, MOST_PIXELS), rows: listOf(text, 1, MOST_PIXELS) },
  {
    /** The edges of the board run through the middle of the outer pixels, and not round them. */
    halfEdges: flag,
  },
);
export type Artwork = TypeOf<typeof Artwork>;

/** Each entry names hexes, with spaces between them. */
const Lines = listOf(text, 0, 5000);

/** One geomorphic board, written as rows of text. A map lays one or more of them together. */
export const Board = shape(
  {
    origin: Origin,
    /**
     * A line for each half row: B0 D0 F0..., then A1 C1 E1..., then B1 D1 F1..., down to the half-hexes of the far
     * edge. A hex is a word of terrain letters and then its level, if that is not 0: `.`, `w`, `Hw`, `.2`, `u1`.
     */
    rows: listOf(text, 3, 2 * MOST_ROWS + 1),
  },
  {
    /** Comes before each hex's name, as the 1 of 1F5. */
    id: BoardId,
    name: text,
    /** The hexes of each building of more than one hex. */
    buildings: Lines,
    /** Buildings in which each hex is a house, unless it is tied to others: `'F5 G5+G6 H5'`. */
    rowhouses: Lines,
    /** The number of upper storeys: `{ 'F5 F6': 2 }`. */
    storeys: recordOf(Storeys),
    /** A building with no stairwell listed has stairs in every hex. */
    stairs: Lines,
    /** Chains of hexes. One that ends on the edge of the board leads off it. */
    roads: Lines,
    /** Chains of gully hexes. Those in no chain run into every neighbour that is also in none. */
    gullies: Lines,
    /** Hexsides: `'D4-D5 D4-E5'`. */
    walls: Lines,
    hedges: Lines,
    shapes: Shapes,
    /** Replaces the default shapes of terrain and hills. Walls, hedges and inherent terrain go by hex regardless. */
    artwork: Artwork,
  },
);
export type Board = TypeOf<typeof Board>;

const Slot = integer(0, MOST_BOARDS - 1);

const Placement = shape(
  { board: Board },
  {
    /** Through 180 degrees, so that column A is at the east end. */
    turned: flag,
    /** Its place, counted in boards from the north-west. With neither, it lies south of the board listed before. */
    across: Slot,
    down: Slot,
    /** The first and last that are in play: `{ columns: ['A', 'Q'] }`. The board still lies where a whole one would. */
    crop: shape({}, { columns: listOf(text, 2, 2), rows: listOf(integer(0, MOST_ROWS), 2, 2) }),
  },
);
export type Placement = TypeOf<typeof Placement>;

/** A board configuration (A2.1). The month is July unless it says otherwise. */
export const MapData = shape({ boards: listOf(Placement, 1, MOST_BOARDS), terrain: TerrainChart }, { month: Month });
export type MapData = TypeOf<typeof MapData>;
