// Whether a stack may make one expenditure of MF, and how it would then stand. Nothing here changes the state, or
// reads what the enemy conceals, so that it can also look ahead.
import { bar, isBar, isRefusal } from '../../../../core/citation.js';
import { draftOf } from '../../../../core/records.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import type { Bar, Modifier, Refusal } from '../../types.js';
import { barsHorses, CHARGE_MF, paysAsCavalry } from '../cavalry/pace.js';
import { changed, stripped } from '../changed.js';
import { noSuchLocation } from '../modifiers.js';
import { placeAt } from '../units.js';
import { blockersAt } from './bypass.js';
import { barsFoxhole, costOf, double, exitPrice, obstaclePrice, pay, type Price, priced } from './costs.js';
import { farSides } from './dash.js';
import { areCharging, barsCarrying, barsEnemy, barsEntering } from './entering.js';
import { Mover, moverOf } from './mover.js';
import { barsMinimumMove, barsSpending, isFromAfar } from './paying.js';
import { entryPrice, houseBarsMinimumMove } from './policy.js';
import { mapStack, marching, marchOf } from './stack.js';
import { refuse, refuseAny, refuseStack, type Stack } from './stack.js';
import type { Stride } from './terms.js';
import { type Way, wayOf } from './ways.js';

export interface Plan {
  readonly stride: Stride;
  /** The units as they would stand afterwards. */
  readonly after: Stack;
  readonly mf: number;
  readonly modifiers: readonly Modifier[];
  readonly isEntering: boolean;
}

/** For MF that are spent on something other than a step. */
export const barsPaying = (state: State, stack: Stack, mf: number, price?: Price): Refusal | undefined =>
  barsSpending(moverOf(state, stack), mf, price);

const ONE_LOCATION = bar('too-far', 'A4.61', 'may enter only one Location by Assault Movement');

/** What a declared manner of moving rules out. `to` is the other Location that the step enters, if any. */
export function barsManner(unit: Unit, stride: Stride, to: Place | undefined): Bar | undefined {
  const { assault, minimum, dash, entered } = marchOf(unit);
  if (assault && entered > 0 && (to ?? stride.exit)) return ONE_LOCATION;
  if (minimum && !to) return bar('no-minimum-move', 'A4.134', 'can make a Minimum Move only into another Location');
  if (!dash) return undefined;
  const isOnCourse = entered === 0 ? to?.road : to?.label === dash.to;
  return isOnCourse && !(stride.bypass ?? stride.cover ?? stride.overrun)
    ? undefined
    : bar('no-dash', 'A4.63', `must Dash straight across a road to ${dash.to}`);
}

function foxholePrice({ state, stack, first, place, isOffboard, corners }: Mover): Price | Bar {
  if (first.entrenched) return bar('entrenched', 'A4.13', 'is in a foxhole already');
  if (isOffboard || corners) return bar('no-foxhole', 'A4.13', 'is not yet in the Location');
  return barsFoxhole(state, stack, place) ?? priced(1, 'A4.13', 'entering a foxhole');
}

function priceOf(mover: Mover, way: Way): Price | Bar {
  const { state, first, march } = mover;
  const { stride, to } = way;
  if (!to && stride.foxhole === 'leave') {
    return first.entrenched
      ? priced(1, 'A4.13', 'leaving a foxhole')
      : bar('no-foxhole', 'A4.13', 'is not in a foxhole');
  }
  if (mover.mustClimbOut) return bar('entrenched', 'A4.13', 'must leave its foxhole first');
  if (!to) return stride.exit ? exitPrice(mover) : foxholePrice(mover);
  const { dash } = march;
  if (dash && march.entered === 0 && !farSides(mover.board, mover.place, to).includes(placeAt(state, dash.to))) {
    return bar('no-dash', 'A4.63', `must Dash to the far side of the road in ${to.label}`);
  }
  const price = mover.corners && to.label === mover.location ? obstaclePrice(mover, way) : entryPrice(mover, to, way);
  if (isBar(price)) return price;
  if (march.assault && isFromAfar(mover, price)) return ONE_LOCATION;
  const blockers = blockersAt(state, first, to);
  if (stride.overrun && blockers.length > 0) double(price, 'A4.15', 'Infantry OVR');
  if (mover.hasHorses && areCharging(mover, to)) pay(price, CHARGE_MF, 'A13.6', 'Charge');
  return barsEnemy(mover, to, stride, blockers) ?? price;
}

/** Riders who move with Infantry still pay the Cavalry rate: this takes the difference from them first (A13.3). */
function surcharged(mover: Mover, way: Way, price: Price): Mover {
  const { state, stack } = mover;
  const rider = stack.find((unit) => paysAsCavalry(state, unit));
  if (!rider || price.all !== undefined || stack.every((unit) => paysAsCavalry(state, unit))) return mover;
  const [own, afoot] = [rider, changed(rider, { mounted: undefined })].map((unit) => {
    const alone = new Mover(state, [unit]);
    return priceOf(alone, wayOf(alone, way.stride, way.to));
  });
  const extra = own && afoot && !isBar(own) && !isBar(afoot) ? costOf(own.modifiers) - costOf(afoot.modifiers) : 0;
  const charged = (unit: Unit): Unit =>
    paysAsCavalry(state, unit) ? marching(unit, { spent: marchOf(unit).spent + extra }) : unit;
  return new Mover(state, mapStack(stack, charged));
}

