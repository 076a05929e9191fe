// The tracks of the player aids, within their limits.
import type { RuleId } from '../../citations.js';
import { enemyOf, type Side, type Track, withSide } from '../../terms.js';
import { LIMITS } from '../../tracks.js';
import type { Play } from '../../types.js';

/** Moves a track by so much, or as far as it goes (1.2.1), and returns what was left over, with its sign. */
export function moveTrack(play: Play, side: Side, track: Track, by: number, rule: RuleId): number {
  const { tracks } = play.state;
  // Each track by name, which is quicker than a spread.
  const { infrastructure, supply, replacements, victoryPoints } = tracks[side];
  const own = { infrastructure, supply, replacements, victoryPoints };
  const from = own[track];
  const to = Math.max(LIMITS[track].least, Math.min(LIMITS[track].most, from + by));
  if (to !== from) {
    own[track] = to;
    play.set({ tracks: withSide(tracks, side, own) });
    play.emit({ type: 'track-moved', rule, side, track, from, to });
  }
  return from + by - to;
}

/** A gain past 21 comes off the enemy's total, and a loss that cannot be paid is added to it (8.2.1). */
export function score(play: Play, side: Side, points: number, rule: RuleId): void {
  const over = moveTrack(play, side, 'victoryPoints', points, rule);
  if (over !== 0) moveTrack(play, enemyOf(side), 'victoryPoints', -over, '8.2.1');
}

/** 14.5: while a marker is left. */
export function addRefugees(play: Play): void {
  const { waiting, unused } = play.state.refugees;
  if (unused === 0) return;
  play.set({ refugees: { waiting: waiting + 1, unused: unused - 1 } });
  play.emit({ type: 'refugees-fled', rule: '14.5', waiting: waiting + 1 });
}

/** Hands victory points to the enemy. */
export function concede(play: Play, side: Side, points: number, rule: RuleId): void {
  score(play, side, -points, rule);
  score(play, enemyOf(side), points, rule);
}
