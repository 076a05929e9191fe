// A thread stretched over the map (A6.1): the hexes that it passes, and the artwork that it crosses.
import { centreOf, COLUMN_WIDTH, cross, HALF_ROW, HEXAGON, minus, type Point } from './geometry.js';
import { type Span, spanOf, type Thread } from './geometry.js';
import type { Hex, Hexes } from './hexes.js';
import type { Layer } from './shapes.js';

/** The part of a thread that lies in one hex or along its side. */
export interface Stretch extends Span {
  readonly hex: Hex;
  /** The whole thread, measured from this hex's centre. */
  readonly thread: Thread;
}

/** In order, with the hexes of both ends. A hex that is touched only at a corner is not passed. */
export function stretchesOf({ at }: Hexes, start: Point, end: Point): Stretch[] {
  const way = minus(end, start);
  const reach = Math.max(...HEXAGON.map((corner) => cross(way, corner)));
  const bounds = (axis: 0 | 1, unit: number): [number, number] => [
    Math.floor(Math.min(start[axis], end[axis]) / unit) - 1,
    Math.ceil(Math.max(start[axis], end[axis]) / unit) + 1,
  ];
  const [[west, east], [north, south]] = [bounds(0, COLUMN_WIDTH), bounds(1, HALF_ROW)];
  const stretches: Stretch[] = [];
  for (let column = west; column <= east; column++) {
    for (let half = north; half <= south; half++) {
      const aside = way[0] * (half * HALF_ROW - start[1]) - way[1] * (column * COLUMN_WIDTH - start[0]);
      const hex = Math.abs(aside) <= reach ? at({ column, half }) : undefined;
      if (!hex) continue;
      const thread = { start: minus(start, centreOf(hex)), way };
      const span = spanOf(thread, HEXAGON);
      if (span && span.from < span.to) {
        stretches.push({ from: span.from, to: span.to, left: span.left, right: span.right, hex, thread });
      }
    }
  }
  return stretches.sort((a, b) => a.from - b.from || Number(b.left) - Number(a.left));
}

/** Artwork that lies against the thread, and what it would do to the LOS. */
export interface Contact<Effect> extends Span {
  readonly hex: Hex;
  readonly effect: Effect;
}

export function contactsIn<Effect>(stretch: Stretch, effectOf: (layer: Layer) => Effect | null): Contact<Effect>[] {
  const contacts: Contact<Effect>[] = [];
  for (const layer of stretch.hex.layers) {
    const effect = effectOf(layer);
    if (effect === null) continue;
    for (const outline of layer.outlines) {
      const span = spanOf(stretch.thread, outline);
      if (!span) continue;
      const [from, to] = [Math.max(span.from, stretch.from), Math.min(span.to, stretch.to)];
      const [left, right] = [span.left && stretch.left, span.right && stretch.right];
      if (from < to) contacts.push({ from, to, left, right, hex: stretch.hex, effect });
    }
  }
  return contacts;
}

/** Inherent terrain needs no second side: to run along its hexside is enough (A6.1). */
export const filling = <Effect>({ from, to, hex }: Stretch, effect: Effect): Contact<Effect> => ({
  from,
  to,
  left: true,
  right: true,
  hex,
  effect,
});

/** Artwork is crossed only where it shows on both sides of the thread (A6.1). */
export const crossed = <Effect>(contacts: readonly Contact<Effect>[]): Contact<Effect>[] =>
  contacts.filter(
    (one) =>
      (one.left && one.right) ||
      contacts.some(
        (other) =>
          ((one.left && other.right) || (one.right && other.left)) && one.from < other.to && other.from < one.to,
      ),
  );
