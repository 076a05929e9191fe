// The rolls that activate a Sniper, and the queue in which he waits for their effects to be over (A14.1).
import { plus } from '../../../../core/lists.js';
import { overlaid } from '../../../../core/records.js';
import type { Roll, Task } from '../../../../core/tasks.js';
import type { RuleId } from '../../citations.js';
import type { State } from '../../state.js';
import { enemyOf, type Phase, type Side } from '../../terms.js';
import { type Play, type RollingPlay, step } from '../../types.js';
import { type DiceRoll, rollDice } from '../dice.js';

const SNIPING_PHASES: readonly Phase[] = ['prep-fire', 'movement', 'defensive-fire', 'advancing-fire'];

export const hasSnipers = ({ snipers }: State): boolean => snipers.axis !== null || snipers.allied !== null;

export function setSniping(play: Play, changes: Partial<State['sniping']>): void {
  const { queue, holds, isSeeking } = play.state.sniping;
  play.set({ sniping: overlaid({ queue, holds, isSeeking }, changes) });
}

/** For a side's MC, TC or IFT DR. */
export function alertSniper(play: Play, roller: Side, { total }: Roll): void {
  const { snipers, sniping, phase } = play.state;
  const side = enemyOf(roller);
  const sniper = side === 'axis' ? snipers.axis : snipers.allied;
  if (sniper?.san !== total || sniper.pinned || !SNIPING_PHASES.includes(phase)) return;
  setSniping(play, { queue: [...sniping.queue, side] });
  play.emit({ type: 'sniper-activated', rule: 'A14.1', side, san: total });
}

/** A side's DR on the IFT. Any Sniper that it activates attacks at the first `settle` outside an ordeal. */
export function rollAttack(play: RollingPlay, side: Side, rule: RuleId, subject: string): DiceRoll {
  const roll = rollDice(play, rule, subject);
  alertSniper(play, side, roll);
  return roll;
}

export const hold = (play: Play): void => setSniping(play, { holds: play.state.sniping.holds + 1 });

export const release = step('release-snipers', {}, (play) => {
  setSniping(play, { holds: Math.max(0, play.state.sniping.holds - 1) });
});

/** Keeps every Sniper waiting until these tasks are done. The caller queues `settle` after them. */
export function beforeSnipers(play: Play, tasks: readonly Task[]): readonly Task[] {
  if (tasks.length === 0 || !hasSnipers(play.state)) return tasks;
  hold(play);
  return plus(tasks, release());
}
