// Working arrays that searches share, so that a short search costs the same on a map of any size.

/** An entry counts only where `seen` holds the `stamp`, so nothing needs wiping between searches. */
export interface Slate {
  stamp: number;
  readonly seen: Float64Array;
  readonly best: Float64Array;
  readonly came: Int32Array;
}

/** A step's cost may itself search, so each search has a slate to itself until it gives it back. */
const spare: Slate[] = [];

export function borrowSlate(size: number): Slate {
  const slate = spare.pop();
  if (!slate || slate.seen.length < size) {
    return { stamp: 1, seen: new Float64Array(size), best: new Float64Array(size), came: new Int32Array(size) };
  }
  slate.stamp++;
  return slate;
}

export const giveBack = (slate: Slate): void => void spare.push(slate);
