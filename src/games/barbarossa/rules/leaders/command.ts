// 11.3.2 and 11.4: command, and the anti-armour zones that it gives.
import { idsOf } from '../../../../core/lists.js';
import type { Hex } from '../../../../hex/grid.js';
import { connects } from '../../../../hex/search.js';
import type { State, Unit } from '../../state.js';
import { boardOf, WATER } from '../../theatre.js';
import { untilChanged } from '../lines.js';
import { isLeader } from '../units.js';
import { groundOf } from '../weather.js';
import { openTo } from '../zoc.js';

/** Command is traced like a line of communication, as far as the leader's rating (7.1.4, Q&A). */
export function commands(state: State, { leader, hex: from }: Unit, hex: Hex): boolean {
  if (!leader) return false;
  const board = boardOf(state);
  const start = board.hex(from);
  if (board.distance(start, hex) > leader.rating) return false;
  const { hexside } = groundOf(state);
  const isOpen = openTo(state, 'soviet');
  return connects(board, start, hex, leader.rating, (at, way, to) => !(hexside(at, way) & WATER) && isOpen(to));
}

function isCommandedBy(state: State, leaders: readonly Unit[], unit: Unit): boolean {
  const hex = boardOf(state).hex(unit.hex);
  return leaders.some((leader) => commands(state, leader, hex));
}

export const isOutOfCommand = (state: State, unit: Unit): boolean =>
  unit.side === 'soviet' && !isLeader(unit) && !isCommandedBy(state, state.units.soviet, unit);

/** Units in command (7.2.1), and leaders rated 1 or more (11.3.1). */
export const withAntiArmourZones: (state: State) => readonly string[] = untilChanged((state) => {
  const tried = state.units.soviet.filter(({ leader }) => leader);
  if (tried.length === 0) return [];
  return idsOf(
    state.units.soviet.filter((unit) =>
      isLeader(unit) ? (unit.leader?.rating ?? 0) >= 1 : isCommandedBy(state, tried, unit),
    ),
  );
});
