// Line of Sight (A6).
import type { Hexside } from './chart.js';
import { HEXAGON, type Point, rangeBetween, towards } from './geometry.js';
import type { End } from './heights.js';
import type { Hex, Hexes } from './hexes.js';
import { lineOf, obstacleOn, passagesOn, screensOn } from './line.js';
import { stretchesOf } from './thread.js';
import type { Aim, Passage, Place, Sight } from './types.js';
import { blockingWall, shelteringWalls, wallsMet } from './walls.js';

/** Of the hexes at one range, which come together, only the worst counts (A6.7). */
function totalOn(through: readonly Passage[]): number {
  let total = 0;
  let worst = 0;
  let reached = -1;
  for (const { range, drm } of through) {
    if (range !== reached) worst = 0;
    reached = range;
    total += Math.max(0, drm - worst);
    worst = Math.max(worst, drm);
  }
  return total;
}

export const hindranceOf = ({ through }: Sight): number => totalOn(through);

const bestOf = ({ chart }: Hexes, walls: readonly (Hexside | null)[]): Hexside | null =>
  walls.reduce((best, wall) => (wall && (!best || chart[wall].tem > chart[best].tem) ? wall : best), null);

function trace(map: Hexes, firer: End, target: End, offCentre?: Point): Sight {
  const line = lineOf(map, firer, target, offCentre);
  const stretches = stretchesOf(map, firer.hex, line.course);
  const walls = wallsMet(stretches);
  const screens = screensOn(line, stretches);

  let blocked = obstacleOn(line);
  const wall = blockingWall(walls, firer, target);
  if (wall) blocked ??= { rule: 'A6.21', hex: wall.hexes[0].label };
  // A unit on the rim of its hex may be hidden by the obstacle that it is passing (A4.34), even from next door (A6.8).
  if (offCentre && screens.some((terrain) => map.chart[terrain].height >= 1 && !map.chart[terrain].inherent)) {
    blocked ??= { rule: rangeBetween(firer.hex, target.hex) === 1 ? 'A6.8' : 'A6.1', hex: target.hex.label };
  }
  const hexside = walls.length === 0 ? null : bestOf(map, shelteringWalls(walls, target));
  return { blocked, through: passagesOn(line, stretches), hexside, screened: screens.length > 0 };
}

/** Threads to a hexside go to both of its ends and to each tenth between. The middle one comes first. */
const ALONG_HEXSIDE = [0, -2, 2, -4, 4, -6, 6, -8, 8, -10, 10];

/** Every thread must be clear (A8.15), and the most hindered of them counts. */
function traceAll(map: Hexes, firer: End, target: End, points: readonly Point[]): Sight {
  const sights = points.map((point) => trace(map, firer, target, point));
  return {
    blocked: sights.find(({ blocked }) => blocked)?.blocked ?? null,
    through: sights.reduce((worst, each) => (hindranceOf(each) > hindranceOf(worst) ? each : worst)).through,
    hexside: bestOf(
      map,
      sights.map(({ hexside }) => hexside),
    ),
    screened: sights.some(({ screened }) => screened),
  };
}

/**
 * A stand-in for chapter B: within a building a unit sees the next storey by the stairs, and the next hex on its own
 * storey unless a rowhouse wall divides them (A6.8).
 */
function isWalledOff({ hexOf }: Hexes, from: Place, to: Place): boolean {
  const storeys = Math.abs(from.storey - to.storey);
  if (from.ground === to.ground) return storeys > Number(hexOf(from).hasStairs);
  if (from.building === null || from.building !== to.building) return false;
  return rangeBetween(hexOf(from), hexOf(to)) === 1 && (storeys > 0 || from.house !== to.house);
}

export const endAt = (map: Hexes, place: Place, across?: Hex): End => ({
  hex: map.hexOf(place),
  level: place.level,
  across,
});

export function sightBetween(map: Hexes, from: Place, to: Place, aim?: Aim): Sight {
  const firer = endAt(map, from);
  const target = endAt(map, to);
  if (!aim && isWalledOff(map, from, to)) {
    return { blocked: { rule: 'A6.8', hex: to.hex }, through: [], hexside: null, screened: true };
  }
  if (firer.hex === target.hex) {
    if (aim) return sightBetween(map, from, to);
    return { blocked: null, through: [], hexside: null, screened: false };
  }
  if (!aim) return trace(map, firer, target);
  if ('corner' in aim) return trace(map, firer, target, HEXAGON[aim.corner]);
  if ('road' in aim) return trace(map, firer, target, towards(aim.road, 10, 0));
  const points = ALONG_HEXSIDE.map((along) => towards(aim.hexside, 10, along));
  return traceAll(map, firer, endAt(map, to, target.hex.neighbours[aim.hexside]), points);
}

/** The Hindrance between two centres, or `Infinity`. It asks no more of a line than that, and stops at an obstacle. */
export function hindranceBetween(map: Hexes, from: Place, to: Place): number {
  if (isWalledOff(map, from, to)) return Infinity;
  if (from.ground === to.ground) return 0;
  const line = lineOf(map, endAt(map, from), endAt(map, to));
  if (obstacleOn(line)) return Infinity;
  const stretches = stretchesOf(map, line.firer.hex, line.course);
  return blockingWall(wallsMet(stretches), line.firer, line.target) ? Infinity : totalOn(passagesOn(line, stretches));
}
