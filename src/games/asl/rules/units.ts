// Finding units and weapons. A prisoner or a unit offboard is found by name, but is in no list of those in play.
import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import { type Mapboard, mapOf, type Place } from '../map/index.js';
import type { Scenario } from '../scenario.js';
import type { State, Unit, Weapon } from '../state.js';
import { enemyOf, type Side } from '../terms.js';
import type { Marker } from './bearers.js';
import { isInPlay, NOBODY, Roster } from './roster.js';
import { type Agreement, sieve, type Sifted } from './sieve.js';

export { sieve };

interface Table {
  readonly scenario: Scenario;
  readonly board: Mapboard;
  readonly axis: Roster;
  readonly allied: Roster;
}

const tableFor = memo((scenario: Scenario): Table => {
  const board = mapOf(scenario.map);
  return { scenario, board, axis: new Roster(board), allied: new Roster(board) };
});

// Every rule comes through here, so each function below tries the last table itself, which spares it a call.
let lastTable: Table | undefined;
const layOut = (scenario: Scenario): Table => (lastTable = tableFor(scenario));

export const boardOf = ({ scenario }: Pick<State, 'scenario'>): Mapboard =>
  (lastTable?.scenario === scenario ? lastTable : layOut(scenario)).board;

/** For a label that the state's own check has already vouched for. */
export function placeAt({ scenario }: Pick<State, 'scenario'>, label: string): Place {
  const { board } = lastTable?.scenario === scenario ? lastTable : layOut(scenario);
  return board.place(label) ?? (board.places[0] as Place);
}

export function placeOf({ scenario }: State, unit: Unit): Place {
  const { board } = lastTable?.scenario === scenario ? lastTable : layOut(scenario);
  return board.place(unit.location) ?? (board.places[0] as Place);
}

export const defenderOf = ({ attacker }: State): Side => (attacker === 'axis' ? 'allied' : 'axis');

export function rosterOf({ scenario, units }: State, side: Side): Roster {
  const table = lastTable?.scenario === scenario ? lastTable : layOut(scenario);
  const roster = side === 'axis' ? table.axis : table.allied;
  const own = side === 'axis' ? units.axis : units.allied;
  return own === roster.units ? roster : roster.follow(own);
}

/** A side's units that bear a marker, in play or not. */
export const markedWith = (state: State, side: Side, marker: Marker): readonly Unit[] =>
  rosterOf(state, side).bearing(marker);

/** Whether any unit of either side bears a marker. */
export const isBorne = (state: State, marker: Marker): boolean =>
  rosterOf(state, 'axis').bearing(marker).length > 0 || rosterOf(state, 'allied').bearing(marker).length > 0;

type Test = (unit: Unit, state: State) => unknown;

/** Makes a kept list of the units in play that pass a test. See `sieve` for what the test may read. */
export const unitsWhere = (test: Test, agree?: Agreement): Sifted<Unit> =>
  sieve((unit, state) => (test(unit, state) && isInPlay(unit) ? unit : undefined), agree);

/**
 * As `unitsWhere`, but quicker if they all bear a marker that few units do: a change to any other costs nothing. The
 * test may read only the unit and the scenario.
 */
export function unitsWith(marker: Marker, test?: Test): Sifted<Unit> {
  const keptFilter = (): ((bearers: readonly Unit[], state: State) => readonly Unit[]) => {
    let last: readonly Unit[] = NOBODY;
    let found: readonly Unit[] = NOBODY;
    return (bearers, state) => {
      if (bearers !== last) found = bearers.filter((unit) => (!test || test(unit, state)) && isInPlay(unit));
      last = bearers;
      return found;
    };
  };
  const [axis, allied] = [keptFilter(), keptFilter()];
  return (state, side) => {
    const bearers = rosterOf(state, side).bearing(marker);
    return bearers.length === 0 ? bearers : (side === 'axis' ? axis : allied)(bearers, state);
  };
}

/** See `Roster.standing` for what may be read of these. Firing, and the sweeping of markers, leave them alone. */
export const standingOf: Sifted<Unit> = (state, side) => rosterOf(state, side).standing();

/** As `unitsWhere`, for a test and a caller that read only a unit's standing. */
export const standersWhere = (test: Test, agree?: Agreement): Sifted<Unit> =>
  sieve((unit, state) => (test(unit, state) && isInPlay(unit) ? unit : undefined), agree, standingOf);

/** The Location of each unit in play that passes a test, which may read only its standing. */
export const placesWhere = (test: Test, agree?: Agreement): Sifted<Place> =>
  sieve((unit, state) => (test(unit, state) && isInPlay(unit) ? placeOf(state, unit) : undefined), agree, standingOf);

/** As `unitsWhere`, with prisoners and those offboard. */
export const allWhere = (test: Test, agree?: Agreement): Sifted<Unit> =>
  sieve((unit, state) => (test(unit, state) ? unit : undefined), agree);

