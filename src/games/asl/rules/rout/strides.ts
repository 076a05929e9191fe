// Which steps of a rout are lawful, and when it may stop (A10.5 to A10.52).
import { bar } from '../../../../core/citation.js';
import { inWords } from '../../../../core/lists.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar } from '../../types.js';
import { isSwapped } from '../house.js';
import { barsFoxhole } from '../movement/costs.js';
import { hasFoxholes } from '../movement/ways.js';
import { findUnits } from '../units.js';
import { aimsOf, mfBetween, mfToNearest } from './aims.js';
import { barsDirection, canGoBare, type Course, courseAfter, leastCost } from './course.js';
import { mfAfoot, mfAfter, mfLeft, type Stride, strideCost, within } from './course.js';
import { neverSurrenders } from './surrender.js';
import { isThreatened } from './survey.js';
import { interdictorsOf, mustRout } from './threats.js';

/** Why a unit may not begin a rout (A10.5, A19.12). */
export function barsRouting(state: State, unit: Unit): Bar | undefined {
  if (!unit.broken) return bar('not-broken', 'A10.5', 'is not broken');
  if (unit.melee) return bar('in-melee', 'A10.5', 'is held in Melee');
  if (unit.routed) return bar('already-routed', 'A10.5', 'has already routed in this phase');
  if (unit.pinned) return bar('pinned', 'A10.53', 'is pinned');
  if ((unit.dm && !unit.disrupted) || mustRout(state, unit)) return undefined;
  return unit.disrupted
    ? bar('disrupted', 'A19.12', 'is Disrupted, and routs only when it must')
    : bar('not-desperate', 'A10.5', 'is not under DM, and nothing forces it to rout');
}

function barsCrawling({ state, unit, rout, known }: Course, to: Place): Bar | undefined {
  if (rout.spent > 0) return bar('crawl-too-late', 'A10.52', 'has spent MF, and a Low Crawl takes them all');
  if (unit.disrupted && !neverSurrenders(state, unit))
    return bar('disrupted', 'A19.12', 'is too Disrupted to Low Crawl');
  if (to.terrain.includes('marsh')) return bar('crawl-into-marsh', 'A10.52', 'may not Low Crawl into a marsh');
  return known.some(({ location }) => location === unit.location)
    ? bar('crawl-from-enemy', 'A10.52', "may not Low Crawl out of an enemy's Location")
    : undefined;
}

/** More than any error in rounding a sum of MF. */
const SLACK = 1e-9;

/** A step that the unit could take but for its destination. */
interface Step {
  readonly stride: Stride;
  /** What the cheapest way into that Location costs, and the MF that this one leaves to go on with. */
  readonly least: number;
  readonly left: number;
}

const stepOf = (course: Course, stride: Stride): Step => ({
  stride,
  least: leastCost(course, course.place, stride.crossing),
  left: stride.lowCrawl ? 0 : mfAfter(course, stride),
});

/** It need not take the shortest way, if it still gets there. On that way it may take cover and fall short. */
function keepsTo(course: Course, { stride, least, left }: Step, aim: Place): boolean {
  const { crossing, bare, entrenched, lowCrawl } = stride;
  const { to } = crossing;
  if (to === aim) return true;
  const before = (): number => mfBetween(course, course.place, aim, course.rout.allowance);
  // The search stops at the longest way on that could pass one of the tests below.
  const rest = mfBetween(course, to, aim, Math.max(left, mfLeft(course) - least + SLACK));
  if (lowCrawl) return least + rest <= mfLeft(course) && rest < before();
  const takesCover = entrenched ?? (!bare && to.terrain.includes('shellholes'));
  return rest <= left || (takesCover && least + rest === before());
}

/** With no cover to make for and no enemy beside it, its whole rout may be into the foxholes where it stands. */
function barsEntrenching(course: Course, { aim, bare, entrenched, lowCrawl }: Stride): Bar | undefined {
  const { state, unit, place, rout } = course;
  if (!entrenched || bare || lowCrawl || unit.entrenched || rout.spent > 0) {
    return bar('not-adjacent', 'A10.5', `can rout within ${place.label} only into its foxholes, and only at the start`);
  }
  if (aim) return bar('off-course', 'A10.51', `must make for ${aim.label}`);
  if (isThreatened(course, place)) return barsStopping(course);
  const noRoom = barsFoxhole(state, [unit, ...findUnits(state, rout.leaders)], place);
  return noRoom && { ...noRoom, rule: 'A10.531' };
}

/** What bars a step in a lawful direction, whatever its destination. */
function barsManner(course: Course, stride: Stride): Bar | undefined {
  const { crossing, bare, entrenched, lowCrawl } = stride;
  const { to } = crossing;
  const { state, unit, rout } = course;
  const barred = lowCrawl && barsCrawling(course, to);
  if (barred) return barred;
  if (bare && (entrenched || lowCrawl || !canGoBare(crossing))) {
    return bar('no-cheaper-way', 'A10.531', `can save no MF by entering ${to.label} without its cover`);
  }
  const noRoom = entrenched && barsFoxhole(state, [unit, ...findUnits(state, rout.leaders)], to);
  if (noRoom) return { ...noRoom, rule: 'A10.531' };
  const cost = strideCost(course, stride);
  if (cost <= mfLeft(course)) return undefined;
  return bar('out-of-points', 'A10.5', `needs ${cost} MF to enter ${to.label}, and has ${Math.max(0, mfLeft(course))}`);
}

