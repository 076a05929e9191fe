// An index of a side's units. Most commands change one unit, so it remembers the list that it last saw and looks again
// only at the units that differ. Any list may be put to it, and nothing hangs on a state. It is mended in place, unlike
// the core's `carried`, so ask it before any other list is put to it.
import type { Mapboard, Place } from '../map/index.js';
import type { Unit, Weapon } from '../state.js';

export const NOBODY: readonly never[] = [];

/** On the map and at liberty. */
export const isInPlay = (unit: Unit): boolean => !unit.offboard && unit.guard === undefined;

function areSameWeapons(one: readonly Weapon[], other: readonly Weapon[]): boolean {
  for (let i = 0; i < one.length; i++) if (one[i]?.id !== other[i]?.id) return false;
  return one.length === other.length;
}

/** The ids or the handles of a list of units, and where each stands in it. */
class Names {
  readonly names: (string | undefined)[] = [];
  positions: Map<string, number> | undefined = undefined;

  survey(): Map<string, number> {
    const positions = new Map<string, number>();
    for (let i = 0; i < this.names.length; i++) {
      const name = this.names[i];
      if (name !== undefined) positions.set(name, i);
    }
    return (this.positions = positions);
  }

  /** A name that stands twice, as when units close up over a gap or swap handles, calls for a fresh survey. */
  rename(i: number, name: string | undefined): void {
    const { names, positions } = this;
    const former = names[i];
    names[i] = name;
    if (!positions) return;
    if ((name !== undefined && positions.has(name)) || (former !== undefined && names.includes(former))) {
      this.positions = undefined;
      return;
    }
    if (former !== undefined) positions.delete(former);
    if (name !== undefined) positions.set(name, i);
  }
}

/** Those who bear one marker. */
interface Bearers {
  count: number;
  /** By position in the side's list. */
  readonly bears: boolean[];
  units: readonly Unit[] | undefined;
}

/** One side's units by name, by Location, by marker and by the weapons that they hold. */
export class Roster {
  units: readonly Unit[] = NOBODY;
  private readonly ids = new Names();
  private readonly handles = new Names();
  private readonly places: (Place | undefined)[] = [];
  private readonly weapons: (readonly Weapon[])[] = [];
  private readonly markers: (readonly Bearers[])[] = [];
  // These are worked out when they are wanted, and forgotten when a unit that they rest on changes.
  private readonly stacks: (readonly Unit[] | undefined)[];
  private readonly byMarker = new Map<string, Bearers>();
  private byWeapon: ReadonlyMap<string, number> | undefined = undefined;

  constructor(private readonly board: Mapboard) {
    this.stacks = new Array<undefined>(board.places.length).fill(undefined);
  }

  follow(units: readonly Unit[]): this {
    const before = this.units;
    const longer = Math.max(before.length, units.length);
    for (let i = 0; i < longer; i++) {
      if (i >= units.length) this.enter(i, undefined);
      else if (i >= before.length || units[i] !== before[i]) this.enter(i, units[i]);
    }
    this.units = units;
    return this;
  }

  /** The position in the list of the unit with this id, or -1. */
  indexOf(id: string): number {
    return (this.ids.positions ?? this.ids.survey()).get(id) ?? -1;
  }

  named(name: string): Unit | undefined {
    const { ids, handles } = this;
    const index = (ids.positions ?? ids.survey()).get(name) ?? (handles.positions ?? handles.survey()).get(name);
    return index === undefined ? undefined : this.units[index];
  }

  holderOf(weapon: string): Unit | undefined {
    const index = (this.byWeapon ??= this.holders()).get(weapon);
    return index === undefined ? undefined : this.units[index];
  }

  /** Those in play in a Location. */
  at(place: Place): readonly Unit[] {
    return (this.stacks[place.index] ??= this.gather(this.places, place));
  }

  /** Those who bear a marker, in play or not. It is the same list until one of them changes. */
  bearing(marker: keyof Unit): readonly Unit[] {
    const bearers = this.byMarker.get(marker);
    if (!bearers || bearers.count === 0) return NOBODY;
    return (bearers.units ??= this.gather(bearers.bears, true));
  }

  private holders(): Map<string, number> {
    const holders = new Map<string, number>();
    for (let i = 0; i < this.weapons.length; i++) {
      for (const { id } of this.weapons[i] as readonly Weapon[]) holders.set(id, i);
    }
    return holders;
  }

  private gather<A>(column: readonly A[], wanted: A): readonly Unit[] {
    let found: Unit[] | undefined;
    for (let i = 0; i < column.length; i++) {
      if (column[i] !== wanted) continue;
      if (found) found.push(this.units[i] as Unit);
      else found = [this.units[i] as Unit];
    }
    return found ?? NOBODY;
  }

  private enter(i: number, unit: Unit | undefined): void {
    if (i === this.places.length) this.widen();
    const id = unit?.id;
    const handle = unit?.handle;
    const weapons = unit?.weapons ?? NOBODY;
    const held = this.weapons[i] as readonly Weapon[];
    const place = unit && isInPlay(unit) ? this.board.place(unit.location) : undefined;
    const left = this.places[i];
    if (id !== this.ids.names[i]) this.ids.rename(i, id);
    if (handle !== this.handles.names[i]) this.handles.rename(i, handle);
    if (weapons !== held && !areSameWeapons(weapons, held)) this.byWeapon = undefined;
    if (left) this.stacks[left.index] = undefined;
    if (place) this.stacks[place.index] = undefined;
    this.weapons[i] = weapons;
    this.places[i] = place;
    this.enterMarkers(i, unit);
  }

  private enterMarkers(i: number, unit: Unit | undefined): void {
    for (const bearers of this.markers[i] as readonly Bearers[]) {
      bearers.count--;
      bearers.bears[i] = false;
      bearers.units = undefined;
    }
    const borne: Bearers[] = [];
    for (const key in unit) {
      if (unit[key as keyof Unit] === undefined) continue;
      const bearers = this.byMarker.get(key) ?? this.addMarker(key);
      bearers.count++;
      bearers.bears[i] = true;
      bearers.units = undefined;
      borne.push(bearers);
    }
    this.markers[i] = borne;
  }

  private addMarker(key: string): Bearers {
    const bearers = { count: 0, bears: this.places.map(() => false), units: undefined };
    this.byMarker.set(key, bearers);
    return bearers;
  }

  /** Makes room for one more unit. */
  private widen(): void {
    for (const column of [this.ids.names, this.handles.names, this.places]) column.push(undefined);
    this.weapons.push(NOBODY);
    this.markers.push(NOBODY);
    for (const { bears } of this.byMarker.values()) bears.push(false);
  }
}
