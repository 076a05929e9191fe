// 11.2: turning leaders over.
import { refusal } from '../../../../core/citation.js';
import { plus } from '../../../../core/lists.js';
import type { Anytime } from '../../../../core/tasks.js';
import type { Hex } from '../../../../hex/grid.js';
import { RuleId } from '../../citations.js';
import type { CommandOf } from '../../commands.js';
import { leadersWith } from '../../copy.js';
import type { State, Unit } from '../../state.js';
import { AXIS_TURN, enemyOf, Id, SOVIET_TURN } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import { type Barbarossa, type Play, type Refusal, type RollingPlay, step } from '../../types.js';
import { tellHalt, withNewZones } from '../movement/mover.js';
import { dropLoneCentres } from '../supply-centres.js';
import { checkOwn, hexOf, isAbout, isUntried, ownUnit, removeUnit, replaceUnit, untriedPosts } from '../units.js';
import { beside } from '../zoc.js';
import { drawIdentity } from './cups.js';

/** Only in the two player turns (11.2.2, 11.2.3). */
export const mayReveal = ({ phase }: State): boolean => AXIS_TURN.includes(phase) || SOVIET_TURN.includes(phase);

export const tried = (unit: Unit, id: string, name: string, rating: number): Unit => ({
  id: unit.id,
  name,
  side: unit.side,
  nation: unit.nation,
  kind: unit.kind,
  strengths: [rating],
  steps: unit.steps,
  movement: unit.movement,
  hex: unit.hex,
  leader: { id, rating },
});

/** Back to the pool, face down (11.2.4, 11.7.1). */
export function returnToPool(play: Play, unit: Unit, rule: RuleId, identity = unit.leader?.id ?? unit.cup): void {
  removeUnit(play, unit);
  const { leaders } = play.state;
  if (identity !== undefined) play.set({ leaders: leadersWith(leaders, { pool: plus(leaders.pool, identity) }) });
  play.emit({ type: 'leader-withdrawn', rule, unit: unit.id, name: unit.name, hex: unit.hex });
}

export function turnOver(play: RollingPlay, unit: Unit, rule: RuleId): void {
  if (unit.cup === undefined) return;
  const leader = drawIdentity(play, unit, unit.cup);
  const { name = leader, rating = '*' } = theatreOf(play.state).roster.get(leader) ?? {};
  play.emit({ type: 'leader-revealed', rule, unit: unit.id, name, hex: unit.hex, leader, rating });
  if (rating === '*') returnToPool(play, tried(unit, leader, name, 0), '11.2.5', leader);
  else replaceUnit(play, tried(unit, leader, name, rating));
}

const reveal = step('reveal-leader', { id: Id, rule: RuleId }, (play, { id, rule }) => {
  const unit = ownUnit(play.state, 'soviet', id);
  if (!unit || !isUntried(unit)) return;
  turnOver(play, unit, rule);
  dropLoneCentres(play, hexOf(play.state, unit));
  const before = play.state.move;
  const { move } = withNewZones(play.state);
  play.set({ move });
  if (move?.halted && !before?.halted) tellHalt(play);
});

/** An untried leader next to an Axis unit is turned over, whichever of them came up (11.2.6). */
export function leadersMet(state: State, unit: Unit, hex: Hex): readonly Unit[] {
  if (!isAbout(state, enemyOf(unit.side), hex) || !mayReveal(state)) return [];
  return unit.side === 'axis' ? beside(state, 'soviet', hex, isUntried) : isUntried(unit) ? [unit] : [];
}

export function revealOnContact(play: Play, unit: Unit, hex: Hex): void {
  for (const { id } of leadersMet(play.state, unit, hex)) play.later(reveal({ id, rule: '11.2.6' }));
}

export function checkReveal(state: State, command: CommandOf<'reveal'>): Refusal | undefined {
  if (command.side === 'axis') return refusal('secret', '11.1.4', 'Only the Soviet player may turn a leader over');
  if (!mayReveal(state)) return refusal('wrong-time', '11.2.3', 'A leader can be revealed only during a player turn');
  return checkOwn(state, command, '11.2.2', (unit) =>
    isUntried(unit)
      ? undefined
      : refusal('not-untried', '11.2.2', `${unit.name} is not an untried leader`, { units: [unit.id] }),
  );
}

/** 11.2.2. In the Axis turn the Soviets also get the windows of windows.ts. */
export const revealing: Anytime<Barbarossa> = {
  options: (state, side) =>
    side === 'soviet' && mayReveal(state)
      ? untriedPosts(state).map(({ unit }) => ({ type: 'reveal', side, unit: unit.id }))
      : [],
  on: { reveal: { check: checkReveal, answer: (play, { unit }) => play.later(reveal({ id: unit, rule: '11.2.2' })) } },
};
