// What one thread meets: the first obstacle, the Hindrances, and the cover in its last hex (A6.1 to A6.4, A6.7).
import { isDuring, type Terrain } from './chart.js';
import { type Point, rangeBetween } from './geometry.js';
import { alongGully, type End, groundRule, hinders, seesInto, type Slope, slopeOf, terrainRule } from './heights.js';
import type { Hex, Hexes } from './hexes.js';
import type { Layer } from './shapes.js';
import {
  addContacts,
  type Contact,
  courseOf,
  filling,
  isCrossed,
  type Leg,
  type Stretch,
  stretchesOf,
} from './thread.js';
import type { Block, Passage, Place } from './types.js';

type Rule = Block['rule'];

export interface Line {
  readonly map: Hexes;
  readonly firer: End;
  readonly target: End;
  readonly slope: Slope;
  readonly course: readonly Leg[];
}

export const lineOf = (map: Hexes, firer: End, target: End, offCentre?: Point): Line => ({
  map,
  firer,
  target,
  slope: slopeOf(firer, target),
  course: courseOf(firer.hex, target.hex, offCentre),
});

/** Rubble in the hex that a unit is leaving covers it against a Snap Shot, and does not hide it (A8.15). */
const ruleOf = ({ map, slope, target }: Line, hex: Hex, terrain: Terrain, level: number): Rule | null =>
  hex === target.across && terrain.endsWith('rubble') ? null : terrainRule(map, slope, hex, terrain, level);

/** Adds what the ground and terrain of a hex put in the way, with inherent terrain filling the hex. */
function addObstacles(contacts: Contact<Rule>[], line: Line, stretch: Stretch, isUnderfoot: boolean): void {
  const { chart } = line.map;
  const { hex } = stretch;
  const { layers } = hex;
  for (let i = 0; i < layers.length; i++) {
    const layer = layers[i] as Layer;
    const { terrain, level } = layer;
    const rule =
      (isUnderfoot ? null : groundRule(line.slope, hex, level)) ??
      (chart[terrain].inherent ? null : ruleOf(line, hex, terrain, level));
    if (rule) addContacts(contacts, stretch, layer, rule, contacts.length === 0);
    if (isSettled(contacts)) return;
  }
  for (const terrain of hex.terrain) {
    const rule = chart[terrain].inherent ? ruleOf(line, hex, terrain, hex.level) : null;
    if (rule) contacts.push(filling(stretch, rule));
  }
}

/** Only the first obstacle is wanted, so once the first contact is crossed no other can matter. */
const isSettled = (contacts: readonly Contact<Rule>[]): boolean =>
  contacts.length > 0 && isCrossed(contacts[0] as Contact<Rule>, contacts);

/** What hides an end that lies IN a gully (A6.3). It adds the hexes along which the line follows that to `followed`. */
function banksOf({ map, firer, target, course }: Line, floor: End, followed: Hex[]): Block | null {
  const stretches = stretchesOf(map, firer.hex, course);
  const gully = alongGully(floor.hex, floor === firer ? stretches : stretches.reverse());
  followed.push(...gully);
  if (seesInto(floor === firer ? target : firer, floor, gully)) return null;
  return { rule: rangeBetween(firer.hex, target.hex) === 1 ? 'A6.8' : 'A6.3', hex: floor.hex.label };
}

/** The terrain of the end hexes neither blocks nor hinders (A6.2, A6.7). */
export function obstacleOn(line: Line): Block | null {
  const { map, firer, target, slope, course } = line;
  const followed: Hex[] = [];
  const banks =
    (firer.hex.isGully ? banksOf(line, firer, followed) : null) ??
    (target.hex.isGully ? banksOf(line, target, followed) : null);
  if (banks) return banks;
  const contacts: Contact<Rule>[] = [];
  for (let i = 0; i < course.length; i++) {
    const leg = course[i] as Leg;
    const hex = map.hexAt(firer.hex.column + leg.column, firer.hex.half + leg.half);
    if (!hex || hex === firer.hex || hex === target.hex || hex.relief.top <= slope.low.level) continue;
    const isUnderfoot = followed.includes(hex) || (hex === target.across && hex.level <= target.level);
    addObstacles(contacts, line, { hex, leg }, isUnderfoot);
    if (isSettled(contacts)) break;
  }
  for (const contact of contacts)
    if (isCrossed(contact, contacts)) return { rule: contact.effect, hex: contact.hex.label };
  return null;
}

function addHindrances(contacts: Contact<Terrain>[], { map, slope }: Line, stretch: Stretch): void {
  const { hex } = stretch;
  for (const layer of hex.layers) {
    const { terrain, level } = layer;
    if (map.chart[terrain].inherent || !hinders(map, slope, hex, terrain, level)) continue;
    addContacts(contacts, stretch, layer, terrain, hex.relief.isSimple);
  }
  for (const terrain of hex.terrain) {
    if (map.chart[terrain].inherent && hinders(map, slope, hex, terrain, hex.level))
      contacts.push(filling(stretch, terrain));
  }
}

/** A hex counts for the worst Hindrance that the thread crosses in it (A6.7). */
function passageOf({ map: { chart }, firer }: Line, hex: Hex, contacts: readonly Contact<Terrain>[]): Passage {
  let hindrance: Terrain | null = null;
  let drm = 0;
  for (let i = 0; i < contacts.length; i++) {
    const contact = contacts[i] as Contact<Terrain>;
    if (contact.hex !== hex || chart[contact.effect].hindrance <= drm || !isCrossed(contact, contacts)) continue;
    hindrance = contact.effect;
    drm = chart[hindrance].hindrance;
  }
  return { place: hex.places[0] as Place, range: rangeBetween(firer.hex, hex), hindrance, drm };
}

export function passagesOn(line: Line, stretches: readonly Stretch[]): Passage[] {
  const between: Hex[] = [];
  const contacts: Contact<Terrain>[] = [];
  for (let i = 0; i < stretches.length; i++) {
    const { hex } = stretches[i] as Stretch;
    if (hex === line.firer.hex || hex === line.target.hex) continue;
    between.push(hex);
    if (hex.relief.hasHindrance) addHindrances(contacts, line, stretches[i] as Stretch);
  }
  const passages: Passage[] = [];
  for (let i = 0; i < between.length; i++) passages.push(passageOf(line, between[i] as Hex, contacts));
  return passages;
}

/** The cover in the target hex that the thread crosses on its way in. */
export function screensOn({ map: { chart, month }, target }: Line, stretches: readonly Stretch[]): Terrain[] {
  const screens: Terrain[] = [];
  if (!target.hex.relief.hasHindrance && !target.hex.relief.hasObstacle) return screens;
  let first = stretches.length - 1;
  while (first >= 0 && stretches[first]?.hex !== target.hex) first--;
  if (first < 0) return screens;
  // Along a hexside, the far side of the thread lies in the next hex.
  const { from } = (stretches[first] as Stretch).leg;
  while (first > 0 && (stretches[first - 1] as Stretch).leg.to > from) first--;
  const contacts: Contact<Terrain>[] = [];
  for (const stretch of stretches.slice(first)) {
    for (const layer of stretch.hex.layers) {
      const { height, hindrance, season } = chart[layer.terrain];
      if (height + hindrance === 0 || !isDuring(month, season)) continue;
      addContacts(contacts, stretch, layer, layer.terrain, stretch.hex.relief.isSimple);
    }
  }
  for (const contact of contacts)
    if (contact.hex === target.hex && isCrossed(contact, contacts)) screens.push(contact.effect);
  return screens;
}
