// The Hindrance of each line between two centres, kept in a byte.
import type { Hexes } from './hexes.js';
import { hindranceBetween } from './sight.js';
import type { Mapboard, Place } from './types.js';

/** Four boards have millions of lines, so the cache starts afresh at this size. */
const MOST_BYTES_KEPT = 16_000_000;

// Any other byte is one more than the Hindrance.
const UNKNOWN = 0;
const BLOCKED = 255;

export function hindrancesOn(map: Hexes): Mapboard['hindrance'] {
  const size = map.places.length;
  const rows = new Array<Uint8Array | undefined>(size).fill(undefined);
  let bytes = 0;

  function measure(from: Place, to: Place): number {
    if (!rows[from.index] && (bytes += size) > MOST_BYTES_KEPT) {
      rows.fill(undefined);
      bytes = size;
    }
    const hindrance = hindranceBetween(map, from, to);
    const byte = hindrance === Infinity ? BLOCKED : Math.min(hindrance + 1, BLOCKED - 1);
    return ((rows[from.index] ??= new Uint8Array(size))[to.index] = byte);
  }

  return (one, other) => {
    // A line is the same both ways (A6.5), so it is kept only once.
    const from = one.index < other.index ? one : other;
    const to = from === one ? other : one;
    const known = rows[from.index]?.[to.index] ?? UNKNOWN;
    const byte = known === UNKNOWN ? measure(from, to) : known;
    return byte === BLOCKED ? Infinity : byte - 1;
  };
}
