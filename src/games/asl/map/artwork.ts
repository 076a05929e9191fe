// A board's picture, cut into rectangles a hex at a time.
import { quote } from '../../../core/codec.js';
import { memo } from '../../../core/memo.js';
import { type Problem, problem } from '../../../core/problem.js';
import { type Artwork, TERRAIN_OF } from './board.js';
import type { Terrain } from './chart.js';
import { centreOf, COLUMN_WIDTH, HALF_ROW, HEXAGON, type Point, type Spot } from './geometry.js';

/** A convex piece of one terrain on ground of one level, measured from the centre of its hex. */
export interface Patch {
  readonly terrain: Terrain;
  readonly level: number;
  readonly outline: readonly Point[];
}

interface Run {
  readonly from: number;
  readonly to: number;
  readonly terrain: Terrain;
  readonly level: number;
}

const MOST_FAULTS = 10;
const [HALF_WIDTH] = HEXAGON[1];

/** The runs of a row, or the first word that is not one. */
function readRow(row: string): Run[] | string {
  const runs: Run[] = [];
  for (const word of row.trim().split(/\s+/)) {
    const [, count, letter = '', level = '0'] = /^([1-9]\d{0,3})(\D)(-?\d)?$/.exec(word) ?? [];
    const [terrain, from] = [TERRAIN_OF.get(letter), runs.at(-1)?.to ?? 0];
    if (terrain === undefined) return word;
    runs.push({ from, to: from + Number(count), terrain, level: Number(level) });
  }
  return runs;
}

const runsOf = memo((artwork: Artwork) => artwork.rows.map(readRow));

export const faultsInArtwork = (artwork: Artwork): Problem[] =>
  runsOf(artwork)
    .flatMap((runs, y) => {
      const path = `artwork.rows[${y}]`;
      if (typeof runs === 'string') {
        return [problem('malformed', path, `${quote(runs)} is not a run: write a count, a letter and any level`)];
      }
      const pixels = runs.at(-1)?.to;
      const message = `this row has ${pixels} pixels, and the width is ${artwork.width}`;
      return pixels === artwork.width ? [] : [problem('ragged-row', path, message)];
    })
    .slice(0, MOST_FAULTS);

/** The rectangles overhang the hex; a thread is only ever tried against them for the stretch that lies within it. */
export function paintedPatches(artwork: Artwork, board: { columns: number; halves: number }, spot: Spot): Patch[] {
  const [x, y] = centreOf(spot);
  const scaled = (pixel: number, pixels: number, length: number): number => {
    const trim = artwork.halfEdges && pixels > 1 ? 1 : 0;
    return Math.max(0, Math.min(length, Math.round(((pixel - trim / 2) * length) / (pixels - trim))));
  };
  const across = (pixel: number): number => scaled(pixel, artwork.width, (board.columns - 1) * COLUMN_WIDTH) - x;
  const down = (pixel: number): number => scaled(pixel, artwork.rows.length, board.halves * HALF_ROW) - y;
  const boxes: { run: Run; west: number; east: number; north: number; south: number }[] = [];
  const growing = new Map<string, (typeof boxes)[number]>();
  runsOf(artwork).forEach((runs, row) => {
    const [north, south] = [down(row), down(row + 1)];
    if (typeof runs === 'string' || south <= -HALF_ROW || north >= HALF_ROW) return;
    for (const run of runs) {
      const [west, east] = [Math.max(across(run.from), -HALF_WIDTH), Math.min(across(run.to), HALF_WIDTH)];
      if (west >= east) continue;
      const key = `${west} ${east} ${run.terrain} ${run.level}`;
      const above = growing.get(key);
      if (above?.south === north) above.south = south;
      else {
        const box = { run, west, east, north, south };
        boxes.push(box);
        growing.set(key, box);
      }
    }
  });
  return boxes.map(({ run: { terrain, level }, west, east, north, south }) => ({
    terrain,
    level,
    outline: [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
    ],
  }));
}
