// The moves that a stack may make next, and the units that may be selected to move (A4.2).
import { refusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Refusal } from '../../types.js';
import { canChangeSeat } from '../cavalry/orders.js';
import { throwsOf } from '../smoke/grenades.js';
import { boardOf, ownUnit, placeOf } from '../units.js';
import { mayJoinWave } from '../wave/declaring.js';
import { areAcrossRoad } from './dash.js';
import { barsDoubleTime, canTake, declared, stackFor } from './declarations.js';
import { stridesFrom } from './onward.js';
import { barsMoving, isRefusal, isWithSelected, marchOf, movingStack, type Stack } from './stack.js';
import type { Stride } from './terms.js';

type Move = CommandOf<'move'>;

/** The Locations that a Dash into this one could be for (A4.63). */
function farSides(state: State, unit: Unit, label: string): string[] {
  const board = boardOf(state);
  const road = board.place(label);
  if (!road?.road) return [];
  const from = placeOf(state, unit);
  return board
    .crossings(road)
    .filter(({ to }) => board.range(from, to) === 2 && areAcrossRoad(board, from, road, to))
    .map(({ to }) => to.label);
}

/** The steps that a stack may take, each with every declaration that could go with it. */
export function movesOf(state: State, side: Side, stack: Stack): Move[] {
  const { spent, entered, onSmoke = 0 } = marchOf(stack[0]);
  const assaulting = spent === 0 && declared(state, stack, { assault: true });
  const can = (ready: Stack | Refusal | false, stride: Stride): boolean =>
    ready !== false && !isRefusal(ready) && canTake(state, ready, stride);
  const moves: Move[] = [];
  for (const stride of stridesFrom(state, stack)) {
    const { to, bypass, cover, bare, overrun } = stride;
    const label = (bypass ?? cover ?? bare ?? overrun) ? undefined : to;
    const path = [label ?? stride];
    // Assault Movement only narrows what it may do, and a Minimum Move is for what it otherwise may not.
    if (can(stack, stride)) {
      moves.push({ type: 'move', side, path });
      if (can(assaulting, stride)) moves.push({ type: 'move', side, path, assault: true });
    } else if (entered === 0 && !bypass && can(declared(state, stack, { minimum: true }), stride)) {
      moves.push({ type: 'move', side, path, minimum: true });
    }
    if (spent !== onSmoke || label === undefined) continue;
    for (const dash of farSides(state, stack[0], label)) {
      if (can(declared(state, stack, { dash }), stride)) moves.push({ type: 'move', side, path, dash });
    }
  }
  return moves;
}

function barsStacking(state: State, side: Side, counter: string): Refusal | undefined {
  const stack = stackFor(state, side, [counter]);
  if (isRefusal(stack)) return stack;
  if (state.selected[side].includes(ownUnit(state, side, counter)?.id ?? counter)) {
    return refusal('already-selected', 'A4.2', `${counter} is selected already`, { units: [counter] });
  }
  const canAct =
    stack.some((unit) => !barsDoubleTime(unit)) ||
    stridesFrom(state, stack).some((stride) => canTake(state, stack, stride)) ||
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

export function selectionsOf(state: State, side: Side): CommandOf<'select'>[] {
  const moving = movingStack(state);
  const isSelectable = (unit: Unit): boolean =>
    !barsMoving(state, unit) &&
    ((isWithSelected(state, unit) && !barsStacking(state, side, unit.id)) || mayJoinWave(state, side, unit.id));
  return (moving.length > 0 ? moving : state.units[side])
    .filter(isSelectable)
    .map(({ id }) => ({ type: 'select', side, counter: id }));
}
