// What a routing unit has worked out about the ground, kept from one step of its rout to the next.
import { bar } from '../../../../core/citation.js';
import { houseKey } from '../../../../core/house.js';
import { latest, steadier } from '../../../../core/memo.js';
import type { Tree } from '../../../../hex/search.js';
import { type Crossing, distance, type Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar } from '../../types.js';
import { placeOf } from '../units.js';
import type { Rout } from './terms.js';
import { isNextTo } from './threats.js';

/** A Location with Known enemies in it, and the first of them. */
export interface Post {
  readonly place: Place;
  readonly enemy: Unit;
  /** The bars on a step toward it and on one to beside it, made once since a search meets them at every turn. */
  readonly toward: Bar;
  readonly adjacent: Bar;
}

/** How a Location lies to the Known enemies. */
interface Outlook {
  /** To each post. */
  readonly ranges: readonly number[];
  /** The posts that are ADJACENT, or in the Location itself. */
  readonly beside: readonly Post[];
  readonly isIgnorable: boolean;
}

/** A search from one Location, which has missed nothing within `radius`. That is -1 if it stopped at a goal. */
export interface Search {
  readonly tree: Tree;
  readonly radius: number;
}

export interface Survey {
  posts: readonly Post[] | undefined;
  readonly outlooks: Map<Place, Outlook>;
  readonly steps: Map<Crossing, number>;
  readonly searches: Map<Place, Search>;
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

const keptSurvey = latest((_read: readonly unknown[]) => freshSurvey());
const [steadyKnown, steadyFriends, steadyRead] = [steadier<Unit>(), steadier<Unit>(), steadier<unknown>()];

/** The same survey for as long as nothing changes that the direction or the cost of a step depends on. */
export function surveyFor(state: State, unit: Unit, rout: Rout, known: readonly Unit[], isEncircled: boolean): Survey {
  // A house rule may read anything.
  if (houseKey(state)) return freshSurvey();
  const { scenario, turn, phase, smoke } = state;
  const { id, side, type } = unit;
  const friends = steadyFriends(state.units[side].filter((other) => other.id !== id));
  const foes = steadyKnown(known);
  return keptSurvey(
    steadyRead([scenario, turn, phase, smoke, id, side, type, rout.start, rout.allowance, isEncircled, foes, friends]),
  );
}

export function postsOf({ state, known, survey }: Surveyor): readonly Post[] {
  if (survey.posts) return survey.posts;
  const posts: Post[] = [];
  for (const enemy of known) {
    const place = placeOf(state, enemy);
    if (posts.some((post) => post.place === place)) continue;
    const toward = bar('toward-enemy', 'A10.51', `may not rout closer to ${enemy.id}`);
    const adjacent = bar('beside-enemy', 'A10.51', `may not rout to a Location ADJACENT to ${enemy.id}`);
    posts.push({ place, enemy, toward, adjacent });
  }
  return (survey.posts = posts);
}

function lookFrom(course: Surveyor, place: Place): Outlook {
  const { state, start, survey } = course;
  const ranges: number[] = [];
  const beside: Post[] = [];
  const before = place === start ? ranges : outlookFrom(course, start).ranges;
  // The building that it starts in may be ignored, and so may cover that is no farther from some Known enemy.
  let isIgnorable = place.house !== null && place.house === start.house;
  for (const post of postsOf(course)) {
    const range = distance(place, post.place);
    ranges.push(range);
    if (range <= (before[ranges.length - 1] as number)) isIgnorable = true;
    if (range <= 1 && isNextTo(state, place, post.enemy)) beside.push(post);
  }
  const outlook = { ranges, beside, isIgnorable };
  survey.outlooks.set(place, outlook);
  return outlook;
}

export const outlookFrom = (course: Surveyor, place: Place): Outlook =>
  course.survey.outlooks.get(place) ?? lookFrom(course, place);

/** It may not end the phase there. */
export const isThreatened = (course: Surveyor, place: Place): boolean =>
  outlookFrom(course, place).beside.some((post) =>
    course.known.some(({ location, broken }) => location === post.enemy.location && !broken),
  );

export const isIgnorable = (course: Surveyor, place: Place): boolean => outlookFrom(course, place).isIgnorable;
