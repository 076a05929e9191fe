// What a side may do in a movement segment: go on with the force that is moving, or choose another.
import { latest } from '../../../../core/memo.js';
import type { PlayerCommand } from '../../commands.js';
import type { State } from '../../state.js';
import { attacksOf } from './attacks.js';
import { barsDeploying, deploymentsOf } from './deployment.js';
import { detachmentsOf } from './detachment.js';
import { bridgingsOf } from './engineers.js';
import { barsStopping } from './fallout.js';
import { isExposedHq } from './interdiction.js';
import { barsMover, currentMover, isUnit, type Mover, moverOf } from './mover.js';
import { barsTakingMode, canStep, modeChoicesOf, stepsOf } from './steps.js';
import type { Segment } from './terms.js';

function actionsOf(state: State, mover: Mover): PlayerCommand[] {
  if (barsMover(state, mover)) return [];
  if (!isUnit(mover)) return stepsOf(state, mover);
  return stepsOf(state, mover).concat(
    bridgingsOf(state, mover),
    attacksOf(state, mover),
    modeChoicesOf(state, mover),
    deploymentsOf(state, mover),
    detachmentsOf(state, mover),
  );
}

/** A unit can nearly always deploy or take a mode, so its steps are seldom looked at. */
export function canAct(state: State, mover: Mover): boolean {
  if (barsMover(state, mover)) return false;
  return (
    (mover.force.mode !== undefined && !barsDeploying(state, mover)) ||
    (mover.segment.kind === 'initial' && !barsTakingMode(mover, 'cross-country')) ||
    canStep(state, mover) ||
    actionsOf(state, mover).length > 0
  );
}

/** The force, if it has yet to begin, and could. */
function waiting(state: State, segment: Segment, id: string): Mover | undefined {
  const mover = id === segment.move?.unit || segment.begun.includes(id) ? undefined : moverOf(state, segment, id);
  return mover && canAct(state, mover) ? mover : undefined;
}

/** Both the decision and its list ask. */
export const waitingIn = latest((state: State, segment: Segment): readonly Mover[] => {
  const movers: Mover[] = [];
  for (const id of segment.movers) {
    const mover = waiting(state, segment, id);
    if (mover) movers.push(mover);
  }
  return movers;
});

export function hasOptions(state: State, segment: Segment): boolean {
  const mover = currentMover(state, segment);
  return (mover !== undefined && canAct(state, mover)) || segment.movers.some((id) => waiting(state, segment, id));
}

/** The last force needs no choosing, unless choosing it gives the enemy a chance to interdict. */
export function optionsIn(state: State, segment: Segment): PlayerCommand[] {
  const mover = currentMover(state, segment);
  const actions = mover ? actionsOf(state, mover) : [];
  if (mover && barsStopping(state, mover)) return actions;
  const others = waitingIn(state, segment);
  const only = others[0];
  if (only && others.length === 1 && actions.length === 0 && !isExposedHq(state, only.force))
    return actionsOf(state, only);
  for (const { force } of others) actions.push({ type: 'select-mover', side: force.side, unit: force.id });
  return actions;
}
