// What a step costs (A2.51, A2.6, A4.13 to A4.133, A4.31, A5.11). The rates for stairs, rowhouses, shellholes, foxholes
// and changes of several levels belong to chapter B, and are stand-ins that agree with the examples in chapter A.
import { bar, isBar } from '../../../../core/citation.js';
import { idsOf, pushAll, sum } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { Draft } from '../../../../core/records.js';
import { applied } from '../../../../systems/fire/volley.js';
import type { RuleId } from '../../citations.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Modifier } from '../../types.js';
import { cavalryCost, paysAsCavalry } from '../cavalry/pace.js';
import { changed } from '../changes.js';
import type { Stance } from '../fire/terms.js';
import { totalOf } from '../modifiers.js';
import { guidedModifiers } from '../nations/guides.js';
import { mayEnterAt } from '../set-up/entry.js';
import { smokeAt } from '../sight.js';
import { overstacking, squadsIn } from '../stacking.js';
import { stackIn } from '../units.js';
import { allowanceOf } from './allowance.js';
import { barsBypass, leadsOut, type Route, waysOut } from './bypass.js';
import type { Mover } from './mover.js';
import { marchOf, type Stack } from './stack.js';
import type { Stride } from './terms.js';
import type { Way } from './ways.js';

const ROWHOUSE_MF = 3;

/** Each is made afresh for one step, and added to as the rules are gone through. */
export interface Price {
  /** In the order in which they apply. */
  readonly modifiers: Modifier[];
  readonly stance: Draft<Stance>;
  /** It counts toward the road bonus. */
  isByRoad: boolean;
  /** The MF that stand for a cost of "all". */
  all: number | undefined;
  /** In Bypass, what its first two hexsides cost. Going further round costs at least as much again (A4.31). */
  rate: number | undefined;
}

export function pay({ modifiers }: Price, mf: number, rule: RuleId, reason: string): void {
  if (mf !== 0) modifiers.push({ rule, reason, of: 'cost', op: 'add', value: mf });
}

export function double({ modifiers }: Price, rule: RuleId, reason: string): void {
  modifiers.push({ rule, reason, of: 'cost', op: 'multiply', value: 2 });
}

export const priced = (mf: number, rule: RuleId, reason: string, stance: Stance = {}): Price => ({
  modifiers: mf === 0 ? [] : [{ rule, reason, of: 'cost', op: 'add', value: mf }],
  stance,
  isByRoad: false,
  all: undefined,
  rate: undefined,
});

export const LEAST_MF = 0.5;

export const costOf = (modifiers: readonly Modifier[]): number => Math.max(LEAST_MF, applied(0, modifiers));

/** A stack that is looking ahead holds copies of its units, so they are told from those there by id. */
function joining(there: readonly Unit[], stack: Stack): Unit[] {
  const ids = idsOf(stack);
  const crowd = there.filter(({ id }) => !ids.includes(id));
  pushAll(crowd, stack);
  return crowd;
}

/** The stack, with those of its side who are in a Location already. */
export function crowdIn(state: State, stack: Stack, place: Place): readonly Unit[] {
  const there = stackIn(state, stack[0].side, place);
  return there.length === 0 ? stack : joining(there, stack);
}

const nameOf = memo((terrain: Place['terrain']): string => terrain.join(' and ').replaceAll('-', ' '));

function terrainPrice({ state, stack, board, hasHorses }: Mover, place: Place, bare: true | undefined): Price {
  const reason = nameOf(place.terrain);
  const stance = bare ? { bare } : {};
  const isRidden = hasHorses && stack.every((unit) => paysAsCavalry(state, unit));
  const mf = isRidden ? cavalryCost(state, place) : place.mf;
  if (mf === 'all') {
    const own = (unit: Unit): number => allowanceOf(state, unit, stack).value - (marchOf(unit).doubleTime ?? 0);
    const all = Math.max(1, ...stack.map(own));
    const price = priced(all, 'A4.13', reason, stance);
    price.all = all;
    return price;
  }
  if (isRidden) return priced(mf, 'A13.3', reason, stance);
  const saved = bare ? Number(board.chart.shellholes.mf) - Number(board.chart.open.mf) : 0;
  return priced(mf - saved, place.terrain.length > 1 ? 'A2.4' : 'A4.13', reason, stance);
}

/** What rules out the rate or the Bypass that a step asks for. */
function barsRate(mover: Mover, to: Place, hasRoad: boolean, { stride, route }: Way): Bar | undefined {
  const { cover, bare, bypass } = stride;
  if (cover && (!hasRoad || bypass || to.terrain.includes('open'))) {
    return bar('no-such-rate', 'A4.132', 'has no choice here between a road and other terrain');
  }
  if (bare && (hasRoad || bypass || !to.terrain.includes('shellholes'))) {
    return bar('no-such-rate', 'A4.13', 'has no shellholes to cross in the open');
  }
  return bypass && barsBypass(mover, to, bypass, route);
}

/** The Cost of Terrain, at the rate that the step asks for. */
function ratePrice(mover: Mover, to: Place, hasRoad: boolean, stride: Stride): Price {
  if (!hasRoad || stride.cover) return terrainPrice(mover, to, stride.bare);
  const price = priced(1, 'A4.132', 'road', { road: true });
  price.isByRoad = true;
  return price;
}

const bypassRate = ({ board }: Mover, { terrain }: Route): number => Number(board.chart[terrain].mf);

function bypassPrice(mover: Mover, route: Route): Price {
  const { corners, terrain } = route;
  const rate = bypassRate(mover, route);
  const price = priced(rate, 'A4.31', 'Bypass', { bypass: { corners, terrain } });
  if (corners.length > 3) double(price, 'A4.31', 'more than two hexsides');
  price.rate = rate;
  return price;
}

