// The ways in which a Fire Group could attack a Location. `canAttack` has the say; this finds those worth putting to it.
import { unique } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { DIRECTIONS } from '../../../../hex/layout.js';
import type { CommandOf, PlayerCommand } from '../../commands.js';
import { distance, type Mapboard, type Place } from '../../map/index.js';
import type { State } from '../../state.js';
import { hasMolotovs } from '../flame/molotov.js';
import { isSwapped } from '../house.js';
import { boardOf } from '../units.js';
import { canAttack, canSprayAcross, mayHoldEnemy } from './aiming.js';
import { arcsFor } from './arcs.js';
import { FAR } from './firepower.js';
import type { Firer } from './firer.js';
import type { Group } from './group.js';
import { barsLane } from './lane-course.js';
import { barsFirer } from './limits.js';

export type Fire = CommandOf<'fire'>;

/** A search for a group's attacks: all of them if it has a list to put them in, and otherwise any one. */
export interface Search {
  readonly state: State;
  readonly group: Group;
  readonly found: PlayerCommand[] | undefined;
  readonly triesSprays: boolean;
  /** Within this range of the first firer, `canAttack` would allow any attack that is no spray, MOL or Snap Shot. */
  readonly sureRange: number;
  /** Beyond this range it would allow none on a Location that looks empty. */
  readonly blindRange: number;
}

export function searchFor(state: State, group: Group, found?: PlayerCommand[]): Search {
  const { exposure, options } = state;
  const { firers, blindReach } = group;
  const isByBook = !isSwapped(state, 'fire');
  // By the book and outside First Fire, a group that could spray two Locations could also attack one of them alone.
  let triesSprays = found !== undefined || exposure !== null || !isByBook;
  for (let i = 0; i < firers.length; i++) triesSprays &&= (firers[i] as Firer).sprays;
  // `blindReach` knows of no house rule, Dash or Bypass, and of no line that is traced and found blocked.
  const isPlain = isByBook && blindReach !== undefined && !(exposure?.dash ?? exposure?.bypass);
  const sureRange = isPlain && !options.freeSight ? blindReach : -1;
  // Point Blank Fire may be strong enough where no other is.
  const blindRange = isPlain && !triesSprays ? Math.max(1, blindReach) : FAR;
  return { state, group, found, triesSprays, sureRange, blindRange };
}

/** Puts an attack to the rules. This and the functions that call it return whether the search is over. */
function offer({ state, group, found }: Search, attack: Fire, to: Place, second?: Place): boolean {
  if (!canAttack(state, group, attack, to, second)) return false;
  found?.push(attack);
  return !found;
}

function isOpenToAll(state: State, group: Group, to: Place): boolean {
  const { firers } = group;
  for (let i = 0; i < firers.length; i++) {
    const firer = firers[i] as Firer;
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
    if (!state.exposure && other.index < to.index) continue;
    if ((state.phase !== 'movement' && !mayHoldEnemy(state, group.side, other)) || !isOpenToAll(state, group, other))
      continue;
    if (offer(search, Object.assign({}, attack, { spray: other.label }), to, other)) return true;
  }
  return false;
}

export const isSure = ({ group, sureRange }: Search, to: Place): boolean =>
  distance(group.places[0] as Place, to) <= sureRange;

/** An attack as it stands, with each MOL, and with each spray. */
function offerVariants(search: Search, attack: Fire, to: Place): boolean {
  const { state, group, found } = search;
  if (found && isSure(search, to)) found.push(attack);
  else if (offer(search, attack, to)) return true;
  if (state.scenario.molotovs) {
    for (const { unit, weapon } of group.firers) {
      if (!weapon && hasMolotovs(state, unit) && offer(search, { ...attack, mol: unit.id }, to)) return true;
    }
  }
  return search.triesSprays && offerSprays(search, attack, to);
}

/** Every choice of one or more of the group's guns that could lay a Fire Lane. */
function laneChoices(state: State, group: Group, to: Place): string[][] {
  let sets: string[][] = [[]];
  for (const { weapon } of group.firers) {
    if (!weapon || barsLane(state, group, { target: to.label, lanes: [weapon.id] }, to)) continue;
    sets = sets.concat(sets.map((set) => set.concat(weapon.id)));
  }
  return sets.slice(1);
}

/** Each variant with no Fire Lane, and with each choice of them. */
function offerLanes(search: Search, attack: Fire, to: Place): boolean {
  if (offerVariants(search, attack, to)) return true;
  for (const lanes of laneChoices(search.state, search.group, to)) {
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

const offerInArc = (search: Search, attack: Fire, to: Place): boolean =>
  search.state.exposure ? offerFirstFire(search, attack, to) : offerVariants(search, attack, to);

/** Each way of attacking a Location that may hold the enemy. */
export function offerAttacksOn(search: Search, to: Place): boolean {
  const { state, group } = search;
  if (!isOpenToAll(state, group, to)) return false;
  if (!search.found && isSure(search, to)) return true;
  const { side } = group;
  const arcs = arcsFor(state, group, to);
  if (arcs.length <= 1) return offerInArc(search, { type: 'fire', side, target: to.label }, to);
  for (const arc of arcs) if (offerInArc(search, { type: 'fire', side, target: to.label, arc }, to)) return true;
  return false;
}
