// The few ways in which the counters of a game change. A marker is taken off by setting it to `undefined`.
import { plus, removedAt, replacedAt } from '../../../core/lists.js';
import type { RuleId } from '../citations.js';
import type { Event } from '../events.js';
import type { State, Unit, Weapon } from '../state.js';
import { type Side, SIDES } from '../terms.js';
import type { Play } from '../types.js';
import type { Marker } from './bearers.js';
import { bringHorses } from './cavalry/counters.js';
import { changed, type Changes, stripped } from './changed.js';
import { bearersOf, findWeapon, ownUnit, placeAt, prisonersOf, refOf, rosterOf, selectionOf } from './units.js';

export { changed, changedAll, type Changes } from './changed.js';

type Lying = State['weapons'][number];

export function setUnits(play: Play, side: Side, units: readonly Unit[]): void {
  const { axis, allied } = play.state.units;
  play.set({ units: side === 'axis' ? { axis: units, allied } : { axis, allied: units } });
}

/** The unit as it now is, which an earlier change may have left the caller's copy behind. */
export const current = (play: Play, unit: Unit): Unit => ownUnit(play.state, unit.side, unit.id) ?? unit;

/** Changes a unit without an event: for bookkeeping, or where the caller's own event tells it. */
export function note(play: Play, { id, side }: Unit, changes: Changes<Unit>): void {
  const roster = rosterOf(play.state, side);
  const index = roster.indexOf(id);
  if (index < 0) return;
  const { units } = roster;
  const unit = changed(units[index] as Unit, changes);
  if (unit !== units[index]) setUnits(play, side, roster.with(index, unit));
}

export function noteWeapon(play: Play, id: string, changes: Changes<Weapon>): void {
  const held = findWeapon(play.state, id);
  if (held) {
    const { unit, weapon } = held;
    const next = changed(weapon, changes);
    if (next !== weapon) note(play, unit, { weapons: replacedAt(unit.weapons, unit.weapons.indexOf(weapon), next) });
    return;
  }
  const { weapons } = play.state;
  const index = weapons.findIndex(({ weapon }) => weapon.id === id);
  if (index < 0) return;
  const { location, weapon } = weapons[index] as Lying;
  const next = changed(weapon, changes);
  if (next !== weapon) play.set({ weapons: replacedAt(weapons, index, { location, weapon: next }) });
}

function difference<Counter extends object>(
  counter: Counter,
  changes: Changes<Counter>,
): Record<'on' | 'off', string[]> {
  const on: string[] = [];
  const off: string[] = [];
  for (const key in changes) {
    const value: unknown = changes[key];
    if (value === counter[key]) continue;
    if (value === undefined) off.push(key);
    else on.push(typeof value === 'string' ? `${key} (${value})` : key);
  }
  return { on, off };
}

/** For an event that would give away what a "?" covers. */
export const inPrivate = (unit: Unit | undefined): Pick<Event, 'seenBy'> =>
  unit?.concealed ? { seenBy: [unit.side] } : {};

/** It is kept from the enemy if `secret` is concealed. */
const marked = (rule: RuleId, counter: string, on: string[], off: string[], secret: Unit | undefined): Event =>
  secret?.concealed
    ? { type: 'marked', rule, counter, on, off, seenBy: [secret.side] }
    : { type: 'marked', rule, counter, on, off };

/** Puts markers on a unit or takes them off, and says so if that changes anything. */
export function mark(play: Play, stale: Unit, rule: RuleId, changes: Changes<Unit>): void {
  const unit = ownUnit(play.state, stale.side, stale.id);
  if (!unit) return;
  const { on, off } = difference(unit, changes);
  if (on.length + off.length === 0) return;
  note(play, unit, changes);
  play.emit(marked(rule, refOf(unit), on, off, unit.hidden && unit));
}

export function markWeapon(play: Play, id: string, rule: RuleId, changes: Changes<Weapon>): void {
  const held = findWeapon(play.state, id);
  const weapon = held?.weapon ?? play.state.weapons.find((lying) => lying.weapon.id === id)?.weapon;
  if (!weapon) return;
  const { on, off } = difference(weapon, changes);
  if (on.length + off.length === 0) return;
  noteWeapon(play, id, changes);
  play.emit(marked(rule, id, on, off, held?.unit));
}

/** Changes several units of a side at once, without an event. */
export function noteEach(play: Play, side: Side, units: readonly Unit[], change: (unit: Unit) => Unit): void {
  if (units.length === 0) return;
  const roster = rosterOf(play.state, side);
  const all = roster.units;
  let next: Unit[] | undefined;
  for (const { id } of units) {
    const index = roster.indexOf(id);
    if (index < 0) continue;
    const unit = change(all[index] as Unit);
    if (unit !== all[index]) (next ??= all.slice())[index] = unit;
  }
  // The roster follows at once, so that finding a unit, which every rule does, seldom has that to do.
  if (next) setUnits(play, side, roster.follow(next, true).units);
}

