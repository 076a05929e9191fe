// 11.5: what a leader's replacement points can restore or rebuild, and where.
import { bar } from '../../../../core/citation.js';
import { unique } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { isFull } from '../../../../systems/close-combat/losses.js';
import type { Counter } from '../../scenario.js';
import type { State, Unit } from '../../state.js';
import { boardOf, type Theatre, theatreOf } from '../../theatre.js';
import type { Bar } from '../../types.js';
import { barsPlacing } from '../placement.js';
import { hexOf, leadersOf, unitOf } from '../units.js';
import { isOpenTo } from '../zoc.js';
import { commands } from './command.js';

const ENEMY_ZONE: Bar = bar(
  'enemy-zone',
  '11.5.3',
  'cannot appear in an enemy hex, or in an enemy zone with no friend in it',
);
const OUT_OF_RANGE: Bar = bar('out-of-range', '11.5.3', "must appear within its leader's command range");

/** 11.3.3. */
export const pointsLeft = (state: State, { id, leader }: Unit): number =>
  (leader?.rating ?? 0) - state.replacementsSpent.filter((each) => each === id).length;

/** The eliminated rifle corps, or those of them with this strength on the face that players can see (11.5.5). */
export const lostRifles = (state: State, strength?: number): readonly Counter[] =>
  strength === undefined
    ? riflesAmong(state.eliminated, theatreOf(state))
    : lostRifles(state).filter(({ strengths }) => strengths[0] === strength);

const riflesAmong = latest((ids: readonly string[], { counters }: Theatre) =>
  ids.map((id) => counters.get(id)).filter((counter): counter is Counter => counter?.kind === 'rifles'),
);

export const reducedIn = latest((units: readonly Unit[]) =>
  units.filter((unit) => unit.kind === 'rifles' && !isFull(unit)),
);

export const facesOf = (state: State): number[] => unique(lostRifles(state).map(({ strengths }) => strengths[0] ?? 0));

/** One point buys the reduced side, which a starred corps does not have (11.5.2, Q&A). */
export const stepsRebuilt = ({ strengths }: Counter, points: number): number =>
  strengths.length - (points === 1 ? 1 : 0);

export function barsRestoring(state: State, leader: Unit, unit: Unit): Bar | undefined {
  if (unit.kind !== 'rifles') return bar('not-rifles', '11.5.5', 'is not a rifle corps, so it cannot be restored');
  if (isFull(unit)) return bar('full-strength', '11.5.1', 'is at full strength');
  return commands(state, leader, boardOf(state).hex(unit.hex))
    ? undefined
    : bar('out-of-range', '11.5.1', `is not within the command range of ${leader.name}`);
}

export function barsRebuilding(state: State, leader: Unit, corps: Counter, hex: Hex): Bar | undefined {
  if (!isOpenTo(state, 'soviet', hex)) return ENEMY_ZONE;
  if (!commands(state, leader, hex)) return OUT_OF_RANGE;
  return barsPlacing(state, unitOf(corps, ''), hex, '11.5.3', '11.5.4');
}

/** Where a leader may rebuild a corps; only the first such hex, if `most` is 1. */
export function sites(state: State, leader: Unit, most = Infinity): Hex[] {
  const corps = lostRifles(state)[0];
  const found: Hex[] = [];
  if (!corps || !leader.leader || pointsLeft(state, leader) < 1) return found;
  for (const hex of boardOf(state).within(hexOf(state, leader), leader.leader.rating)) {
    if (!barsRebuilding(state, leader, corps, hex) && found.push(hex) === most) break;
  }
  return found;
}

export const canRebuild = (state: State, leader: Unit): boolean => sites(state, leader, 1).length > 0;

export const withPoints = (state: State): Unit[] => leadersOf(state).filter((leader) => pointsLeft(state, leader) > 0);

export const canRestore = (state: State, leader: Unit): boolean =>
  reducedIn(state.units.soviet).some((unit) => !barsRestoring(state, leader, unit));
