import { isRecord } from '../../core/codec.js';
import { hasItsHouseRules } from '../../core/house.js';

/** Catches the wrong thing passed to a query, such as a view or an Either. A full check is `load`'s job. */
export const isState = (state: unknown): boolean =>
  isRecord(state) &&
  state.game === 'doomsday' &&
  isRecord(state.scenario) &&
  isRecord(state.agenda) &&
  hasItsHouseRules(state.scenario);
