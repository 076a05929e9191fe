// Line of Sight (A6).
import { groupBy, sum } from '../../../core/lists.js';
import { type Hexside, isDuring, type Terrain } from './chart.js';
import { centreOf, HEXAGON, minus, plus, type Point, rangeBetween, towards } from './geometry.js';
import { alongGully, type End, groundRule, hinders, seesInto, type Slope, slopeOf, terrainRule } from './heights.js';
import type { Hex, Hexes } from './hexes.js';
import type { Layer } from './shapes.js';
import {
  type Contact,
  contactsIn,
  crossed,
  filling,
  someHexAlong,
  type Stretch,
  stretchesOf,
  stretchIn,
} from './thread.js';
import type { Aim, Block, Passage, Place, Sight } from './types.js';
import { blockingWall, shelteringWalls, wallsMet } from './walls.js';

interface Line {
  readonly map: Hexes;
  readonly firer: End;
  readonly target: End;
  readonly slope: Slope;
  readonly stretches: readonly Stretch[];
  /** Without the end hexes, whose terrain neither blocks nor hinders (A6.2, A6.7). */
  readonly between: readonly Stretch[];
}

/** Of the hexes at one range, only the worst counts (A6.7). */
export function hindranceOf({ through }: Sight): number {
  const hindering = through.filter(({ drm }) => drm > 0);
  return sum(
    [...groupBy(hindering, ({ range }) => range).values()].map((hexes) => Math.max(...hexes.map(({ drm }) => drm))),
  );
}

/** What the ground and terrain of a hex would do to the line, with inherent terrain filling the hex. */
function effectsIn<Effect>(
  { chart }: Hexes,
  stretch: Stretch,
  ofTerrain: (terrain: Terrain, level: number) => Effect | null,
  ofGround: (level: number) => Effect | null = () => null,
): Contact<Effect>[] {
  const ofLayer = ({ terrain, level }: Layer): Effect | null =>
    ofGround(level) ?? (chart[terrain].inherent ? null : ofTerrain(terrain, level));
  const contacts = contactsIn(stretch, ofLayer);
  for (const terrain of stretch.hex.terrain) {
    const effect = chart[terrain].inherent ? ofTerrain(terrain, stretch.hex.level) : null;
    if (effect !== null) contacts.push(filling(stretch, effect));
  }
  return contacts;
}

function obstaclesIn(
  map: Hexes,
  slope: Slope,
  stretch: Stretch,
  isUnderfoot: boolean,
  across?: Hex,
): Contact<Block['rule']>[] {
  const { hex } = stretch;
  return effectsIn(
    map,
    stretch,
    // Rubble in the hex that a unit is leaving covers it against a Snap Shot, and does not hide it (A8.15).
    (terrain, level) =>
      hex === across && terrain.endsWith('rubble') ? null : terrainRule(map, slope, hex, terrain, level),
    (level) => (isUnderfoot ? null : groundRule(slope, hex, level)),
  );
}

function obstacleOn({ map, firer, target, slope, stretches, between }: Line): Block | null {
  const followed: Hex[] = [];
  for (const floor of [firer, target]) {
    if (!floor.hex.isGully) continue;
    const viewer = floor === firer ? target : firer;
    const gully = alongGully(floor.hex, floor === firer ? stretches : stretches.toReversed());
    if (!seesInto(viewer, floor, gully)) {
      return { rule: rangeBetween(firer.hex, target.hex) === 1 ? 'A6.8' : 'A6.3', hex: floor.hex.label };
    }
    followed.push(...gully);
  }
  const contacts: Contact<Block['rule']>[] = [];
  for (const stretch of between) {
    const { hex } = stretch;
    if (hex.isBareTo(slope.low.level)) continue;
    const isUnderfoot = followed.includes(hex) || (hex === target.across && hex.level <= target.level);
    for (const contact of obstaclesIn(map, slope, stretch, isUnderfoot, target.across)) contacts.push(contact);
  }
  const [first] = crossed(contacts);
  return first ? { rule: first.effect, hex: first.hex.label } : null;
}

