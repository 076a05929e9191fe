// Where a routing unit could go, as far as it knows (A10.5, A10.51). It plans by the enemies that it has seen so far,
// so one that it comes upon later may still leave it with nowhere to go.
import { bar } from '../../../../core/citation.js';
import { idsOf, plus } from '../../../../core/lists.js';
import { latest } from '../../../../core/memo.js';
import { type Crossing, type Mapboard, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar } from '../../types.js';
import { changed } from '../changes.js';
import { isEncircled } from '../fire/encirclement.js';
import { isSwapped } from '../house.js';
import { specialBan, specialModifiers, totalOf } from '../modifiers.js';
import { LEAST_MF } from '../movement/costs.js';
import { isByTheBook } from '../movement/mover.js';
import { houseCost } from '../movement/policy.js';
import { capacityOf, portageOf } from '../personnel.js';
import { smokeAt } from '../sight.js';
import { excessOf } from '../stacking.js';
import { boardOf, findUnit, placeAt, placeOf, refsOf, stackIn } from '../units.js';
import { outlookFrom, type Post } from './survey.js';
import { postsOf, type Survey, surveyFor } from './survey.js';
import type { Rout } from './terms.js';
import { armedEnemies, isKnownAt } from './threats.js';

const ROUT_MF = 6;
const WOUNDED_MF = 3;
const ROWHOUSE_MF = 3;
const FOXHOLE_MF = 1;

export interface Course {
  readonly state: State;
  readonly board: Mapboard;
  /** No special rule or house rule has a say in where it goes, or in how it stacks there. */
  readonly isByTheBook: boolean;
  readonly unit: Unit;
  readonly rout: Rout;
  readonly place: Place;
  readonly start: Place;
  /** The armed enemies that it has in sight, or has had. */
  readonly known: readonly Unit[];
  readonly isEncircled: boolean;
  readonly survey: Survey;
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
  const known = armedEnemies(state, unit.side).filter(
    (enemy) => isKnownAt(state, place, enemy) || rout.known.includes(enemy.id),
  );
  const isHemmed = rout.spent === 0 && isEncircled(state, unit);
  const survey = surveyFor(state, unit, rout, known, isHemmed);
  return {
    state,
    board: boardOf(state),
    isByTheBook: isByTheBook(state) && !isSwapped(state, 'stacking'),
    unit,
    rout,
    place,
    start: placeAt(state, rout.start),
    known,
    isEncircled: isHemmed,
    survey,
  };
}

/** The rout that is under way. */
export const currentCourse = latest((state: State): Course | undefined => {
  const unit = state.rout && findUnit(state, state.rout.unit);
  return state.rout && unit ? courseOf(state, unit, state.rout) : undefined;
});

/** A wound taken on the way counts at once. */
export const mfLeft = ({ unit, rout }: Course): number => Math.min(rout.allowance, allowanceOf(unit)) - rout.spent;

export const isCover = ({ building, terrain }: Place): boolean => building !== null || terrain.includes('woods');

const encirclement = (course: Course, from: Place): number => (course.isEncircled && from === course.start ? 2 : 1);

/** Whether it could enter for less by doing without cover: past shellholes, or along a road (A10.531, A4.132). */
export const canGoBare = ({ to, road, rowhouse }: Crossing): boolean =>
  !rowhouse && to.mf !== 1 && (road || to.terrain.includes('shellholes'));

function terrainCost({ board, rout }: Course, { to, road, direction, rowhouse }: Crossing, isBare: boolean): number {
  if (direction === null || (isBare && road)) return 1;
  if (rowhouse) return ROWHOUSE_MF;
  if (to.mf === 'all') return rout.allowance;
  return isBare ? Math.max(1, to.mf - Number(board.chart.shellholes.mf) + 1) : to.mf;
}

/** Concealed friends are left out, since the cost would tell which of them are Dummies. */
function overstackCost({ state, unit, isByTheBook }: Course, to: Place): number {
  const there = stackIn(state, unit.side, to);
  if (there.length === 0 && isByTheBook) return 0;
  const friends = there.filter(({ id, concealed }) => id !== unit.id && !concealed);
  return excessOf(state, plus(friends, unit), to.label);
}

