// A list drawn from a side's units, which follows their roster and tests again only those that have changed.
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import { LOGGED, NOBODY, type Roster } from './roster.js';

/** Whether two states agree in all that a sieve reads, beside the unit and the scenario. */
export type Agreement = (one: State, other: State, side: Side) => boolean;

export type Sifted<A> = (state: State, side: Side) => readonly A[];

export class Sieve<A> {
  private roster: Roster | undefined = undefined;
  private basis: State | undefined = undefined;
  private changes = 0;
  private units: readonly Unit[] = NOBODY;
  private readonly picks: (A | undefined)[] = [];
  private found: readonly A[] = NOBODY;

  constructor(
    private readonly side: Side,
    private readonly pick: (unit: Unit, state: State) => A | undefined,
    private readonly agree: Agreement | undefined,
  ) {}

  sift(state: State, roster: Roster): readonly A[] {
    const isSound = roster === this.roster && (!this.agree || this.agree(this.basis as State, state, this.side));
    if (!isSound || roster.units !== this.units) this.follow(state, roster, isSound);
    return this.found;
  }

  private follow(state: State, roster: Roster, isSound: boolean): void {
    const { units, changes, log } = roster;
    const { picks, units: before } = this;
    let isChanged = picks.length !== units.length;
    // Should `pick` throw, the next call starts afresh.
    this.roster = undefined;
    if (isSound && !isChanged && changes - this.changes <= LOGGED) {
      for (let change = this.changes, last = -1; change < changes; change++) {
        const i = log[change % LOGGED] as number;
        if (i !== last && units[i] !== before[i] && this.test(state, units, i)) isChanged = true;
        last = i;
      }
    } else {
      while (picks.length > units.length) picks.pop();
      for (let i = 0; i < units.length; i++) {
        if ((!isSound || units[i] !== before[i]) && this.test(state, units, i)) isChanged = true;
      }
    }
    if (isChanged || !isSound) this.found = picks.filter((picked) => picked !== undefined);
    if (!isSound && this.agree) this.basis = state;
    this.roster = roster;
    this.changes = changes;
    this.units = units;
  }

  /** Returns whether the pick has changed. */
  private test(state: State, units: readonly Unit[], i: number): boolean {
    const before = this.picks[i];
    return (this.picks[i] = this.pick(units[i] as Unit, state)) !== before;
  }
}
