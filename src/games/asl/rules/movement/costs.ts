// What a step costs (A2.51, A2.6, A4.13 to A4.133, A4.31, A5.11). The rates for stairs, rowhouses, shellholes, foxholes
// and changes of several levels belong to chapter B, and are stand-ins that agree with the examples in chapter A.
import { bar } from '../../../../core/citation.js';
import { joined, sum } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import { applied } from '../../../../systems/fire/volley.js';
import type { RuleId } from '../../citations.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Modifier } from '../../types.js';
import { cavalryCost, paysAsCavalry } from '../cavalry/pace.js';
import { changed } from '../changes.js';
import { isEncircled } from '../fire/encirclement.js';
import type { Stance } from '../fire/terms.js';
import { drm, times, totalOf } from '../modifiers.js';
import { guidedModifiers } from '../nations/guides.js';
import { entryPlaces } from '../set-up/entry.js';
import { smokeAt } from '../sight.js';
import { overstacking, squadsIn } from '../stacking.js';
import { boardOf, placeOf, stackIn } from '../units.js';
import { allowanceOf } from './allowance.js';
import { bypassRoute, cornersOf, isWayOut, type Route, waysOut } from './bypass.js';
import { isBar, marchOf, type Stack } from './stack.js';
import type { Stride } from './terms.js';

const ROWHOUSE_MF = 3;

export interface Price {
  /** In the order in which they apply. */
  readonly modifiers: readonly Modifier[];
  readonly stance: Stance;
  /** It counts toward the road bonus. */
  readonly isByRoad: boolean;
  /** The MF that stand for a cost of "all". */
  readonly all: number | undefined;
  readonly rate: number | undefined;
}

export const priced = (modifiers: readonly Modifier[], stance: Stance = {}, all?: number, rate?: number): Price => ({
  modifiers,
  stance,
  isByRoad: false,
  all,
  rate,
});

export const dearer = ({ modifiers, stance, isByRoad, all, rate }: Price, more: readonly Modifier[]): Price => ({
  modifiers: modifiers.concat(more),
  stance,
  isByRoad,
  all,
  rate,
});

export const pay = (mf: number | false | undefined, rule: RuleId, reason: string): Modifier[] =>
  drm(mf, rule, reason, 'cost');

export const doubled = (holds: boolean, rule: RuleId, reason: string): Modifier[] =>
  times(holds && 2, rule, reason, 'cost');

export const LEAST_MF = 0.5;

export const costOf = (modifiers: readonly Modifier[]): number => Math.max(LEAST_MF, applied(0, modifiers));

const othersAt = (state: State, stack: Stack, place: Place): Unit[] =>
  stackIn(state, stack[0].side, place).filter(({ id }) => !stack.some((unit) => unit.id === id));

const nameOf = memo((terrain: Place['terrain']): string => terrain.join(' and ').replaceAll('-', ' '));

function terrainPrice(state: State, stack: Stack, place: Place, { bare }: Stride): Price {
  const reason = nameOf(place.terrain);
  const stance = bare ? { bare } : {};
  const isRidden = stack.every((unit) => paysAsCavalry(state, unit));
  const mf = isRidden ? cavalryCost(state, place) : place.mf;
  if (mf === 'all') {
    const own = (unit: Unit): number => allowanceOf(state, unit, stack).value - (marchOf(unit).doubleTime ?? 0);
    const all = Math.max(1, ...stack.map(own));
    return priced(pay(all, 'A4.13', reason), stance, all);
  }
  if (isRidden) return priced(pay(mf, 'A13.3', reason), stance);
  const { shellholes, open } = boardOf(state).chart;
  const saved = bare ? Number(shellholes.mf) - Number(open.mf) : 0;
  return priced(pay(mf - saved, place.terrain.length > 1 ? 'A2.4' : 'A4.13', reason), stance);
}

function barsRate(place: Place, hasRoad: boolean, { cover, bare, bypass }: Stride): Bar | undefined {
  if (cover && (!hasRoad || bypass || place.terrain.includes('open'))) {
    return bar('no-such-rate', 'A4.132', 'has no choice here between a road and other terrain');
  }
  if (!bare) return undefined;
  const isBareable = place.terrain.includes('shellholes') && !hasRoad && !bypass;
  return isBareable ? undefined : bar('no-such-rate', 'A4.13', 'has no shellholes to cross in the open');
}

/** The Cost of Terrain, at the rate that the step asks for. */
function ratePrice(state: State, stack: Stack, to: Place, hasRoad: boolean, stride: Stride): Price {
  if (!hasRoad || stride.cover) return terrainPrice(state, stack, to, stride);
  return {
    modifiers: pay(1, 'A4.132', 'road'),
    stance: { road: true },
    isByRoad: true,
    all: undefined,
    rate: undefined,
  };
}

function bypassPrice(state: State, { corners, terrain }: Route): Price {
  const rate = Number(boardOf(state).chart[terrain].mf);
  const modifiers = joined([
    pay(rate, 'A4.31', 'Bypass'),
    doubled(corners.length > 3, 'A4.31', 'more than two hexsides'),
  ]);
  return priced(modifiers, { bypass: { corners, terrain } }, undefined, rate);
}

