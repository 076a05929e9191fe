// An index of a side's units. Most commands change one unit, so it remembers the list that it last saw and looks again
// only at the units that differ. Any list may be put to it, and nothing hangs on a state. It is mended in place, unlike
// the core's `carried`, so that its many sieves can share one comparison: ask it before any other list is put to it.
import type { Mapboard, Place } from '../map/index.js';
import type { Unit, Weapon } from '../state.js';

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

/** How many of the latest changes a roster remembers. */
export const LOGGED = 32;

/** One side's units by name, by Location and by the weapons that they hold. */
export class Roster {
  units: readonly Unit[] = NOBODY;
  /** How many times a unit has changed. `log` holds the positions of the latest, as a ring. */
  changes = 0;
  readonly log = new Int32Array(LOGGED);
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
    this.log[this.changes++ % LOGGED] = i;
    this.ids[i] = id;
    this.handles[i] = handle;
    this.weapons[i] = weapons;
    this.places[i] = place;
  }
}
