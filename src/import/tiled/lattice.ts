// Where Tiled draws hexes. Their centres and corners all lie on one lattice of whole numbers.
import type { Point } from './shapes.js';

export interface Measures {
  /** `x` staggers columns of flat-topped hexes, and `y` rows of pointy ones. */
  readonly axis: 'x' | 'y';
  /** Which of them are shifted, counting from 0. */
  readonly index: 'odd' | 'even';
  readonly width: number;
  readonly height: number;
  readonly side: number;
}

/** Thirds of a step across the staggered lines, and halves of a hex along them. */
export type Spot = readonly [across: number, along: number];

/** A column and a row, as Tiled counts them. */
export type Cell = Point;

// prettier-ignore
const TO_NEIGHBOURS: readonly Spot[] = [[0, -2], [3, -1], [3, 1], [0, 2], [-3, 1], [-3, -1]];
// prettier-ignore
const TO_CORNERS: readonly Spot[] = [[1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1]];
const TIE = 1e-6;

const plus = ([a, b]: Spot, [c, d]: Spot): Spot => [a + c, b + d];
const minus = ([a, b]: Spot, [c, d]: Spot): Spot => [a - c, b - d];
/** Weighted so that the hexes are regular, however Tiled stretches them. */
const dot = ([a, b]: Spot, [c, d]: Spot): number => a * c + 3 * b * d;
const gap = (one: Spot, other: Spot): number => dot(minus(one, other), minus(one, other));

export const isSame = (one: Spot, other: Spot): boolean => gap(one, other) === 0;

const nearest = (spots: readonly Spot[], to: Spot): Spot =>
  spots.reduce((best, spot) => (gap(spot, to) < gap(best, to) ? spot : best));

export const centresAround = (centre: Spot): Spot[] => TO_NEIGHBOURS.map((step) => plus(centre, step));

const cornersOf = (centre: Spot): Spot[] => TO_CORNERS.map((step) => plus(centre, step));

/** From a corner, every other step leads to a corner, and the rest to centres. */
const fromCorner = (corner: Spot, isToCentres: boolean): Spot[] =>
  cornersOf(corner).filter(([across]) => (across % 3 === 0) === isToCentres);

export const cornersAround = (corner: Spot): Spot[] => fromCorner(corner, false);

const shared = (some: readonly Spot[], others: readonly Spot[]): Spot[] =>
  some.filter((spot) => others.some((other) => isSame(spot, other)));

/** The centres on either side of the hexside between two corners. */
export const centresBeside = (from: Spot, to: Spot): Spot[] => shared(fromCorner(from, true), fromCorner(to, true));

/** The ends of the hexside between two centres. */
export const cornersBetween = (one: Spot, other: Spot): Spot[] => shared(cornersOf(one), cornersOf(other));

/** The step towards `end` that keeps closest to a drawn line, or none if the line passes midway between two. */
export function stepAlong(
  steps: readonly Spot[],
  here: Spot,
  end: Spot,
  [from, to]: readonly [Spot, Spot],
): Spot | undefined {
  if (steps.some((step) => isSame(step, end))) return end;
  const [across, along] = minus(to, from);
  const astray = (spot: Spot): number =>
    Math.abs(minus(spot, from)[0] * along - minus(spot, from)[1] * across) / Math.hypot(across, along);
  const [best, next] = steps
    .filter((step) => gap(step, end) < gap(here, end))
    .sort((one, other) => astray(one) - astray(other));
  return best && next && astray(next) - astray(best) < TIE ? undefined : best;
}

export class Lattice {
  /** Pixels in one step of each kind, and to the centre of an unshifted first hex. */
  private readonly scale: Spot;
  private readonly origin: Spot;

  constructor(private readonly measures: Measures) {
    const [across, along] = this.turned({ x: measures.width, y: measures.height });
    // Tiled rounds these down to whole pixels, which adds up over a wide map.
    const slant = Math.trunc((across - measures.side) / 2);
    this.scale = [(slant + measures.side) / 3, Math.floor(along / 2)];
    this.origin = [slant + measures.side / 2, Math.floor(along / 2)];
  }

  private turned({ x, y }: Point): Spot {
    return this.measures.axis === 'x' ? [x, y] : [y, x];
  }

  private upright([across, along]: Spot): Point {
    return this.measures.axis === 'x' ? { x: across, y: along } : { x: along, y: across };
  }

  private shift(line: number): number {
    return (line & 1) ^ Number(this.measures.index === 'even');
  }

  spot(pixel: Point): Spot {
    const [across, along] = minus(this.turned(pixel), this.origin);
    return [across / this.scale[0], along / this.scale[1]];
  }

  pixel([across, along]: Spot): Point {
    return this.upright(plus(this.origin, [across * this.scale[0], along * this.scale[1]]));
  }

  centre(cell: Cell): Spot {
    const [line, place] = this.turned(cell);
    return [3 * line, 2 * place + this.shift(line)];
  }

  cell([across, along]: Spot): Cell {
    return this.upright([across / 3, (along - this.shift(across / 3)) / 2]);
  }

  nearestCentre(spot: Spot): Spot {
    const before = Math.floor(spot[0] / 3);
    const inLine = (line: number): Spot => [
      3 * line,
      2 * Math.round((spot[1] - this.shift(line)) / 2) + this.shift(line),
    ];
    return nearest([inLine(before), inLine(before + 1)], spot);
  }

  nearestCorner(spot: Spot): Spot {
    return nearest(cornersOf(this.nearestCentre(spot)), spot);
  }
}
