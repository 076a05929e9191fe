// Whether a stack may make one expenditure of MF, and how it would then stand. Nothing here changes the state, or
// reads what the enemy conceals, so that it can also look ahead.
import { bar, barred } from '../../../../core/citation.js';
import type { Place } from '../../map/index.js';
import type { State, Unit } from '../../state.js';
import { enemyOf } from '../../terms.js';
import type { Bar, Modifier, Refusal } from '../../types.js';
import { barsHorses, CHARGE_MF, isCharging, paysAsCavalry } from '../cavalry/pace.js';
import { changed } from '../changes.js';
import { noSuchLocation } from '../modifiers.js';
import { canLead } from '../morale/levels.js';
import { guidedBan } from '../nations/guides.js';
import { isArmed, isGoodOrder, isMmc, isSmc, portageOf } from '../personnel.js';
import { isInHiddenFoxhole } from '../set-up/fortifications.js';
import { boardOf, placeAt, placeOf, unconcealedAt } from '../units.js';
import { allowanceOf, allowancesOf } from './allowance.js';
import { blockersAt, cornersOf } from './bypass.js';
import { barsFoxhole, costOf, dearer, doubled, exitPrice, obstaclePrice, pay, type Price, priced } from './costs.js';
import { areAcrossRoad } from './dash.js';
import { entryPrice, houseBarsMinimumMove } from './policy.js';
import { isBar, isRefusal, mapStack, marching, marchOf, refuse, refuseAny, type Stack } from './stack.js';
import type { Stride, Testing } from './terms.js';

const MOST_SMC_PP = 2;

export interface Plan {
  readonly stride: Stride;
  /** The units as they would stand afterwards. */
  readonly after: Stack;
  readonly mf: number;
  readonly modifiers: readonly Modifier[];
  readonly isEntering: boolean;
}

export const refuseStack = (stack: Stack, obstacle: Bar, ...hexes: string[]): Refusal =>
  barred(obstacle, stack[0].id, { units: [stack[0].id], hexes });

export const canOverrun = (state: State, unit: Unit): boolean =>
  isMmc(state, unit) && isArmed(unit) && isGoodOrder(unit);

export function isLoneSmc(state: State, [first, ...others]: readonly Unit[]): boolean {
  return first !== undefined && others.length === 0 && isSmc(state, first);
}

export function barsOverrunning(state: State, stack: Stack, testing: Testing): Bar | undefined {
  if (!stack.some((unit) => canOverrun(state, unit))) return bar('no-overrun', 'A4.15', 'is no MMC that can OVR');
  const isLed = stack.some((unit) => canLead(state, unit));
  return testing === 'each' && !isLed ? bar('no-overrun', 'A4.15', 'has no leader whose NTC to forgo') : undefined;
}

/** What bars a unit from a Location in either phase. */
export function barsEntering(state: State, unit: Unit, to: Place, stack: readonly Unit[] = []): Bar | undefined {
  if (unit.unarmed && unconcealedAt(state, enemyOf(unit.side), to.label).length > 0) {
    return bar('enemy-occupied', 'A20.54', "is unarmed, and cannot enter a Known enemy's Location");
  }
  return guidedBan(state, unit, stack, to);
}

export function barsCarrying(state: State, unit: Unit): Bar | undefined {
  if (unit.weapons.length === 0) return undefined;
  const again = unit.weapons.find(({ portaged }) => portaged);
  if (again) return bar('carried-twice', 'A4.4', `cannot move ${again.id}, which has been carried in this phase`);
  const isOverladen = isSmc(state, unit) && portageOf(state, unit.weapons) > MOST_SMC_PP;
  return isOverladen ? bar('overladen', 'A4.42', `cannot carry more than ${MOST_SMC_PP} PP`) : undefined;
}

/** A4.14, A4.15, A20.54 */
function barsEnemy(state: State, stack: Stack, to: Place, { overrun, bypass }: Stride): Bar | undefined {
  const blockers = blockersAt(state, stack[0], to);
  if (!overrun && (blockers.length === 0 || stack.every((unit) => isCharging(state, unit, to)))) return undefined;
  if (!overrun && stack.every(({ mounted }) => mounted !== undefined)) {
    return bar('enemy-occupied', 'A13.35', `can ride into ${to.label}, which the enemy holds, only by a Charge`);
  }
  if (!overrun) {
    const isFree = stack.every(({ berserk, surge }) => berserk ?? surge);
    return isFree ? undefined : bar('enemy-occupied', 'A4.14', `cannot enter ${to.label}, which the enemy holds`);
  }
  const hasUnarmed = unconcealedAt(state, enemyOf(stack[0].side), to.label).some(({ unarmed }) => unarmed);
  // Even a SMC may fall on the unarmed.
  const isRecapture = blockers.length === 0 && hasUnarmed && overrun === true;
  if (isRecapture && !bypass && stack.some((unit) => isArmed(unit) && isGoodOrder(unit))) return undefined;
  return isLoneSmc(state, blockers) && !bypass
    ? barsOverrunning(state, stack, overrun)
    : bar('no-overrun', 'A4.15', `finds no lone Known SMC to OVR in ${to.label}`);
}