/** The way into a Location. */
function approach(mover: Mover, to: Place, crossing: Crossing | undefined): Crossing | Bar {
  const { state } = mover;
  if (mover.isOffboard) {
    return mover.stack.every((each) => mayEnterAt(state, each, to))
      ? { to, direction: 0, hexside: null, road: to.roadOffMap, climb: 0, rowhouse: false }
      : bar('no-entry', 'A2.5', `may not enter the map at ${to.label}`);
  }
  if (!crossing) {
    const rule = state.phase === 'advance' ? 'A4.7' : 'A4.1';
    return bar('not-adjacent', rule, `cannot get from ${mover.place.label} to ${to.label} in one step`);
  }
  return leadsOut(mover.corners, crossing) ? crossing : bar('no-bypass', 'A4.31', `is at no vertex of ${to.label}`);
}

/** The dearest that the special rules make it for any of them. */
export const specialCost = ({ state, stack }: Mover, to: Place): Modifier[] =>
  stack
    .map((each) => guidedModifiers(state, 'cost', each, stack, to))
    .reduce((most, each) => (totalOf(each) > totalOf(most) ? each : most));

function groundPrice(mover: Mover, { to, direction, rowhouse }: Crossing, hasRoad: boolean, way: Way): Price {
  if (way.route) return bypassPrice(mover, way.route);
  if (direction === null) return priced(1, 'A4.13', 'stairs');
  return rowhouse ? priced(ROWHOUSE_MF, 'A4.13', 'rowhouse') : ratePrice(mover, to, hasRoad, way.stride);
}

/** The book's price of entering another Location. From offboard, a unit first walks along the edge (A2.51). */
export function bookPrice(mover: Mover, to: Place, way: Way): Price | Bar {
  const { state, board } = mover;
  const crossing = approach(mover, to, way.crossing);
  if (isBar(crossing)) return crossing;
  const { hexside, climb } = crossing;
  const hasRoad = crossing.road && !mover.corners;
  const refused = barsRate(mover, to, hasRoad, way);
  if (refused) return refused;
  const price = groundPrice(mover, crossing, hasRoad, way);
  const isSmoky = state.smoke.length > 0 && state.phase === 'movement' && smokeAt(state, to) > 0;
  const walk = mover.isOffboard ? board.range(mover.place, to) : 0;
  if (isSmoky) pay(price, 1, 'A24.7', 'SMOKE');
  if (climb > 0) double(price, 'A4.133', 'uphill');
  if (climb !== 0) pay(price, climb > 0 ? 2 * (climb - 1) : Math.max(0, -climb - 1), 'A4.133', 'levels between');
  if (hexside && !hasRoad) pay(price, board.chart[hexside].mf, 'A4.131', hexside);
  if (walk > 0) pay(price, walk, 'A2.51', 'offboard hexes');
  const crowding = overstacking(state, crowdIn(state, mover.stack, to), 'entering', to.label);
  if (crowding.length > 0) price.modifiers.push(...crowding);
  if (!mover.isByTheBook) price.modifiers.push(...specialCost(mover, to));
  if (mover.paysDouble()) double(price, 'A7.7', 'Encircled');
  if (!mover.isOffboard) price.stance.from = mover.location;
  if (isSmoky || walk > 0) price.isByRoad = false;
  if (price.rate !== undefined && climb > 0) price.rate *= 2;
  return price;
}

/** From Bypass, the price of going further round the obstacle, or into it (A4.3, A4.31). */
export function obstaclePrice(mover: Mover, way: Way): Price | Bar {
  const refused = barsRate(mover, mover.place, false, way);
  if (refused) return refused;
  const { route } = way;
  if (!route) return ratePrice(mover, mover.place, false, way.stride);
  const { rate = 1, stance = {} } = mover.march;
  const further = changed(stance, { bypass: { corners: route.corners, terrain: route.terrain } });
  const price = priced(Math.max(rate, bypassRate(mover, route)), 'A4.31', 'Bypass', further);
  price.rate = rate;
  return price;
}

/** Beyond the edge lies the mirror image of the unit's hex (A2.6). */
export function exitPrice(mover: Mover): Price | Bar {
  const { board, place } = mover;
  const ways = waysOut(mover.first);
  const isAtEdge = ways?.some((way) => !board.beside(place, way)) ?? place.edges.length > 0;
  if (mover.isOffboard || place.storey > 0 || !isAtEdge)
    return bar('not-at-edge', 'A2.6', 'is not at the edge of the map');
  const price = ways
    ? priced(1, 'A2.6', 'leaving from Bypass')
    : ratePrice(mover, place, place.roadOffMap, place.terrain.includes('shellholes') ? { bare: true } : {});
  if (mover.paysDouble()) double(price, 'A7.7', 'Encircled');
  return price;
}

/** A foxhole cannot be overstacked. One that the enemy has kept hidden is not there to be used. */
export function barsFoxhole(state: State, stack: Stack, place: Place): Bar | undefined {
  const known = state.foxholes.filter(
    ({ location, hiddenBy = stack[0].side }) => location === place.label && hiddenBy === stack[0].side,
  );
  if (known.length === 0) return bar('no-foxhole', 'A4.13', `has no foxhole to enter in ${place.label}`);
  const inside = crowdIn(state, stack, place).filter((unit) => unit.entrenched ?? stack.includes(unit));
  const isFull = squadsIn(state, inside) > sum(known.map(({ squads }) => squads));
  return isFull ? bar('foxhole-full', 'A5.1', `finds no room in the foxholes in ${place.label}`) : undefined;
}
