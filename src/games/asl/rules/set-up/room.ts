// Whether units can all be set up without overstacking (A2.9, A5.1), when their areas may overlap.
import { unique } from '../../../../core/lists.js';
import type { State } from '../../state.js';
import { EMPTY, equivalentOf, type Load, loadOf, MOST_SQUADS, plus } from '../stacking.js';

export interface Need {
  readonly load: Load;
  /** The Locations that are open to it. */
  readonly ground: ReadonlySet<string>;
}

/** Of a Location in which nobody may set up. */
export const CLOSED: Load = { halfSquads: Infinity, smc: 0 };

export const isOverstacked = (load: Load): boolean => equivalentOf(load) > MOST_SQUADS;

export function loadsOf(
  state: Pick<State, 'scenario'>,
  units: readonly { readonly type: string; readonly location: string }[],
): Map<string, Load> {
  const loads = new Map<string, Load>();
  for (const unit of units) loads.set(unit.location, plus(loads.get(unit.location) ?? EMPTY, loadOf(state, unit)));
  return loads;
}

/** A search that meets this many dead ends is taken to have failed. */
const MOST_DEAD_ENDS = 5000;

interface Spot {
  readonly label: string;
  /** Which of the grounds it lies in. */
  readonly shared: string;
  load: Load;
}

/** Two Locations with the same key are as good as each other. */
const keyOf = ({ shared, load }: Spot): string => `${shared} ${load.halfSquads} ${load.smc}`;

function search(needs: readonly Need[], spots: readonly Spot[]): boolean {
  const deadEnds = new Set<string>();
  const position = (): string => spots.map(keyOf).sort().join();
  const fitsFrom = (next: number): boolean => {
    const need = needs[next];
    if (!need) return true;
    if (deadEnds.size >= MOST_DEAD_ENDS || (deadEnds.size > 0 && deadEnds.has(position()))) return false;
    const tried = new Set<string>();
    for (const spot of spots) {
      const before = spot.load;
      const after = plus(before, need.load);
      if (!need.ground.has(spot.label) || isOverstacked(after) || tried.has(keyOf(spot))) continue;
      tried.add(keyOf(spot));
      spot.load = after;
      if (fitsFrom(next + 1)) return true;
      spot.load = before;
    }
    deadEnds.add(position());
    return false;
  };
  return fitsFrom(0);
}

export function canAllFit(needs: readonly Need[], taken: ReadonlyMap<string, Load>): boolean {
  // A ground with an empty Location for every unit can be left until last, and so out of the search.
  const emptyIn = (ground: ReadonlySet<string>): number =>
    ground.size - [...taken.keys()].filter((label) => ground.has(label)).length;
  const tight = unique(needs.map(({ ground }) => ground)).filter((ground) => emptyIn(ground) < needs.length);
  const spots = unique(tight.flatMap((ground) => [...ground])).map((label) => ({
    label,
    shared: tight.flatMap((ground, i) => (ground.has(label) ? i : [])).join('+'),
    load: taken.get(label) ?? EMPTY,
  }));
  return search(
    needs
      .filter(({ ground }) => tight.includes(ground))
      .sort((one, other) => one.ground.size - other.ground.size || other.load.halfSquads - one.load.halfSquads),
    spots.sort((one, other) => one.shared.length - other.shared.length),
  );
}
