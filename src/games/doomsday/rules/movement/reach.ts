// What a UI draws of a move: where a force can get to, and why it cannot get elsewhere.
import { agendaOf } from '../../../../core/agenda.js';
import { malformed, refusal } from '../../../../core/citation.js';
import { quote, text } from '../../../../core/codec.js';
import type { Task } from '../../../../core/tasks.js';
import * as movement from '../../../../systems/movement/reach.js';
import { isState, type State } from '../../state.js';
import { Mode, MP } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { findForce } from '../forces.js';
import { policyOf, progressOf } from './costs.js';
import { ENDS_IN_FALLOUT } from './fallout.js';
import { reachedBy } from './fan.js';
import { barsMode, modeOf, type Mover, refuse } from './mover.js';
import { moverNamed } from './segment.js';
import { Segment } from './terms.js';

/** The innermost segment that is under way, though a roll or another decision may have interrupted it. */
export function segmentOf(state: State): Segment | undefined {
  const { tasks } = agendaOf(state);
  for (let i = tasks.length - 1; i >= 0; i--) {
    const { task, payload } = tasks[i] as Task;
    if (task === 'movement') return payload as Segment;
    if (task === 'bridging') return (payload as { readonly segment: Segment }).segment;
  }
  return undefined;
}

export const notMoving = (units: readonly string[]): Refusal =>
  refusal('wrong-time', '7.4.1', 'A force moves only in a movement segment of its side, once it is activated', {
    units,
  });

/** The force's move as it stands, or as it would begin; or why it has none. */
function moveFor(state: State, id: string, chosen: Mode | undefined): { mover: Mover; mode: Mode } | Refusal {
  if (!isState(state) || !text.is(id) || (chosen !== undefined && !Mode.is(chosen)))
    return malformed(`Expected a state of doomsday, the id of a unit or HQ and, if anything, ${Mode.name}`);
  const force = findForce(state, id);
  if (!force) return refusal('no-such-unit', '7.4.1', `There is no unit or HQ ${quote(id)} on the map`);
  if (state.outcome) return refusal('game-over', state.outcome.rule, 'The game is over');
  const segment = segmentOf(state);
  if (segment?.side !== force.side) return notMoving([id]);
  const mover = moverNamed(state, segment, id);
  if ('code' in mover) return mover;
  const mode = modeOf(mover, chosen);
  return refuse(mover, barsMode(mover, mode)) ?? { mover, mode };
}

/** Its costs are in sixths of a point, divided by `divisor`: `MP` gives whole points. */
export function reachOf(state: State, mover: Mover, mode: Mode, divisor = 1): movement.Reached[] {
  const reached = reachedBy(state, mover, mode, divisor);
  return state.fallout.length === 0 ? reached : reached.filter(({ hex }) => !state.fallout.includes(hex));
}

/**
 * Every hex where a unit or HQ could end its move in the present segment, without engineers, with the cheapest path and
 * its cost in movement points. The mode is the one that it is in, or else cross-country, unless one is given.
 */
export function reach(state: State, unit: string, mode?: Mode): readonly movement.Reached[] {
  const found = moveFor(state, unit, mode);
  if ('code' in found) return [];
  return reachOf(state, found.mover, found.mode, MP);
}

/** Why a unit or HQ cannot end its move in a hex; `undefined` if it can. */
export function whyNot(state: State, unit: string, hex: string, mode?: Mode): Refusal | undefined {
  const found = moveFor(state, unit, mode);
  return 'code' in found ? found : checkReaching(state, found.mover, found.mode, hex);
}

export function checkReaching(state: State, mover: Mover, mode: Mode, hex: string): Refusal | undefined {
  const isStaying = hex === mover.force.hex && mover.move.spent === 0;
  if (state.fallout.includes(hex) && !isStaying) return refuse(mover, ENDS_IN_FALLOUT, hex);
  const refused = movement.whyNot(policyOf(state, mover, mode), progressOf(mover), hex);
  return refused && { ...refused, units: [mover.force.id] };
}
