// Counters that come onto the map or leave it.
import { without } from '../../../../core/lists.js';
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

/** A counter in a hex, with the markers that its scenario gives it. */
export function forceOf(counter: Counter, hex: string): Force {
  const fields: Readonly<Record<string, unknown>> = counter;
  const force: Record<string, unknown> = {};
  for (const name in fields)
    if (name !== 'box' && name !== 'base' && fields[name] !== undefined) force[name] = fields[name];
  force.hex = hex;
  force.side = sideOf(counter.nation);
  return force as Force;
}

export const boxOf = (state: State, id: string): Box | undefined => BOXES.find((box) => state.boxes[box].includes(id));

function unbox(play: Play, id: string): void {
  const { boxes } = play.state;
  const box = boxOf(play.state, id);
  if (box) play.set({ boxes: { ...boxes, [box]: without(boxes[box], id) } });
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
  else if (isHq(force)) play.set({ hqs: withSide(hqs, force.side, without(hqs[force.side], force)) });
  else play.set({ units: withSide(units, force.side, without(units[force.side], force)) });
  play.set({ boxes: { ...play.state.boxes, [box]: [...play.state.boxes[box], id] } });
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

export const eliminate = (play: Play, unit: Unit, rule: RuleId): void =>
  putInBox(play, unit.id, GRAVES[unit.kind], rule);

/** Every marker but the quality, which may be printed (7.7.8). */
const CLEAN: Marks = Object.fromEntries(
  Object.keys({ ...unitMarks, ...hqMarks })
    .filter((name) => name !== 'quality')
    .map((name) => [name, null]),
);

/** Brings a counter from its box to a hex, fresh and deployed but for these markers, with all that entering it does. */
export function place(play: Play, id: string, hex: string, rule: RuleId, marks: Marks = {}): void {
  const counter = theatreOf(play.state).counters.get(id);
  if (!counter) return;
  const { artilleryAway } = play.state;
  const away = artilleryAway.find((each) => each.id === id);
  const isFirstArrival = !away && counter.hex === undefined && boxOf(play.state, id) === 'reinforcements';
  const force = isFirstArrival ? forceOf(counter, hex) : withMarks(forceOf(counter, hex), CLEAN);
  unbox(play, id);
  if (away) play.set({ artilleryAway: without(artilleryAway, away) });
  const { units, hqs } = play.state;
  if (isHq(force)) play.set({ hqs: withSide(hqs, force.side, hqs[force.side].concat([force])) });
  else play.set({ units: withSide(units, force.side, units[force.side].concat([force])) });
  play.emit({ type: 'placed', rule, id, hex });
  if (away?.loss) mark(play, id, '13.2.3', { artilleryLoss: away.loss }); // Only the schedule makes it good.
  mark(play, id, rule, marks);
  onEntry(play, findForce(play.state, id) ?? force);
}
