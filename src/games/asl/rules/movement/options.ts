// The moves that a stack may make next, and the units that may be selected to move (A4.2).
import { isRefusal, refusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { Place } from '../../map/index.js';
import type { State } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { canChangeSeat } from '../cavalry/orders.js';
import { hasBerserkers, mayCharge } from '../heat-of-battle/charge.js';
import { throwsOf } from '../smoke/grenades.js';
import { ownUnit, selectionOf } from '../units.js';
import { mayJoinWave, waveMates } from '../wave/declaring.js';
import { farSides } from './dash.js';
import { barsDoubleTime, declared, stackFor } from './declarations.js';
import { Mover, moverOf } from './mover.js';
import { canAfford, canFinish, waysLeft } from './onward.js';
import { isFromAfar, isStraight } from './paying.js';
import { areTogether, barsMoving, movingStack, type Stack } from './stack.js';
import { barsManner, priceWay, type Step } from './strides.js';
import type { Way } from './ways.js';

type Move = CommandOf<'move'>;

/** The stack once it has declared a manner of moving, if it may. */
function declaring({ state, stack }: Mover, manner: Partial<Move>): Mover | undefined {
  const ready = declared(state, stack, manner);
  return isRefusal(ready) ? undefined : new Mover(state, ready);
}

const isOpenTo = (mover: Mover, step: Step): boolean =>
  canAfford(mover, step) && mayCharge(mover, step) && canFinish(step);

function canTake(mover: Mover, way: Way): boolean {
  const step = priceWay(mover, way);
  return !isRefusal(step) && isOpenTo(mover, step);
}

/**
 * Whether it may take a step in the manner that it has declared. On foot and by the book, that leaves the price as it
 * was.
 */
function canTakeAs(ready: Mover | undefined, way: Way, { stride, to, price, mf, isEntering }: Step): boolean {
  if (!ready) return false;
  if (ready.hasHorses || !ready.isByTheBook) return canTake(ready, way);
  return (
    !barsManner(ready.first, stride, isEntering ? to : undefined) &&
    isOpenTo(ready, { stride, paying: ready, to, price, mf, isEntering })
  );
}

function addDashes(moves: Move[], mover: Mover, way: Way, road: Place): void {
  for (const { label: dash } of farSides(mover.board, mover.place, road)) {
    const dashing = declaring(mover, { dash });
    if (dashing && canTake(dashing, way)) moves.push({ type: 'move', side: mover.side, path: [road.label], dash });
  }
}

/** The steps that a stack may take, each with every declaration that could go with it. */
export function movesOf(state: State, side: Side, stack: Stack): Move[] {
  const mover = moverOf(state, stack);
  const { spent, entered, onSmoke = 0 } = mover.march;
  const assaulting = spent === 0 ? declaring(mover, { assault: true }) : undefined;
  const moves: Move[] = [];
  for (const way of waysLeft(mover)) {
    const { stride, to } = way;
    const isPlain = to !== undefined && !(stride.bypass ?? stride.cover ?? stride.bare ?? stride.overrun);
    const path = [isPlain ? to.label : stride];
    const step = priceWay(mover, way);
    if (isRefusal(step)) {
      // By the book no declaration lifts a bar, but a house rule may read that of a Minimum Move.
      const ready = entered === 0 && !mover.isByTheBook && declaring(mover, { minimum: true });
      if (ready && canTake(ready, way)) moves.push({ type: 'move', side, path, minimum: true });
    } else if (isOpenTo(mover, step)) {
      moves.push({ type: 'move', side, path });
      // Assault Movement only narrows what it may do.
      if (!isFromAfar(mover, step.price) && canTakeAs(assaulting, way, step))
        moves.push({ type: 'move', side, path, assault: true });
    } else if (entered === 0 && isStraight(mover, stride, step.price)) {
      // A Minimum Move is for what it otherwise may not.
      const ready = declaring(mover, { minimum: true });
      if (canTakeAs(ready, way, step)) moves.push({ type: 'move', side, path, minimum: true });
    }
    if (spent === onSmoke && isPlain && to.road) addDashes(moves, mover, way, to);
  }
  return moves;
}

function canMove(state: State, stack: Stack): boolean {
  const mover = moverOf(state, stack);
  return waysLeft(mover).some((way) => canTake(mover, way));
}

function barsStacking(state: State, side: Side, counter: string): Refusal | undefined {
  const stack = stackFor(state, side, [counter]);
  if (isRefusal(stack)) return stack;
  if (selectionOf(state, side).includes(ownUnit(state, side, counter)?.id ?? counter)) {
    return refusal('already-selected', 'A4.2', `${counter} is selected already`, { units: [counter] });
  }
  const canAct =
    stack.some((unit) => !barsDoubleTime(unit)) ||
    canMove(state, stack) ||
    movesOf(state, side, stack).length > 0 ||
    canChangeSeat(state, side, counter) ||
    throwsOf(state, side, stack).length > 0;
  return canAct
    ? undefined
    : refusal('cannot-move', 'A4.1', `With ${counter} the stack could not move`, { units: [counter] });
}

export function barsSelecting(state: State, { side, counter }: CommandOf<'select'>): Refusal | undefined {
  const refused = barsStacking(state, side, counter);
  return refused && mayJoinWave(state, side, counter) ? undefined : refused;
}

/** `inHand` is the stack that is selected or moving, and `canAct` whether that has a step to take. */
export function selectionsOf(
  state: State,
  side: Side,
  inHand: Stack | Refusal,
  canAct: boolean,
): CommandOf<'select'>[] {
  const moving = movingStack(state);
  const selected = selectionOf(state, side);
  const head = selected.length > 0 ? ownUnit(state, side, selected[0] as string) : undefined;
  const mates = head && waveMates(state, head);
  // Only a stack that is under way, the berserk and riders are bound to others. Where there are none, a unit that may
  // move joins any that it is stacked with. They can then act if one of them can at least Double Time.
  const isFree =
    moving.length === 0 && state.horses.length === 0 && !hasBerserkers(state) && !(head && isRefusal(inHand));
  const canHurry = isFree && !isRefusal(inHand) && inHand.some((unit) => !barsDoubleTime(unit));
  // A unit that is moving alone may be picked if it can go on.
  const isSole = canAct && !head && moving.length === 1;
  const selections: CommandOf<'select'>[] = [];
  for (const unit of moving.length > 0 ? moving : state.units[side]) {
    const isStacked = !head || areTogether(unit, head);
    if (!(isStacked || mates?.includes(unit)) || selected.includes(unit.id) || barsMoving(state, unit)) continue;
    const canJoin =
      isStacked && (isSole || canHurry || (isFree && !barsDoubleTime(unit)) || !barsStacking(state, side, unit.id));
    if (canJoin || mayJoinWave(state, side, unit.id)) selections.push({ type: 'select', side, counter: unit.id });
  }
  return selections;
}
