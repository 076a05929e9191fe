// What a routing unit has worked out about the ground, kept from one step of its rout to the next.
import { houseKey } from '../../../../core/house.js';
import { latest, steadier } from '../../../../core/memo.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { boardOf, placeOf, unitsOf } from '../units.js';
import type { Rout } from './terms.js';
import { isNextTo } from './threats.js';

/** A Location with Known enemies in it, and the first of them. */
export interface Post {
  readonly place: Place;
  readonly enemy: Unit;
}

/** How a Location lies to the Known enemies. */
interface Outlook {
  /** To each post. */
  readonly ranges: readonly number[];
  /** The posts that are ADJACENT, or in the Location itself. */
  readonly beside: readonly Post[];
  readonly isIgnorable: boolean;
}

export type Distances = ReadonlyMap<Place, number>;

export interface Survey {
  posts: readonly Post[] | undefined;
  readonly outlooks: Map<Place, Outlook>;
  readonly steps: Map<Crossing, number>;
  readonly searches: Map<Place, Distances>;
}

interface Surveyor {
  readonly state: State;
  readonly start: Place;
  readonly known: readonly Unit[];
  readonly survey: Survey;
}

export const freshSurvey = (): Survey => ({
  posts: undefined,
  outlooks: new Map(),
  steps: new Map(),
  searches: new Map(),
});

const keptSurvey = latest((..._: readonly unknown[]) => freshSurvey());
const [steadyKnown, steadyFriends] = [steadier<Unit>(), steadier<Unit>()];

/** The same survey for as long as nothing changes that the direction or the cost of a step depends on. */
export function surveyFor(state: State, unit: Unit, rout: Rout, known: readonly Unit[], isEncircled: boolean): Survey {
  const { scenario, turn, phase, smoke } = state;
  const friends = unitsOf(state, unit.side).filter(({ id }) => id !== unit.id);
  const { id, side, type } = unit;
  // A house rule may read anything.
  if (houseKey(state)) return freshSurvey();
  return keptSurvey(
    ...[scenario, turn, phase, smoke, id, side, type, rout.start, rout.allowance, isEncircled],
    steadyKnown(known),
    steadyFriends(friends),
  );
}

export function postsOf({ state, known, survey }: Surveyor): readonly Post[] {
  if (survey.posts) return survey.posts;
  const posts: Post[] = [];
  for (const enemy of known) {
    const place = placeOf(state, enemy);
    if (!posts.some((post) => post.place === place)) posts.push({ place, enemy });
  }
  return (survey.posts = posts);
}

/** The building that it starts in may be ignored, and so may cover that is no farther from some Known enemy. */
export function outlookFrom(course: Surveyor, place: Place): Outlook {
  const { state, start, survey } = course;
  const kept = survey.outlooks.get(place);
  if (kept) return kept;
  const { range } = boardOf(state);
  const posts = postsOf(course);
  const ranges = posts.map((post) => range(place, post.place));
  const beside = posts.filter(({ enemy }, i) => (ranges[i] ?? 0) <= 1 && isNextTo(state, place, enemy));
  const before = place === start ? ranges : outlookFrom(course, start).ranges;
  const isIgnorable =
    (place.house !== null && place.house === start.house) || ranges.some((each, i) => each <= (before[i] ?? 0));
  const outlook = { ranges, beside, isIgnorable };
  survey.outlooks.set(place, outlook);
  return outlook;
}

/** It may not end the phase there. */
export const isThreatened = (course: Surveyor, place: Place): boolean =>
  outlookFrom(course, place).beside.some((post) =>
    course.known.some(({ location, broken }) => location === post.enemy.location && !broken),
  );

export const isIgnorable = (course: Surveyor, place: Place): boolean => outlookFrom(course, place).isIgnorable;