const isDeadEnd = (course: Course, stride: Stride): boolean =>
  isThreatened(course, stride.crossing.to) &&
  mfToNearest(courseAfter(course, stride), (each) => !isThreatened(course, each)) === undefined;

export function barsStride(course: Course, stride: Stride): Bar | undefined {
  const { crossing, aim, lowCrawl } = stride;
  const { to } = crossing;
  const { place, rout } = course;
  if (rout.halted) return bar('rout-over', rout.halted === 'crawled' ? 'A10.52' : 'A10.53', 'can rout no farther');
  if (to === place) return barsEntrenching(course, stride);
  const barred = barsDirection(course, place, to) ?? barsManner(course, stride);
  if (barred) return barred;
  if (aim && !keepsTo(course, stepOf(course, stride), aim)) {
    return bar('off-course', lowCrawl ? 'A10.52' : 'A10.51', `must make for ${aim.label}`);
  }
  return isDeadEnd(course, stride)
    ? bar('dead-end', 'A10.5', `could not get away from the enemy by way of ${to.label}`)
    : undefined;
}

const isOver = (course: Course): boolean => course.rout.halted !== undefined || mfLeft(course) <= 0;

const MANNERS: readonly Pick<Stride, 'bare' | 'entrenched' | 'lowCrawl'>[] = [
  { bare: undefined, entrenched: undefined, lowCrawl: undefined },
  { bare: true, entrenched: undefined, lowCrawl: undefined },
  { bare: undefined, entrenched: true, lowCrawl: undefined },
  { bare: undefined, entrenched: undefined, lowCrawl: true },
  { bare: undefined, entrenched: true, lowCrawl: true },
];

/** The steps into other Locations, in every manner, that `barsStride` would pass if it had no destination. */
function stepsOf(course: Course): Step[] {
  const { state, board, place, rout } = course;
  const steps: Step[] = [];
  for (const crossing of board.crossings(place)) {
    if (barsDirection(course, place, crossing.to)) continue;
    const isDug = hasFoxholes(state, crossing.to);
    for (const { bare, entrenched, lowCrawl } of MANNERS) {
      // `barsManner` refuses these too, but only after it has put its reason into words.
      if ((bare && !canGoBare(crossing)) || (entrenched && !isDug) || (lowCrawl && rout.spent > 0)) continue;
      const stride = { crossing, aim: null, bare, entrenched, lowCrawl };
      if (!barsManner(course, stride) && !isDeadEnd(course, stride)) steps.push(stepOf(course, stride));
    }
  }
  return steps;
}

export function stridesOf(course: Course): Stride[] {
  if (isOver(course)) return [];
  const { state, place } = course;
  const strides: Stride[] = [];
  if (hasFoxholes(state, place)) {
    const entrenching = { crossing: within(place), aim: null, entrenched: true } as const;
    if (!barsStride(course, entrenching) && aimsOf(course).choices.includes(null)) strides.push(entrenching);
  }
  const steps = stepsOf(course);
  if (steps.length === 0) return strides;
  for (const aim of aimsOf(course).choices) {
    for (const step of steps) {
      const { crossing, bare, entrenched, lowCrawl } = step.stride;
      if (!aim || keepsTo(course, step, aim)) strides.push({ crossing, aim, bare, entrenched, lowCrawl });
    }
  }
  return strides;
}

/**
 * One step that it can afford, to where it may stop, settles this without a search. If it has no cover to make for,
 * that step is lawful, and if it has, so is the first on the way there. A house rule may price the two differently.
 */
export function canGoOn(course: Course): boolean {
  if (isOver(course)) return false;
  const { state, place } = course;
  const isSafe = (crossing: Crossing): boolean =>
    !barsDirection(course, place, crossing.to) &&
    leastCost(course, place, crossing) <= mfAfoot(course) &&
    !isThreatened(course, crossing.to);
  return (!isSwapped(state, 'movement') && course.board.crossings(place).some(isSafe)) || stridesOf(course).length > 0;
}

/** Why a unit that has begun to rout, and could go on, must do so. */
export function barsStopping(course: Course): Bar | undefined {
  if (isThreatened(course, course.place)) {
    return bar('beside-enemy', 'A10.5', 'may not end its rout ADJACENT to an unbroken enemy');
  }
  const { choices } = aimsOf(course);
  if (choices.includes(null)) return undefined;
  const labels = choices.flatMap((aim) => aim?.label ?? []);
  return bar('short-of-cover', 'A10.51', `must go on toward ${inWords(labels, 'or')}`);
}

/** Whether some whole rout gets it away with no Low Crawl, and no Interdiction by an enemy that it knows of (A20.21). */
export function canEscape(outset: Course): boolean {
  const tried = new Set<string>();
  const escapes = (course: Course): boolean =>
    stridesOf(course).some((stride) => {
      const { crossing, bare, entrenched } = stride;
      const entry = { unit: course.unit.id, from: course.place, to: crossing.to, bare, entrenched };
      if (stride.lowCrawl || interdictorsOf(course.state, course.known, entry).length > 0) return false;
      const next = courseAfter(course, stride);
      const key = [
        next.place.label,
        next.rout.spent,
        next.rout.destination,
        next.rout.arrived,
        stride.entrenched,
      ].join();
      if (tried.has(key)) return false;
      tried.add(key);
      return !barsStopping(next) || escapes(next);
    });
  return escapes(outset);
}
