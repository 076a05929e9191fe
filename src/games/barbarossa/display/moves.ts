// Where the counters that a player has picked can go, for both the overlay and the plans.
import { idsOf } from '../../../core/lists.js';
import { newMover } from '../rules/movement/mover.js';
import { checkOwn, findUnits, isArmoured } from '../rules/units.js';
import type { State, Unit } from '../state.js';
import type { Side } from '../terms.js';
import type { Refusal } from '../types.js';

export type Picked = readonly [Unit, ...Unit[]];

/** The side's units of these ids, or why one of them is not its to command. */
export function ownUnits(state: State, side: Side, ids: readonly string[]): Unit[] | Refusal {
  const refusals = ids.map((unit) => checkOwn(state, { side, unit }, '8.0', () => undefined));
  return refusals.find(Boolean) ?? findUnits(state, side, [...new Set(ids)]);
}

/** Armour in one hex moves as a stack (9.3). Other units go one after another. */
export function partiesOf(units: readonly Unit[]): Picked[] {
  const [first, ...rest] = units;
  const isStack = units.every((unit) => isArmoured(unit) && unit.hex === first?.hex);
  return first && isStack ? [[first, ...rest]] : units.map((unit) => [unit]);
}

/** The state in which the queries answer for a whole stack: as it would be once its units had joined. */
export function withStack(state: State, party: Picked): State {
  const isFormed = party.length === 1 || (state.move?.mode && state.move.units.includes(party[0].id));
  return isFormed || party.some(({ id }) => state.moved.includes(id) && !state.move?.units.includes(id))
    ? state
    : { ...state, move: { ...newMover(state, party[0]).move, units: idsOf(party) } };
}
