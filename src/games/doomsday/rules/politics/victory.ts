// 3.14, 8.2.6: the victory check.
import { unique } from '../../../../core/lists.js';
import type { State } from '../../state.js';
import { enemyOf, type Side, sideOf, SIDES } from '../../terms.js';
import { LIMITS } from '../../tracks.js';
import { type Play, step } from '../../types.js';
import { controllerOf } from '../control.js';
import { isAtWar } from '../forces.js';
import { claims, takeObjectives } from './objectives.js';

function end(play: Play, winner: Side): void {
  play.set({ outcome: { winner, rule: '8.2.6' } });
  play.emit({ type: 'game-ended', rule: '8.2.6', winner });
}

const hasAllPoints = ({ tracks }: State, side: Side): boolean =>
  tracks[side].victoryPoints === LIMITS.victoryPoints.most && tracks[enemyOf(side)].victoryPoints === 0;

/** A neutral France's sources do not count (3.14). */
function hasAllSources(state: State, side: Side): boolean {
  const { sources } = state.scenario.sites;
  const counts = ({ nations }: (typeof sources)[number]): boolean =>
    nations.some((nation) => sideOf(nation) !== side && (nation !== 'france' || isAtWar(state, nation)));
  return sources.every((source) => !counts(source) || controllerOf(state, source.hex) === side) && sources.some(counts);
}

const compareTotals = step('compare-totals', {}, (play) => {
  const { pact, nato } = play.state.tracks;
  end(play, pact.victoryPoints > nato.victoryPoints ? 'pact' : 'nato');
});

const judge = step('judge-victory', {}, (play) => {
  const { state } = play;
  const winner = SIDES.find((side) => hasAllPoints(state, side)) ?? SIDES.find((side) => hasAllSources(state, side));
  if (winner) return end(play, winner);
  if (state.turn < state.scenario.victory.lastTurn) return;
  const unclaimed = unique(state.objectives.map(({ hex }) => hex)); // 8.2.4 C
  play.later(...unclaimed.map((hex) => takeObjectives({ side: 'nato', hex })), compareTotals());
});

export const victoryCheck = step('victory-check', {}, (play) =>
  play.later(...SIDES.map((side) => claims({ side })), judge()),
);
