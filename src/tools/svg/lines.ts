// Path data: hexes, the outlines of regions, and steps joined into winding lines.
import type { Point } from '../../core/display/picture.js';
import type { Pixels } from '../../hex/pixels.js';
import { wobble, xy } from './markup.js';

export type Step = readonly [Point, Point];

export const between = (from: Point, to: Point, share = 0.5): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const polyline = (points: readonly Point[]): string => (points.length > 1 ? `M${points.map(xy).join(' ')}` : '');
export const polygon = (points: readonly Point[]): string => (points.length > 2 ? `${polyline(points)}Z` : '');

export const disc = ({ x, y }: Point, r: number): string =>
  `M${xy({ x: x - r, y })}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0`;

/** A hex's outline, drawn in toward its centre. */
export function hexagon(pixels: Pixels, hex: string, share = 1): string {
  const centre = pixels.centre(hex);
  return centre ? polygon(pixels.corners(hex).map((corner) => between(centre, corner, share))) : '';
}

/** Corners and centres lie on a lattice, so a point has the same key from whichever hex it was reckoned. */
export const keyOf = ({ x, y }: Point): string => `${Math.floor(x + 0.2137)},${Math.floor(y + 0.2137)}`;

export const sidesOf = (pixels: Pixels, hex: string): Step[] =>
  pixels.corners(hex).map((corner, i, all) => [corner, all[(i + 1) % 6] ?? corner]);

/** The hexside that two hexes share, if they do. */
export function sideBetween(pixels: Pixels, from: string, to: string): Step[] {
  const theirs = pixels.corners(to).map(keyOf);
  const [one, other, third] = pixels.corners(from).filter((corner) => theirs.includes(keyOf(corner)));
  return one && other && !third ? [[one, other]] : [];
}

/** The closed lines round some hexes and round the holes in them, each without its first point repeated. */
export function loopsRound(pixels: Pixels, hexes: readonly string[]): Point[][] {
  const sides = new Map<string, Step>();
  for (const side of hexes.flatMap((hex) => sidesOf(pixels, hex))) {
    const [from, to] = [keyOf(side[0]), keyOf(side[1])];
    if (!sides.delete(`${to} ${from}`)) sides.set(`${from} ${to}`, side);
  }
  const onward = new Map([...sides.values()].map((side) => [keyOf(side[0]), side]));
  const loops: Point[][] = [];
  for (const first of onward.values()) {
    const loop: Point[] = [];
    for (let side: Step | undefined = first; side; side = onward.get(keyOf(side[1]))) {
      onward.delete(keyOf(side[0]));
      loop.push(side[0]);
    }
    loops.push(loop);
  }
  return loops;
}

/** Steps joined into the longest lines that pass no fork. */
export function runsOf(steps: readonly Step[]): Point[][] {
  const meeting = new Map<string, Step[]>();
  const at = (point: Point): Step[] => meeting.get(keyOf(point)) ?? [];
  for (const step of steps) for (const end of step) meeting.set(keyOf(end), [...at(end), step]);
  const left = new Set(steps);
  function follow(first: Step, start: Point): Point[] {
    const run = [start];
    let here = start;
    for (let step: Step | undefined = first; step && left.delete(step);) {
      here = keyOf(step[0]) === keyOf(here) ? step[1] : step[0];
      run.push(here);
      step = at(here).length === 2 ? at(here).find((next) => left.has(next)) : undefined;
    }
    return run;
  }
  const open = steps.flatMap((step) => step.filter((end) => at(end).length !== 2).map((end) => follow(step, end)));
  return [...open, ...steps.map((step) => follow(step, step[0]))].filter((run) => run.length > 1);
}

const strayed = (point: Point, most: number): Point => ({
  x: point.x + most * wobble(`x${keyOf(point)}`),
  y: point.y + most * wobble(`y${keyOf(point)}`),
});

/** A line from end to end that bends at each point and passes through the middle of each step. */
export function winding(run: readonly Point[], stray: number): string {
  const parts = run.map((point, i) => {
    const next = run[i + 1];
    if (!next) return `L${xy(point)}`;
    const middle = xy(between(point, next));
    return i === 0 ? `M${xy(point)}L${middle}` : `Q${xy(strayed(point, stray))} ${middle}`;
  });
  return parts.join('');
}

/** A loop with its corners rounded, but for those that are pinned. */
export function rounded(loop: readonly Point[], stray: number, isPinned: (corner: Point) => boolean): string {
  const middle = (i: number): string => {
    const [from, to] = [loop.at(i), loop[(i + 1) % loop.length]];
    return from && to ? xy(between(from, to)) : '';
  };
  const bends = loop.map((at, i) => `${isPinned(at) ? `L${xy(at)}` : `Q${xy(strayed(at, stray))}`} ${middle(i)}`);
  return `M${middle(-1)}${bends.join('')}Z`;
}

/** The head of an arrow, with its tip at `to`. */
export function arrowhead(from: Point, to: Point, size: number): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number): Point => ({
    x: to.x - size * Math.cos(angle + turn),
    y: to.y - size * Math.sin(angle + turn),
  });
  return polygon([to, barb(0.55), barb(-0.55)]);
}
