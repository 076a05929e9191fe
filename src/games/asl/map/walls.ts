// Walls and hedges, as a stand-in for chapter B. Each is a Half-Level Obstacle (A6.21) that fills its hexside from
// vertex to vertex, and stands on the lower of its two hexes.
import { turned } from '../../../hex/facing.js';
import { DIRECTIONS } from '../../../hex/layout.js';
import type { Hexside } from './chart.js';
import { endsOf, minus, sideOf, spanOf } from './geometry.js';
import type { End } from './heights.js';
import type { Hex } from './hexes.js';
import type { Stretch } from './thread.js';

/** A wall or hedge that the thread crosses, touches or runs along. */
export interface Wall {
  readonly kind: Hexside;
  readonly hexes: readonly [Hex, Hex];
  /** The two hexes that it runs into, of which it is a hexspine. */
  readonly tips: readonly (Hex | undefined)[];
  readonly level: number;
  readonly from: number;
  readonly to: number;
  /** The one of its hexes on whose side the thread starts; none if the thread runs along it. */
  readonly facing: Hex | undefined;
}

function addWalls(walls: Wall[], { hex, leg: { thread } }: Stretch): void {
  for (const direction of DIRECTIONS) {
    const kind = hex.hexside(direction);
    const other = hex.neighbours[direction];
    if (!kind || !other) continue;
    const ends = endsOf(direction);
    const span = spanOf(thread, ends);
    if (!span || isMet(walls, other, hex)) continue;
    const side = sideOf(ends[0], minus(ends[1], ends[0]), thread.start);
    walls.push({
      kind,
      hexes: [hex, other],
      tips: [hex.neighbours[turned(direction, -1)], hex.neighbours[turned(direction, 1)]],
      level: Math.min(hex.level, other.level),
      from: span.from,
      to: span.to,
      facing: side === 0 ? undefined : side > 0 ? hex : other,
    });
  }
}

const isMet = (walls: readonly Wall[], one: Hex, other: Hex): boolean =>
  walls.some(({ hexes }) => hexes[0] === one && hexes[1] === other);

export function wallsMet(stretches: readonly Stretch[]): Wall[] {
  const walls: Wall[] = [];
  for (let i = 0; i < stretches.length; i++) if (stretches[i]?.hex.hasWalls) addWalls(walls, stretches[i] as Stretch);
  return walls;
}

const isSpineOf = (wall: Wall, hex: Hex): boolean => wall.from < wall.to && wall.tips.includes(hex);
const belongsTo = (wall: Wall, hex: Hex | undefined): boolean =>
  hex !== undefined && (wall.hexes.includes(hex) || isSpineOf(wall, hex));

/** The walls of the two end hexes never block; nor does a single wall that bends off the far end of their hexspines. */
export function blockingWall(walls: readonly Wall[], firer: End, target: End): Wall | undefined {
  if (walls.length === 0 || firer.level !== target.level) return undefined;
  const isOwn = (wall: Wall): boolean => [firer.hex, target.hex, target.across].some((hex) => belongsTo(wall, hex));
  const isBend = ({ from, to }: Wall): boolean => {
    const meeting = walls.filter((wall) => wall.from === from || wall.to === from);
    return from === to && meeting.length === 2 && meeting.some((wall) => wall.from < wall.to && isOwn(wall));
  };
  // A thread to a vertex may cross the target's own wall at another, just where a second wall joins it (A4.34).
  const isBranch = ({ from, to, tips }: Wall): boolean =>
    from === to &&
    tips.includes(target.hex) &&
    walls.some((wall) => wall.hexes.includes(target.hex) && wall.from === from);
  // A thread that ends on a wall has not passed it.
  return walls.find(
    (wall) => wall.level === firer.level && wall.from < 1 && !isOwn(wall) && !isBend(wall) && !isBranch(wall),
  );
}

/** What shelters the target: a wall of its hex at its own level, unless the thread only ends on it from within. */
export function shelteringWalls(walls: readonly Wall[], { hex, across, level }: End): Hexside[] {
  const shelters = (wall: Wall): boolean => {
    if (across === undefined) return belongsTo(wall, hex) && (wall.from < 1 || wall.facing !== hex);
    const isAimedAt = wall.hexes.includes(hex) && wall.hexes.includes(across);
    return !isAimedAt && wall.from < 1 && (belongsTo(wall, hex) || belongsTo(wall, across));
  };
  return walls.filter((wall) => wall.level === level && shelters(wall)).map(({ kind }) => kind);
}
