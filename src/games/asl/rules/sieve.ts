// A list drawn from a side's units, which tests again only those that have changed since it was last asked.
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
  /** A state that agrees with all those from which the picks were made. */
  basis: State | undefined = undefined;
  units: readonly Unit[] = NOBODY;
  found: readonly A[] = NOBODY;
  private picks: (A | undefined)[] = [];

  constructor(private readonly pick: Picker<A>) {}

  restart(state: State): void {
    this.scenario = state.scenario;
    this.basis = state;
    this.units = this.found = NOBODY;
    this.picks = [];
  }

  follow(state: State, units: readonly Unit[]): readonly A[] {
    const { picks, units: before } = this;
    let isChanged = false;
    // Should `pick` throw, the next call starts afresh.
    this.scenario = undefined;
    // `picks[i]` is always that of `before[was]`.
    for (let i = 0, was = 0; i < units.length; i++, was++) {
      const unit = units[i] as Unit;
      if (was < before.length && unit === before[was]) continue;
      if (was + 1 < before.length && unit === before[was + 1]) {
        // The unit before it has left the game.
        if (picks.splice(i, 1)[0] !== undefined) isChanged = true;
        was++;
        continue;
      }
      const picked = this.pick(unit, state);
      if (i === picks.length) picks.push(undefined);
      if (picked !== picks[i]) isChanged = true;
      picks[i] = picked;
    }
    while (picks.length > units.length) if (picks.pop() !== undefined) isChanged = true;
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
