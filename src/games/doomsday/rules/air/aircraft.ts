// SEAM: a placeholder, to be replaced by its owner.
import type { RuleId } from '../../citations.js';
import type { Aircraft, AirBox } from '../../counters.js';
import type { State } from '../../state.js';
import type { Base } from '../../terms.js';
import type { Airfields } from '../../tracks.js';
import type { Play } from '../../types.js';
export const findAircraft = (state: State, id: string): Aircraft | undefined =>
  [...state.aircraft.pact, ...state.aircraft.nato].find((each) => each.id === id);
export const moveAircraft = (_play: Play, _id: string, _box: AirBox, _rule: RuleId): void => undefined;
/** 13.3.3 */
export const makeAce = (_play: Play, _id: string): void => undefined;
/** Sets these figures of an airfield box, with an event. */
export const changeAirfields = (_play: Play, _base: Base, _changes: Partial<Airfields>, _rule: RuleId): void =>
  undefined;
/** Flips so many intact airfields, or as many as there are. */
export const damageAirfields = (_play: Play, _base: Base, _count: number, _rule: RuleId): void => undefined;
/** Takes so many out of the game, damaged ones first, as their owner would choose. */
export const removeAirfields = (_play: Play, _base: Base, _count: number, _rule: RuleId): void => undefined;
