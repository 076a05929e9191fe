// An index of a side's units. Most commands change one unit, so it remembers the list that it last saw and looks again
// only at the units that differ. Any list may be put to it, and nothing hangs on a state. It is mended in place, so
// ask it before any other list is put to it.
import { EMPTY, replacedAt } from '../../../core/lists.js';
import type { Mapboard, Place } from '../map/index.js';
import type { Unit, Weapon } from '../state.js';
import { type Bearers, type Marker, Markers } from './bearers.js';
import { Names } from './names.js';

export const NOBODY = EMPTY;

/** On the map and at liberty. */
export const isInPlay = (unit: Unit): boolean => !unit.offboard && unit.guard === undefined;

function areSameWeapons(one: readonly Weapon[], other: readonly Weapon[]): boolean {
  if (one.length !== other.length) return false;
  for (let i = 0; i < one.length; i++) if (one[i]?.id !== other[i]?.id) return false;
  return true;
}

const NOWHERE = -1;

/** One side's units by name, by Location, by marker and by the weapons that they hold. */
export class Roster {
  units: readonly Unit[] = NOBODY;
  // Each of these has an entry for every position in the list.
  private readonly entered: (Unit | undefined)[] = [];
  private readonly ids = new Names();
  private readonly handles = new Names();
  private readonly types: string[] = [];
  private readonly locations: string[] = [];
  /** Each unit as it was when its standing last changed. */
  private readonly standers: (Unit | undefined)[] = [];
  /** The index of the Location of each unit that is in play. */
  private readonly places: number[] = [];
  private readonly weapons: (readonly Weapon[])[] = [];
  private readonly markers = new Markers();
  // These are worked out when they are wanted, and forgotten when a unit that they rest on changes.
  private readonly stacks: (readonly Unit[] | undefined)[];
  private standingList: readonly Unit[] | undefined = undefined;
  private byWeapon: ReadonlyMap<string, number> | undefined = undefined;

  constructor(private readonly board: Mapboard) {
    this.stacks = new Array<undefined>(board.places.length).fill(undefined);
  }

  /**
   * Catches up with a list. If it `isNext`, made by a rule from the last, a unit whose standing is unchanged keeps its
   * old self in `standing`. Any other list may be of another game, and takes over nothing.
   */
  follow(units: readonly Unit[], isNext = false): this {
    // The last list is not read again, since it may have been a draft that is now revoked.
    const { entered } = this;
    const shared = Math.min(entered.length, units.length);
    for (let i = 0; i < shared; i++) if (units[i] !== entered[i]) this.enter(i, units[i], isNext);
    for (let i = shared; i < units.length; i++) this.enter(i, units[i], false);
    for (let i = units.length; i < entered.length && entered[i]; i++) this.enter(i, undefined, false);
    this.units = units;
    return this;
  }

  /** The list with one unit replaced, which the roster follows without having to look for the change. */
  with(index: number, unit: Unit): readonly Unit[] {
    this.enter(index, unit, true);
    return (this.units = replacedAt(this.units, index, unit));
  }

  /**
   * The units as they were when each last came, moved, changed its type, or gained or lost a lasting marker. It is the
   * same list until one does so again, so read no weapon of theirs, no passing marker, and no marker's value.
   */
  standing(): readonly Unit[] {
    return (this.standingList ??= this.standers.slice(0, this.units.length) as Unit[]);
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
    return (this.stacks[place.index] ??= this.gather(this.places, place.index));
  }

  /** Those who bear a marker, in play or not. It is the same list until one of them changes. */
  bearing(marker: Marker): readonly Unit[] {
    const bearers = this.markers.byName.get(marker);
    if (!bearers || bearers.count === 0) return NOBODY;
    return (bearers.units ??= this.gather(bearers.bears, 1));
  }

  private holders(): Map<string, number> {
    const holders = new Map<string, number>();
    for (let i = 0; i < this.weapons.length; i++) {
      for (const { id } of this.weapons[i] as readonly Weapon[]) holders.set(id, i);
    }
    return holders;
  }

  /** The units whose entry in a column is the one wanted. */
  private gather(column: readonly number[], wanted: number): readonly Unit[] {
    let found: Unit[] | undefined;
    for (let i = 0; i < column.length; i++) {
      if (column[i] !== wanted) continue;
      if (found) found.push(this.units[i] as Unit);
      else found = [this.units[i] as Unit];
    }
    return found ?? NOBODY;
  }

  /** Records the unit that is now at a position, or that none is. */
  private enter(i: number, unit: Unit | undefined, isNext: boolean): void {
    if (i === this.places.length) this.widen();
    this.entered[i] = unit;
    const { ids, handles, markers, stacks } = this;
    let id: string | undefined;
    let handle: string | undefined;
    let type = '';
    let location = '';
    let weapons: readonly Weapon[] = NOBODY;
    let isOut = false;
    const borne: Bearers[] = [];
    // Units have many shapes, so one pass over the keys is much quicker than reading each field by name.
    for (const key in unit) {
      const value = unit[key as keyof Unit];
      if (key === 'id') id = value as string;
      else if (key === 'type') type = value as string;
      else if (key === 'location') location = value as string;
      else if (key === 'weapons') weapons = value as readonly Weapon[];
      else if (key !== 'side' && value !== undefined) {
        if (key === 'handle') handle = value as string;
        else if (key === 'offboard' || key === 'guard') isOut = true;
        borne.push(markers.bearersOf(key));
      }
    }
    if (weapons.length === 0) weapons = NOBODY;
    else borne.push(markers.bearersOf('weapons'));
    const left = this.places[i] as number;
    let place = left;
    const isAltered = markers.enter(i, borne) || !isNext;
    if (isAltered || location !== this.locations[i] || type !== this.types[i] || id !== ids.names[i]) {
      this.standingList = undefined;
      this.standers[i] = unit;
      this.types[i] = type;
      this.locations[i] = location;
      this.places[i] = place = isOut ? NOWHERE : (this.board.place(location)?.index ?? NOWHERE);
      if (id !== ids.names[i]) ids.rename(i, id);
    }
    if (handle !== handles.names[i]) handles.rename(i, handle);
    const held = this.weapons[i] as readonly Weapon[];
    if (weapons !== held && !(isNext && areSameWeapons(weapons, held))) this.byWeapon = undefined;
    this.weapons[i] = weapons;
    if (left !== NOWHERE) stacks[left] = undefined;
    if (place !== NOWHERE) stacks[place] = undefined;
  }

  /** Makes room for one more unit. */
  private widen(): void {
    this.entered.push(undefined);
    this.ids.names.push(undefined);
    this.handles.names.push(undefined);
    this.standers.push(undefined);
    this.types.push('');
    this.locations.push('');
    this.places.push(NOWHERE);
    this.weapons.push(NOBODY);
    this.markers.widen();
  }
}
