// Who may advance, and where to (A4.7, A4.72).
import { bar, isBar, isRefusal } from '../../../../core/citation.js';
import type { CommandOf } from '../../commands.js';
import type { Crossing, Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Side } from '../../terms.js';
import type { Bar, Modifier, Refusal } from '../../types.js';
import { noSuchLocation } from '../modifiers.js';
import { boardOf, placeOf } from '../units.js';
import { allowanceOf, overload, SLOWEST_MF } from './allowance.js';
import { blockersAt } from './bypass.js';
import { barsFoxhole, costOf, exitPrice, type Price } from './costs.js';
import { barsCarrying, barsEntering } from './entering.js';
import { isByTheBook, Mover } from './mover.js';
import { entryPrice, plainPrice } from './policy.js';
import { barsStirring, gather, refuse, refuseAny, refuseStack, type Stack } from './stack.js';
import { hasFoxholes, wayOf } from './ways.js';

export type Advance = CommandOf<'advance'>;

const DIFFICULT_MF = 4;

export interface AdvancePlan {
  readonly stack: Stack;
  readonly to: Place;
  readonly mf: number;
  readonly modifiers: readonly Modifier[];
  /** Those for whom it is Difficult Terrain. */
  readonly tired: readonly Unit[];
}

const ADVANCED = bar('has-moved', 'A4.7', 'has advanced already');

export function barsAdvancing(state: State, unit: Unit): Bar | undefined {
  if (unit.mounted !== undefined) return bar('mounted', 'A13.7', 'is mounted, and horses cannot advance');
  if (unit.hasAdvanced) return ADVANCED;
  if (unit.berserk) return bar('berserk', 'A15.431', 'is berserk, and cannot advance');
  const stuck = barsStirring(unit, 'A4.7');
  if (stuck) return stuck;
  const isEngaged = blockersAt(state, unit, placeOf(state, unit)).length > 0 && !unit.offboard && !unit.unarmed;
  return isEngaged ? bar('in-melee', 'A4.7', 'is held for Close Combat') : undefined;
}

export function advancers(state: State, side: Side, names: readonly string[] = []): Stack | Refusal {
  const stack = gather(state, side, names, 'A4.7');
  return isRefusal(stack) ? stack : (refuseAny(stack, (unit) => barsAdvancing(state, unit)) ?? stack);
}

/** What the same step would cost at its cheapest in the Movement Phase. That marsh is closed comes from chapter B. */
function priceOf(mover: Mover, to: Place, { exit, foxhole }: Advance): Pick<Price, 'modifiers'> | Bar {
  const { location, offboard, entrenched } = mover.first;
  if (to.label === location && !offboard && !exit) {
    return entrenched === foxhole ? bar('not-adjacent', 'A4.7', `is in ${location} already`) : { modifiers: [] };
  }
  if (offboard && to.label !== location) return bar('not-adjacent', 'A4.7', `can advance only into ${location}`);
  const bare = !exit && to.terrain.includes('shellholes') && entryPrice(mover, to, wayOf(mover, { bare: true }, to));
  const price = exit ? exitPrice(mover) : bare && !isBar(bare) ? bare : plainPrice(mover, to);
  return isBar(price) || price.all === undefined
    ? price
    : bar('prohibited-terrain', 'A4.7', 'cannot advance into marsh');
}

const NO_MF = bar('out-of-points', 'A4.72', 'has no MF left after portage');
const EXHAUSTED = bar('exhausted', 'A4.72', 'is CX, and cannot enter Difficult Terrain');

function planFor(mover: Mover, command: Advance, to: Place): AdvancePlan | Refusal {
  const { state, stack } = mover;
  const price = priceOf(mover, to, command);
  if (isBar(price)) return refuseStack(stack, price, to.label);
  const { modifiers } = price;
  const mf = modifiers.length > 0 ? costOf(modifiers) : 0;
  const full = command.foxhole && barsFoxhole(state, stack, to);
  const tired: Unit[] = [];
  for (const unit of stack) {
    const allowance = allowanceOf(state, unit, stack).value;
    const isDifficult = mf >= Math.min(DIFFICULT_MF, allowance);
    const weary = allowance <= 0 ? NO_MF : isDifficult && unit.cx ? EXHAUSTED : undefined;
    const held =
      mf === 0 ? undefined : (barsCarrying(state, unit) ?? (command.exit ? undefined : barsEntering(state, unit, to)));
    const refused = refuse(unit, weary ?? held ?? full, [to.label]);
    if (refused) return refused;
    if (isDifficult) tired.push(unit);
  }
  return { stack, to, mf, modifiers, tired };
}

export function planAdvance(
  state: State,
  command: Advance,
  stack = advancers(state, command.side, command.units),
): AdvancePlan | Refusal {
  if (isRefusal(stack)) return stack;
  const { exit, foxhole, to: label = stack[0].location } = command;
  if (exit ? (command.to ?? foxhole) : command.to === undefined) {
    return refuseStack(stack, bar('no-such-step', 'A4.7', 'must advance either `to` a Location or by `exit`'));
  }
  const to = boardOf(state).place(label);
  return to ? planFor(new Mover(state, stack), command, to) : noSuchLocation(label);
}

/** By the book it may enter any next Location but a marsh, whatever that costs and whoever goes too (A4.72). */
const isUnhampered = (state: State, unit: Unit): boolean =>
  !(unit.cx ?? unit.offboard ?? unit.unarmed ?? unit.march ?? unit.litter ?? unit.mounted) &&
  (unit.weapons.length === 0 || (overload(state, unit) < SLOWEST_MF && !barsCarrying(state, unit)));

function goesFreely(state: State, stack: Stack): boolean {
  for (const unit of stack) if (!isUnhampered(state, unit)) return false;
  return isByTheBook(state);
}

/** No marsh, nor anything else that takes all of a unit's MF. */
const isFirm = ({ to }: Crossing): boolean => to.mf !== 'all';

/** The advances that are open to a stack, or the first few of them if only so many are wanted. */
export function advancesOf(state: State, stack: Stack, wanted = Infinity): Advance[] {
  const mover = new Mover(state, stack);
  const { side, place, isOffboard } = mover;
  const isFree = goesFreely(state, stack);
  const advances: Advance[] = [];
  const consider = (command: Advance, to: Place): void => {
    if (!isRefusal(planFor(mover, command, to))) advances.push(command);
  };
  for (const crossing of isOffboard ? [] : mover.board.crossings(place)) {
    const { to } = crossing;
    const command = { type: 'advance', side, to: to.label } as const;
    if (isFree && isFirm(crossing)) advances.push(command);
    else consider(command, to);
    if (advances.length >= wanted) return advances;
    if (hasFoxholes(state, to)) consider({ type: 'advance', side, to: to.label, foxhole: true }, to);
  }
  if (isOffboard || mover.first.entrenched) consider({ type: 'advance', side, to: place.label }, place);
  if (hasFoxholes(state, place)) consider({ type: 'advance', side, to: place.label, foxhole: true }, place);
  if (place.edges.length > 0) consider({ type: 'advance', side, exit: true }, place);
  return advances;
}

export const canAdvance = (state: State, stack: Stack): boolean =>
  (goesFreely(state, stack) && boardOf(state).crossings(placeOf(state, stack[0])).some(isFirm)) ||
  advancesOf(state, stack, 1).length > 0;

export const canAdvanceAlone = (state: State, unit: Unit): boolean =>
  !barsAdvancing(state, unit) && canAdvance(state, [unit]);
