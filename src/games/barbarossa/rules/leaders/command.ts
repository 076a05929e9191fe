// 11.3.2 and 11.4: command, and the anti-armour zones that it gives.
import { idsOf } from '../../../../core/lists.js';
import { steadier } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { connects } from '../../../../hex/search.js';
import type { State, Unit } from '../../state.js';
import { boardOf, WATER } from '../../theatre.js';
import { untilChanged } from '../lines.js';
import { isLeader, triedLeaders } from '../units.js';
import { groundOf } from '../weather.js';
import { openTo, placesOf } from '../zoc.js';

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

/** Whether any leader commands a hex. */
function commanded(state: State): (hex: Hex) => boolean {
  const board = boardOf(state);
  const leaders = triedLeaders(state);
  const posts = leaders.map(({ hex }) => board.hex(hex));
  return (hex) =>
    leaders.some(
      (unit, i) => board.distance(posts[i] as Hex, hex) <= (unit.leader?.rating ?? 0) && commands(state, unit, hex),
    );
}

export const isOutOfCommand = (state: State, unit: Unit): boolean =>
  unit.side === 'soviet' && !isLeader(unit) && !commanded(state)(boardOf(state).hex(unit.hex));

const steady = steadier<string>();

/** Units in command (7.2.1), and leaders rated 1 or more (11.3.1). */
export const withAntiArmourZones: (state: State) => readonly string[] = untilChanged((state) => {
  const [isCommanded, places] = [commanded(state), placesOf(state, 'soviet')];
  const hasZone = (unit: Unit, i: number): boolean =>
    isLeader(unit) ? (unit.leader?.rating ?? 0) >= 1 : isCommanded(places[i] as Hex);
  return steady(idsOf(state.units.soviet.filter(hasZone)));
});
