// Where a routing unit could go, as far as it knows (A10.5, A10.51). It plans by the enemies that it has seen so far,
// so one that it comes upon later may still leave it with nowhere to go.
import { bar } from '../../../../core/citation.js';
import { idsOf } from '../../../../core/lists.js';
import { costsFrom, type Crossing, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar } from '../../types.js';
import { changed } from '../changes.js';
import { isEncircled } from '../fire/encirclement.js';
import { isSwapped } from '../house.js';
import { specialBan, specialModifiers, totalOf } from '../modifiers.js';
import { LEAST_MF } from '../movement/costs.js';
import { houseCost } from '../movement/policy.js';
import { capacityOf, portageOf } from '../personnel.js';
import { rangeBetween, smokeAt } from '../sight.js';
import { excessOf } from '../stacking.js';
import { boardOf, findUnit, placeAt, placeOf, refsOf, unconcealedAt } from '../units.js';
import type { Rout } from './terms.js';
import { armedEnemies, enemiesKnownAt, isNextTo } from './threats.js';

const ROUT_MF = 6;
const WOUNDED_MF = 3;
const ROWHOUSE_MF = 3;
const FOXHOLE_MF = 1;

export interface Course {
  readonly state: State;
  readonly unit: Unit;
  readonly rout: Rout;
  readonly place: Place;
  readonly start: Place;
  /** The armed enemies that it has in sight, or has had. */
  readonly known: readonly Unit[];
  readonly isEncircled: boolean;
  /** The searches made so far, which hold for as long as it learns of no other enemy. */
  readonly searched: Map<Place, ReadonlyMap<Place, number>>;
}

const allowanceOf = ({ wounded }: Unit): number => (wounded ? WOUNDED_MF : ROUT_MF);

/** A leader must stay with the unit, so his wounds or his load slow it (A10.711, A17.2). */
export function freshRout(state: State, unit: Unit, leaders: readonly Unit[] = []): Rout {
  const paceOf = (leader: Unit): number =>
    allowanceOf(leader) - Math.max(0, portageOf(state, leader.weapons) - capacityOf(state, leader));
  const allowance = Math.max(0, Math.min(allowanceOf(unit), ...leaders.map(paceOf)));
  return { unit: unit.id, leaders: refsOf(leaders), start: unit.location, allowance, spent: 0, known: [] };
}

export function courseOf(state: State, unit: Unit, rout = freshRout(state, unit)): Course {
  const place = placeOf(state, unit);
  const inSight = enemiesKnownAt(state, unit.side, place);
  return {
    state,
    unit,
    rout,
    place,
    start: placeAt(state, rout.start),
    known: armedEnemies(state, unit.side).filter((enemy) => inSight.includes(enemy) || rout.known.includes(enemy.id)),
    isEncircled: rout.spent === 0 && isEncircled(state, unit),
    searched: new Map(),
  };
}

/** The rout that is under way. */
export function currentCourse(state: State): Course | undefined {
  const unit = state.rout && findUnit(state, state.rout.unit);
  return state.rout && unit ? courseOf(state, unit, state.rout) : undefined;
}

/** A wound taken on the way counts at once. */
export const mfLeft = ({ unit, rout }: Course): number => Math.min(rout.allowance, allowanceOf(unit)) - rout.spent;

export const isCover = ({ building, terrain }: Place): boolean => building !== null || terrain.includes('woods');

/** It may not end the phase there. */
export const isThreatened = ({ state, known }: Course, place: Place): boolean =>
  known.some((enemy) => !enemy.broken && isNextTo(state, place, enemy));

/** The building that it starts in may be ignored, and so may cover that is no farther from some Known enemy. */
export function isIgnorable({ state, start, known }: Course, place: Place): boolean {
  const isNoFarther = (there: Place): boolean => rangeBetween(state, place, there) <= rangeBetween(state, start, there);
  return (
    (place.house !== null && place.house === start.house) || known.some((enemy) => isNoFarther(placeOf(state, enemy)))
  );
}

