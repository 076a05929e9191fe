// The small drawings that fill a hex of each terrain, about (0, 0) in a hex of radius 50.
import type { Point } from '../../core/display/picture.js';
import { disc } from './lines.js';
import { type Attributes, box, moved, ORIGIN, path, ROUND, stroked, tag, wobble, xy } from './markup.js';

/** `seed` varies the drawing from hex to hex. */
type Draw = (ink: string, seed: string) => string;

const LIGHT = '#fffdf2';
const SHADE = '#2b2418';

const ring = (count: number, radius: number, turn = 0): Point[] =>
  Array.from({ length: count }, (_, i) => {
    const angle = 2 * Math.PI * (i / count + turn);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });

const grid = (xs: readonly number[], ys: readonly number[]): Point[] => ys.flatMap((y) => xs.map((x) => ({ x, y })));

const FEW = ring(3, 19, 0.08);
const SOME = [ORIGIN, ...ring(6, 27, 0.04)];
const MANY = [ORIGIN, ...ring(6, 17, 0.08), ...ring(12, 33)];

/** The spots, each a little astray, from the back of the picture to the front. */
const scattered = (spots: readonly Point[], seed: string, most: number): Point[] =>
  spots
    .map(({ x, y }, i) => ({ x: x + most * wobble(`${seed}x${i}`), y: y + most * wobble(`${seed}y${i}`) }))
    .sort((a, b) => a.y - b.y);

/** Relative path data, at each spot. */
const stamped = (spots: readonly Point[], d: string): string => spots.map((at) => `M${xy(at)}${d}`).join('');

const pen = (ink: string, width: number): Attributes => ({ fill: 'none', ...stroked(ink, width), ...ROUND });

const strokes =
  (spots: readonly Point[], most: number, d: string, width = 1.3): Draw =>
  (ink, seed) =>
    path(stamped(scattered(spots, seed, most), d), pen(ink, width));

/** Solid things, lit from the top left. */
const solids =
  (spots: readonly Point[], most: number, body: string, lit: string, light = 0.3): Draw =>
  (ink, seed) => {
    const placed = scattered(spots, seed, most);
    return (
      path(stamped(placed, body), { fill: SHADE, opacity: 0.2, transform: 'translate(1.4 1.4)' }) +
      path(stamped(placed, body), { fill: ink }) +
      path(stamped(placed, lit), { fill: LIGHT, opacity: light })
    );
  };

const CROWN =
  'm-5.5-2.5a3.3 3.3 0 0 1 4.5-4a3.3 3.3 0 0 1 5.7 2a3.3 3.3 0 0 1 1.8 5.7a3.3 3.3 0 0 1-4 4.6a3.3 3.3 0 0 1-6-.6a3.9 3.9 0 0 1-2-7.7z';
const GLEAM = 'm-5 0a4.5 4.5 0 0 1 6-4.5a7 7 0 0 0-6 4.5z';
const FIR = 'm0-10l4.5 7h-2l4.5 8h-6v3h-2v-3h-6l4.5-8h-2z';

const peaks =
  (snow: boolean): Draw =>
  (ink, seed) =>
    scattered(
      [
        { x: 3, y: -6 },
        { x: -17, y: 14 },
        { x: 15, y: 22 },
      ],
      seed,
      4,
    )
      .map((at) =>
        tag(
          'g',
          { transform: moved(at) },
          path('M-18 3L-8-11-5-9 1-21 9-8 12-9 19 3z', { fill: ink }),
          path('M-18 3L-8-11-5-9 1-21-1-10 3-5-1 3z', { fill: LIGHT, opacity: 0.5 }),
          snow ? path('M-4-11L1-21 7-11 3-13 1-9-1-13z', { fill: '#fff' }) : '',
          path('M-18 3L-8-11-5-9 1-21 9-8 12-9 19 3', pen(ink, 1.1)),
        ),
      )
      .join('');

