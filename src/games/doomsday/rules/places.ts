// Where each force comes in its side's list. A list only grows at its end or closes up, so the last answer is a good guess.
import { memo } from '../../../core/memo.js';
import type { Counter, Force } from '../counters.js';
import type { Scenario } from '../scenario.js';
import { type Side, sideOf } from '../terms.js';

export interface Entry {
  /** Counts the scenario's units and HQs from 0. */
  readonly number: number;
  readonly side: Side;
  readonly isHq: boolean;
  /** Where to look first. It is never trusted. */
  guess: number;
}

export const entriesOf = memo(({ counters }: Scenario): ReadonlyMap<string, Entry> => {
  const entries = new Map<string, Entry>();
  function enter(list: readonly Counter[], isHq: boolean): void {
    const onMap = { pact: 0, nato: 0 };
    for (const { id, nation, hex } of list) {
      const side = sideOf(nation);
      entries.set(id, { number: entries.size, side, isHq, guess: hex === undefined ? list.length : onMap[side]++ });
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
