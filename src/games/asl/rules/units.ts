// Finding units and weapons. A prisoner or a unit offboard is found by name, but is in no list of those in play.
import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { type Mapboard, mapOf, type Place } from '../map/index.js';
import type { State, Unit, Weapon } from '../state.js';
import { enemyOf, type Side } from '../terms.js';

export const boardOf = ({ scenario }: Pick<State, 'scenario'>): Mapboard => mapOf(scenario.map);

/** For a label that the state's own check has already vouched for. */
export function placeAt(state: Pick<State, 'scenario'>, label: string): Place {
  const board = boardOf(state);
  return board.place(label) ?? (board.places[0] as Place);
}

export const placeOf = (state: State, unit: Unit): Place => placeAt(state, unit.location);

export const defenderOf = (state: State): Side => enemyOf(state.attacker);

interface Roster {
  readonly named: ReadonlyMap<string, Unit>;
  readonly inPlay: readonly Unit[];
  readonly at: ReadonlyMap<string, readonly Unit[]>;
}

const rosterOf = memo((units: readonly Unit[]): Roster => {
  const named = new Map<string, Unit>();
  for (const unit of units) if (unit.handle) named.set(unit.handle, unit);
  for (const unit of units) named.set(unit.id, unit);
  const inPlay = units.filter(({ offboard, guard }) => !offboard && guard === undefined);
  return { named, inPlay, at: groupBy(inPlay, ({ location }) => location) };
});

const NOBODY: readonly Unit[] = [];

/** The name that everyone may use. Events, decisions, task payloads and the subjects of rolls must use no other. */
export const refOf = (unit: Unit): string => (unit.concealed ? (unit.handle ?? unit.id) : unit.id);
export const refsOf = (units: readonly Unit[]): string[] => units.map(refOf);

/** One of a side's own units, by its id or its handle. */
export const ownUnit = (state: State, side: Side, name: string): Unit | undefined =>
  rosterOf(state.units[side]).named.get(name);

/** Any unit. A player's command may name only what `ownUnit` or `seenUnit` finds. */
export const findUnit = (state: State, name: string): Unit | undefined =>
  ownUnit(state, 'axis', name) ?? ownUnit(state, 'allied', name);

/** One of a side's units, as its enemy may name it. */
export function seenUnit(state: State, side: Side, ref: string): Unit | undefined {
  const unit = ownUnit(state, side, ref);
  return unit && !unit.hidden && refOf(unit) === ref ? unit : undefined;
}

/** Those of the named units that are still there. */
export const findUnits = (state: State, names: readonly string[]): Unit[] =>
  names.flatMap((name) => findUnit(state, name) ?? []);

/** A side's units on the map and at liberty, with its Dummies and hidden units. */
export const unitsOf = (state: State, side: Side): readonly Unit[] => rosterOf(state.units[side]).inPlay;

export const unitsAt = (state: State, side: Side, location: string): readonly Unit[] =>
  rosterOf(state.units[side]).at.get(location) ?? NOBODY;

export const stacksOf = (state: State, side: Side): ReadonlyMap<string, readonly Unit[]> =>
  rosterOf(state.units[side]).at;

/** The counters of a side that its enemy can see in a Location, "?" and all. */
export const seenAt = (state: State, side: Side, location: string): Unit[] =>
  unitsAt(state, side, location).filter(({ hidden }) => !hidden);

export const unconcealedAt = (state: State, side: Side, location: string): Unit[] =>
  unitsAt(state, side, location).filter(({ concealed }) => !concealed);

export const prisonersOf = (state: State, guard: Unit): Unit[] =>
  state.units[enemyOf(guard.side)].filter((unit) => unit.guard === guard.id);

/** A prisoner who is fighting his Guard, or is held in Melee with him (A20.55). */
export const isRebel = ({ guard, escaping, melee }: Unit): boolean => guard !== undefined && Boolean(escaping ?? melee);

export const rebelsAt = (state: State, side: Side, location: string): Unit[] =>
  state.units[side].filter((unit) => unit.location === location && isRebel(unit));

export interface Possessed {
  readonly unit: Unit;
  readonly weapon: Weapon;
}

const armouryOf = memo(
  (units: readonly Unit[]): ReadonlyMap<string, Possessed> =>
    new Map(units.flatMap((unit) => unit.weapons.map((weapon) => [weapon.id, { unit, weapon }] as const))),
);

export const ownWeapon = (state: State, side: Side, id: string): Possessed | undefined =>
  armouryOf(state.units[side]).get(id);

export const findWeapon = (state: State, id: string): Possessed | undefined =>
  ownWeapon(state, 'axis', id) ?? ownWeapon(state, 'allied', id);

export const selectedUnits = (state: State, side: Side): Unit[] =>
  state.selected[side].flatMap((id) => ownUnit(state, side, id) ?? []);
