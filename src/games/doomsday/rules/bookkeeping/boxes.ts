// Counters that come onto the map or leave it.
import { lessOne, plus, without } from '../../../../core/lists.js';
import { memo } from '../../../../core/memo.js';
import type { RuleId } from '../../citations.js';
import type { Counter, Force, Unit } from '../../counters.js';
import { hqMarks, unitMarks } from '../../counters.js';
import type { State } from '../../state.js';
import { type Box, BOXES, sideOf, withSide } from '../../terms.js';
import { theatreOf } from '../../theatre.js';
import type { Play } from '../../types.js';
import { onEntry } from '../entry.js';
import { findForce, isHq, unitsIn } from '../forces.js';
import { mark, withMarks } from './markers.js';
import type { Marks } from './terms.js';

const faceOf = memo((counter: Counter) => {
  const { box, base, ...face } = counter as Counter & { readonly base?: string };
  return { ...face, side: sideOf(counter.nation) };
});

/** A counter in a hex, with the markers that its scenario gives it. */
export function forceOf(counter: Counter, hex: string): Force {
  return Object.assign({}, faceOf(counter), { hex });
}

export const boxOf = (state: State, id: string): Box | undefined => BOXES.find((box) => state.boxes[box].includes(id));

function fill(play: Play, box: Box, ids: readonly string[]): void {
  const boxes = { ...play.state.boxes };
  boxes[box] = ids;
  play.set({ boxes });
}

function unbox(play: Play, id: string, box = boxOf(play.state, id)): void {
  if (box) fill(play, box, without(play.state.boxes[box], id));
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
  const { units, hqs } = play.state;
  const force = findForce(play.state, id);
  if (!force) unbox(play, id);
  else if (isHq(force)) play.set({ hqs: withSide(hqs, force.side, lessOne(hqs[force.side], force)) });
  else play.set({ units: withSide(units, force.side, lessOne(units[force.side], force)) });
  fill(play, box, plus(play.state.boxes[box], id));
  if (force && isHq(force) && box === 'reinforcements')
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

/** Every marker but the quality, which may be printed (7.7.8). */
const CLEAN: Marks = Object.fromEntries(
  Object.keys({ ...unitMarks, ...hqMarks })
    .filter((name) => name !== 'quality')
    .map((name) => [name, null]),
);

const cleanFaceOf = memo((counter: Counter) => withMarks(forceOf(counter, ''), CLEAN));

/** Brings a counter from its box to a hex, fresh and deployed but for these markers, with all that entering it does. */
export function place(play: Play, id: string, hex: string, rule: RuleId, marks?: Marks): void {
  const counter = theatreOf(play.state).counters.get(id);
  if (!counter) return;
  const { artilleryAway } = play.state;
  const away = artilleryAway.find((each) => each.id === id);
  const box = boxOf(play.state, id);
  const isFirstArrival = !away && counter.hex === undefined && box === 'reinforcements';
  const force = isFirstArrival ? forceOf(counter, hex) : Object.assign({}, cleanFaceOf(counter), { hex });
  unbox(play, id, box);
  if (away) play.set({ artilleryAway: without(artilleryAway, away) });
  const { units, hqs } = play.state;
  if (isHq(force)) play.set({ hqs: withSide(hqs, force.side, hqs[force.side].concat([force])) });
  else play.set({ units: withSide(units, force.side, units[force.side].concat([force])) });
  play.emit({ type: 'placed', rule, id, hex });
  if (away?.loss) mark(play, id, '13.2.3', { artilleryLoss: away.loss }); // Only the schedule makes it good.
  if (marks) mark(play, id, rule, marks);
  onEntry(play, findForce(play.state, id) ?? force);
}
