// A thread stretched over the map (A6.1): the hexes that it passes, and the artwork that it crosses.
import { centreOf, COLUMN_WIDTH, HALF_ROW, HEXAGON, minus, type Point } from './geometry.js';
import { type Span, spanOf, type Thread } from './geometry.js';
import type { Hex, Hexes } from './hexes.js';
import type { Layer } from './shapes.js';

/** The part of a thread that lies in one hex or along its side. */
export interface Stretch extends Span {
  readonly hex: Hex;
  /** The whole thread, measured from this hex's centre. */
  readonly thread: Thread;
}

/** Puts to the test, from west to east, each hex that the thread may pass. It stops at the first that holds. */
export function someHexAlong({ at }: Hexes, start: Point, end: Point, test: (hex: Hex) => boolean): boolean {
  const east = end[0] - start[0];
  const south = end[1] - start[1];
  const reach = HEXAGON.reduce((most, corner) => Math.max(most, east * corner[1] - south * corner[0]), 0);
  const lastColumn = Math.ceil(Math.max(start[0], end[0]) / COLUMN_WIDTH);
  const top = Math.floor(Math.min(start[1], end[1]) / HALF_ROW) - 1;
  const bottom = Math.ceil(Math.max(start[1], end[1]) / HALF_ROW) + 1;
  const spread = east === 0 ? Infinity : reach / Math.abs(east);
  for (let column = Math.floor(Math.min(start[0], end[0]) / COLUMN_WIDTH); column <= lastColumn; column++) {
    const across = south * (column * COLUMN_WIDTH - start[0]);
    const middle = start[1] + (east === 0 ? 0 : across / east);
    const lastHalf = Math.min(bottom, Math.ceil((middle + spread) / HALF_ROW));
    for (let half = Math.max(top, Math.floor((middle - spread) / HALF_ROW)); half <= lastHalf; half++) {
      const hex = Math.abs(east * (half * HALF_ROW - start[1]) - across) <= reach ? at({ column, half }) : undefined;
      if (hex && test(hex)) return true;
    }
  }
  return false;
}

/** A hex that is touched only at a corner is not passed. */
export function stretchIn(hex: Hex, start: Point, way: Point): Stretch | undefined {
  const thread = { start: minus(start, centreOf(hex)), way };
  const span = spanOf(thread, HEXAGON);
  if (!span || span.from >= span.to) return undefined;
  return { from: span.from, to: span.to, left: span.left, right: span.right, hex, thread };
}

/** In order, with the hexes of both ends. */
export function stretchesOf(map: Hexes, start: Point, end: Point): Stretch[] {
  const way = minus(end, start);
  const stretches: Stretch[] = [];
  someHexAlong(map, start, end, (hex) => {
    const stretch = stretchIn(hex, start, way);
    if (stretch) stretches.push(stretch);
    return false;
  });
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
      const from = Math.max(span.from, stretch.from);
      const to = Math.min(span.to, stretch.to);
      const left = span.left && stretch.left;
      const right = span.right && stretch.right;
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
