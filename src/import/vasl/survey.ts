// The hex grid laid over a board's pixels.
import { left, right } from 'fp-ts/lib/Either.js';
import { type Checked, problem } from '../../core/problem.js';
import { centreOf, COLUMN_WIDTH, HALF_ROW, HEXAGON, type Point, type Spot } from '../../games/asl/map/geometry.js';
import type { Metadata } from './metadata.js';
import type { Picture } from './picture.js';

export interface Survey extends Picture {
  /** The pixels from one column to the next, and from one row to the next. */
  readonly pitch: Point;
  /** Where the centre line of column A meets the north edge. */
  readonly corner: Point;
}

const STANDARD: Point = [56.25, 64.5];
/** How far the shape of a hex may be from the standard, and how many pixels it needs at least. */
const MOST_SKEW = 0.04;
const LEAST_PITCH = 12;

const isRegular = ([across, down]: Point): boolean =>
  across >= LEAST_PITCH && Math.abs((across * STANDARD[1]) / (down * STANDARD[0]) - 1) <= MOST_SKEW;

/** The grid fills the picture, unless the metadata places it or the picture has a margin. */
export function surveyOf(picture: Picture, { measures }: Metadata): Checked<Survey> {
  const { columns, rows, width, height } = picture;
  if ((measures.width ?? columns) !== columns || (measures.height ?? rows) !== rows) {
    const size = `${measures.width ?? columns} by ${measures.height ?? rows} hexes`;
    return left([problem('wrong-size', '', `it gives ${size}, and LOSData has ${columns} by ${rows}`)]);
  }
  const filling: Point = [width / (columns - 1), height / rows];
  const [across, down] = isRegular(filling) ? filling : STANDARD;
  const pitch: Point = [measures.hexWidth ?? across, measures.hexHeight ?? down];
  const corner: Point = [measures.A1CenterX ?? 0, (measures.A1CenterY ?? pitch[1] / 2) - pitch[1] / 2];
  const fits = (axis: 0 | 1, hexes: number, pixels: number): boolean =>
    Math.max(-corner[axis], corner[axis] + hexes * pitch[axis] - pixels) < pitch[axis] / 8;
  if (isRegular(pitch) && fits(0, columns - 1, width) && fits(1, rows, height)) {
    return right({ ...picture, pitch, corner });
  }
  const size = `${columns} by ${rows} hexes, with A1 at the top left, do not fit ${width} by ${height} pixels`;
  return left([problem('unsupported-layout', '', `${size}; see hexWidth, hexHeight, A1CenterX and A1CenterY`)]);
}

/** The index of a pixel, or of the nearest that the picture has. */
export const pixelAt = ({ width, height }: Picture, x: number, y: number): number =>
  Math.max(0, Math.min(width - 1, Math.floor(x))) * height + Math.max(0, Math.min(height - 1, Math.floor(y)));

/** The pixel at a point, which is measured from the centre of a hex on the map's own scale. None is off the board. */
export function pixelBy(survey: Survey, spot: Spot, [east, south]: Point): number | undefined {
  const { columns, rows, pitch, corner } = survey;
  const [x, y] = centreOf(spot);
  const [column, row] = [(x + east) / COLUMN_WIDTH, (y + south) / (2 * HALF_ROW)];
  if (column < 0 || row < 0 || column > columns - 1 || row > rows) return undefined;
  return pixelAt(survey, corner[0] + column * pitch[0], corner[1] + row * pitch[1]);
}

/** 0 at the centre of a hex, and 1 on its hexsides. */
export const reachOf = ([east, south]: Point): number =>
  Math.max(Math.abs(south) / HALF_ROW, (Math.abs(east) + Math.abs(south) / 2) / HEXAGON[1][0]);

/** Down each column in turn, which is the order of the stairwells. */
export const spotsOf = ({ columns, rows }: Picture): Spot[] =>
  Array.from({ length: columns }, (_, column) =>
    Array.from({ length: rows + (column % 2) }, (_, i) => ({ column, half: 2 * i + 1 - (column % 2) })),
  ).flat();
