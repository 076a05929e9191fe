// Indexes over a side's units. Most commands change one unit, so each index remembers the list that it last saw and
// looks again only at the units that differ. Any list may be put to it, and nothing hangs on a state.
import type { Mapboard, Place } from '../map/index.js';
import type { State, Unit, Weapon } from '../state.js';
import type { Side } from '../terms.js';

export const NOBODY: readonly never[] = [];

/** On the map and at liberty. */
export const isInPlay = (unit: Unit): boolean => !unit.offboard && unit.guard === undefined;

const areSameWeapons = (one: readonly Weapon[], other: readonly Weapon[]): boolean =>
  one === other || (one.length === other.length && one.every(({ id }, i) => id === other[i]?.id));

function positionsOf(names: readonly (string | undefined)[]): Map<string, number> {
  const positions = new Map<string, number>();
  names.forEach((name, i) => name !== undefined && positions.set(name, i));
  return positions;
}

/** One side's units by name, by Location and by the weapons that they hold. */
export class Roster {
  private units: readonly Unit[] = NOBODY;
  private readonly ids: (string | undefined)[] = [];
  private readonly handles: (string | undefined)[] = [];
  private readonly places: (Place | undefined)[] = [];
  private readonly weapons: (readonly Weapon[])[] = [];
  // These are worked out when they are wanted, and forgotten when a unit that they rest on changes.
  private readonly stacks: (readonly Unit[] | undefined)[];
  private byId: ReadonlyMap<string, number> | undefined = undefined;
  private byHandle: ReadonlyMap<string, number> | undefined = undefined;
  private byWeapon: ReadonlyMap<string, number> | undefined = undefined;

  constructor(private readonly board: Mapboard) {
    this.stacks = new Array<undefined>(board.places.length).fill(undefined);
  }

  of(units: readonly Unit[]): this {
    if (units !== this.units) this.follow(units);
    return this;
  }

  /** The position in the list of the unit with this id, or -1. */
  indexOf(id: string): number {
    return (this.byId ??= positionsOf(this.ids)).get(id) ?? -1;
  }

  named(name: string): Unit | undefined {
    const index =
      (this.byId ??= positionsOf(this.ids)).get(name) ?? (this.byHandle ??= positionsOf(this.handles)).get(name);
    return index === undefined ? undefined : this.units[index];
  }

  holderOf(weapon: string): Unit | undefined {
    const index = (this.byWeapon ??= this.holders()).get(weapon);
    return index === undefined ? undefined : this.units[index];
  }

  at(place: Place): readonly Unit[] {
    return (this.stacks[place.index] ??= this.gather(place));
  }

  private holders(): Map<string, number> {
    const holders = new Map<string, number>();
    this.weapons.forEach((weapons, i) => weapons.forEach(({ id }) => holders.set(id, i)));
    return holders;
  }

  private gather(place: Place): readonly Unit[] {
    const { places, units } = this;
    let stack: Unit[] | undefined;
    for (let i = 0; i < units.length; i++) {
      if (places[i] !== place) continue;
      if (stack) stack.push(units[i] as Unit);
      else stack = [units[i] as Unit];
    }
    return stack ?? NOBODY;
  }

  private follow(units: readonly Unit[]): void {
    const before = this.units;
    const shared = Math.min(before.length, units.length);
    for (let i = 0; i < shared; i++) if (units[i] !== before[i]) this.enter(i, units[i]);
    for (let i = shared; i < Math.max(before.length, units.length); i++) this.enter(i, units[i]);
    this.units = units;
  }

  private enter(i: number, unit: Unit | undefined): void {
    const id = unit?.id;
    const handle = unit?.handle;
    const weapons = unit?.weapons ?? NOBODY;
    const place = unit && isInPlay(unit) ? this.board.place(unit.location) : undefined;
    const left = this.places[i];
    if (id !== this.ids[i]) this.byId = undefined;
    if (handle !== this.handles[i]) this.byHandle = undefined;
    if (!areSameWeapons(weapons, this.weapons[i] ?? NOBODY)) this.byWeapon = undefined;
    if (left) this.stacks[left.index] = undefined;
    if (place) this.stacks[place.index] = undefined;
    this.ids[i] = id;
    this.handles[i] = handle;
    this.weapons[i] = weapons;
    this.places[i] = place;
  }
}

/** Whether two states agree in all that a sieve reads, beside the unit and the scenario. */
export type Agreement = (one: State, other: State, side: Side) => boolean;

class Sieve<A> {
  private basis: State | undefined = undefined;
  private units: readonly Unit[] = NOBODY;
  private readonly picks: (A | undefined)[] = [];
  private found: readonly A[] = NOBODY;

  constructor(
    private readonly side: Side,
    private readonly pick: (unit: Unit, state: State) => A | undefined,
    private readonly agree: Agreement | undefined,
  ) {}

  sift(state: State, units: readonly Unit[]): readonly A[] {
    const { basis, agree } = this;
    if (basis?.scenario !== state.scenario || (agree && !agree(basis, state, this.side))) {
      this.basis = state;
      this.follow(state, units, NOBODY);
    } else if (units !== this.units) this.follow(state, units, this.units);
    return this.found;
  }

  private follow(state: State, units: readonly Unit[], before: readonly Unit[]): void {
    const { picks, basis } = this;
    let isChanged = picks.length !== units.length || before === NOBODY;
    // Should `pick` throw, the next call starts afresh.
    this.basis = undefined;
    while (picks.length > units.length) picks.pop();
    for (let i = 0; i < units.length; i++) {
      if (i < before.length && units[i] === before[i]) continue;
      const picked = this.pick(units[i] as Unit, state);
      isChanged ||= picked !== picks[i];
      picks[i] = picked;
    }
    if (isChanged) {
      const found: A[] = [];
      for (const picked of picks) if (picked !== undefined) found.push(picked);
      this.found = found;
    }
    this.units = units;
    this.basis = basis;
  }
}

export type Sifted<A> = (state: State, side: Side) => readonly A[];

/**
 * What `pick` gives for each of a side's units, in their order and less the `undefined`. It may read only the unit,
 * the scenario, and what `agree` compares. A change to a unit that leaves its pick alone leaves the list the same object.
 */
export function sieve<A>(pick: (unit: Unit, state: State) => A | undefined, agree?: Agreement): Sifted<A> {
  const [axis, allied] = [new Sieve('axis', pick, agree), new Sieve('allied', pick, agree)];
  return (state, side) =>
    side === 'axis' ? axis.sift(state, state.units.axis) : allied.sift(state, state.units.allied);
}
