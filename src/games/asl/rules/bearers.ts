// Which of a side's units bear each marker, by their positions in its list. A roster keeps it up to date.
import { EMPTY } from '../../../core/lists.js';
import type { Unit } from '../state.js';

/** What a unit may bear or lack. It bears `weapons` if it has any. */
export type Marker = Exclude<keyof Unit, 'id' | 'side' | 'type' | 'location'>;

/** A unit's standing is its id, type and Location, and which lasting markers it bears: any but these. */
const PASSING: readonly string[] = [
  'action',
  'advanced',
  'cx',
  'directed',
  'exposed',
  'fired',
  'firedEarlier',
  'hasAdvanced',
  'manned',
  'march',
  'moved',
  'opportunity',
  'pinned',
  'routed',
  'suffered',
  'ti',
  'weapons',
] satisfies Marker[];

/** Those who bear one marker. */
export interface Bearers {
  readonly isPassing: boolean;
  count: number;
  /** By position in the side's list: 1 for each who bears it. */
  readonly bears: number[];
  /** The roster's list of them, which is forgotten when one of them changes. */
  units: readonly Unit[] | undefined;
}

export class Markers {
  readonly byName = new Map<string, Bearers>();
  /** The markers of the unit at each position. */
  private readonly borne: (readonly Bearers[])[] = [];

  bearersOf(marker: string): Bearers {
    return this.byName.get(marker) ?? this.add(marker);
  }

  /** Records all the markers of the unit at a position. Returns whether a lasting one has come or gone. */
  enter(i: number, borne: readonly Bearers[]): boolean {
    let isAltered = false;
    for (const bearers of this.borne[i] as readonly Bearers[]) {
      bearers.units = undefined;
      if (borne.includes(bearers)) continue;
      bearers.count--;
      bearers.bears[i] = 0;
      if (!bearers.isPassing) isAltered = true;
    }
    for (const bearers of borne) {
      if (bearers.bears[i] === 1) continue;
      bearers.units = undefined;
      bearers.count++;
      bearers.bears[i] = 1;
      if (!bearers.isPassing) isAltered = true;
    }
    this.borne[i] = borne;
    return isAltered;
  }

  /** Makes room for one more unit. */
  widen(): void {
    this.borne.push(EMPTY);
    for (const { bears } of this.byName.values()) bears.push(0);
  }

  private add(marker: string): Bearers {
    const bears: number[] = [];
    while (bears.length < this.borne.length) bears.push(0);
    const bearers = { isPassing: PASSING.includes(marker), count: 0, bears, units: undefined };
    this.byName.set(marker, bearers);
    return bearers;
  }
}
