// What a prisoner must not give away.
import type { State, Unit } from '../../state.js';
import { eachSide, enemyOf, type Side } from '../../terms.js';
import { findUnit, refOf } from '../units.js';

/** To all but his own side, a concealed Guard goes by his handle (A11.4). */
export function screenGuards(state: State, knows: (side: Side) => boolean): State {
  const screened = (unit: Unit): Unit => {
    const guard = unit.guard === undefined ? undefined : findUnit(state, unit.guard);
    return guard?.concealed ? { ...unit, guard: refOf(guard) } : unit;
  };
  const unitsOf = (side: Side): readonly Unit[] => {
    const units = state.units[side];
    return knows(enemyOf(side)) || units.every((unit) => screened(unit) === unit) ? units : units.map(screened);
  };
  return { ...state, units: eachSide(unitsOf) };
}
