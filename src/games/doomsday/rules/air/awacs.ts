// 4.4.1: the AWACS advantage.
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { type Side, withSide } from '../../terms.js';
import { type Play, type RollingPlay, step } from '../../types.js';

/** The side that allocates last, wins ties and orders the strikes: NATO, if nobody has the advantage (10.3). */
export const favouredSide = ({ advantage }: State): Side => advantage ?? 'nato';

export function giveAdvantage(play: Play, side: Side | null, rule: RuleId): void {
  play.set({ advantage: side });
  play.emit({ type: 'awacs-advantage', rule, side });
}

export function reduceAwacs(play: Play, side: Side, rule: RuleId): void {
  const { awacs } = play.state;
  if (awacs[side] === 0) return;
  play.set({ awacs: withSide(awacs, side, awacs[side] - 1) });
  play.emit({ type: 'awacs-reduced', rule, side, left: awacs[side] - 1 });
}

function rollAwacs(play: RollingPlay, side: Side): boolean {
  const value = play.state.awacs[side];
  if (value === 0) return false;
  const die = play.roll('4.4.1', '1d10', `${side} AWACS`).total;
  const success = die <= value;
  play.emit({ type: 'awacs-rolled', rule: '4.4.1', side, die, value, success });
  if (!success) reduceAwacs(play, side, '4.4.1');
  return success;
}

export const awacsCheck = step('awacs-check', {}, (play) =>
  giveAdvantage(play, rollAwacs(play, 'nato') ? 'nato' : rollAwacs(play, 'pact') ? 'pact' : null, '4.4.1'),
);