const encirclement = (course: Course, from: Place): number => (course.isEncircled && from === course.start ? 2 : 1);

/** Whether it could enter for less by doing without cover: past shellholes, or along a road (A10.531, A4.132). */
export const canGoBare = ({ to, road, rowhouse }: Crossing): boolean =>
  !rowhouse && to.mf !== 1 && (road || to.terrain.includes('shellholes'));

function terrainCost({ state, rout }: Course, { to, road, direction, rowhouse }: Crossing, isBare: boolean): number {
  const { chart } = boardOf(state);
  if (direction === null || (isBare && road)) return 1;
  if (rowhouse) return ROWHOUSE_MF;
  if (to.mf === 'all') return rout.allowance;
  return isBare ? Math.max(1, to.mf - Number(chart.shellholes.mf) + 1) : to.mf;
}

/** A4.13 to A4.133, A5.11, A7.7, A24.7 */
function bookCost(course: Course, from: Place, crossing: Crossing, isBare: boolean): number {
  const { state, unit } = course;
  const { to, hexside, road, climb } = crossing;
  const terrain = terrainCost(course, crossing, isBare) + (smokeAt(state, to) > 0 ? 1 : 0);
  const wall = hexside && !road ? boardOf(state).chart[hexside].mf : 0;
  const special = totalOf(specialModifiers(state, 'cost', unit, to));
  const levelsBetween = climb > 0 ? 2 * (climb - 1) : Math.max(0, -climb - 1);
  const overstack = excessOf(
    state,
    [...unconcealedAt(state, unit.side, to.label).filter(({ id }) => id !== unit.id), unit],
    to.label,
  );
  const cost = Math.max(LEAST_MF, terrain * (climb > 0 ? 2 : 1) + levelsBetween + wall + overstack + special);
  return cost * encirclement(course, from);
}

function priceOf(course: Course, from: Place, crossing: Crossing, isBare: boolean): number | Bar {
  const mf = bookCost(course, from, crossing, isBare);
  return houseCost(course.state, [course.unit], { from, to: crossing.to, mf, isOnward: from !== course.start });
}

/** The MF of a step, with those of any foxholes that it leaves or enters. */
export function costOf(course: Course, from: Place, crossing: Crossing, isBare: boolean, foxholes = 0): number {
  const price = priceOf(course, from, crossing, isBare);
  return typeof price === 'number' ? price + foxholes * FOXHOLE_MF * encirclement(course, from) : Infinity;
}

function barsByHouse(course: Course, from: Place, to: Place): Bar | undefined {
  const crossing = isSwapped(course.state, 'movement') && boardOf(course.state).crossing(from, to);
  const price = crossing ? priceOf(course, from, crossing, canGoBare(crossing)) : 0;
  return typeof price === 'number' ? undefined : price;
}

export const leastCost = (course: Course, from: Place, crossing: Crossing): number =>
  costOf(course, from, crossing, canGoBare(crossing));

const GOING_BACK = bar('rout-returns', 'A10.5', 'may not rout back to where it began');
const MUST_STOP = bar('rout-ends', 'A10.51', 'has reached cover, and may go on only into woods or a building');

/** The rules of direction, which hold whatever its destination (A10.51). */
export function barsDirection(course: Course, from: Place, to: Place): Bar | undefined {
  const { state, unit, known, start, rout } = course;
  if (to === start) return GOING_BACK;
  for (const enemy of known) {
    const there = placeOf(state, enemy);
    if (rangeBetween(state, to, there) < rangeBetween(state, from, there)) {
      return bar('toward-enemy', 'A10.51', `may not rout closer to ${enemy.id}`);
    }
    if (there !== from && isNextTo(state, to, enemy)) {
      return bar('beside-enemy', 'A10.51', `may not rout to a Location ADJACENT to ${enemy.id}`);
    }
  }
  const isSheltered =
    from !== start &&
    isCover(from) &&
    ((rout.arrived && from === course.place) || !isIgnorable(course, from)) &&
    !known.some((enemy) => isNextTo(state, from, enemy));
  return isSheltered && !isCover(to)
    ? MUST_STOP
    : (specialBan(state, 'enter', unit, to) ?? barsByHouse(course, from, to));
}