function bearsAny(weapon: Weapon, marks: readonly (keyof Weapon)[]): boolean {
  for (const key in weapon) for (const mark of marks) if (mark === key) return true;
  return false;
}

function sweepWeapons(play: Play, marks: readonly (keyof Weapon)[]): void {
  const swept: Weapon[] = [];
  for (const side of SIDES) {
    for (const { weapons } of bearersOf(play.state, side)) {
      for (const weapon of weapons) if (bearsAny(weapon, marks)) swept.push(weapon);
    }
  }
  for (const { weapon } of play.state.weapons) if (bearsAny(weapon, marks)) swept.push(weapon);
  if (swept.length === 0) return;
  const removal: { -readonly [Key in keyof Weapon]?: undefined } = {};
  for (const mark of marks) removal[mark] = undefined;
  for (const { id } of swept) noteWeapon(play, id, removal);
}

/** Takes these marks off every unit and weapon, as the end of a phase does (A.12). The next phase's event tells it. */
export function sweep(play: Play, marks: readonly Marker[], weaponMarks?: readonly (keyof Weapon)[]): void {
  for (const side of SIDES) {
    const roster = rosterOf(play.state, side);
    for (const mark of marks) {
      const units = roster.bearing(mark);
      // `noteEach` keeps the roster up to date.
      if (units.length > 0) noteEach(play, side, units, (unit) => stripped(unit, marks));
    }
  }
  if (weaponMarks) sweepWeapons(play, weaponMarks);
}

/** Puts a unit in a Location, with its prisoners (A20.53). The caller's event tells it. */
export function relocate(play: Play, unit: Unit, location: string, changes?: Changes<Unit>): void {
  if (play.state.horses.length > 0) bringHorses(play, current(play, unit), location);
  const arrival = { location, offboard: undefined, entrenched: undefined, melee: undefined };
  note(play, unit, changes ? Object.assign(arrival, changes) : arrival);
  for (const prisoner of prisonersOf(play.state, unit)) {
    note(play, prisoner, { location, melee: undefined, entrenched: changes?.entrenched });
  }
}

export function addUnit(play: Play, unit: Unit): void {
  setUnits(play, unit.side, plus(play.state.units[unit.side], unit));
}

/** Takes a unit out of the game with all that it holds. The caller's event says why. */
export function removeUnit(play: Play, { id, side }: Unit): void {
  const roster = rosterOf(play.state, side);
  const index = roster.indexOf(id);
  if (index >= 0) setUnits(play, side, removedAt(roster.units, index));
}

export function nextSerial(play: Play): number {
  play.set({ serial: play.state.serial + 1 });
  return play.state.serial;
}

/** An id for a counter that comes from another. A scenario's own ids hold no slash. */
export const freshId = (play: Play, { id }: { readonly id: string }): string =>
  `${id.split('/')[0] ?? id}/${nextSerial(play)}`;

export function destroyWeapon(play: Play, id: string, rule: RuleId): void {
  const holder = findWeapon(play.state, id)?.unit;
  const location = holder?.location ?? play.state.weapons.find(({ weapon }) => weapon.id === id)?.location;
  if (location === undefined) return;
  if (holder) note(play, holder, { weapons: holder.weapons.filter((weapon) => weapon.id !== id) });
  else play.set({ weapons: play.state.weapons.filter(({ weapon }) => weapon.id !== id) });
  play.emit({ type: 'weapon-lost', rule, weapon: id, location, ...inPrivate(holder) });
}

/** A weapon left in a marsh sinks (A4.43). */
export function dropWeapon(play: Play, id: string, rule: RuleId): void {
  const held = findWeapon(play.state, id);
  if (!held) return;
  const { unit, weapon } = held;
  const { location } = unit;
  note(play, unit, { weapons: unit.weapons.filter((each) => each !== weapon) });
  play.set({ weapons: plus(play.state.weapons, { location, weapon }) });
  play.emit({
    type: 'weapon-dropped',
    rule,
    unit: refOf(unit),
    weapon: id,
    location,
  });
  if (placeAt(play.state, location).terrain.includes('marsh')) destroyWeapon(play, id, 'A4.43');
}

export function setSelection(play: Play, side: Side, ids: readonly string[]): void {
  if (ids.length === 0 && selectionOf(play.state, side).length === 0) return;
  const { selected } = play.state;
  play.set({
    selected: side === 'axis' ? { axis: ids, allied: selected.allied } : { axis: selected.axis, allied: ids },
  });
}

/** The answer to a `select` command. */
export function select(play: Play, { side, counter }: { readonly side: Side; readonly counter: string }): void {
  const { state } = play;
  const id = ownUnit(state, side, counter)?.id ?? counter;
  setSelection(play, side, plus(selectionOf(state, side), id));
}