const isWellFormed = ({ to, foxhole, exit, bypass, cover, bare, overrun }: Stride): boolean =>
  to ? !(foxhole ?? exit) : !foxhole !== !exit && !(bypass ?? cover ?? bare ?? overrun);

/** A step that the stack may take, if it has the MF. */
export interface Step {
  readonly stride: Stride;
  /** The stack, with any riders among Infantry already charged what they pay above the rest. */
  readonly paying: Mover;
  readonly to: Place | undefined;
  readonly price: Price;
  readonly mf: number;
  readonly isEntering: boolean;
}

const labelsOf = (to: Place | undefined): string[] => (to ? [to.label] : []);

const barsWithHorses = ({ state, stack }: Mover, { stride, to }: Way): Refusal | undefined =>
  refuseAny(stack, (unit) => barsHorses(state, unit, stride, to), labelsOf(to));

const barsUnits = ({ state, stack }: Mover, { stride, to }: Way): Refusal | undefined =>
  refuseAny(stack, (unit) => to && barsEntering(state, unit, to, stack), labelsOf(to)) ??
  refuseAny(stack, (unit) => (stride.foxhole ? undefined : barsCarrying(state, unit)), labelsOf(to));

/** A step, with no thought of the MF that are left or of what must follow it. */
export function priceWay(mover: Mover, way: Way): Step | Refusal {
  const { stack, first, hasHorses } = mover;
  const { stride, to } = way;
  const isEntering = to !== undefined && (mover.isOffboard || to.label !== mover.location);
  const unhorsed = hasHorses && barsWithHorses(mover, way);
  if (unhorsed) return unhorsed;
  const price = barsManner(first, stride, isEntering ? to : undefined) ?? priceOf(mover, way);
  if (isBar(price)) return refuseStack(stack, price, ...labelsOf(to));
  const paying = hasHorses ? surcharged(mover, way, price) : mover;
  const hindered = mover.isUnhindered ? undefined : barsUnits(mover, way);
  return hindered ?? { stride, paying, to, price, mf: costOf(price.modifiers), isEntering };
}

/** Whether the stack has the MF, or needs none because it makes a Minimum Move. */
export function barsAffording(
  { state, stack, first, march }: Mover,
  { stride, paying, to, price, mf }: Step,
): Refusal | undefined {
  return march.minimum
    ? (refuse(first, houseBarsMinimumMove(state, stack, to, mf)) ?? barsMinimumMove(paying, stride, mf, price))
    : barsSpending(paying, mf, price);
}

// What a step takes from a march and from a unit, unless it brings it anew.
const LAPSING = ['rate', 'climbedOut', 'halted'] as const;
const LEFT_BEHIND = ['offboard', 'entrenched'] as const;

function standingAfter(unit: Unit, { stride, to, price, mf, isEntering }: Step, isLast: boolean): Unit {
  const before = marchOf(unit);
  const march = draftOf(
    (before.rate ?? before.climbedOut ?? before.halted) === undefined ? before : stripped(before, LAPSING),
  );
  march.spent = before.spent + mf;
  if (isEntering) march.entered = before.entered + 1;
  march.stance = price.stance;
  if (!price.isByRoad) march.offRoad = true;
  if (price.rate !== undefined) march.rate = price.rate;
  if (stride.foxhole === 'leave') march.climbedOut = true;
  if (isLast) march.halted = true;
  const after = draftOf((unit.offboard ?? unit.entrenched) ? stripped(unit, LEFT_BEHIND) : unit);
  after.march = march;
  if (to) after.location = to.label;
  if (stride.foxhole === 'enter') after.entrenched = true;
  return after;
}

export function planOf(step: Step): Plan {
  const { stride, paying, to, price, mf, isEntering } = step;
  const { minimum, dash } = paying.march;
  const isLast = minimum ?? stride.exit ?? (price.all !== undefined || (dash !== undefined && dash.to === to?.label));
  const after = mapStack(paying.stack, (unit) => standingAfter(unit, step, isLast));
  return { stride, after, mf, modifiers: price.modifiers, isEntering };
}

/** A step as a player gives it, with no thought of what must follow it. */
export function weighStride(mover: Mover, stride: Stride): Step | Refusal {
  if (!isWellFormed(stride)) {
    const obstacle = bar('no-such-step', 'A4.2', 'must do one thing at a step: `to`, `foxhole` or `exit`');
    return refuseStack(mover.stack, obstacle);
  }
  const to = stride.to === undefined ? undefined : mover.board.place(stride.to);
  if (stride.to !== undefined && !to) return noSuchLocation(stride.to);
  const step = priceWay(mover, wayOf(mover, stride, to));
  const refused = isRefusal(step) ? undefined : barsAffording(mover, step);
  return refused ? { ...refused, hexes: labelsOf(to) } : step;
}

export function planStride(state: State, stack: Stack, stride: Stride): Plan | Refusal {
  const step = weighStride(new Mover(state, stack), stride);
  return isRefusal(step) ? step : planOf(step);
}
