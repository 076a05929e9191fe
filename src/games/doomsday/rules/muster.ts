// Finding the posts of a state's forces, and changing them.
import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Hq, Unit } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import { type Side, withSide } from '../terms.js';
import type { Play } from '../types.js';
import { type Face, facesIn, type Post } from './posts.js';
import { type Muster, Roster } from './roster.js';

const PACT_UNITS = new Roster();
const NATO_UNITS = new Roster();
const PACT_HQS = new Roster();
const NATO_HQS = new Roster();

const unitRoster = ({ scenario, units }: State, side: Side): Roster =>
  (side === 'pact' ? PACT_UNITS : NATO_UNITS).follow(scenario, side === 'pact' ? units.pact : units.nato);

const hqRoster = ({ scenario, hqs }: State, side: Side): Roster =>
  (side === 'pact' ? PACT_HQS : NATO_HQS).follow(scenario, side === 'pact' ? hqs.pact : hqs.nato);

export const unitMuster = (state: State, side: Side): Muster<Unit> => unitRoster(state, side).muster as Muster<Unit>;

export const hqMuster = (state: State, side: Side): Muster<Hq> => hqRoster(state, side).muster as Muster<Hq>;

export const postWith = (state: State, face: Face): Post | undefined =>
  (face.isHq ? hqRoster(state, face.side) : unitRoster(state, face.side)).find(face);

export function forcePost(state: State, id: string): Post | undefined {
  const face = facesIn(state.scenario).get(id);
  return face && postWith(state, face);
}

export function unitPost(state: State, id: string): Post<Unit> | undefined {
  const post = forcePost(state, id);
  return post?.isHq ? undefined : (post as Post<Unit> | undefined);
}

export function hqPost(state: State, id: string): Post<Hq> | undefined {
  const post = forcePost(state, id);
  return post?.isHq ? (post as Post<Hq>) : undefined;
}

/** The HQs, and then the units. */
export const postsOf = (state: State, side: Side): readonly Post[] =>
  (hqMuster(state, side).posts as readonly Post[]).concat(unitMuster(state, side).posts);

/** Puts a force on the map, changes one that is there, or takes it off, and tells nobody. */
export function repost(play: Play, was: Post | undefined, now: Post | undefined): void {
  const { state } = play;
  const { side, isHq } = (was ?? now) as Post;
  if (isHq) play.set({ hqs: withSide(state.hqs, side, hqRoster(state, side).amend(was, now) as Hq[]) });
  else play.set({ units: withSide(state.units, side, unitRoster(state, side).amend(was, now) as Unit[]) });
}

/** Changes some of a side's units at once, in no marker that bears on a zone or a line, and tells nobody. */
export function repostAll(play: Play, side: Side, changed: readonly Post[]): void {
  const { state } = play;
  play.set({ units: withSide(state.units, side, unitRoster(state, side).amendAll(changed) as Unit[]) });
}

const cadresIn = memo((scenario: Scenario) =>
  groupBy(
    [...facesIn(scenario).values()].filter(({ kind, division }) => kind === 'cadre' && division !== undefined),
    ({ division }) => division,
  ),
);

/** The cadre of a division, if it is on the map. */
export function cadrePost(state: State, division: string | undefined, side: Side): Post<Unit> | undefined {
  for (const face of cadresIn(state.scenario).get(division) ?? []) {
    const cadre = postWith(state, face);
    if (cadre && face.side === side) return cadre as Post<Unit>;
  }
  return undefined;
}
