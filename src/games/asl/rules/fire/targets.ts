// The Locations that a Fire Group might attack, and the search among them.
import type { PlayerCommand } from '../../commands.js';
import { distance, type Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { enemyOf, type Side, SIDES } from '../../terms.js';
import { boardOf, captivesOf, placeAt, placeOf, seenPlacesOf } from '../units.js';
import { mayHoldEnemy } from './aiming.js';
import { type Fire, isSure, offerAttacksOn, type Search, searchFor } from './attacks.js';
import type { Firer } from './firer.js';
import type { Group } from './group.js';

function withHorses(state: State, side: Side, places: readonly Place[]): Place[] {
  const horses = state.horses.map(({ location }) => placeAt(state, location));
  return places.concat(horses.filter((place) => mayHoldEnemy(state, enemyOf(side), place)));
}

/** Where a side shows a counter or has loose horses. A Location may be listed twice. */
export const occupied = (state: State, side: Side): readonly Place[] =>
  state.horses.length === 0 ? seenPlacesOf(state, side) : withHorses(state, side, seenPlacesOf(state, side));

/**
 * The same, and any cover that holds a prisoner, for a side that could have hidden units. Such cover does not look
 * empty, so it may be worth a shot from beyond `blindRange`.
 */
function occupiedOrGuarded(state: State, side: Side): readonly Place[] {
  let places = occupied(state, side);
  for (const owner of SIDES) {
    for (const captive of captivesOf(state, owner)) {
      if (placeOf(state, captive).concealing) places = places.concat(placeOf(state, captive));
    }
  }
  return places;
}

/** The Location in which units have just spent MF. */
export const exposedPlace = (state: State): Place | null => state.exposure && placeAt(state, state.exposure.location);

const byLabel = (one: Place, other: Place): number => (one.label < other.label ? -1 : 1);
const byIndex = (one: Place, other: Place): number => one.index - other.index;

/** Adds a group's attacks to a list of commands. */
export function listAttacks(state: State, group: Group, found: PlayerCommand[]): void {
  if (group.firers.length === 0) return;
  const search = searchFor(state, group, found);
  const targets = targetsFor(search, group.firers[0] as Firer);
  for (let i = 0; i < targets.length; i++) offerAttacksOn(search, targets[i] as Place);
}

/** The Locations that may hold the enemy. A group can fire no farther than its first firer. */
function targetsFor({ state, group, blindRange }: Search, { place, reach }: Firer): readonly Place[] {
  const moving = exposedPlace(state);
  if (state.phase === 'movement') return moving ? [moving] : [];
  const enemy = enemyOf(group.side);
  const isHiding = state.hiding.includes(enemy);
  const targets = isHiding ? boardOf(state).coverWithin(place, Math.min(reach, blindRange)).slice() : [];
  const covered = targets.length;
  for (const to of isHiding ? occupiedOrGuarded(state, enemy) : occupied(state, enemy)) {
    if (distance(place, to) <= reach && !targets.includes(to)) targets.push(to);
  }
  return targets.length === covered ? targets : targets.sort(isHiding ? byIndex : byLabel);
}

export function attacksOf(state: State, group: Group): Fire[] {
  const attacks: Fire[] = [];
  listAttacks(state, group, attacks);
  return attacks;
}

/** The first of these Locations, beyond one range and within another, that the group can attack. */
function firstOf(search: Search, places: readonly Place[], beyond: number, within: number): Place | undefined {
  const from = search.group.places[0] as Place;
  for (let i = 0; i < places.length; i++) {
    const to = places[i] as Place;
    const range = distance(from, to);
    if (range > beyond && range <= within && offerAttacksOn(search, to)) return to;
  }
  return undefined;
}

/** Fire is strongest close by, so the search for somewhere that a unit could be hidden widens from there. */
function firstCover(search: Search, { place, reach }: Firer): Place | undefined {
  const limit = Math.min(reach, search.blindRange);
  for (let searched = -1; searched < limit;) {
    const radius = Math.min(limit, Math.max(2, 2 * searched));
    const to = firstOf(search, boardOf(search.state).coverWithin(place, radius), searched, radius);
    if (to) return to;
    searched = radius;
  }
  return undefined;
}

function firstTarget(search: Search, first: Firer): Place | undefined {
  const { state, group } = search;
  const moving = exposedPlace(state);
  if (state.phase === 'movement') return moving && offerAttacksOn(search, moving) ? moving : undefined;
  const enemy = enemyOf(group.side);
  return state.hiding.includes(enemy)
    ? (firstCover(search, first) ?? firstOf(search, occupiedOrGuarded(state, enemy), -1, first.reach))
    : firstOf(search, occupied(state, enemy), -1, first.reach);
}

/** Whether a group has a target. It is `sure` of one that it could attack whoever were there. */
export type Finding = 'sure' | 'found' | undefined;

export function findTarget(state: State, group: Group): Finding {
  if (group.firers.length === 0) return undefined;
  const search = searchFor(state, group);
  const to = firstTarget(search, group.firers[0] as Firer);
  return to && (isSure(search, to) ? 'sure' : 'found');
}
