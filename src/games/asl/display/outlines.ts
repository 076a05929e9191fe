// Sight is traced against small convex pieces. A picture wants each wood or building as one outline.
import { groupBy, sum } from '../../../core/lists.js';
import { cross, HEXAGON, minus, type Point, sideOf } from '../map/geometry.js';

type Outline = readonly Point[];
type Edge = readonly [Point, Point];

/** More pieces than a default shape has are taken for rows of pixels, whose outline may stray by one or two of them. */
const MOST_PIECES = 24;
const STRAY = 8;
/** Of those, a speck is left out: less than about four pixels square. */
const SPECK = 450;

const edgesOf = (outline: Outline): Edge[] => outline.map((to, i) => [outline.at(i - 1) ?? to, to]);

/** Positive for an outline that runs clockwise. */
const areaOf = (outline: Outline): number => sum(edgesOf(outline).map(([from, to]) => cross(from, to))) / 2;

const divisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : divisor(b, a % b));
const westFirst = (a: Point, b: Point): number => a[0] - b[0] || a[1] - b[1];

/** The same for any two edges on one straight line. */
function lineOf([from, to]: Edge): string {
  const [x, y] = westFirst(from, to) < 0 ? minus(to, from) : minus(from, to);
  const way: Point = [x / divisor(x, y), y / divisor(x, y)];
  return `${way.join()} ${cross(way, from)}`;
}

/** What is left of some edges on one line, once the stretches that two pieces share have cancelled out. */
function unshared(edges: readonly Edge[]): Edge[] {
  const ends = edges.flatMap(([from, to]) => [
    { point: from, change: 1 },
    { point: to, change: -1 },
  ]);
  ends.sort((one, other) => westFirst(one.point, other.point));
  const left: Edge[] = [];
  let depth = 0;
  ends.forEach(({ point, change }, i) => {
    const next = ends[i + 1]?.point ?? point;
    depth += change;
    if (westFirst(point, next) === 0) return;
    for (let n = 0; n < Math.abs(depth); n++) left.push(depth > 0 ? [point, next] : [next, point]);
  });
  return left;
}

function loopsOf(edges: readonly Edge[]): Outline[] {
  const leaving = groupBy(edges, ([from]) => from.join());
  const loops: Outline[] = [];
  for (const [start, ways] of leaving) {
    while (ways.length > 0) {
      const loop: Point[] = [];
      for (let edge = ways.pop(); edge;) {
        loop.push(edge[0]);
        const end = edge[1].join();
        edge = end === start ? undefined : leaving.get(end)?.pop();
      }
      loops.push(loop);
    }
  }
  return loops;
}

const cornersOf = (loop: Outline): Outline =>
  loop.filter(
    (point, i) => sideOf(point, minus(loop.at(i - 1) ?? point, point), loop[i + 1] ?? loop[0] ?? point) !== 0,
  );

/** The points of a line, bar its last, that lie far enough from the straight way to matter. */
function thinned(line: Outline): Outline {
  const [start = [0, 0], end = start] = [line[0], line.at(-1)];
  const way = minus(end, start);
  const length = Math.hypot(...way);
  const strays = line.map((point) =>
    length > 0 ? Math.abs(sideOf(start, way, point)) / length : Math.hypot(...minus(point, start)),
  );
  const worst = Math.max(...strays);
  const at = strays.indexOf(worst);
  return worst <= STRAY ? [start] : [...thinned(line.slice(0, at + 1)), ...thinned(line.slice(at))];
}

const withinHex = (outline: Outline): Outline =>
  edgesOf(HEXAGON).reduce(
    (kept, [start, end]) =>
      edgesOf(kept).flatMap(([from, to]): Point[] => {
        const [before, after] = [sideOf(start, minus(end, start), from), sideOf(start, minus(end, start), to)];
        const share = before / (before - after);
        const cut: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
        return [...(before * after < 0 ? [cut] : []), ...(after >= 0 ? [to] : [])];
      }),
    outline,
  );

const closed = (loop: Outline): Outline => [...loop, ...loop.slice(0, 1)];

/** The outlines of all that the pieces cover in their hex. Clearings hang from the largest by a seam of no width. */
export function merged(pieces: readonly Outline[]): Outline[] {
  const clockwise = pieces
    .filter((piece) => areaOf(piece) !== 0)
    .map((piece) => (areaOf(piece) > 0 ? piece : piece.toReversed()));
  const distinct = new Map(clockwise.map((piece) => [piece.toSorted(westFirst).join(), piece]));
  const edges = [...distinct.values()].flatMap(edgesOf).filter(([from, to]) => westFirst(from, to) !== 0);
  const isPainted = distinct.size > MOST_PIECES;
  const loops = loopsOf([...groupBy(edges, lineOf).values()].flatMap(unshared))
    .map(cornersOf)
    .filter((loop) => !isPainted || Math.abs(areaOf(loop)) > SPECK)
    .map((loop) => withinHex(isPainted ? thinned(closed(loop)) : loop));
  const [largest, ...others] = loops.filter((loop) => areaOf(loop) > 0).sort((a, b) => areaOf(b) - areaOf(a));
  const clearings = loops.filter((loop) => areaOf(loop) < 0);
  if (!largest) return [];
  return [[...largest, ...clearings.flatMap((clearing) => [...largest.slice(0, 1), ...closed(clearing)])], ...others];
}
