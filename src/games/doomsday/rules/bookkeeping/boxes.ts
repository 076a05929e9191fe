// The counters in the boxes, and how they come onto the map or leave it.
import { findEach, lessOne, plus, without } from '../../../../core/lists.js';
import { NOWHERE } from '../../../../hex/grid.js';
import type { RuleId } from '../../citations.js';
import type { Counter, Force, Unit } from '../../counters.js';
import type { State } from '../../state.js';
import { type Box, BOXES } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import type { Play } from '../../types.js';
import { onEntry } from '../entry.js';
import { isHq, unitsIn } from '../forces.js';
import { forcePost, repost } from '../muster.js';
import { faceOf, facesIn, newPost } from '../posts.js';
import { mark } from './markers.js';
import type { Marks } from './terms.js';

/** A counter in a hex, with the markers that its scenario gives it. */
export const forceOf = (counter: Counter, hex: string): Force => newPost(faceOf(counter), counter, hex, NOWHERE).stored;

export const boxOf = (state: State, id: string): Box | undefined => BOXES.find((box) => state.boxes[box].includes(id));

export function countersIn(state: State, box: Box): Counter[] {
  const { counters } = theatreOf(state);
  return findEach(state.boxes[box], (id) => counters.get(id));
}

/** The ids of the units of a kind in the available box. */
export function availableOf(state: State, kind: Unit['kind']): string[] {
  const faces = facesIn(state.scenario);
  return state.boxes.available.filter((id) => faces.get(id)?.kind === kind);
}

type Boxes = Record<Box, readonly string[]>;

/** Each box by name, which is quicker than a spread, and gives every state's boxes one shape. */
export function copyOfBoxes({ reinforcements, replacements, available, airfield, reforger, removed }: Boxes): Boxes {
  return { reinforcements, replacements, available, airfield, reforger, removed };
}

function fill(play: Play, box: Box, ids: readonly string[]): void {
  const boxes = copyOfBoxes(play.state.boxes);
  boxes[box] = ids;
  play.set({ boxes });
}

function unbox(play: Play, id: string, box = boxOf(play.state, id)): void {
  if (box) fill(play, box, lessOne(play.state.boxes[box], id));
}

/** Fieldworks last only while a friendly unit stays with them (13.4). */
export function abandonFieldworks(play: Play, hex: string): void {
  const { fieldworks } = play.state;
  if (!fieldworks.some((work) => work.hex === hex)) return;
  const kept = fieldworks.filter((work) => work.hex !== hex || unitsIn(play.state, work.side, hex).length > 0);
  if (kept.length === fieldworks.length) return;
  play.set({ fieldworks: kept });
  play.emit({ type: 'fieldworks-abandoned', rule: '13.4', hex });
}

/** Sends a counter to a box from wherever it is. One that leaves the map loses its markers (3.3.2). */
export function putInBox(play: Play, id: string, box: Box, rule: RuleId): void {
  const force = forcePost(play.state, id);
  if (force) repost(play, force, undefined);
  else unbox(play, id);
  fill(play, box, plus(play.state.boxes[box], id));
  if (force?.isHq && box === 'reinforcements')
    play.set({ artilleryAway: [...play.state.artilleryAway, { id, loss: force.artilleryLoss ?? 0 }] }); // 13.2.3
  play.emit({ type: 'boxed', rule, id, box });
  if (force) abandonFieldworks(play, force.hex);
}

/** Breakdown units and Spetsnaz never come back (14.1, 14.3), and a VKK unit may be raised again (14.2). */
const GRAVES: Readonly<Record<Unit['kind'], Box>> = {
  division: 'replacements',
  brigade: 'replacements',
  cadre: 'replacements',
  regiment: 'removed',
  battalion: 'removed',
  spetsnaz: 'removed',
  vkk: 'available',
};

export const eliminate = (play: Play, unit: Pick<Unit, 'id' | 'kind'>, rule: RuleId): void =>
  putInBox(play, unit.id, GRAVES[unit.kind], rule);

/** Brings a counter from its box to a hex, fresh and deployed but for these markers, with all that entering it does. */
export function place(play: Play, id: string, hex: string, rule: RuleId, marks?: Marks): void {
  const { board, counters } = theatreOf(play.state);
  const counter = counters.get(id);
  const face = facesIn(play.state.scenario).get(id);
  if (!counter || !face) return;
  const { artilleryAway } = play.state;
  const away = artilleryAway.find((each) => each.id === id);
  const box = boxOf(play.state, id);
  const isFirstArrival = !away && counter.hex === undefined && box === 'reinforcements';
  // One that comes back keeps only its quality, which may be printed (7.7.8).
  const markers = isFirstArrival ? counter : { quality: isHq(counter) ? undefined : counter.quality };
  const force = newPost(face, markers, hex, board.hex(hex));
  unbox(play, id, box);
  if (away) play.set({ artilleryAway: without(artilleryAway, away) });
  repost(play, undefined, force);
  play.emit({ type: 'placed', rule, id, hex });
  if (away?.loss) mark(play, id, '13.2.3', { artilleryLoss: away.loss }); // Only the schedule makes it good.
  if (marks) mark(play, id, rule, marks);
  onEntry(play, forcePost(play.state, id) ?? force);
}
