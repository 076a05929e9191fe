// The few ways in which counters change. A marker is taken off by setting it to `undefined`.
import type { RuleId } from '../citations.js';
import type { Event } from '../events.js';
import type { Unit, Weapon } from '../state.js';
import { type Side, SIDES } from '../terms.js';
import type { Play } from '../types.js';
import { bringHorses } from './cavalry/counters.js';
import { findUnit, findWeapon, placeAt, prisonersOf, refOf } from './units.js';

export type Changes<Counter> = {
  readonly [Key in keyof Counter]?: Counter[Key] | undefined;
};

/** Leaves no key undefined, so that a state and its JSON are the same. */
export function changed<Counter extends object>(counter: Counter, changes: Changes<Counter>): Counter {
  const entries = Object.entries({ ...counter, ...changes }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Counter;
}

export function setUnits(play: Play, side: Side, units: readonly Unit[]): void {
  play.set({ units: { ...play.state.units, [side]: units } });
}

/** The unit as it now is, which an earlier change may have left the caller's copy behind. */
export const current = (play: Play, unit: Unit): Unit => findUnit(play.state, unit.id) ?? unit;

/** Changes a unit without an event: for bookkeeping, or where the caller's own event tells it. */
export function note(play: Play, { id, side }: Unit, changes: Changes<Unit>): void {
  const units = play.state.units[side];
  const index = units.findIndex((unit) => unit.id === id);
  const unit = units[index];
  if (unit) setUnits(play, side, units.with(index, changed(unit, changes)));
}

export function noteWeapon(play: Play, id: string, changes: Changes<Weapon>): void {
  const alter = (weapon: Weapon): Weapon => (weapon.id === id ? changed(weapon, changes) : weapon);
  const holder = findWeapon(play.state, id)?.unit;
  if (holder) note(play, holder, { weapons: holder.weapons.map(alter) });
  else
    play.set({
      weapons: play.state.weapons.map((lying) => ({
        ...lying,
        weapon: alter(lying.weapon),
      })),
    });
}

function difference<Counter extends object>(
  counter: Counter,
  changes: Changes<Counter>,
): Record<'on' | 'off', string[]> {
  const name = (key: string, value: unknown): string => (typeof value === 'string' ? `${key} (${value})` : key);
  const altered = Object.entries(changes).filter(([key, value]) => counter[key as keyof Counter] !== value);
  return {
    on: altered.flatMap(([key, value]) => (value === undefined ? [] : name(key, value))),
    off: altered.flatMap(([key, value]) => (value === undefined ? key : [])),
  };
}

/** For an event that would give away what a "?" covers. */
export const inPrivate = (unit: Unit | undefined): Pick<Event, 'seenBy'> =>
  unit?.concealed ? { seenBy: [unit.side] } : {};

/** Puts markers on a unit or takes them off, and says so if that changes anything. */
export function mark(play: Play, stale: Unit, rule: RuleId, changes: Changes<Unit>): void {
  const unit = findUnit(play.state, stale.id);
  if (!unit) return;
  const { on, off } = difference(unit, changes);
  if (on.length + off.length === 0) return;
  note(play, unit, changes);
  play.emit({
    type: 'marked',
    rule,
    counter: refOf(unit),
    on,
    off,
    ...(unit.hidden && inPrivate(unit)),
  });
}

export function markWeapon(play: Play, id: string, rule: RuleId, changes: Changes<Weapon>): void {
  const held = findWeapon(play.state, id);
  const weapon = held?.weapon ?? play.state.weapons.find((lying) => lying.weapon.id === id)?.weapon;
  if (!weapon) return;
  const { on, off } = difference(weapon, changes);
  if (on.length + off.length === 0) return;
  noteWeapon(play, id, changes);
  play.emit({
    type: 'marked',
    rule,
    counter: id,
    on,
    off,
    ...inPrivate(held?.unit),
  });
}

/** Takes these marks off every unit and weapon, as the end of a phase does (A.12). The next phase's event tells it. */
export function sweep(play: Play, marks: readonly (keyof Unit)[], weaponMarks: readonly (keyof Weapon)[] = []): void {
  const cleared = <Counter extends object>(counter: Counter, keys: readonly (keyof Counter)[]): Counter =>
    keys.some((key) => key in counter)
      ? changed(counter, Object.fromEntries(keys.map((key) => [key, undefined])) as Changes<Counter>)
      : counter;
  const isMarked = (weapon: Weapon): boolean => weaponMarks.some((key) => key in weapon);
  const swept = (unit: Unit): Unit =>
    cleared(
      unit.weapons.some(isMarked)
        ? {
            ...unit,
            weapons: unit.weapons.map((each) => cleared(each, weaponMarks)),
          }
        : unit,
      marks,
    );
  for (const side of SIDES) {
    const units = play.state.units[side].map(swept);
    if (units.some((unit, i) => unit !== play.state.units[side][i])) setUnits(play, side, units);
  }
  if (play.state.weapons.some(({ weapon }) => isMarked(weapon))) {
    play.set({
      weapons: play.state.weapons.map((each) => ({
        ...each,
        weapon: cleared(each.weapon, weaponMarks),
      })),
    });
  }
}

/** Puts a unit in a Location, with its prisoners (A20.53). The caller's event tells it. */
export function relocate(play: Play, unit: Unit, location: string, changes: Changes<Unit> = {}): void {
  bringHorses(play, current(play, unit), location);
  note(play, unit, {
    location,
    offboard: undefined,
    entrenched: undefined,
    melee: undefined,
    ...changes,
  });
  for (const prisoner of prisonersOf(play.state, unit)) {
    note(play, prisoner, {
      location,
      melee: undefined,
      entrenched: changes.entrenched,
    });
  }
}

export function addUnit(play: Play, unit: Unit): void {
  setUnits(play, unit.side, [...play.state.units[unit.side], unit]);
}

/** Takes a unit out of the game with all that it holds. The caller's event says why. */
export function removeUnit(play: Play, { id, side }: Unit): void {
  setUnits(
    play,
    side,
    play.state.units[side].filter((unit) => unit.id !== id),
  );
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
  if (holder)
    note(play, holder, {
      weapons: holder.weapons.filter((weapon) => weapon.id !== id),
    });
  else
    play.set({
      weapons: play.state.weapons.filter(({ weapon }) => weapon.id !== id),
    });
  play.emit({
    type: 'weapon-lost',
    rule,
    weapon: id,
    location,
    ...inPrivate(holder),
  });
}

/** A weapon left in a marsh sinks (A4.43). */
export function dropWeapon(play: Play, id: string, rule: RuleId): void {
  const held = findWeapon(play.state, id);
  if (!held) return;
  const { unit, weapon } = held;
  const { location } = unit;
  note(play, unit, { weapons: unit.weapons.filter((each) => each !== weapon) });
  play.set({ weapons: [...play.state.weapons, { location, weapon }] });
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
  play.set({ selected: { ...play.state.selected, [side]: ids } });
}

/** The answer to a `select` command. */
export function select(play: Play, { side, counter }: { readonly side: Side; readonly counter: string }): void {
  setSelection(play, side, [...play.state.selected[side], findUnit(play.state, counter)?.id ?? counter]);
}
