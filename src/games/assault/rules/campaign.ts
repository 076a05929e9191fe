// The campaign book's sections 4 and 5: what a battle leaves behind, and how the campaign ends.
import { sum } from '../../../core/lists.js';
import { battleOf, cardOf, sideOf } from '../theatre.js';
import type { Campaign, State } from '../state.js';
import { enemyOf, type Experience, LEVELS, type Side } from '../terms.js';
import type { RollingPlay } from '../types.js';
import { allUnits, isHalf } from './units.js';
import { endGame, objectivesHeld, type Verdict } from './victory.js';

const HIGH_SCORE = 9;

const destroyedBy = (state: State, side: Side): number =>
  sum(state.lost.filter((unit) => unit.side !== side).map((unit) => cardOf(state, unit).points[0] ?? 0));

/** C4.1. */
const pointsOf = (state: State, side: Side): number =>
  objectivesHeld(state, side) + Number(destroyedBy(state, side) > destroyedBy(state, enemyOf(side)));

const shifted = (experience: Experience, by: number, floor: Experience): Experience =>
  LEVELS[Math.max(Math.min(LEVELS.indexOf(floor), LEVELS.indexOf(experience)), LEVELS.indexOf(experience) + by)] ??
  experience;

/** Only those that took part gain or lose (C4.2, C4.2.1). */
function seasoned(play: RollingPlay, { core }: Campaign): Campaign['core'] {
  const { state } = play;
  const floor = state.agreed.recruits ? 'recruit' : 'regular';
  return core.map((member, index) => {
    const isMember = ({ core: place }: { core?: number }): boolean => place === index;
    const [survivor, casualty] = [allUnits(state).find(isMember), state.lost.find(isMember)];
    const unit = survivor ?? casualty;
    if (!unit) return member;
    const die = survivor ? play.roll('C4.2', '1d6', `the experience of ${unit.id}`).total : null;
    const experience = shifted(
      member.experience,
      die === null ? -1 : Number(die >= (isHalf(state, unit) ? 5 : 4)),
      floor,
    );
    play.emit({ type: 'experience-changed', rule: survivor ? 'C4.2' : 'C4.2.1', name: unit.name, die, experience });
    return { ...member, experience };
  });
}

/** The side that the last sector favours wins even on a low score; the other needs a high one (C5.1, C5.2). */
function conclusion(state: State, { points }: Campaign, { winner }: Verdict): Verdict {
  if (winner === null) return { winner, level: 'draw' };
  const isHigh = points[sideOf(state, winner)] >= HIGH_SCORE;
  if (winner === battleOf(state).favours) return { winner, level: isHigh ? 'major' : 'narrow' };
  return isHigh ? { winner, level: 'narrow' } : { winner: null, level: 'draw' };
}

/** Scores a battle of the campaign, and ends the game if it was the last. */
export function closeBattle(play: RollingPlay, before: Campaign, verdict: Verdict): void {
  const { state } = play;
  const won = { german: pointsOf(state, 'german'), soviet: pointsOf(state, 'soviet') };
  const result = { winner: verdict.winner && sideOf(state, verdict.winner), level: verdict.level };
  play.emit({ type: 'battle-over', rule: 'C4.1', ...result, points: won });
  const campaign = {
    ...before,
    points: { german: before.points.german + won.german, soviet: before.points.soviet + won.soviet },
    battles: [...before.battles, { battle: state.battle, ...result }],
    core: verdict.next === undefined ? before.core : seasoned(play, before),
  };
  play.set({ campaign });
  if (verdict.next === undefined)
    endGame(play, conclusion(state, campaign, verdict), battleOf(state).favours === 'red' ? 'C5.2' : 'C5.1');
}