function passagesOn({ map, firer, slope, between }: Line): Passage[] {
  const contacts: Contact<Terrain>[] = [];
  for (const stretch of between) {
    if (stretch.hex.isBareTo(Number.MAX_VALUE)) continue;
    const causeOf = (terrain: Terrain, level: number): Terrain | null =>
      hinders(map, slope, stretch.hex, terrain, level) ? terrain : null;
    for (const contact of effectsIn(map, stretch, causeOf)) contacts.push(contact);
  }
  const hindering = crossed(contacts);
  return between.map(({ hex }) => {
    let hindrance: Terrain | null = null;
    let drm = 0;
    for (const { hex: home, effect } of hindering) {
      if (home === hex && map.chart[effect].hindrance > drm) [hindrance, drm] = [effect, map.chart[effect].hindrance];
    }
    return { place: hex.places[0] as Place, range: rangeBetween(firer.hex, hex), hindrance, drm };
  });
}

/** The cover in the target hex that the thread crosses on its way in. */
function screensOn({ map: { chart, month }, target, stretches }: Line): Terrain[] {
  const last = stretches.find(({ hex }) => hex === target.hex);
  if (!last || target.hex.isBareTo(Number.MAX_VALUE)) return [];
  const coverOf = ({ terrain }: Layer): Terrain | null =>
    chart[terrain].height + chart[terrain].hindrance > 0 && isDuring(month, chart[terrain].season) ? terrain : null;
  // Along a hexside, the far side of the thread lies in the next hex.
  const contacts = stretches.filter(({ to }) => to > last.from).flatMap((stretch) => contactsIn(stretch, coverOf));
  return crossed(contacts).flatMap(({ hex, effect }) => (hex === target.hex ? [effect] : []));
}

const bestOf = ({ chart }: Hexes, walls: readonly (Hexside | null)[]): Hexside | null =>
  walls.reduce((best, wall) => (wall && (!best || chart[wall].tem > chart[best].tem) ? wall : best), null);

function trace(map: Hexes, firer: End, target: End, offCentre?: Point): Sight {
  const stretches = stretchesOf(map, centreOf(firer.hex), plus(centreOf(target.hex), offCentre ?? [0, 0]));
  const between = stretches.filter(({ hex }) => hex !== firer.hex && hex !== target.hex);
  const line = { map, firer, target, slope: slopeOf(firer, target), stretches, between };
  const [walls, screens] = [wallsMet(stretches), screensOn(line)];

  let blocked = obstacleOn(line);
  const wall = blockingWall(walls, firer, target);
  if (wall) blocked ??= { rule: 'A6.21', hex: wall.hexes[0].label };
  // A unit on the rim of its hex may be hidden by the obstacle that it is passing (A4.34), even from next door (A6.8).
  if (offCentre && screens.some((terrain) => map.chart[terrain].height >= 1 && !map.chart[terrain].inherent)) {
    blocked ??= { rule: rangeBetween(firer.hex, target.hex) === 1 ? 'A6.8' : 'A6.1', hex: target.hex.label };
  }
  const hexside = bestOf(map, shelteringWalls(walls, target));
  return { blocked, through: passagesOn(line), hexside, screened: screens.length > 0 };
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

export function sightBetween(map: Hexes, from: Place, to: Place, aim?: Aim): Sight {
  const firer = { hex: map.hexOf(from), level: from.level };
  const target = { hex: map.hexOf(to), level: to.level };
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
  return traceAll(map, firer, { ...target, across: target.hex.neighbours[aim.hexside] }, points);
}

/** A quick look, which finds most blocked lines at their first obstacle. It does not prove that a line is clear. */
export function isPlainlyBlocked(map: Hexes, from: Place, to: Place): boolean {
  const firer = { hex: map.hexOf(from), level: from.level };
  const target = { hex: map.hexOf(to), level: to.level };
  if (firer.hex === target.hex) return false;
  const slope = slopeOf(firer, target);
  const start = centreOf(firer.hex);
  const end = centreOf(target.hex);
  const way = minus(end, start);
  const mayFollowGully = firer.hex.isGully || target.hex.isGully;
  return someHexAlong(map, start, end, (hex) => {
    if (hex === firer.hex || hex === target.hex || hex.isBareTo(slope.low.level)) return false;
    const stretch = stretchIn(hex, start, way);
    return stretch !== undefined && crossed(obstaclesIn(map, slope, stretch, mayFollowGully)).length > 0;
  });
}