/** What a kept list holds for both sides. */
export function onBothSides(state: State, list: Sifted<Unit>): readonly Unit[] {
  const axis = list(state, 'axis');
  const allied = list(state, 'allied');
  return allied.length === 0 ? axis : axis.length === 0 ? allied : axis.concat(allied);
}

/** The name that everyone may use. Events, decisions, task payloads and the subjects of rolls must use no other. */
export const refOf = (unit: Unit): string => (unit.concealed ? (unit.handle ?? unit.id) : unit.id);

export function refsOf(units: readonly Unit[]): string[] {
  const refs: string[] = [];
  for (const unit of units) refs.push(refOf(unit));
  return refs;
}

/** One of a side's own units, by its id or its handle. */
export const ownUnit = (state: State, side: Side, name: string): Unit | undefined => rosterOf(state, side).named(name);

/** Any unit. A player's command may name only what `ownUnit` or `seenUnit` finds. */
export const findUnit = (state: State, name: string): Unit | undefined =>
  rosterOf(state, 'axis').named(name) ?? rosterOf(state, 'allied').named(name);

/** One of a side's units, as its enemy may name it. */
export function seenUnit(state: State, side: Side, ref: string): Unit | undefined {
  const unit = ownUnit(state, side, ref);
  return unit && !unit.hidden && refOf(unit) === ref ? unit : undefined;
}

/** Those of the named units that are still there. */
export function findUnits(state: State, names: readonly string[]): Unit[] {
  const units: Unit[] = [];
  for (const name of names) {
    const unit = findUnit(state, name);
    if (unit) units.push(unit);
  }
  return units;
}

/** A side's units on the map and at liberty, with its Dummies and hidden units. */
export const unitsOf = unitsWhere(() => true);

export const brokenOf = unitsWith('broken');

export const stackIn = (state: State, side: Side, place: Place): readonly Unit[] => rosterOf(state, side).at(place);

export function unitsAt(state: State, side: Side, location: string): readonly Unit[] {
  const place = boardOf(state).place(location);
  return place ? rosterOf(state, side).at(place) : NOBODY;
}

export const stacksOf = (state: State, side: Side): ReadonlyMap<string, readonly Unit[]> =>
  groupBy(unitsOf(state, side), ({ location }) => location);

/** The counters of a side that its enemy can see in a Location, "?" and all. */
export const seenAt = (state: State, side: Side, location: string): Unit[] =>
  unitsAt(state, side, location).filter(({ hidden }) => !hidden);

/** The Location of each counter of a side that its enemy can see. */
export const seenPlacesOf = placesWhere(({ hidden }) => !hidden);

export function unconcealedAt(state: State, side: Side, location: string): Unit[] {
  const open: Unit[] = [];
  for (const unit of unitsAt(state, side, location)) if (!unit.concealed) open.push(unit);
  return open;
}

/** Those of a side's units that its enemy holds. */
export const captivesOf: Sifted<Unit> = (state, side) => rosterOf(state, side).bearing('guard');

export function prisonersOf(state: State, guard: Unit): readonly Unit[] {
  const captives = rosterOf(state, enemyOf(guard.side)).bearing('guard');
  return captives.length === 0 ? NOBODY : captives.filter((unit) => unit.guard === guard.id);
}

/** A prisoner who is fighting his Guard, or is held in Melee with him (A20.55). */
export const isRebel = ({ guard, escaping, melee }: Unit): boolean => guard !== undefined && Boolean(escaping ?? melee);

export const rebelsAt = (state: State, side: Side, location: string): Unit[] =>
  captivesOf(state, side).filter((unit) => unit.location === location && isRebel(unit));

export interface Possessed {
  readonly unit: Unit;
  readonly weapon: Weapon;
}

/** A side's units that hold a weapon, in play or not. */
export const bearersOf: Sifted<Unit> = (state, side) => rosterOf(state, side).bearing('weapons');

export function ownWeapon(state: State, side: Side, id: string): Possessed | undefined {
  const unit = rosterOf(state, side).holderOf(id);
  if (unit) for (const weapon of unit.weapons) if (weapon.id === id) return { unit, weapon };
  return undefined;
}

export const findWeapon = (state: State, id: string): Possessed | undefined =>
  ownWeapon(state, 'axis', id) ?? ownWeapon(state, 'allied', id);

/** The ids of the units and weapons that a side has picked so far. */
export const selectionOf = ({ selected }: State, side: Side): readonly string[] =>
  side === 'axis' ? selected.axis : selected.allied;

export function selectedUnits(state: State, side: Side): Unit[] {
  const roster = rosterOf(state, side);
  const units: Unit[] = [];
  for (const id of selectionOf(state, side)) {
    const unit = roster.named(id);
    if (unit) units.push(unit);
  }
  return units;
}
