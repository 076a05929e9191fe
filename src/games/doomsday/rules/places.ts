// Where each force comes in its side's list. A list only grows at its end or closes up, so the last answer is a good guess.
import { memo } from '../../../core/memo.js';
import type { Counter, Force } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { Side } from '../terms.js';
import { type Face, faceOf } from './posts.js';

export interface Entry {
  readonly face: Face;
  readonly side: Side;
  readonly isHq: boolean;
  /** Where to look first. It is never trusted. */
  guess: number;
}

export const entriesOf = memo(({ counters }: Scenario): ReadonlyMap<string, Entry> => {
  const entries = new Map<string, Entry>();
  function enter(list: readonly Counter[], isHq: boolean): void {
    const onMap = { pact: 0, nato: 0 };
    for (const counter of list) {
      const face = faceOf(counter, entries.size);
      const { id, side } = face;
      entries.set(id, { face, side, isHq, guess: counter.hex === undefined ? list.length : onMap[side]++ });
    }
  }
  enter(counters.hqs, true);
  enter(counters.units, false);
  return entries;
});

/** -1 for a force that is not in the list. */
export function placeIn(forces: readonly Force[], entry: Entry, id: string): number {
  const first = Math.min(entry.guess, forces.length - 1);
  for (let place = first; place >= 0; place--) if (forces[place]?.id === id) return (entry.guess = place);
  for (let place = first + 1; place < forces.length; place++)
    if (forces[place]?.id === id) return (entry.guess = place);
  return -1;
}
