// A board's pixels as the artwork that sight lines and Bypass are judged against.
import { MOST_PIXELS } from '../../games/asl/map/board.js';
import { type Artwork, LETTERS, type Terrain } from '../../games/asl/map/index.js';
import { pixelAt, type Survey } from './survey.js';
import { type Feature, KINDS } from './terrain.js';

/** All else goes by hex or by hexside, and is painted as the ground under it. */
const PAINTS: readonly Terrain[] = [
  'open',
  'grain',
  'brush',
  'marsh',
  'shellholes',
  'woods',
  'wooden-building',
  'stone-building',
];
const paintOf = (feature: Feature): number =>
  Math.max(0, PAINTS.indexOf(feature === 'rowhouse' ? 'stone-building' : (feature as Terrain)));
const PAINT_BY_CODE = Uint8Array.from(KINDS, ({ feature }) => paintOf(feature));

/** These are drawn in stripes and specks, with Open Ground between them. */
const LAST_TEXTURE = paintOf('marsh');
/** The widest gap in a texture, in hexes: four pixels of a standard board. */
const GAP = 1 / 15;
/** A standard board has about 20,000. */
export const MOST_RUNS = 400_000;

/** Fills the gaps in textures along one line of pixels, or a thread could slip between two rows of grain. */
function fillGaps(
  paints: Uint8Array,
  { codes }: Survey,
  first: number,
  stride: number,
  count: number,
  gap: number,
): void {
  let last = -Infinity;
  for (let i = 0; i < count; i++) {
    const pixel = first + i * stride;
    const paint = paints[pixel] ?? 0;
    if (paint === 0 && codes[pixel] === 0) continue;
    if (paint > 0 && paint <= LAST_TEXTURE && i - last - 1 <= gap && paints[first + last * stride] === paint) {
      for (let between = last + 1; between < i; between++) paints[first + between * stride] = paint;
    }
    last = i;
  }
}

function paintsOf(survey: Survey): Uint8Array {
  const { width, height, pitch, codes } = survey;
  const paints = new Uint8Array(codes.length);
  for (let i = 0; i < codes.length; i++) paints[i] = PAINT_BY_CODE[codes[i] ?? 0] ?? 0;
  const gap = pitch[1] * GAP;
  for (let y = 0; y < height; y++) fillGaps(paints, survey, y, height, width, gap);
  for (let x = 0; x < width; x++) fillGaps(paints, survey, x * height, 1, height, gap);
  for (let y = 0; y < height; y++) fillGaps(paints, survey, y, height, width, gap);
  return paints;
}

/**
 * VASL's pixel tells what lies at its centre, and its square corners stick out past the painted edge: those of the
 * woods beside the road in 5J3 would block the lines that A4.132 gives as clear. So each of our pixels lies between
 * the centres of four of VASL's, and has the least of their terrain and levels. There is none if it is too detailed.
 */
export function artworkOf(survey: Survey): Artwork | undefined {
  const { columns, rows, pitch, corner, levels } = survey;
  const paints = paintsOf(survey);
  const edges = (axis: 0 | 1, hexes: number): number[] => {
    const count = Math.min(MOST_PIXELS - 1, Math.round(hexes * pitch[axis]));
    return Array.from({ length: count + 1 }, (_, i) => Math.round(corner[axis] + (i * hexes * pitch[axis]) / count));
  };
  const xs = edges(0, columns - 1);
  const [wests, easts] = [xs.map((x) => pixelAt(survey, x - 1, 0)), xs.map((x) => pixelAt(survey, x, 0))];
  const lines: string[] = [];
  let total = 0;
  for (const y of edges(1, rows)) {
    const [north, south] = [pixelAt(survey, 0, y - 1), pixelAt(survey, 0, y)];
    const least = (values: Uint8Array | Int8Array, west: number, east: number): number =>
      Math.min(
        values[west + north] ?? 0,
        values[west + south] ?? 0,
        values[east + north] ?? 0,
        values[east + south] ?? 0,
      );
    const runs: { count: number; paint: number; level: number }[] = [];
    for (let i = 0; i < xs.length; i++) {
      const west = wests[i] ?? 0;
      const east = easts[i] ?? 0;
      const paint = least(paints, west, east);
      const level = least(levels, west, east);
      const run = runs[runs.length - 1];
      if (run?.paint === paint && run.level === level) run.count++;
      else runs.push({ count: 1, paint, level });
    }
    if ((total += runs.length) > MOST_RUNS) return undefined;
    lines.push(
      runs.map(({ count, paint, level }) => `${count}${LETTERS[PAINTS[paint] ?? 'open']}${level || ''}`).join(' '),
    );
  }
  return { width: xs.length, halfEdges: true, rows: lines };
}