/** Whether each unit has the MF. Assault Movement must leave some over (A4.61). */
export function barsPaying(state: State, stack: Stack, mf: number, price?: Price): Refusal | undefined {
  const allowances = allowancesOf(state, stack, price?.isByRoad ?? false);
  return refuseAny(stack, (unit) => {
    const { spent, assault } = marchOf(unit);
    const left = (allowances[stack.indexOf(unit)] ?? 0) - spent;
    const isAll = price?.all === mf;
    if (isAll ? spent > 0 || left < 1 : mf > left) {
      return bar('out-of-mf', 'A4.11', `needs ${isAll ? 'all its' : mf} MF, and has ${Math.max(0, left)} left`);
    }
    const isSpent = assault && (isAll || mf === left);
    return isSpent ? bar('out-of-mf', 'A4.61', 'cannot spend all its MF in Assault Movement') : undefined;
  });
}

/** A4.134 */
function barsMinimumMove(state: State, stack: Stack, { bypass, overrun }: Stride, price: Price): Refusal | undefined {
  if (bypass ?? overrun ?? price.modifiers.some(({ rule }) => rule === 'A2.51')) {
    return refuseStack(stack, bar('no-minimum-move', 'A4.134', 'can make a Minimum Move only straight into a hex'));
  }
  if (!barsPaying(state, stack, costOf(price.modifiers), price)) {
    return refuseStack(stack, bar('no-minimum-move', 'A4.134', 'has the MF, and needs no Minimum Move'));
  }
  const overladen = bar('out-of-mf', 'A4.134', 'has not 1 MF left after portage');
  return refuseAny(stack, (unit) => (allowanceOf(state, unit, stack).value < 1 ? overladen : undefined));
}

/** What a declared manner of moving rules out. `to` is the other Location that the step enters, if any. */
export function barsManner(unit: Unit, stride: Stride, to: Place | undefined): Bar | undefined {
  const { assault, minimum, dash, entered } = marchOf(unit);
  if (assault && entered > 0 && (to ?? stride.exit)) {
    return bar('too-far', 'A4.61', 'may enter only one Location by Assault Movement');
  }
  if (minimum && !to) return bar('no-minimum-move', 'A4.134', 'can make a Minimum Move only into another Location');
  if (!dash) return undefined;
  const isOnCourse = entered === 0 ? to?.road : to?.label === dash.to;
  return isOnCourse && !(stride.bypass ?? stride.cover ?? stride.overrun)
    ? undefined
    : bar('no-dash', 'A4.63', `must Dash straight across a road to ${dash.to}`);
}

function priceOf(state: State, stack: Stack, stride: Stride, to: Place | undefined): Price | Bar {
  const unit = stack[0];
  if (stride.foxhole === 'leave') {
    return unit.entrenched
      ? priced(pay(1, 'A4.13', 'leaving a foxhole'))
      : bar('no-foxhole', 'A4.13', 'is not in a foxhole');
  }
  if (mustClimbOut(state, unit)) return bar('entrenched', 'A4.13', 'must leave its foxhole first');
  if (stride.exit) return exitPrice(state, stack);
  if (!to) {
    const price = priced(pay(1, 'A4.13', 'entering a foxhole'));
    if (unit.entrenched) return bar('entrenched', 'A4.13', 'is in a foxhole already');
    if (unit.offboard ?? cornersOf(unit)) return bar('no-foxhole', 'A4.13', 'is not yet in the Location');
    return barsFoxhole(state, stack, placeOf(state, unit)) ?? price;
  }
  const { dash, entered } = marchOf(unit);
  if (dash && entered === 0 && !areAcrossRoad(boardOf(state), placeOf(state, unit), to, placeAt(state, dash.to))) {
    return bar('no-dash', 'A4.63', `must Dash to the far side of the road in ${to.label}`);
  }
  const isWithin = to.label === unit.location && cornersOf(unit);
  const price = isWithin ? obstaclePrice(state, stack, stride) : entryPrice(state, stack, to, stride);
  if (isBar(price)) return price;
  const isOverrun = Boolean(stride.overrun) && blockersAt(state, unit, to).length > 0;
  if (marchOf(unit).assault && price.modifiers.some(({ rule }) => rule === 'A2.51')) {
    return bar('too-far', 'A4.61', 'may enter only one Location by Assault Movement');
  }
  const isCharge = stack.every((each) => isCharging(state, each, to));
  return (
    barsEnemy(state, stack, to, stride) ??
    (isOverrun || isCharge
      ? dearer(price, [
          ...doubled(isOverrun, 'A4.15', 'Infantry OVR'),
          ...pay(isCharge && CHARGE_MF, 'A13.6', 'Charge'),
        ])
      : price)
  );
}