/** The least MF to each Location that it could rout to from `origin`. Foxholes do not count (A10.531). */
export function distancesFrom(course: Course, origin: Place): ReadonlyMap<Place, number> {
  const done = course.searched.get(origin);
  if (done) return done;
  const planned = { ...course, rout: changed(course.rout, { arrived: undefined }) };
  const distances = costsFrom(boardOf(course.state), origin, course.rout.allowance, (from, crossing) =>
    barsDirection(planned, from, crossing.to) ? Infinity : leastCost(course, from, crossing),
  );
  course.searched.set(origin, distances);
  return distances;
}

/** The other Locations that its MF can still take it to, with their distances. */
export function withinReach(course: Course): [Place, number][] {
  const { unit, place } = course;
  const left = mfLeft(course) - (unit.entrenched ? FOXHOLE_MF * encirclement(course, place) : 0);
  return [...distancesFrom(course, place)].filter(([to, cost]) => to !== place && cost <= left);
}

export interface Aims {
  /** What it may head for. `null` is nowhere in particular. */
  readonly choices: readonly (Place | null)[];
  /** Whether it declares one of them with its next step. */
  readonly isDue: boolean;
}

/** The nearest cover that it cannot ignore, or any nearer that it could. A declared one stands while it can be reached. */
export function aimsOf(course: Course): Aims {
  const { rout, place } = course;
  if (rout.arrived && !isThreatened(course, place)) return { choices: [null], isDue: false };
  const cover = withinReach(course).filter(([to]) => isCover(to) && !isThreatened(course, to));
  const declared = cover.find(([to]) => to.label === rout.destination);
  if (declared) return { choices: [declared[0]], isDue: false };
  const nearest = Math.min(...cover.flatMap(([to, cost]) => (isIgnorable(course, to) ? [] : cost)));
  const near = cover
    .filter(([, cost]) => cost <= nearest)
    .sort(([, one], [, other]) => one - other)
    .map(([to]) => to);
  if (nearest < Infinity) return { choices: near, isDue: true };
  return rout.spent === 0 ? { choices: [null, ...near], isDue: true } : { choices: [null], isDue: false };
}

/** One Location entered. */
export interface Stride {
  readonly crossing: Crossing;
  readonly aim: Place | null;
  readonly bare?: true | undefined;
  readonly entrenched?: true | undefined;
  readonly lowCrawl?: true | undefined;
}

/** The step into the foxholes of the Location that the unit is in. */
export const within = (to: Place): Crossing => ({
  to,
  direction: null,
  hexside: null,
  road: false,
  climb: 0,
  rowhouse: false,
});

export function strideCost(course: Course, { crossing, bare, entrenched }: Stride): number {
  const { place, unit } = course;
  if (crossing.to === place) return FOXHOLE_MF;
  return costOf(course, place, crossing, bare === true, (unit.entrenched ? 1 : 0) + (entrenched ? 1 : 0));
}

/** Where it stands after a step, before it has looked round. */
export function courseAfter(course: Course, stride: Stride): Course {
  const { crossing, aim, entrenched, lowCrawl } = stride;
  const { to } = crossing;
  const hasArrived = aim ? aim === to : course.rout.arrived && isCover(to);
  const rout = changed(course.rout, {
    spent: lowCrawl ? course.rout.allowance : course.rout.spent + strideCost(course, stride),
    known: idsOf(course.known),
    destination: aim && aim !== to ? aim.label : undefined,
    arrived: hasArrived ? true : undefined,
    halted: to === course.place ? 'entrenched' : lowCrawl && 'crawled',
  });
  return { ...course, rout, place: to, unit: changed(course.unit, { location: to.label, entrenched }) };
}
