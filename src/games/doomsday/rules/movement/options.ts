// What a side may do in a movement segment: go on with the force that is moving, or choose another.
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { attacksOf } from './attacks.js';
import { deploymentsOf } from './deployment.js';
import { detachmentsOf } from './detachment.js';
import { bridgingsOf } from './engineers.js';
import { barsStopping } from './fallout.js';
import { isExposedHq } from './interdiction.js';
import { barsMover, currentMover, type Mover, moverOf } from './mover.js';
import { modeChoicesOf, stepsOf } from './steps.js';
import type { Segment } from './terms.js';

function actionsOf(state: State, mover: Mover): PlayerCommand[] {
  if (barsMover(state, mover)) return [];
  return stepsOf(state, mover).concat(
    bridgingsOf(state, mover),
    attacksOf(state, mover),
    modeChoicesOf(state, mover),
    deploymentsOf(state, mover),
    detachmentsOf(state, mover),
  );
}

/** A unit can nearly always deploy or take a mode, so its steps are seldom looked at. */
export const canAct = (state: State, mover: Mover): boolean =>
  !barsMover(state, mover) &&
  (deploymentsOf(state, mover).length > 0 ||
    modeChoicesOf(state, mover).length > 0 ||
    actionsOf(state, mover).length > 0);

/** The forces that have yet to begin, and could. */
export function waitingIn(state: State, segment: Segment): Mover[] {
  const waiting: Mover[] = [];
  for (const id of segment.movers) {
    const mover = id === segment.move?.unit || segment.begun.includes(id) ? undefined : moverOf(state, segment, id);
    if (mover && canAct(state, mover)) waiting.push(mover);
  }
  return waiting;
}

export function hasOptions(state: State, segment: Segment): boolean {
  const mover = currentMover(state, segment);
  return (mover !== undefined && canAct(state, mover)) || waitingIn(state, segment).length > 0;
}

/** The last force needs no choosing, unless choosing it gives the enemy a chance to interdict. */
export function optionsIn(state: State, segment: Segment): PlayerCommand[] {
  const mover = currentMover(state, segment);
  const actions = mover ? actionsOf(state, mover) : [];
  if (mover && barsStopping(state, mover)) return actions;
  const waiting = waitingIn(state, segment);
  const [only] = waiting;
  if (only && waiting.length === 1 && actions.length === 0 && !isExposedHq(state, only.force))
    return actionsOf(state, only);
  for (const { force } of waiting) actions.push({ type: 'select-mover', side: force.side, unit: force.id });
  return actions;
}
