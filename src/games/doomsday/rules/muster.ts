// Finding the posts of a state's forces, and changing them.
import { groupBy } from '../../../core/lists.js';
import { memo } from '../../../core/memo.js';
import type { Hq, Unit } from '../counters.js';
import type { Scenario } from '../scenario.js';
import type { State } from '../state.js';
import { type Side, SIDES, withSide } from '../terms.js';
import { theatreOf } from '../theatre.js';
import type { Play } from '../types.js';
import { type Face, facesIn, type Post } from './posts.js';
import { type Muster, Roster } from './roster.js';

/** Those of the last scenario that was asked about. */
let rosters: Rosters | undefined;

interface Rosters {
  readonly scenario: Scenario;
  readonly faces: ReadonlyMap<string, Face>;
  /** Each side's units, and then each side's HQs. */
  readonly lists: readonly Roster[];
}

function openRosters(scenario: Scenario): Rosters {
  const [theatre, faces] = [theatreOf({ scenario }), facesIn(scenario)];
  const lists = [false, true].flatMap((isHq) => SIDES.map((side) => new Roster(theatre, faces, isHq, side === 'pact')));
  return (rosters = { scenario, faces, lists });
}

const rostersOf = ({ scenario }: State): Rosters => (rosters?.scenario === scenario ? rosters : openRosters(scenario));

const rosterOf = (state: State, side: Side, isHq: boolean): Roster =>
  rostersOf(state).lists[(isHq ? 2 : 0) + (side === 'pact' ? 0 : 1)] as Roster;

export const unitMuster = (state: State, side: Side): Muster<Unit> =>
  rosterOf(state, side, false).muster(state) as Muster<Unit>;

export const hqMuster = (state: State, side: Side): Muster<Hq> =>
  rosterOf(state, side, true).muster(state) as Muster<Hq>;

function postWith(state: State, face: Face): Post | undefined {
  const roster = rosterOf(state, face.side, face.isHq);
  roster.muster(state);
  return roster.find(face);
}

export function forcePost(state: State, id: string): Post | undefined {
  const face = rostersOf(state).faces.get(id);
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
  const own = rosterOf(state, side, isHq).amend(state, was, now);
  play.set(
    isHq ? { hqs: withSide(state.hqs, side, own as Hq[]) } : { units: withSide(state.units, side, own as Unit[]) },
  );
}

/** Changes some of a side's units at once, in no marker that bears on a zone or a line, and tells nobody. */
export function repostAll(play: Play, side: Side, changed: readonly Post[]): void {
  const { state } = play;
  play.set({ units: withSide(state.units, side, rosterOf(state, side, false).amendAll(state, changed) as Unit[]) });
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