/** The way into a Location. */
function approach(state: State, stack: Stack, from: Place, to: Place): Crossing | Bar {
  if (stack[0].offboard) {
    return stack.every((each) => entryPlaces(state, each).includes(to))
      ? { to, direction: 0, hexside: null, road: to.roadOffMap, climb: 0, rowhouse: false }
      : bar('no-entry', 'A2.5', `may not enter the map at ${to.label}`);
  }
  const crossing = boardOf(state).crossing(from, to);
  if (!crossing) {
    const rule = state.phase === 'advance' ? 'A4.7' : 'A4.1';
    return bar('not-adjacent', rule, `cannot get from ${from.label} to ${to.label} in one step`);
  }
  return isWayOut(stack[0], crossing) ? crossing : bar('no-bypass', 'A4.31', `is at no vertex of ${to.label}`);
}

/** The dearest that the special rules make it for any of them. */
const specialCost = (state: State, stack: Stack, to: Place): Modifier[] =>
  state.scenario.special
    ? stack
        .map((each) => guidedModifiers(state, 'cost', each, stack, to))
        .reduce((most, each) => (totalOf(each) > totalOf(most) ? each : most))
    : [];

/** The book's price of entering another Location. From offboard, a unit first walks along the edge (A2.51). */
export function bookPrice(state: State, stack: Stack, to: Place, stride: Stride): Price | Bar {
  const unit = stack[0];
  const board = boardOf(state);
  const from = placeOf(state, unit);
  const way = approach(state, stack, from, to);
  if (isBar(way)) return way;
  const { direction, hexside, climb, rowhouse } = way;
  const hasRoad = way.road && !cornersOf(unit);
  const route = barsRate(to, hasRoad, stride) ?? (stride.bypass && bypassRoute(state, unit, to, stride.bypass));
  if (route && isBar(route)) return route;
  const indoors = direction === null ? pay(1, 'A4.13', 'stairs') : pay(rowhouse && ROWHOUSE_MF, 'A4.13', 'rowhouse');
  const base = route
    ? bypassPrice(state, route)
    : indoors.length > 0
      ? priced(indoors)
      : ratePrice(state, stack, to, hasRoad, stride);
  const isSmoky = state.phase === 'movement' && smokeAt(state, to) > 0;
  const walk = unit.offboard ? board.range(from, to) : 0;
  const isFirst = marchOf(unit).entered === 0;
  return {
    modifiers: joined([
      base.modifiers,
      pay(isSmoky && 1, 'A24.7', 'SMOKE'),
      doubled(climb > 0, 'A4.133', 'uphill'),
      pay(climb > 0 ? 2 * (climb - 1) : Math.max(0, -climb - 1), 'A4.133', 'levels between'),
      hexside && !hasRoad ? pay(board.chart[hexside].mf, 'A4.131', hexside) : [],
      pay(walk, 'A2.51', 'offboard hexes'),
      overstacking(state, joined([othersAt(state, stack, to), stack]), 'entering', to.label),
      specialCost(state, stack, to),
      doubled(isFirst && stack.some((each) => isEncircled(state, each)), 'A7.7', 'Encircled'),
    ]),
    stance: unit.offboard ? base.stance : changed(base.stance, { from: unit.location }),
    isByRoad: base.isByRoad && !isSmoky && walk === 0,
    all: base.all,
    rate: base.rate !== undefined && climb > 0 ? 2 * base.rate : base.rate,
  };
}

/** From Bypass, the price of going further round the obstacle, or into it (A4.3, A4.31). */
export function obstaclePrice(state: State, stack: Stack, stride: Stride): Price | Bar {
  const [unit] = stack;
  const place = placeOf(state, unit);
  const route = barsRate(place, false, stride) ?? (stride.bypass && bypassRoute(state, unit, place, stride.bypass));
  if (route && isBar(route)) return route;
  if (!route) return ratePrice(state, stack, place, false, stride);
  const { rate = 1, stance = {} } = marchOf(unit);
  const further = bypassPrice(state, route);
  return priced(
    pay(Math.max(rate, further.rate ?? 1), 'A4.31', 'Bypass'),
    changed(stance, further.stance),
    undefined,
    rate,
  );
}

/** Beyond the edge lies the mirror image of the unit's hex (A2.6). */
export function exitPrice(state: State, stack: Stack): Price | Bar {
  const [unit] = stack;
  const place = placeOf(state, unit);
  const ways = waysOut(unit);
  const isAtEdge = ways?.some((way) => !boardOf(state).beside(place, way)) ?? place.edges.length > 0;
  if (unit.offboard || place.storey > 0 || !isAtEdge)
    return bar('not-at-edge', 'A2.6', 'is not at the edge of the map');
  const price = ways
    ? priced(pay(1, 'A2.6', 'leaving from Bypass'))
    : ratePrice(state, stack, place, place.roadOffMap, place.terrain.includes('shellholes') ? { bare: true } : {});
  const isEncircledStill = marchOf(unit).entered === 0 && stack.some((each) => isEncircled(state, each));
  return dearer(price, doubled(isEncircledStill, 'A7.7', 'Encircled'));
}

/** A foxhole cannot be overstacked. One that the enemy has kept hidden is not there to be used. */
export function barsFoxhole(state: State, stack: Stack, place: Place): Bar | undefined {
  const known = state.foxholes.filter(
    ({ location, hiddenBy = stack[0].side }) => location === place.label && hiddenBy === stack[0].side,
  );
  if (known.length === 0) return bar('no-foxhole', 'A4.13', `has no foxhole to enter in ${place.label}`);
  const inside = [...othersAt(state, stack, place).filter(({ entrenched }) => entrenched), ...stack];
  const isFull = squadsIn(state, inside) > sum(known.map(({ squads }) => squads));
  return isFull ? bar('foxhole-full', 'A5.1', `finds no room in the foxholes in ${place.label}`) : undefined;
}
