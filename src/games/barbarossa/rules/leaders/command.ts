// 11.3.2 and 11.4: command, and the anti-armour zones that it gives.
import { idsOf } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import type { Board } from '../../../../hex/board.js';
import type { Hex } from '../../../../hex/grid.js';
import { connects } from '../../../../hex/probe.js';
import type { CanStep } from '../../../../hex/search.js';
import type { State, Unit } from '../../state.js';
import { boardOf, WATER } from '../../theatre.js';
import { untilChanged } from '../lines.js';
import { isLeader, triedLeaders } from '../units.js';
import { groundOf } from '../weather.js';
import { openTo } from '../zoc.js';

/** Command is traced like a line of communication, as far as the leader's rating (7.1.4, Q&A). */
const canTrace = untilChanged((state): CanStep => {
  const [{ hexside }, isOpen] = [groundOf(state), openTo(state, 'soviet')];
  return (from, way, to) => !(hexside(from, way) & WATER) && isOpen(to);
});

export function commands(state: State, { leader, hex: from }: Unit, hex: Hex): boolean {
  if (!leader) return false;
  const board = boardOf(state);
  const start = board.hex(from);
  return board.distance(start, hex) <= leader.rating && connects(board, start, hex, leader.rating, canTrace(state));
}

export function isOutOfCommand(state: State, unit: Unit): boolean {
  if (unit.side !== 'soviet' || isLeader(unit)) return false;
  const hex = boardOf(state).hex(unit.hex);
  return !triedLeaders(state).some((leader) => commands(state, leader, hex));
}

/** The units that could have an anti-armour zone, whatever the Axis does, each with the leaders in range of it. */
const inRange = latest((units: readonly Unit[], board: Board) => {
  const posts = units
    .filter(({ leader }) => leader)
    .map((unit) => ({ hex: board.hex(unit.hex), rating: unit.leader?.rating ?? 0 }));
  if (posts.length === 0) return [];
  return units
    .map((unit) => {
      const hex = board.hex(unit.hex);
      const near = isLeader(unit) ? [] : posts.filter((post) => board.distance(post.hex, hex) <= post.rating);
      return { id: unit.id, hex, near, leads: (unit.leader?.rating ?? 0) >= 1 };
    })
    .filter(({ near, leads }) => leads || near.length > 0);
});

/** Units in command (7.2.1), and leaders rated 1 or more (11.3.1). */
export const withAntiArmourZones: (state: State) => readonly string[] = untilChanged((state) => {
  const [board, canStep] = [boardOf(state), canTrace(state)];
  return idsOf(
    inRange(state.units.soviet, board).filter(
      ({ hex, near, leads }) => leads || near.some((post) => connects(board, post.hex, hex, post.rating, canStep)),
    ),
  );
});
