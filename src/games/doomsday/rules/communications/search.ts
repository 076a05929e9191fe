// The search for one line. Every activation asks for hundreds, so it reads only tables.
import type { Grid, Hex } from '../../../../hex/grid.js';
import { borrowSlate, giveBack } from '../../../../hex/slate.js';
import type { Presence } from '../presence.js';
import { type Floor, NO_WAY } from './floors.js';

/** Where a side's lines may run. */
export interface Ground {
  readonly board: Grid;
  /** As in `Ways`. */
  readonly costs: Uint8Array;
  readonly enemyUnits: Presence;
  readonly enemyHqs: Presence;
  readonly friends: Presence;
  /** What it costs to enter an enemy zone that no friend negates, or `BARRED`. */
  readonly toll: number;
  /** The last search from each hex, since an activation asks again at every pick. */
  searched: Map<Hex, { readonly floor: Floor; readonly range: number; readonly line?: readonly Hex[] }> | undefined;
}

/** More than any range. Unlike `Infinity`, it keeps the arithmetic in small integers. */
export const BARRED = 1 << 28;
export const ANY_LENGTH = BARRED - 1;

export const isHeld = ({ enemyUnits, enemyHqs }: Ground, hex: number): boolean =>
  enemyUnits.holds(hex) || enemyHqs.holds(hex);

export const isInZone = ({ enemyUnits, friends }: Ground, hex: number): boolean =>
  enemyUnits.hasZoneIn(hex) && !friends.holds(hex);

/** What the forces on the map add to a step into a hex. The loops below ask only where an enemy cell is not 0. */
export function tollAt(ground: Ground, hex: number): number {
  return isHeld(ground, hex) ? BARRED : isInZone(ground, hex) ? ground.toll : 0;
}

/** What the forces on the map add to a line, beyond its first hex. */
export function tollAlong(ground: Ground, line: readonly Hex[]): number {
  const units = ground.enemyUnits.cells();
  const hqs = ground.enemyHqs.cells();
  let toll = 0;
  for (let i = 1; i < line.length && toll < BARRED; i++) {
    const hex = line[i] as Hex;
    if (units[hex] !== 0 || hqs[hex] !== 0) toll += tollAt(ground, hex);
  }
  return toll;
}

/** Whether the floor's own way is within the range. A quick yes, but no proof of no. */
export function runsStraight(ground: Ground, floor: Floor, from: Hex, range: number): boolean {
  const { adjacency } = ground.board;
  const units = ground.enemyUnits.cells();
  const hqs = ground.enemyHqs.cells();
  let spent = 0;
  let at: number = from;
  for (let way = floor.way(at); way !== NO_WAY; way = floor.way(at)) {
    const cost = ground.costs[at * 6 + way] as number;
    at = adjacency[at * 6 + way] as number;
    spent += units[at] === 0 && hqs[at] === 0 ? cost : cost + tollAt(ground, at);
    if (cost === 0 || spent > range) return false;
  }
  return floor.endsAt(at);
}

/** The hexes of the floor's own way. */
export function straightLine({ adjacency }: Grid, floor: Floor, from: Hex): Hex[] {
  const line = [from];
  for (let at = from; floor.way(at) !== NO_WAY; line.push(at)) {
    at = adjacency[at * 6 + floor.way(at)] as Hex;
  }
  return line;
}

/**
 * The hexes of the cheapest line from one of the starts to an end of the floor, if any is within the range. Hexes are
 * taken in the order of the least that a line through them could cost, so it keeps to the best ways until they fail.
 */
export function detour(ground: Ground, floor: Floor, starts: readonly Hex[], range: number): Hex[] | undefined {
  const { costs, board } = ground;
  const { adjacency } = board;
  const units = ground.enemyUnits.cells();
  const hqs = ground.enemyHqs.cells();
  const slate = borrowSlate(board.size);
  const { seen, stamp, best, came } = slate;
  let least = BARRED;
  for (const start of starts) least = Math.min(least, floor.cost(start));
  const waiting: (number[] | undefined)[] = [];
  for (const start of starts) {
    const bound = floor.cost(start);
    if (bound <= range) (waiting[bound - least] ??= []).push(start);
    seen[start] = stamp;
    best[start] = bound;
    came[start] = -1;
  }
  let end = -1;
  for (let waste = 0; waste < waiting.length && end < 0; waste++) {
    const hexes = waiting[waste];
    while (hexes && hexes.length > 0 && end < 0) {
      const from = hexes.pop() as number;
      if (best[from] !== least + waste) continue;
      // One boxed number in a line would make every line a list of fractions.
      if (floor.endsAt(from)) end = from | 0;
      const spent = least + waste - floor.cost(from);
      for (let way = from * 6; way < from * 6 + 6; way++) {
        const cost = costs[way] as number;
        if (cost === 0) continue;
        const to = adjacency[way] as number;
        let bound = spent + cost + floor.cost(to);
        if (bound > range || (seen[to] === stamp && (best[to] as number) <= bound)) continue;
        if (units[to] !== 0 || hqs[to] !== 0) bound += tollAt(ground, to);
        if (bound > range || (seen[to] === stamp && (best[to] as number) <= bound)) continue;
        seen[to] = stamp;
        best[to] = bound;
        came[to] = from;
        (waiting[bound - least] ??= []).push(to);
      }
    }
  }
  const line: Hex[] = [];
  for (let at = end; at >= 0; at = came[at] as number) line.push(at as Hex);
  giveBack(slate);
  return end < 0 ? undefined : line.reverse();
}
