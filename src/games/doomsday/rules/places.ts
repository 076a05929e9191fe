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
  /** The force that was last found, which saves reading its id. */
  found: Force | undefined;
}

const entriesOf = memo(({ counters }: Scenario): ReadonlyMap<string, Entry> => {
  const entries = new Map<string, Entry>();
  function enter(list: readonly Counter[], isHq: boolean): void {
    const onMap = { pact: 0, nato: 0 };
    for (const counter of list) {
      const face = faceOf(counter, entries.size);
      const { id, side } = face;
      entries.set(id, {
        face,
        side,
        isHq,
        found: undefined,
        guess: counter.hex === undefined ? list.length : onMap[side]++,
      });
    }
  }
  enter(counters.hqs, true);
  enter(counters.units, false);
  return entries;
});

const last: { scenario?: Scenario; id?: string; entry?: Entry } = {
  scenario: undefined,
  id: undefined,
  entry: undefined,
};

/** A command asks for the same force several times running. */
export function entryOf(scenario: Scenario, id: string): Entry | undefined {
  if (last.id === id && last.scenario === scenario) return last.entry;
  last.scenario = scenario;
  last.id = id;
  return (last.entry = entriesOf(scenario).get(id));
}

/** -1 for a force that is not in the list. */
export function placeIn(forces: readonly Force[], entry: Entry, id: string): number {
  const first = Math.min(entry.guess, forces.length - 1);
  if (first >= 0 && forces[first] === entry.found) return first;
  let place = first;
  while (place >= 0 && forces[place]?.id !== id) place--;
  if (place < 0) place = forces.findIndex((force, i) => i > first && force.id === id);
  if (place < 0) return -1;
  entry.found = forces[place];
  return (entry.guess = place);
}
