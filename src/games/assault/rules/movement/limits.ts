// 9.0 and 12.0: how many of a side's units a hex holds.
import { houseKey } from '../../../../core/house.js';
import { atMost, breach, type StackingLimit, type StackingPolicy } from '../../../../systems/stacking/stacking.js';
import type { RuleId } from '../../citations.js';
import { boardOf } from '../../theatre.js';
import type { State, Unit } from '../../state.js';
import { swap } from '../../types.js';
import { altered, enemiesIn, friendsIn } from '../units.js';

/** Passengers do not count (9.11). */
const sizeOf = ({ carrier }: Unit): number => Number(carrier === null);

const MOST_IN_CLOSE_COMBAT = 2;

const ALONE = [atMost<Unit, RuleId>('9.0', 'one unit', 1, sizeOf)];
const IN_CLOSE_COMBAT = [
  atMost<Unit, RuleId>('12.0', 'two units of a side in close combat', MOST_IN_CLOSE_COMBAT, sizeOf),
];

export const bookStacking = (state: State, inCloseCombat: boolean): StackingPolicy<Unit, RuleId> => ({
  board: boardOf(state),
  rule: '12.6',
  limits: inCloseCombat ? IN_CLOSE_COMBAT : ALONE,
});

/** The limit that a unit would break by standing in a hex. A unit that is alone breaks none. */
export function limitBroken(
  state: State,
  unit: Unit,
  hex: string,
  inCloseCombat?: boolean,
): StackingLimit<Unit, RuleId> | undefined {
  const friends = friendsIn(state, unit, hex);
  if (friends.length === 0) return undefined;
  const subject = { side: unit.side, inCloseCombat: inCloseCombat ?? enemiesIn(state, unit, hex).length > 0 };
  // By the book, it is a matter of counting.
  if (!houseKey(state))
    return !subject.inCloseCombat ? ALONE[0] : friends.length < MOST_IN_CLOSE_COMBAT ? undefined : IN_CLOSE_COMBAT[0];
  const { limits } = swap(state, 'stacking', bookStacking(state, subject.inCloseCombat), subject);
  return breach(limits, [...friends, altered(unit, { hex, carrier: null })]);
}
