// A list drawn from a side's units, which tests again only those that have changed since it was last asked.
import { copy } from '../copy.js';
import type { Scenario } from '../scenario.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import { NOBODY } from './roster.js';

/** Whether two states agree in all that a sieve reads, beside the unit and the scenario. */
export type Agreement = (one: State, other: State, side: Side) => boolean;

export type Sifted<A> = (state: State, side: Side) => readonly A[];

type Picker<A> = (unit: Unit, state: State) => A | undefined;

class Sieve<A> {
  scenario: Scenario | undefined = undefined;
  /** A copy of a state that agrees with all those from which the picks were made. The state may have been a draft. */
  basis: State | undefined = undefined;
  units: readonly Unit[] = NOBODY;
  found: readonly A[] = NOBODY;
  /** The units that have been tested, and the pick of each. */
  private tested: Unit[] = [];
  private picks: (A | undefined)[] = [];

  constructor(private readonly pick: Picker<A>) {}

  restart(state: State): void {
    this.scenario = state.scenario;
    this.basis = copy(state);
    this.units = this.found = NOBODY;
    this.tested = [];
    this.picks = [];
  }

  follow(state: State, units: readonly Unit[]): readonly A[] {
    const { tested, picks } = this;
    let isChanged = false;
    // Should `pick` throw, the next call starts afresh.
    this.scenario = undefined;
    for (let i = 0; i < units.length; i++) {
      const unit = units[i] as Unit;
      if (i === tested.length) {
        tested.push(unit);
        picks.push(undefined);
      } else if (unit === tested[i]) continue;
      else if (i + 1 < tested.length && unit === tested[i + 1]) {
        // The unit before it has left the game.
        tested.splice(i, 1);
        if (picks.splice(i, 1)[0] !== undefined) isChanged = true;
        continue;
      }
      const picked = this.pick(unit, state);
      if (picked !== picks[i]) isChanged = true;
      tested[i] = unit;
      picks[i] = picked;
    }
    while (tested.length > units.length) {
      tested.pop();
      if (picks.pop() !== undefined) isChanged = true;
    }
    if (isChanged) {
      const found: A[] = [];
      for (let i = 0; i < picks.length; i++) if (picks[i] !== undefined) found.push(picks[i] as A);
      this.found = found.length > 0 ? found : NOBODY;
    }
    this.scenario = state.scenario;
    this.units = units;
    return this.found;
  }
}

/**
 * Keeps what `pick` gives for each of a side's units, in their order and less the `undefined`. It may read only the
 * unit, the scenario, and what `agree` compares. A change to a unit that leaves its pick alone keeps the same list.
 * With `among`, it looks at that list of the side's units in place of the state's own.
 */
export function sieve<A>(pick: Picker<A>, agree?: Agreement, among?: Sifted<Unit>): Sifted<A> {
  const [axis, allied] = [new Sieve(pick), new Sieve(pick)];
  return (state, side) => {
    const kept = side === 'axis' ? axis : allied;
    const units = among ? among(state, side) : side === 'axis' ? state.units.axis : state.units.allied;
    if (kept.scenario !== state.scenario || (agree && !agree(kept.basis as State, state, side))) kept.restart(state);
    return units === kept.units ? kept.found : kept.follow(state, units);
  };
}
