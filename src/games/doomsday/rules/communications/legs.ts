// The last way that each force found to its superior. Most moves leave it open, and to walk it again is quicker than
// to trace afresh. It is checked against the ground whenever it is used.
import { memoWith } from '../../../../core/memo.js';
import type { Hex } from '../../../../hex/grid.js';
import { MP } from '../../terms.js';
import type { Theatre } from '../../theatre.js';
import { AUTOBAHN, type Ways } from '../../ways.js';
import type { Face, Post } from '../posts.js';
import { floorTo } from './floors.js';
import { type Ground, isHeld, tollAlong } from './search.js';
import { lineWithin } from './trace.js';

interface Leg {
  readonly superior: Face;
  readonly hexes: readonly Hex[];
  /** By the map alone. */
  readonly cost: number;
}

/** By the number of the force. */
export type Legs = (Leg | undefined)[];

export const legsOn = memoWith((_: Ways, { counters }: Theatre): Legs =>
  new Array<undefined>(counters.size).fill(undefined),
);

function legAlong({ board, costs }: Ground, hexes: readonly Hex[], superior: Face): Leg {
  let cost = 0;
  for (let i = 1; i < hexes.length; i++) {
    const from = hexes[i - 1] as Hex;
    cost += costs[from * 6 + (board.direction(from, hexes[i] as Hex) as number)] as number;
  }
  return { superior, hexes, cost };
}

export function stillServes(ground: Ground, { hexes, cost }: Leg, post: Post, superior: Post): boolean {
  if (hexes[0] !== post.at || hexes[hexes.length - 1] !== superior.at || isHeld(ground, post.at)) return false;
  return cost + tollAlong(ground, hexes) <= superior.range * MP;
}

/** No step costs less than the autobahn. */
export const mayReach = ({ board }: Theatre, post: Post, superior: Post): boolean =>
  board.distance(post.at, superior.at) * AUTOBAHN <= superior.range * MP;

/** Whether a force can trace to a superior within the superior's range (12.1). */
export function reachesSuperior(theatre: Theatre, ground: Ground, legs: Legs, post: Post, superior: Post): boolean {
  const last = legs[post.number];
  if (last && stillServes(ground, last, post, superior)) return true;
  const floor = floorTo(theatre, superior.at, superior.range * MP);
  const hexes = lineWithin(ground, floor, post.at, superior.range);
  if (hexes) legs[post.number] = legAlong(ground, hexes, superior.face);
  return hexes !== undefined;
}
