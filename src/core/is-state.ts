import { isRecord } from './codec.js';
import { hasItsHouseRules } from './house.js';

/** Makes the test that catches the wrong thing passed to a query, such as a view or an Either. A full check is `load`'s job. */
export const stateTest =
  (game: string) =>
  (value: unknown): boolean =>
    isRecord(value) &&
    value.game === game &&
    isRecord(value.scenario) &&
    isRecord(value.agenda) &&
    hasItsHouseRules(value.scenario);
