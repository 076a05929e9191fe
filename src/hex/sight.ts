import { type Grid, type Hex, NOWHERE } from './grid.js';
import { lineBetween } from './line.js';

/** What stands in a hex, as it bears on one line. */
export interface Obstacle {
  readonly height: number;
  readonly blocks: boolean;
  readonly hindrance: number;
}

/** A game's heights and obstacles, from which `traceSight` judges a line. */
export interface SightPolicy {
  readonly board: Grid;
  /** The height from which a unit in this hex sees, and at which it is seen. */
  readonly eye: (hex: Hex) => number;
  /** Asked from both ends, and the worse answer counts, so that no policy can make sight one-way. */
  readonly obstacle: (hex: Hex, from: Hex, to: Hex) => Obstacle | undefined;
  /** The total hindrance that blocks a line. */
  readonly blockedAt: number;
  /** Settles a tie between the hexes of a hexspine: positive if `one` is the worse, negative if `other` is. */
  readonly worse?: (one: Hex, other: Hex) => number;
}

/** The verdict on one line: whether it is blocked and where, and what hinders it. */
export interface Sight {
  readonly blocked: boolean;
  /** The total along the whole line, even beyond a blocker, so that it is the same from both ends. */
  readonly hindrance: number;
  /** The hexes that make up that total, nearest first. */
  readonly hindering: readonly Hex[];
  /** Where the line stops: the first hex that blocks it, or that brings its hindrance to the limit. */
  readonly blocker: Hex | undefined;
  readonly crossed: readonly (readonly Hex[])[];
}

const OFF_BOARD: Sight = { blocked: true, hindrance: 0, hindering: [], blocker: undefined, crossed: [] };
const OPEN: Obstacle = { height: 0, blocks: false, hindrance: 0 };

const compare = (one: Obstacle, other: Obstacle): number =>
  Number(one.blocks) - Number(other.blocks) || one.hindrance - other.hindrance;

/** Adds from the least up, because a sum of fractions depends on their order. */
const total = (hindrances: readonly number[]): number =>
  [...hindrances].sort((a, b) => a - b).reduce((sum, each) => sum + each, 0);

/**
 * What lies between two hexes. An obstacle counts only if it is at least as high as the higher end, and along a
 * hexspine only the worse hex counts.
 */
export function traceSight(policy: SightPolicy, from: Hex, to: Hex): Sight {
  if (from === NOWHERE || to === NOWHERE) return OFF_BOARD;
  const level = Math.max(policy.eye(from), policy.eye(to));
  const counted = (obstacle: Obstacle | undefined): Obstacle =>
    obstacle !== undefined && obstacle.height >= level ? obstacle : OPEN;
  const obstacleIn = (hex: Hex): Obstacle => {
    if (hex === NOWHERE) return OPEN;
    const out = counted(policy.obstacle(hex, from, to));
    const back = counted(policy.obstacle(hex, to, from));
    return (compare(out, back) || out.height - back.height) < 0 ? back : out;
  };

  const crossed = lineBetween(policy.board, from, to);
  const hindering: Hex[] = [];
  const hindrances: number[] = [];
  let hindrance = 0;
  let blocker: Hex | undefined;
  for (const entry of crossed) {
    let hex = entry[0] ?? NOWHERE;
    let obstacle = obstacleIn(hex);
    const beside = entry[1] ?? NOWHERE;
    const rival = obstacleIn(beside);
    if (rival.blocks || rival.hindrance > 0) {
      const order = compare(rival, obstacle) || policy.worse?.(beside, hex) || rival.height - obstacle.height;
      if (order > 0) [hex, obstacle] = [beside, rival];
    }
    if (obstacle.hindrance > 0) {
      hindering.push(hex);
      hindrances.push(obstacle.hindrance);
      hindrance = hindrances.every(Number.isInteger) ? hindrance + obstacle.hindrance : total(hindrances);
      if (hindrance >= policy.blockedAt) blocker ??= hex;
    }
    if (obstacle.blocks) blocker ??= hex;
  }
  return { blocked: blocker !== undefined, hindrance, hindering, blocker, crossed };
}
