// Where the units are, indexed so that a step of a move does not look through them all.
import { joined } from '../../../core/lists.js';
import type { Hex } from '../../../hex/grid.js';
import type { Muster } from '../../../systems/muster.js';
import { boardOf, theatreOf } from '../theatre.js';
import { ofSide, type State, type Unit } from '../state.js';
import { enemyOf, type Side, SIDES } from '../terms.js';

export const unitsOf = ({ units }: State, side: Side): readonly Unit[] => ofSide(units, side);

export const musterOf = (state: State, side: Side): Muster<Unit> =>
  side === 'german' ? theatreOf(state).german.of(state.units.german) : theatreOf(state).soviet.of(state.units.soviet);

export const findOwn = (state: State, side: Side, id: string): Unit | undefined => musterOf(state, side).find(id);

/** Whether any of a side's units is in a hex, if only as a passenger. */
export const isHeld = (state: State, side: Side, hex: Hex): boolean => musterOf(state, side).height(hex) > 0;

export const isVacant = (state: State, hex: Hex): boolean =>
  !isHeld(state, 'german', hex) && !isHeld(state, 'soviet', hex);

/** A side's units in a hex, without their passengers, who do not count in stacking (9.11), and without the unit `but`. */
export function standingAt(state: State, side: Side, hex: Hex, but?: string): Unit[] {
  const found: Unit[] = [];
  for (const unit of musterOf(state, side).stack(hex)) if (unit.carrier === null && unit.id !== but) found.push(unit);
  return found;
}

export function passengersOf(state: State, { side, id }: Unit): Unit[] {
  const aboard: Unit[] = [];
  for (const unit of musterOf(state, side).notables()) if (unit.carrier === id) aboard.push(unit);
  return aboard;
}

/** The side's units whose hex passes a test. */
export function unitsWhere(state: State, side: Side, test: (hex: Hex) => boolean): Unit[] {
  const [muster, units] = [musterOf(state, side), unitsOf(state, side)];
  const found: Unit[] = [];
  for (let i = 0; i < units.length; i++) if (test(muster.of(units).placeAt(i))) found.push(units[i] as Unit);
  return found;
}

export function unitsWithin(state: State, side: Side, centre: Hex, range: number): Unit[] {
  const { distance } = boardOf(state);
  return unitsWhere(state, side, (hex) => distance(centre, hex) <= range);
}

/** The side's units that are not the only one of that side in their hex. */
export function stacked(state: State, side: Side): Unit[] {
  const muster = musterOf(state, side);
  return unitsWhere(state, side, (hex) => muster.height(hex) > 1);
}

function engaged(state: State, side: Side): Unit[] {
  const enemies = musterOf(state, enemyOf(side));
  return unitsWhere(state, side, (hex) => enemies.height(hex) > 0);
}

/** The units of both sides that share a hex with an enemy. */
export const inContact = (state: State): Unit[] =>
  engaged(state, 'german').length === 0 ? [] : joined(SIDES.map((side) => engaged(state, side)));
