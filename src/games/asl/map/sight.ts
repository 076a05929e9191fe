// Line of Sight (A6).
import { type Hexside, isDuring, type Terrain } from './chart.js';
import { HEXAGON, type Point, rangeBetween, towards } from './geometry.js';
import { alongGully, type End, groundRule, hinders, seesInto, type Slope, slopeOf, terrainRule } from './heights.js';
import type { Hex, Hexes } from './hexes.js';
import { type Contact, courseOf, filling, isCrossed, type Leg, type Stretch, stretchesOf, touch } from './thread.js';
import type { Aim, Block, Passage, Place, Sight } from './types.js';
import { blockingWall, shelteringWalls, wallsMet } from './walls.js';

interface Line {
  readonly map: Hexes;
  readonly firer: End;
  readonly target: End;
  readonly slope: Slope;
  readonly course: readonly Leg[];
}

const lineOf = (map: Hexes, firer: End, target: End, offCentre?: Point): Line => ({
  map,
  firer,
  target,
  slope: slopeOf(firer, target),
  course: courseOf(firer.hex, target.hex, offCentre),
});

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

/** Rubble in the hex that a unit is leaving covers it against a Snap Shot, and does not hide it (A8.15). */
const ruleOf = ({ map, slope, target }: Line, hex: Hex, terrain: Terrain, level: number): Block['rule'] | null =>
  hex === target.across && terrain.endsWith('rubble') ? null : terrainRule(map, slope, hex, terrain, level);

/** Adds what the ground and terrain of a hex put in the way, with inherent terrain filling the hex. */
function obstruct(contacts: Contact<Block['rule']>[], line: Line, hex: Hex, leg: Leg, isUnderfoot: boolean): void {
  const { chart } = line.map;
  for (const layer of hex.layers) {
    const { terrain, level } = layer;
    const rule =
      (isUnderfoot ? null : groundRule(line.slope, hex, level)) ??
      (chart[terrain].inherent ? null : ruleOf(line, hex, terrain, level));
    if (rule) touch(contacts, hex, leg, layer, rule);
  }
  for (const terrain of hex.terrain) {
    const rule = chart[terrain].inherent ? ruleOf(line, hex, terrain, hex.level) : null;
    if (rule) contacts.push(filling(hex, leg, rule));
  }
}

/** What hides an end that lies IN a gully (A6.3). It adds the hexes along which the line follows that to `followed`. */
function banksOf({ map, firer, target, course }: Line, floor: End, followed: Hex[]): Block | null {
  if (!floor.hex.isGully) return null;
  const stretches = stretchesOf(map, firer.hex, course);
  const gully = alongGully(floor.hex, floor === firer ? stretches : stretches.reverse());
  followed.push(...gully);
  if (seesInto(floor === firer ? target : firer, floor, gully)) return null;
  return { rule: rangeBetween(firer.hex, target.hex) === 1 ? 'A6.8' : 'A6.3', hex: floor.hex.label };
}

/** The terrain of the end hexes neither blocks nor hinders (A6.2, A6.7). */
function obstacleOn(line: Line): Block | null {
  const { map, firer, target, slope } = line;
  const followed: Hex[] = [];
  const banks = banksOf(line, firer, followed) ?? banksOf(line, target, followed);
  if (banks) return banks;
  const contacts: Contact<Block['rule']>[] = [];
  for (const leg of line.course) {
    const hex = map.hexAt(firer.hex.column + leg.column, firer.hex.half + leg.half);
    if (!hex || hex === firer.hex || hex === target.hex || hex.relief.top <= slope.low.level) continue;
    const isUnderfoot = followed.includes(hex) || (hex === target.across && hex.level <= target.level);
    obstruct(contacts, line, hex, leg, isUnderfoot);
    // Only the first obstacle is wanted, and nothing farther on can come before this one.
    if (contacts.length > 0 && isCrossed(contacts[0] as Contact<Block['rule']>, contacts)) break;
  }
  for (const contact of contacts)
    if (isCrossed(contact, contacts)) return { rule: contact.effect, hex: contact.hex.label };
  return null;
}

function hinder(contacts: Contact<Terrain>[], { map, slope }: Line, { hex, leg }: Stretch): void {
  for (const layer of hex.layers) {
    const { terrain, level } = layer;
    if (!map.chart[terrain].inherent && hinders(map, slope, hex, terrain, level))
      touch(contacts, hex, leg, layer, terrain);
  }
  for (const terrain of hex.terrain) {
    if (map.chart[terrain].inherent && hinders(map, slope, hex, terrain, hex.level))
      contacts.push(filling(hex, leg, terrain));
  }
}

function passagesOn(line: Line, stretches: readonly Stretch[]): Passage[] {
  const { map, firer, target } = line;
  const contacts: Contact<Terrain>[] = [];
  for (const stretch of stretches) {
    const { hex } = stretch;
    if (hex !== firer.hex && hex !== target.hex && hex.relief.hasHindrance) hinder(contacts, line, stretch);
  }
  const passages: Passage[] = [];
  for (const { hex } of stretches) {
    if (hex === firer.hex || hex === target.hex) continue;
    let hindrance: Terrain | null = null;
    let drm = 0;
    for (const contact of contacts) {
      if (contact.hex !== hex || map.chart[contact.effect].hindrance <= drm || !isCrossed(contact, contacts)) continue;
      hindrance = contact.effect;
      drm = map.chart[hindrance].hindrance;
    }
    passages.push({ place: hex.places[0] as Place, range: rangeBetween(firer.hex, hex), hindrance, drm });
  }
  return passages;
}

/** The cover in the target hex that the thread crosses on its way in. */
function screensOn({ map: { chart, month }, target }: Line, stretches: readonly Stretch[]): Terrain[] {
  const { hasHindrance, hasObstacle } = target.hex.relief;
  const last = (hasHindrance || hasObstacle) && stretches.find(({ hex }) => hex === target.hex);
  const screens: Terrain[] = [];
  if (!last) return screens;
  const contacts: Contact<Terrain>[] = [];
  for (const { hex, leg } of stretches) {
    // Along a hexside, the far side of the thread lies in the next hex.
    if (leg.to <= last.leg.from) continue;
    for (const layer of hex.layers) {
      const { height, hindrance, season } = chart[layer.terrain];
      if (height + hindrance > 0 && isDuring(month, season)) touch(contacts, hex, leg, layer, layer.terrain);
    }
  }
  for (const contact of contacts)
    if (contact.hex === target.hex && isCrossed(contact, contacts)) screens.push(contact.effect);
  return screens;
}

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
