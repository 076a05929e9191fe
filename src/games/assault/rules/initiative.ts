// 6.1.
import type { RuleId } from '../citations.js';
import { battleOf, sideOf } from '../theatre.js';
import type { Side } from '../terms.js';
import { type RollingPlay, step } from '../types.js';

const RASPUTIZA_BONUS = 2;

/** The higher die wins. A tie is rolled again, without any bonus. */
export function rollOff(play: RollingPlay, rule: RuleId, subject: string, sovietBonus = 0): Side {
  const die = (side: Side): number => play.roll(rule, '1d6', `${side} ${subject}`).total;
  const totals = { german: die('german'), soviet: die('soviet') + sovietBonus };
  const first = totals.german === totals.soviet ? null : totals.german > totals.soviet ? 'german' : 'soviet';
  play.emit({ type: 'rolled-off', rule, totals, first });
  return first ?? rollOff(play, rule, subject);
}

export const rollInitiative = step('roll-initiative', {}, (play) => {
  const { turn, lasting } = play.state;
  const { first } = battleOf(play.state);
  const bonus = lasting.includes('rasputiza') ? RASPUTIZA_BONUS : 0;
  play.set({ initiative: turn === 1 && first ? sideOf(play.state, first) : rollOff(play, '6.1', 'initiative', bonus) });
});