/** Roofs seen from above. */
const roofs =
  (spots: readonly Point[], width: number, height: number, most: number): Draw =>
  (ink, seed) => {
    const houses = scattered(spots, seed, most).map((at, i) => {
      const long = width * (1 + 0.15 * wobble(`${seed}w${i}`));
      return tag(
        'g',
        { transform: `${moved(at)} rotate(${wobble(`${seed}r${i}`) > 0.2 ? 90 : 0})` },
        box(ORIGIN, long, height, { fill: ink, ...stroked(SHADE, 0.7) }),
        box({ x: 0, y: -height / 4 }, long, height / 2, { fill: LIGHT, opacity: 0.28 }),
      );
    });
    return tag('g', { transform: `rotate(${Math.round(30 * wobble(seed))})` }, houses);
  };

const BLOCKS = grid([-26, -13, 0, 13, 26], [-26, -13, 0, 13, 26]).filter(({ x, y }) => Math.hypot(x, y) < 32);

/** Evenly spaced over the height of a hex, so that they run on into the next. */
const COURSES = Array.from({ length: 14 }, (_, i) => ((i - 6.5) * 50 * Math.sqrt(3)) / 14);

export const MOTIFS = {
  none: () => '',
  trees: solids(SOME, 5, CROWN, GLEAM),
  copse: solids(FEW, 6, CROWN, GLEAM),
  canopy: solids(MANY, 3, CROWN, GLEAM),
  firs: solids(MANY, 2, FIR, 'm0-10v15h-7l4.5-8h-2z', 0.2),
  orchard: solids(grid([-20, 0, 20], [-20, 0, 20]), 0, 'm-5.5 0a5.5 5.5 0 1 1 0 .1z', GLEAM),
  scrub: strokes(MANY, 4, 'm-4 2a2.2 2.2 0 0 1 1.5-3.5a2.6 2.6 0 0 1 5 0a2.2 2.2 0 0 1 1.5 3.5', 1.1),
  grain: strokes(
    grid([-30, -20, -10, 0, 10, 20, 30], [-26, -9, 9, 26]).filter(({ x, y }) => Math.hypot(x, y) < 39),
    1,
    'm0 5v-10m-2.3 1l2.3 3 2.3-3m-4.6 3.5l2.3 3 2.3-3',
    0.9,
  ),
  tufts: strokes(SOME, 4, 'm-8 3h16m-12 3h8m-4-3v-8m-2 8l-3-6m7 6l3-6', 1.1),
  waves: strokes(FEW.slice(1), 9, 'm-9 0q2.25-3 4.5 0t4.5 0 4.5 0 4.5 0', 1.1),
  hills: strokes(ring(3, 21, 0.25), 4, 'm-13 4q7-12 13-11t13 11m-10-7l-1.5 4m5-1.5l-1.5 4', 1.4),
  peaks: peaks(false),
  snowcaps: peaks(true),
  rocks: solids(SOME, 5, 'm-7 4l2-7 6-3 6 5-1 6z', 'm-7 4l2-7 6-3-1 6z', 0.45),
  rubble: solids(MANY, 5, 'm-4-1l5-3 3 4-5 3zm8 6h2.5v2h-2.5z', 'm-4-1l5-3 1 2-5 3z'),
  craters: (ink, seed) =>
    path(
      scattered(SOME, seed, 6)
        .map((at, i) => disc(at, 3 + (i % 3)))
        .join(''),
      { fill: ink, 'fill-opacity': 0.55, ...stroked(ink, 1.4) },
    ),
  graves: strokes(grid([-22, -7, 8, 23], [-18, 0, 18]), 0, 'm0 5v-10m-3.2 3.2h6.4', 1.5),
  bridge: strokes([ORIGIN], 0, 'm-26-19l7 7h38l7-7m-52 38l7-7h38l7 7', 2.6),
  town: roofs([ORIGIN, ...ring(5, 15)], 11, 7.5, 1.5),
  city: roofs(BLOCKS, 10.5, 9, 0.4),
  houses: roofs(ring(3, 19, 0.1), 24, 15, 2),
  tiles: () => path(stamped(grid([-37.5], COURSES), 'h75'), { ...stroked(SHADE, 1), opacity: 0.2 }),
  dots: (ink) => path(MANY.map((at) => disc(at, 1.8)).join(''), { fill: ink }),
  dashes: strokes(MANY, 0, 'm-3 3l6-6'),
  crosses: strokes(SOME, 0, 'm-3-3l6 6m0-6l-6 6'),
} satisfies Record<string, Draw>;

/** A drawing that a terrain may bear. */
export type Motif = keyof typeof MOTIFS;
