// The attacks that a Fire Group could make. `canAttack` has the say on each; this only finds those worth putting to it.
import { unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import { distance, type Mapboard, type Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { enemyOf, type Side } from '../../terms.js';
import { hasMolotovs } from '../flame/molotov.js';
import { isSwapped } from '../house.js';
import { boardOf, placeAt, seenPlacesOf } from '../units.js';
import { canAttack, canSprayAcross, isTooFaint, mayHoldEnemy } from './aiming.js';
import { arcsFor } from './arcs.js';
import type { Firer } from './firer.js';
import type { Group } from './group.js';
import { barsLane } from './lane-course.js';
import { barsFirer } from './limits.js';

type Fire = CommandOf<'fire'>;

/** A search for a group's attacks: all of them if it has a list to put them in, and otherwise any one. */
interface Search {
  readonly state: State;
  readonly group: Group;
  readonly found: PlayerCommand[] | undefined;
  readonly triesSprays: boolean;
}

function searchFor(state: State, group: Group, found?: PlayerCommand[]): Search {
  // By the book and outside First Fire, a group that could spray two Locations could also attack one of them alone.
  let triesSprays = found !== undefined || state.exposure !== null || isSwapped(state, 'fire');
  for (const { sprays } of group.firers) triesSprays &&= sprays;
  return { state, group, found, triesSprays };
}

/** Puts an attack to the rules. This and the functions that call it return whether the search is over. */
function offer({ state, group, found }: Search, attack: Fire, to: Place, second?: Place): boolean {
  if (!canAttack(state, group, attack, to, second)) return false;
  found?.push(attack);
  return !found;
}

const withHorses = (state: State, places: readonly Place[]): Place[] =>
  places.concat(state.horses.map(({ location }) => placeAt(state, location)));

/** Where a side shows a counter, or there are horses. A Location may be listed twice. */
export const occupied = (state: State, side: Side): readonly Place[] =>
  state.horses.length === 0 ? seenPlacesOf(state, side) : withHorses(state, seenPlacesOf(state, side));

function isOpenToAll(state: State, group: Group, to: Place): boolean {
  if (state.phase !== 'movement' && !mayHoldEnemy(state, group.side, to)) return false;
  for (const firer of group.firers) {
    if (distance(firer.place, to) > firer.reach || barsFirer(state, group, firer, to)) return false;
  }
  return true;
}

/** For each Location, those that a spray could take in with it. */
const spraysOn = memo((board: Mapboard) =>
  new Array<readonly Place[] | undefined>(board.places.length).fill(undefined),
);

const sprayable = (board: Mapboard, to: Place): Place[] =>
  [to, ...DIRECTIONS.flatMap((way) => board.beside(to, way) ?? [])]
    .flatMap((hex) => board.storeys(hex))
    .filter((other) => canSprayAcross(to, other));

/** Outside First Fire, a pair is listed from one end. */
function offerSprays(search: Search, attack: Fire, to: Place): boolean {
  const { state, group } = search;
  const board = boardOf(state);
  for (const other of (spraysOn(board)[to.index] ??= sprayable(board, to))) {
    if ((!state.exposure && other.index < to.index) || !isOpenToAll(state, group, other)) continue;
    const sprayed: Fire = { type: 'fire', side: group.side, target: to.label, spray: other.label };
    const isPlain = attack.arc === undefined && attack.vertex === undefined && attack.lanes === undefined;
    if (offer(search, isPlain ? sprayed : Object.assign({}, attack, sprayed), to, other)) return true;
  }
  return false;
}

/** An attack as it stands, with each MOL, and with each spray. */
function offerVariants(search: Search, attack: Fire, to: Place): boolean {
  const { state, group } = search;
  if (offer(search, attack, to)) return true;
  if (state.scenario.molotovs) {
    for (const { unit, weapon } of group.firers) {
      if (!weapon && hasMolotovs(state, unit) && offer(search, { ...attack, mol: unit.id }, to)) return true;
    }
  }
  return search.triesSprays && offerSprays(search, attack, to);
}

/** Every choice of one or more of the group's guns that could lay a Fire Lane. */
function layings(state: State, group: Group, to: Place): string[][] {
  let sets: string[][] = [[]];
  for (const { weapon } of group.firers) {
    if (!weapon || barsLane(state, group, { target: to.label, lanes: [weapon.id] }, to)) continue;
    sets = sets.concat(sets.map((set) => set.concat(weapon.id)));
  }
  return sets.slice(1);
}

function offerLanes(search: Search, attack: Fire, to: Place): boolean {
  if (offerVariants(search, attack, to)) return true;
  for (const lanes of layings(search.state, search.group, to)) {
    if (offerVariants(search, Object.assign({}, attack, { lanes }), to)) return true;
  }
  return false;
}

/** First Fire may also choose a vertex, lay Fire Lanes, or be a Snap Shot. */
function offerFirstFire(search: Search, attack: Fire, to: Place): boolean {
  const bypass = search.state.exposure?.bypass;
  if (!bypass && offerLanes(search, attack, to)) return true;
  for (const vertex of bypass ? [...unique(bypass.corners), 'centre' as const] : []) {
    if (offerLanes(search, Object.assign({}, attack, { vertex }), to)) return true;
  }
  return offer(search, Object.assign({}, attack, { snapShot: true } as const), to);
}

/** Each way of attacking a Location. */
function offerAll(search: Search, to: Place): boolean {
  const { state, group } = search;
  if (!isOpenToAll(state, group, to)) return false;
  const { side } = group;
  const offerEach = state.exposure ? offerFirstFire : offerVariants;
  const arcs = arcsFor(state, group, to);
  if (arcs.length <= 1) return offerEach(search, { type: 'fire', side, target: to.label }, to);
  for (const arc of arcs) if (offerEach(search, { type: 'fire', side, target: to.label, arc }, to)) return true;
  return false;
}

const offerMovers = (search: Search): boolean =>
  search.state.exposure !== null && offerAll(search, placeAt(search.state, search.state.exposure.location));

const byLabel = (one: Place, other: Place): number => (one.label < other.label ? -1 : 1);

/** Adds a group's attacks to a list of commands. It can fire no farther than its first firer. */
export function listAttacks(state: State, group: Group, found: PlayerCommand[]): void {
  if (group.firers.length === 0) return;
  const search = searchFor(state, group, found);
  if (state.phase === 'movement') return void offerMovers(search);
  const { place, reach } = group.firers[0] as Firer;
  const enemy = enemyOf(group.side);
  const near: Place[] = [];
  for (const to of occupied(state, enemy)) if (distance(place, to) <= reach && !near.includes(to)) near.push(to);
  const targets = state.hiding.includes(enemy) ? boardOf(state).within(place, reach) : near.sort(byLabel);
  for (const to of targets) if (to.concealing || (near.length > 0 && near.includes(to))) offerAll(search, to);
}

export function attacksOf(state: State, group: Group): Fire[] {
  const attacks: Fire[] = [];
  listAttacks(state, group, attacks);
  return attacks;
}

/** Fire is strongest close by, so the search for somewhere that a unit could be hidden widens through these ranges. */
const WIDENING = [1, 2, 4, 8, 999];

function offerCover(search: Search, { place, reach }: Firer): boolean {
  const { state, group } = search;
  let searched = -1;
  let limit = reach;
  for (const step of WIDENING) {
    if (searched >= limit) break;
    for (const to of boardOf(state).within(place, Math.min(step, reach))) {
      const range = to.concealing ? distance(place, to) : -1;
      if (range <= searched || range > limit) continue;
      if (offerAll(search, to)) return true;
      if (isTooFaint(state, group, to)) limit = range - 1;
    }
    searched = step;
  }
  return false;
}

export function hasTarget(state: State, group: Group): boolean {
  if (group.firers.length === 0) return false;
  const search = searchFor(state, group);
  if (state.phase === 'movement') return offerMovers(search);
  const first = group.firers[0] as Firer;
  const enemy = enemyOf(group.side);
  if (state.hiding.includes(enemy) && offerCover(search, first)) return true;
  for (const to of occupied(state, enemy)) {
    if (distance(first.place, to) <= first.reach && offerAll(search, to)) return true;
  }
  return false;
}