/** A foxhole that is still hidden costs nothing to leave (A12.33). */
export const mustClimbOut = (state: State, unit: Unit): boolean =>
  Boolean(unit.entrenched) && !isInHiddenFoxhole(state, unit);

/** Riders who move with Infantry still pay the Cavalry rate: this takes the difference from them first (A13.3). */
function surcharged(state: State, stack: Stack, stride: Stride, to: Place | undefined, price: Price): Stack {
  const rider = stack.find((unit) => paysAsCavalry(state, unit));
  if (!rider || price.all !== undefined || stack.every((unit) => paysAsCavalry(state, unit))) return stack;
  const [own, afoot] = [rider, changed(rider, { mounted: undefined })].map((unit) =>
    priceOf(state, [unit], stride, to),
  );
  const extra = own && afoot && !isBar(own) && !isBar(afoot) ? costOf(own.modifiers) - costOf(afoot.modifiers) : 0;
  return mapStack(stack, (unit) =>
    paysAsCavalry(state, unit) ? marching(unit, { spent: marchOf(unit).spent + extra }) : unit,
  );
}

const isWellFormed = ({ to, foxhole, exit, bypass, cover, bare, overrun }: Stride): boolean =>
  to ? !(foxhole ?? exit) : !foxhole !== !exit && !(bypass ?? cover ?? bare ?? overrun);

/** A step that the stack may take. */
export interface Step {
  readonly stride: Stride;
  readonly paying: Stack;
  readonly to: Place | undefined;
  readonly price: Price;
  readonly mf: number;
  readonly isEntering: boolean;
}

/** A step, with no thought of what must follow it. */
export function weighStride(state: State, stack: Stack, stride: Stride): Step | Refusal {
  const first = stack[0];
  if (!isWellFormed(stride)) {
    return refuseStack(stack, bar('no-such-step', 'A4.2', 'must do one thing at a step: `to`, `foxhole` or `exit`'));
  }
  const to = stride.to === undefined ? undefined : boardOf(state).place(stride.to);
  if (stride.to !== undefined && !to) return noSuchLocation(stride.to);
  const hexes = to ? [to.label] : [];
  const entered = to && (first.offboard ?? to.label !== first.location) ? to : undefined;
  const unhorsed = refuseAny(stack, (unit) => barsHorses(state, unit, stride, to), hexes);
  if (unhorsed) return unhorsed;
  const price = barsManner(first, stride, entered) ?? priceOf(state, stack, stride, to);
  if (isBar(price)) return refuseStack(stack, price, ...hexes);
  const mf = costOf(price.modifiers);
  const paying = surcharged(state, stack, stride, to, price);
  const refused =
    refuseAny(stack, (unit) => to && barsEntering(state, unit, to, stack), hexes) ??
    refuseAny(stack, (unit) => (stride.foxhole ? undefined : barsCarrying(state, unit))) ??
    (marchOf(first).minimum
      ? (refuse(first, houseBarsMinimumMove(state, stack, to, mf)) ?? barsMinimumMove(state, paying, stride, price))
      : barsPaying(state, paying, mf, price));
  return refused ? { ...refused, hexes } : { stride, paying, to, price, mf, isEntering: entered !== undefined };
}

export function planOf({ stride, paying, to, price, mf, isEntering }: Step): Plan {
  const { minimum, dash } = marchOf(paying[0]);
  const isLast = minimum ?? stride.exit ?? (price.all !== undefined || (dash && dash.to === to?.label));
  const after = mapStack(paying, (unit) => {
    const before = marchOf(unit);
    const march = changed(before, {
      spent: before.spent + mf,
      entered: before.entered + (isEntering ? 1 : 0),
      stance: price.stance,
      rate: price.rate,
      offRoad: price.isByRoad ? before.offRoad : true,
      climbedOut: stride.foxhole === 'leave' || undefined,
      halted: isLast ? true : undefined,
    });
    const entrenched = stride.foxhole === 'enter' || undefined;
    return changed(unit, { march, location: to?.label ?? unit.location, offboard: undefined, entrenched });
  });
  return { stride, after, mf, modifiers: price.modifiers, isEntering };
}

export function planStride(state: State, stack: Stack, stride: Stride): Plan | Refusal {
  const step = weighStride(state, stack, stride);
  return isRefusal(step) ? step : planOf(step);
}
