// Hexes to pixels and back. No rule reads this: ranges and sight lines come from the grid, however it is drawn.
import { decimal, isRecord, shape } from '../core/codec.js';
import { AtlasShape } from '../core/display/codecs.js';
import type { Atlas, AtlasHex, Point } from '../core/display/picture.js';
import { faultsIn, type Problem, under } from '../core/problem.js';
import type { Grid } from './grid.js';
import { type Axial, toAxial } from './layout.js';

/** How large hexes are drawn. */
export interface PixelOptions {
  /** From a hex's centre to its corners; 50 by default. */
  readonly radius?: number;
  /** Multiplies every height, as for a map seen at a slant; 1 by default. */
  readonly squash?: number;
}

/** Where a map's hexes lie in a picture that just holds them all, with (0, 0) at its top left. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  /** `undefined` for a label that is not on the map. An alias has the centre of the hex that it lies in. */
  readonly centre: (hex: string) => Point | undefined;
  /** Six, clockwise from the top corner, or the left of the top two. None for a label that is not on the map. */
  readonly corners: (hex: string) => readonly Point[];
  /** The hex under a point, by its own label and never an alias. */
  readonly hexAt: (point: Point) => string | undefined;
  /** What was wrong with the arguments. Bad options give way to the defaults, and a bad map has no hexes. */
  readonly problems: readonly Problem[];
}

export const RADIUS = 50;
export const Radius = decimal(1, 1000);
const Options = shape({}, { radius: Radius, squash: decimal(0.1, 10) });

export const NO_ATLAS: Atlas = {
  title: '',
  layout: { hexes: 'flat', shifted: 'odd' },
  hexes: [],
  hexsides: [],
  routes: [],
};

const ROOT_3 = Math.sqrt(3);
const HALF = ROOT_3 / 2;
const pointsOf = (xs: readonly number[], ys: readonly number[]): Point[] => xs.map((x, i) => ({ x, y: ys[i] ?? 0 }));

/** The corners of a hex of radius 1. */
export const UNIT_CORNERS: Readonly<Record<Atlas['layout']['hexes'], readonly Point[]>> = {
  flat: pointsOf([-0.5, 0.5, 1, 0.5, -0.5, -1], [-HALF, -HALF, 0, HALF, HALF, 0]),
  pointy: pointsOf([0, HALF, HALF, 0, -HALF, -HALF], [-1, -0.5, 0.5, 1, 0.5, -0.5]),
};

/** The hex that holds a point of the skewed axes: of the three coordinates, the one rounded furthest gives way. */
function rounded(q: number, r: number): Axial {
  const [nearQ, nearR, nearS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [offQ, offR, offS] = [Math.abs(nearQ - q), Math.abs(nearR - r), Math.abs(nearS + q + r)];
  if (offQ > offR && offQ > offS) return { q: -nearR - nearS, r: nearR };
  return { q: nearQ, r: offR > offS ? -nearQ - nearS : nearR };
}

const keyOf = ({ q, r }: Axial): string => `${q},${r}`;

function extent(values: readonly number[], margin: number): { readonly from: number; readonly size: number } {
  if (values.length === 0) return { from: 0, size: 0 };
  const from = values.reduce((a, b) => Math.min(a, b)) - margin;
  return { from, size: values.reduce((a, b) => Math.max(a, b)) + margin - from };
}

/** As `pixelsOf`, for arguments that have been checked. */
export function layOut({ layout, hexes }: Atlas, { radius = RADIUS, squash = 1 }: PixelOptions = {}): Pixels {
  const isFlat = layout.hexes === 'flat';
  const labelled = { ...layout, labels: 'CCRR' } as const;
  const cells = hexes.map((each) => {
    const { q, r } = toAxial(labelled, each);
    const [x, y] = isFlat ? [1.5 * q, ROOT_3 * (r + q / 2)] : [ROOT_3 * (q + r / 2), 1.5 * r];
    return { each, key: keyOf({ q, r }), x, y };
  });
  const across = extent(
    cells.map(({ x }) => x),
    isFlat ? 1 : HALF,
  );
  const down = extent(
    cells.map(({ y }) => y),
    isFlat ? HALF : 1,
  );
  const tall = radius * squash;

  const labels = new Map(cells.map(({ key, each }) => [key, each.hex]));
  const centres = new Map<string, Point>();
  for (const { each, x, y } of cells) {
    const point = { x: (x - across.from) * radius, y: (y - down.from) * tall };
    centres.set(each.hex, point);
    for (const alias of each.aliases ?? []) if (!centres.has(alias)) centres.set(alias, point);
  }

  return {
    width: across.size * radius,
    height: down.size * tall,
    radius,
    problems: [],
    centre: (hex) => centres.get(hex),
    corners(hex) {
      const at = centres.get(hex);
      return at ? UNIT_CORNERS[layout.hexes].map(({ x, y }) => ({ x: at.x + x * radius, y: at.y + y * tall })) : [];
    },
    hexAt(point) {
      if (!isRecord(point) || !Number.isFinite(point.x) || !Number.isFinite(point.y)) return undefined;
      const [x, y] = [point.x / radius + across.from, point.y / tall + down.from];
      return labels.get(keyOf(isFlat ? rounded(x / 1.5, y / ROOT_3 - x / 3) : rounded(x / ROOT_3 - y / 3, y / 1.5)));
    },
  };
}

const isGrid = (map: unknown): map is Grid =>
  isRecord(map) && Array.isArray(map.hexes) && typeof map.label === 'function' && typeof map.offset === 'function';

const bare = (grid: Grid): Atlas => ({
  ...NO_ATLAS,
  layout: grid.layout,
  hexes: grid.hexes.map((hex): AtlasHex => ({ hex: grid.label(hex), ...grid.offset(hex), terrain: [] })),
});

/** Hex to pixel and back, for a game's atlas or for a board. */
export function pixelsOf(map: Atlas | Grid, options: PixelOptions = {}): Pixels {
  const atlas = isGrid(map) ? bare(map) : map;
  const [ofMap, ofOptions] = [faultsIn(AtlasShape, atlas), faultsIn(Options, options)];
  return {
    ...layOut(ofMap.length > 0 ? NO_ATLAS : atlas, ofOptions.length > 0 ? {} : options),
    problems: [...under('atlas', ofMap), ...under('options', ofOptions)],
  };
}