/** A4.13 to A4.133, A5.11, A7.7, A24.7 */
function bookCost(course: Course, from: Place, crossing: Crossing, isBare: boolean): number {
  const { state, board, unit } = course;
  const { to, hexside, road, climb } = crossing;
  const smoke = state.smoke.length > 0 && smokeAt(state, to) > 0 ? 1 : 0;
  const terrain = terrainCost(course, crossing, isBare) + smoke;
  const wall = hexside && !road ? board.chart[hexside].mf : 0;
  const special = course.isByTheBook ? 0 : totalOf(specialModifiers(state, 'cost', unit, to));
  const levelsBetween = climb > 0 ? 2 * (climb - 1) : Math.max(0, -climb - 1);
  const overstack = overstackCost(course, to);
  const cost = Math.max(LEAST_MF, terrain * (climb > 0 ? 2 : 1) + levelsBetween + wall + overstack + special);
  return cost * encirclement(course, from);
}

function priceOf(course: Course, from: Place, crossing: Crossing, isBare: boolean): number | Bar {
  const mf = bookCost(course, from, crossing, isBare);
  if (course.isByTheBook) return mf;
  return houseCost(course.state, [course.unit], { from, to: crossing.to, mf, isOnward: from !== course.start });
}

/** The MF of a step, with those of any foxholes that it leaves or enters. */
function costOf(course: Course, from: Place, crossing: Crossing, isBare: boolean, foxholes = 0): number {
  const price = priceOf(course, from, crossing, isBare);
  if (typeof price !== 'number') return Infinity;
  return foxholes === 0 ? price : price + foxholes * FOXHOLE_MF * encirclement(course, from);
}

function barsByHouse(course: Course, from: Place, to: Place): Bar | undefined {
  const crossing = isSwapped(course.state, 'movement') && course.board.crossing(from, to);
  const price = crossing ? priceOf(course, from, crossing, canGoBare(crossing)) : 0;
  return typeof price === 'number' ? undefined : price;
}

export const leastCost = (course: Course, from: Place, crossing: Crossing): number =>
  costOf(course, from, crossing, canGoBare(crossing));

const GOING_BACK = bar('rout-returns', 'A10.5', 'may not rout back to where it began');
const MUST_STOP = bar('rout-ends', 'A10.51', 'has reached cover, and may go on only into woods or a building');

/** The rules of direction, which hold whatever its destination (A10.51). */
export function barsDirection(course: Course, from: Place, to: Place): Bar | undefined {
  return barsHeading(course, from, to, course.rout.arrived === true && from === course.place);
}

export function barsHeading(course: Course, from: Place, to: Place, hasArrived: boolean): Bar | undefined {
  const { state, unit, start } = course;
  if (to === start) return GOING_BACK;
  const here = outlookFrom(course, from);
  const there = outlookFrom(course, to);
  const posts = postsOf(course);
  for (let i = 0; i < posts.length; i++) {
    const post = posts[i] as Post;
    if ((there.ranges[i] as number) < (here.ranges[i] as number)) return post.toward;
    if (there.beside.length > 0 && post.place !== from && there.beside.includes(post)) return post.adjacent;
  }
  const isSheltered = from !== start && (hasArrived || !here.isIgnorable) && here.beside.length === 0 && isCover(from);
  if (isSheltered && !isCover(to)) return MUST_STOP;
  return course.isByTheBook ? undefined : (specialBan(state, 'enter', unit, to) ?? barsByHouse(course, from, to));
}

/** Its MF, less what it costs to leave its foxhole. */
export const mfAfoot = (course: Course): number =>
  mfLeft(course) - (course.unit.entrenched ? FOXHOLE_MF * encirclement(course, course.place) : 0);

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

/** What `mfAfoot` would be after a step into another Location, other than a Low Crawl. */
export function mfAfter(course: Course, stride: Stride): number {
  const { unit, rout } = course;
  const spent = rout.spent + strideCost(course, stride);
  return Math.min(rout.allowance, allowanceOf(unit)) - spent - (stride.entrenched ? FOXHOLE_MF : 0);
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
  const { state, board, isByTheBook, start, known, isEncircled, survey } = course;
  const unit = changed(course.unit, { location: to.label, entrenched });
  return { state, board, isByTheBook, unit, rout, place: to, start, known, isEncircled, survey };
}
